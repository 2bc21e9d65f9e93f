//! The game in the fixed storage that firmware gives it.

use std::collections::HashSet;
use std::time::Duration;

use pond::{Autoplay, Controls, Page, Pond, Profile, Storage, art, strings};
use stagelet::{Error, Input, Key, Player, Point, PointerId, Pool, Screen, Stage};

const FRAME: Duration = Duration::from_millis(33);

fn on_a_panel(storage: &mut Storage, profile: Profile) -> Result<Player<'_, Pond>, Error> {
    let stage = Stage::with_storage(storage, &art::PANEL);
    Player::new(stage, Screen::panel(240, 320), |stage| {
        Pond::with_profile(stage, profile, Controls::Touch)
    })
}

fn autoplay(player: &mut Player<Pond>, script: &mut Autoplay) -> Result<(), Error> {
    if let Some(input) = script.input(player.now(), player.game(), player.stage()) {
        player.input(player.now(), input)?;
    }
    player.advance(FRAME)
}

#[test]
fn the_scripted_player_sees_every_page_with_at_least_sixty_nodes() -> Result<(), Error> {
    let mut storage = Storage::new();
    let mut player = on_a_panel(&mut storage, Profile::default())?;
    let (mut script, mut pages) = (Autoplay::new(), HashSet::new());
    while script.tours() == 0 {
        assert!(player.now() < Duration::from_secs(40), "the tour is stuck");
        autoplay(&mut player, &mut script)?;
        pages.insert(player.game().page());
        assert!(player.stage().usage(Pool::Nodes).used >= 60);
    }
    assert_eq!(pages.len(), 5);
    assert!(player.game().best() >= 30);
    assert_eq!(player.game().profile().language, strings::ZH);
    Ok(())
}

#[test]
fn the_medals_fit_under_the_overlay_while_the_frog_still_flashes() -> Result<(), Error> {
    let mut storage = Storage::new();
    let mut player = on_a_panel(&mut storage, Profile::default())?;
    let mut script = Autoplay::new();
    player.input(player.now(), Input::KeyDown(Key::Char('d')))?;
    while player.game().round().hearts() == 3 {
        autoplay(&mut player, &mut script)?;
    }
    for key in [Key::Char('p'), Key::Char('h'), Key::Char('b'), Key::Down] {
        player.input(player.now(), Input::KeyDown(key))?;
    }
    player.advance(FRAME)?;
    assert_eq!((player.game().page(), player.stage().usage(Pool::Layers).used), (Page::Medals, 2));
    player.advance(Duration::from_secs(2))
}

#[test]
fn drumming_on_the_screen_and_the_keys_never_fills_the_storage() -> Result<(), Error> {
    let keys = [Key::Char('p'), Key::Char('l'), Key::Char('d'), Key::Char('b'), Key::Tab];
    let mut storage = Storage::new();
    let mut player = on_a_panel(&mut storage, Profile { best: u32::MAX, ..Profile::default() })?;
    let (mut script, mut seed, mut top_level) = (Autoplay::new(), 1_u32, 0);
    let mut roll = |sides: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 8) % sides
    };
    for frame in 0..12_000 {
        // Good play between the bursts takes the round to its crowded later levels.
        autoplay(&mut player, &mut script)?;
        top_level = top_level.max(player.game().round().level());
        for _ in 0..if frame % 500 >= 490 { 4 } else { 0 } {
            let finger = PointerId::Touch(1 + roll(3));
            let at = Point::new(roll(240) as f32, roll(320) as f32);
            let key = keys[roll(5) as usize];
            let inputs = match roll(8) {
                0 => [Input::KeyDown(key), Input::KeyUp(key)],
                _ => [Input::Down(finger, at), Input::Up(finger, at)],
            };
            inputs.into_iter().try_for_each(|input| player.input(player.now(), input))?;
        }
    }
    assert!(top_level >= 4, "{top_level}");
    for pool in [
        Pool::Nodes,
        Pool::Animations,
        Pool::Tweens,
        Pool::Clips,
        Pool::Layers,
        Pool::Contents,
        Pool::Bytes,
    ] {
        println!("{pool:?}: {:?}", player.stage().usage(pool));
    }
    Ok(())
}
