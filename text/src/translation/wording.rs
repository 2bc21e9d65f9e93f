//! The glyphs of a message in one language, once its variables have been put into them.

use core::marker::PhantomData;

use super::catalog::has_texts;
use super::numeral::Numeral;
use super::spelling::Spelling;
use super::{Catalog, Language, Locale, MAX_ARGUMENTS, Message, Placeholder, Variant};
use crate::label::Source;
use crate::outline::Outline;
use crate::table::{Flags, Glyph, Glyphs, Run, Table};

struct Wording<'a, C> {
    table: Table<'static>,
    locale: &'static Locale,
    variant: &'static Variant,
    numbers: [Numeral; MAX_ARGUMENTS],
    /// By argument. It is borrowed, so that a catalogue with no text needs no stack for it.
    texts: &'a [Option<Spelling<'a>>],
    catalog: PhantomData<C>,
}

impl<C: Catalog> Message<'_, C> {
    pub(crate) fn with_glyphs<T>(
        this: Option<(Self, Language<C>)>,
        visit: impl FnOnce(&dyn Glyphs) -> T,
    ) -> T {
        let Some((message, language)) = &this else { return visit(&Table::default()) };
        with_glyphs(message, *language, visit)
    }
}

impl<C: Catalog> Source for C {
    fn with_glyphs<T>(data: &[u8], visit: impl FnOnce(&dyn Glyphs) -> T) -> T {
        Message::<C>::with_glyphs(Message::from_bytes(data), visit)
    }
}

fn with_glyphs<C: Catalog, T>(
    message: &Message<'_, C>,
    language: Language<C>,
    visit: impl FnOnce(&dyn Glyphs) -> T,
) -> T {
    let Some(wording) = Wording::new(message, language) else { return visit(&Table::default()) };
    let Some(texts) = message.texts.as_ref().filter(|_| has_texts::<C>()) else {
        return visit(&wording);
    };
    let texts: [_; MAX_ARGUMENTS] = core::array::from_fn(|argument| {
        let text = (*texts.get(argument)?)?;
        let mut placeholders = wording.variant.placeholders.iter();
        let first = placeholders.find(|it| usize::from(it.argument) == argument)?;
        Some(Spelling::new(text, C::ALPHABETS.get(usize::from(first.set))?))
    });
    visit(&Wording { texts: &texts, ..wording })
}

impl<C: Catalog> Wording<'_, C> {
    fn new(message: &Message<'_, C>, language: Language<C>) -> Option<Self> {
        let (locale, numbers) = (language.locale()?, message.numbers);
        let (_, variant) = locale.variant(message.index, &numbers)?;
        let (table, numbers) = (Table::new(C::GLYPHS), numbers.map(Numeral::new));
        Some(Self { table, locale, variant, numbers, texts: &[], catalog: PhantomData })
    }

    fn text(&self, placeholder: &Placeholder) -> Option<&Spelling<'_>> {
        self.texts.get(usize::from(placeholder.argument)).filter(|_| has_texts::<C>())?.as_ref()
    }

    /// How many glyphs replace it.
    fn length(&self, placeholder: &Placeholder) -> usize {
        match self.text(placeholder) {
            Some(text) => text.count(),
            None => self.numbers.get(usize::from(placeholder.argument)).map_or(0, Numeral::count),
        }
    }

    fn baked(&self, index: usize) -> Glyph {
        self.variant.glyphs.get(index).map(|&it| self.table.glyph(it.into())).unwrap_or_default()
    }

    /// Number `at` of the glyphs that replace the placeholder at `place`.
    fn inserted(&self, place: usize, at: usize) -> Option<Glyph> {
        let placeholder = self.variant.placeholders.get(place)?;
        let (set, replaced) = (usize::from(placeholder.set), self.baked(placeholder.index.into()));
        let mut glyph = match self.text(placeholder) {
            Some(text) => text.glyph(
                at,
                C::ALPHABETS.get(set)?,
                &self.table,
                #[cfg(feature = "shaping")]
                (place as u16),
            ),
            None => {
                let number = self.numbers.get(usize::from(placeholder.argument))?;
                number.glyph(at, C::DIGITS.get(set)?, &self.table)?
            }
        };
        let mut inherited = Flags::IN_RTL_PARAGRAPH;
        inherited.set(Flags::FOLLOWS_BREAK, at == 0);
        glyph.flags = (glyph.flags - inherited) | (replaced.flags & inherited);
        // The placeholder is in an isolate of its own, at an even level.
        glyph.level = glyph.level.saturating_add(replaced.level);
        Some(glyph)
    }

    /// The table of the `ShapedText` that `glyph` is from, and its placeholder.
    #[cfg(feature = "shaping")]
    fn origin(&self, glyph: &Glyph) -> Option<(&Table<'_>, &Placeholder)> {
        let placeholder = self.variant.placeholders.get(usize::from(glyph.placeholder?))?;
        let Spelling::Shaped(table) = self.text(placeholder)? else { return None };
        Some((table, placeholder))
    }
}

impl<C: Catalog> Glyphs for Wording<'_, C> {
    fn run(&self, glyph: &Glyph) -> Run {
        // A shaped text keeps its fonts, and takes the rest of the style around it.
        #[cfg(feature = "shaping")]
        if let Some((table, placeholder)) = self.origin(glyph) {
            let (own, around) =
                (table.run(glyph), self.table.run(&self.baked(placeholder.index.into())));
            let scale = C::ALPHABETS.get(usize::from(placeholder.set)).map_or(1.0, |it| it.scale);
            return Run {
                scale: own.scale * scale,
                color: own.color.or(around.color),
                is_underlined: own.is_underlined || around.is_underlined,
                ..own
            };
        }
        self.table.run(glyph)
    }

    fn outline(&self, glyph: &Glyph) -> Option<Outline<'_>> {
        #[cfg(feature = "shaping")]
        if let Some((table, _)) = self.origin(glyph) {
            return table.outline(glyph);
        }
        self.table.outline(glyph)
    }

    fn count(&self) -> usize {
        let Variant { glyphs, placeholders, .. } = self.variant;
        let inserted: usize = placeholders.iter().map(|it| self.length(it)).sum();
        (glyphs.len() + inserted).saturating_sub(placeholders.len())
    }

    fn get(&self, mut index: usize) -> Glyph {
        for (place, placeholder) in self.variant.placeholders.iter().enumerate() {
            let Some(at) = index.checked_sub(placeholder.index.into()) else { break };
            let length = self.length(placeholder);
            if at < length {
                return self.inserted(place, at).unwrap_or_default();
            }
            index = index - length + 1;
        }
        self.baked(index)
    }

    fn ellipsis(&self) -> Glyph {
        self.table.glyph(self.locale.ellipsis.into())
    }
}
