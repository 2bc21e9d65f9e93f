//! Turns Fluent files into shaped messages, and a function for each.
//!
//! | module | job |
//! |---|---|
//! | `bundle` | reads the files of one language |
//! | `wording` | expands a message into whole texts, each with the numbers that it is for |
//! | `plurals` | asks CLDR which numbers those are |
//! | `markup`, `style` | find its tags, and add their styles up |
//! | `signature` | settles its function's parameters, and checks translations against them |
//! | `bake` | shapes each language's texts |
//! | `letters` | bakes the digits and alphabets of variables |
//! | `emit` | writes the Rust source |

mod bake;
mod bundle;
mod emit;
mod letters;
mod markup;
mod plurals;
mod signature;
mod style;
mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use self::bundle::{Bundle, parse_tag};
use self::style::Tag;
pub use self::style::TagStyle;
use crate::error::{Error, Result};
use crate::fonts::Typeface;
use crate::limits;
use crate::output::{output_path, tell_cargo, write};

/// Shapes a game's messages in each of its languages, for `stagelet-text` to show with no heap. Only
/// the glyphs that they use are kept.
///
/// The folder has a [Fluent](https://projectfluent.org) file for each language, such as `pt-BR.ftl`, or
/// a folder of them under that name.
///
/// ```no_run
/// use stagelet_assets::{TagStyle, Translations, Typeface};
///
/// Translations::new("locales", "en")
///     .font(Typeface::from_bytes(dejavu::sans::regular()))
///     .font(Typeface::from_file("fonts/NotoSansSC.woff2"))
///     .font_for("ja", Typeface::from_file("fonts/NotoSansJP.woff2"))
///     .style("b", TagStyle::new().font(Typeface::from_bytes(dejavu::sans::bold())))
///     .alphabet((' '..='~').chain("äöüßÄÖÜ".chars()))
///     .build()?;
/// # Ok::<(), stagelet_assets::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Translations {
    folder: PathBuf,
    source: String,
    /// Each with the one language that it is for, if any.
    fonts: Vec<(Option<String>, Typeface)>,
    styles: BTreeMap<String, TagStyle>,
    alphabet: BTreeSet<char>,
    output: PathBuf,
}

impl Translations {
    /// `source` is the tag of the language that the others are translated from. It says which messages
    /// there are, and stands in for a missing translation. A relative path starts at the package's root.
    pub fn new(folder: impl Into<PathBuf>, source: &str) -> Self {
        Self {
            folder: folder.into(),
            source: source.into(),
            fonts: Vec::new(),
            styles: BTreeMap::new(),
            alphabet: (' '..='~').collect(),
            output: "strings.rs".into(),
        }
    }

    /// Adds a font. Each letter comes from the first that has it.
    pub fn font(mut self, typeface: Typeface) -> Self {
        self.fonts.push((None, typeface));
        self
    }

    /// Adds a font that only `language` has, before the others.
    pub fn font_for(mut self, language: &str, typeface: Typeface) -> Self {
        self.fonts.push((Some(language.into()), typeface));
        self
    }

    /// Gives `style` to the words between `<tag>` and `</tag>`, in place of any that the tag had. Other
    /// angle brackets stay text, and so does a tag in a string literal: `{ "<b>" }`.
    #[doc(alias = "markup", alias = "rich text")]
    pub fn style(mut self, tag: &str, style: TagStyle) -> Self {
        self.styles.insert(tag.into(), style);
        self
    }

    /// Names the letters that a text variable can have with no heap, in place of printable ASCII. Any other
    /// shows as a box. They are baked for each style that such a variable has, so not at all without one.
    ///
    /// They are put in one at a time. Marks and the letters of joined scripts can't be, and are left out with
    /// a warning.
    pub fn alphabet(self, letters: impl IntoIterator<Item = char>) -> Self {
        Self { alphabet: letters.into_iter().collect(), ..self }
    }

    /// Names the file that is written in `OUT_DIR`, in place of `strings.rs`.
    pub fn output(self, file: impl Into<PathBuf>) -> Self {
        Self { output: file.into(), ..self }
    }

    /// Writes the file, and gives the warnings that it has told Cargo of: a translation or a glyph that
    /// is missing, and the like. A build for release can fail on them.
    ///
    /// # Errors
    ///
    /// A file or a font can't be read, or a message names what the game won't give it. The error has the
    /// file and the message.
    pub fn build(&self) -> std::result::Result<Vec<String>, Error> {
        let of_styles = self.styles.values().flat_map(|style| &style.typefaces);
        let fonts = self
            .fonts
            .iter()
            .map(|(_, typeface)| typeface)
            .chain(of_styles)
            .filter_map(Typeface::file);
        for input in fonts.chain([self.folder.as_path()]) {
            tell_cargo("rerun-if-changed", &input.to_string_lossy());
        }
        let output = output_path(&self.output)?;
        let bundles = Bundle::read_all(&self.folder, &self.source)?;
        let baked = bake::bake(&bundles, &self.chains(&bundles)?, &self.tags()?, &self.alphabet)?;
        baked.warnings.iter().for_each(|warning| tell_cargo("warning", warning));

        let stem = output.file_stem().unwrap_or_default().to_string_lossy();
        let files = [".glyphs.bin", ".plain.txt"].map(|ending| format!("{stem}{ending}"));
        write(&output.with_file_name(&files[0]), &baked.glyphs)?;
        write(&output.with_file_name(&files[1]), emit::plain_texts(&baked).0.as_bytes())?;
        write(&output, emit::emit(&baked, &files).map_err(Error::new)?.as_bytes())?;
        Ok(baked.warnings)
    }

    fn tags(&self) -> Result<Vec<Tag<'_>>> {
        let read = |name, style: &TagStyle| {
            markup::check_name(name)?;
            limits::check_setting("scale", style.scale, 0.01..=100.0)?;
            style.typefaces.iter().map(Typeface::for_shaping).collect::<Result<_>>()
        };
        let tags = self.styles.iter().map(|(name, style)| {
            let fonts = read(name, style).map_err(|error| error.at(format!("style {name:?}")))?;
            Ok(Tag { name, style, fonts })
        });
        tags.collect()
    }

    /// The fonts of each language.
    fn chains(&self, bundles: &[Bundle]) -> Result<Vec<Vec<stagelet_text::Font>>> {
        let (mut chains, mut shared) = (vec![Vec::new(); bundles.len()], Vec::new());
        for (number, (language, typeface)) in (1..).zip(&self.fonts) {
            let font =
                typeface.for_shaping().map_err(|error| error.at(format!("font {number}")))?;
            let Some(language) = language else {
                shared.push(font);
                continue;
            };
            let tag = parse_tag(language)?;
            let found = bundles.iter().position(|bundle| bundle.tag == tag);
            let missing = || Error::new(format!("a font is for {language:?}, which has no file"));
            chains[found.ok_or_else(missing)?].push(font);
        }
        chains.iter_mut().for_each(|chain| chain.extend(shared.iter().cloned()));
        Ok(chains)
    }
}
