//! The XML atlas of Sparrow and Starling, which Adobe Animate and TexturePacker also write.

use std::collections::HashMap;

use super::fields::Fields;
use super::tag::Tag;
use super::xml::Xml;
use super::{Description, Frame, Marks, Page, index_by_name};
use crate::error::Result;
use crate::names;

pub(super) fn read(xml: &Xml<'_>) -> Result<Description> {
    let mut sheet = Description { format: "Sparrow atlas", ..Description::default() };
    // Adobe Animate gives a pivot only to the first frame of each animation.
    let mut pivots = HashMap::new();
    for tag in xml.tags() {
        match (tag.name, sheet.pages.len().checked_sub(1)) {
            ("TextureAtlas", _) => {
                let size = tag.optional_length("width")?.zip(tag.optional_length("height")?);
                let size = size.map(Into::into).filter(|&size| size != [0, 0]);
                let page = Page { image: tag.name_of("imagePath")?, size, ..Page::default() };
                tag.locate(sheet.add_page(page))?;
            }
            ("SubTexture", Some(page)) => {
                let mut frame = read_frame(&tag, page)?;
                let has_pivot = tag.text("pivotX").or(tag.text("pivotY")).is_some();
                let mut pivot = has_pivot.then_some(tag.offset(["pivotX", "pivotY"])?);
                if let Some((animation, _)) = names::split_number(&frame.name) {
                    pivot = pivot.or(*pivots.entry(animation.to_owned()).or_insert(pivot));
                }
                frame.marks.anchor = pivot.map(|pivot| Marks::anchor_at(pivot, frame.size));
                tag.locate(sheet.add_frame(frame))?;
            }
            _ => {}
        }
    }
    index_by_name(&sheet.frames)?;
    Ok(sheet)
}

fn read_frame(tag: &Tag<'_>, page: usize) -> Result<Frame> {
    // Unlike TexturePacker's JSON, this gives the width and height as stored.
    let area = tag.area(["width", "height"])?;
    let rotated = tag.flag("rotated")?;
    let untrimmed = tag.offset(["frameWidth", "frameHeight"])?.map(|side| side.round() as u32);
    let (offset, size) = match (untrimmed, rotated) {
        ([0, _] | [_, 0], false) => ([0.0; 2], area.size()),
        ([0, _] | [_, 0], true) => ([0.0; 2], [area.height, area.width]),
        _ => (tag.offset(["frameX", "frameY"])?, untrimmed),
    };
    Ok(Frame {
        name: tag.name_of("name")?.unwrap_or_default(),
        page,
        area,
        turns: rotated.into(),
        // The file places the untrimmed image from the pixels, not the pixels in it.
        offset: offset.map(|at| -at.round() as i32),
        size,
        ..Frame::default()
    })
}
