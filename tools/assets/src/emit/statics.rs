//! The statics that a game names: images, flipbooks and fonts, in their modules.

use std::fmt::{self, Write};
use std::ops::RangeFrom;

use super::{ALLOW, ART, IMAGE};
use crate::formats::Play;
use crate::model::{Asset, Catalog, Flipbook, Glyph, GlyphSet};

pub(crate) fn write(out: &mut String, catalog: &Catalog) -> fmt::Result {
    // Glyphs are numbered after the pictures, as `bake::subjects` lists them.
    let mut glyph_numbers = catalog.pictures.len()..;
    let mut open: &[String] = &[];
    for (path, entry) in &catalog.entries {
        let Some((name, modules)) = path.split_last() else { continue };
        let shared = open.iter().zip(modules).take_while(|(a, b)| a == b).count();
        out.push_str(&"}\n\n".repeat(open.len() - shared));
        for module in &modules[shared..] {
            writeln!(out, "/// The art of one folder or sheet.\n{ALLOW}\npub mod {module} {{")?;
        }
        open = modules;

        let item = Item { name, catalog, root: "super::".repeat(modules.len()) };
        match &entry.asset {
            Asset::Image(index) => {
                item.begin(out, &format!("An image of {}.", item.size(*index)), IMAGE)?;
                write!(out, "{}", item.image(*index))?;
            }
            Asset::Grid(cells) => {
                let about = format!("Cells of {}, row by row.", item.size(cells[0]));
                item.begin(out, &about, &format!("[{IMAGE}; {}]", cells.len()))?;
                list(out, cells.iter().map(|&index| item.image(index)))?;
            }
            Asset::Flipbook(flipbook) => item.flipbook(out, flipbook)?,
            Asset::Font(font) => item.font(out, font, &mut glyph_numbers)?,
            #[cfg(feature = "sound")]
            Asset::Sound(index) => {
                let about = format!("A sound of {:.2?}.", catalog.sounds[*index].duration());
                item.begin(out, &about, &format!("{ART}::Sound"))?;
                write!(out, "{}_SOUND_{index}", item.root)?;
            }
            #[cfg(feature = "maps")]
            Asset::Item(crate::model::Item { about, keyword, kind, value }) => {
                write!(out, "/// {about}\n{ALLOW}\npub {keyword} {name}: {kind} = {value}")?;
            }
        }
        writeln!(out, ";\n")?;
    }
    out.write_str(&"}\n\n".repeat(open.len()))
}

struct Item<'a> {
    name: &'a str,
    catalog: &'a Catalog,
    /// The way from its module to the top one.
    root: String,
}

impl Item<'_> {
    fn begin(&self, out: &mut String, about: &str, kind: &str) -> fmt::Result {
        write!(out, "/// {about}\n{ALLOW}\npub static {}: {kind} = ", self.name)
    }

    fn size(&self, index: usize) -> String {
        let picture = &self.catalog.pictures[index];
        let [width, height] = picture.size.map(|side| side as f32 / picture.density);
        format!("{width}×{height} units")
    }

    fn image(&self, index: usize) -> String {
        format!("{IMAGE}::new(&{}_PICTURE_{index})", self.root)
    }

    fn flipbook(&self, out: &mut String, book: &Flipbook) -> fmt::Result {
        let about = format!("A flipbook of {} frames.", book.frames.len());
        self.begin(out, &about, &format!("{ART}::Flipbook"))?;
        let rate = book.rate.unwrap_or(1000);
        write!(out, "{ART}::Flipbook::new({rate}, &")?;
        let mut events = book.events.iter().peekable();
        let frames =
            book.frames.iter().zip(&book.millis).enumerate().map(|(step, (&index, millis))| {
                let frame = match self.catalog.pictures[index].size {
                    [0, _] | [_, 0] => format!("{ART}::Frame::BLANK"),
                    _ => format!("{ART}::Frame::new(&{})", self.image(index)),
                };
                let ticks = (millis * f64::from(rate) / 1000.0).round() as u32;
                match events.next_if(|(at, _)| *at == step) {
                    Some((_, cue)) => format!("{frame}.ticks({ticks}).cue({cue:?})"),
                    None => format!("{frame}.ticks({ticks})"),
                }
            });
        list(out, frames)?;
        write!(out, "){}", defaults(book.play))?;
        if book.labels.is_empty() {
            return Ok(());
        }
        out.push_str(".with_labels(&");
        let labels = book.labels.iter().map(|label| {
            let (name, play) = (&label.name, defaults(label.play));
            format!("{ART}::Label::new({name:?}, {}, {}){play}", label.first, label.last)
        });
        list(out, labels)?;
        out.write_char(')')
    }

    fn font(
        &self,
        out: &mut String,
        font: &GlyphSet,
        numbers: &mut RangeFrom<usize>,
    ) -> fmt::Result {
        let about = format!("A font of size {}, with {} glyphs.", font.size, font.glyphs.len());
        self.begin(out, &about, &format!("{ART}::Font"))?;
        let mut glyph = |character: char, Glyph { advance, ink }: &Glyph| match ink
            .as_ref()
            .and_then(|_| numbers.next())
            .map(|index| self.image(index))
        {
            Some(image) => format!("{ART}::Glyph::new({character:?}, {advance:?}, {image})"),
            None => format!("{ART}::Glyph::blank({character:?}, {advance:?})"),
        };
        write!(out, "{ART}::Font::new({:?}, {:?}, &", font.size, font.line_height)?;
        list(out, font.glyphs.iter().map(|(&character, source)| glyph(character, source)))?;
        out.push(')');
        if let Some(source) = &font.replacement {
            write!(out, ".with_replacement(&{})", glyph(char::REPLACEMENT_CHARACTER, source))?;
        }
        if font.kerning.is_empty() {
            return Ok(());
        }
        out.push_str(".with_kerning(&");
        list(out, font.kerning.iter().map(|((a, b), amount)| format!("{:?}", (a, b, amount))))?;
        out.write_char(')')
    }
}

fn list(out: &mut String, mut items: impl Iterator<Item = String>) -> fmt::Result {
    out.push_str("[\n");
    items.try_for_each(|item| writeln!(out, "    {item},"))?;
    out.write_char(']')
}

fn defaults(play: Play) -> String {
    let direction = match (play.ping_pong, play.reversed) {
        (false, false) if play.times.is_none() => return String::new(),
        (false, false) => "Forward",
        (false, true) => "Reverse",
        (true, false) => "PingPong",
        (true, true) => "PingPongReverse",
    };
    format!(".with_defaults({ART}::Direction::{direction}, {:?})", play.times)
}
