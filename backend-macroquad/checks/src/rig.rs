//! What the checks of pictures share.

use stagelet::art::Art;
use stagelet::{Color, Config, Error, Game, Stage};
use stagelet_headless::Screenshot;
use stagelet_macroquad::View;
use stagelet_macroquad::macroquad::texture;

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub(crate) struct Still;

impl Game for Still {
    const CONFIG: Config = Config::new(320, 240).background(Color::BLACK);
}

pub(crate) fn view(
    build: impl FnOnce(&mut Stage<'_>) -> Result<(), Error>,
) -> Outcome<View<Still>> {
    Ok(View::new(Art::NONE, |stage| build(stage).map(|()| Still))?)
}

pub(crate) fn screenshot() -> Outcome<Screenshot> {
    let image = texture::get_screen_data();
    let rows: Vec<_> = image.bytes.rchunks(4 * image.width()).collect();
    Ok(Screenshot::from_rgba(image.width.into(), image.height.into(), rows.concat())?)
}
