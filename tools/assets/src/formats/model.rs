//! What every description file is read into. All lengths are in the file's own pixels.

use crate::area::Area;
use crate::error::{Error, Result};
use crate::{limits, names};

#[derive(Clone, Debug, Default)]
pub(crate) struct Description {
    /// The format's name, for people.
    pub(crate) format: &'static str,
    pub(crate) pages: Vec<Page>,
    pub(crate) frames: Vec<Frame>,
    pub(crate) animations: Vec<Animation>,
    /// Every frame of an Aseprite file in order, whatever its tags say.
    pub(crate) timeline: Option<Animation>,
    pub(crate) slices: Vec<Slice>,
    pub(crate) font: Option<BitmapFont>,
    /// The other files of a multipack.
    pub(crate) related: Vec<String>,
    /// Animations with frames in those files: a name, and the names of its frames.
    pub(crate) spanning: Vec<(String, Vec<String>)>,
    /// What was guessed, renamed or left out.
    pub(crate) warnings: Vec<String>,
}

/// An image that frames or glyphs are cut from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    /// `None` means the image that is named like the description.
    pub(crate) image: Option<String>,
    pub(crate) size: Option<[u32; 2]>,
    /// Pixels per unit, if the sheet was exported at a scale.
    pub(crate) scale: Option<f32>,
    /// Its colours are already multiplied by their opacity.
    pub(crate) premultiplied: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Frame {
    pub(crate) name: String,
    /// Other names for the same picture.
    pub(crate) aliases: Vec<String>,
    /// A step of an Egret clip: it gets no static, and its offset is from the clip's origin.
    pub(crate) in_clip: bool,
    pub(crate) page: usize,
    /// The area that it occupies in the page.
    pub(crate) area: Area,
    /// How many quarter turns clockwise it was given for storing.
    pub(crate) turns: u8,
    /// Where the upright pixels start in the untrimmed image.
    pub(crate) offset: [i32; 2],
    /// The untrimmed size.
    pub(crate) size: [u32; 2],
    pub(crate) marks: Marks,
}

/// What an artist marked on an untrimmed image.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// In fractions of the size.
    pub(crate) anchor: Option<[f32; 2]>,
    /// The part that a nine-slice stretches.
    pub(crate) centre: Option<Area>,
}

/// A named part of a frame.
#[derive(Clone, Debug)]
pub(crate) struct Slice {
    pub(crate) name: String,
    pub(crate) frame: usize,
    /// In the untrimmed frame.
    pub(crate) area: Area,
    pub(crate) marks: Marks,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Animation {
    pub(crate) name: String,
    /// The clip that this is a labelled part of.
    pub(crate) clip: Option<String>,
    /// Its steps, as indices of frames.
    pub(crate) frames: Vec<usize>,
    /// How long each step lasts; empty if the file does not say.
    pub(crate) millis: Vec<f64>,
    /// The ticks a second, if every step lasts a whole number of them.
    pub(crate) rate: Option<u32>,
    pub(crate) play: Play,
    pub(crate) labels: Vec<Label>,
    /// By step, in order.
    pub(crate) events: Vec<(usize, String)>,
}

/// How an animation's steps are gone through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Play {
    pub(crate) reversed: bool,
    pub(crate) ping_pong: bool,
    /// `None` loops for ever. Each way of a ping-pong counts as one.
    pub(crate) times: Option<u32>,
}

/// A name for the steps from `first` to `last`.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub(crate) name: String,
    pub(crate) first: usize,
    pub(crate) last: usize,
    pub(crate) play: Play,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BitmapFont {
    /// The em, or the line height if the file does not say.
    pub(crate) size: f32,
    pub(crate) line_height: f32,
    /// From the top of a line to its baseline.
    pub(crate) base: f32,
    pub(crate) glyphs: Vec<Glyph>,
    pub(crate) kerning: Vec<(i32, i32, f32)>,
    /// The advance of a space, should there be no glyph for it.
    pub(crate) space: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    /// A code point, or -1 for the glyph that stands in for missing ones.
    pub(crate) code: i32,
    pub(crate) page: usize,
    pub(crate) area: Area,
    /// From the pen, at the top of the line.
    pub(crate) offset: [f32; 2],
    pub(crate) advance: f32,
    /// The one channel of the page that holds its coverage: 0 for red to 3 for alpha.
    pub(crate) channel: Option<usize>,
}

impl Play {
    /// Puts steps in the order of one loop. A ping-pong shows the step at which it turns once.
    pub(crate) fn one_loop<T: Copy>(self, steps: &[T]) -> Vec<T> {
        let mut order = steps.to_vec();
        if self.reversed {
            order.reverse();
        }
        if self.ping_pong && steps.len() > 2 {
            order.extend_from_within(1..steps.len() - 1);
            order[steps.len()..].reverse();
        }
        order
    }
}

impl Frame {
    pub(crate) fn place(&self) -> String {
        format!("frame {:?}", self.name)
    }
}

impl Slice {
    pub(crate) fn place(&self) -> String {
        format!("slice {:?}", self.name)
    }
}

impl Glyph {
    pub(crate) fn character(&self) -> Option<char> {
        char::from_u32(self.code.try_into().ok()?)
    }

    pub(crate) fn place(&self) -> String {
        match self.character() {
            Some(character) => format!("glyph {} ({character:?})", self.code),
            None => format!("glyph {}", self.code),
        }
    }
}

impl Marks {
    /// The anchor for a pivot in pixels.
    pub(super) fn anchor_at(pivot: [f32; 2], size: [u32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| pivot[axis] / size[axis].max(1) as f32)
    }

    /// What the borders of a nine-slice leave, unless they overlap.
    pub(super) fn centre_between(
        [left, top]: [u32; 2],
        [right, bottom]: [u32; 2],
        [width, height]: [u32; 2],
    ) -> Option<Area> {
        let size = [width.checked_sub(left + right)?, height.checked_sub(top + bottom)?];
        Some(Area::new([left as i32, top as i32], size))
    }

    pub(crate) fn check(self, size: [u32; 2]) -> Result<Self> {
        match self.centre {
            Some(centre) if !fits(centre, size) => Err(Error::new(format!(
                "its nine-slice centre, {centre}, lies outside its {}×{} pixels",
                size[0], size[1]
            ))),
            _ => Ok(self),
        }
    }
}

impl Description {
    pub(super) fn add_page(&mut self, page: Page) -> Result<()> {
        self.pages.push(page);
        limits::PAGES.check(self.pages.len())
    }

    /// A frame with no name is named for its index.
    pub(super) fn add_frame(&mut self, mut frame: Frame) -> Result<()> {
        if frame.name.is_empty() {
            frame.name = format!("frame {}", self.frames.len());
        }
        self.frames.push(frame);
        limits::FRAMES.check(self.frames.len())
    }

    /// The runs of numbered frames, which are the animations of a sheet that declares none.
    pub(crate) fn sequences(&self) -> Vec<(Vec<String>, Vec<usize>)> {
        if !self.animations.is_empty() || !self.spanning.is_empty() || self.timeline.is_some() {
            return Vec::new();
        }
        let names: Vec<_> = self.frames.iter().map(|frame| names::parts(&frame.name)).collect();
        names::sequences(names.iter().map(Vec::as_slice))
    }

    /// Refuses frames and glyphs that leave their page, given the size of each page, if known.
    pub(crate) fn check_areas(&self, sizes: &[Option<[u32; 2]>]) -> Result<()> {
        let check = |page: usize, area: Area| match sizes[page] {
            Some([width, height]) if !area.is_empty() && !fits(area, [width, height]) => {
                Err(Error::new(format!("{area} lies outside its page of {width}×{height}")))
            }
            _ => limits::check_image(area.width, area.height),
        };
        for frame in &self.frames {
            check(frame.page, frame.area).map_err(|error| error.at(frame.place()))?;
        }
        for glyph in self.font.iter().flat_map(|font| &font.glyphs) {
            check(glyph.page, glyph.area).map_err(|error| error.at(glyph.place()))?;
        }
        Ok(())
    }
}

fn fits(area: Area, [width, height]: [u32; 2]) -> bool {
    area.x >= 0 && area.y >= 0 && area.right() <= width as i32 && area.bottom() <= height as i32
}

/// Counts the steps of a file's animations: many tags over many frames multiply.
#[derive(Default)]
pub(crate) struct StepCount(usize);

impl StepCount {
    pub(crate) fn add(&mut self, steps: usize) -> Result<()> {
        self.0 = self.0.saturating_add(steps);
        limits::STEPS.check(self.0)
    }
}
