//! The glyphs and metrics of one face, at one instance.

use std::collections::BTreeMap;

use skrifa::instance::{Location, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::glyf::{self, Glyf};
use skrifa::raw::tables::loca::Loca;
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection, Tag};

use super::container::{self, broken, damaged, required};
use super::{instance, kerning};
use crate::error::{Error, Result};
use crate::model::{Glyph, GlyphSet, Ink};
use crate::outline::Outline;

const OUTLINE_TABLES: [Tag; 4] =
    [Tag::new(b"glyf"), Tag::new(b"loca"), Tag::new(b"CFF "), Tag::new(b"CFF2")];

pub(super) struct Face<'a> {
    font: FontRef<'a>,
    outlines: OutlineGlyphCollection<'a>,
    location: Location,
}

impl<'a> Face<'a> {
    pub(super) fn new(file: &'a [u8], index: u32, axes: &BTreeMap<String, f32>) -> Result<Self> {
        let font = container::open(file, index)?;
        // skrifa reads a damaged table as zeros, which would bake glyphs with no size or advance.
        if !(16..=16_384).contains(&required("head", font.head())?.units_per_em()) {
            return Err(damaged("head"));
        }
        required("maxp", font.maxp())?;
        required("hhea", font.hhea())?;
        if required("hmtx", font.hmtx())?.h_metrics().is_empty() {
            return Err(damaged("hmtx"));
        }
        required("cmap", font.cmap())?;
        if !font.charmap().has_map() {
            return Err(broken("its `cmap` table is damaged, or maps no Unicode"));
        }
        let outlines = font.outline_glyphs();
        if outlines.format().is_none() {
            return Err(match OUTLINE_TABLES.iter().any(|&tag| font.table_data(tag).is_some()) {
                true => broken("its outlines cannot be read"),
                false => Error::new("the font has no TrueType, CFF or CFF2 outlines"),
            });
        }
        let location = instance::locate(&font, axes)?;
        Ok(Self { font, outlines, location })
    }

    /// The glyphs that it has of `wanted`, at `size` units to the em.
    pub(super) fn take(&self, wanted: &[char], size: f32) -> Result<GlyphSet> {
        let metrics = self.font.metrics(Size::unscaled(), &self.location);
        let advances = self.font.glyph_metrics(Size::unscaled(), &self.location);
        let scale = size / f32::from(metrics.units_per_em);
        let charmap = self.font.charmap();
        let ids: Vec<_> = (wanted.iter())
            .filter_map(|&c| Some((c, charmap.map(c).filter(|&id| id != GlyphId::NOTDEF)?)))
            .collect();
        let glyph = |&(character, id): &(char, GlyphId)| {
            let glyph = self.glyph(id, &advances, scale);
            Ok((
                character,
                glyph.ok_or_else(|| broken(format!("the glyph for {character:?} is damaged")))?,
            ))
        };
        let glyphs: Vec<_> = ids.iter().map(glyph).collect::<Result<_>>()?;
        self.check_blanks(&glyphs)?;
        let replacement = (self.glyph(GlyphId::NOTDEF, &advances, scale))
            .ok_or_else(|| broken("the `.notdef` glyph is damaged"))?;

        let [ascent, descent, gap] =
            [metrics.ascent, metrics.descent, metrics.leading].map(|v| v * scale);
        let kerning = kerning::pairs(&self.font, self.location.coords(), &ids)?.into_iter();
        Ok(GlyphSet {
            size,
            line_height: (ascent - descent + gap).round(),
            base: (ascent + gap / 2.0).round(),
            glyphs: glyphs.into_iter().collect(),
            replacement: Some(replacement).filter(|glyph| glyph.ink.is_some()),
            kerning: kerning
                .map(|(first, second, amount)| ((first, second), amount * scale))
                .collect(),
            ..GlyphSet::default()
        })
    }

    /// `None` if it is damaged.
    fn glyph(&self, id: GlyphId, advances: &GlyphMetrics<'_>, scale: f32) -> Option<Glyph> {
        // skrifa would draw the default instance in place of deltas that it cannot read.
        if !self.location.coords().is_empty()
            && let Ok(variations) = self.font.gvar()
        {
            variations.glyph_variation_data(id).ok()?;
        }
        let outline = Outline::of(&self.outlines.get(id)?, &self.location, scale).ok()?;
        if let (Ok(glyf), Ok(loca)) = (self.font.glyf(), self.font.loca(None))
            && !is_whole(&glyf, &loca, id)
        {
            return None;
        }
        Some(Glyph { advance: advances.advance_width(id)? * scale, ink: outline.map(Ink::Outline) })
    }

    /// A glyph overwritten with zeros reads as a blank one, which some fonts have on purpose. The
    /// checksum tells the two apart.
    fn check_blanks(&self, glyphs: &[(char, Glyph)]) -> Result<()> {
        let blank = glyphs.iter().find(|(c, glyph)| glyph.ink.is_none() && !c.is_whitespace());
        let Some((character, _)) = blank else { return Ok(()) };
        match OUTLINE_TABLES.into_iter().find(|&tag| container::fails_checksum(&self.font, tag)) {
            Some(tag) => Err(broken(format!(
                "the glyph for {character:?} is blank, and its `{tag}` table fails its checksum"
            ))),
            None => Ok(()),
        }
    }
}

/// skrifa draws nothing for a TrueType glyph or component that counts more contours than it holds.
/// Call this once it has drawn the glyph, and so found no cycle among the components.
fn is_whole(glyf: &Glyf<'_>, loca: &Loca<'_>, id: GlyphId) -> bool {
    loca.get(id, glyf).is_some_and(|entry| match entry.glyph() {
        None => true,
        Some(glyf::Glyph::Simple(glyph)) => {
            glyph.number_of_contours() == 0 || !glyph.glyph_data().is_empty()
        }
        Some(glyf::Glyph::Composite(glyph)) => {
            glyph.components().all(|component| is_whole(glyf, loca, component.glyph.into()))
        }
    })
}
