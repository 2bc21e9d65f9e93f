//! Which blurs and shadows the scratch memory is enough for.
//!
//! Outer layers choose first, and a blur before a shadow. So a choice changes only when that layer
//! or one around it does, and then all of the layer is repainted anyway.

use stagelet::PixelRect;
use stagelet::backend::{Blur, DropShadow, Element, Layer};

use super::blur_buffers::least_bytes;

/// The scratch memory that a blur of this reach needs.
pub(crate) const fn blur_bytes(reach: usize) -> usize {
    least_bytes::<4>(reach)
}

/// The scratch memory that a blurred shadow of this reach needs.
pub(crate) const fn shadow_bytes(reach: usize) -> usize {
    least_bytes::<1>(reach)
}

/// The effects of a layer that are drawn.
#[derive(Clone, Copy)]
pub(super) struct Effects {
    pub(super) blur: Option<Blur>,
    pub(super) shadow: Option<DropShadow>,
    pub(super) demand: Demand,
}

impl Effects {
    pub(super) fn of(layer: &Layer<'_>, budget: usize) -> Self {
        let mut demand = Demand::default();
        let mut grant = |blur: Option<Blur>, bytes: fn(usize) -> usize| {
            let bytes = blur.map_or(0, |blur| bytes(blur.reach() as usize));
            let fits = demand.granted + bytes <= budget;
            demand.wanted += bytes;
            demand.granted += if fits { bytes } else { 0 };
            fits
        };
        let blur = layer.blur().filter(|&blur| grant(Some(blur), blur_bytes));
        let shadow = layer.shadow().filter(|shadow| grant(shadow.blur, shadow_bytes));
        Self { blur, shadow, demand }
    }

    /// Whether any is left out.
    pub(super) fn is_reduced(&self) -> bool {
        self.demand.granted < self.demand.wanted
    }
}

/// The least scratch memory, in bytes, that some effects work in.
#[derive(Clone, Copy, Default)]
pub(super) struct Demand {
    /// For those that are drawn.
    pub(super) granted: usize,
    /// For all of them.
    pub(super) wanted: usize,
}

impl Demand {
    /// For `area` of a layer, with the layers in it and in its mask.
    pub(super) fn of(layer: &Layer<'_>, area: PixelRect, budget: usize) -> Self {
        let (own, mut inner) = (Effects::of(layer, budget).demand, Self::default());
        each_inner_layer(layer, area, &mut |layer, area| {
            let Self { granted, wanted } = Self::of(layer, area, budget - own.granted);
            inner = Self { granted: inner.granted.max(granted), wanted: inner.wanted.max(wanted) };
        });
        Self { granted: own.granted + inner.granted, wanted: own.wanted + inner.wanted }
    }
}

/// Gives each layer that is directly in `layer` or its mask, and what of it may show in `area`.
pub(super) fn each_inner_layer(
    layer: &Layer<'_>,
    area: PixelRect,
    visit: &mut dyn FnMut(&Layer<'_>, PixelRect),
) {
    let source = layer.source_area(area);
    let masked = layer.shadow().map_or(area, |shadow| area.union(shadow.source_of(area)));
    let mask = layer.mask().map(|mask| (mask.elements(masked), masked));
    for (elements, area) in [Some((layer.content(source), source)), mask].into_iter().flatten() {
        for element in elements {
            if let Element::Layer(inner) = element {
                visit(&inner, area.intersection(inner.bounds()));
            }
        }
    }
}
