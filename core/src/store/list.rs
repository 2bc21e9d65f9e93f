use core::ops::{Deref, DerefMut};

use heapless::VecView;

/// Every look-up would otherwise ask which kind of list it is in.
#[cfg(feature = "alloc")]
static FIXED_LISTS: crate::feature::Feature = crate::feature::Feature::new();

/// A vector that is either borrowed with a fixed capacity or owned and growing.
pub(crate) struct List<'a, T> {
    #[cfg(not(feature = "alloc"))]
    fixed: &'a mut VecView<T>,
    #[cfg(feature = "alloc")]
    fixed: Option<&'a mut VecView<T>>,
    /// Empty in a fixed list.
    #[cfg(feature = "alloc")]
    growing: alloc::vec::Vec<T>,
}

/// The vector that a list uses. With no heap there is only one kind.
enum Items<Fixed, #[cfg(feature = "alloc")] Growing> {
    Fixed(Fixed),
    #[cfg(feature = "alloc")]
    Growing(Growing),
}

#[cfg(not(feature = "alloc"))]
impl<'a, T> List<'a, T> {
    pub(crate) fn fixed(memory: &'a mut VecView<T>) -> Self {
        memory.clear();
        Self { fixed: memory }
    }

    #[inline(always)]
    fn items(&self) -> Items<&VecView<T>> {
        Items::Fixed(self.fixed)
    }

    #[inline(always)]
    fn items_mut(&mut self) -> Items<&mut VecView<T>> {
        Items::Fixed(self.fixed)
    }
}

#[cfg(feature = "alloc")]
impl<'a, T> List<'a, T> {
    pub(crate) fn fixed(memory: &'a mut VecView<T>) -> Self {
        FIXED_LISTS.mark_used();
        memory.clear();
        Self { fixed: Some(memory), growing: alloc::vec::Vec::new() }
    }

    pub(crate) const fn growing() -> Self {
        Self { fixed: None, growing: alloc::vec::Vec::new() }
    }

    #[inline(always)]
    fn items(&self) -> Items<&VecView<T>, &alloc::vec::Vec<T>> {
        match &self.fixed {
            Some(items) if FIXED_LISTS.is_used() => Items::Fixed(items),
            _ => Items::Growing(&self.growing),
        }
    }

    #[inline(always)]
    fn items_mut(&mut self) -> Items<&mut VecView<T>, &mut alloc::vec::Vec<T>> {
        match &mut self.fixed {
            Some(items) if FIXED_LISTS.is_used() => Items::Fixed(items),
            _ => Items::Growing(&mut self.growing),
        }
    }
}

impl<T> List<'_, T> {
    /// `None` if it grows.
    pub(crate) fn capacity(&self) -> Option<usize> {
        match self.items() {
            Items::Fixed(items) => Some(items.capacity()),
            #[cfg(feature = "alloc")]
            Items::Growing(_) => None,
        }
    }

    /// Appends `item`, or returns `None` if there is no room.
    pub(crate) fn push(&mut self, item: T) -> Option<()> {
        match self.items_mut() {
            Items::Fixed(items) => items.push(item).ok(),
            #[cfg(feature = "alloc")]
            Items::Growing(items) => items.try_reserve(1).ok().map(|()| items.push(item)),
        }
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        match self.items_mut() {
            Items::Fixed(items) => items.truncate(len),
            #[cfg(feature = "alloc")]
            Items::Growing(items) => items.truncate(len),
        }
    }
}

impl<T> Deref for List<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self.items() {
            Items::Fixed(items) => items,
            #[cfg(feature = "alloc")]
            Items::Growing(items) => items,
        }
    }
}

impl<T> DerefMut for List<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self.items_mut() {
            Items::Fixed(items) => items,
            #[cfg(feature = "alloc")]
            Items::Growing(items) => items,
        }
    }
}
