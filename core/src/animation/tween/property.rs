//! What tweens can drive. Each is a static, so only those that a game names are linked.

use crate::color::Color;
use crate::error::Error;
use crate::geometry::{Angle, Point, Rect, Size};
use crate::store::Link;
use crate::tree::{Fields, FieldsMut, Flags, Properties, Reader, Tree};

pub(super) type Value = [f32; 4];

#[derive(Debug)]
pub(super) struct Property {
    /// A bit for each thing that it changes. Tweens that share one can't run together.
    pub(super) touches: u16,
    /// `None` if the node has no such property. No other animation drives it, so what is stored is
    /// up to date, unless it follows from other properties as an anchor can.
    pub(super) get: fn(Reader<'_>, Link) -> Option<Value>,
    /// Takes only finite values.
    pub(super) set: fn(&mut FieldsMut<'_>, Value),
    /// What a plain sprite needs first, which takes one of the contents.
    pub(super) prepare: Option<Prepare>,
}

type Prepare = fn(&mut Tree<'_>, Link) -> Result<(), Error>;

pub(super) const ALPHA_BIT: u16 = 1 << 6;
pub(super) const VISIBLE_BIT: u16 = 1 << 8;
pub(super) const VALUE_BIT: u16 = 1 << 9;

impl Property {
    const fn new(
        touches: u16,
        get: fn(Reader<'_>, Link) -> Option<Value>,
        set: fn(&mut FieldsMut<'_>, Value),
    ) -> Self {
        Self { touches, get, set, prepare: None }
    }
}

/// Declares a property that every node has.
macro_rules! plain {
    ($name:ident, $touches:expr, |$node:ident| $get:expr, |$value:pat_param| $set:expr) => {
        pub(super) static $name: Property = Property::new(
            $touches,
            |reader, link| {
                let $node = reader.tree.properties(link);
                Some($get)
            },
            |fields, $value| fields.change(|$node: &mut Properties| $set),
        );
    };
}

pub(super) static NOTHING: Property = Property::new(0, |_, _| Some([0.0; 4]), |_, _| {});

plain!(X, 1, |node| one(node.position().x), |[x, ..]| node.transform.position.x = x);
plain!(Y, 1 << 1, |node| one(node.position().y), |[y, ..]| node.transform.position.y = y);
plain!(POSITION, X.touches | Y.touches, |node| two(node.position().into()), |[x, y, ..]| {
    node.transform.position = Point::new(x, y);
});
plain!(ROTATION, 1 << 2, |node| one(node.rotation().to_degrees()), |[degrees, ..]| {
    node.transform.rotation = Angle::degrees(degrees);
});
plain!(
    PLACEMENT,
    POSITION.touches | ROTATION.touches,
    |node| [node.position().x, node.position().y, node.rotation().to_degrees(), 0.0],
    |[x, y, degrees, _]| (node.transform.position, node.transform.rotation) =
        (Point::new(x, y), Angle::degrees(degrees))
);
plain!(SCALE_X, 1 << 3, |node| one(node.scale().0), |[x, ..]| node.transform.scale_x = x);
plain!(SCALE_Y, 1 << 4, |node| one(node.scale().1), |[y, ..]| node.transform.scale_y = y);
plain!(SCALE, SCALE_X.touches | SCALE_Y.touches, |node| two(node.scale()), |[x, y, ..]| {
    (node.transform.scale_x, node.transform.scale_y) = (x, y);
});
plain!(SKEW, 1 << 5, |node| two((node.skew().0.to_degrees(), node.skew().1.to_degrees())), |[
    x,
    y,
    ..,
]| {
    (node.transform.skew_x, node.transform.skew_y) = (Angle::degrees(x), Angle::degrees(y));
});
plain!(ALPHA, ALPHA_BIT, |node| one(node.alpha), |[alpha, ..]| node.alpha = alpha.clamp(0.0, 1.0));
plain!(TINT, 1 << 7, |node| of_color(node.tint), |tint| node.tint = to_color(tint));
plain!(VISIBLE, VISIBLE_BIT, |node| one(u8::from(node.is_visible()).into()), |[shown, ..]| {
    node.flags.set(Flags::HIDDEN, shown <= 0.0);
});

pub(super) static VALUE: Property = Property::new(
    VALUE_BIT,
    |reader, link| Some(one(reader.tree.properties(link).value)),
    |fields, [value, ..]| fields.properties.value = value,
);

pub(super) static ANCHOR: Property = Property::new(
    1 << 10,
    |reader, link| Some(two(reader.anchor(link).into())),
    |fields, [x, y, ..]| fields.change(|node| node.set_anchor(Point::new(x, y), false)),
);

// A node that had one of these when its tween began may have lost it since. Then nothing happens.

pub(super) static COLOR: Property = Property::new(
    1 << 11,
    |reader, link| stored(reader, link).color().map(of_color),
    |fields, color| _ = fields.set_color(to_color(color)),
);

pub(super) static SIZE: Property = Property {
    touches: 1 << 12,
    get: |reader, link| {
        stored(reader, link).settable_size().map(|size| two((size.width, size.height)))
    },
    set: |fields, [width, height, ..]| _ = fields.set_size(Size::new(width, height)),
    prepare: Some(|tree, link| tree.make_resizable(link)),
};

pub(super) static CROP: Property = Property::new(
    1 << 13,
    |reader, link| stored(reader, link).image().map(|image| of_rect(image.area)),
    |fields, area| _ = fields.set_crop(to_rect(area)),
);

pub(super) static CLIP: Property = Property::new(
    1 << 14,
    |reader, link| stored(reader, link).clip?.clip.map(of_rect),
    |fields, rect| fields.replace_clip(to_rect(rect)),
);

pub(super) static SCROLL: Property = Property::new(
    1 << 15,
    |reader, link| stored(reader, link).scroll_rect().map(|it| two(it.origin().into())),
    |fields, [x, y, ..]| _ = fields.set_scroll(Point::new(x, y)),
);

#[inline(never)]
fn stored(reader: Reader<'_>, link: Link) -> Fields<'_> {
    reader.tree.fields(&reader.tree.nodes[link])
}

pub(super) const fn one(value: f32) -> Value {
    [value, 0.0, 0.0, 0.0]
}

pub(super) const fn two((first, second): (f32, f32)) -> Value {
    [first, second, 0.0, 0.0]
}

pub(super) fn of_color(Color { r, g, b, a }: Color) -> Value {
    [r, g, b, a].map(f32::from)
}

fn to_color(channels: Value) -> Color {
    let [r, g, b, a] = channels.map(|channel| (channel + 0.5) as u8);
    Color::rgba(r, g, b, a)
}

pub(super) const fn of_rect(rect: Rect) -> Value {
    [rect.x, rect.y, rect.width, rect.height]
}

const fn to_rect([x, y, width, height]: Value) -> Rect {
    Rect::new(x, y, width, height)
}
