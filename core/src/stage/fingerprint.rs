//! A hash of all that a game has put on its stage.
//!
//! Each struct is taken apart with no `..`, so that a new field can't be left out.

use super::Stage;
use crate::art::{Image, Source};
use crate::content::{Look, NineSlice, Stretched, Tiled};
use crate::fnv::Fnv;
use crate::geometry::{Insets, Rect, Transform};
use crate::store::Link;
use crate::tree::{Body, Fields, Options, Properties, TOP, Tree};

impl Stage<'_> {
    /// A hash of the tree, all that each node shows and is set to, and the clocks. The same game,
    /// given the same input, has the same one on every platform. It may differ between versions of
    /// this crate.
    pub fn fingerprint(&self) -> u64 {
        let (tree, mut hash) = (&self.tree, Fnv::new());
        for time in [self.animator.clocks.real, self.animator.clocks.game] {
            hash.bytes(&time.to_le_bytes());
        }
        hash.word(self.animator.animations.usage().used as u32);
        for link in tree.library.textures.links() {
            hash.bytes(tree.library.textures[link].as_ref().map_or(&[], |it| it.texture.bytes()));
        }
        let mut next = Some(TOP);
        while let Some(link) = next {
            self.reader().read(link, |fields| hash.node(tree, link, fields));
            next = tree.next_within(link, TOP);
        }
        hash.finish()
    }
}

impl Fnv {
    fn node(&mut self, tree: &Tree<'_>, link: Link, fields: Fields<'_>) {
        let Fields { properties, rich, clip } = fields;
        let Options { node, drag_bounds, time_scale, clamps_scroll } = tree.options(link);
        let parent = tree.nodes[link].parent.unwrap_or(TOP);
        self.words(&[
            node.index() as u32,
            parent.index() as u32,
            time_scale.0,
            clamps_scroll.into(),
        ]);
        for rect in [drag_bounds, clip.and_then(|it| it.clip), clip.and_then(|it| it.scroll)] {
            self.word(rect.is_some().into());
            self.rect(rect.unwrap_or_default());
        }
        self.properties(properties);
        if let Some(rich) = rich {
            self.rect(rich.frame);
            self.look(&rich.look, tree.bytes_of(rich));
        }
    }

    fn properties(&mut self, properties: &Properties) {
        let Properties {
            transform: Transform { position, scale_x, scale_y, rotation, skew_x, skew_y },
            anchor,
            alpha,
            tint,
            body,
            flags,
            blend,
            pin,
            drag_directions,
            z_index,
            tag,
            value,
        } = *properties;
        let pin = pin.map_or(u32::MAX, |pin| pin as u32);
        self.words(&[flags.bits(), blend as u32, pin, drag_directions.bits().into()]);
        self.words(&[z_index as u32, tag]);
        self.numbers(&[position.x, position.y, scale_x, scale_y, anchor.x, anchor.y, alpha, value]);
        self.numbers(&[rotation, skew_x, skew_y].map(|angle| angle.to_degrees()));
        self.color(tint);
        match body {
            Body::Group | Body::Rich(_) => {}
            Body::Sprite(image) => self.image(image),
            Body::Rect(size, color) => {
                self.rect(size.into());
                self.color(color);
            }
        }
    }

    fn look(&mut self, look: &Look, stored: &[u8]) {
        match *look {
            Look::Stretched(Stretched { image, size }) => self.panel(0, image, size.into()),
            Look::Tiled(Tiled { image, size, offset }) => {
                self.panel(1, image, Rect::from(size).translate(offset));
            }
            Look::NineSlice(NineSlice { image, borders, size }) => {
                self.panel(2, image, size.into());
                let Insets { top, right, bottom, left } = borders.unwrap_or(image.borders());
                self.numbers(&[top, right, bottom, left]);
            }
            Look::Shape(shape) => shape.hash(stored, self),
            Look::Text(text) => {
                text.hash(self);
                self.bytes(stored);
            }
        }
    }

    fn panel(&mut self, kind: u32, image: Image, area: Rect) {
        self.word(kind);
        self.image(image);
        self.rect(area);
    }

    fn image(&mut self, image: Image) {
        let Image { source, area } = image;
        self.rect(area);
        self.rect(image.frame());
        match source {
            Source::Picture(picture) => picture.hash(self),
            Source::Created(link, generation) => self.words(&[link.index() as u32, generation]),
        }
    }
}
