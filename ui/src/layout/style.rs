use bytemuck::{Pod, Zeroable};

/// Where children sit across a row or a column, or within a cell: CSS's `align-items`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Align {
    /// They fill it, unless they have a size of their own.
    #[default]
    Stretch,
    /// At the top, or on the side where reading starts.
    Start,
    /// In the middle.
    Center,
    /// At the bottom, or on the side where reading ends.
    End,
}

/// How room that is left over along a row or a column is shared: CSS's `justify-content`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Justify {
    /// It comes after the children.
    #[default]
    Start,
    /// Half comes before them, and half after.
    Center,
    /// It comes before them.
    End,
    /// It goes between them.
    SpaceBetween,
    /// Each has an equal share, half on either side.
    SpaceAround,
    /// Every space is equal, those at the ends too.
    SpaceEvenly,
}

/// How an item arranges its children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Flow {
    #[default]
    Column,
    Row,
    /// `flex-flow: row wrap`, with `align-content: start`.
    Wrap,
    /// Columns of `minmax(0, 1fr)` and rows of `auto`, with `align-content: start`.
    Grid,
    /// Each child is in the one cell that the content box makes: `minmax(0, 1fr)` both ways.
    Stack,
}

/// A number in quarters, which keeps a style small, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Length(u16);

impl Length {
    pub(crate) const AUTO: Self = Self(0);

    /// NaN and infinities are [`AUTO`](Self::AUTO). Others are kept from 0 to 16,383.
    pub(crate) const fn new(units: f32) -> Self {
        if units.is_finite() {
            Self(((units * 4.0 + 0.5) as u16).saturating_add(1))
        } else {
            Self::AUTO
        }
    }

    pub(crate) fn get(self) -> Option<f32> {
        self.0.checked_sub(1).map(|quarters| f32::from(quarters) * 0.25)
    }

    pub(crate) const fn or(self, other: Self) -> Self {
        if self.0 == 0 { other } else { self }
    }
}

/// What CSS would say of an item, with `box-sizing: border-box`. Pairs are across and then down. All
/// zeros is CSS's default, but for the flow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Style {
    pub(crate) size: [Length; 2],
    pub(crate) min: [Length; 2],
    pub(crate) max: [Length; 2],
    /// At the start and the end of each axis.
    pub(crate) padding: [[Length; 2]; 2],
    pub(crate) gap: Length,
    pub(crate) basis: Length,
    pub(crate) grow: Length,
    /// 1 unless it is set.
    pub(crate) shrink: Length,
    pub(crate) flow: Keyword,
    pub(crate) justify: Keyword,
    pub(crate) align_items: Keyword,
    pub(crate) align_self: Keyword,
    /// Its place across a cell of a grid or a stack.
    pub(crate) justify_self: Keyword,
    pub(crate) overflow: Keyword,
    /// Of a grid. Zero counts as one.
    pub(crate) columns: u16,
}

impl Style {
    pub(crate) fn flow(&self) -> Flow {
        self.flow.get().unwrap_or_default()
    }

    pub(crate) fn gap(&self) -> f32 {
        self.gap.get().unwrap_or(0.0)
    }

    pub(crate) fn columns(&self) -> u16 {
        self.columns.max(1)
    }

    /// The padding at the start and at the end of an axis.
    pub(crate) fn padding(&self, axis: usize) -> [f32; 2] {
        let [start, end] = self.padding[axis];
        [start.get().unwrap_or(0.0), end.get().unwrap_or(0.0)]
    }

    pub(crate) fn padding_sum(&self, axis: usize) -> f32 {
        let [start, end] = self.padding(axis);
        start + end
    }
}

/// Whether children may reach past an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Overflow {
    #[default]
    Visible,
    /// It has no automatic minimum size, so it can shrink below its content.
    Hidden,
}

/// One of an enum's variants or none, as a plain byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Keyword(u8);

pub(crate) trait Variants: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
}

impl Keyword {
    pub(crate) fn get<T: Variants>(self) -> Option<T> {
        T::ALL.get(usize::from(self.0.checked_sub(1)?)).copied()
    }

    pub(crate) fn or(self, other: Self) -> Self {
        if self.0 == 0 { other } else { self }
    }
}

impl<T: Variants> From<T> for Keyword {
    fn from(variant: T) -> Self {
        Self(T::ALL.iter().position(|&it| it == variant).map_or(0, |at| at as u8 + 1))
    }
}

impl Variants for Align {
    const ALL: &[Self] = &[Self::Stretch, Self::Start, Self::Center, Self::End];
}

impl Variants for Justify {
    const ALL: &[Self] = &[
        Self::Start,
        Self::Center,
        Self::End,
        Self::SpaceBetween,
        Self::SpaceAround,
        Self::SpaceEvenly,
    ];
}

impl Variants for Flow {
    const ALL: &[Self] = &[Self::Column, Self::Row, Self::Wrap, Self::Grid, Self::Stack];
}

impl Variants for Overflow {
    const ALL: &[Self] = &[Self::Visible, Self::Hidden];
}
