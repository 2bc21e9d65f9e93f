use core::fmt;

use stagelet::backend::{Blur, Revision, Scene};
use stagelet::{Capabilities, PixelRect};

use crate::dither::Dither;
use crate::raster::Decoder;
use crate::raster::layer::{self, Cache, Memory};

/// What needs no lent memory.
pub(crate) const CAPABILITIES: Capabilities =
    Capabilities::LAYERS.union(Capabilities::COLOR_MATRIX).union(Capabilities::GRADIENTS);

/// Memory that a firmware lends to a [`Renderer`](crate::Renderer) for layers.
///
/// Opacity, blend modes, masks, colour matrices and sharp shadows need none, though they are drawn
/// faster with some. Everything is drawn in tiles, so more memory means fewer tiles and the same
/// pixels.
///
/// | for | lend | without it |
/// |---|---|---|
/// | a blur | [`blur_bytes`](Self::blur_bytes) to [`new`](Self::new) | the layer is sharp |
/// | a soft shadow or a glow | [`shadow_bytes`](Self::shadow_bytes) to [`new`](Self::new) | the layer has none |
/// | a rendered image | [`picture_bytes`](Self::picture_bytes) to [`with_cache`](Self::with_cache) | it shows nothing |
/// | a cached layer | the same | it is drawn each time |
///
/// Effects on one layer, or on layers within each other, add up. Those side by side share the
/// memory. What is left out is counted in [`flattened_layers`](stagelet::Stats::flattened_layers).
///
/// ```
/// use stagelet::{Color, Node, Shadow};
/// use stagelet_embedded::{Renderer, Scratch, format::Gray8};
/// # use stagelet::{Config, Player, Screen, Stage, art::Art};
/// # struct Blank;
/// # impl stagelet::Game for Blank { const CONFIG: Config = Config::new(64, 48); }
/// # let stage = Stage::growing(Art::NONE);
/// # let mut player = Player::new(stage, Screen::panel(64, 48), |_| Ok(Blank))?;
/// # let stage = player.stage_mut();
///
/// let glow = Shadow::new((0.0, 0.0), 8.0, Color::WHITE);
/// stage.add(stage.root(), Node::rect((20.0, 20.0), Color::WHITE).at(10.0, 10.0).shadow(glow))?;
///
/// let mut bytes = [0; Scratch::shadow_bytes(8)];
/// let (mut scratch, mut pixels) = (Scratch::new(&mut bytes), [0; 64 * 48]);
/// let mut renderer = Renderer::<Gray8>::new();
/// renderer.draw_framebuffer_with(stage, &mut scratch, &mut pixels)?;
/// assert!(pixels[20 * 64 + 32] > 0);
/// assert_eq!(scratch.needed(), 1564);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[doc(alias = "layer buffer", alias = "LV_DRAW_LAYER_SIMPLE_BUF_SIZE")]
pub struct Scratch<'m> {
    bytes: &'m mut [u8],
    needed: usize,
    cache: Cache<'m>,
    /// The scene that it was last lent for.
    pub(crate) revision: Revision,
}

/// A [`Scratch`] for the length of an update.
pub(crate) struct Loan<'a> {
    pub(crate) memory: Memory<'a>,
    pub(crate) needed: &'a mut usize,
}

impl<'m> Scratch<'m> {
    /// Lends `bytes` to work in. They need no alignment, and may hold anything.
    pub const fn new(bytes: &'m mut [u8]) -> Self {
        Self { bytes, needed: 0, cache: Cache::new(&mut []), revision: Revision::NONE }
    }

    /// Lends `bytes` to keep [rendered images](stagelet::Stage::render_to_image) and
    /// [cached layers](stagelet::Node::cached) in. Images come first, from the oldest.
    #[must_use]
    pub const fn with_cache(self, bytes: &'m mut [u8]) -> Self {
        Self { cache: Cache::new(bytes), revision: Revision::NONE, ..self }
    }

    /// The least memory for a blur whose radius is at most this many device pixels:
    /// `88 × (3 × radius + 22)`, for an even radius.
    pub const fn blur_bytes(radius: u16) -> usize {
        layer::blur_bytes(reach(radius))
    }

    /// The least memory for a shadow or a glow whose blur radius is at most this many device pixels:
    /// `34 × (3 × radius + 22)`, for an even radius.
    pub const fn shadow_bytes(radius: u16) -> usize {
        layer::shadow_bytes(reach(radius))
    }

    /// The cache that a picture takes: `4 × width × height + 48`. A layer's picture is the part of
    /// it that is on the screen, with its shadow.
    pub const fn picture_bytes(width: u16, height: u16) -> usize {
        layer::picture_bytes(width as usize * height as usize)
    }

    /// The least that [`new`](Self::new) could have been lent for every effect so far to be drawn.
    pub const fn needed(&self) -> usize {
        self.needed
    }

    /// The most cache that the pictures of a frame have asked for so far.
    pub const fn cache_needed(&self) -> usize {
        self.cache.needed
    }

    /// How many times a picture has been drawn into the cache. The number wraps.
    pub const fn pictures_drawn(&self) -> u32 {
        self.cache.drawn
    }

    /// What a renderer can draw with it.
    pub(crate) fn capabilities(&self) -> Capabilities {
        let given = |is_lent, capability| if is_lent { capability } else { Capabilities::NONE };
        CAPABILITIES
            .union(given(self.bytes.len() >= Self::shadow_bytes(0), Capabilities::BLUR))
            .union(given(self.cache.capacity() > 0, Capabilities::RENDERED_IMAGES))
    }

    pub(crate) fn forget_pictures(&mut self) {
        self.cache.clear();
    }

    /// Draws the pictures that `dirty` needs. Gives what else must be repainted, and how much was left
    /// out of them.
    pub(crate) fn prepare(
        &mut self,
        scene: &Scene<'_>,
        dirty: PixelRect,
        decoder: Option<Decoder>,
        dither: Option<Dither>,
    ) -> (PixelRect, u32) {
        let (damage, report) = self.cache.update(scene, dirty, self.bytes, decoder, dither);
        self.needed = self.needed.max(report.needed);
        (damage, report.left_out)
    }

    pub(crate) fn lend(&mut self) -> Loan<'_> {
        let memory = Memory { scratch: self.bytes, pictures: self.cache.pictures() };
        Loan { memory, needed: &mut self.needed }
    }
}

/// The [reach](Blur::reach) of a blur of this radius, which is twice its standard deviation.
const fn reach(radius: u16) -> usize {
    let (radius, most) = (radius as usize, 2 * Blur::MAX_SIGMA as usize);
    3 * if radius < most { radius } else { most } / 2 + 3
}

impl fmt::Debug for Scratch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scratch")
            .field("len", &self.bytes.len())
            .field("needed", &self.needed)
            .field("cache_len", &self.cache.capacity())
            .field("cache_needed", &self.cache.needed)
            .finish_non_exhaustive()
    }
}
