//! Full-size art, packed into pages so that a GPU draws it in few batches.

use super::{Baking, Covers, Painter, Region, Subject, Texture, covers};
use crate::error::Result;
use crate::model::{Ink, Picture};
use crate::pixels::{self, Bitmap};

/// How many times art is halved. Two keep it smooth down to an eighth of its size.
const HALVINGS: u32 = 2;
/// Art no longer than this, in pixels, is not worth halving.
const TINY: u32 = 8;
/// The pixels per unit that an SVG gets, for dense screens.
const SHARP: f32 = 2.0;
/// An SVG is not enlarged past this many pixels a side, which is all that some GPUs take.
const LONGEST_SHARP: u32 = 4096;
/// Opaque art of this many pixels is kept apart, so that what it hides need not be painted.
const BACKDROP: usize = 256 * 256;

/// A subject's bitmaps, from the densest down.
pub(super) type Chain = Vec<(Bitmap, Covers)>;

pub(super) fn bake(subjects: &[Subject<'_>], compressed: bool, pixel_art: bool) -> Result<Baking> {
    let chains = chains(subjects, pixel_art)?;
    let backdrops: Vec<_> = chains.iter().map(is_backdrop).collect();
    pack(
        chains,
        &backdrops,
        if compressed { Texture::png } else { |page| Ok(Texture::rgba(&page)) },
    )
}

pub(super) fn chains(subjects: &[Subject<'_>], pixel_art: bool) -> Result<Vec<Chain>> {
    let halvings = if pixel_art { 0 } else { HALVINGS };
    let mut painter = Painter { halvings, ..Painter::default() };
    subjects.iter().map(|&subject| densities(&mut painter, subject)).collect()
}

pub(super) fn is_backdrop(chain: &Chain) -> bool {
    chain[0].0.pixels.len() >= BACKDROP && chain[0].0.is_opaque()
}

/// Each bitmap of the chains that are to be `apart` gets a page of its own.
pub(super) fn pack(
    chains: Vec<Chain>,
    apart: &[bool],
    encode: fn(Bitmap) -> Result<Texture>,
) -> Result<Baking> {
    let shared =
        chains.iter().zip(apart).filter(|(_, apart)| !**apart).flat_map(|(chain, _)| chain);
    let (mut pages, placements) =
        pixels::pack(&shared.map(|(bitmap, _)| bitmap).collect::<Vec<_>>());

    let mut placements = placements.into_iter();
    let mut regions = Vec::new();
    for (chain, &apart) in chains.into_iter().zip(apart) {
        let region = |(bitmap, covers): (Bitmap, Covers)| {
            if !apart && let Some(placement) = placements.next() {
                return Region { texture: placement.page, texels: placement.area, covers };
            }
            let texels = bitmap.area();
            pages.push(bitmap);
            Region { texture: pages.len() - 1, texels, covers }
        };
        regions.push(chain.into_iter().map(region).collect());
    }
    Ok(Baking { textures: pages.into_iter().map(encode).collect::<Result<_>>()?, regions })
}

/// The subject at its own density, then at half of that, and so on.
fn densities(painter: &mut Painter, subject: Subject<'_>) -> Result<Chain> {
    let halvings = painter.halvings;
    let (mut density, down) = match subject {
        Subject::Picture(picture @ Picture { vector: Some(_), .. }) if halvings > 0 => {
            let room = LONGEST_SHARP / picture.size[0].max(picture.size[1]);
            let factor = (SHARP / picture.density).ceil().min(room as f32).max(1.0);
            (picture.density * factor, 0.0)
        }
        Subject::Picture(picture) => (picture.density, 0.0),
        // A pixel font is enlarged by a whole factor here, since a filter would blur it later.
        Subject::Glyph(Ink::Picture(picture), font, _) => {
            (picture.density * (font.density / picture.density).floor().max(1.0), font.base)
        }
        Subject::Glyph(Ink::Outline(_), font, _) => (font.density, font.base),
    };
    let (bitmap, area) = painter.paint(subject, density)?;
    let mut chain = vec![(bitmap, covers(area, density, down))];
    for halving in 1..=halvings {
        let (full, covered) = &chain[0];
        if full.width.max(full.height) >> (halving - 1) <= TINY {
            break;
        }
        density /= 2.0;
        let level = match subject {
            // It covers just what the full size does, or tiles would overlap.
            Subject::Picture(picture) => {
                let size = full.size().map(|side| side.div_ceil(1 << halving));
                let bitmap = match &picture.vector {
                    Some(vector) => vector.draw(covered.map(|at| at * picture.density), size),
                    None => full.stretched(size),
                };
                (bitmap, *covered)
            }
            Subject::Glyph(..) => {
                let (bitmap, area) = painter.paint(subject, density)?;
                (bitmap, covers(area, density, down))
            }
        };
        chain.push(level);
    }
    Ok(chain)
}
