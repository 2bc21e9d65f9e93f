//! The images. The PNG files beside this crate's manifest hold the same pixels.

/// The sprite's width and height.
pub const SPRITE_SIZE: u32 = 32;

/// A pixel of the sprite, a soft-edged disc, as RGBA with straight alpha.
pub const fn sprite(x: u32, y: u32) -> [u8; 4] {
    // Lengths are in 255ths of half a pixel, which keeps the centre, 15.5, whole.
    let radius = (SPRITE_SIZE - 1) * 255;
    let (dx, dy) = ((510 * x).abs_diff(radius), (510 * y).abs_diff(radius));
    let alpha = radius.saturating_sub((dx * dx + dy * dy).isqrt()) / 2;
    [8 * x as u8, 8 * y as u8, 255 - 4 * (x + y) as u8, if alpha > 255 { 255 } else { alpha as u8 }]
}

/// The sprite's pixels, row by row.
pub fn sprite_rgba() -> impl Iterator<Item = u8> {
    (0..SPRITE_SIZE).flat_map(|y| (0..SPRITE_SIZE).flat_map(move |x| sprite(x, y)))
}

/// The width and height of a particle.
pub const DOT_SIZE: u32 = 8;

/// A pixel of a particle, which fades to nothing at its edges, as RGBA with straight alpha.
pub const fn dot(x: u32, y: u32) -> [u8; 4] {
    const PROFILE: [u32; DOT_SIZE as usize] = [0, 3, 7, 10, 10, 7, 3, 0];
    let alpha = PROFILE[x as usize] * PROFILE[y as usize];
    [36 * x as u8, 36 * y as u8, 255 - 18 * (x + y) as u8, alpha as u8]
}

/// The width and height of a digit, which is also its advance and its line.
pub const DIGIT_SIZE: (u32, u32) = (10, 16);

/// A pixel of the digits 0 to 9, side by side: seven white segments on black.
pub fn digits(x: u32, y: u32) -> [u8; 4] {
    const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    let segments = [
        (1..9, 1..3),
        (7..9, 1..9),
        (7..9, 7..15),
        (1..9, 13..15),
        (1..3, 7..15),
        (1..3, 1..9),
        (1..9, 7..9),
    ];
    let (lit, x) = (LIT[(x / DIGIT_SIZE.0) as usize], x % DIGIT_SIZE.0);
    let is_lit = (0..).zip(segments).any(|(bit, (columns, rows))| {
        lit >> bit & 1 == 1 && columns.contains(&x) && rows.contains(&y)
    });
    if is_lit { [255; 4] } else { [0, 0, 0, 255] }
}

/// A pixel of the panel's backdrop, a dim chequered gradient, as RGB565.
pub const fn backdrop(x: u32, y: u32) -> u16 {
    let check = (x / 20 + y / 20) % 2;
    (((x / 32) << 11) | ((y / 12) << 5) | (3 + 5 * check)) as u16
}

/// Widens RGB565 to eight bits a channel.
pub const fn rgb888(pixel: u16) -> [u8; 3] {
    let (r, g, b) = ((pixel >> 11) as u8, (pixel >> 5) as u8 & 63, pixel as u8 & 31);
    [r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2]
}
