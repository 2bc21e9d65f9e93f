//! SIMD filtering and blending of RGBA, four pixels at a time. The results equal those of
//! [`Packed8888`](super::packed_color::Packed8888).

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u16x8, u32x4};

use super::scanline::TextureScanline;

type Rgba = [u8; 4];

/// Four pixels: their reds and blues, and their greens and opacities.
type Channels = [u16x8; 2];

/// Samples the texture along `scanline` from the coordinates `start`, and blends that over
/// `pixels`.
#[inline(always)]
pub(super) fn filter_over(
    scanline: &TextureScanline<'_, Rgba>,
    start: [i32; 2],
    pixels: &mut [Rgba],
) {
    let coordinate = |axis: usize, first: usize| {
        let step = scanline.step[axis];
        let lanes = i32x4::from([0, step, step.wrapping_mul(2), step.wrapping_mul(3)]);
        lanes + i32x4::splat(start[axis].wrapping_add(step.wrapping_mul(first as i32)))
    };
    let (mut u, mut v) = (coordinate(0, 0), coordinate(1, 0));
    let Some(&last_four) = pixels.last_chunk::<4>() else {
        let below = core::array::from_fn(|lane| pixels.get(lane).copied().unwrap_or_default());
        let painted = four(scanline, u, v, below);
        return pixels.iter_mut().zip(painted).for_each(|(pixel, painted)| *pixel = painted);
    };
    let tail = pixels.len() - 4;
    let stride = |axis: usize| i32x4::splat(scanline.step[axis].wrapping_mul(4));
    for chunk in pixels[..tail + 3].as_chunks_mut().0 {
        *chunk = four(scanline, u, v, *chunk);
        (u, v) = (u + stride(0), v + stride(1));
    }
    // These may overlap the chunk before, so they are painted over what was there at first.
    pixels[tail..].copy_from_slice(&four(
        scanline,
        coordinate(0, tail),
        coordinate(1, tail),
        last_four,
    ));
}

#[inline(always)]
fn four(scanline: &TextureScanline<'_, Rgba>, u: i32x4, v: i32x4, below: [Rgba; 4]) -> [Rgba; 4] {
    let (texels, weights) =
        between(u >> scanline.spare_bits, v >> scanline.spare_bits, scanline.last);
    let corners: [u32; 4] = cast(texels.dot(pairs(1, scanline.stride)));
    let (x, y) =
        (for_both_channels(weights & u32x4::splat(0xffff)), for_both_channels(weights >> 16));

    let [upper, lower] = scanline.halves;
    let source =
        lerp(along_row(upper, corners, x), along_row(&lower[..upper.len()], corners, x), y);
    let clear = u16x8::splat(255) - for_both_channels(cast::<_, u32x4>(source[1]) >> 16);
    let over = |source: u16x8, below: u16x8| {
        let product = below * clear + u16x8::splat(128);
        let sum: u16x8 = source + ((product + (product >> 8)) >> 8);
        sum - sum.saturating_sub(u16x8::splat(255))
    };
    let below = split(cast(below));
    cast::<u16x8, _>(over(source[0], below[0]) | over(source[1], below[1]) << 8)
}

/// The first of the two texels around each coordinate, and the weight of the second, with u and v
/// interleaved. Past either end, it clamps to the edge.
#[inline(always)]
fn between(u: i32x4, v: i32x4, [last_across, last_down]: [u16; 2]) -> (i16x8, u32x4) {
    let side_by_side =
        |u: i32x4, v: i32x4| cast::<i32x4, i16x8>((u & i32x4::splat(0xffff)) | v << 16);
    let (texels, fractions) =
        (side_by_side(u >> 8, v >> 8), side_by_side(u, v) & i16x8::splat(255));
    let (last, one) = (pairs(last_across as i16, last_down as i16), i16x8::splat(1));
    let inside = texels.min(last - one).max(i16x8::ZERO);
    let beyond: i16x8 = (texels - inside).min(one).max(-one) << 8;
    (inside, cast((fractions + beyond).min(last.min(one) << 8).max(i16x8::ZERO)))
}

#[inline(always)]
fn pairs(across: i16, down: i16) -> i16x8 {
    cast([[across, down]; 4])
}

#[inline(always)]
fn along_row(texels: &[Rgba], corners: [u32; 4], weights: u16x8) -> Channels {
    let pair = |lane: usize| {
        let at = corners[lane] as usize;
        cast::<[u64; 2], u32x4>([cast::<[Rgba; 2], u64>(texels[at..at + 2].as_chunks().0[0]), 0])
    };
    let (first, second) = (pair(0).interleave_low(pair(2)), pair(1).interleave_low(pair(3)));
    lerp(split(first.interleave_low(second)), split(first.interleave_high(second)), weights)
}

#[inline(always)]
fn split(pixels: u32x4) -> Channels {
    let pixels: u16x8 = cast(pixels);
    [pixels & u16x8::splat(255), pixels >> 8]
}

#[inline(always)]
fn for_both_channels(values: u32x4) -> u16x8 {
    cast::<u32x4, _>(values | values << 16)
}

#[inline(always)]
fn lerp(from: Channels, to: Channels, weights: u16x8) -> Channels {
    let mix =
        |from: u16x8, to: u16x8| ((from << 8) + u16x8::splat(128) + (to - from) * weights) >> 8;
    [mix(from[0], to[0]), mix(from[1], to[1])]
}

#[cfg(test)]
mod tests {
    use super::super::packed_color::{Packed8888, PackedColor};
    use super::{Rgba, TextureScanline};

    const SIDE: usize = 6;
    const SPARE_BITS: u32 = 4;

    fn scalar(texels: &[Rgba], last: [u16; 2], coordinate: [i32; 2], below: Rgba) -> Rgba {
        let [u, v] = [0, 1].map(|axis| {
            (coordinate[axis] >> SPARE_BITS).clamp(0, i32::from(last[axis]) << 8) as u32
        });
        let texel = |x, y| {
            Packed8888::from_rgba(texels[(v as usize / 256 + y) * SIDE + u as usize / 256 + x])
        };
        let source = PackedColor::bilinear(
            texel(0, 0),
            texel(1, 0),
            texel(0, 1),
            texel(1, 1),
            u % 256,
            v % 256,
        );
        source.over(Packed8888::from_rgba(below)).rgba()
    }

    #[test]
    fn vectors_give_the_same_pixels_as_scalars() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5_000 {
            let texels = [0; SIDE * SIDE].map(|_| random.u32(..).to_ne_bytes());
            let below = [0; 11].map(|_| random.u32(..).to_ne_bytes());
            let last = [0; 2].map(|_| random.u16(..SIDE as u16 - 1));
            let start = [0; 2].map(|_| random.i32(-8_000..24_000));
            let step = [0; 2].map(|_| random.i32(-4_096..=4_096));
            let halves = [&texels[..texels.len() - SIDE], &texels[SIDE..]];
            let scanline =
                TextureScanline { halves, stride: SIDE as i16, last, step, spare_bits: SPARE_BITS };

            let (mut painted, count) = (below, random.usize(..=below.len()));
            super::filter_over(&scanline, start, &mut painted[..count]);
            for (at, (painted, below)) in painted.into_iter().zip(below).enumerate() {
                let coordinate = [0, 1].map(|axis| start[axis] + step[axis] * at as i32);
                assert_eq!(
                    painted,
                    if at < count { scalar(&texels, last, coordinate, below) } else { below }
                );
            }
        }
    }
}
