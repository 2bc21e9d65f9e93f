//! A shelf of files.

use std::path::PathBuf;
use std::{fs, io, process};

use super::saved::Shelf;

pub(crate) struct Folder(PathBuf);

impl Folder {
    /// The game's folder among the user's data, or else in the current directory.
    pub(crate) fn of_user() -> Self {
        Self(dirs::data_dir().unwrap_or_default().join(super::SHELF_NAME))
    }
}

impl Shelf for Folder {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        match fs::read(self.0.join(name)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Goes by way of a second file, so that a crash halfway leaves the old one whole.
    fn write(&self, name: &str, line: &str) -> io::Result<()> {
        let draft = format!("{name}.{}", process::id());
        fs::create_dir_all(&self.0)?;
        fs::write(self.0.join(&draft), format!("{line}\n"))?;
        self.rename(&draft, name)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn complain(&self, name: &str, error: &io::Error) {
        eprintln!("pond: {}: {error}", self.0.join(name).display());
    }
}

#[cfg(test)]
mod tests {
    use pond::{Language, Pond, Profile, art};
    use stagelet::Key;
    use stagelet_headless::{Device, Error, Headless};
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::host::saved::Saved;

    fn load(home: &TempDir) -> Saved<Folder> {
        Saved::load(Folder(home.path().join("pond")), Language::English)
    }

    fn home_with(files: &[(&str, &[u8])]) -> TempDir {
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("pond")).unwrap();
        for (name, bytes) in files {
            fs::write(home.path().join("pond").join(name), bytes).unwrap();
        }
        home
    }

    fn chinese(best: u32) -> Profile {
        Profile { best, language: Language::Chinese }
    }

    #[test]
    fn a_profile_is_there_on_the_next_run_as_plain_text() {
        let home = tempdir().unwrap();
        assert_eq!(load(&home).profile, Profile::default());
        load(&home).keep(chinese(120));
        assert_eq!(load(&home).profile, chinese(120));
        assert_eq!(fs::read(home.path().join("pond/best-score")).unwrap(), b"120\n");
        assert_eq!(fs::read(home.path().join("pond/language")).unwrap(), b"zh\n");
    }

    #[test]
    fn files_saved_by_an_editor_read_the_same() {
        let best = "\u{feff}120 \r\n".as_bytes();
        let home = home_with(&[("best-score", best), ("language", b"zh\r\n")]);
        assert_eq!(load(&home).profile, chinese(120));
    }

    #[test]
    fn a_damaged_score_is_set_aside_and_costs_nothing_else() {
        for damage in [&b""[..], b"12\xff\x00", b"-3", b"99999999999999999999"] {
            let home = home_with(&[("best-score", damage), ("language", b"zh")]);
            let mut saved = load(&home);
            assert_eq!(saved.profile, chinese(0));
            saved.keep(chinese(7));
            assert_eq!(load(&home).profile, chinese(7));
            assert_eq!(fs::read(home.path().join("pond/best-score.damaged")).unwrap(), damage);
        }
    }

    #[test]
    fn a_second_window_does_not_lower_the_best_score() {
        let home = tempdir().unwrap();
        let (mut first, mut second) = (load(&home), load(&home));
        first.keep(chinese(90));
        second.keep(chinese(40));
        assert_eq!(load(&home).profile.best, 90);
    }

    #[test]
    fn the_language_is_the_systems_until_the_player_chooses() {
        let home = tempdir().unwrap();
        let in_china = || Saved::load(Folder(home.path().join("pond")), Language::Chinese);
        in_china().keep(chinese(3));
        assert_eq!(
            (in_china().profile, load(&home).profile.language),
            (chinese(3), Language::English)
        );
        in_china().keep(Profile { best: 3, language: Language::English });
        assert_eq!(in_china().profile.language, Language::English);
    }

    /// Scores 1, while another window scores `other` at that frame. Returns the words of the result.
    fn result_beside(other: u32, at_frame: u32) -> Result<Vec<String>, Error> {
        let home = tempdir().unwrap();
        let (mut saved, mut run) =
            (load(&home), Headless::new(Device::PANEL, &art::PANEL, Pond::new)?);
        for frame in 0..200 {
            if frame == at_frame {
                load(&home).keep(Profile { best: other, ..Profile::default() });
            }
            if matches!(frame, 10 | 20) {
                run.press(Key::Space)?;
            }
            run.wait_millis(100)?;
            saved.after_frame(run.player_mut());
        }
        let (stage, mut words) = (run.stage(), Vec::new());
        let mut nodes = vec![stage.root()];
        while let Some(node) = nodes.pop() {
            nodes.extend(stage.children(node)?);
            words.extend(stage.node(node)?.text().map(String::from));
        }
        Ok(words)
    }

    #[test]
    fn a_new_best_must_beat_what_another_window_has_scored_meanwhile() -> Result<(), Error> {
        for (other, at_frame, verdict) in
            [(4, 2, "Best 4"), (1, 20, "Best 1"), (4, 165, "Best 4"), (0, 2, "New best!")]
        {
            let words = result_beside(other, at_frame)?;
            assert!(words.iter().any(|words| words == verdict), "{other} at {at_frame}: {words:?}");
        }
        Ok(())
    }

    #[test]
    fn a_folder_that_cannot_be_made_does_not_stop_the_game() {
        let home = tempdir().unwrap();
        fs::write(home.path().join("pond"), "in the way").unwrap();
        let mut saved = load(&home);
        saved.keep(chinese(5));
        assert_eq!(saved.profile, chinese(5));
        assert_eq!(fs::read(home.path().join("pond")).unwrap(), b"in the way");
    }
}
