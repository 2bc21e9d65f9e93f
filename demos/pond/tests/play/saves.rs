//! What the game remembers, in real folders and beside other windows.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pond::Page;
use pond::strings::Language;
use stagelet::save::SaveError;
use stagelet::{Game, Key, Player, Screen};
use stagelet_native::SaveFolder;
use tempfile::{TempDir, tempdir};

use super::*;

/// The game on a computer whose user's data is in a folder of the test's.
struct Window {
    player: Player<'static, Pond>,
    folder: SaveFolder,
}

impl Window {
    fn open(home: &TempDir, language: Language) -> Self {
        let mut stage = Stage::growing(&art::PANEL);
        let folder = SaveFolder::open(Some(home.path()), &Pond::SAVES.unwrap(), &mut stage);
        let player = Player::new(stage, Screen::panel(240, 320), |stage| {
            Pond::with_profile(stage, Profile { best: 0, language }, Controls::Touch)
        });
        Self { player: player.unwrap(), folder }
    }

    /// Then waits for the disk, and for whatever the game saves in answer.
    fn press(&mut self, key: Key) {
        for input in [stagelet::Input::KeyDown(key), stagelet::Input::KeyUp(key)] {
            self.player.input(self.player.now(), input).unwrap();
        }
        self.player.advance(Duration::from_millis(400)).unwrap();
        self.folder.take_requests(self.player.stage_mut());
        while self.folder.is_busy() {
            self.folder.flush();
            let now = self.player.now();
            self.folder.reply(&mut self.player, now).unwrap();
        }
    }

    fn score(&mut self, points: u32) {
        self.press(Key::Enter);
        while self.player.game().round().score() < points {
            assert_eq!(self.player.game().page(), Page::Playing);
            self.press(Key::Space);
        }
    }
}

fn next_run(home: &TempDir) -> Profile {
    Window::open(home, EN).player.game().profile()
}

fn file(home: &TempDir, name: &str) -> PathBuf {
    home.path().join("stagelet-pond").join(name)
}

fn home_with(files: &[(&str, &[u8])]) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(file(&home, "")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(file(&home, name), bytes).unwrap());
    home
}

fn chinese(best: u32) -> Profile {
    Profile { best, language: ZH }
}

#[test]
fn a_profile_is_there_on_the_next_run() {
    let home = tempdir().unwrap();
    assert_eq!(next_run(&home), Profile::default());
    let mut window = Window::open(&home, EN);
    window.press(Key::Char('l'));
    window.score(1);
    assert_eq!(next_run(&home), chinese(1));
}

#[test]
fn the_files_that_the_first_release_wrote_open_whole_and_stay_as_they_are() {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release-saves/stagelet-pond");
    let [best, language] = ["best-score", "language"].map(|it| fs::read(release.join(it)).unwrap());
    let home = home_with(&[("best-score", &best), ("language", &language)]);
    assert_eq!(next_run(&home), chinese(168));

    let mut window = Window::open(&home, EN);
    window.press(Key::Char('l'));
    window.score(1);
    assert_eq!(next_run(&home), Profile { best: 168, language: EN });
    assert_eq!(fs::read(file(&home, "best-score")).unwrap(), best);
    assert_eq!(fs::read(file(&home, "language")).unwrap(), language);
}

#[test]
fn files_saved_by_an_editor_read_the_same() {
    let (best, language) = ("\u{feff}120 \r\n".as_bytes(), "\u{feff}zh\r\n".as_bytes());
    assert_eq!(next_run(&home_with(&[("best-score", best), ("language", language)])), chinese(120));
}

#[test]
fn a_damaged_score_is_kept_and_costs_nothing_else() {
    let places =
        [("best-score", "best-score"), ("key-best-score.save", "key-best-score.1.damaged")];
    for damage in [&b""[..], b"12\xff\x00", b"-3", b"99999999999999999999"] {
        for (name, kept_as) in places {
            let home = home_with(&[(name, damage), ("language", b"zh")]);
            assert_eq!(next_run(&home), chinese(0));
            Window::open(&home, EN).score(1);
            assert_eq!(next_run(&home), chinese(1));
            assert_eq!(fs::read(file(&home, kept_as)).unwrap(), damage);
        }
    }
}

#[test]
fn a_second_window_does_not_lower_the_best_score() {
    let home = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Window::open(&home, EN));
    first.score(3);
    let best = first.player.game().best();
    drop(first);
    // It is given no reply until it has scored, so it can't have heard of the other's score.
    for key in [Key::Enter, Key::Space] {
        second.player.input(Duration::ZERO, stagelet::Input::KeyDown(key)).unwrap();
    }
    assert_eq!(second.player.game().best(), 1);
    second.press(Key::Char('p'));
    assert_eq!((second.player.game().best(), next_run(&home).best), (best, best));
}

#[test]
fn the_language_is_the_systems_until_the_player_chooses() {
    let home = tempdir().unwrap();
    let in_china = || Window::open(&home, ZH);
    in_china().score(1);
    assert_eq!(in_china().player.game().profile(), chinese(1));
    assert_eq!(next_run(&home).language, EN);
    in_china().press(Key::Char('l'));
    assert_eq!(in_china().player.game().profile().language, EN);
}

#[test]
fn a_new_best_must_beat_what_another_window_has_scored_meanwhile() -> Result<(), Error> {
    for (other, at_step, verdict) in
        [(4_u32, 2, "Best 4"), (1, 20, "Best 1"), (4, 165, "Best 4"), (0, 2, "New best!")]
    {
        let mut run = title()?;
        for step in 0..200 {
            if step == at_step {
                run.save_from_another_window("best-score", &other.to_le_bytes())?;
            }
            if matches!(step, 10 | 20) {
                run.press(Key::Space)?;
            }
            run.wait_millis(100)?;
        }
        assert!(says(&mut run, verdict), "{other} at {at_step}");
    }
    Ok(())
}

#[test]
fn a_folder_that_cannot_be_made_does_not_stop_the_game() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("stagelet-pond"), "in the way").unwrap();
    let mut window = Window::open(&home, EN);
    assert_eq!(window.player.stage().saved("best-score"), Err(SaveError::Unavailable));
    window.score(1);
    assert_eq!(window.player.game().best(), 1);
    assert_eq!(fs::read(home.path().join("stagelet-pond")).unwrap(), b"in the way");
}
