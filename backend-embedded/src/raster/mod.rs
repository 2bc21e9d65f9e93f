//! The rasteriser: from a scene to the pixels of one rectangle.

mod blit;
mod canvas;
mod composite;
mod copy;
mod coverage;
mod gradient;
pub(crate) mod layer;
mod layout;
mod packed_color;
mod palette;
mod rows;
mod sampler;
mod scanline;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod simd;
mod solid;
mod texels;
mod triangle;

use heapless::Vec;
use stagelet::PixelRect;
use stagelet::art::Texture;
use stagelet::backend::{Item, Scene};

pub(crate) use canvas::Canvas;
pub(crate) use layout::Layout;

/// Gives the texels of a compressed texture, in any other format and at the same size.
pub type Decoder = fn(&Texture) -> Option<&'static Texture>;

/// How many nodes are searched at a time for an opaque one that occludes the others.
const OCCLUSION_BATCH: usize = 24;

/// Marks a branch as seldom taken, so that the compiler keeps its work out of the usual path.
#[cold]
fn cold_path() {}

/// Paints `area`, which lies within the canvas. Occlusion culling skips what is behind an opaque
/// quad that covers all of it.
pub(crate) fn paint<L: Layout>(scene: &Scene<'_>, area: PixelRect, canvas: &mut Canvas<'_, L>) {
    let mut items = scene.items(area);
    let mut is_blank = true;
    loop {
        let mut batch = Vec::<_, OCCLUSION_BATCH>::new();
        _ = items.try_for_each(|item| batch.push(item).ok().filter(|()| !batch.is_full()));

        canvas.skip_until_covered = Some(area);
        let occluder = batch.iter().rposition(|item| {
            item.bounds().contains(area) && {
                paint_item(item, canvas);
                canvas.skip_until_covered.is_none()
            }
        });
        canvas.skip_until_covered = None;
        if core::mem::take(&mut is_blank) && occluder.is_none() {
            paint_backdrop(scene, area, canvas);
        }
        batch
            .iter()
            .skip(occluder.map_or(0, |at| at + 1))
            .for_each(|item| paint_item(item, canvas));
        if !batch.is_full() {
            return;
        }
    }
}

#[inline(never)]
fn paint_item<L: Layout>(item: &Item<'_>, canvas: &mut Canvas<'_, L>) {
    item.paint(canvas);
}

fn paint_backdrop<L: Layout>(scene: &Scene<'_>, area: PixelRect, canvas: &mut Canvas<'_, L>) {
    let on_stage = area.intersection(scene.stage_pixels());
    if on_stage != area {
        canvas.clear(area, scene.letterbox());
    }
    canvas.clear(on_stage, scene.background());
}
