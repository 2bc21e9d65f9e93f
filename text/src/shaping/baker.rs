use std::fmt;

use super::builder::{Interner, TableBuilder};
use super::letters::class_of;
use super::{Direction, Error, ShapedText, Span, Style};
use crate::table::{Flags, Glyph, Glyphs, Table};
use crate::translation::{Class, Letter};

/// Gathers the glyphs of a catalogue, keeping each once.
#[derive(Default)]
pub struct Baker {
    table: TableBuilder,
    glyphs: Interner<[u8; Glyph::BYTES]>,
}

impl Baker {
    /// Gives each glyph of `text`, as its place in the catalogue and the index of its letter.
    ///
    /// # Errors
    ///
    /// [`Error::TooLong`] if the catalogue is full.
    pub fn add(&mut self, text: &ShapedText) -> Result<Vec<(u16, usize)>, Error> {
        let (table, origins) = (text.table(), text.origins.iter().enumerate());
        origins
            .map(|(at, origin)| Ok((self.add_glyph(table, table.glyph(at))?, origin.index)))
            .collect()
    }

    /// Gives the place of the ellipsis that `text` would have.
    ///
    /// # Errors
    ///
    /// [`Error::TooLong`] if there are too many glyphs.
    pub fn add_ellipsis(&mut self, text: &ShapedText) -> Result<u16, Error> {
        self.add_glyph(text.table(), text.table().ellipsis())
    }

    /// Gives the place of the glyph that `letter` has alone, if it has just one.
    /// From right to left, that of a bracket is mirrored.
    ///
    /// # Errors
    ///
    /// As for [`ShapedText::from_spans`].
    pub fn add_letter(
        &mut self,
        letter: char,
        style: Style<'_>,
        direction: Direction,
    ) -> Result<Option<u16>, Error> {
        let text = ShapedText::from_spans(
            &[Span::text(letter.encode_utf8(&mut [0; 4]), style)],
            direction,
        )?;
        let table = text.table();
        // The other ends the paragraph.
        if table.count() != 2 {
            return Ok(None);
        }
        // These depend on where it is put.
        let flags = table.glyph(0).flags - Flags::FOLLOWS_BREAK - Flags::IN_RTL_PARAGRAPH;
        self.add_glyph(table, Glyph { flags, level: 0, ..table.glyph(0) }).map(Some)
    }

    /// The same as a letter of an alphabet.
    ///
    /// # Errors
    ///
    /// As for [`ShapedText::from_spans`].
    pub fn add_to_alphabet(
        &mut self,
        character: char,
        style: Style<'_>,
    ) -> Result<Option<Letter>, Error> {
        let (class, glyph) =
            (class_of(character), self.add_letter(character, style, Direction::LeftToRight)?);
        let mirrored = match class {
            Class::Neutral => self.add_letter(character, style, Direction::RightToLeft)?,
            _ => glyph,
        };
        Ok(glyph.zip(mirrored).map(|(glyph, mirrored)| Letter {
            character,
            glyph,
            mirrored,
            class,
        }))
    }

    /// The bytes of all that has been added.
    ///
    /// # Errors
    ///
    /// [`Error::TooLong`] if there are too many glyphs.
    pub fn finish(&self) -> Result<Vec<u8>, Error> {
        self.table.finish(&self.glyphs.items)
    }

    fn add_glyph(&mut self, from: Table<'_>, glyph: Glyph) -> Result<u16, Error> {
        let outline =
            self.table.add_outline(from.outline(&glyph).map_or(Vec::new(), |it| it.0.to_vec()))?;
        let run = self.table.add_run(from.run(&glyph))?;
        self.glyphs.add(Glyph { outline, run, ..glyph }.to_bytes())
    }
}

impl fmt::Debug for Baker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Baker").field("glyphs", &self.glyphs.items.len()).finish_non_exhaustive()
    }
}
