//! The index of an atlas. `stagelet-assets` writes it from any exporter's file, so a game links no
//! parser.
//!
//! It is a list of records, with numbers low byte first. Each has a kind, the lengths of its name
//! and of that without its extension, and a count of numbers, as four `u32`s. Then come the name
//! and the numbers, which are `f32`s. Lengths are in texels.
//!
//! | kind | numbers |
//! |---|---|
//! | 0, a frame | its page; its x, y, width and height there; 1 if it is stored a quarter turn clockwise; where that starts in the untrimmed picture; that picture's size; its pivot; its top, right, bottom and left borders |
//! | 1, a clip | how often it plays, or 0 for ever; for each step, a frame's number and its microseconds |

use core::fmt;
use core::time::Duration;

use crate::art::{FileId, Image, Library};
use crate::geometry::{Insets, Point, Rect};

const FRAME: u32 = 0;
const CLIP: u32 = 1;

#[derive(Clone, Copy)]
pub(super) struct Index<'a>(pub(super) &'a [u8]);

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    kind: u32,
    pub(super) name: &'a [u8],
    stem_len: usize,
    numbers: &'a [[u8; 4]],
}

/// A frame's record.
pub(super) struct Layout {
    pub(super) page: usize,
    pub(super) texels: Rect,
    pub(super) is_rotated: bool,
    pub(super) offset: Point,
    pub(super) untrimmed: Rect,
    pub(super) pivot: Point,
    pub(super) borders: Insets,
}

impl<'a> Index<'a> {
    pub(super) fn frames(self) -> impl Iterator<Item = Record<'a>> + Clone {
        self.records().filter(|record| record.kind == FRAME)
    }

    /// A frame and its number.
    pub(super) fn frame(self, name: &str) -> Option<(usize, Record<'a>)> {
        find(self.frames(), name)
    }

    pub(super) fn clip(self, name: &str) -> Option<Record<'a>> {
        Some(find(self.records().filter(|record| record.kind == CLIP), name)?.1)
    }

    /// Ends early if the index does.
    fn records(self) -> impl Iterator<Item = Record<'a>> + Clone {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let (header, body) = rest.split_at_checked(16)?;
            let word = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]);
            let (name, body) = body.split_at_checked(word(1) as usize)?;
            let (numbers, body) = body.split_at_checked((word(3) as usize).checked_mul(4)?)?;
            rest = body;
            let (stem_len, numbers) = (word(2) as usize, numbers.as_chunks().0);
            Some(Record { kind: word(0), name, stem_len, numbers })
        })
    }
}

/// Prefers the whole name, so that `a.png` and `a` can both be found.
fn find<'a>(
    records: impl Iterator<Item = Record<'a>> + Clone,
    name: &str,
) -> Option<(usize, Record<'a>)> {
    let (name, mut records) = (name.as_bytes(), records.enumerate());
    let exact = records.clone().find(|(_, record)| record.name == name);
    exact.or_else(|| records.find(|(_, record)| record.name.get(..record.stem_len) == Some(name)))
}

impl Record<'_> {
    /// What is missing or not finite is zero.
    fn number(&self, index: usize) -> f32 {
        let number = self.numbers.get(index).map(|&bytes| f32::from_le_bytes(bytes));
        number.filter(|number| number.is_finite()).unwrap_or(0.0)
    }

    pub(super) fn layout(&self) -> Layout {
        let [page, x, y, width, height, rotated, left, top, across, down, rest @ ..]: [f32; 16] =
            core::array::from_fn(|index| self.number(index));
        Layout {
            page: page as usize,
            texels: Rect::new(x, y, width, height),
            is_rotated: rotated != 0.0,
            offset: Point::new(left, top),
            untrimmed: Rect::new(0.0, 0.0, across, down),
            pivot: Point::new(rest[0], rest[1]),
            borders: Insets::new(rest[2], rest[3], rest[4], rest[5]),
        }
    }
}

/// An animation of a loaded atlas: an Aseprite tag, one of PixiJS's `animations`, an Egret clip or a
/// run of numbered frames.
#[derive(Clone, Copy)]
#[doc(alias = "AnimatedSprite", alias = "MovieClip")]
pub struct LoadedClip<'a> {
    pub(super) record: Record<'a>,
    pub(super) file: FileId,
    pub(super) library: &'a Library<'a>,
}

impl LoadedClip<'_> {
    /// How long one pass takes.
    pub fn duration(&self) -> Duration {
        Duration::from_micros(self.steps().map(|(_, micros)| micros).sum())
    }

    /// What it shows at this time from its start. It loops, unless its file says how often it plays:
    /// then it stays on its last frame.
    pub fn frame_at(&self, time: Duration) -> Image {
        let (pass, time) = (self.duration().as_micros() as u64, time.as_micros() as u64);
        let times = self.record.number(0) as u64;
        let is_over = times > 0 && time >= pass.saturating_mul(times);
        let mut left = if is_over { pass } else { time.checked_rem(pass).unwrap_or(0) };
        let mut shown = None;
        for (frame, micros) in self.steps() {
            shown = Some(frame);
            let Some(later) = left.checked_sub(micros) else { break };
            left = later;
        }
        shown.and_then(|frame| self.library.find_frame(self.file, frame)).unwrap_or_default()
    }

    fn steps(&self) -> impl Iterator<Item = (usize, u64)> {
        let starts = (1..self.record.numbers.len()).step_by(2);
        starts.map(|at| {
            (self.record.number(at) as usize, u64::from(self.record.number(at + 1) as u32))
        })
    }
}

impl fmt::Debug for LoadedClip<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LoadedClip").field("duration", &self.duration()).finish_non_exhaustive()
    }
}
