use core::any::TypeId;

use crate::content::stored::{ContentKind, CustomKind, Visitor};
use crate::content::{Content, ContentData, PackedFields, StoredContent};

impl PackedFields {
    #[inline(always)]
    pub(crate) fn stored<T: Content + Default + 'static>(self) -> StoredContent {
        let kind = const {
            &ContentKind {
                custom: Some(&CustomKind {
                    type_id: TypeId::of::<T>(),
                    unpack: |packed, visit| visit(&mut packed.unpack::<T>()),
                }),
                ..ContentKind::new("custom node", open)
            }
        };
        StoredContent::new(ContentData::Custom(self), kind)
    }
}

fn open(stored: &mut StoredContent, _: &[u8], visit: Visitor<'_>) {
    if let (ContentData::Custom(packed), Some(kind)) = (&mut stored.data, stored.kind.custom) {
        (kind.unpack)(&{ *packed }, &mut |content| {
            visit(content);
            *packed = PackedFields::pack(content).unwrap_or(*packed);
        });
    }
}

impl StoredContent {
    pub(crate) fn is_custom(&self) -> bool {
        self.kind.custom.is_some()
    }

    /// Its fields, if they are those of a `T`.
    #[inline]
    pub(crate) fn fields_of<T: 'static>(&self) -> Option<&PackedFields> {
        self.packed(TypeId::of::<T>())
    }

    fn packed(&self, type_id: TypeId) -> Option<&PackedFields> {
        let ContentData::Custom(packed) = &self.data else { return None };
        (self.kind.custom?.type_id == type_id).then_some(packed)
    }

    /// A [word](crate::content::word_of) of a game's own kind as a number, having replaced it if there is a `new` one.
    pub(crate) fn replace_word(
        &mut self,
        type_id: TypeId,
        word: usize,
        new: Option<f32>,
    ) -> Option<f32> {
        let mut packed = *self.packed(type_id)?;
        let word = packed.words_mut().get_mut(word)?;
        let old = core::mem::replace(word, new.map_or(*word, f32::to_bits));
        self.data = ContentData::Custom(packed);
        Some(f32::from_bits(old))
    }
}
