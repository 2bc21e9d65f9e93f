//! An edit marks its node and puts it in its parent's dirty queue, and so on up. A refresh follows
//! only those queues, so a still stage costs the same at any size.

use super::slot::{DirtyQueue, Marks, Slot};
use crate::store::Link;

impl DirtyQueue {
    #[inline(always)]
    pub(in crate::scene) fn first(&self) -> Option<Link> {
        self.first
    }

    #[inline(always)]
    pub(in crate::scene) fn next(&self) -> Option<Link> {
        self.next
    }
}

/// Sets `marks` on the node, and has its ancestors lead the next refresh and measurement to it.
#[cfg_attr(not(small_code), inline)]
#[cfg_attr(small_code, inline(never))]
pub(in crate::scene) fn mark(slots: &mut [Slot], mut link: Link, marks: Marks) {
    slots[link].marks.insert(marks);
    while let Some(parent) = slots[link].parent() {
        enqueue(slots, link, parent);
        if slots[parent].marks.contains(Marks::QUEUED | Marks::STALE_BOUNDS) {
            return;
        }
        slots[parent].marks.insert(Marks::STALE_BOUNDS);
        link = parent;
    }
    slots[link].marks.insert(Marks::QUEUED);
}

/// Puts the node in its parent's queue, unless it is there.
#[inline]
pub(in crate::scene) fn enqueue(slots: &mut [Slot], link: Link, parent: Link) {
    if !slots[link].marks.contains(Marks::QUEUED) {
        let next = slots[parent].queue.first.replace(link);
        slots[link].marks.insert(Marks::QUEUED);
        slots[link].queue.next = next;
        if let Some(next) = next {
            slots[next].queue.previous = Some(link);
        }
    }
}

/// Takes the node out of its parent's queue, if it is there.
pub(in crate::scene) fn dequeue(slots: &mut [Slot], link: Link, parent: Link) {
    if slots[link].marks.contains(Marks::QUEUED) {
        slots[link].marks.remove(Marks::QUEUED);
        let DirtyQueue { next, previous, .. } = slots[link].queue;
        match previous.filter(|_| slots[parent].queue.first != Some(link)) {
            Some(previous) => slots[previous].queue.next = next,
            None => slots[parent].queue.first = next,
        }
        if let Some(next) = next {
            slots[next].queue.previous = previous;
        }
    }
}

impl Slot {
    /// Ends a refresh's visit. The node keeps its `next`, so its parent's queue can still be walked.
    #[inline(always)]
    pub(in crate::scene) fn mark_clean(&mut self) {
        self.marks.remove(Marks::CHANGED | Marks::QUEUED | Marks::VISIT_ALL | Marks::PROGRESSED);
        self.marks.set(Marks::MEASURE_ALL, self.marks.contains(Marks::STALE_BOUNDS));
        self.queue.first = None;
    }
}
