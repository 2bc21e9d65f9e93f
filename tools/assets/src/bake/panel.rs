//! Art at exactly a panel's density and in its pixel format, so that drawing it is copying.

use std::collections::HashMap;

use super::{Baking, Painter, PanelFormat, Region, Subject, Texture, covers};
use crate::area::Area;
use crate::error::Result;
use crate::pixels::{Bitmap, MaskDepth};

/// Any GPU takes a texture of this height, so a panel's art can be tried in a window.
const TALLEST_COLUMN: u32 = 2048;

pub(super) fn bake(subjects: &[Subject<'_>], density: f32, format: PanelFormat) -> Result<Baking> {
    let (mut painter, mut textures) = (Painter::default(), Textures::default());
    let (mut known, mut regions) = (HashMap::new(), Vec::new());
    for &subject in subjects {
        let (mut bitmap, mut area) = painter.paint(subject, density)?;
        let (mut down, mut mask) = (0.0, None);
        if let Subject::Glyph(_, font, _) = subject {
            // Whole pixels from the top of the line, so that snapping moves all glyphs alike.
            down = (font.base * density).round() / density;
            if bitmap.pixels.iter().all(|pixel| *pixel == [pixel[3]; 4]) {
                font.depth.quantize(&mut bitmap);
                mask = Some(font.depth);
            }
            if let Some(mut ink) = bitmap.ink() {
                // Rows of whole bytes are drawn a fifth faster, and half as many widths need a texture.
                if mask.is_some_and(MaskDepth::has_two_to_a_byte) {
                    ink.width = ink.width.next_multiple_of(2);
                }
                area = Area::new([area.x + ink.x, area.y + ink.y], ink.size());
                bitmap = bitmap.cut(ink);
            }
        }
        let (texture, texels) =
            *known.entry((bitmap, mask)).or_insert_with_key(|(bitmap, _)| match mask {
                Some(depth) => textures.stack_mask(bitmap, depth),
                None => (textures.add(Texture::panel(bitmap, format)), bitmap.area()),
            });
        regions.push(vec![Region { texture, texels, covers: covers(area, density, down) }]);
    }
    Ok(Baking { textures: textures.finish(), regions })
}

#[derive(Default)]
struct Textures {
    list: Vec<Texture>,
    /// The index and depth of each mask, which has a byte for each texel until it is finished.
    masks: Vec<(usize, MaskDepth)>,
    /// The newest mask of each width and depth.
    columns: HashMap<(u32, MaskDepth), usize>,
}

impl Textures {
    fn add(&mut self, texture: Texture) -> usize {
        self.list.push(Texture { snapped: true, ..texture });
        self.list.len() - 1
    }

    /// Puts a glyph beneath the others of its width. That wastes no texel, and a texture of its own
    /// would add a third to a small glyph's flash.
    fn stack_mask(&mut self, bitmap: &Bitmap, depth: MaskDepth) -> (usize, Area) {
        let (mask, kind) = (Texture::mask(bitmap), (bitmap.width, depth));
        let has_room = |&index: &usize| self.list[index].size[1] + bitmap.height <= TALLEST_COLUMN;
        let Some(index) = self.columns.get(&kind).copied().filter(has_room) else {
            let index = self.add(mask);
            self.columns.insert(kind, index);
            self.masks.push((index, depth));
            return (index, bitmap.area());
        };
        let column = &mut self.list[index];
        let texels = Area::new([0, column.size[1] as i32], bitmap.size());
        column.bytes.extend(mask.bytes);
        column.size[1] += bitmap.height;
        column.opaque &= mask.opaque;
        (index, texels)
    }

    fn finish(mut self) -> Vec<Texture> {
        for (index, depth) in self.masks {
            let mask = &mut self.list[index];
            (mask.format, mask.bytes) = (depth.format(), depth.pack(&mask.bytes));
        }
        self.list
    }
}
