//! The folder that a build writes. It lists what builds have put there, so that the next one can
//! tell those files from the user's.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use super::warn;
use crate::progress;

pub(super) const PAGE_FILE: &str = "index.html";
pub(super) const LOADER_FILE: &str = "load.js";
pub(super) const MODULE_FILE: &str = "game.js";
/// The name by which the generator's module knows the program.
pub(super) const WASM_FILE: &str = "game_bg.wasm";
pub(super) const PROGRAM_FILES: [&str; 3] = [LOADER_FILE, MODULE_FILE, WASM_FILE];

const LIST_FILE: &str = ".stagelet-files.json";
/// How `load.js` began before it was minified.
const FIRST_LOADER: &[u8] = b"// Downloads the game, with a progress bar";

pub(super) struct File {
    /// Within the folder, with `/` between its parts.
    pub(super) path: String,
    pub(super) bytes: Vec<u8>,
    origin: Origin,
}

#[derive(PartialEq)]
pub(super) enum Origin {
    /// The game and its scripts, which work only with each other.
    Program,
    /// The page, or its icon, for a user who has given none.
    Standard,
    Copied(PathBuf),
    /// Its name holds its hash, so it is of no use to a build that doesn't write it.
    Hashed,
}

impl File {
    pub(super) fn new(path: &str, bytes: impl Into<Vec<u8>>, origin: Origin) -> Self {
        Self { path: path.into(), bytes: bytes.into(), origin }
    }

    /// The user's file that it is a copy of.
    pub(super) fn source(&self) -> Option<&Path> {
        if let Origin::Copied(source) = &self.origin { Some(source) } else { None }
    }

    /// A file that can be cached for ever: `a/b.png` becomes `a/b.HASH.png`.
    pub(super) fn hashed(path: &str, bytes: Vec<u8>) -> Self {
        let dot = path.rfind('.').filter(|&dot| !path[dot..].contains('/'));
        let (stem, extension) = path.split_at(dot.unwrap_or(path.len()));
        Self::new(&format!("{stem}.{:016x}{extension}", hash(&bytes)), bytes, Origin::Hashed)
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

/// FNV-1a, which a page can check in one line.
pub(super) fn hash(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

pub(super) struct Site {
    folder: PathBuf,
    /// By path, the `checksum` of what a build wrote, and whether it was `copied` or `hashed`.
    written: Map<String, Value>,
    /// Whether it was built, but has no list.
    is_unlisted: bool,
    /// Whether that is because the first release built it.
    is_from_first_release: bool,
}

impl Site {
    pub(super) fn open(folder: &Path) -> Result<Self> {
        let list = folder.join(LIST_FILE);
        let is_unlisted = !list.exists() && folder.join(WASM_FILE).exists();
        let is_from_first_release = is_unlisted
            && fs::read(folder.join(LOADER_FILE)).is_ok_and(|it| it.starts_with(FIRST_LOADER));
        let mut written = Map::new();
        if list.exists() {
            written = serde_json::from_slice(&read(&list)?)
                .with_context(|| format!("{} is damaged; delete it", list.display()))?;
        }
        Ok(Self { folder: folder.into(), written, is_unlisted, is_from_first_release })
    }

    /// Fails if this is the folder's first build, and a page or a program is there already.
    pub(super) fn check_room_for(&self, page: &[File]) -> Result<()> {
        if self.is_unlisted || !self.written.is_empty() {
            return Ok(());
        }
        for name in PROGRAM_FILES.into_iter().chain([PAGE_FILE]) {
            let path = self.folder.join(name);
            let is_same = |file: &File| fs::read(&path).is_ok_and(|bytes| bytes == file.bytes);
            ensure!(
                !path.exists() || page.iter().any(|file| file.path == name && is_same(file)),
                "--out: {} is in the way; choose another folder{}",
                path.display(),
                if name == PAGE_FILE { ", or make that the --page" } else { "" }
            );
        }
        Ok(())
    }

    pub(super) fn write<'a>(mut self, files: impl IntoIterator<Item = &'a File>) -> Result<()> {
        let files = Vec::from_iter(files);
        let result = files.iter().try_for_each(|file| self.put(file));
        if result.is_ok() {
            self.remove_hashed_but(&files);
        }
        // Even after a failure, what has been written is the build's.
        let list = format!("{:#}\n", Value::from(self.written));
        result.and(replace(&self.folder.join(LIST_FILE), list.as_bytes()))
    }

    /// Deletes the hashed files of earlier builds, unless they have been changed.
    fn remove_hashed_but(&mut self, files: &[&File]) {
        let current: HashSet<_> = files.iter().map(|file| &file.path).collect();
        self.written.retain(|name, entry| {
            if entry["hashed"] != true || current.contains(name) {
                return true;
            }
            let path = self.folder.join(name);
            let is_inside =
                Path::new(name).components().all(|it| matches!(it, Component::Normal(_)))
                    && !path.ancestors().take(name.split('/').count()).any(Path::is_symlink);
            if is_inside
                && fs::read(&path).is_ok_and(|it| entry["checksum"] == crc32fast::hash(&it))
            {
                let _ = fs::remove_file(path);
            }
            false
        });
    }

    fn put(&mut self, file: &File) -> Result<()> {
        let path = self.folder.join(&file.path);
        if let Origin::Copied(source) = &file.origin
            && path
                .canonicalize()
                .is_ok_and(|path| source.canonicalize().is_ok_and(|it| it == path))
        {
            // This is the original, which no later build may take for a copy.
            self.written.remove(&file.path);
            return Ok(());
        }
        let old = fs::read(&path).ok();
        let is_same = old.as_ref() == Some(&file.bytes);
        let link = path.ancestors().take(file.path.split('/').count()).find(|it| it.is_symlink());
        if let Some(link) = link {
            let refusal = format!("{} is a link, which a build does not write to", link.display());
            let is_needed = matches!(file.origin, Origin::Program | Origin::Hashed);
            ensure!(is_same || !is_needed, "--out: {refusal}");
            if !is_same {
                warn(refusal);
            }
            return Ok(());
        }
        if path.exists() && !old.is_some_and(|old| self.may_replace(file, &old)) {
            if is_same {
                return Ok(());
            }
            match &file.origin {
                Origin::Program | Origin::Hashed => set_aside(&path)?,
                Origin::Standard => {
                    progress::status("Kept", format_args!("your {}", path.display()));
                    return Ok(());
                }
                Origin::Copied(source) => {
                    let (path, source) = (path.display(), source.display());
                    warn(format!("your {path} is kept; delete it to get a copy of {source}"));
                    return Ok(());
                }
            }
        }
        replace(&path, &file.bytes)?;
        let is_copied = matches!(file.origin, Origin::Copied(_));
        let mut entry = json!({ "checksum": crc32fast::hash(&file.bytes), "copied": is_copied });
        if file.origin == Origin::Hashed {
            entry["hashed"] = true.into();
        }
        self.written.insert(file.path.clone(), entry);
        Ok(())
    }

    /// Whether `old`, which is in the file's place, is the build's to replace with it.
    fn may_replace(&self, file: &File, old: &[u8]) -> bool {
        let entry = self.written.get(&file.path).unwrap_or(&Value::Null);
        let is_untouched = entry["checksum"] == crc32fast::hash(old);
        match file.origin {
            // The program differs only where a tool such as wasm-opt has been over it.
            Origin::Program => is_untouched || self.is_from_first_release || file.path == WASM_FILE,
            Origin::Hashed => old == file.bytes,
            // The first release's standard page differs from today's in one word.
            _ if self.is_unlisted => {
                let first =
                    String::from_utf8_lossy(&file.bytes).replace("behavior-x:", "behavior:");
                old == file.bytes || (file.origin == Origin::Standard && old == first.as_bytes())
            }
            Origin::Standard => is_untouched && entry["copied"] == false,
            Origin::Copied(_) => is_untouched,
        }
    }
}

fn set_aside(path: &Path) -> Result<()> {
    let mut names = (1..).map(|number: u32| path.with_added_extension(format!("{number}.bak")));
    let spare = names.find(|name| name.symlink_metadata().is_err()).context("no name is free")?;
    fs::rename(path, &spare).with_context(|| format!("could not rename {}", path.display()))?;
    warn(format!("{} had been changed, and is now {}", path.display(), spare.display()));
    Ok(())
}

/// Makes a new file, since an old one may be a link to another that is the user's.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let _ = fs::remove_file(path);
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("could not write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use tempfile::{TempDir, tempdir};

    use super::*;

    fn standard(text: &str) -> File {
        File::new(PAGE_FILE, text, Origin::Standard)
    }

    fn copied(path: &str, text: &str) -> File {
        File::new(path, text, Origin::Copied("elsewhere".into()))
    }

    /// A build whose program's files all hold `version`.
    fn build(out: impl AsRef<Path>, version: &str, page: &[File]) -> Result<()> {
        let program = PROGRAM_FILES.map(|name| File::new(name, version, Origin::Program));
        let site = Site::open(out.as_ref())?;
        site.check_room_for(page)?;
        site.write(program.iter().chain(page))
    }

    fn text(out: &TempDir, name: &str) -> String {
        fs::read_to_string(out.path().join(name)).unwrap()
    }

    fn save(out: &TempDir, name: &str, text: &str) {
        fs::write(out.path().join(name), text).unwrap();
    }

    #[test]
    fn what_a_build_wrote_is_brought_up_to_date() {
        let out = tempdir().unwrap();
        let pages = [standard("a"), standard("b"), copied(PAGE_FILE, "c"), copied(PAGE_FILE, "d")];
        for (page, expected) in pages.into_iter().zip(["a", "b", "c", "d"]) {
            build(&out, expected, &[page]).unwrap();
            assert_eq!([text(&out, PAGE_FILE), text(&out, "game.js")], [expected; 2]);
        }
        assert_eq!(fs::read_dir(&out).unwrap().count(), 5);
    }

    #[test]
    fn an_edited_page_or_style_sheet_is_kept_by_every_later_build() {
        let out = tempdir().unwrap();
        build(&out, "1", &[standard("ours"), copied("a.css", "first")]).unwrap();
        save(&out, PAGE_FILE, "mine");
        save(&out, "a.css", "mine");
        for page in [standard("ours"), standard("ours"), copied(PAGE_FILE, "other")] {
            build(&out, "2", &[page, copied("a.css", "second")]).unwrap();
            assert_eq!([text(&out, PAGE_FILE), text(&out, "a.css")], ["mine"; 2]);
            assert_eq!(text(&out, WASM_FILE), "2");
        }
    }

    #[test]
    fn hashed_files_of_earlier_builds_are_deleted_unless_they_were_edited() {
        let out = tempdir().unwrap();
        let art = |text: &str| File::hashed("art/a.pack", text.into());
        build(&out, "1", &[art("old"), art("edited"), art("same")]).unwrap();
        save(&out, &art("edited").path, "mine");
        save(&out, "art/b.png", "mine too");
        build(&out, "2", &[art("same"), art("new")]).unwrap();
        let left = fs::read_dir(out.path().join("art")).unwrap();
        let mut left =
            Vec::from_iter(left.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()));
        left.sort();
        assert_eq!(left, ["mine", "mine too", "new", "same"]);
    }

    #[test]
    fn a_copied_page_outlasts_builds_that_name_none() {
        let out = tempdir().unwrap();
        build(&out, "1", &[copied(PAGE_FILE, "mine")]).unwrap();
        build(&out, "2", &[standard("ours")]).unwrap();
        assert_eq!(text(&out, PAGE_FILE), "mine");
        build(&out, "3", &[copied(PAGE_FILE, "mine, again")]).unwrap();
        assert_eq!(text(&out, PAGE_FILE), "mine, again");
    }

    #[test]
    fn a_page_that_lives_in_the_folder_is_never_taken_for_a_copy() {
        let out = tempdir().unwrap();
        save(&out, PAGE_FILE, "mine");
        let in_place = File::new(PAGE_FILE, "mine", Origin::Copied(out.path().join(PAGE_FILE)));
        for page in [in_place, copied(PAGE_FILE, "other"), standard("ours")] {
            build(&out, "1", &[page]).unwrap();
            assert_eq!(text(&out, PAGE_FILE), "mine");
        }
    }

    #[test]
    fn an_edited_script_is_set_aside_each_time() {
        let out = tempdir().unwrap();
        build(&out, "1", &[]).unwrap();
        for edit in ["first", "second"] {
            save(&out, "load.js", edit);
            save(&out, WASM_FILE, "optimised");
            build(&out, "2", &[]).unwrap();
        }
        let names = ["load.js", "load.js.1.bak", "load.js.2.bak", WASM_FILE];
        assert_eq!(names.map(|name| text(&out, name)), ["2", "first", "second", "2"]);
    }

    #[test]
    fn a_folder_from_the_first_release_keeps_its_page_and_gets_the_new_program() {
        for (page, expected) in [("mine", "mine"), ("overscroll-behavior: none", "renamed")] {
            let out = tempdir().unwrap();
            PROGRAM_FILES.iter().for_each(|name| save(&out, name, "old"));
            fs::write(out.path().join(LOADER_FILE), FIRST_LOADER).unwrap();
            save(&out, PAGE_FILE, page);
            build(&out, "new", &[standard("overscroll-behavior-x: none")]).unwrap();
            build(&out, "new", &[standard("renamed")]).unwrap();
            assert_eq!([text(&out, PAGE_FILE), text(&out, "load.js")], [expected, "new"]);
            assert!(!out.path().join("load.js.1.bak").exists());
        }
    }

    #[test]
    fn without_its_list_a_folder_still_loses_nothing() {
        let out = tempdir().unwrap();
        build(&out, "1", &[standard("ours")]).unwrap();
        for name in [PAGE_FILE, LOADER_FILE, LIST_FILE] {
            save(&out, name, "mine");
        }
        assert!(build(&out, "2", &[]).unwrap_err().to_string().contains(LIST_FILE));
        fs::remove_file(out.path().join(LIST_FILE)).unwrap();
        build(&out, "2", &[standard("ours")]).unwrap();
        assert_eq!([text(&out, PAGE_FILE), text(&out, "load.js.1.bak")], ["mine"; 2]);
    }

    #[test]
    #[cfg(unix)]
    fn nothing_is_written_through_a_link() {
        let (out, other) = (tempdir().unwrap(), tempdir().unwrap());
        build(&out, "1", &[]).unwrap();
        std::os::unix::fs::symlink(&other, out.path().join("art")).unwrap();
        std::os::unix::fs::symlink(other.path().join("gone"), out.path().join("a.css")).unwrap();
        build(&out, "2", &[copied("art/a.png", ""), copied("a.css", "")]).unwrap();
        assert_eq!(fs::read_dir(&other).unwrap().count(), 0);
    }
}
