use super::breaks::is_invisible;
use crate::art::{Font, Glyph, Ink};
use crate::draw::{Brush, GlyphRun, Painter, Snap};
use crate::geometry::{Point, Rect};

/// The advance of a space that the font lacks, and of the box that stands in for anything else,
/// in ems.
const SPACE: f32 = 0.25;
const BOX: f32 = 0.6;

/// A font, and the way to draw its glyphs, so that images link no rasteriser.
#[derive(Clone, Copy, Debug)]
pub(super) struct Typeface {
    pub(super) font: &'static Font,
    /// Paints the line whose top left corner is at the point. The brush is in the font's units, from the
    /// text's corner.
    pub(super) paint_line: fn(Self, &str, Point, &Brush<'_>, &mut dyn Painter),
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.font, other.font)
    }
}

/// One character of a line, measured in the font's units.
pub(super) struct PlacedGlyph {
    /// Where in the line's bytes it starts.
    pub(super) index: usize,
    pub(super) character: char,
    pub(super) start: f32,
    pub(super) end: f32,
    appearance: Appearance,
}

enum Appearance {
    Glyph(&'static Glyph),
    Blank,
    /// For a font that has neither the character nor a replacement.
    Box,
}

impl Typeface {
    pub(super) const fn baked(font: &'static Font) -> Self {
        Self { font, paint_line: paint_images }
    }

    /// Sets the characters of `line` side by side, leaving out those that take no room.
    pub(super) fn place(self, line: &str) -> impl Iterator<Item = PlacedGlyph> {
        let (mut pen, mut before) = (0.0, '\n');
        let shown = |&(_, character): &(usize, char)| {
            matches!(character, ' '..='~') || !is_invisible(character)
        };
        line.char_indices().filter(shown).map(move |(index, character)| {
            let (appearance, advance) = match self.ascii_glyph(character) {
                Some(glyph) => (Appearance::Glyph(glyph), glyph.advance),
                None => self.look_up(character),
            };
            let start = self.kerning(before, character).map_or(pen, |amount| pen + amount);
            (pen, before) = (start + advance, character);
            PlacedGlyph { index, character, start, end: pen, appearance }
        })
    }

    /// Paints the line that starts at `corner`. `paint_glyph` is given the pen, on the line's top edge.
    #[inline(always)]
    pub(super) fn paint_with(
        self,
        line: &str,
        corner: Point,
        brush: &Brush<'_>,
        painter: &mut dyn Painter,
        mut paint_glyph: impl FnMut(&Glyph, Point, &mut dyn Painter),
    ) {
        for placed in self.place(line) {
            let pen = Point::new(corner.x + placed.start, corner.y);
            match placed.appearance {
                Appearance::Glyph(glyph) => paint_glyph(glyph, pen, painter),
                Appearance::Blank => {}
                Appearance::Box => self.paint_box(pen, brush, painter),
            }
        }
    }

    /// Most fonts start with all of ASCII, which saves a search.
    #[inline(always)]
    fn ascii_glyph(self, character: char) -> Option<&'static Glyph> {
        let guess = self.font.glyphs.get((character as usize).wrapping_sub(' ' as usize));
        guess.filter(|glyph| glyph.character == character)
    }

    fn look_up(self, character: char) -> (Appearance, f32) {
        let em = self.font.size;
        let drawn = |glyph: &'static Glyph| (Appearance::Glyph(glyph), glyph.advance);
        match (self.glyph(character), character) {
            (Some(glyph), _) => drawn(glyph),
            (None, '\u{3000}') => (Appearance::Blank, em),
            (None, _) if character.is_whitespace() => {
                self.glyph(' ').map_or((Appearance::Blank, em * SPACE), drawn)
            }
            (None, _) => self.font.replacement.map_or((Appearance::Box, em * BOX), drawn),
        }
    }

    fn glyph(self, character: char) -> Option<&'static Glyph> {
        let glyphs = self.font.glyphs;
        glyphs.get(glyphs.binary_search_by_key(&character, |glyph| glyph.character).ok()?)
    }

    #[inline(always)]
    fn kerning(self, first: char, second: char) -> Option<f32> {
        self.font.may_kern_after(first).then(|| self.find_kerning(first, second))?
    }

    #[inline(never)]
    fn find_kerning(self, first: char, second: char) -> Option<f32> {
        let pairs = self.font.kerning;
        let key = |first: char, second: char| u64::from(first) << 32 | u64::from(second);
        let found = pairs.partition_point(|&(a, b, _)| key(a, b) < key(first, second));
        pairs.get(found).filter(|pair| (pair.0, pair.1) == (first, second)).map(|pair| pair.2)
    }

    fn paint_box(self, pen: Point, brush: &Brush<'_>, painter: &mut dyn Painter) {
        let (unit, top) = (self.font.size * BOX / 6.0, self.font.line_height * 0.2);
        let height = self.font.line_height * 0.6;
        for side in [
            Rect::new(unit, top, unit, height),
            Rect::new(unit * 4.0, top, unit, height),
            Rect::new(unit * 2.0, top, unit * 2.0, unit),
            Rect::new(unit * 2.0, top + height - unit, unit * 2.0, unit),
        ] {
            brush.fill(side.translate(pen), painter);
        }
    }
}

fn paint_images(
    face: Typeface,
    line: &str,
    corner: Point,
    brush: &Brush<'_>,
    painter: &mut dyn Painter,
) {
    // On the web a glyph tells what density of art to fetch, which a run leaves out.
    let mut run = GlyphRun::new(brush).filter(|_| !cfg!(target_arch = "wasm32"));
    face.paint_with(line, corner, brush, painter, |glyph, pen, painter| {
        let Ink::Image(image) = &glyph.ink else { return };
        let corner = pen - image.pivot();
        if run.as_mut().and_then(|run| run.paint(image, corner, painter)).is_none() {
            brush.image(image, corner, Snap::WithOrigin, painter);
        }
    });
}
