//! What an object layer holds.

use stagelet::{Angle, Matrix, Point, Rect};

use super::{Class, ObjectId, Properties, Property, PropertyType, Tile};

/// A point, shape, text or tile that was placed freely. Only those with a tile are drawn.
#[derive(Debug)]
pub struct Object {
    /// Its number.
    pub id: ObjectId,
    /// Its name, which may be empty.
    pub name: &'static str,
    /// Its class, or else its tile's.
    pub class: Class,
    /// The point that it turns about, with its layer's offset. That is a rectangle's top left corner,
    /// and a tile's bottom left one unless its tileset has another alignment.
    pub position: Point,
    /// Clockwise.
    pub rotation: Angle,
    /// Its box from its position, before it is turned.
    pub frame: Rect,
    /// What lies in that box.
    pub shape: ObjectShape,
    /// Whether it was visible in the editor.
    pub is_visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    #[doc(hidden)]
    pub properties: Properties,
}

/// The kind of an [`Object`]. Points are from its position, before it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// Just its position.
    Point,
    /// Its frame. On an isometric map, a rectangle becomes a polygon.
    Rectangle,
    /// The ellipse that fits its frame.
    Ellipse,
    /// Its frame, with the shorter sides rounded.
    Capsule,
    /// A closed outline.
    Polygon(&'static [Point]),
    /// An open one, such as a route.
    Polyline(&'static [Point]),
    /// Words, for the game to show in a font of its own.
    Text(&'static str),
    /// A tile that is stretched over its frame.
    Tile(Tile),
}

impl Object {
    /// The value of one of its properties, or else of its template's or its tile's.
    pub fn get<T: PropertyType>(&self, property: Property<T>) -> Option<T> {
        self.properties.get(property).or_else(|| self.tile()?.get(property))
    }

    /// The tile that it shows, if any.
    pub const fn tile(&self) -> Option<Tile> {
        if let ObjectShape::Tile(tile) = self.shape { Some(tile) } else { None }
    }

    /// Maps its frame and its points into the map.
    pub fn matrix(&self) -> Matrix {
        Matrix { tx: self.position.x, ty: self.position.y, ..Matrix::rotate(self.rotation) }
    }

    /// The upright box around its frame, in the map.
    pub fn bounds(&self) -> Rect {
        self.matrix().map_bounds(self.frame)
    }

    /// The corners of a polygon or polyline, in the map. Other shapes have none.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let (matrix, points) = match self.shape {
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => (self.matrix(), points),
            _ => (Matrix::IDENTITY, &[][..]),
        };
        points.iter().map(move |&point| matrix.map_point(point))
    }
}
