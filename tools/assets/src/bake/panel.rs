//! Art at exactly a panel's density and in its pixel format, so that drawing it is copying.

use std::collections::HashMap;

use super::{Baking, Painter, PanelFormat, Region, Subject, Texture, covers};
use crate::area::Area;
use crate::error::Result;
use crate::pixels::Bitmap;

/// Any GPU takes a texture of this height, so a panel's art can be tried in a window.
const TALLEST_COLUMN: u32 = 2048;

pub(super) fn bake(subjects: &[Subject<'_>], density: f32, format: PanelFormat) -> Result<Baking> {
    let mut painter = Painter::default();
    let mut baking = Baking { textures: Vec::new(), regions: Vec::new() };
    let (mut known, mut columns) = (HashMap::new(), HashMap::new());
    for &subject in subjects {
        let (mut bitmap, mut area) = painter.paint(subject, density)?;
        let mut down = 0.0;
        if let Subject::Glyph(_, font, _) = subject {
            // Whole pixels from the top of the line, so that snapping moves all glyphs alike.
            down = (font.base * density).round() / density;
            if let Some(ink) = bitmap.ink() {
                area = Area::new([area.x + ink.x, area.y + ink.y], ink.size());
                bitmap = bitmap.cut(ink);
            }
        }
        let is_mask = matches!(subject, Subject::Glyph(..))
            && bitmap.pixels.iter().all(|pixel| *pixel == [pixel[3]; 4]);
        let (texture, texels) =
            *known.entry((bitmap, is_mask)).or_insert_with_key(|(bitmap, _)| match is_mask {
                true => stack_mask(&mut baking.textures, &mut columns, bitmap),
                false => (add(&mut baking.textures, Texture::panel(bitmap, format)), bitmap.area()),
            });
        baking.regions.push(vec![Region { texture, texels, covers: covers(area, density, down) }]);
    }
    Ok(baking)
}

fn add(textures: &mut Vec<Texture>, texture: Texture) -> usize {
    textures.push(Texture { snapped: true, ..texture });
    textures.len() - 1
}

/// Puts a glyph beneath the others of its width. That wastes no texel, and a texture of its own
/// would add a third to a small glyph's flash.
fn stack_mask(
    textures: &mut Vec<Texture>,
    columns: &mut HashMap<u32, usize>,
    bitmap: &Bitmap,
) -> (usize, Area) {
    let mask = Texture::mask(bitmap);
    let has_room = |&index: &usize| textures[index].size[1] + bitmap.height <= TALLEST_COLUMN;
    let Some(index) = columns.get(&bitmap.width).copied().filter(has_room) else {
        let index = add(textures, mask);
        columns.insert(bitmap.width, index);
        return (index, bitmap.area());
    };
    let column = &mut textures[index];
    let texels = Area::new([0, column.size[1] as i32], bitmap.size());
    column.bytes.extend(mask.bytes);
    column.size[1] += bitmap.height;
    column.opaque &= mask.opaque;
    (index, texels)
}
