use std::cmp::Reverse;
use std::collections::HashMap;

use rect_packer::DensePacker;

use super::Bitmap;
use crate::area::Area;

/// Every WebGL 2 and OpenGL ES 3 device takes a texture of this size.
const PAGE_SIDE: i32 = 2048;
/// Each bitmap's edge is repeated outwards, so that a filter never reaches a neighbour.
const MARGIN: i32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Placement {
    pub(crate) page: usize,
    pub(crate) area: Area,
}

/// Packs bitmaps, none of them empty, into pages. Equal ones share a place.
pub(crate) fn pack(bitmaps: &[&Bitmap]) -> (Vec<Bitmap>, Vec<Placement>) {
    let mut first_equal = HashMap::with_capacity(bitmaps.len());
    let firsts: Vec<_> = (bitmaps.iter().enumerate())
        .map(|(index, bitmap)| *first_equal.entry(bitmap).or_insert(index))
        .collect();
    let mut waiting: Vec<_> = (0..bitmaps.len()).filter(|&index| firsts[index] == index).collect();
    waiting.sort_by_key(|&index| Reverse((bitmaps[index].height, bitmaps[index].width)));

    let mut pages = Vec::new();
    let mut placements = vec![Placement::default(); bitmaps.len()];
    while let Some(&tallest) = waiting.first() {
        let page = pages.len();
        let cell = |index: usize| bitmaps[index].area().grown(MARGIN);
        let fits = |index| cell(index).width.max(cell(index).height) <= PAGE_SIDE as u32;
        let cells: Vec<_> = waiting.iter().map(|&index| cell(index)).collect();
        if waiting.len() == 1 || !fits(tallest) {
            // Alone on a page it needs no margin, which keeps a 2048 pixel image at 2048.
            placements[tallest] = Placement { page, area: bitmaps[tallest].area() };
            pages.push(bitmaps[waiting.remove(0)].clone());
            continue;
        }
        let mut packer = DensePacker::new(page_width(&cells), PAGE_SIDE);
        let mut placed = Vec::new();
        waiting.retain(|&index| {
            let found = packer.pack(cell(index).width as i32, cell(index).height as i32, false);
            let Some(found) = found else { return true };
            let area = Area::new([found.x + MARGIN, found.y + MARGIN], bitmaps[index].size());
            placements[index] = Placement { page, area };
            placed.push((bitmaps[index], area));
            false
        });
        pages.push(compose(&placed));
    }
    (pages, firsts.into_iter().map(|first| placements[first]).collect())
}

/// Wide enough for a roughly square page, since its height is cut to what is used.
fn page_width(cells: &[Area]) -> i32 {
    let area: u64 = cells.iter().map(|cell| u64::from(cell.width) * u64::from(cell.height)).sum();
    let widest = cells.iter().map(|cell| cell.width).max().unwrap_or(1);
    ((area + area / 4).isqrt().max(widest.into())).min(PAGE_SIDE as u64) as i32
}

fn compose(placed: &[(&Bitmap, Area)]) -> Bitmap {
    let used =
        placed.iter().fold(Area::default(), |used, (_, area)| used.union(area.grown(MARGIN)));
    let mut page = Bitmap::from_fn(used.size(), |_, _| [0; 4]);
    for (bitmap, area) in placed {
        let cell = area.grown(MARGIN);
        for y in cell.y..cell.bottom() {
            let row = &mut page.pixels[y as usize * used.width as usize..];
            let source_y = y.clamp(area.y, area.bottom() - 1) - area.y;
            for x in cell.x..cell.right() {
                row[x as usize] = bitmap.get(x.clamp(area.x, area.right() - 1) - area.x, source_y);
            }
        }
    }
    page
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flat(size: [u32; 2], id: u8) -> Bitmap {
        Bitmap::from_fn(size, |_, _| [id, 0, 0, 255])
    }

    #[test]
    fn each_bitmap_is_ringed_by_its_own_edge() {
        let size = |id: u8| [u32::from(id) * 37 % 61 + 1, u32::from(id) * 17 % 43 + 1];
        let bitmaps: Vec<_> = (0..200).map(|id| flat(size(id), id)).collect();
        let (pages, placements) = pack(&bitmaps.iter().collect::<Vec<_>>());
        assert_eq!(pages.len(), 1);
        for (id, placement) in (0..).zip(placements) {
            let ringed = placement.area.grown(1);
            assert_eq!(placement.area.size(), size(id));
            assert_eq!(pages[0].cut(ringed), flat(ringed.size(), id));
        }
    }

    #[test]
    fn equal_bitmaps_are_stored_once() {
        let (_, placements) = pack(&[&flat([4, 4], 1), &flat([4, 4], 2), &flat([4, 4], 1)]);
        assert_eq!(placements[0], placements[2]);
        assert_ne!(placements[0], placements[1]);
    }

    #[test]
    fn a_bitmap_too_big_to_share_gets_a_page_of_its_own_size() {
        let (wide, tall) = (flat([3000, 1], 1), flat([1, 2048], 2));
        let (pages, placements) = pack(&[&wide, &flat([4, 4], 3), &tall, &flat([3, 3], 4)]);
        assert_eq!([&pages[placements[0].page], &pages[placements[2].page]], [&wide, &tall]);
        assert_eq!(placements[1].page, placements[3].page);
    }
}
