//! Stages with one pixel to the unit, and what they show.

use std::fmt;

use stagelet::art::{Art, Format, Picture, Region, Texture};
use stagelet::backend::{Painter, Quad, Scene};
use stagelet::{Color, Config, Game, Image, Node, PixelRect, Player, Screen, Stage};
use stagelet_embedded::Renderer;
use stagelet_embedded::format::Rgba8;

pub(crate) const SIDE: usize = 64;
pub(crate) const CONFIG: Config = Config::new(SIDE as u32, SIDE as u32).background(Color::BLACK);

pub(crate) struct Blank;

impl Game for Blank {
    const CONFIG: Config = CONFIG;
}

pub(crate) fn blank_player() -> Player<'static, Blank> {
    let screen = Screen::panel(SIDE as u32, SIDE as u32);
    Player::new(Stage::growing(Art::NONE), screen, |_| Ok(Blank)).unwrap()
}

/// Calls `look` with a black stage that has just `node`.
pub(crate) fn with_node<T>(node: Node, look: impl FnOnce(&mut Stage<'_>) -> T) -> T {
    let mut player = blank_player();
    let stage = player.stage_mut();
    stage.add(stage.root(), node).unwrap();
    look(stage)
}

#[derive(PartialEq)]
pub(crate) struct Pixels(Vec<u8>);

impl Pixels {
    pub(crate) fn of(node: Node) -> Self {
        with_node(node, Self::on)
    }

    pub(crate) fn on(stage: &mut Stage<'_>) -> Self {
        let mut bytes = vec![0; SIDE * SIDE * 4];
        Renderer::<Rgba8>::new().draw_framebuffer(stage, &mut bytes).unwrap();
        Self(bytes)
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> Color {
        let [r, g, b] = [0, 1, 2].map(|channel| self.0[(y * SIDE + x) * 4 + channel]);
        Color::rgb(r, g, b)
    }

    /// The red of each pixel, which for white on black is its coverage.
    pub(crate) fn reds(&self) -> impl Iterator<Item = u8> {
        self.0.iter().step_by(4).copied()
    }

    /// The box around all that is not black.
    pub(crate) fn ink(&self) -> PixelRect {
        let places = (0..SIDE as i16).flat_map(|y| (0..SIDE as i16).map(move |x| (x, y)));
        (places.filter(|&(x, y)| self.at(x as usize, y as usize) != Color::BLACK))
            .fold(PixelRect::EMPTY, |ink, (x, y)| ink.union(PixelRect::new(x, y, x + 1, y + 1)))
    }

    /// The rows of that box.
    pub(crate) fn cut_to_ink(&self) -> Vec<Vec<Color>> {
        let PixelRect { left, top, right, bottom } = self.ink();
        let row = |y| (left..right).map(|x| self.at(x as usize, y as usize)).collect();
        (top..bottom).map(row).collect()
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, red) in self.reds().enumerate() {
            let start = if index % SIDE == 0 { "\n" } else { "" };
            write!(f, "{start}{}", b" .:-=+*#"[usize::from(red / 32)] as char)?;
        }
        Ok(())
    }
}

/// How many quads the stage's nodes come to.
pub(crate) fn count_quads(stage: &mut Stage<'_>) -> usize {
    struct Counter(usize);

    impl Painter for Counter {
        fn quad(&mut self, _: &Quad<'_>) {
            self.0 += 1;
        }
    }

    let (scene, mut counter) = (Scene::refresh(stage, &mut ()), Counter(0));
    scene.items(scene.viewport().screen_pixels()).for_each(|item| item.paint(&mut counter));
    counter.0
}

pub(crate) fn region(width: u16, height: u16, texel: impl Fn(u16, u16) -> Color) -> Region {
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let bytes: Vec<u8> = places.flat_map(|(x, y)| texel(x, y).premultiplied()).collect();
    let texture = Texture::new(width, height, Format::Rgba8, bytes.leak());
    Region::new(Box::leak(Box::new(texture)), 0, 0, width, height)
}

pub(crate) fn image_of(width: u16, height: u16, region: Region) -> Image {
    let picture = Picture::with_pixels(width.into(), height.into(), Box::leak(Box::new(region)));
    Image::new(Box::leak(Box::new(picture)))
}

pub(crate) fn image(width: u16, height: u16, texel: impl Fn(u16, u16) -> Color) -> Image {
    image_of(width, height, region(width, height, texel))
}

/// Numbers that a game should never pass, and some that it barely may.
pub(crate) const ODD_NUMBERS: [f32; 11] = [
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::MAX,
    -3e38,
    1e19,
    3e7,
    1e-30,
    0.0,
    -5.0,
    20.0,
];
