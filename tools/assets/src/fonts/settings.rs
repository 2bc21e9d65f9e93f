use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Typeface, characters};
use crate::error::{Error, Result};
use crate::limits;
use crate::model::GlyphSet;
use crate::pixels::MaskDepth;

/// A typeface to bake at one size, for the characters that a game uses.
///
/// With no characters chosen, it has those of printable ASCII. It always has a space.
///
/// ```
/// use stagelet_assets::{Font, Typeface};
///
/// let score = Font::new(Typeface::from_bytes(dejavu::sans::bold()), 48.0).chars("0123456789");
/// let body = Font::new(Typeface::from_bytes(dejavu::sans::regular()), 28.0)
///     .fallback(Typeface::from_file("fonts/chinese.otf"))
///     .ascii()
///     .chars_in("src/strings.rs");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Font {
    typeface: Typeface,
    fallbacks: Vec<Typeface>,
    size: f32,
    chars: BTreeSet<char>,
    texts: Vec<PathBuf>,
    density: Option<f32>,
    bits_per_pixel: u8,
}

impl Font {
    /// `size` is the em in stage units, as `font-size` is in CSS.
    pub fn new(typeface: Typeface, size: f32) -> Self {
        let (fallbacks, chars, texts) = Default::default();
        Self { typeface, fallbacks, size, chars, texts, density: None, bits_per_pixel: 8 }
    }

    /// Takes the characters that are still missing from another typeface. The first typeface sets
    /// the height of a line.
    pub fn fallback(mut self, typeface: Typeface) -> Self {
        self.fallbacks.push(typeface);
        self
    }

    /// Adds characters. One that no typeface has stops the build.
    pub fn chars(mut self, chars: &str) -> Self {
        self.chars.extend(chars.chars());
        self
    }

    /// Adds the letters, digits and punctuation of ASCII.
    pub fn ascii(mut self) -> Self {
        self.chars.extend(' '..='~');
        self
    }

    /// Adds the characters found in a text file, or in every file under a folder, `\u` escapes
    /// included. A relative path starts at the package's root. A character that no typeface has
    /// gets a warning, since it may be in a comment.
    pub fn chars_in(mut self, path: impl Into<PathBuf>) -> Self {
        self.texts.push(path.into());
        self
    }

    /// How many pixels per unit the full-size glyphs get. Panels have a density of their own.
    ///
    /// The default is 3 for sizes up to 24, so that a phone at ratio 3 shows a layout in points
    /// sharply. Larger sizes belong to larger stages, and get 2.
    pub fn density(self, density: f32) -> Self {
        Self { density: Some(density), ..self }
    }

    /// How many bits of opacity each pixel of a glyph gets in a [panel's](crate::Assets::panel)
    /// baking: 1, 2, 4 or, by default, 8. Fewer take less flash. Other bakings always have 8.
    pub fn bits_per_pixel(self, bits: u8) -> Self {
        Self { bits_per_pixel: bits, ..self }
    }

    /// The files that the result depends on.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &Path> {
        let typefaces = [&self.typeface].into_iter().chain(&self.fallbacks);
        typefaces.filter_map(Typeface::file).chain(self.texts.iter().map(PathBuf::as_path))
    }

    /// The glyphs, and the characters found in files that no typeface has.
    pub(crate) fn load(&self) -> Result<(GlyphSet, String)> {
        let size = limits::check_setting("size", self.size, 1.0..=1024.0)?;
        let density = self.density.unwrap_or(if size <= 24.0 { 3.0 } else { 2.0 });
        let mut wanted = self.chars.clone();
        if self.chars.is_empty() && self.texts.is_empty() {
            wanted.extend(' '..='~');
        }
        wanted.insert(' ');
        self.texts.iter().try_for_each(|path| characters::gather(path, &mut wanted))?;
        let mut missing: Vec<_> =
            wanted.into_iter().filter(|&c| !c.is_control() && c != '\u{feff}').collect();
        limits::GLYPHS.check(missing.len())?;

        let mut set = self.typeface.take(&missing, size)?;
        for fallback in &self.fallbacks {
            missing.retain(|c| !set.glyphs.contains_key(c));
            let more = fallback.take(&missing, size)?;
            set.glyphs.extend(more.glyphs);
            set.kerning.extend(more.kerning);
            set.replacement = set.replacement.or(more.replacement);
        }
        missing.retain(|c| !set.glyphs.contains_key(c));
        let asked: String = missing.iter().filter(|c| self.chars.contains(c)).collect();
        if !asked.is_empty() {
            return Err(Error::new(format!("no typeface has {asked:?}: add a fallback")));
        }
        set.density = limits::check_density(density)?;
        set.depth = MaskDepth::new(self.bits_per_pixel)?;
        Ok((set, missing.into_iter().collect()))
    }
}
