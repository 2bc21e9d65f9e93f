//! The nodes: their slots, parents, children and siblings.

pub(super) mod dirty_queue;
mod draw_list;
#[cfg(feature = "alloc")]
mod radix_sort;
mod slot;

pub(super) use draw_list::Z_INDICES;
pub(super) use slot::Marks;
pub(crate) use slot::{NodeAnimations, Slot};

use core::iter::successors;
use core::ops::{Index, IndexMut};

use super::{Properties, TOP};
use crate::error::{Error, Pool, Usage};
use crate::store::{Handle, Link, List};

pub(crate) struct Hierarchy<'a> {
    slots: List<'a, Slot>,
    /// The slot that was vacated last, and will be reused first.
    vacant: Option<Link>,
    len: usize,
    #[cfg(feature = "alloc")]
    radix_sort: radix_sort::RadixSort,
}

/// Slots. It is not an `Arena`, whose free list would add four bytes to every node.
impl<'a> Hierarchy<'a> {
    pub(super) fn new(slots: List<'a, Slot>) -> Self {
        Self {
            slots,
            vacant: None,
            len: 0,
            #[cfg(feature = "alloc")]
            radix_sort: radix_sort::RadixSort::default(),
        }
    }

    pub(super) fn usage(&self) -> Usage {
        Usage { used: self.len, peak: self.slots.len(), capacity: self.slots.capacity() }
    }

    #[cfg(simd)]
    #[inline(always)]
    pub(super) fn grows(&self) -> bool {
        self.slots.capacity().is_none()
    }

    /// Fails unless `count` more nodes fit.
    pub(crate) fn ensure_room(&self, count: usize) -> Result<(), Error> {
        let capacity = Link::most(self.slots.capacity());
        if count <= capacity - self.len { Ok(()) } else { Err(Error::Full(Pool::Nodes)) }
    }

    /// Where the next node will go.
    pub(super) fn next_link(&self) -> Option<Link> {
        self.vacant.or(Link::new(self.slots.len()))
    }

    /// Adds a node that has no parent yet, at the [next link](Self::next_link).
    pub(super) fn insert(&mut self, properties: &Properties) -> Option<()> {
        let mut new = Slot::new(*properties);
        if let Some(link) = self.vacant {
            let slot = &mut self.slots[link];
            (self.vacant, new.generation) = (slot.next_drawn, slot.generation.wrapping_add(1));
            *slot = new;
        } else {
            self.slots.push(new)?;
        }
        self.len += 1;
        Some(())
    }

    /// The slot keeps its parent and siblings, so a walk can still climb through it.
    pub(super) fn remove(&mut self, link: Link) {
        let slot = &mut self.slots[link];
        slot.generation = slot.generation.wrapping_add(1);
        slot.next_drawn = self.vacant.replace(link);
        self.len -= 1;
    }

    /// The vacant slots, from the one that was vacated last.
    pub(super) fn vacancies(&self) -> impl Iterator<Item = Link> {
        successors(self.vacant, |&link| self[link].next_drawn)
    }

    #[inline]
    pub(super) fn handle(&self, link: Link) -> Handle {
        Handle { link, generation: self[link].generation }
    }

    #[inline]
    pub(super) fn find(&self, handle: Handle) -> Option<Link> {
        let slot = self.slots.get(handle.link.index())?;
        (slot.generation == handle.generation).then_some(handle.link)
    }

    /// The node at this index, if there is one.
    pub(crate) fn link_at(&self, index: usize) -> Option<Link> {
        Link::new(index).filter(|_| self.slots.get(index).is_some_and(|it| it.generation % 2 == 1))
    }

    /// For several look-ups in a row, which then needn't each ask how the slots are stored.
    #[inline(always)]
    pub(super) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    #[inline(always)]
    pub(super) fn slots_mut(&mut self) -> &mut [Slot] {
        &mut self.slots
    }
}

/// Parents and children.
impl Hierarchy<'_> {
    /// The parent as a game sees it: none for the root or a detached node.
    #[inline]
    pub(crate) fn parent(&self, link: Link) -> Option<Link> {
        self[link].parent.filter(|&parent| parent != TOP)
    }

    /// `link`, its parent, and so on up.
    pub(crate) fn ancestry(&self, link: Link) -> impl Iterator<Item = Link> + Clone {
        successors(Some(link), |&link| self.parent(link))
    }

    pub(crate) fn children(&self, parent: Link) -> impl Iterator<Item = Link> + Clone {
        successors(self[parent].first_child, |&child| self[child].next_sibling)
    }

    /// The children from the last to the first.
    pub(super) fn children_reversed(&self, parent: Link) -> impl Iterator<Item = Link> {
        let first = self[parent].first_child;
        successors(self.last_child(parent), move |&child| {
            self[child].previous_sibling.filter(|_| first != Some(child))
        })
    }

    pub(crate) fn last_child(&self, parent: Link) -> Option<Link> {
        self[self[parent].first_child?].previous_sibling
    }

    /// What a node must go before to have `index` among the children other than `moving`.
    pub(crate) fn child_at(
        &self,
        parent: Link,
        index: usize,
        moving: Option<Link>,
    ) -> Result<Option<Link>, Error> {
        let others = self.children(parent).map(Some).filter(|&child| child != moving);
        others.chain([None]).nth(index).ok_or(Error::IndexOutOfRange)
    }

    /// The node after `link` when `top`'s subtree is listed with parents first.
    #[cfg_attr(small_code, inline(never))]
    pub(crate) fn next_within(&self, mut link: Link, top: Link) -> Option<Link> {
        let mut next = self[link].first_child;
        while next.is_none() && link != top {
            (next, link) = (self[link].next_sibling, self[link].parent?);
        }
        next
    }

    /// Puts a node that is no one's child before `before`, or last.
    pub(super) fn link(&mut self, link: Link, parent: Link, before: Option<Link>) {
        let slots = self.slots_mut();
        let first = slots[parent].first_child;
        let follower = before.or(first).unwrap_or(link);
        let previous = slots[follower].previous_sibling.filter(|_| first.is_some());
        let slot = &mut slots[link];
        (slot.parent, slot.previous_sibling, slot.next_sibling) = (Some(parent), previous, before);
        slots[follower].previous_sibling = Some(link);
        match previous {
            Some(previous) if before != first => slots[previous].next_sibling = Some(link),
            _ => slots[parent].first_child = Some(link),
        }
        self.list_new_child(link, parent, before);
    }

    pub(super) fn unlink(&mut self, link: Link, parent: Link) {
        self.set_listed(link, parent, false);
        let slots = self.slots_mut();
        let Slot { previous_sibling: Some(previous), next_sibling: next, .. } = slots[link] else {
            return;
        };
        let first = slots[parent].first_child;
        if let Some(follower) = next.or(first) {
            slots[follower].previous_sibling = Some(previous);
        }
        if first == Some(link) {
            slots[parent].first_child = next;
        } else {
            slots[previous].next_sibling = next;
        }
        // A sprite run would refresh the parent without building its draw list again.
        if slots[parent].first_child.is_none() {
            slots[parent].first_drawn = None;
            slots[parent].marks.remove(Marks::UNSORTED);
        }
    }
}

impl Index<Link> for Hierarchy<'_> {
    type Output = Slot;

    #[inline]
    fn index(&self, link: Link) -> &Slot {
        &self.slots[link]
    }
}

impl IndexMut<Link> for Hierarchy<'_> {
    #[inline]
    fn index_mut(&mut self, link: Link) -> &mut Slot {
        &mut self.slots[link]
    }
}
