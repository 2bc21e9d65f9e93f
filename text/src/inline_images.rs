//! A label's inline images. It paints them itself, so that they are revealed with its letters.
//!
//! A node has room for one `Image`, and an `Image` has no form as bytes. So the label keeps its first,
//! and its data has the others as places in a list that the whole program shares.

use std::sync::{Mutex, MutexGuard, PoisonError};

use stagelet::content::Canvas;
use stagelet::{Image, Insets, Matrix, Point, Rect};

use crate::layout::{Layout, Line};

/// Stands for the image that the label keeps.
const FIRST: u32 = u32::MAX;

/// Each is there once, and stays: nothing says when a node has gone.
fn shared() -> MutexGuard<'static, Vec<Image>> {
    static IMAGES: Mutex<Vec<Image>> = Mutex::new(Vec::new());
    IMAGES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn share(image: Image) -> u32 {
    let mut all = shared();
    let place = all.iter().position(|&it| it == image).unwrap_or_else(|| {
        all.push(image);
        all.len() - 1
    });
    place as u32
}

/// The number of each one's glyph, in order, and its place.
#[derive(Clone, Copy, Default)]
pub(crate) struct InlineImages<'a>(&'a [[u8; 6]]);

impl<'a> InlineImages<'a> {
    /// `images` have the numbers of their glyphs. Their count comes first.
    pub(crate) fn to_bytes(images: &[(usize, Image)]) -> Vec<u8> {
        let mut bytes = (images.len() as u16).to_le_bytes().to_vec();
        for &(glyph, image) in images {
            bytes.extend((glyph as u16).to_le_bytes());
            bytes.extend(if image == images[0].1 { FIRST } else { share(image) }.to_le_bytes());
        }
        bytes
    }

    /// Gives the rest of the data too.
    pub(crate) fn read(data: &'a [u8]) -> (Self, &'a [u8]) {
        let split = data.split_first_chunk().and_then(|(&count, rest)| {
            rest.split_at_checked(usize::from(u16::from_le_bytes(count)) * 6)
        });
        let (own, rest) = split.unwrap_or_default();
        (Self(own.as_chunks().0), rest)
    }

    /// How far they reach beyond the label's box.
    pub(crate) fn overflow(self, layout: &Layout<'_>) -> f32 {
        let mut most = 0.0_f32;
        if !self.0.is_empty() {
            // As with a sprite, texels may overhang a picture by as much as its size.
            self.each_placed(layout, layout.lines(), |_, _, area| {
                let sideways = (-area.x).max(area.right() - layout.size.width).max(0.0);
                most = most.max(sideways + area.width.max(area.height));
            });
        }
        most
    }

    /// Paints those before glyph number `end`.
    pub(crate) fn paint(
        self,
        first: Image,
        layout: &Layout<'_>,
        end: usize,
        overflow: f32,
        canvas: &mut Canvas<'_>,
    ) {
        if self.0.is_empty() {
            return;
        }
        let near = canvas.visible_area().inset(Insets::uniform(-overflow));
        self.each_placed(layout, layout.lines_in(near, end), |glyph, place, area| {
            let image = match place {
                _ if glyph >= end => return,
                FIRST => first,
                _ => shared().get(place as usize).copied().unwrap_or_default(),
            };
            let (size, Point { x, y }) = (image.size(), image.pivot());
            let (across, down) = (area.width / size.width, area.height / size.height);
            let matrix =
                Matrix::new(across, 0.0, 0.0, down, area.x + x * across, area.y + y * down);
            canvas.transformed(matrix).image(&image);
        });
    }

    /// Gives the glyph, the place and the box of each that is on `lines`.
    fn each_placed(
        self,
        layout: &Layout<'_>,
        lines: impl Iterator<Item = Line>,
        mut visit: impl FnMut(usize, u32, Rect),
    ) {
        let glyph_of = |&[low, high, ..]: &[u8; 6]| usize::from(u16::from_le_bytes([low, high]));
        for line in lines {
            layout.place(&line, &mut |placed| {
                // An ellipsis has the index of the first glyph that it stands for.
                let found = self.0.binary_search_by_key(&placed.index, glyph_of);
                let Some(found) = found.ok().filter(|_| placed.index < line.end) else { return };
                let [_, _, place @ ..] = self.0[found];
                let [ascent, descent] =
                    [placed.run.ascent, placed.run.descent].map(|it| f32::from(it) * placed.scale);
                let area = Rect::new(
                    placed.pen.x,
                    placed.pen.y - ascent,
                    placed.advance,
                    ascent + descent,
                );
                visit(placed.index, u32::from_le_bytes(place), area);
            });
        }
    }
}
