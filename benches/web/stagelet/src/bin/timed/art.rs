//! The art, declared as `stagelet-assets` would.

use stagelet::Image;
use stagelet::art::{Art, Font, Format, Glyph, Picture, Region, Texture};

macro_rules! png {
    ($name:literal, $width:literal, $height:literal) => {
        Texture::new(
            $width,
            $height,
            Format::Png,
            include_bytes!(concat!("../../../../../scene/", $name)),
        )
    };
}

static SPRITE_PNG: Texture = png!("sprite.png", 32, 32);
static DOT_PNG: Texture = png!("dot.png", 8, 8);
static DIGITS_PNG: Texture = png!("digits.png", 100, 16);

macro_rules! art {
    ($($digit:literal)*) => {
        pub static ART: Art = Art::new(1, &[
            Region::new(&SPRITE_PNG, 0, 0, 32, 32),
            Region::new(&DOT_PNG, 0, 0, 8, 8),
            $(Region::new(&DIGITS_PNG, 10 * $digit, 0, 10, 16),)*
        ]);
        pub static DIGITS: Font = Font::new(16.0, 16.0, &[$(Glyph::new(
            (b'0' + $digit) as char,
            10.0,
            Image::new(&Picture::baked(10.0, 16.0, 1, 2 + $digit)),
        ),)*]);
    };
}

art!(0 1 2 3 4 5 6 7 8 9);

pub static SPRITE: Image = Image::new(&Picture::baked(32.0, 32.0, 1, 0));
pub static CENTERED_SPRITE: [Image; 1] =
    [Image::new(&Picture::baked(32.0, 32.0, 1, 0).pivot(16.0, 16.0))];
pub static DOT: [Image; 1] = [Image::new(&Picture::baked(8.0, 8.0, 1, 1).pivot(4.0, 4.0))];
