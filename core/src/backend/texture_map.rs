use alloc::vec::Vec;

use crate::art::{CREATED_IMAGES, TextureKey};
use crate::stage::Stage;

/// A value for each texture of one stage, for a backend that keeps copies of them.
///
/// Finding a created texture's value takes constant time, and so does removing a freed one's.
///
/// ```
/// use stagelet::art::{Art, Format};
/// use stagelet::backend::{Painter, Quad, Scene, TextureMap};
/// use stagelet::{Node, Stage};
///
/// struct Copies(TextureMap<Vec<u8>>);
///
/// impl Painter for Copies {
///     fn quad(&mut self, quad: &Quad<'_>) {
///         if let Some(texture) = quad.texture() {
///             self.0.entry(texture.key()).get_or_insert_with(|| texture.bytes().to_vec());
///         }
///     }
/// }
///
/// let (mut stage, mut copies) = (Stage::growing(Art::NONE), Copies(TextureMap::new()));
/// let image = stage.create_image(2, 1, Format::Gray8, vec![0, 255])?;
/// stage.add(stage.root(), Node::sprite(image))?;
/// Scene::refresh(&mut stage, &mut ()).paint(&mut copies);
///
/// stage.free_image(image)?;
/// let mut freed = Vec::new();
/// copies.0.remove_freed(&stage, |copy| freed.push(copy));
/// assert_eq!(freed, [[0, 255]]);
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TextureMap<T> {
    /// Sorted by key. A program has few static textures, and none is ever freed.
    statics: Vec<Entry<T>>,
    /// Indexed by the texture's slot in the stage's pool of images.
    created: Vec<Entry<T>>,
    /// How many textures the stage had freed at the last [`remove_freed`](Self::remove_freed).
    frees_seen: usize,
}

type Entry<T> = (TextureKey, Option<T>);

impl<T> TextureMap<T> {
    /// A map with no values.
    pub const fn new() -> Self {
        Self { statics: Vec::new(), created: Vec::new(), frees_seen: 0 }
    }

    /// The texture's value, to read or to set. It starts as `None`.
    ///
    /// This may drop the value of a freed texture that [`remove_freed`](Self::remove_freed) has not
    /// yet removed, so call that first in each frame.
    pub fn entry(&mut self, key: TextureKey) -> &mut Option<T> {
        let entry = if let Some(slot) = key.slot().filter(|_| CREATED_IMAGES.is_used()) {
            while self.created.len() <= slot.index() {
                self.created.push((key, None));
            }
            &mut self.created[slot.index()]
        } else {
            let index = self.statics.partition_point(|(other, _)| *other < key);
            if self.statics.get(index).is_none_or(|(other, _)| *other != key) {
                self.statics.insert(index, (key, None));
            }
            &mut self.statics[index]
        };
        if entry.0 != key {
            *entry = (key, None);
        }
        &mut entry.1
    }

    /// Hands `removed` the value of each texture that has been freed since the last call.
    pub fn remove_freed(&mut self, stage: &Stage<'_>, mut removed: impl FnMut(T)) {
        if !CREATED_IMAGES.is_used() {
            return;
        }
        let library = stage.graph.resources().library();
        for slot in library.frees.take_since(&mut self.frees_seen, self.created.len()) {
            if let Some((key, value)) = self.created.get_mut(slot)
                && let Some(value) = value.take_if(|_| !library.has(*key))
            {
                removed(value);
            }
        }
    }

    /// Every value, in no particular order.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.statics.iter_mut().chain(&mut self.created).filter_map(|(_, value)| value.as_mut())
    }
}

impl<T> Default for TextureMap<T> {
    fn default() -> Self {
        Self::new()
    }
}
