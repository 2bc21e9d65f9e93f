//! The screens of controls: their sizes and colours, and what changes in each frame.

use crate::tri;

/// Of the panel, which is square.
pub const SIDE: u32 = 240;
/// How many rows the list has.
pub const ROWS: u32 = 30;
/// The finger that scrolls the list stays in this column.
pub const FINGER_X: u32 = 100;
/// Where it lands, in frame 0. It then moves to [`finger_y`] of that frame, which starts the scroll.
pub const FINGER_LANDS: u32 = 230;
/// How many points the chart has.
pub const POINTS: usize = 60;
/// How many buttons the home page has.
pub const BUTTONS: u32 = 5;
/// How many rows the page that slides over it has.
pub const SETTINGS: u32 = 4;
/// How long a slide or a fade would take. The last frame is half way through it.
pub const TRANSITION_FRAMES: u32 = 2 * crate::LAST_FRAME;

/// A screen of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// A ring sweeps, while a large number inside it counts.
    Gauge,
    /// Rows, each a label and a switch, are dragged up.
    List,
    /// A line chart takes one more point, and scrolls.
    Chart,
    /// A page of switches slides in over the home page.
    Swipe,
    /// A dialog with a shadow fades in over the home page, as one layer.
    Fade,
}

impl Page {
    /// The one that a workload shows.
    pub fn of(workload: &[u8]) -> Option<Self> {
        match workload {
            b"ui-gauge" | b"nofpu-gauge" | b"ui-flash" => Some(Self::Gauge),
            b"ui-list" | b"nofpu-list" => Some(Self::List),
            b"ui-chart" => Some(Self::Chart),
            b"ui-swipe" => Some(Self::Swipe),
            b"ui-fade" => Some(Self::Fade),
            _ => None,
        }
    }
}

/// What the gauge shows, out of 100.
pub const fn reading(frame: u32) -> u32 {
    20 + frame
}

pub const fn finger_y(frame: u32) -> u32 {
    210 - 3 * frame
}

/// Whether the switch in this row is on.
pub const fn is_on(row: u32) -> bool {
    row.is_multiple_of(2)
}

/// A reading out of 100: a slow wave, with noise. In frame `g` the chart starts at sample `g`.
pub const fn sample(index: u32) -> u32 {
    15 + tri(3 * index, 57) + index * index * 7 % 13
}

/// The left edge of the page that slides in. It slows down along a cubic.
pub const fn slide_x(frame: u32) -> u32 {
    let whole = TRANSITION_FRAMES.pow(3);
    (SIDE * (TRANSITION_FRAMES - frame).pow(3) + whole / 2) / whole
}

/// That of the dialog, out of 255.
pub const fn opacity(frame: u32) -> u32 {
    255 * frame / TRANSITION_FRAMES
}
