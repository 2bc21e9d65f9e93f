use std::fmt;
use std::path::Path;

use crate::area::Area;
use crate::error::Error;
use crate::formats::{self, Animation, Description, Marks};

/// Reads a sheet, clip or bitmap font, without its images, to show what was understood.
///
/// # Errors
///
/// The file can't be read, is broken, is past a limit, or is in no format that is known.
pub fn inspect(file: impl AsRef<Path>) -> Result<Inspection, Error> {
    formats::read_file(file.as_ref()).map(Inspection)
}

/// What was understood of one file. `Display` lists it for people.
///
/// ```
/// use stagelet_assets::Inspection;
///
/// let sheet = br#"{"file": "ui.png", "frames": {"ok": {"x": 2, "y": 2, "w": 40, "h": 20}}}"#;
/// let inspection = Inspection::from_bytes("ui.json", sheet)?;
/// assert!(inspection.to_string().starts_with("Egret sheet"));
/// assert!(inspection.to_json().contains(r#""rect": [2, 2, 40, 20]"#));
/// # Ok::<(), stagelet_assets::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Inspection(Description);

impl Inspection {
    /// As [`inspect`], for contents that are already in memory. `file` is not opened: it appears
    /// in errors, and its extension tells an Egret font (`.fnt`) from an Egret sheet.
    ///
    /// # Errors
    ///
    /// The contents are broken, past a limit, or in no format that is known.
    pub fn from_bytes(file: impl AsRef<Path>, contents: &[u8]) -> Result<Self, Error> {
        formats::read(file.as_ref(), contents).map(Self)
    }

    /// What was guessed, renamed or left out. A build passes these on to Cargo.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.0.warnings.iter().map(String::as_str)
    }

    /// The `frames`, `animations`, `glyphs` and `kerning` that the file declares, as a JSON object,
    /// in file order and the file's own pixels.
    ///
    /// A frame's `rect` is the area that it occupies in its page, and its `size` is untrimmed.
    /// An animation lists one loop by index into `frames`, with empty `millis` if the format has
    /// no timing. The glyph that stands in for missing ones has the `code` -1.
    pub fn to_json(&self) -> String {
        let quote = |name: &str| serde_json::Value::from(name).to_string();
        let rect = |a: Area| format!("[{}, {}, {}, {}]", a.x, a.y, a.width, a.height);
        let frames = self.0.frames.iter().map(|frame| {
            format!(
                r#"{{"name": {}, "rect": {}, "rotated": {}, "offset": {:?}, "size": {:?}}}"#,
                quote(&frame.name),
                rect(frame.area),
                frame.turns != 0,
                frame.offset,
                frame.size
            )
        });
        let animations = self.0.animations.iter().map(|animation| {
            format!(
                r#"{{"name": {}, "frames": {:?}, "millis": [{}]}}"#,
                quote(&animation.name),
                animation.play.one_loop(&animation.frames),
                millis(animation)
            )
        });
        let font = self.0.font.as_ref();
        let glyphs = font.into_iter().flat_map(|font| &font.glyphs).map(|glyph| {
            let ([x, y], rect) = (glyph.offset, rect(glyph.area));
            let (code, advance) = (glyph.code, glyph.advance);
            format!(
                r#"{{"code": {code}, "rect": {rect}, "offset": [{x}, {y}], "advance": {advance}}}"#
            )
        });
        let kerning = (font.into_iter().flat_map(|font| &font.kerning))
            .map(|(first, second, amount)| format!("[{first}, {second}, {amount}]"));
        let lists = [
            json_list("frames", frames),
            json_list("animations", animations),
            json_list("glyphs", glyphs),
            json_list("kerning", kerning),
        ];
        format!("{{\n{}\n}}", lists.join(",\n"))
    }
}

/// One item to a line, so that the output can be read, searched and compared.
fn json_list(key: &str, items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    if items.is_empty() {
        return format!("  \"{key}\": []");
    }
    format!("  \"{key}\": [\n    {}\n  ]", items.join(",\n    "))
}

fn millis(animation: &Animation) -> String {
    let rounded = animation
        .play
        .one_loop(&animation.millis)
        .into_iter()
        .map(|millis| ((millis * 1e3).round() / 1e3).to_string());
    rounded.collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Inspection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = &self.0;
        f.write_str(file.format)?;
        section(f, "pages", &file.pages, |f, _, page| {
            match &page.image {
                Some(image) => write!(f, "{image:?}")?,
                None => f.write_str("the image named like this file")?,
            }
            page.size.map_or(Ok(()), |[width, height]| write!(f, ", {width}×{height}"))?;
            page.scale.map_or(Ok(()), |scale| write!(f, ", scale {scale}"))?;
            f.write_str(if page.premultiplied { ", premultiplied" } else { "" })
        })?;
        section(f, "other files of the pack", &file.related, |f, _, name| write!(f, "{name:?}"))?;
        section(f, "frames", &file.frames, |f, index, frame| {
            write!(f, "{index} {:?}: {}", frame.name, frame.area)?;
            if file.pages.len() > 1 {
                write!(f, " of page {}", frame.page)?;
            }
            let turned = ["", ", rotated", ", upside down", ", rotated anticlockwise"];
            f.write_str(turned[usize::from(frame.turns)])?;
            let ([x, y], [width, height]) = (frame.offset, frame.size);
            write!(f, ", drawn at ({x}, {y}) in {width}×{height}")?;
            write_marks(f, frame.marks)?;
            frame.aliases.iter().try_for_each(|alias| write!(f, ", also named {alias:?}"))
        })?;
        section(f, "slices", &file.slices, |f, _, slice| {
            write!(f, "{:?}: {} of frame {}", slice.name, slice.area, slice.frame)?;
            write_marks(f, slice.marks)
        })?;
        section(f, "animations", &file.animations, |f, _, animation| {
            write!(f, "{:?}", animation.name)?;
            animation.clip.as_ref().map_or(Ok(()), |clip| write!(f, " in {clip:?}"))?;
            write_steps(f, animation)
        })?;
        section(f, "animations across the pack", &file.spanning, |f, _, (name, frames)| {
            write!(f, "{name:?}: frames {frames:?}")
        })?;
        if let Some(timeline) = &file.timeline {
            f.write_str("\nthe whole timeline")?;
            write_steps(f, timeline)?;
        }
        section(f, "animations of numbered frames", &file.sequences(), |f, _, (name, frames)| {
            write!(f, "{:?}: frames {frames:?}", name.join("/"))
        })?;
        let Some(font) = &file.font else { return Ok(()) };
        write!(f, "\nline height {}, baseline at {}", font.line_height, font.base)?;
        section(f, "glyphs", &font.glyphs, |f, _, glyph| {
            let ([x, y], advance) = (glyph.offset, glyph.advance);
            write!(f, "{}: {} of page {}", glyph.place(), glyph.area, glyph.page)?;
            write!(f, ", drawn at ({x}, {y}), advance {advance}")
        })?;
        section(f, "kerning pairs", &font.kerning, |f, _, (first, second, amount)| {
            write!(f, "{first} then {second}: {amount}")
        })
    }
}

fn section<T>(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    items: &[T],
    write: impl Fn(&mut fmt::Formatter<'_>, usize, &T) -> fmt::Result,
) -> fmt::Result {
    if !items.is_empty() {
        write!(f, "\n{title} ({})", items.len())?;
    }
    items.iter().enumerate().try_for_each(|(index, item)| {
        f.write_str("\n  ")?;
        write(f, index, item)
    })
}

fn write_marks(f: &mut fmt::Formatter<'_>, marks: Marks) -> fmt::Result {
    marks.anchor.map_or(Ok(()), |[x, y]| write!(f, ", anchor ({x}, {y})"))?;
    marks.centre.map_or(Ok(()), |centre| write!(f, ", nine-slice centre {centre}"))
}

fn write_steps(f: &mut fmt::Formatter<'_>, animation: &Animation) -> fmt::Result {
    write!(f, ": frames {:?}", animation.play.one_loop(&animation.frames))?;
    if !animation.millis.is_empty() {
        write!(f, " for [{}] ms", millis(animation))?;
    }
    animation.play.times.map_or(Ok(()), |times| write!(f, ", passes: {times}"))?;
    animation.events.iter().try_for_each(|(step, name)| write!(f, ", {name:?} on step {step}"))
}
