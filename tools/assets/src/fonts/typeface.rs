use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::face::Face;
use super::woff;
use crate::error::{Error, Result};
use crate::limits;
use crate::model::{Glyph, GlyphSet, Ink, Picture};
use crate::pixels::Bitmap;

type Rows = dyn Fn(char) -> Option<Vec<Vec<bool>>> + Send + Sync;

/// Where a [`Font`](crate::Font) gets its glyphs: a font file's outlines, or bitmaps.
///
/// ```
/// use stagelet_assets::Typeface;
///
/// let from_a_crate = Typeface::from_bytes(dejavu::sans::bold());
/// let from_a_collection = Typeface::from_file("fonts/wqy-microhei.ttc").index(1);
/// let variable = Typeface::from_file("fonts/inter.woff2").weight(700.0).axis("opsz", 24.0);
/// let blocks = Typeface::from_bitmaps(8, 7, |c| (c == '█').then(|| vec![vec![true; 4]; 8]));
/// ```
#[derive(Clone)]
pub struct Typeface {
    source: Source,
    index: u32,
    axes: BTreeMap<String, f32>,
}

#[derive(Clone)]
enum Source {
    File(PathBuf),
    Bytes(Arc<Cow<'static, [u8]>>),
    Bitmaps { height: u16, baseline: u16, rows: Arc<Rows> },
}

impl Typeface {
    fn new(source: Source) -> Self {
        Self { source, index: 0, axes: BTreeMap::new() }
    }

    /// A TTF, OTF, TTC, WOFF or WOFF2 file. A relative path starts at the package's root.
    pub fn from_file(path: impl Into<PathBuf>) -> Self {
        Self::new(Source::File(path.into()))
    }

    /// The contents of a TTF, OTF, TTC, WOFF or WOFF2 file, as font crates provide them.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self::new(Source::Bytes(Arc::new(bytes.into())))
    }

    /// A pixel font, such as that of the `unifont` crate.
    ///
    /// A line is `height` pixels high, which is scaled to the font's size, and the baseline is
    /// `baseline` pixels below its top. `rows` gives a character's rows from the top of the line,
    /// or `None` if there is no such glyph. The longest row is its advance.
    pub fn from_bitmaps(
        height: u16,
        baseline: u16,
        rows: impl Fn(char) -> Option<Vec<Vec<bool>>> + Send + Sync + 'static,
    ) -> Self {
        Self::new(Source::Bitmaps { height, baseline, rows: Arc::new(rows) })
    }

    /// Picks a face of a collection. The first, 0, is the default.
    #[must_use]
    pub fn index(self, index: u32) -> Self {
        Self { index, ..self }
    }

    /// Sets an axis of a variable font, such as `"wdth"`, as `font-variation-settings` does in CSS.
    /// The others keep their defaults. An axis that the font lacks, or a value outside its range,
    /// stops the build.
    #[must_use]
    pub fn axis(mut self, tag: &str, value: f32) -> Self {
        self.axes.insert(tag.to_owned(), value);
        self
    }

    /// Sets the `"wght"` [axis](Self::axis) of a variable font: 400 is regular, and 700 is bold.
    #[must_use]
    pub fn weight(self, weight: f32) -> Self {
        self.axis("wght", weight)
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        if let Source::File(path) = &self.source { Some(path) } else { None }
    }

    #[cfg(feature = "translations")]
    pub(crate) fn for_shaping(&self) -> Result<stagelet_text::Font> {
        let open = |file: &[u8]| {
            let bytes = woff::unpack(file)?.into_owned();
            // It says more of what is wrong than the shaper would.
            Face::new(&bytes, self.index, &self.axes)?;
            let font = stagelet_text::Font::from_collection(bytes, self.index);
            let vary =
                |font: stagelet_text::Font, (tag, &value): (&String, _)| font.with_axis(tag, value);
            font.and_then(|font| self.axes.iter().try_fold(font, vary)).map_err(Error::new)
        };
        match &self.source {
            Source::Bytes(bytes) => open(bytes),
            Source::File(path) => {
                open(&limits::read_file(path, limits::BINARY_FILE)?).map_err(|e| e.in_file(path))
            }
            Source::Bitmaps { .. } => Err(Error::new("a typeface of bitmaps can't be shaped")),
        }
    }

    /// The glyphs that it has of `wanted`, at `size` units to the em.
    pub(super) fn take(&self, wanted: &[char], size: f32) -> Result<GlyphSet> {
        let take_outlines = |file: &[u8]| {
            Face::new(&woff::unpack(file)?, self.index, &self.axes)?.take(wanted, size)
        };
        match &self.source {
            Source::Bytes(bytes) => take_outlines(bytes),
            Source::File(path) => {
                let bytes = limits::read_file(path, limits::BINARY_FILE)?;
                take_outlines(&bytes).map_err(|e| e.in_file(path))
            }
            Source::Bitmaps { .. } if !self.axes.is_empty() => {
                Err(Error::new("a typeface of bitmaps has no axes to set"))
            }
            Source::Bitmaps { height, baseline, rows } => {
                let density = f32::from((*height).max(1)) / size;
                take_bitmaps(rows.as_ref(), wanted, density, *baseline, size)
            }
        }
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Typeface");
        fields.field("file", &self.file()).field("index", &self.index);
        fields.field("axes", &self.axes).finish_non_exhaustive()
    }
}

fn take_bitmaps(
    rows: &Rows,
    wanted: &[char],
    density: f32,
    baseline: u16,
    size: f32,
) -> Result<GlyphSet> {
    let glyph = |character: char| {
        let rows = rows(character)?;
        let size = [rows.iter().map(Vec::len).max().unwrap_or(0), rows.len()];
        let [width, height] = size.map(|side| side.try_into().unwrap_or(u32::MAX));
        Some(limits::check_image(width, height).map(|()| {
            let is_set = |x: i32, y: i32| rows[y as usize].get(x as usize) == Some(&true);
            let bitmap = Bitmap::from_fn([width, height], |x, y| [255 * u8::from(is_set(x, y)); 4]);
            let picture = Picture::glyph(&bitmap, [0, -i32::from(baseline)], density);
            Glyph { advance: width as f32 / density, ink: picture.map(Ink::Picture) }
        }))
    };
    let glyphs = wanted.iter().filter_map(|&c| Some(glyph(c)?.map(|glyph| (c, glyph))));
    Ok(GlyphSet {
        size,
        line_height: size,
        base: f32::from(baseline) / density,
        glyphs: glyphs.collect::<Result<_>>()?,
        replacement: glyph(char::REPLACEMENT_CHARACTER).transpose()?,
        ..GlyphSet::default()
    })
}
