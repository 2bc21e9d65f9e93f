use std::borrow::Cow;
use std::fmt;

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::font::{Blob, Variation};
use harfrust::{Buffer, GlyphId, ShapeOptions, ShapePlan, ShaperFont, Tag};

use super::Error;
use crate::table::Run;

/// A font with more units to the em is scaled to this, so that its lengths fit in 16 bits.
const MOST_UNITS: u16 = 4096;

/// An OpenType font, for shaping at run time. A clone shares its bytes.
///
/// ```
/// let sans = stagelet_text::Font::new(dejavu::sans::regular())?;
/// assert!(sans.has('ض') && !sans.has('中'));
/// # Ok::<(), stagelet_text::Error>(())
/// ```
#[derive(Clone)]
pub struct Font {
    pub(super) face: harfrust::Font,
    axes: Vec<Variation>,
}

impl Font {
    /// Reads a TTF or an OTF, or the first face of a TTC.
    ///
    /// # Errors
    ///
    /// [`Error::NotAFont`], [`Error::CompressedFont`] and [`Error::DamagedFont`].
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, Error> {
        Self::from_collection(bytes, 0)
    }

    /// The same for face number `index` of a TTC, from 0.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn from_collection(
        bytes: impl Into<Cow<'static, [u8]>>,
        index: u32,
    ) -> Result<Self, Error> {
        let blob = match bytes.into() {
            Cow::Borrowed(bytes) => Blob::from(bytes),
            Cow::Owned(bytes) => Blob::from(bytes),
        };
        if blob.starts_with(b"wOF") {
            return Err(Error::CompressedFont);
        }
        let file = read_fonts::FontRef::from_index(&blob, index).map_err(|_| Error::NotAFont)?;
        // A table that is cut short would be taken for one that the font lacks.
        let tables = file.table_directory().table_records();
        if tables.iter().any(|table| file.table_data(table.tag()).is_none()) {
            return Err(Error::DamagedFont);
        }
        let face = harfrust::Font::new(blob, index).ok_or(Error::NotAFont)?;
        let is_usable = !face.outline_glyphs().is_empty() && face.charmap().has_unicode();
        is_usable.then_some(Self { face, axes: Vec::new() }).ok_or(Error::DamagedFont)
    }

    /// Another instance of a variable font, such as `with_axis("wght", 700.0)` for bold.
    ///
    /// # Errors
    ///
    /// [`Error::BadAxis`].
    pub fn with_axis(&self, tag: &str, value: f32) -> Result<Self, Error> {
        let tag = Tag::new_checked(tag.as_bytes()).map_err(|_| Error::BadAxis)?;
        let axis = self.face.axes().get_by_tag(tag).ok_or(Error::BadAxis)?;
        if !(axis.min_value()..=axis.max_value()).contains(&value) {
            return Err(Error::BadAxis);
        }
        let others = self.axes.iter().copied().filter(|other| other.tag != tag);
        let axes: Vec<_> = others.chain([Variation::new(tag, value)]).collect();
        Ok(Self { face: self.face.instance_builder().variations(&axes).build(), axes })
    }

    /// Whether it has a glyph for `character`.
    pub fn has(&self, character: char) -> bool {
        self.face.charmap().map_unicode(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    /// To the em.
    pub(super) fn units(&self) -> u16 {
        self.face.units_per_em().clamp(1, MOST_UNITS)
    }

    /// Turns the letters of `buffer` into glyphs, in its [units](Self::units).
    pub(super) fn shape(&self, buffer: &mut Buffer, plan: &ShapePlan) -> Result<(), Error> {
        let scaled = ShaperFont::new(&self.face).with_scale(self.units().into());
        harfrust::shape(&scaled, buffer, ShapeOptions::new().plan(Some(plan)))
            .map_err(|_| Error::DamagedFont)
    }

    /// Its metrics, for a run of `size` ems. As in CSS, a line is never lower than that of the font that
    /// comes `first` in its style.
    pub(super) fn run(&self, first: &Self, size: f32) -> Run {
        let (units, (own, least)) = (f32::from(self.units()), (self.extents(), first.extents()));
        let per_em = f32::from(first.face.units_per_em());
        let underline = first.face.style_metrics().underline;
        let underline = underline
            .map(|it| [-it.position.to_f32(), it.thickness.to_f32()].map(|it| it / per_em));
        let [top, thickness] =
            underline.filter(|&[_, thickness]| thickness > 0.0).unwrap_or([0.1, 0.05]);
        let length = |ems: f32| (ems * units).round() as i16;
        Run {
            scale: size / units,
            ascent: length(own[0].max(least[0])),
            descent: length(own[1].max(least[1])),
            underline: (length(top), length(thickness)),
            ..Run::default()
        }
    }

    /// How many ems a line reaches above and below its baseline.
    fn extents(&self) -> [f32; 2] {
        self.face.metrics().h_line().map_or([0.8, 0.2], |line| {
            let per_em = f32::from(self.face.units_per_em());
            [line.ascender.to_f32(), -line.descender.to_f32()]
                .map(|it| (it + line.line_gap.to_f32() * 0.5) / per_em)
        })
    }

    /// In its [units](Self::units), with y up.
    pub(super) fn outline(&self, glyph: GlyphId) -> Result<Vec<PathElement>, Error> {
        let (mut path, options) =
            (Vec::new(), DrawOptions::new().with_ppem(Some(self.units().into())));
        let glyph = self.face.outline_glyphs().get(glyph).ok_or(Error::DamagedFont)?;
        glyph.draw(&options, DrawMemory::Scratch, &mut path).map_err(|_| Error::DamagedFont)?;
        Ok(path)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("glyphs", &self.face.num_glyphs()).finish_non_exhaustive()
    }
}
