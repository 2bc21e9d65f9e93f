//! Object layers.

use stagelet::{Angle, Matrix, Point, Rect, Size};
use stagelet_world::tile_map::baked::{LayerKind, Orientation};
use stagelet_world::tile_map::{Object, ObjectId, ObjectShape, Tile};
use tiled::{DrawOrder, ObjectAlignment, ObjectShape as Drawn};

use super::bounds::{around, frame_of};
use super::layers::Baker;
use super::{leak, properties};
use crate::error::{Error, Result};
use crate::limits;

impl Baker<'_, '_> {
    pub(super) fn objects(
        &mut self,
        layer: tiled::ObjectLayer<'_>,
        offset: Point,
        place: &str,
    ) -> Result<LayerKind> {
        limits::OBJECTS.check(layer.objects().len())?;
        let mut objects = Vec::new();
        for own in layer.objects() {
            let object = self.object(&own, offset);
            objects.push(object.map_err(|it| Error::new(format!("object {}: {it}", own.id())))?);
        }
        if objects.iter().any(|it| matches!(it.shape, ObjectShape::Text(_))) {
            self.warn(place, "text objects are not drawn: the game can read their words");
        }
        let mut drawn: Vec<_> =
            (0..objects.len()).filter(|&it| objects[it].tile().is_some()).collect();
        if layer.draw_order == DrawOrder::TopDown {
            drawn.sort_by(|&a, &b| objects[a].position.y.total_cmp(&objects[b].position.y));
        }
        Ok(LayerKind::Objects {
            objects: leak(objects),
            drawn: leak(drawn.iter().map(|&it| it as u16)),
        })
    }

    fn object(&mut self, own: &tiled::Object<'_>, offset: Point) -> Result<Object> {
        let projection = self.projection();
        let mut class = properties::class(&own.user_type)?;
        let (shape, frame) = match own.get_tile() {
            Some(shown) => {
                let set = shown.get_tileset();
                let tile = Tile { data: self.tile(set, shown.id())?, flips: 0 };
                class = if own.user_type.is_empty() { tile.class() } else { class };
                let size = Some(frame_of(&own.shape).size()).filter(|size| !size.is_empty());
                let frame = self.aligned(size.unwrap_or(tile.image().size()), set.object_alignment);
                (ObjectShape::Tile(tile.flipped(shown.flip_h, shown.flip_v, shown.flip_d)), frame)
            }
            None => projected(&own.shape, projection),
        };
        Ok(Object {
            id: ObjectId(own.id()),
            name: own.name.clone().leak(),
            class,
            position: projection.map_point((own.x, own.y)) + offset,
            rotation: Angle::degrees(own.rotation),
            frame,
            shape,
            is_visible: own.visible,
            opacity: own.opacity.clamp(0.0, 1.0),
            properties: properties::read(&own.properties)?,
        })
    }

    /// On an isometric map, objects are measured along the grid's axes, in cell heights.
    fn projection(&self) -> Matrix {
        let Orientation::Isometric { apex } = self.grid.orientation else {
            return Matrix::IDENTITY;
        };
        let across = self.grid.cell.width / self.grid.cell.height / 2.0;
        Matrix::new(across, 0.5, -across, 0.5, apex, 0.0)
    }

    fn aligned(&self, size: Size, alignment: ObjectAlignment) -> Rect {
        use ObjectAlignment::*;
        let (across, down) = match (alignment, self.grid.orientation) {
            (TopLeft, _) => (0.0, 0.0),
            (Top, _) => (0.5, 0.0),
            (TopRight, _) => (1.0, 0.0),
            (Left, _) => (0.0, 0.5),
            (Center, _) => (0.5, 0.5),
            (Right, _) => (1.0, 0.5),
            (Bottom, _) | (Unspecified, Orientation::Isometric { .. }) => (0.5, 1.0),
            (BottomLeft | Unspecified, _) => (0.0, 1.0),
            (BottomRight, _) => (1.0, 1.0),
        };
        Rect::from(size).translate(-Rect::from(size).point_at(across, down))
    }
}

/// A shape as it shows, and the box around it.
fn projected(own: &Drawn, projection: Matrix) -> (ObjectShape, Rect) {
    let project = |points: &[(f32, f32)]| leak(points.iter().map(|&it| projection.map_vector(it)));
    let frame = frame_of(own);
    let shape = match own {
        Drawn::Point(..) => ObjectShape::Point,
        Drawn::Text { text, .. } => return (ObjectShape::Text(text.clone().leak()), frame),
        Drawn::Rect { .. } if projection == Matrix::IDENTITY => ObjectShape::Rectangle,
        Drawn::Rect { .. } => ObjectShape::Polygon(project(&frame.corners().map(Into::into))),
        Drawn::Ellipse { .. } => ObjectShape::Ellipse,
        Drawn::Capsule { .. } => ObjectShape::Capsule,
        Drawn::Polygon { points } => ObjectShape::Polygon(project(points)),
        Drawn::Polyline { points } => ObjectShape::Polyline(project(points)),
    };
    if let ObjectShape::Polygon(points) | ObjectShape::Polyline(points) = shape {
        return (shape, around(points.iter().copied()));
    }
    // The exact box around a projected ellipse.
    let (center, Matrix { a, b, c, d, .. }) = (projection.map_vector(frame.center()), projection);
    let radius = |x: f32, y: f32| Point::new(x * frame.width, y * frame.height).length() / 2.0;
    let radii = Point::new(radius(a, c), radius(b, d));
    let is_upright = projection == Matrix::IDENTITY;
    (shape, if is_upright { frame } else { Rect::from_points(center - radii, center + radii) })
}
