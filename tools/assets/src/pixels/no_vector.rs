//! What stands in for `vector.rs` when the `svg` feature is off.

use super::Bitmap;

/// There are no drawings.
#[derive(Clone, Debug)]
pub(crate) enum Vector {}

impl Vector {
    pub(crate) fn part_from(&self, _: [i32; 2]) -> Self {
        match *self {}
    }

    pub(crate) fn draw(&self, _: [f32; 4], _: [u32; 2]) -> Bitmap {
        match *self {}
    }
}
