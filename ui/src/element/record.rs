use core::mem::offset_of;

use bytemuck::{Pod, Zeroable};
use stagelet::{NodeId, Stage};

use crate::layout::{Intrinsic, Item, Style};

/// What an element keeps in its node's data. None of it is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Record {
    pub(crate) item: Item,
    pub(crate) status: Status,
}

/// The part of a record that each run reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Status {
    /// Where the node's value is heading: a scroll offset, or how far open it is.
    pub(crate) target: f32,
    pub(crate) flags: Flags,
    /// Where the surface's highlight is heading, in 255ths.
    pub(crate) highlight: u16,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    #[repr(transparent)]
    pub(crate) struct Flags: u16 {
        /// Pointers stop at it.
        const INTERACTIVE = 1 << 0;
        const FOCUSABLE = 1 << 1;
        /// Enter lets an encoder change its value, until Enter comes again.
        const ADJUSTABLE = 1 << 2;
        /// Up and Down adjust it, not Left and Right.
        const VERTICAL = 1 << 3;
        /// While it has the focus, it is offered each key first. One that can't have it is a keyboard.
        const TAKES_TEXT = 1 << 4;
        const TAKES_GESTURES = 1 << 5;
        /// It is the outermost of some that are disabled.
        const FADED = 1 << 6;
        /// It scrolls up and down, by its node's value.
        const SCROLLS = 1 << 7;
        /// It is an overlay that keeps the focus.
        const MODAL = 1 << 8;
        /// It is an overlay that hides all beneath it.
        const OPAQUE = 1 << 9;
        /// Keys that its descendants leave are offered to it.
        const LISTENS = 1 << 10;
        /// It had the focus when an overlay took it.
        const HAD_FOCUS = 1 << 11;
        /// Its own overlay is open.
        const OPEN = 1 << 12;
        /// A toast's time has started.
        const TIMED = 1 << 13;
        /// A drag moves only what is inside it, so a frame's drags can wait for that frame's one run.
        const COALESCES_DRAGS = 1 << 14;

        /// Those that last from one run to the next. Each run sets the others anew.
        const STATE = Self::LISTENS.bits() | Self::HAD_FOCUS.bits() | Self::OPEN.bits() | Self::TIMED.bits();
        const CONTROL = Self::INTERACTIVE.bits() | Self::FOCUSABLE.bits();
    }
}

/// Where its parts are. Copying a whole record is a large share of a run on a microcontroller.
impl Record {
    const ITEM: usize = offset_of!(Self, item);
    const STYLE: usize = offset_of!(Self, item.style);
    const INTRINSIC: usize = offset_of!(Self, item.intrinsic);
    const STATUS: usize = offset_of!(Self, status);

    /// Whether the element with this data has asked for this style and this size.
    pub(crate) fn has_layout(data: Option<&[u8]>, style: &Style, intrinsic: &Intrinsic) -> bool {
        let Some(bytes) = as_record(data) else { return false };
        let has = |offset: usize, part: &[u8]| {
            // `memcmp` would go a byte at a time.
            let mut words = bytes[offset..].as_chunks().0.iter().zip(part.as_chunks().0);
            words.all(|(&a, &b)| u32::from_ne_bytes(a) == u32::from_ne_bytes(b))
        };
        has(Self::STYLE, bytemuck::bytes_of(style))
            && has(Self::INTRINSIC, bytemuck::bytes_of(intrinsic))
    }

    /// All zeros, for a node that is no element.
    pub(crate) fn item(stage: &Stage<'_>, node: NodeId) -> Item {
        read_part(data_of(stage, node), Self::ITEM)
    }

    pub(crate) fn set_item(stage: &mut Stage<'_>, node: NodeId, item: &Item) {
        write_part(stage, node, Self::ITEM, bytemuck::bytes_of(item));
    }
}

const _: () =
    assert!(size_of::<Style>().is_multiple_of(4) && size_of::<Intrinsic>().is_multiple_of(4));

impl Status {
    /// All zeros, for a node that is no element.
    pub(crate) fn of(stage: &Stage<'_>, node: NodeId) -> Self {
        Self::in_data(data_of(stage, node))
    }

    /// The same, from the node's data.
    pub(crate) fn in_data(data: Option<&[u8]>) -> Self {
        read_part(data, Record::STATUS)
    }

    pub(crate) fn store(&self, stage: &mut Stage<'_>, node: NodeId) {
        write_part(stage, node, Record::STATUS, bytemuck::bytes_of(self));
    }
}

impl Flags {
    pub(crate) fn of(stage: &Stage<'_>, node: NodeId) -> Self {
        Status::of(stage, node).flags
    }

    pub(crate) fn set_on(self, stage: &mut Stage<'_>, node: NodeId, is_set: bool) {
        let mut status = Status::of(stage, node);
        if status.flags.contains(self) != is_set {
            status.flags.set(self, is_set);
            status.store(stage, node);
        }
    }
}

#[inline(never)]
fn data_of<'s>(stage: &'s Stage<'_>, node: NodeId) -> Option<&'s [u8]> {
    stage.node(node).ok()?.data()
}

fn as_record(data: Option<&[u8]>) -> Option<&[u8; size_of::<Record>()]> {
    data?.try_into().ok()
}

fn read_part<T: Pod>(data: Option<&[u8]>, offset: usize) -> T {
    let part = as_record(data).and_then(|bytes| bytes.get(offset..offset + size_of::<T>()));
    part.map_or_else(T::zeroed, bytemuck::pod_read_unaligned)
}

fn write_part(stage: &mut Stage<'_>, node: NodeId, offset: usize, part: &[u8]) {
    let copy = |data: &mut [u8]| {
        if data.len() == size_of::<Record>() {
            data[offset..][..part.len()].copy_from_slice(part);
        }
    };
    // An element that has gone has nothing to keep.
    _ = stage.edit(node).map(|mut node| node.update_undrawn_data(copy).is_ok());
}
