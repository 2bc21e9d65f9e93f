//! Polls the art's folder, and reports each change.
//!
//! A report is a line of `stagelet:KIND LENGTH`, and then that many bytes. Other lines are the
//! script's own. Each report supersedes the message of the last.
//!
//! | kind | bytes |
//! |---|---|
//! | `pack` | a pack of the pictures that have changed, or nothing if none has |
//! | `broken` | why the art can't be read |
//! | `rebuild` | what has changed that is compiled into the game |

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, process, thread};

use super::{BASELINE, Baseline};
use crate::bake::{self, Recipe};
use crate::emit::pack;
use crate::error::{Error, Result};
use crate::model::Catalog;
use crate::{Assets, folder};

/// A change counts once a second look finds no more.
const POLL: Duration = Duration::from_millis(100);
/// For a moment in a save, a file may be missing or have a twin. That must not restart a game.
const BEFORE_REBUILD: Duration = Duration::from_secs(1);

/// Each file's time and length.
type Stamps = BTreeMap<PathBuf, Option<(SystemTime, u64)>>;

#[derive(Debug, PartialEq)]
enum Report {
    Pack(Vec<u8>),
    Broken(String),
    Rebuild,
}

/// Returns only if it fails. The process ends when its input does, as the game's process ends.
pub(crate) fn watch(settings: &Assets) -> Result<()> {
    let mut baseline = Baseline::read(env::var_os(BASELINE).unwrap_or_default().as_ref())?;
    let root = settings.folder.as_deref().unwrap_or(Path::new(""));
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(0);
    });

    // The art may have changed since the build, so the first look always bakes.
    let (mut seen, mut is_baked) = (stamps(root), false);
    let mut last_good = seen.clone();
    let mut rebuild_at = None;
    loop {
        let now = stamps(root);
        if now != seen {
            (seen, is_baked, rebuild_at) = (now, false, None);
        } else if !is_baked {
            is_baked = true;
            match rebake(settings, &mut baseline) {
                Report::Pack(pack) => {
                    last_good = now;
                    send("pack", &pack)?;
                }
                // If it is still being written, the next look will do better.
                Report::Broken(_) if stamps(root) != now => {}
                Report::Broken(cause) => send("broken", cause.as_bytes())?,
                Report::Rebuild => rebuild_at = Some(Instant::now() + BEFORE_REBUILD),
            }
        } else if rebuild_at.take_if(|at| *at <= Instant::now()).is_some() {
            send("rebuild", differences(&last_good, &now).as_bytes())?;
        }
        thread::sleep(POLL);
    }
}

fn stamps(root: &Path) -> Stamps {
    let files = folder::files(root).unwrap_or_default().into_iter().map(|file| root.join(file));
    let stamp = |file: &Path| file.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
    files.map(|file| (file.clone(), stamp(&file))).collect()
}

/// Bakes the pictures whose pixels are not those of `baseline`, and brings that up to date.
fn rebake(settings: &Assets, baseline: &mut Baseline) -> Report {
    try_rebake(settings, baseline).unwrap_or_else(|error| Report::Broken(error.to_string()))
}

fn try_rebake(settings: &Assets, baseline: &mut Baseline) -> Result<Report> {
    let catalog = Catalog::read(settings)?;
    let new = Baseline::new(&catalog, Vec::new(), baseline.set);
    if new.compiled != baseline.compiled {
        // A broken SVG, GIF or WebP is only left out, but then the game would not compile.
        let is_of_lost_file = |warning: &&String| {
            let mut lost = baseline.files.difference(&new.files);
            lost.any(|file| warning.starts_with(&format!("{file} is left out")))
        };
        let cause = catalog.warnings.iter().find(is_of_lost_file);
        return Ok(cause.map_or(Report::Rebuild, |cause| Report::Broken(cause.clone())));
    }
    let all = bake::subjects(&catalog);
    let changed =
        (0..all.len()).filter(|&index| new.pixels.get(index) != baseline.pixels.get(index));
    let changed: Vec<_> = changed.collect();
    if changed.is_empty() {
        return Ok(Report::Pack(Vec::new()));
    }
    let subjects: Vec<_> = changed.iter().map(|&index| all[index]).collect();
    // An unoptimised game would take longer to decode a PNG than all the rest takes.
    let baking = bake::bake(&subjects, Recipe::Atlases { compressed: false }, settings.pixel_art)?;
    let pictures = changed.into_iter().map(|index| (index, baseline.origins[index]));
    let pack = pack::write(&baking, None, |texture| &texture.bytes, pictures, baseline.set);
    baseline.pixels = new.pixels;
    Ok(Report::Pack(pack))
}

fn differences(old: &Stamps, new: &Stamps) -> String {
    let files: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let changes = files.into_iter().filter_map(|file| {
        let change = match (old.get(file), new.get(file)) {
            (None, _) => "is new",
            (_, None) => "is gone",
            (old, new) if old != new => "has changed",
            _ => return None,
        };
        Some(format!("{} {change}, and ", file.display()))
    });
    changes.collect::<String>()
        + "the art's names, sizes, frames or sounds are not those of this build"
}

fn send(kind: &str, bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    let sent =
        write!(out, "\nstagelet:{kind} {}\n", bytes.len()).and_then(|()| out.write_all(bytes));
    sent.and_then(|()| out.flush()).map_err(Error::new)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const SHEET: &str = r#"{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}},
        "b": {"frame": {"x": 2, "y": 0, "w": 2, "h": 2}}}, "meta": {"image": "sheet.png"}}"#;

    /// Two rows of these greys.
    fn png(greys: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut writer =
            png::Encoder::new(&mut bytes, greys.len() as u32, 2).write_header().unwrap();
        writer.write_image_data(&greys.repeat(2)).unwrap();
        writer.finish().unwrap();
        bytes
    }

    fn gif() -> Vec<u8> {
        let mut encoder = gif::Encoder::new(Vec::new(), 1, 1, &[9; 6]).unwrap();
        encoder.write_frame(&gif::Frame::from_indexed_pixels(1, 1, [0], None)).unwrap();
        encoder.into_inner().unwrap()
    }

    /// Gives a function that saves a file of some baked art, or deletes it, and bakes again.
    fn watched() -> impl FnMut(&str, Option<&[u8]>) -> Report {
        let art = tempfile::tempdir().unwrap();
        let files =
            [("coin.png", png(&[1])), ("sheet.png", png(&[1, 2, 3, 4])), ("fire.gif", gif())];
        for (name, bytes) in files.into_iter().chain([("sheet.json", SHEET.into())]) {
            fs::write(art.path().join(name), bytes).unwrap();
        }
        let settings = Assets::new(art.path());
        let mut baseline = Baseline::new(&Catalog::read(&settings).unwrap(), vec![[0.0; 2]; 4], 7);
        move |name, bytes| {
            let path = art.path().join(name);
            bytes.map_or_else(|| fs::remove_file(&path), |it| fs::write(&path, it)).unwrap();
            rebake(&settings, &mut baseline)
        }
    }

    /// Checks that it is a pack of one picture, whose texels are this grey.
    fn assert_pack_of(report: Report, texels: usize, grey: u8) {
        let Report::Pack(pack) = report else { panic!("{report:?}") };
        let (head, region) = (17, 33);
        assert_eq!(pack[head..pack.len() - region], [grey, grey, grey, 255].repeat(texels));
    }

    #[test]
    fn only_the_picture_or_the_frame_that_changed_is_baked() {
        let mut save = watched();
        assert_pack_of(save("coin.png", Some(&png(&[9]))), 2, 9);
        assert_pack_of(save("sheet.png", Some(&png(&[1, 2, 8, 8]))), 4, 8);
        assert_pack_of(save("coin.png", Some(&png(&[1]))), 2, 1);
        assert_eq!(save("coin.png~", Some(&png(&[1, 2]))), Report::Pack(Vec::new()));
    }

    #[test]
    fn a_file_that_is_empty_or_half_written_is_named_and_changes_nothing() {
        let mut save = watched();
        for (name, whole) in [("coin.png", png(&[1])), ("fire.gif", gif())] {
            for length in [0, whole.len() / 2] {
                let report = save(name, Some(&whole[..length]));
                assert!(matches!(&report, Report::Broken(why) if why.contains(name)), "{report:?}");
            }
            assert_eq!(save(name, Some(&whole)), Report::Pack(Vec::new()));
        }
    }

    #[test]
    fn another_size_or_another_name_takes_a_rebuild_until_it_is_undone() {
        let mut save = watched();
        assert_eq!(save("coin.png", Some(&png(&[1, 1]))), Report::Rebuild);
        assert_eq!(save("coin.png", None), Report::Rebuild);
        assert_eq!(save("coin.png", Some(&png(&[1]))), Report::Pack(Vec::new()));
        assert_eq!(save("gem.png", Some(&png(&[1]))), Report::Rebuild);
        assert_eq!(save("gem.png", None), Report::Pack(Vec::new()));
    }
}
