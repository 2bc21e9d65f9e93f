//! The text atlas of libGDX and Spine: names on lines of their own, each followed by its fields.
//! The older syntax has `xy`, `size`, `offset` and `orig`, and the newer `bounds` and `offsets`.

use super::fields::{Fields, parse_distances, parse_flag, parse_lengths};
use super::tag::{self, Tag};
use super::{Description, Frame, Marks, Page, index_by_name};
use crate::area::Area;
use crate::error::Result;
use crate::limits;

pub(super) fn is_atlas(text: &str) -> bool {
    tag::lines(text).any(|(line, _)| field(line).is_some_and(|(key, _)| places_a_region(key)))
}

pub(super) fn read(text: &str) -> Result<Description> {
    let mut sheet = Description { format: "libGDX atlas", ..Description::default() };
    let mut lines = tag::lines(text).peekable();
    let mut after_blank = true;
    while let Some((name, start)) = lines.next() {
        // Fields before the first page are a header, which means nothing yet.
        if name.is_empty() || field(name).is_some() {
            continue;
        }
        let mut tag = Tag { name, attributes: Vec::new(), start };
        tag.locate(limits::NAME.check(name.len()))?;
        let starts_page = std::mem::take(&mut after_blank);
        while let Some((line, _)) = lines.next_if(|(l, _)| l.is_empty() || field(l).is_some()) {
            after_blank = line.is_empty();
            tag.attributes.extend(field(line).map(|(key, value)| (key, value.into())));
        }
        let places = tag.attributes.iter().filter(|(key, _)| places_a_region(key)).count();
        match (places, sheet.pages.len().checked_sub(1)) {
            (0, _) if starts_page => tag.locate(sheet.add_page(read_page(&tag)?))?,
            (_, None) => return Err(tag.error("a region comes before the name of any page")),
            (2.., _) => {
                let cause = "this region is placed twice: the next one's name is missing, \
                             or has a colon in it";
                return Err(tag.error(cause));
            }
            (_, Some(page)) => tag.locate(sheet.add_frame(read_region(&tag, page)?))?,
        }
    }
    index_by_name(&sheet.frames)?;
    Ok(sheet)
}

fn field(line: &str) -> Option<(&str, &str)> {
    // The colon of `C:\art\page.png` does not make a field.
    let (key, value) = line.split_once(':').filter(|(_, rest)| !rest.starts_with(['\\', '/']))?;
    Some((key.trim(), value.trim()))
}

fn places_a_region(key: &str) -> bool {
    matches!(key, "xy" | "bounds")
}

fn read_page(tag: &Tag<'_>) -> Result<Page> {
    Ok(Page {
        image: Some(tag.name.to_owned()),
        size: lengths(tag, "size")?.filter(|&size| size != [0, 0]),
        scale: tag.scale()?,
        premultiplied: tag.flag("pma")?,
    })
}

fn read_region(tag: &Tag<'_>, page: usize) -> Result<Frame> {
    // The width and height are those of the upright region, however it is stored.
    let [x, y, width, height] = match (lengths(tag, "bounds")?, lengths(tag, "xy")?) {
        (Some(bounds), _) => bounds,
        (None, Some([x, y])) => {
            let [width, height] = lengths(tag, "size")?.ok_or_else(|| tag.missing("size"))?;
            [x, y, width, height]
        }
        (None, None) => return Err(tag.missing("bounds")),
    };
    let ([left, bottom], size) = match distances(tag, "offsets")? {
        Some([left, bottom, width, height]) => ([left, bottom], [width as u32, height as u32]),
        None => (
            distances(tag, "offset")?.unwrap_or_default(),
            lengths(tag, "orig")?.unwrap_or_default(),
        ),
    };
    let size = if size == [0, 0] { [width, height] } else { size };
    let top = size[1] as f32 - height as f32 - bottom;

    // libGDX turns anticlockwise.
    let degrees = match tag.text("rotate").map_or(Some(false), parse_flag) {
        Some(rotated) => 90 * i32::from(rotated),
        None => tag.whole("rotate", 0..=359)?,
    };
    if degrees % 90 != 0 {
        return Err(tag.error(format!("\"rotate\" is {degrees}, not a multiple of 90")));
    }
    let turns = (4 - degrees / 90) as u8 % 4;

    let centre = lengths(tag, "split")?.map(|[left, right, top, bottom]| {
        let overlap = || tag.error("the borders of \"split\" overlap");
        Marks::centre_between([left, top], [right, bottom], size).ok_or_else(overlap)
    });
    Ok(Frame {
        // The packer takes the index from the end of a file's name, and this puts it back.
        name: match tag.optional_whole("index", -1..=i32::MAX)? {
            Some(index @ 0..) => format!("{}_{index}", tag.name),
            _ => tag.name.to_owned(),
        },
        page,
        area: Area::new([x as i32, y as i32], [width, height]).turned(turns),
        turns,
        offset: [left, top].map(|at| at.round() as i32),
        size,
        marks: Marks { anchor: None, centre: centre.transpose()? },
        ..Frame::default()
    })
}

fn lengths<const N: usize>(tag: &Tag<'_>, key: &str) -> Result<Option<[u32; N]>> {
    tag.text(key).map(|text| parse_lengths(tag, key, text)).transpose()
}

fn distances<const N: usize>(tag: &Tag<'_>, key: &str) -> Result<Option<[f32; N]>> {
    tag.text(key).map(|text| parse_distances(tag, key, text)).transpose()
}
