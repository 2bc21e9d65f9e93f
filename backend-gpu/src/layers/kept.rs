//! Keeps the pictures of cached layers, and of those with a blur or a shadow, until they change.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use stagelet::PixelRect;
use stagelet::backend::{Layer, Scene};

use super::command::Surface;
use super::targets::Targets;

/// The pictures that no game has asked to keep have at most this many times the stage's pixels.
const UNASKED_STAGES: u64 = 2;

#[derive(Default)]
pub(super) struct KeptPictures {
    /// By the layer's key.
    pictures: HashMap<usize, Kept, FxBuildHasher>,
    unasked_texels: u64,
}

struct Kept {
    surface: Surface,
    revision: u32,
    origin: (i32, i32),
    /// What it counts for in `unasked_texels`.
    unasked_texels: u64,
}

impl KeptPictures {
    /// Frees the pictures of layers that have changed, or no longer show.
    pub(super) fn evict_stale(&mut self, scene: &Scene<'_>, targets: &mut Targets) {
        let is_stale = |&key: &usize, kept: &mut Kept| {
            scene.layer(key).is_none_or(|layer| {
                let is_wanted =
                    if kept.unasked_texels == 0 { layer.is_cached() } else { is_costly(layer) };
                layer.revision() != kept.revision || !is_wanted
            })
        };
        for (_, kept) in self.pictures.extract_if(is_stale) {
            self.unasked_texels -= kept.unasked_texels;
            targets.give_back(kept.surface.texture);
        }
    }

    /// The picture of `layer`, if there is one that is good for all of `area`.
    pub(super) fn get(&self, layer: Layer<'_>, area: PixelRect) -> Option<Surface> {
        self.pictures.get(&layer.key())?.placed(layer, area)
    }

    /// Frees the old picture of `layer`, and reserves room for one of `area` if there is any.
    pub(super) fn reserve(
        &mut self,
        layer: Layer<'_>,
        area: PixelRect,
        stage: PixelRect,
        targets: &mut Targets,
    ) -> bool {
        if let Some(old) = self.pictures.remove(&layer.key()) {
            self.unasked_texels -= old.unasked_texels;
            targets.give_back(old.surface.texture);
        }
        let total = self.unasked_texels + unasked_texels(layer, area);
        let fits = layer.is_cached() || total <= UNASKED_STAGES * u64::from(stage.area());
        if fits {
            self.unasked_texels = total;
        }
        fits
    }

    /// Fills the room that was reserved.
    pub(super) fn insert(&mut self, layer: Layer<'_>, surface: Surface) {
        let (revision, origin) = (layer.revision(), layer.origin());
        let unasked_texels = unasked_texels(layer, surface.area);
        self.pictures.insert(layer.key(), Kept { surface, revision, origin, unasked_texels });
    }
}

impl Kept {
    /// Its picture where the layer is now, if that is good for all of `area`.
    fn placed(&self, layer: Layer<'_>, area: PixelRect) -> Option<Surface> {
        let ((x, y), drawn) = (layer.origin(), self.surface.area);
        let offset = (x.checked_sub(self.origin.0)?, y.checked_sub(self.origin.1)?);
        let back = |edge: i16, by: i32| i16::try_from(i32::from(edge).checked_sub(by)?).ok();
        let (left, right) = (back(area.left, offset.0)?, back(area.right, offset.0)?);
        let then =
            PixelRect::new(left, back(area.top, offset.1)?, right, back(area.bottom, offset.1)?);
        drawn.contains(then).then_some(Surface { offset, ..self.surface })
    }
}

fn unasked_texels(layer: Layer<'_>, area: PixelRect) -> u64 {
    if layer.is_cached() { 0 } else { area.area().into() }
}

pub(super) fn is_costly(layer: Layer<'_>) -> bool {
    layer.blur().is_some() || layer.shadow().is_some()
}
