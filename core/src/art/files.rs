//! Bakings whose pixels are in files beside a web program.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::feature::Feature;

static FILES: Feature = Feature::new();
/// The bits of an `f32` that is not negative, which are in the order of its values.
static LARGEST_SCALE_SQUARED: AtomicU32 = AtomicU32::new(0);

/// Says that an [`Art`](super::Art) has no pixels of its own: a backend fetches them, and gives them
/// to [`Art::with_pack`](super::Art::with_pack). `cargo stagelet web` has `FULL` baked so.
#[derive(Debug)]
#[doc(hidden)]
pub struct ArtFiles {
    key: &'static str,
    /// Only such a baking names this function, so in other programs nothing marks the flag.
    #[cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "packs need a heap"))]
    pub(super) mark_used: fn(),
}

impl ArtFiles {
    /// The files that the program's host lists under `key`.
    pub const fn new(key: &'static str) -> Self {
        Self { key, mark_used: || FILES.mark_used() }
    }

    /// What the files are listed under.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// Whether [`Art::files`](super::Art::files) has ever given any. In a program that has none,
    /// link-time optimisation drops what this guards.
    #[inline(always)]
    pub fn may_exist() -> bool {
        FILES.is_used()
    }

    /// The most device pixels to a unit at which a whole picture has been painted since the last
    /// call, or 0. Only WebAssembly keeps count.
    pub fn take_largest_scale() -> f32 {
        let squared = f32::from_bits(LARGEST_SCALE_SQUARED.load(Relaxed));
        LARGEST_SCALE_SQUARED.store(0, Relaxed);
        libm::sqrtf(squared)
    }

    #[inline(always)]
    pub(crate) fn note_scale(squared: f32) {
        LARGEST_SCALE_SQUARED
            .store(LARGEST_SCALE_SQUARED.load(Relaxed).max(squared.to_bits()), Relaxed);
    }
}
