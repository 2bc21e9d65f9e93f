//! Turns spans into glyphs, in the order in which they are read.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use harfrust::{Buffer, GlyphId, Language, Script, ShapePlan, ShaperFont};
use icu_segmenter::{GraphemeClusterSegmenter, LineSegmenter};
use stagelet::Image;

use super::builder::{TableBuilder, encode};
use super::itemize::{
    self, Grapheme, Item, is_bidi_control, is_ignorable, is_joined, is_line_break,
};
use super::span::Kind;
use super::text::Origin;
use super::{Direction, Error, Font, ShapedText, Span, Style};
use crate::table::{Flags, Glyph, Run};

/// The units in an inline image's height, and how many of them are below the baseline.
const IMAGE_UNITS: i16 = 256;
const IMAGE_DESCENT: i16 = 40;

impl ShapedText {
    /// Shapes words of one style. Each paragraph runs the way that its first letter does.
    ///
    /// # Errors
    ///
    /// [`Error::TooLong`], [`Error::TooManyMarks`], [`Error::NoFont`] and [`Error::DamagedFont`].
    pub fn new(words: &str, style: Style<'_>) -> Result<Self, Error> {
        Self::from_spans(&[Span::text(words, style)], Direction::Auto)
    }

    /// The same for several styles, and images.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn from_spans(spans: &[Span<'_>], direction: Direction) -> Result<Self, Error> {
        shape(spans, direction)
    }
}

fn shape(spans: &[Span<'_>], direction: Direction) -> Result<ShapedText, Error> {
    let style = spans.iter().find_map(Span::style).ok_or(Error::NoFont)?;
    if spans.iter().filter_map(Span::style).any(|style| style.fonts.is_empty()) {
        return Err(Error::NoFont);
    }
    if spans.iter().map(|span| span.words().len()).sum::<usize>() > ShapedText::MAX_BYTES {
        return Err(Error::TooLong);
    }
    let text: String = spans.iter().map(Span::words).collect();
    let graphemes = graphemes(&text, spans)?;
    let mut shaper =
        Shaper { text: &text, marks: vec![Flags::empty(); text.len() + 1], ..Shaper::default() };

    let (mut start, mut last_style) = (0, style);
    for paragraph in graphemes.split(|it| text[it.bytes.clone()].starts_with(is_line_break)) {
        let newline = graphemes.get(start + paragraph.len());
        let spans_near_end = paragraph.iter().chain(newline).rev().map(|it| &spans[it.span]);
        last_style = spans_near_end.filter_map(Span::style).next().unwrap_or(last_style);
        let end = newline.map_or(text.len(), |it| it.bytes.start);
        shaper.add_paragraph(paragraph, spans, direction, end, last_style)?;
        start += paragraph.len() + 1;
    }
    let ellipsis = shaper.lone('…', style)?;
    let Shaper { table, glyphs, origins, images, missing, .. } = shaper;
    let glyphs: Vec<_> = glyphs.into_iter().chain([ellipsis]).map(Glyph::to_bytes).collect();
    let (table, missing) = (table.finish(&glyphs)?, missing.into_iter().collect());
    Ok(ShapedText { text, table, origins, images, missing })
}

/// A grapheme belongs to the span that it starts in.
fn graphemes(text: &str, spans: &[Span<'_>]) -> Result<Vec<Grapheme>, Error> {
    let (mut all, mut start) = (Vec::new(), 0);
    let (mut span, mut span_end) = (0, spans.first().map_or(0, |first| first.words().len()));
    for end in GraphemeClusterSegmenter::new().segment_str(text).skip(1) {
        if text[start..end].chars().count() > ShapedText::MAX_GRAPHEME {
            return Err(Error::TooManyMarks);
        }
        while span_end <= start {
            span += 1;
            span_end += spans[span].words().len();
        }
        all.push(Grapheme { bytes: start..end, span });
        start = end;
    }
    Ok(all)
}

#[derive(Default)]
struct Shaper<'a> {
    text: &'a str,
    /// For each byte, whether a grapheme starts there and whether a line may.
    marks: Vec<Flags>,
    table: TableBuilder,
    glyphs: Vec<Glyph>,
    origins: Vec<Origin>,
    images: Vec<(usize, Image)>,
    missing: BTreeSet<char>,
    plans: HashMap<(*const Font, Script, bool, &'a str), ShapePlan>,
    outlines: HashMap<(*const Font, GlyphId), u16>,
}

impl<'a> Shaper<'a> {
    /// `end` is where its line break is, which has `style`.
    fn add_paragraph(
        &mut self,
        graphemes: &[Grapheme],
        spans: &[Span<'a>],
        direction: Direction,
        end: usize,
        style: Style<'_>,
    ) -> Result<(), Error> {
        let (start, first) =
            (graphemes.first().map_or(end, |it| it.bytes.start), self.glyphs.len());
        for grapheme in
            graphemes.iter().filter(|it| !self.text[it.bytes.clone()].starts_with(is_bidi_control))
        {
            self.marks[grapheme.bytes.start] |= Flags::STARTS_GRAPHEME;
        }
        for at in
            LineSegmenter::new_dictionary(Default::default()).segment_str(&self.text[start..end])
        {
            // As in Chromium, and unlike in Unicode's rules, "km/h" stays whole.
            let (before, after) = self.text.split_at(start + at);
            if !(before.ends_with('/') && after.starts_with(|it: char| it.is_ascii_alphanumeric()))
            {
                self.marks[start + at] |= Flags::FOLLOWS_BREAK;
            }
        }

        let (items, is_rtl) = itemize::itemize(self.text, graphemes, spans, direction);
        let mut done = 0;
        for run in items.chunk_by(|a, b| a == b) {
            let bytes = graphemes[done].bytes.start..graphemes[done + run.len() - 1].bytes.end;
            match spans[run[0].span].0 {
                Kind::Text(_, style) => self.add_run(bytes, start..end, run[0], style)?,
                Kind::Image(image, scale) => self.add_image(bytes.start, run[0], image, scale)?,
            }
            done += run.len();
        }

        let flags = Flags::STARTS_CLUSTER | Flags::STARTS_GRAPHEME | Flags::ENDS_PARAGRAPH;
        let run = self.run_of(&style.fonts[0], style)?;
        self.push(
            Glyph { run, flags, level: is_rtl.into(), ..Glyph::default() },
            Origin::blank(end),
        );
        self.glyphs[first..]
            .iter_mut()
            .for_each(|it| it.flags.set(Flags::IN_RTL_PARAGRAPH, is_rtl));
        Ok(())
    }

    fn add_image(&mut self, at: usize, item: Item, image: Image, scale: f32) -> Result<(), Error> {
        let (units, size) = (f32::from(IMAGE_UNITS), image.size());
        let (ascent, descent) = (IMAGE_UNITS - IMAGE_DESCENT, IMAGE_DESCENT);
        let glyph = Glyph {
            run: self.table.add_run(Run {
                scale: scale / units,
                ascent,
                descent,
                ..Run::default()
            })?,
            advance: (size.width / size.height * units).round() as i16,
            flags: self.marks[at] | Flags::STARTS_CLUSTER | Flags::TAKES_SPACING,
            level: item.level,
            ..Glyph::default()
        };
        self.images.push((self.glyphs.len(), image));
        self.push(glyph, Origin::blank(at));
        Ok(())
    }

    fn add_run(
        &mut self,
        bytes: Range<usize>,
        paragraph: Range<usize>,
        item: Item,
        style: Style<'a>,
    ) -> Result<(), Error> {
        let font = &style.fonts[item.font];
        let (buffer, run) =
            (self.shape_run(bytes.clone(), paragraph, item, style)?, self.run_of(font, style)?);
        let mut shaped: Vec<_> =
            buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
        if item.level % 2 == 1 {
            shaped.reverse();
        }
        let mut clusters = shaped.chunk_by(|a, b| a.0.cluster == b.0.cluster).peekable();
        while let Some(cluster) = clusters.next() {
            let (start, first) = (cluster[0].0.cluster as usize, self.glyphs.len());
            let end = clusters.peek().map_or(bytes.end, |next| next[0].0.cluster as usize);
            let letters = self.text.get(start..end).ok_or(Error::DamagedFont)?;
            for (info, position) in cluster {
                let id = GlyphId::new(info.glyph_id);
                if id == GlyphId::NOTDEF {
                    self.missing
                        .extend(letters.chars().filter(|&it| !font.has(it) && !is_ignorable(it)));
                }
                let glyph = Glyph {
                    outline: self.outline_of(font, id)?,
                    run,
                    advance: short(position.x_advance),
                    offset: (short(position.x_offset), short(position.y_offset.saturating_neg())),
                    flags: Flags::empty(),
                    level: item.level,
                    placeholder: None,
                };
                self.push(glyph, Origin { index: start, glyph: Some((item.font, info.glyph_id)) });
            }
            if letters == "\u{ad}" {
                self.glyphs[first] = Glyph { level: item.level, ..self.lone('-', style)? };
            }
            self.glyphs[first].flags = self.marks[start] | flags_of(letters, item.script);
            self.share_ligature(first, start..end);
        }
        Ok(())
    }

    fn shape_run(
        &mut self,
        bytes: Range<usize>,
        paragraph: Range<usize>,
        item: Item,
        style: Style<'a>,
    ) -> Result<Buffer, Error> {
        let (font, is_rtl, mut buffer) =
            (&style.fonts[item.font], item.level % 2 == 1, Buffer::new());
        for (at, character) in self.text[bytes.clone()].char_indices() {
            buffer.push(itemize::substitute(character).into(), (bytes.start + at) as u32);
        }
        // Letters join those in the runs beside theirs.
        buffer.set_pre_context(&self.text[paragraph.start..bytes.start]);
        buffer.set_post_context(&self.text[bytes.end..paragraph.end]);
        let direction = if is_rtl {
            harfrust::Direction::RightToLeft
        } else {
            harfrust::Direction::LeftToRight
        };
        let (script, language) = (Some(item.script), Language::new(style.language));
        let plan =
            (self.plans.entry((font, item.script, is_rtl, style.language))).or_insert_with(|| {
                ShapePlan::new(&font.face, direction, script, language.as_ref(), &[])
            });
        buffer.set_direction(direction);
        buffer.set_script(script);
        buffer.set_language(language);
        font.shape(&mut buffer, plan).map(|()| buffer)
    }

    /// Shares the width of the cluster that starts at glyph `first` among its graphemes, so that the caret
    /// can stand between them. Its ink stays where it is.
    fn share_ligature(&mut self, first: usize, bytes: Range<usize>) {
        let further: Vec<_> =
            bytes.skip(1).filter(|&at| self.marks[at].contains(Flags::STARTS_GRAPHEME)).collect();
        if further.is_empty() {
            return;
        }
        let cluster = &mut self.glyphs[first..];
        let width: i32 = cluster.iter().map(|glyph| i32::from(glyph.advance)).sum();
        let share = width / (further.len() as i32 + 1);
        let own = width - share * further.len() as i32;
        // How far the pen has gone before and after each glyph, in the direction of reading.
        let (mut old, mut new) = (0, 0);
        for glyph in cluster.iter_mut() {
            let (old_end, new_end) = (old + i32::from(glyph.advance), own);
            let shift = if glyph.is_rtl() { new_end - old_end } else { old - new };
            (glyph.offset.0, glyph.advance) =
                (short(i32::from(glyph.offset.0) + shift), short(new_end - new));
            (old, new) = (old_end, new_end);
        }
        let blank = Glyph {
            outline: 0,
            advance: short(share),
            offset: (0, 0),
            flags: Flags::STARTS_GRAPHEME,
            ..cluster[0]
        };
        further.into_iter().for_each(|at| self.push(blank, Origin::blank(at)));
    }

    /// The glyph of a character that the layout may add, with nothing to kern with.
    fn lone(&mut self, character: char, style: Style<'_>) -> Result<Glyph, Error> {
        let font = style.fonts.iter().find(|font| font.has(character)).unwrap_or(&style.fonts[0]);
        let id = font.face.charmap().map_unicode(character).unwrap_or_default();
        let advance =
            short(ShaperFont::new(&font.face).with_scale(font.units().into()).glyph_h_advance(id));
        Ok(Glyph {
            outline: self.outline_of(font, id)?,
            run: self.run_of(font, style)?,
            advance,
            ..Glyph::default()
        })
    }

    fn run_of(&mut self, font: &Font, style: Style<'_>) -> Result<u16, Error> {
        let Style { fonts, scale, color, is_underlined, .. } = style;
        self.table.add_run(Run { color, is_underlined, ..font.run(&fonts[0], scale) })
    }

    fn outline_of(&mut self, font: &Font, id: GlyphId) -> Result<u16, Error> {
        Ok(match self.outlines.entry((font, id)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(self.table.add_outline(encode(&font.outline(id)?))?),
        })
    }

    fn push(&mut self, glyph: Glyph, origin: Origin) {
        self.glyphs.push(glyph);
        self.origins.push(origin);
    }
}

/// Those of the first glyph of a cluster that follow from its letters.
fn flags_of(letters: &str, script: Script) -> Flags {
    let mut flags = Flags::STARTS_CLUSTER;
    flags
        .set(Flags::IS_SPACE, matches!(letters, " " | "\t" | "\u{3000}" | "\u{2009}" | "\u{200b}"));
    flags.set(Flags::IS_SOFT_HYPHEN, letters == "\u{ad}");
    flags.set(Flags::TAKES_SPACING, !(is_joined(script) || letters.chars().all(is_ignorable)));
    flags
}

fn short(length: i32) -> i16 {
    length.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
