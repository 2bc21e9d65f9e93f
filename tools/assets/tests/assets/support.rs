use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs, thread};

use serde_json::Value;
use stagelet_assets::{Assets, Error, Inspection};
use tempfile::TempDir;

/// A scratch folder of art, with a folder for the results beside it.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.art()).unwrap();
        fs::create_dir(folder.out()).unwrap();
        folder
    }

    pub(crate) fn art(&self) -> PathBuf {
        self.0.path().join("art")
    }

    pub(crate) fn out(&self) -> PathBuf {
        self.0.path().join("out")
    }

    pub(crate) fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.art().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Adds an opaque PNG in which no two neighbours are alike.
    pub(crate) fn image(self, name: &str, width: u32, height: u32) -> Self {
        let pixel = |index: u32| [(index % width) as u8, (index / width) as u8, 9, 255];
        let pixels: Vec<_> = (0..width * height).flat_map(pixel).collect();
        self.file(name, png(width, height, &pixels, |png| png.set_color(png::ColorType::Rgba)))
    }

    /// The generated source.
    pub(crate) fn build(&self, settings: impl FnOnce(Assets) -> Assets) -> Result<String, Error> {
        let source = self.out().join("art.rs");
        settings(Assets::new(self.art()).output(&source)).build()?;
        Ok(fs::read_to_string(source).unwrap())
    }

    pub(crate) fn source(&self) -> String {
        self.build(|assets| assets).unwrap()
    }

    pub(crate) fn data(&self, baking: &str) -> Vec<u8> {
        fs::read(self.out().join(format!("art.{baking}.bin"))).unwrap()
    }

    /// The premultiplied pixels of the only image.
    pub(crate) fn pixels(&self) -> Vec<[u8; 4]> {
        self.build(|assets| assets.pixel_art().uncompressed("raw")).unwrap();
        self.data("RAW").as_chunks().0.to_vec()
    }

    /// What a build tells Cargo, with paths from the art folder. That goes to standard output, so
    /// the test runs itself up to this call to read it, and can make only one.
    pub(crate) fn told(self, settings: impl FnOnce(Assets) -> Assets) -> Vec<String> {
        const INNER: &str = "STAGELET_ASSETS_INNER_RUN";
        if env::var_os(INNER).is_some() {
            println!("\nroot={}", self.art().join("").display());
            self.build(settings).unwrap();
            drop(self);
            process::exit(0);
        }
        let mut test = Command::new(env::current_exe().unwrap());
        test.args([thread::current().name().unwrap(), "--exact", "--nocapture"]).env(INNER, "1");
        let output = test.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let output = String::from_utf8(output.stdout).unwrap();
        let (root, told) = output.split_once("\nroot=").unwrap().1.split_once('\n').unwrap();
        told.lines()
            .filter_map(|line| line.strip_prefix("cargo::"))
            .map(|line| line.replace(root, ""))
            .collect()
    }

    /// The warnings among what is [`told`](Self::told).
    pub(crate) fn warnings(self) -> Vec<String> {
        let told = self.told(|assets| assets);
        told.iter().filter_map(|line| line.strip_prefix("warning=")).map(Into::into).collect()
    }

    /// Why the build stops, with paths from the art folder. It must have written nothing.
    pub(crate) fn refusal_with(&self, settings: impl FnOnce(Assets) -> Assets) -> String {
        let message = self.build(settings).expect_err("the build succeeded").to_string();
        assert_eq!(fs::read_dir(self.out()).unwrap().count(), 0, "a failed build wrote a file");
        message.replace(self.art().join("").to_str().unwrap(), "")
    }

    pub(crate) fn refusal(&self) -> String {
        self.refusal_with(|assets| assets)
    }
}

pub(crate) fn png(
    width: u32,
    height: u32,
    samples: &[u8],
    settings: impl FnOnce(&mut png::Encoder<'_, &mut Vec<u8>>),
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_compression(png::Compression::Fast);
    settings(&mut encoder);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

/// One of the fixture's files, which cover every format.
pub(crate) fn fixture_bytes(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixture/art").join(name)).unwrap()
}

pub(crate) fn fixture(name: &str) -> String {
    String::from_utf8(fixture_bytes(name)).unwrap()
}

/// What `inspect --json` prints.
pub(crate) fn understood(file: &str, contents: impl AsRef<[u8]>) -> Value {
    let inspection = Inspection::from_bytes(file, contents.as_ref()).unwrap();
    serde_json::from_str(&inspection.to_json()).unwrap()
}

pub(crate) fn warned(file: &str, contents: impl AsRef<[u8]>) -> Vec<String> {
    Inspection::from_bytes(file, contents.as_ref()).unwrap().warnings().map(Into::into).collect()
}

pub(crate) fn refused(file: &str, contents: impl AsRef<[u8]>) -> String {
    Inspection::from_bytes(file, contents.as_ref()).expect_err("the file was accepted").to_string()
}

/// The paths of the public statics, less the baking that is always there.
pub(crate) fn statics(source: &str) -> Vec<String> {
    let (mut modules, mut found) = (Vec::new(), Vec::new());
    for line in source.lines() {
        if let Some(rest) = line.strip_prefix("pub mod ") {
            modules.push(rest.replace(" {", "::"));
        } else if let Some((name, _)) =
            line.strip_prefix("pub static ").and_then(|r| r.split_once(':'))
        {
            found.push(modules.concat() + name);
        } else if line == "}" {
            modules.pop();
        }
    }
    found.retain(|name| name != "FULL");
    found
}

/// A TexturePacker sheet over `page.png`, with one frame `a` that has these keys.
pub(crate) fn sheet(keys: &str) -> String {
    format!(r#"{{"frames": {{"a": {{{keys}}}}}, "meta": {{"image": "page.png"}}}}"#)
}

pub(crate) const FRAME: &str = r#""frame": {"x": 0, "y": 0, "w": 4, "h": 4}"#;

/// An Aseprite sheet of four frames, which last 10, 20, 30 and 40 ms, with these tags.
pub(crate) fn aseprite(tags: &str) -> String {
    let frames = [10, 20, 30, 40].map(|millis| format!(r#"{{{FRAME}, "duration": {millis}}}"#));
    format!(r#"{{"frames": [{}], "meta": {{"frameTags": [{tags}]}}}}"#, frames.join(","))
}

/// An Egret file with the pictures `A` and `B`, and a clip `c` that has these keys.
pub(crate) fn clip(keys: &str) -> String {
    let res = r#""A": {"x": 0, "y": 0, "w": 1, "h": 1}, "B": {"x": 1, "y": 0, "w": 1, "h": 1}"#;
    format!(r#"{{"mc": {{"c": {{{keys}}}}}, "res": {{{res}}}}}"#)
}

/// A libGDX atlas over `image`, with one region `a`.
pub(crate) fn atlas(image: &str) -> String {
    format!("{image}\nsize:4,4\na\nbounds:0,0,4,4\n")
}

/// A GIF of red and green, with 2 as its clear colour.
pub(crate) fn gif([width, height]: [u16; 2], frames: &[gif::Frame<'_>]) -> Vec<u8> {
    let palette = [255, 0, 0, 0, 255, 0, 0, 0, 0];
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette).unwrap();
    frames.iter().for_each(|frame| encoder.write_frame(frame).unwrap());
    encoder.into_inner().unwrap()
}

/// One row of such a GIF.
pub(crate) fn gif_frame(left: u16, row: &[u8]) -> gif::Frame<'static> {
    gif::Frame { left, ..gif::Frame::from_indexed_pixels(row.len() as u16, 1, row, Some(2)) }
}

pub(crate) const COMMON: &str = "common lineHeight=4 base=3\n";
pub(crate) const GLYPH: &str = "char id=65 x=0 y=0 width=1 height=1 xadvance=2\n";

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:.2000}");
}

#[track_caller]
pub(crate) fn assert_each_has(texts: &[String], parts: &[&str]) {
    assert_eq!(texts.len(), parts.len(), "{texts:?}");
    texts.iter().zip(parts).for_each(|(text, part)| assert_has(text, part));
}
