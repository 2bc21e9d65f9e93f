//! AngelCode's BMFont, as text, XML or binary. Each is a flat run of tags with attributes.

use std::borrow::Cow;
use std::collections::HashMap;

use super::fields::Fields;
use super::tag::{self, Tag};
use super::{BitmapFont, Description, Glyph, Page};
use crate::error::{Error, Result};
use crate::limits;

/// The value of `redChnl` and its like for a channel that is zero everywhere.
const CHANNEL_ZERO: f64 = 3.0;
/// The advance of a missing space, as a share of the line height.
const SPACE_PER_LINE: f32 = 0.25;

pub(super) fn is_text(text: &str) -> bool {
    text.lines().any(|line| matches!(line.split_whitespace().next(), Some("info" | "common")))
}

pub(super) fn read_text(text: &str) -> Result<Description> {
    let tags = tag::lines(text).filter_map(|(line, start)| {
        let (name, rest) = line.split_once(char::is_whitespace)?;
        Some(Tag { name, attributes: attributes(rest).collect(), start })
    });
    read("BMFont text", tags)
}

/// Splits `a=1 b="two words"`. Nothing is escaped, so in `letter="""` the closing quote is
/// known only by the space, or the end of the line, that follows it.
fn attributes(mut rest: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
    std::iter::from_fn(move || {
        let (key, after) = rest.split_once('=')?;
        let value;
        (value, rest) = match after.strip_prefix('"') {
            Some(quoted) => {
                let closes =
                    |&at: &usize| quoted[at + 1..].chars().next().is_none_or(char::is_whitespace);
                let close = quoted.match_indices('"').map(|(at, _)| at).find(closes);
                close.map_or((quoted, ""), |at| (&quoted[..at], &quoted[at + 1..]))
            }
            None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
        };
        Some((key.split_whitespace().next_back().unwrap_or_default(), value.into()))
    })
}

/// Some exporters leave the `letter` unescaped in XML. It only repeats the `id`.
pub(super) fn without_bare_letters(text: &str) -> String {
    ['"', '<', '&'].iter().fold(text.to_owned(), |text, letter| {
        text.replace(&format!("letter=\"{letter}\""), "letter=\"?\"")
    })
}

impl Tag<'_> {
    fn code(&self, key: &str) -> Result<i32> {
        let code = self.whole(key, -1..=char::MAX as i32)?;
        if code >= 0 && char::from_u32(code as u32).is_none() {
            return Err(self.error(format!("{key:?} is {code}, half of a surrogate pair")));
        }
        Ok(code)
    }

    fn required_distance(&self, key: &str) -> Result<f32> {
        self.distance(key)?.ok_or_else(|| self.missing(key))
    }

    fn page_id(&self, key: &str) -> Result<i32> {
        Ok(self.optional_whole(key, 0..=u16::MAX.into())?.unwrap_or(0))
    }
}

/// The counts that a file states are often wrong, so they are not read.
pub(super) fn read<'a>(
    format: &'static str,
    tags: impl Iterator<Item = Tag<'a>>,
) -> Result<Description> {
    let mut font = BitmapFont::default();
    let mut pages = Vec::new();
    let mut page_indices = HashMap::new();
    let (mut common, mut chars) = (None, Vec::new());
    for tag in tags {
        match tag.name {
            "distanceField" => {
                return Err(tag.error(format!(
                    "this is a distance-field font ({}), which can't be drawn as a plain bitmap: \
                     export it as a bitmap, or bake its TTF",
                    tag.text("fieldType").unwrap_or("sdf").escape_debug()
                )));
            }
            "info" => font.size = tag.distance("size")?.unwrap_or(0.0).abs(),
            "common" => common = Some(tag),
            "page" => {
                if page_indices.insert(tag.page_id("id")?, pages.len()).is_some() {
                    return Err(tag.error("two pages have this id"));
                }
                let image = tag.text("file").ok_or_else(|| tag.missing("file"))?;
                tag.locate(limits::NAME.check(image.len()))?;
                pages.push(Page { image: Some(image.to_owned()), ..Page::default() });
            }
            "char" => {
                tag.locate(limits::GLYPHS.check(chars.len() + 1))?;
                chars.push(tag);
            }
            "kerning" => {
                tag.locate(limits::KERNING.check(font.kerning.len() + 1))?;
                let amount = tag.required_distance("amount")?;
                font.kerning.push((tag.code("first")?, tag.code("second")?, amount));
            }
            _ => {}
        }
    }

    let common = common.ok_or_else(|| Error::new("the font has no \"common\" tag"))?;
    font.line_height = common.required_distance("lineHeight")?;
    if font.line_height <= 0.0 {
        return Err(common.error("\"lineHeight\" must be above 0"));
    }
    if font.size == 0.0 {
        font.size = font.line_height;
    }
    font.base = common.distance("base")?.unwrap_or(font.line_height);
    font.space = (font.line_height * SPACE_PER_LINE).round();
    if pages.is_empty() {
        page_indices.insert(0, 0);
        pages.push(Page::default());
    }
    // Exporters that don't know the page's size write 0 or 1.
    let size = common.optional_length("scaleW")?.zip(common.optional_length("scaleH")?);
    for page in &mut pages {
        page.size = size.filter(|&(width, height)| width > 1 && height > 1).map(Into::into);
    }
    let packed = common.number("packed")?.is_some_and(|bits| bits != 0.0);
    // Black that only stands for "no colour here" must not defeat the colour of the text.
    let colourless = common.number("redChnl")? == Some(CHANNEL_ZERO)
        && common.number("greenChnl")? == Some(CHANNEL_ZERO)
        && common.number("blueChnl")? == Some(CHANNEL_ZERO);

    for tag in chars {
        let id = tag.page_id("page")?;
        let page = page_indices.get(&id).ok_or_else(|| tag.error(format!("there is no page {id}")));
        font.glyphs.push(Glyph {
            code: tag.code("id")?,
            page: *page?,
            area: tag.area(["width", "height"])?,
            offset: tag.offset(["xoffset", "yoffset"])?,
            advance: tag.required_distance("xadvance")?,
            channel: match tag.number("chnl")? {
                Some(4.0) if packed => Some(0),
                Some(2.0) if packed => Some(1),
                Some(1.0) if packed => Some(2),
                Some(8.0) if packed => Some(3),
                _ => colourless.then_some(3),
            },
        });
    }
    if font.glyphs.is_empty() {
        return Err(Error::new("the font has no glyphs"));
    }
    Ok(Description { format, pages, font: Some(font), ..Description::default() })
}
