//! The pixels that an edge passes through, and the colours that a backend may fairly give them.
//!
//! They are found from the geometry, not from the picture. An edge that lies between two pixels
//! leaves neither in doubt, so a sprite that is one pixel out of place is still caught. Nor does an
//! outline, since the core gives every backend its coverage. Doubt within a layer or a rendered image
//! goes wherever those pixels do.

mod bounds;
mod coverage;
mod layers;
mod sheet;
mod texels;

use stagelet::backend::{Element, Painter, Quad, Scene, Triangle};
use stagelet::{PixelRect, Stage};

use self::bounds::Bounds;
pub use self::bounds::TOLERANCE;
use self::coverage::Sides;
use self::sheet::{Sheet, centre};
use self::texels::Textures;
use crate::{HEIGHT, WIDTH};

/// How far, in pixels, a GPU may move a corner. It may then take the texel next door.
const SUBPIXEL: f32 = 1.0 / 16.0;

const SCREEN: PixelRect = PixelRect::new(0, 0, WIDTH as i16, HEIGHT as i16);

/// The pixels that are in doubt.
pub(crate) struct Edges(Sheet);

impl Edges {
    /// Works out only the pixels at whose x and y `is_asked` is true.
    pub(crate) fn of(stage: &mut Stage<'_>, is_asked: impl Fn(u32, u32) -> bool) -> Self {
        let scene = Scene::refresh(stage, &mut ());
        let textures = &mut Textures::default();
        for (texture, elements) in scene.rendered_images() {
            let area = PixelRect::new(0, 0, texture.width() as i16, texture.height() as i16);
            let mut image = Sheet::transparent(area);
            layers::draw(elements, &mut image, textures);
            textures.insert(texture, image);
        }

        // A first painting finds the pixels, so that the second has only those to colour.
        let mut sheet = Sheet::filled(SCREEN, None);
        scene.backdrop(SCREEN, &mut Search { sheet: &mut sheet, textures });
        for element in scene.elements(SCREEN) {
            match element {
                Element::Item(item) => item.paint(&mut Search { sheet: &mut sheet, textures }),
                Element::Layer(layer) => {
                    sheet.visit(layer.bounds(), |_, _, pixel| *pixel = Some(Bounds::default()));
                }
            }
        }
        sheet.visit(SCREEN, |x, y, pixel| *pixel = pixel.filter(|_| is_asked(x as u32, y as u32)));

        scene.backdrop(SCREEN, &mut Ink { sheet: &mut sheet, textures });
        layers::draw(scene.elements(SCREEN), &mut sheet, textures);
        Self(sheet)
    }

    /// Whether the pixel is in doubt, and could be within the tolerance of `rgba`.
    pub(crate) fn allow(&self, x: u32, y: u32, rgba: [u8; 4]) -> bool {
        self.0.get(x as i16, y as i16).is_some_and(|bounds| bounds.allow(rgba))
    }
}

/// Marks the pixels that a quad leaves in doubt.
struct Search<'a> {
    sheet: &'a mut Sheet,
    textures: &'a mut Textures,
}

impl Painter for Search<'_> {
    fn quad(&mut self, quad: &Quad<'_>) {
        self.mark(quad, &Sides::of_quad(quad));
    }

    fn triangle(&mut self, triangle: &Triangle<'_>) {
        let sides = Sides::of_triangle(triangle);
        triangle.quads(&mut |quad| self.mark(quad, &sides));
    }
}

impl Search<'_> {
    fn mark(&mut self, quad: &Quad<'_>, sides: &Sides) {
        let sampler = self.textures.sampler(quad);
        self.sheet.visit(around(quad), |x, y, pixel| {
            if pixel.is_none() {
                let [least, most] = sides.shares(centre(x, y));
                let is_in_doubt = least < most || (most > 0.0 && sampler.is_in_doubt(centre(x, y)));
                *pixel = is_in_doubt.then(Bounds::default);
            }
        });
    }
}

/// Paints any of a quad's colours over any share of a pixel that is fair.
struct Ink<'a> {
    sheet: &'a mut Sheet,
    textures: &'a mut Textures,
}

impl Painter for Ink<'_> {
    fn quad(&mut self, quad: &Quad<'_>) {
        self.paint(quad, &Sides::of_quad(quad));
    }

    fn triangle(&mut self, triangle: &Triangle<'_>) {
        let sides = Sides::of_triangle(triangle);
        triangle.quads(&mut |quad| self.paint(quad, &sides));
    }
}

impl Ink<'_> {
    fn paint(&mut self, quad: &Quad<'_>, sides: &Sides) {
        let sampler = self.textures.sampler(quad);
        self.sheet.map(around(quad), |x, y, below| match sides.shares(centre(x, y)) {
            [_, 0.0] => below,
            shares => sampler.paint(centre(x, y), |color| color.over(below, shares, quad.blend())),
        });
    }
}

/// The pixels that a quad may touch.
fn around(quad: &Quad<'_>) -> PixelRect {
    let PixelRect { left, top, right, bottom } = quad.bounds();
    PixelRect::new(left - 1, top - 1, right + 1, bottom + 1).intersection(quad.clip().bounds())
}
