//! TexturePacker's JSON: hash, array, and Phaser's list of `textures`.

use std::collections::HashMap;

use super::fields::Fields;
use super::json::Node;
use super::{Animation, Description, Frame, Marks, Page, StepCount};
use crate::error::{Error, Result};
use crate::limits;

pub(super) fn read(root: Node<'_>) -> Result<Description> {
    let mut sheet = Description { format: "TexturePacker sheet", ..Description::default() };
    let meta = root.get("meta");
    if root.get("frames").is_some() {
        read_page(&mut sheet, root, meta)?;
    } else {
        for texture in root.items_of("textures")? {
            read_page(&mut sheet, texture, Some(texture))?;
        }
    }
    if let Some(meta) = meta {
        let related = meta.items_of("related_multi_packs")?;
        sheet.related = related.into_iter().map(Node::text).collect::<Result<_>>()?;
    }
    let indices = index_by_name(&sheet.frames)?;
    let mut steps = StepCount::default();
    for (name, list) in root.get("animations").map_or(Ok(Vec::new()), Node::entries)? {
        let names = list.items()?.into_iter().map(Node::text).collect::<Result<Vec<_>>>()?;
        list.locate(steps.add(names.len()))?;
        match animation(name, &names, &indices) {
            Ok(animation) => sheet.animations.push(animation),
            Err(_) if !sheet.related.is_empty() => sheet.spanning.push((name.to_owned(), names)),
            Err(error) => return list.locate(Err(error)),
        }
    }
    Ok(sheet)
}

/// Finds frames by name, and refuses a name that is used twice.
pub(crate) fn index_by_name(frames: &[Frame]) -> Result<HashMap<&str, usize>> {
    let mut indices = HashMap::new();
    for (index, frame) in frames.iter().enumerate() {
        if indices.insert(frame.name.as_str(), index).is_some() {
            return Err(Error::new("two frames have this name").at(frame.place()));
        }
    }
    Ok(indices)
}

/// An animation of the frames with the given names.
pub(crate) fn animation(
    name: &str,
    frames: &[String],
    indices: &HashMap<&str, usize>,
) -> Result<Animation> {
    if frames.is_empty() {
        return Err(Error::new("the animation has no frames"));
    }
    let find = |frame: &String| {
        let index = indices.get(frame.as_str()).copied();
        index.ok_or_else(|| Error::new(format!("there is no frame named {frame:?}")))
    };
    let frames = frames.iter().map(find).collect::<Result<_>>()?;
    Ok(Animation { name: name.to_owned(), frames, ..Animation::default() })
}

/// Adds the page that `meta` describes, with the `frames` of `owner`, and returns their records
/// with the names that the file gives them.
pub(super) fn read_page<'a>(
    sheet: &mut Description,
    owner: Node<'a>,
    meta: Option<Node<'a>>,
) -> Result<Vec<(String, Node<'a>)>> {
    let list = owner.require("frames")?;
    let mut records: Vec<(String, Node<'a>)> = if list.is_list() {
        let named =
            |record: Node<'a>| Ok((record.text_of("filename")?.unwrap_or_default(), record));
        list.items()?.into_iter().map(named).collect::<Result<_>>()?
    } else {
        list.entries()?.into_iter().map(|(name, record)| (name.to_owned(), record)).collect()
    };
    // ShoeBox ends its list with `{"EOL": "true"}`, so that every frame can end with a comma.
    records.pop_if(|(name, record)| {
        record.get("frame").is_none() && (name == "EOL" || record.get("EOL").is_some())
    });
    list.locate(limits::FRAMES.check(sheet.frames.len() + records.len()))?;
    for (name, record) in &records {
        sheet.add_frame(read_frame(name, *record, sheet.pages.len())?)?;
    }
    sheet.add_page(meta.map(read_meta).transpose()?.unwrap_or_default())?;
    Ok(records)
}

fn read_meta(meta: Node<'_>) -> Result<Page> {
    let size = meta.get("size").map(|node| {
        let size = node.size(["w", "h"])?;
        node.locate(limits::check_image(size[0], size[1])).map(|()| size)
    });
    Ok(Page {
        image: meta.text_of("image")?,
        size: size.transpose()?,
        scale: meta.scale()?,
        ..Page::default()
    })
}

fn read_frame(name: &str, record: Node<'_>, page: usize) -> Result<Frame> {
    // The width and height are those of the upright frame, however it is stored.
    let upright = record.require("frame")?.area(["w", "h"])?;
    let turns = record.flag("rotated")?.into();
    let offset = record.get("spriteSourceSize").map(|trim| trim.offset(["x", "y"])).transpose()?;
    let size = record.get("sourceSize").map(|size| size.size(["w", "h"])).transpose()?;
    let size = size.unwrap_or(upright.size());
    Ok(Frame {
        name: name.to_owned(),
        page,
        area: upright.turned(turns),
        turns,
        offset: offset.unwrap_or_default().map(|value| value.round() as i32),
        size,
        marks: record.locate(read_marks(record, size)?.check(size))?,
        ..Frame::default()
    })
}

fn read_marks(record: Node<'_>, [width, height]: [u32; 2]) -> Result<Marks> {
    let anchor = record.get("anchor").or(record.get("pivot"));
    let centre = if let Some(borders) = record.get("borders") {
        let (start, end) = (borders.size(["left", "top"])?, borders.size(["right", "bottom"])?);
        let overlap = || borders.error(format!("they overlap in a frame of {width}×{height}"));
        Some(Marks::centre_between(start, end, [width, height]).ok_or_else(overlap)?)
    } else {
        record.get("scale9Borders").map(|centre| centre.area(["w", "h"])).transpose()?
    };
    Ok(Marks { anchor: anchor.map(|anchor| anchor.offset(["x", "y"])).transpose()?, centre })
}
