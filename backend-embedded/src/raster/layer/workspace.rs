//! Shares the scratch memory out among nested layers, as a stack.

use core::cell::Cell;

use stagelet::PixelRect;
use stagelet::backend::Layer;

use super::effects::{Demand, Effects};
use super::store::Pictures;
use crate::dither::Dither;
use crate::raster::Decoder;

/// The tile that a layer takes from the call stack when the scratch memory has no larger one.
const STACK_TILE_BYTES: usize = 1024;

/// Keeps the distances within a tile, and a blur's margins around it, inside an `i16`.
pub(super) const LONGEST_SIDE: u32 = 4096;

/// What was lent for painting.
#[derive(Default)]
pub(crate) struct Memory<'a> {
    pub(crate) scratch: &'a mut [u8],
    pub(crate) pictures: Pictures<'a>,
}

/// What some painting had to go without.
#[derive(Clone, Copy, Default)]
pub(crate) struct Report {
    /// How often an effect or a rendered image was left out.
    pub(crate) left_out: u32,
    /// The scratch memory with which no effect would have been.
    pub(crate) needed: usize,
}

impl Memory<'_> {
    pub(super) fn work(
        self,
        decoder: Option<Decoder>,
        dither: Option<Dither>,
        paint: impl FnOnce(&mut Workspace<'_>),
    ) -> Report {
        let shared = Shared { decoder, pictures: self.pictures, report: Cell::default() };
        let (budget, free) = (self.scratch.len(), self.scratch);
        paint(&mut Workspace { free, reserved: 0, budget, dither, shared: &shared });
        shared.report.get()
    }
}

struct Shared<'a> {
    decoder: Option<Decoder>,
    pictures: Pictures<'a>,
    report: Cell<Report>,
}

/// What is left to draw a layer with, inside the layers around it.
pub(super) struct Workspace<'a> {
    free: &'a mut [u8],
    /// How much of `free` the effects that are yet to run can't do without.
    reserved: usize,
    /// All the scratch memory, less the least that the effects around this place need. It decides
    /// which effects are drawn. Unlike `free`, it does not depend on the tile.
    pub(super) budget: usize,
    pub(super) dither: Option<Dither>,
    shared: &'a Shared<'a>,
}

type PaintTile<'p> = &'p mut dyn FnMut(PixelRect, &mut [u8], &mut Workspace<'_>);

impl<'a> Workspace<'a> {
    pub(super) fn decoder(&self) -> Option<Decoder> {
        self.shared.decoder
    }

    pub(super) fn pictures(&self) -> Pictures<'a> {
        self.shared.pictures
    }

    pub(super) fn note(&self, report: Report) {
        let Report { left_out, needed } = self.shared.report.get();
        let left_out = left_out.saturating_add(report.left_out);
        self.shared.report.set(Report { left_out, needed: needed.max(report.needed) });
    }

    /// Chooses the effects of `layer`, and gives the workspace for drawing `area` of it.
    pub(super) fn enter(&mut self, layer: &Layer<'_>, area: PixelRect) -> (Effects, Workspace<'_>) {
        let effects = Effects::of(layer, self.budget);
        let demand = Demand::of(layer, area, self.budget);
        self.note(Report { left_out: effects.is_reduced().into(), needed: demand.wanted });
        let (budget, dither) = (self.budget - effects.demand.granted, self.dither_within(layer));
        (effects, Workspace { reserved: demand.granted, budget, dither, ..self.split(0).1 })
    }

    /// In a cached layer the pattern moves with the picture, whether that is kept or not.
    pub(super) fn dither_within(&self, layer: &Layer<'_>) -> Option<Dither> {
        let anchored = |dither| if layer.is_cached() { Dither::at(layer.origin()) } else { dither };
        self.dither.map(anchored)
    }

    /// The most that an effect may take, given the `least` that was reserved for it.
    pub(super) fn allowance(&self, least: usize) -> usize {
        let spare = self.free.len().saturating_sub(self.reserved);
        (least + if self.reserved > least { spare / 2 } else { spare }).min(self.free.len())
    }

    /// Takes `len` bytes, within its [allowance](Self::allowance), for an effect.
    pub(super) fn take(&mut self, len: usize, least: usize) -> (&mut [u8], Workspace<'_>) {
        let reserved = self.reserved.saturating_sub(least);
        let (taken, rest) = self.split(len);
        (taken, Workspace { reserved, ..rest })
    }

    /// Cuts `area` into tiles, and gives each with exactly `pixel_bytes` for each of its pixels.
    pub(super) fn each_tile(&mut self, area: PixelRect, pixel_bytes: usize, paint: PaintTile<'_>) {
        let spare = self.free.len().saturating_sub(self.reserved);
        // A blur gains more from memory than anything else does, so most is left to it.
        let share = spare / if self.reserved > 0 { 4 } else { 2 };
        let whole = (area.area() as usize).saturating_mul(pixel_bytes);
        if share < whole.min(STACK_TILE_BYTES) {
            return self.each_stack_tile(area, pixel_bytes, paint);
        }
        let (bytes, mut rest) = self.split(share.min(whole));
        rest.each_tile_in(bytes, area, pixel_bytes, paint);
    }

    /// Not inlined, so that the stack holds the tile only while it is used.
    #[inline(never)]
    fn each_stack_tile(&mut self, area: PixelRect, pixel_bytes: usize, paint: PaintTile<'_>) {
        self.each_tile_in(&mut [0; STACK_TILE_BYTES], area, pixel_bytes, paint);
    }

    fn each_tile_in(
        &mut self,
        bytes: &mut [u8],
        area: PixelRect,
        pixel_bytes: usize,
        paint: PaintTile<'_>,
    ) {
        let capacity = u32::try_from(bytes.len() / pixel_bytes).unwrap_or(u32::MAX);
        let size = tile_size(area, |width, height| width * height <= capacity);
        for tile in tiles(area, size) {
            paint(tile, &mut bytes[..tile.area() as usize * pixel_bytes], self);
        }
    }

    fn split(&mut self, len: usize) -> (&mut [u8], Workspace<'_>) {
        let (taken, free) = self.free.split_at_mut(len);
        let Self { reserved, budget, dither, shared, .. } = *self;
        (taken, Workspace { free, reserved, budget, dither, shared })
    }
}

/// The size of even and roughly square tiles of `area`: the first that `fits`, or else one pixel.
pub(super) fn tile_size(area: PixelRect, fits: impl Fn(u32, u32) -> bool) -> (u32, u32) {
    let (mut columns, mut rows) = (1, 1);
    loop {
        let (width, height) = (area.width().div_ceil(columns), area.height().div_ceil(rows));
        let longer = width.max(height);
        if longer <= 1 || (longer <= LONGEST_SIDE && fits(width, height)) {
            return (width.max(1), height.max(1));
        }
        if width >= height { columns += 1 } else { rows += 1 }
    }
}

/// The parts of `area` that are at most this wide and high, row by row.
pub(super) fn tiles(
    area: PixelRect,
    (width, height): (u32, u32),
) -> impl Iterator<Item = PixelRect> {
    let parts = |from: i16, to: i16, step: u32| {
        let end = move |at: i16| (i32::from(at) + step as i32).min(to.into()) as i16;
        (from..to).step_by(step as usize).map(move |at| (at, end(at)))
    };
    parts(area.top, area.bottom, height).flat_map(move |(top, bottom)| {
        let columns = parts(area.left, area.right, width);
        columns.map(move |(left, right)| PixelRect::new(left, top, right, bottom))
    })
}
