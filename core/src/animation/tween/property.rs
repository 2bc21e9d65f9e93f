//! What tweens can drive. Each is a static, so only those that a game names are linked.

use core::any::TypeId;

use crate::color::Color;
use crate::content::MOST_WORDS;
use crate::error::Error;
use crate::geometry::{Angle, Point, Rect, Size};
use crate::scene::{Flags, NodeView, NodeViewMut, Properties, Reader, SceneGraph};
use crate::store::Link;

pub(super) type Value = [f32; 4];

#[derive(Debug)]
pub(super) struct Property {
    /// Two tweens of a node conflict if these intersect.
    pub(super) affects: Affects,
    /// `None` if the node has no such property. No other animation drives it, so what is stored is
    /// up to date, unless it follows from other properties as an anchor can.
    pub(super) get: fn(Reader<'_>, Link) -> Option<Value>,
    /// Takes only finite values.
    pub(super) set: fn(&mut NodeViewMut<'_>, Value),
    /// Before the tween starts, gives a plain sprite a size or a node a layer, which takes room.
    pub(super) prepare: Option<Prepare>,
}

type Prepare = fn(&mut SceneGraph<'_>, Link) -> Result<(), Error>;

bitflags::bitflags! {
    /// The parts of a node that a property writes. Only the statics below hold one, so its width
    /// costs tracks and animations nothing.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Affects: u64 {
        const X = 1 << 0;
        const Y = 1 << 1;
        const ROTATION = 1 << 2;
        const SCALE_X = 1 << 3;
        const SCALE_Y = 1 << 4;
        const SKEW = 1 << 5;
        const ALPHA = 1 << 6;
        const TINT = 1 << 7;
        const VISIBLE = 1 << 8;
        const VALUE = 1 << 9;
        const ANCHOR = 1 << 10;
        const COLOR = 1 << 11;
        const SIZE = 1 << 12;
        const CROP = 1 << 13;
        const CLIP = 1 << 14;
        const SCROLL = 1 << 15;
        const OPACITY = 1 << 16;
        const BLUR = 1 << 17;
        const SHADOW_OFFSET = 1 << 18;
        const SHADOW_BLUR = 1 << 19;
        const SHADOW_COLOR = 1 << 20;
        const SHADOW_STRENGTH = 1 << 21;
        const HUE = 1 << 22;
        const GRAYSCALE = 1 << 23;
        const BRIGHTNESS = 1 << 24;
        const FLASH = 1 << 25;
        /// Any of those from `OPACITY` to `FLASH`, which need a layer.
        const LAYER = (1 << 26) - (1 << 16);
        const ARC_START = 1 << 26;
        const ARC_SWEEP = 1 << 27;
        const TRIM_START = 1 << 28;
        const TRIM_END = 1 << 29;
        const DASH_OFFSET = 1 << 30;
        /// The first of one bit for each word of a game's own content.
        const FIRST_WORD = 1 << (u64::BITS as usize - MOST_WORDS);
    }
}

impl Property {
    const fn new(
        affects: Affects,
        get: fn(Reader<'_>, Link) -> Option<Value>,
        set: fn(&mut NodeViewMut<'_>, Value),
    ) -> Self {
        Self { affects, get, set, prepare: None }
    }
}

/// Declares a property that every node has, in one `part` of its [`Properties`].
macro_rules! plain {
    ($name:ident in $part:ident, $affects:expr, |$node:ident| $get:expr, |$value:pat_param| $set:expr) => {
        pub(super) static $name: Property = Property::new(
            $affects,
            |reader, link| {
                let $node = reader.graph.properties(link);
                Some($get)
            },
            |fields, $value| fields.change_part(|node| node.$part, |$node: &mut Properties| $set),
        );
    };
}

pub(super) static NOTHING: Property =
    Property::new(Affects::empty(), |_, _| Some([0.0; 4]), |_, _| {});

plain!(X in transform, Affects::X, |node| one(node.position().x), |[x, ..]| node.transform.position.x = x);
plain!(Y in transform, Affects::Y, |node| one(node.position().y), |[y, ..]| node.transform.position.y = y);
plain!(POSITION in transform, X.affects.union(Y.affects), |node| two(node.position().into()), |[x, y, ..]| {
    node.transform.position = Point::new(x, y);
});
plain!(ROTATION in transform, Affects::ROTATION, |node| one(node.rotation().to_degrees()), |[degrees, ..]| {
    node.transform.rotation = Angle::degrees(degrees);
});
plain!(
    PLACEMENT in transform,
    POSITION.affects.union(ROTATION.affects),
    |node| [node.position().x, node.position().y, node.rotation().to_degrees(), 0.0],
    |[x, y, degrees, _]| (node.transform.position, node.transform.rotation) =
        (Point::new(x, y), Angle::degrees(degrees))
);
plain!(SCALE_X in transform, Affects::SCALE_X, |node| one(node.scale().0), |[x, ..]| node.transform.scale_x = x);
plain!(SCALE_Y in transform, Affects::SCALE_Y, |node| one(node.scale().1), |[y, ..]| node.transform.scale_y = y);
plain!(SCALE in transform, SCALE_X.affects.union(SCALE_Y.affects), |node| two(node.scale()), |[x, y, ..]| {
    (node.transform.scale_x, node.transform.scale_y) = (x, y);
});
plain!(
    SKEW in transform,
    Affects::SKEW,
    |node| two((node.skew().0.to_degrees(), node.skew().1.to_degrees())),
    |[x, y, ..]| {
        (node.transform.skew_x, node.transform.skew_y) = (Angle::degrees(x), Angle::degrees(y));
    }
);
plain!(ALPHA in alpha, Affects::ALPHA, |node| one(node.alpha), |[alpha, ..]| node.alpha =
    alpha.clamp(0.0, 1.0));
plain!(TINT in tint, Affects::TINT, |node| of_color(node.tint), |tint| node.tint = to_color(tint));
plain!(VISIBLE in flags, Affects::VISIBLE, |node| one(u8::from(node.is_visible()).into()), |[shown, ..]| {
    node.flags.set(Flags::HIDDEN, shown <= 0.0);
});

pub(super) static VALUE: Property = Property::new(
    Affects::VALUE,
    |reader, link| Some(one(reader.graph.properties(link).value)),
    |fields, [value, ..]| fields.properties.value = value,
);

pub(super) static ANCHOR: Property = Property::new(
    Affects::ANCHOR,
    |reader, link| Some(two(reader.anchor(link).into())),
    |fields, [x, y, ..]| fields.change(|node| node.set_anchor(Point::new(x, y), false)),
);

// A node that had one of these when its tween began may have lost it since. Then nothing happens.

pub(super) static COLOR: Property = Property::new(
    Affects::COLOR,
    |reader, link| stored(reader, link).color().map(of_color),
    |fields, color| _ = fields.set_color(to_color(color)),
);

pub(super) static SIZE: Property = Property {
    affects: Affects::SIZE,
    get: |reader, link| {
        stored(reader, link).settable_size().map(|size| two((size.width, size.height)))
    },
    set: |fields, [width, height, ..]| _ = fields.set_size(Size::new(width, height)),
    prepare: Some(|graph, link| graph.make_resizable(link)),
};

pub(super) static CROP: Property = Property::new(
    Affects::CROP,
    |reader, link| stored(reader, link).image().map(|image| of_rect(image.area)),
    |fields, area| _ = fields.set_crop(to_rect(area)),
);

pub(super) static CLIP: Property = Property::new(
    Affects::CLIP,
    |reader, link| stored(reader, link).clip?.clip.map(of_rect),
    |fields, rect| fields.replace_clip(to_rect(rect)),
);

pub(super) static SCROLL: Property = Property::new(
    Affects::SCROLL,
    |reader, link| stored(reader, link).scroll_rect().map(|it| two(it.origin().into())),
    |fields, [x, y, ..]| _ = fields.set_scroll(Point::new(x, y)),
);

/// The number in this [word](crate::content::word_of) of a game's own kind of content.
pub(super) fn field<T: 'static>(word: Option<usize>) -> &'static Property {
    const fn at<T: 'static, const WORD: usize>() -> Property {
        Property::new(
            Affects::from_bits_retain(Affects::FIRST_WORD.bits() << WORD),
            |reader, link| get_word(reader, link, TypeId::of::<T>(), WORD),
            |node, [value, ..]| node.set_word(TypeId::of::<T>(), WORD, value),
        )
    }
    macro_rules! table {
        ($($word:literal)*) => { [$(at::<T, $word>()),*] };
    }
    static UNLISTED: Property = Property::new(Affects::empty(), |_, _| None, |_, _| {});

    let words: &[Property; MOST_WORDS] = const { &table![0 1 2 3 4 5 6 7 8 9 10 11] };
    word.and_then(|word| words.get(word)).unwrap_or(&UNLISTED)
}

#[inline(never)]
fn get_word(reader: Reader<'_>, link: Link, type_id: TypeId, word: usize) -> Option<Value> {
    { *stored(reader, link).content? }.replace_word(type_id, word, None).map(one)
}

#[inline(never)]
fn stored(reader: Reader<'_>, link: Link) -> NodeView<'_> {
    reader.graph.node(link)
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

pub(super) fn to_color(channels: Value) -> Color {
    let [r, g, b, a] = channels.map(|channel| (channel + 0.5) as u8);
    Color::rgba(r, g, b, a)
}

pub(super) const fn of_rect(rect: Rect) -> Value {
    [rect.x, rect.y, rect.width, rect.height]
}

const fn to_rect([x, y, width, height]: Value) -> Rect {
    Rect::new(x, y, width, height)
}
