use core::ops::Range;

use super::brush::scale_squared;
use super::grid::{GridPoint, SUBPIXELS, double_area};
use super::{Brush, Gouraud, Quad, Snap};
use crate::art::Image;
use crate::color::Color;
use crate::feature::Feature;
use crate::geometry::{Insets, Matrix, PixelRect, Point, Rect, Size, whole};

pub(crate) static TRIANGLES: Feature = Feature::new();

/// Beyond this many pixels a corner is no longer exact on that grid.
const FURTHEST: f32 = 200_000.0;
/// The most that a channel changes along one of the [quads](Triangle::quads).
const COLOR_STEP: u8 = 4;
/// A corner that is this much of a texel outside its picture is there only by rounding.
const TEXEL_SLACK: f32 = 1.0 / 256.0;
const WHITE: [u8; 4] = [255; 4];

/// A corner of a mesh's triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is.
    pub position: Point,
    /// The point of the image that shows there, from (0, 0) at its top left to (1, 1).
    pub uv: Point,
    /// It multiplies the image, and blends into the other corners' colours.
    pub color: Color,
}

impl Vertex {
    /// A white one.
    pub fn new(position: impl Into<Point>, uv: impl Into<Point>) -> Self {
        Self { position: position.into(), uv: uv.into(), color: Color::WHITE }
    }

    /// The same in another colour.
    #[must_use]
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

/// The part of a [`Quad`] that is inside a triangle, multiplied by a colour that blends between its
/// corners.
///
/// It covers the pixels whose centres are inside both. A centre that is on an edge belongs to the triangle
/// on its right or below it, so those that share an edge leave no seam and don't overlap.
#[derive(Clone, Copy, Debug)]
pub struct Triangle<'a> {
    pub(crate) quad: Quad<'a>,
    corners: [GridPoint; 3],
    colors: [[u8; 4]; 3],
    is_within_quad: bool,
}

impl<'a> Triangle<'a> {
    /// Whether any has been made. In a program that makes none this is a constant, so what it guards is
    /// not linked.
    #[inline(always)]
    pub fn may_exist() -> bool {
        TRIANGLES.is_used()
    }

    /// What it shows, with its clip and its blend mode. Its bounds are around the triangle.
    #[inline]
    pub fn quad(&self) -> &Quad<'a> {
        &self.quad
    }

    /// Whether the quad's own edges cut nothing off it. A renderer should then ignore them: where one
    /// runs along the triangle's, rounding would open a seam.
    #[inline]
    pub fn is_within_quad(&self) -> bool {
        self.is_within_quad
    }

    /// In device pixels and whole sixteenths of one, clockwise on screen. None is level with the centres
    /// of a row of pixels, since GPUs differ over a level edge that runs through those.
    pub fn corners(&self) -> [Point; 3] {
        self.corners.map(to_pixels)
    }

    /// Premultiplied, for each corner. They multiply the quad's own, and are white unless they differ.
    pub fn colors(&self) -> [[u8; 4]; 3] {
        self.colors
    }

    /// The colour of each pixel, unless all have the quad's.
    pub fn gouraud(&self) -> Option<Gouraud> {
        (self.colors != [WHITE; 3])
            .then(|| Gouraud::new(self.corners, self.colors.map(|it| product(it, self.quad.color))))
    }

    /// Gives each row of pixels that the triangle covers within the quad's bounds. The quad's own edges
    /// and turned clips are left to the caller.
    pub fn spans(&self, span: &mut dyn FnMut(PixelRect)) {
        let ([a, b, c], bounds) = (self.corners, self.quad.bounds);
        let ordered = |a: GridPoint, b: GridPoint| if a[1] <= b[1] { (a, b) } else { (b, a) };
        let (a, b) = ordered(a, b);
        let (b, bottom) = ordered(b, c);
        let (top, middle) = ordered(a, b);
        let within = |at: i32, start: i16, end: i16| at.max(start.into()).min(end.into()) as i16;
        let row_of = |[_, y]: GridPoint| {
            within((y + SUBPIXELS / 2 - 1).div_euclid(SUBPIXELS), bounds.top, bounds.bottom)
        };

        let Some(mut long) = Edge::new(top, bottom, row_of(top)..row_of(bottom)) else { return };
        for (from, to) in [(top, middle), (middle, bottom)] {
            let rows = row_of(from)..row_of(to);
            let Some(mut short) = Edge::new(from, to, rows.clone()) else { continue };
            for row in rows {
                let [one, other] = [long.step(), short.step()];
                let left = within(one.min(other), bounds.left, bounds.right);
                let right = within(one.max(other), bounds.left, bounds.right);
                if left < right {
                    span(PixelRect::new(left, row, right, row + 1));
                }
            }
        }
    }

    /// Gives a quad for each run of pixels that has nearly one colour.
    pub fn quads(&self, quad: &mut dyn FnMut(&Quad<'_>)) {
        if !Self::may_exist() {
            return;
        }
        let (mut whole, gouraud) = (self.quad, self.gouraud());
        if self.is_within_quad {
            // This keeps its edges off the triangle's, and lets no other texel in.
            whole.texels = whole.texels.inset(Insets::uniform(-TEXEL_SLACK));
            whole.matrix = Matrix::translate(-TEXEL_SLACK, -TEXEL_SLACK).then(whole.matrix);
        }
        let length = gouraud.map_or(i16::MAX, |it| it.pixels_for(COLOR_STEP));
        self.spans(&mut |span| {
            let mut left = span.left;
            while left < span.right {
                let right = left.saturating_add(length).min(span.right);
                let middle =
                    gouraud.and_then(|it| it.row(left.midpoint(right - 1), span.top).next());
                let color = middle.unwrap_or(whole.color);
                let bounds = PixelRect { left, right, ..span };
                if color[3] > 0 {
                    quad(&Quad { color, clip: whole.clip.with_bounds(bounds), bounds, ..whole });
                }
                left = right;
            }
        });
    }
}

/// Walks down an edge by Bresenham's algorithm. It is exact, so both its triangles get the same columns.
struct Edge {
    /// The first whose centre is on the edge or to its right.
    column: i32,
    remainder: i32,
    divisor: i32,
    /// What a row adds to the column and to the remainder.
    slope: (i32, i32),
}

impl Edge {
    /// At the first of `rows`, if there is one. Their centres are between its ends.
    fn new([x0, y0]: GridPoint, [x1, y1]: GridPoint, rows: Range<i16>) -> Option<Self> {
        let (across, down, divisor) = (x1 - x0, y1 - y0, (y1 - y0) * SUBPIXELS);
        (!rows.is_empty()).then(|| {
            let y = i32::from(rows.start) * SUBPIXELS + SUBPIXELS / 2;
            let product = |a: i32, b: i32| i64::from(a) * i64::from(b);
            let rounded_up = product(x0 - SUBPIXELS / 2, down)
                + product(across, y - y0)
                + i64::from(divisor - 1);
            let column = rounded_up.div_euclid(divisor.into()) as i32;
            let remainder = (rounded_up - product(column, divisor)) as i32;
            let slope = (across.div_euclid(down), across.rem_euclid(down) * SUBPIXELS);
            Self { column, remainder, divisor, slope }
        })
    }

    /// Returns the column, and moves down a row.
    #[inline(always)]
    fn step(&mut self) -> i32 {
        let column = self.column;
        (self.column, self.remainder) = (column + self.slope.0, self.remainder + self.slope.1);
        if self.remainder >= self.divisor {
            (self.column, self.remainder) = (self.column + 1, self.remainder - self.divisor);
        }
        column
    }
}

fn to_grid(point: Point) -> GridPoint {
    let [x, y] = [point.x, point.y].map(|it| whole(it * SUBPIXELS as f32) as i32);
    // Upwards, so that those centres stay with the triangle below.
    [x, y - i32::from(y.rem_euclid(SUBPIXELS) == SUBPIXELS / 2)]
}

fn to_pixels([x, y]: GridPoint) -> Point {
    Point::new(x as f32, y as f32) / SUBPIXELS as f32
}

fn product([r, g, b, a]: [u8; 4], [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let Color { r, g, b, a } = Color { r, g, b, a }.tinted(Color::rgba(red, green, blue, alpha));
    [r, g, b, a]
}

impl<'a> Brush<'a> {
    pub(crate) fn triangle(
        &self,
        image: Option<&Image>,
        vertices: [Vertex; 3],
    ) -> Option<Triangle<'a>> {
        TRIANGLES.mark_used();
        let places = vertices.map(|it| self.to_pixels.map_point(it.position));
        if !places.iter().all(|it| it.x.abs() < FURTHEST && it.y.abs() < FURTHEST) {
            return None;
        }
        let mut corners = places.map(to_grid);
        let ([a, b, c], area) = (corners.map(to_pixels), double_area(corners));
        let corner =
            |pick: fn(f32, f32) -> f32| (pick(pick(a.x, b.x), c.x), pick(pick(a.y, b.y), c.y));
        let around = PixelRect::enclosing(Rect::from_points(corner(f32::min), corner(f32::max)));
        let bounds = around.intersection(self.clip.bounds);
        if area == 0 || bounds.is_empty() {
            return None;
        }

        let mut brush =
            Self { to_pixels: Matrix::IDENTITY, clip: self.clip.with_bounds(bounds), ..*self };
        let mut colors = vertices.map(|it| it.color.premultiplied());
        if colors == [colors[0]; 3] {
            (brush, colors) = (brush.tinted(vertices[0].color), [WHITE; 3]);
        }
        let (quad, is_within_quad) = match image {
            Some(image) => {
                brush.mapped_quad(image, vertices.map(|it| it.uv), [a, b, c], around.into())?
            }
            None => (brush.plain_quad(around.into())?, true),
        };
        if area < 0 {
            corners.reverse();
            colors.reverse();
        }
        let quad = Quad { clip: self.clip, is_whole: false, ..quad };
        Some(Triangle { quad, corners, colors, is_within_quad })
    }

    /// The image, placed so that each of `uvs` is on its corner, and whether it has texels for them all.
    /// If those are in a line, the one point in their middle fills the box `around` the corners.
    fn mapped_quad(
        &self,
        image: &Image,
        uvs: [Point; 3],
        corners: [Point; 3],
        around: Rect,
    ) -> Option<(Quad<'a>, bool)> {
        if !uvs.iter().all(|uv| uv.is_finite()) {
            return None;
        }
        let basis = |[a, b, c]: [Point; 3]| {
            Matrix::new(b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, a.x, a.y)
        };
        let place = |image: &Image, to_pixels: Matrix| {
            Self { to_pixels, ..*self }.image_quad(image, Point::ZERO, Snap::Never)
        };
        let points = uvs.map(|uv| Rect::from(image.size()).point_at(uv.x, uv.y));
        let Some(back) = basis(points).inverse() else {
            let middle = (points[0] + points[1] + points[2]) / 3.0;
            let corner = |at: f32, side: f32| libm::floorf(at).min(side - 1.0).max(0.0);
            let Size { width, height } = image.size();
            let spot = image.crop((corner(middle.x, width), corner(middle.y, height), 1.0, 1.0));
            let (across, down) =
                (around.width / spot.size().width, around.height / spot.size().height);
            return Some((
                place(&spot, Matrix::new(across, 0.0, 0.0, down, around.x, around.y))?,
                true,
            ));
        };
        let to_pixels = back.then(basis(corners));
        let is_within = self.patch(image, scale_squared(to_pixels)).is_some_and(|patch| {
            let covers = patch.covers.inset(Insets::uniform(-patch.texel_size.width * TEXEL_SLACK));
            points.iter().all(|&point| covers.contains(point + image.area.origin()))
        });
        Some((place(image, to_pixels)?, is_within))
    }
}
