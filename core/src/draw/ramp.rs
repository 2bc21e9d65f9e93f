//! A gradient's colours by offset, in integers.

use super::Gradient;
use crate::color::Color;

/// An offset of 1. Offsets are in fixed point, so that mixing needs no floats.
pub(super) const ONE: i32 = 1 << 16;
/// A pixel's centre is often exactly on a hard edge. Each edge comes this much early, so that
/// rounding does not choose the pixel's side.
const TIE: f32 = 1.0 / ONE as f32;
/// Red and blue, or green and opacity, which are mixed two at a time.
const EVEN_BYTES: u32 = 0x00ff_00ff;

/// The stops, tinted and premultiplied.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    stops: [(i32, u32); Gradient::MAX_STOPS],
    count: usize,
}

/// The stretch between two stops, or beyond the first or the last.
#[derive(Clone, Copy)]
struct Segment {
    start: i32,
    length: u32,
    /// 2³¹ over the length.
    slope: u32,
    colors: [u32; 2],
}

impl Ramp {
    pub(super) fn new(gradient: &Gradient, tint: Color) -> Self {
        let mut stops = [(0, 0); Gradient::MAX_STOPS];
        for (stop, &(offset, color)) in stops.iter_mut().zip(gradient.stops()) {
            *stop = (fixed(offset - TIE), u32::from_le_bytes(color.tinted(tint).premultiplied()));
        }
        Self { stops, count: gradient.stops().len() }
    }

    fn stops(&self) -> &[(i32, u32)] {
        self.stops.get(..self.count).unwrap_or_default()
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.count > 0 && self.stops().iter().all(|(_, color)| color >> 24 == 255)
    }

    pub(super) fn color_at(&self, offset: i32) -> [u8; 4] {
        self.segment(offset).color_at(offset)
    }

    /// Gives each pixel the colour at the next offset. Neighbours are nearly always in one segment,
    /// so the stops are seldom searched.
    #[inline(always)]
    pub(super) fn fill(&self, pixels: &mut [[u8; 4]], mut next_offset: impl FnMut() -> i32) {
        let mut segment = Segment { start: 0, length: 0, slope: 0, colors: [0; 2] };
        for pixel in pixels {
            let offset = next_offset();
            if offset.wrapping_sub(segment.start) as u32 >= segment.length {
                segment = self.segment(offset);
            }
            *pixel = segment.color_at(offset);
        }
    }

    fn segment(&self, offset: i32) -> Segment {
        let mut before = None;
        for &(end, to) in self.stops() {
            if offset < end {
                return Segment::new(before.unwrap_or((i32::MIN, to)), (end, to));
            }
            before = Some((end, to));
        }
        let (start, last) = before.unwrap_or((i32::MIN, 0));
        Segment::new((start, last), (i32::MAX, last))
    }
}

impl Segment {
    #[inline]
    fn new((start, from): (i32, u32), (end, to): (i32, u32)) -> Self {
        let length = end.abs_diff(start);
        // Rounded up, it would take a weight past 256.
        let slope = (1_u32 << 31).checked_div(length).unwrap_or(0);
        Self { start, length, slope, colors: [from, to] }
    }

    #[inline(always)]
    fn color_at(&self, offset: i32) -> [u8; 4] {
        let weight = (offset.wrapping_sub(self.start) as u32 * self.slope + (1 << 22)) >> 23;
        let mix = |shift: u32| {
            let [from, to] = self.colors;
            let (from, to) = (from >> shift & EVEN_BYTES, to >> shift & EVEN_BYTES);
            from * (256 - weight) + to * weight + 0x0080_0080
        };
        (mix(0) >> 8 & EVEN_BYTES | mix(8) & !EVEN_BYTES).to_le_bytes()
    }
}

#[inline(always)]
pub(super) fn fixed(offset: f32) -> i32 {
    (offset * ONE as f32) as i32
}
