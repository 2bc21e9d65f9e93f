//! Readers of description files: sheets, clips and bitmap fonts. None of them opens an image.

mod aseprite;
mod bmfont;
mod bmfont_binary;
mod cocos;
mod egret;
mod fields;
mod frame_numbers;
mod json;
mod libgdx;
mod model;
mod movie_clip;
mod namesakes;
mod plist;
mod sparrow;
mod tag;
mod texture_packer;
mod xml;

use std::borrow::Cow;
use std::path::Path;

use self::json::Json;
pub(crate) use self::model::*;
use self::namesakes::Namesakes;
pub(crate) use self::texture_packer::{animation, index_by_name};
pub(crate) use self::xml::Xml;
use crate::error::{Error, Result};
use crate::limits;

pub(crate) fn read_file(path: &Path) -> Result<Description> {
    read(path, &limits::read_file(path, limits::TEXT_FILE)?)
}

/// Reads `bytes` as the contents of the file at `path`.
pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Description> {
    let is_fnt = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("fnt"));
    let checked = || {
        limits::TEXT_FILE.check(bytes.len())?;
        let description = recognise(bytes, is_fnt)?;
        let sizes: Vec<_> = description.pages.iter().map(|page| page.size).collect();
        description.check_areas(&sizes).map(|()| description)
    };
    checked().map_err(|error: Error| error.in_file(path))
}

/// Goes by the contents, since `.fnt` stands for four formats, and so does `.json`.
fn recognise(bytes: &[u8], is_fnt: bool) -> Result<Description> {
    if bytes.starts_with(b"BMF") {
        return bmfont_binary::read(bytes);
    }
    if bytes.starts_with(b"bplist") {
        return Err(Error::new(
            "binary property lists are not read: convert it with `plutil -convert xml1`",
        ));
    }
    // BMFont writes its face name in the system's code page, so stray bytes are harmless there.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_start().chars().next() {
        None => Err(Error::new("the file is empty")),
        Some('<') => read_xml(&text, bytes),
        Some(_) if libgdx::is_atlas(&text) => libgdx::read(&decode_text(bytes)?),
        Some('{' | '[') => read_json(&decode_text(bytes)?, is_fnt),
        Some(_) if bmfont::is_text(&text) => bmfont::read_text(&text),
        Some(_) if text.contains('{') => read_json(&text, is_fnt),
        Some(_) => Err(unknown_format()),
    }
}

fn read_xml(text: &str, bytes: &[u8]) -> Result<Description> {
    // No exporter writes entities, and they let a small file stand for a huge one.
    if text.contains("<!ENTITY") {
        return Err(Error::new("XML entities are not read: write their values in their places"));
    }
    let text = bmfont::without_bare_letters(text);
    let xml = Xml::parse(&text)?;
    if xml.find("font").is_some() {
        bmfont::read("BMFont XML", xml.tags())
    } else if xml.find("TextureAtlas").is_some() {
        decode_text(bytes).and_then(|_| sparrow::read(&xml))
    } else if let Some(plist) = xml.find("plist") {
        decode_text(bytes).and_then(|_| cocos::read(plist::parse(&xml, plist)?.root()))
    } else {
        Err(unknown_format())
    }
}

fn read_json(text: &str, is_fnt: bool) -> Result<Description> {
    let json = Json::parse(text)?;
    let root = json.root();
    if root.get("mc").is_some() {
        movie_clip::read(root)
    } else if root.get("frames").is_none() && root.get("textures").is_none() {
        Err(unknown_format())
    } else if egret::is_font(root, is_fnt) {
        egret::read_font(root)
    } else if egret::is_sheet(root) {
        egret::read_sheet(root)
    } else if aseprite::is_sheet(root) {
        aseprite::read(root)
    } else {
        texture_packer::read(root)
    }
}

fn unknown_format() -> Error {
    Error::new(
        "this is not a TexturePacker, Aseprite, Egret, Sparrow, Cocos, libGDX or BMFont file: \
         if it is not art, leave it out with `Assets::skip`",
    )
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if !malformed {
        return Ok(text);
    }
    let line = text.split('\n').position(|line| line.contains(char::REPLACEMENT_CHARACTER));
    let error = Error::new("the text is not UTF-8: save the file as UTF-8");
    Err(error.at(format!("line {}", line.unwrap_or(0) + 1)))
}
