//! Holds the spans to the quads that any other port gets. Only this crate can paint both on one canvas.

extern crate std;

use std::vec;
use std::vec::Vec;

use fastrand::Rng;
use stagelet::art::{Art, Format};
use stagelet::backend::{Painter, Quad, Scene};
use stagelet::{Blend, Color, Filter, PixelRect, Stage};
use stagelet_world::{Mesh, Vertex};

use crate::pixel_types::{Gray8, Rgb565Be, Rgb565Le, Rgb888, Rgba8};
use crate::raster::canvas::Canvas;
use crate::raster::layout::{Layout, Pixel};
use crate::raster::packed_color::PackedColor;

const AREA: PixelRect = PixelRect::new(0, 0, 48, 40);

struct QuadsOnly<'c, L: Layout>(Canvas<'c, L>);

impl<L: Layout> Painter for QuadsOnly<'_, L> {
    fn quad(&mut self, quad: &Quad<'_>) {
        self.0.quad(quad);
    }
}

/// One triangle, which may reach beyond its picture.
fn stage(random: &mut Rng) -> Stage<'static> {
    let mut stage = Stage::growing(Art::NONE);
    let formats =
        [(Format::Rgba8, 4), (Format::Rgb565Be, 2), (Format::Gray8, 1), (Format::Alpha8, 1)];
    let image = formats.get(random.usize(..5)).map(|&(format, bytes)| {
        let opaque = |at| if bytes == 4 && at % 4 == 3 { 255 } else { random.u8(..) };
        stage.create_image(6, 5, format, Vec::from_iter((0..30 * bytes).map(opaque))).unwrap()
    });
    let (is_shaded, reach) = (random.bool(), if random.bool() { 1.0 } else { 1.4 });
    let mut colors = [0; 3].map(|_| Color::hex(random.u32(..)).with_alpha(random.u8(99..)));
    if !is_shaded {
        colors = [if random.bool() { colors[0] } else { Color::WHITE }; 3];
    }
    let vertices = colors.map(|color| {
        let [x, y, u, v] = [60.0, 50.0, reach, reach].map(|most| random.f32() * most);
        Vertex::new((x - 6.0, y - 5.0), (u, v)).color(color)
    });
    let root = stage.root();
    let node = Mesh::add(&mut stage, root, image, &vertices, &[[0, 1, 2]]).unwrap().node();
    let blend = random.choice([Blend::Normal, Blend::Add, Blend::Multiply]).unwrap();
    let filter = random.choice([Filter::Linear, Filter::Nearest]);
    stage.edit(node).unwrap().set_blend(blend).set_filter(filter);
    stage
}

fn check<L: Layout>(tolerance: u8) {
    let (mut random, mut painted) = (Rng::with_seed(size_of::<L::Pixel>() as u64), 0);
    for round in 0..60 {
        let mut stage = stage(&mut random);
        let scene = Scene::refresh(&mut stage, &mut ());
        let mut blank = vec![0; AREA.area() as usize * size_of::<L::Pixel>()];
        Canvas::<L>::new(&mut blank, AREA, None).clear(AREA, Color::hex(0x60_80a0));
        let (mut spans, mut quads) = (blank.clone(), blank.clone());
        for item in scene.items(AREA) {
            item.paint(&mut Canvas::<L>::new(&mut spans, AREA, None));
            item.paint(&mut QuadsOnly(Canvas::<L>::new(&mut quads, AREA, None)));
        }
        let [spans, quads] = [&spans, &quads]
            .map(|bytes| L::Pixel::cast(bytes).iter().flat_map(|&pixel| L::load(pixel).rgba()));
        let worst = spans.clone().zip(quads).map(|(one, other)| one.abs_diff(other)).max();
        assert!(worst <= Some(tolerance), "round {round} is out by {worst:?}");
        painted +=
            usize::from(spans.ne(L::Pixel::cast(&blank).iter().flat_map(|&it| L::load(it).rgba())));
    }
    assert!(painted > 45, "{painted}");
}

/// A quad has the colour of its middle, which is within 2 of its ends'. That error counts once in the
/// colour and once in the opacity that hides the backdrop, and rounding adds 1.
#[test]
fn spans_are_within_5_of_quads_at_eight_bits_a_channel() {
    check::<Rgba8>(5);
    check::<Rgb888>(5);
    check::<Gray8>(5);
}

/// Either error may tip a channel of five bits over, and each such step is 8 or 9.
#[test]
fn spans_are_within_two_steps_of_quads_in_rgb565() {
    check::<Rgb565Be>(17);
    check::<Rgb565Le>(17);
}
