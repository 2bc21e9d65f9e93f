//! A drawing that resvg draws at whatever size is asked for.

use std::rc::Rc;

use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::Tree;

use super::Bitmap;

/// A drawing, or a cell of one.
#[derive(Clone, Debug)]
pub(crate) struct Vector {
    pub(super) tree: Rc<Tree>,
    /// From the tree's coordinates to the picture's own pixels.
    pub(super) transform: Transform,
}

impl Vector {
    /// The part that starts at `origin`.
    pub(crate) fn part_from(&self, [x, y]: [i32; 2]) -> Self {
        Self { transform: self.transform.post_translate(-x as f32, -y as f32), ..self.clone() }
    }

    /// A premultiplied bitmap of `size`, filled by a rectangle of the picture's own pixels.
    pub(crate) fn draw(&self, [x, y, width, height]: [f32; 4], size: [u32; 2]) -> Bitmap {
        let mut bitmap = Bitmap::from_fn(size, |_, _| [0; 4]);
        let transform = (self.transform.post_translate(-x, -y))
            .post_scale(size[0] as f32 / width, size[1] as f32 / height);
        let bytes = bitmap.pixels.as_flattened_mut();
        if let Some(mut pixmap) = PixmapMut::from_bytes(bytes, size[0], size[1]) {
            resvg::render(&self.tree, transform, &mut pixmap);
        }
        bitmap.within_opacity()
    }
}
