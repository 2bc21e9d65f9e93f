//! Egret's sprite sheets, and its bitmap fonts, which are sheets whose names are characters.

use super::fields::Fields;
use super::json::Node;
use super::{BitmapFont, Description, Frame, Glyph, Marks, Page, index_by_name};
use crate::area::Area;
use crate::error::Result;

/// The width of a missing space, as a share of the first glyph's height.
const SPACE_PER_HEIGHT: f64 = 0.33;

fn first_record(root: Node<'_>) -> Option<Node<'_>> {
    root.get("frames")?.first()
}

pub(super) fn is_sheet(root: Node<'_>) -> bool {
    match first_record(root) {
        Some(first) if first.get("frame").is_some() => false,
        Some(first) if first.get("x").is_some() => true,
        _ => root.get("file").is_some(),
    }
}

pub(super) fn is_font(root: Node<'_>, is_fnt: bool) -> bool {
    is_sheet(root) && (is_fnt || first_record(root).and_then(|r| r.get("xadvance")).is_some())
}

pub(super) fn read_sheet(root: Node<'_>) -> Result<Description> {
    let mut sheet = Description { format: "Egret sheet", ..Description::default() };
    for (name, record) in root.require("frames")?.entries()? {
        sheet.add_frame(read_frame(name, record)?)?;
    }
    index_by_name(&sheet.frames)?;
    sheet.add_page(Page { image: root.text_of("file")?, ..Page::default() })?;
    Ok(sheet)
}

fn read_frame(name: &str, record: Node<'_>) -> Result<Frame> {
    let area = record.area(["w", "h"])?;
    let offset = record.offset(["offX", "offY"])?.map(|value| value.round() as i32);
    let reach = Area::new(offset, area.size());
    let untrimmed = |key, reach: i32| {
        Ok(record.optional_length(key)?.filter(|&side| side > 0).unwrap_or(reach.max(0) as u32))
    };
    let size = [untrimmed("sourceW", reach.right())?, untrimmed("sourceH", reach.bottom())?];
    let centre = record.text_of("scale9grid")?.map(|grid| {
        let numbers = grid.split(',').map(|number| number.trim().parse::<u16>().ok());
        match numbers.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[x, y, w, h]) => Ok(Area::new([x.into(), y.into()], [w.into(), h.into()])),
            _ => Err(record.error(format!("\"scale9grid\" is {grid:?}, not \"x,y,w,h\""))),
        }
    });
    let marks = record.locate(Marks { anchor: None, centre: centre.transpose()? }.check(size))?;
    Ok(Frame { name: name.to_owned(), area, offset, size, marks, ..Frame::default() })
}

pub(super) fn read_font(root: Node<'_>) -> Result<Description> {
    let Description { pages, frames, .. } = read_sheet(root)?;
    let records = root.require("frames")?.entries()?;
    let mut glyphs = Vec::new();
    for (frame, (name, record)) in frames.iter().zip(records) {
        let character: char =
            name.parse().map_err(|_| record.error("the name of a glyph must be one character"))?;
        let advance = record.distance("xadvance")?.filter(|&advance| advance != 0.0);
        glyphs.push(Glyph {
            code: character as i32,
            page: 0,
            area: frame.area,
            offset: frame.offset.map(|value| value as f32),
            advance: advance.unwrap_or(frame.size[0] as f32),
            channel: None,
        });
    }
    // Egret takes "first" from a JavaScript object, which puts digits before other keys.
    let digits = frames.iter().filter(|frame| frame.name.bytes().all(|b| b.is_ascii_digit()));
    let first = digits.min_by_key(|frame| &frame.name).or(frames.first());
    let first = first.ok_or_else(|| root.error("the font has no glyphs"))?;
    let space = (f64::from(first.size[1]) * SPACE_PER_HEIGHT).ceil() as f32;
    let line_height = frames.iter().map(|frame| frame.size[1]).max().unwrap_or(0) as f32;
    let (size, base) = (line_height, line_height);
    let font = BitmapFont { size, line_height, base, glyphs, kerning: Vec::new(), space };
    Ok(Description { format: "Egret font", pages, font: Some(font), ..Description::default() })
}
