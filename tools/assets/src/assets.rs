use std::path::PathBuf;

use crate::bake::{PanelFormat, Recipe};
use crate::{Font, Grid, names};

/// A folder of art, and how to bake it. [`build`](Self::build) does the work.
///
/// ```no_run
/// use stagelet_assets::{Assets, Font, Grid, PanelFormat, Typeface};
///
/// Assets::new("art")
///     .grid("tiles.png", Grid::new(16, 16))
///     .font("score", Font::new(Typeface::from_file("art/round.ttf"), 48.0).chars("0123456789"))
///     .panel("lcd", 240.0 / 750.0, PanelFormat::Rgb565Be)
///     .build()?;
/// # Ok::<(), stagelet_assets::Error>(())
/// ```
///
/// `Assets::default()` has no folder, for a game with only fonts.
#[derive(Clone, Debug)]
#[must_use]
pub struct Assets {
    pub(crate) folder: Option<PathBuf>,
    pub(crate) skipped: Vec<PathBuf>,
    pub(crate) grids: Vec<(PathBuf, Grid)>,
    pub(crate) fonts: Vec<(String, Font)>,
    pub(crate) density: f32,
    pub(crate) frame_rate: u32,
    pub(crate) pixel_art: bool,
    #[cfg(feature = "sound")]
    pub(crate) panel_sound: crate::panel_sound::PanelSound,
    pub(crate) recipes: Vec<(String, Recipe)>,
    pub(crate) output: PathBuf,
}

impl Default for Assets {
    fn default() -> Self {
        Self {
            folder: None,
            skipped: Vec::new(),
            grids: Vec::new(),
            fonts: Vec::new(),
            density: 1.0,
            frame_rate: 12,
            pixel_art: false,
            #[cfg(feature = "sound")]
            panel_sound: Default::default(),
            recipes: vec![("full".to_owned(), Recipe::Atlases { compressed: true })],
            output: "art.rs".into(),
        }
    }
}

impl Assets {
    /// Everything in `folder` and its subfolders. A relative path starts at the package's root.
    /// The folder need not exist if a [`font`](Self::font) is added.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::default() }
    }

    /// Leaves out a file or subfolder, given by its path inside the folder.
    pub fn skip(mut self, path: impl Into<PathBuf>) -> Self {
        self.skipped.push(path.into());
        self
    }

    /// Cuts an image, given by its path inside the folder, into cells. `tiles.png` then gives
    /// `TILES`, an array of images, and `TILES_FRAMES`, a flipbook of them.
    pub fn grid(mut self, image: impl Into<PathBuf>, grid: Grid) -> Self {
        self.grids.push((image.into(), grid));
        self
    }

    /// Adds a font. `"title"` gives `TITLE`, and `"ui/title"` gives `ui::TITLE`.
    pub fn font(mut self, name: impl Into<String>, font: Font) -> Self {
        self.fonts.push((name.into(), font));
        self
    }

    /// How many pixels of the art make one stage unit. The default is 1. A name such as
    /// `coin@2x.png`, or the `scale` of a sheet, takes precedence.
    pub fn density(self, density: f32) -> Self {
        Self { density, ..self }
    }

    /// The frames a second of animations whose files give no timing. The default is 12.
    pub fn frame_rate(self, frame_rate: u32) -> Self {
        Self { frame_rate, ..self }
    }

    /// Leaves out the smaller copies that keep art smooth when it is drawn at under half its size.
    pub fn pixel_art(self) -> Self {
        Self { pixel_art: true, ..self }
    }

    /// Adds a baking for a panel that shows `density` pixels per stage unit. `"lcd"` gives `LCD`.
    pub fn panel(mut self, name: impl Into<String>, density: f32, format: PanelFormat) -> Self {
        self.recipes.push((name.into(), Recipe::Panel { density, format }));
        self
    }

    /// Adds a baking that is like `FULL` but needs no PNG decoder.
    pub fn uncompressed(mut self, name: impl Into<String>) -> Self {
        self.recipes.push((name.into(), Recipe::Atlases { compressed: false }));
        self
    }

    /// Names the generated file, which is `art.rs` by default. A relative path starts at `OUT_DIR`.
    pub fn output(self, file: impl Into<PathBuf>) -> Self {
        Self { output: file.into(), ..self }
    }

    /// Whether a baking has this Rust name. Bakings share a module with the art.
    pub(crate) fn has_baking(&self, name: &str) -> bool {
        self.recipes.iter().any(|(other, _)| names::static_name(other) == name)
    }

    pub(crate) fn panel_densities(&self) -> impl Iterator<Item = f32> {
        self.recipes.iter().filter_map(|(_, recipe)| match recipe {
            Recipe::Panel { density, .. } => Some(*density),
            Recipe::Atlases { .. } | Recipe::Tiers => None,
        })
    }
}
