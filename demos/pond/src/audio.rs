//! The music, and a mute that is remembered.

use core::time::Duration;

use stagelet::sound::Group;
use stagelet::{Error, Stage};

use crate::{art, saves};

/// A streak's catches climb the music's pentatonic scale.
const SCALE: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];
/// A browser fetches the music when it starts, and the title should have the connection first.
pub(crate) const SILENCE: Duration = Duration::from_millis(250);

pub(crate) fn start_music(stage: &mut Stage) -> Result<(), Error> {
    let theme = stage.sound(art::sounds::THEME).group(Group::Music).looping();
    theme.fade_in(Duration::from_secs(1)).play().map(drop)
}

pub(crate) fn toggle(stage: &mut Stage) -> Result<(), Error> {
    saves::save_muted(stage, !stage.is_muted(Group::Music))?;
    follow_save(stage);
    Ok(())
}

pub(crate) fn follow_save(stage: &mut Stage) {
    let is_muted = saves::is_muted(stage);
    stage.set_muted(Group::Music, is_muted);
    stage.set_muted(Group::Effects, is_muted);
}

/// The medals climb the scale, from an octave down. One that is not won only splashes.
pub(crate) fn ring_medal(stage: &mut Stage, index: usize, is_won: bool) -> Result<(), Error> {
    let octave = if index < SCALE.len() { 0.5 } else { 1.0 };
    let sound = match is_won {
        true => stage.sound(art::sounds::CATCH).pitch(SCALE[index % SCALE.len()] * octave),
        false => stage.sound(art::sounds::SPLASH).volume(0.7),
    };
    sound.play().map(drop)
}

/// Of a catch that is worth `multiplier` times the points.
pub(crate) fn pitch(multiplier: u32) -> f32 {
    SCALE[(multiplier as usize).clamp(1, SCALE.len()) - 1]
}

/// Of a sound that comes from `x` units right of the middle.
pub(crate) fn pan(x: f32) -> f32 {
    x / 750.0
}
