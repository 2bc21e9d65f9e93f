//! Writes the default font's outlines as Rust source, so that no font is kept in this repository
//! and none is parsed at run time.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::{PathElement, PathStyle};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::kern::SubtableKind;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// What `Text::new` has beyond ASCII and Latin-1.
const EXTRAS: &str = "–—‘’“”•…€←↑→↓−";
/// Latin Extended-A, modern Greek, and the Cyrillic of the Slavic languages.
const EUROPEAN_BLOCKS: [RangeInclusive<char>; 6] =
    ['Ā'..='ſ', '΄'..='Ί', 'Ό'..='Ό', 'Ύ'..='Ρ', 'Σ'..='ώ', 'Ѐ'..='џ'];
/// Letters of Romanian, Welsh, Sámi, Azerbaijani, Ukrainian, Kazakh, Tatar, Bashkir and Chuvash
/// that those blocks lack, and then punctuation and signs.
const EUROPEAN_EXTRAS: &str = "ȘșȚțẀẁẂẃẄẅỲỳǤǥǦǧǨǩƷʒǮǯƏəẞǾǿҐґҒғҖҗҘҙҚқҠҡҢңҪҫҮүҰұҺһӘәӨөӐӑӖӗӲӳӀӏ\
                               ʼ\u{37e}‐‑‚„‹›‰№™₴₸₺₽";

pub(crate) fn write() {
    let face = FontRef::new(dejavu::sans::regular()).expect("DejaVu Sans parses");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let source = metrics(&face) + &kerning(&face) + &glyphs(&face);
    for (name, text) in [("font.rs", source), ("font-licence.txt", licence(&face))] {
        std::fs::write(folder.join(name), text).expect("OUT_DIR is writable");
    }
}

/// The notices that the font carries, which must go wherever its outlines do.
fn licence(face: &FontRef<'_>) -> String {
    let notice = |id| {
        let name = face.localized_strings(id).english_or_first();
        name.expect("the font has its notices").to_string()
    };
    let (copyright, terms) =
        (notice(StringId::COPYRIGHT_NOTICE), notice(StringId::LICENSE_DESCRIPTION));
    format!("{}\n\n{}\n", copyright.trim(), terms.trim()).replace('\r', "")
}

fn latin_1() -> impl Iterator<Item = char> {
    let latin = (' '..='~').chain('¡'..='ÿ').filter(|&character| character != '\u{ad}');
    latin.chain(EXTRAS.chars()).chain([char::REPLACEMENT_CHARACTER])
}

/// The font's own replacement character is passed over for its plain box.
fn id_of(face: &FontRef<'_>, character: char) -> GlyphId {
    match character {
        char::REPLACEMENT_CHARACTER => GlyphId::NOTDEF,
        _ => face.charmap().map(character).expect("the font has it"),
    }
}

fn metrics(face: &FontRef<'_>) -> String {
    let line = face.metrics(Size::unscaled(), LocationRef::default());
    format!(
        "const UNITS_PER_EM: f32 = {}.0;\nconst BASELINE: f32 = {}.0;\n\
         const LINE_HEIGHT: f32 = {}.0;\nconst LATIN_1_CHARACTERS: &str = {:?};\n",
        line.units_per_em,
        line.ascent,
        line.ascent - line.descent,
        String::from_iter(latin_1()),
    )
}

/// Only pairs of ASCII: each pair takes 12 bytes, and accented letters have thousands.
fn kerning(face: &FontRef<'_>) -> String {
    let table = face.kern().ok().and_then(|kern| kern.subtables().next()?.ok()?.kind().ok());
    let Some(SubtableKind::Format0(table)) = table else { panic!("the font lists its pairs") };
    let ascii: Vec<_> = (' '..='~').map(|it| (it, id_of(face, it))).collect();
    let pairs: Vec<_> = (ascii.iter().flat_map(|a| ascii.iter().map(move |b| (a, b))))
        .filter_map(|(a, b)| Some((a.0, b.0, table.kerning(a.1, b.1)? as f32)))
        .collect();
    format!("static KERNING: [Kerning; {}] = {pairs:?};\n", pairs.len())
}

/// Contours are shared: an accented letter adds only its accent, and that only once.
fn glyphs(face: &FontRef<'_>) -> String {
    let european = EUROPEAN_BLOCKS.into_iter().flatten().chain(EUROPEAN_EXTRAS.chars());
    let characters: BTreeSet<_> = latin_1().chain(european).collect();
    let advances = face.glyph_metrics(Size::unscaled(), LocationRef::default());
    let (mut shared, mut glyphs, mut source) = (Vec::new(), Vec::new(), String::new());
    for character in characters {
        let id = id_of(face, character);
        let ink = Contours::of(face, id).ink(character, &mut shared);
        let advance = advances.advance_width(id).unwrap_or(0.0);
        glyphs.push(format!(
            "Glyph {{ character: {character:?}, advance: {advance}.0, ink: {ink} }}"
        ));
    }
    for (index, points) in shared.iter().enumerate() {
        source += &format!("static C{index}: [ContourPoint; {}] = {points:?};\n", points.len());
    }
    format!(
        "{source}const GLYPH_COUNT: usize = {};\n\
         static GLYPHS: [Glyph; GLYPH_COUNT] = [{}];\n\
         static REPLACEMENT: Glyph = Glyph {{ ..GLYPHS[GLYPH_COUNT - 1] }};\n",
        glyphs.len(),
        glyphs.join(",\n"),
    )
}

/// As src/content/text/default_font/paint.rs reads it.
struct Contour {
    start: (i16, i16),
    points: Vec<(i16, i16)>,
}

#[derive(Default)]
struct Contours {
    list: Vec<Contour>,
    /// Left, top, right and bottom, or `None` for a glyph with no ink.
    bounds: Option<[i16; 4]>,
}

impl Contours {
    fn of(face: &FontRef<'_>, id: GlyphId) -> Self {
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        let glyph = face.outline_glyphs().get(id).expect("the font has the glyph");
        let mut path = Vec::new();
        let drawn = glyph.draw(settings.with_path_style(PathStyle::HarfBuzz), &mut path);
        // skrifa moves a glyph to its side bearing. Moved back, its contours are where the
        // font stores them.
        let shift = drawn.expect("the glyph is whole").lsb.unwrap_or(0.0);
        let mut contours = Self::default();
        for element in path {
            match element {
                PathElement::MoveTo { x, y } => contours.start(x + shift, y),
                PathElement::LineTo { x, y } => contours.push(x + shift, y, false),
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    contours.push(cx0 + shift, cy0, true);
                    contours.push(x + shift, y, false);
                }
                PathElement::CurveTo { .. } => unreachable!("TrueType outlines are quadratic"),
                PathElement::Close => contours.close(),
            }
        }
        contours
    }

    /// The source of an `Ink`. It names its contours by their places in `shared`.
    fn ink(self, character: char, shared: &mut Vec<Vec<(i16, i16)>>) -> String {
        let Some(bounds) = self.bounds else { return "Ink::Blank".into() };
        let mut contours = String::new();
        for Contour { start, points } in self.list {
            let index = shared.iter().position(|it| *it == points).unwrap_or(shared.len());
            if index == shared.len() {
                shared.push(points);
            }
            contours += &format!("({start:?}, &C{index}),");
        }
        format!(
            "Ink::Outline(&GlyphOutline {{ character: {character:?}, bounds: {bounds:?}, \
             contours: &[{contours}] }})"
        )
    }

    fn start(&mut self, x: f32, y: f32) {
        self.list.push(Contour { start: (x as i16, -y as i16), points: Vec::new() });
    }

    /// A contour ends on its start.
    fn close(&mut self) {
        let Contour { start, points } = self.list.last().expect("a move came first");
        if points.last() != Some(&(0, 0)) {
            self.push(start.0.into(), (-start.1).into(), false);
        }
    }

    fn push(&mut self, x: f32, y: f32, control: bool) {
        let (across, down) = (x as i16, -y as i16);
        let [left, top, right, bottom] = self.bounds.unwrap_or([across, down, across, down]);
        self.bounds = Some([left.min(across), top.min(down), right.max(across), bottom.max(down)]);

        let Contour { start, points } = self.list.last_mut().expect("a move came first");
        let point = ((across - start.0) * 2 + i16::from(control), down - start.1);
        if let [.., pull, between] = points[..]
            && control
            && pull.0 & 1 == 1
            && ((pull.0 >> 1) + (point.0 >> 1) - between.0).abs() <= 1
            && (pull.1 + point.1 - between.1 * 2).abs() <= 1
        {
            // It is halfway between two control points, so it goes without saying.
            points.pop();
        }
        points.push(point);
    }
}
