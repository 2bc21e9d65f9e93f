//! What has changed since the last refresh.

/// What is true of the stage as a whole.
pub(crate) struct ChangeLog {
    everything: bool,
    reordered: bool,
    keeps_order: bool,
    /// Lets the player tell whether the game acted on an input.
    edited: bool,
    /// How many of the latest vacant slots still hold a painted box that no tracker has heard of.
    destroyed: usize,
    /// Counts the refreshes that found changes.
    revision: u32,
}

impl ChangeLog {
    pub(super) const fn new() -> Self {
        Self {
            everything: true,
            reordered: true,
            keeps_order: false,
            edited: false,
            destroyed: 0,
            revision: 0,
        }
    }

    /// Whether any pixel may have changed.
    pub(crate) fn is_everything(&self) -> bool {
        self.everything
    }

    /// Whether nodes have come, gone or changed places.
    pub(crate) fn is_reordered(&self) -> bool {
        self.reordered
    }

    /// Whether none has come or changed places.
    pub(crate) fn keeps_order(&self) -> bool {
        self.keeps_order
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn note_everything(&mut self) {
        self.everything = true;
    }

    #[inline]
    pub(crate) fn note_edit(&mut self) {
        self.edited = true;
    }

    /// Whether there has been an edit since the last call.
    pub(crate) fn take_edited(&mut self) -> bool {
        core::mem::take(&mut self.edited)
    }

    pub(crate) fn note_reorder(&mut self) {
        (self.reordered, self.keeps_order, self.edited) = (true, false, true);
    }

    pub(super) fn note_destroyed(&mut self) {
        (self.reordered, self.edited, self.destroyed) = (true, true, self.destroyed + 1);
    }

    /// The new node reports the box that its slot's last node left on screen.
    pub(super) fn note_slot_taken(&mut self) {
        self.destroyed = self.destroyed.saturating_sub(1);
    }

    pub(super) fn destroyed(&self) -> usize {
        self.destroyed
    }

    /// Ends a refresh that found changes.
    pub(super) fn clear(&mut self) {
        let (revision, edited) = (self.revision.wrapping_add(1), self.edited);
        let (everything, reordered, keeps_order) = (false, false, true);
        *self = Self { everything, reordered, keeps_order, edited, destroyed: 0, revision };
    }
}
