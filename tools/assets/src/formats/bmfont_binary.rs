//! BMFont's binary form, version 3, as the tags of its text form.

use super::Description;
use super::tag::{Start, Tag};
use crate::error::{Error, Result};

/// A record's little-endian fields: the name of each, and its length, negative if it is signed.
type Layout = &'static [(&'static str, i8)];

const INFO: Layout = &[("size", -2)];
const COMMON: Layout = &[
    ("lineHeight", 2),
    ("base", 2),
    ("scaleW", 2),
    ("scaleH", 2),
    ("pages", 2),
    ("packed", 1),
    ("alphaChnl", 1),
    ("redChnl", 1),
    ("greenChnl", 1),
    ("blueChnl", 1),
];
const CHAR: Layout = &[
    ("id", -4),
    ("x", 2),
    ("y", 2),
    ("width", 2),
    ("height", 2),
    ("xoffset", -2),
    ("yoffset", -2),
    ("xadvance", -2),
    ("page", 1),
    ("chnl", 1),
];
const KERNING: Layout = &[("first", -4), ("second", -4), ("amount", -2)];

pub(super) fn read(bytes: &[u8]) -> Result<Description> {
    let Some(mut rest) = bytes.strip_prefix(b"BMF\x03") else {
        return Err(Error::new("only version 3 of binary BMFont is read: export it again"));
    };
    let start = |part: &[u8]| Start::Byte(part.as_ptr().addr() - bytes.as_ptr().addr());
    let mut blocks = Vec::<Box<dyn Iterator<Item = Tag<'_>>>>::new();
    let mut seen = [false; 256];
    while !rest.is_empty() {
        let here = start(rest);
        let cut_off = || here.error("the block is cut off");
        let (&[kind, length @ ..], after) = rest.split_first_chunk::<5>().ok_or_else(cut_off)?;
        let block;
        (block, rest) =
            after.split_at_checked(u32::from_le_bytes(length) as usize).ok_or_else(cut_off)?;
        if std::mem::replace(&mut seen[usize::from(kind)], true) {
            return Err(here.error(format!("there are two blocks of type {kind}")));
        }
        let (name, layout) = match kind {
            1 => ("info", INFO),
            2 => ("common", COMMON),
            3 => {
                let files = block.split(|&byte| byte == 0).filter(|file| !file.is_empty());
                blocks.push(Box::new(files.enumerate().map(move |(id, file)| Tag {
                    name: "page",
                    attributes: vec![
                        ("id", id.to_string().into()),
                        ("file", String::from_utf8_lossy(file)),
                    ],
                    start: start(file),
                })));
                continue;
            }
            4 => ("char", CHAR),
            5 => ("kerning", KERNING),
            _ => return Err(here.error(format!("there is no type {kind} of block"))),
        };
        let length = layout.iter().map(|(_, length)| usize::from(length.unsigned_abs())).sum();
        // The first two blocks hold one record each, with more after it than is needed here.
        let block = if kind <= 2 { block.get(..length).ok_or_else(cut_off)? } else { block };
        if block.len() % length != 0 {
            return Err(cut_off());
        }
        let tag = move |record| tag(name, layout, record, start(record));
        blocks.push(Box::new(block.chunks(length).map(tag)));
    }
    super::bmfont::read("BMFont binary", blocks.into_iter().flatten())
}

fn tag<'a>(name: &'a str, layout: Layout, mut record: &[u8], start: Start<'a>) -> Tag<'a> {
    let field = |&(key, length): &(&'static str, i8)| {
        let bytes;
        (bytes, record) = record.split_at(length.unsigned_abs().into());
        let is_negative = length < 0 && bytes[bytes.len() - 1] >= 0x80;
        let sign = -i64::from(is_negative);
        let value = bytes.iter().rfold(sign, |value, &byte| value << 8 | i64::from(byte));
        (key, value.to_string().into())
    };
    Tag { name, attributes: layout.iter().map(field).collect(), start }
}
