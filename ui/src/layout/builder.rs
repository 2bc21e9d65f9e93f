//! Short ways to write the styles of controls.

use super::{Align, Flow, Justify, Length, Overflow, Style};

impl Style {
    pub(crate) fn flowing(flow: Flow) -> Self {
        Self { flow: flow.into(), ..Self::default() }
    }

    pub(crate) fn with_gap(self, gap: f32) -> Self {
        Self { gap: Length::new(gap), ..self }
    }

    pub(crate) fn with_padding(self, across: f32, down: f32) -> Self {
        let (across, down) = (Length::new(across), Length::new(down));
        Self { padding: [[across, across], [down, down]], ..self }
    }

    pub(crate) fn with_sides(self, sides: [[f32; 2]; 2]) -> Self {
        Self { padding: sides.map(|pair| pair.map(Length::new)), ..self }
    }

    pub(crate) fn with_width(self, width: f32) -> Self {
        Self { size: [Length::new(width), self.size[1]], ..self }
    }

    pub(crate) fn with_height(self, height: f32) -> Self {
        Self { size: [self.size[0], Length::new(height)], ..self }
    }

    pub(crate) fn with_min_height(self, height: f32) -> Self {
        Self { min: [self.min[0], Length::new(height)], ..self }
    }

    pub(crate) fn aligning(self, align: Align) -> Self {
        Self { align_items: align.into(), ..self }
    }

    pub(crate) fn justifying(self, justify: Justify) -> Self {
        Self { justify: justify.into(), ..self }
    }

    pub(crate) fn growing(self) -> Self {
        Self { grow: Length::new(1.0), ..self }
    }

    /// `flex: 1`: it takes a share of the room, whatever it holds.
    pub(crate) fn filling(self) -> Self {
        Self { basis: Length::new(0.0), ..self.growing() }
    }

    pub(crate) fn rigid(self) -> Self {
        Self { shrink: Length::new(0.0), ..self }
    }

    pub(crate) fn clipping(self) -> Self {
        Self { overflow: Overflow::Hidden.into(), ..self }
    }

    /// Takes from `defaults` whatever is not set.
    pub(crate) fn or(self, defaults: Self) -> Self {
        let pair =
            |own: [Length; 2], other: [Length; 2]| [own[0].or(other[0]), own[1].or(other[1])];
        Self {
            size: pair(self.size, defaults.size),
            min: pair(self.min, defaults.min),
            max: pair(self.max, defaults.max),
            padding: [
                pair(self.padding[0], defaults.padding[0]),
                pair(self.padding[1], defaults.padding[1]),
            ],
            gap: self.gap.or(defaults.gap),
            basis: self.basis.or(defaults.basis),
            grow: self.grow.or(defaults.grow),
            shrink: self.shrink.or(defaults.shrink),
            justify: self.justify.or(defaults.justify),
            align_items: self.align_items.or(defaults.align_items),
            align_self: self.align_self.or(defaults.align_self),
            justify_self: self.justify_self.or(defaults.justify_self),
            ..defaults
        }
    }
}
