mod overlap;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use skrifa::instance::{Location, Size};
use skrifa::outline::pen::PathStyle;
use skrifa::outline::{DrawError, DrawSettings, OutlineGlyph, OutlinePen};

use crate::area::Area;
use crate::error::Result;
use crate::limits;
use crate::pixels::Bitmap;

/// A glyph's curves in units, from the pen on the baseline, with y pointing down.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    segments: Vec<Segment>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Line([Point; 2]),
    Quadratic([Point; 3]),
    Cubic([Point; 4]),
}

impl Segment {
    fn map(self, to: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Line(points) => Self::Line(points.map(to)),
            Self::Quadratic(points) => Self::Quadratic(points.map(to)),
            Self::Cubic(points) => Self::Cubic(points.map(to)),
        }
    }

    pub(crate) fn points(&self) -> &[Point] {
        match self {
            Self::Line(points) => points,
            Self::Quadratic(points) => points,
            Self::Cubic(points) => points,
        }
    }
}

impl Outline {
    /// `None` for a glyph with no ink, such as a space.
    pub(crate) fn of(
        glyph: &OutlineGlyph<'_>,
        location: &Location,
        scale: f32,
    ) -> std::result::Result<Option<Self>, DrawError> {
        let origin = point(0.0, 0.0);
        let mut pen = Pen { outline: Self::default(), scale, start: origin, at: origin };
        // FreeType's style would round each point of an instance to the font's grid.
        let settings =
            DrawSettings::unhinted(Size::unscaled(), location).with_path_style(PathStyle::HarfBuzz);
        glyph.draw(settings, &mut pen)?;
        Ok((!pen.outline.segments.is_empty()).then_some(pen.outline))
    }

    /// The corners of a box that holds it, in units.
    fn bounds(&self) -> [[f32; 2]; 2] {
        let points = self.segments.iter().flat_map(Segment::points);
        points.fold([[f32::MAX; 2], [f32::MIN; 2]], |[[left, top], [right, bottom]], p| {
            [[left.min(p.x), top.min(p.y)], [right.max(p.x), bottom.max(p.y)]]
        })
    }

    /// The pixels that it touches at `density` pixels per unit, and one clear one all round.
    pub(crate) fn area(&self, density: f32) -> Result<Area> {
        let [low, high] = self.bounds().map(|corner| corner.map(|v| v * density));
        limits::SIDE
            .check([low, high].concat().into_iter().fold(0.0, |far, v| v.abs().max(far)) as usize)?;
        let area = Area::between(low.map(|v| v.floor() as i32), high.map(|v| v.ceil() as i32));
        let area = area.grown(1);
        limits::check_image(area.width, area.height).map(|()| area)
    }

    /// White with its coverage as alpha, over `area` as [`Self::area`] gave it.
    pub(crate) fn rasterize(&self, density: f32, area: Area) -> Bitmap {
        let mut rasterizer = Rasterizer::new(area.width as usize, area.height as usize);
        let at = |p: Point| point(p.x * density - area.x as f32, p.y * density - area.y as f32);
        let segments: Vec<_> = self.segments.iter().map(|segment| segment.map(at)).collect();
        for segment in overlap::remove(&segments).unwrap_or(segments) {
            match segment {
                Segment::Line([a, b]) => rasterizer.draw_line(a, b),
                Segment::Quadratic([a, b, c]) => rasterizer.draw_quad(a, b, c),
                Segment::Cubic([a, b, c, d]) => rasterizer.draw_cubic(a, b, c, d),
            }
        }
        let mut bitmap = Bitmap::from_fn(area.size(), |_, _| [0; 4]);
        rasterizer.for_each_pixel(|index, coverage| {
            bitmap.pixels[index] = [(coverage * 255.0).round() as u8; 4];
        });
        bitmap
    }
}

struct Pen {
    outline: Outline,
    scale: f32,
    start: Point,
    at: Point,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        point(x * self.scale, -y * self.scale)
    }

    fn push(&mut self, segment: Segment, end: Point) {
        self.outline.segments.push(segment);
        self.at = end;
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.point(x, y);
        self.at = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.point(x, y);
        self.push(Segment::Line([self.at, end]), end);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let end = self.point(x, y);
        self.push(Segment::Quadratic([self.at, self.point(x1, y1), end]), end);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let end = self.point(x, y);
        self.push(Segment::Cubic([self.at, self.point(x1, y1), self.point(x2, y2), end]), end);
    }

    fn close(&mut self) {
        self.push(Segment::Line([self.at, self.start]), self.start);
    }
}
