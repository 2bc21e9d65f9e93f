//! The sprite frames of Cocos2d, in its formats 0 to 3.

use super::fields::{Fields, parse_distances, parse_lengths};
use super::json::Node;
use super::{Description, Frame, Marks, Page, index_by_name};
use crate::area::Area;
use crate::error::{Error, Result};
use crate::limits;

pub(super) fn read(root: Node<'_>) -> Result<Description> {
    let mut sheet = Description { format: "Cocos sheet", ..Description::default() };
    let not_a_sheet = || Error::new("this property list has no \"frames\", so it is not a sheet");
    let records = root.get("frames").ok_or_else(not_a_sheet)?.entries()?;
    sheet.pages.push(root.get("metadata").map(read_page).transpose()?.unwrap_or_default());
    let mut names = records.len();
    for &(name, record) in &records {
        let frame = read_frame(name, record)?;
        names += frame.aliases.len();
        record.locate(limits::FRAMES.check(names).and_then(|()| sheet.add_frame(frame)))?;
    }
    if records.iter().any(|(_, record)| record.get("triangles").is_some()) {
        let warning = "its frames are packed as polygons and cut as rectangles, \
                       so they may show parts of their neighbours: pack them as rectangles";
        sheet.warnings.push(warning.to_owned());
    }
    index_by_name(&sheet.frames)?;
    Ok(sheet)
}

fn read_page(metadata: Node<'_>) -> Result<Page> {
    metadata.optional_whole("format", 0..=3)?;
    Ok(Page {
        image: metadata.text_of("textureFileName")?.or(metadata.text_of("realTextureFileName")?),
        size: lengths(metadata, "size")?.filter(|&size| size != [0, 0]),
        premultiplied: metadata.flag("premultiplyAlpha")?,
        ..Page::default()
    })
}

/// Each format has keys of its own, so the number that the file states is not needed.
fn read_frame(name: &str, record: Node<'_>) -> Result<Frame> {
    let area = |[x, y, width, height]: [u32; 4]| Area::new([x as i32, y as i32], [width, height]);
    let (upright, rotated, shift, size) = if let Some(rect) = lengths(record, "textureRect")? {
        let rect = area(rect);
        (
            Area::new(rect.origin(), lengths(record, "spriteSize")?.unwrap_or(rect.size())),
            record.flag("textureRotated")?,
            distances(record, "spriteOffset")?,
            lengths(record, "spriteSourceSize")?,
        )
    } else if let Some(rect) = lengths(record, "frame")? {
        let (shift, size) = (distances(record, "offset")?, lengths(record, "sourceSize")?);
        (area(rect), record.flag("rotated")?, shift, size)
    } else {
        // Zwoptex wrote some of these sizes negative.
        let size = record.offset(["originalWidth", "originalHeight"])?.map(|s| s.abs() as u32);
        let shift = record.offset(["offsetX", "offsetY"])?;
        (record.area(["width", "height"])?, false, Some(shift), Some(size))
    };
    let size = size.filter(|size| !size.contains(&0)).unwrap_or(upright.size());

    // The offset goes from the centre of the untrimmed image to that of the pixels, with y up.
    let [right, up] = shift.unwrap_or_default();
    let margin = |axis: usize| (size[axis] as f32 - upright.size()[axis] as f32) / 2.0;
    let mut offset = [margin(0) + right, margin(1) - up];
    // An exporter that rounds it leaves the pixels half a pixel out. This key says which way.
    if let Some([x, y, _, _]) = distances(record, "sourceColorRect")?
        && (x - offset[0]).abs().max((y - offset[1]).abs()) < 1.0
    {
        offset = [x, y];
    }
    let aliases = record.items_of("aliases")?.into_iter().map(Node::text);
    Ok(Frame {
        name: name.to_owned(),
        aliases: aliases.collect::<Result<_>>()?,
        area: upright.turned(rotated.into()),
        turns: rotated.into(),
        offset: offset.map(|at| at.round() as i32),
        size,
        marks: Marks {
            anchor: distances(record, "anchor")?.map(|[x, y]| [x, 1.0 - y]),
            centre: None,
        },
        ..Frame::default()
    })
}

fn lengths<const N: usize>(record: Node<'_>, key: &str) -> Result<Option<[u32; N]>> {
    record.text_of(key)?.map(|text| parse_lengths(&record, key, &text)).transpose()
}

fn distances<const N: usize>(record: Node<'_>, key: &str) -> Result<Option<[f32; N]>> {
    record.text_of(key)?.map(|text| parse_distances(&record, key, &text)).transpose()
}
