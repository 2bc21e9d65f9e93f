//! The medals. They follow from the best score, so that is all there is to save.

use crate::strings::{self, Message};

/// The score that earns each, and its name.
pub(crate) static RANKS: [(u32, Message); 9] = [
    (1, strings::frogspawn()),
    (25, strings::tadpole()),
    (75, strings::froglet()),
    (150, strings::hopper()),
    (250, strings::tree_frog()),
    (400, strings::bullfrog()),
    (600, strings::gold_toad()),
    (850, strings::prince()),
    (1200, strings::pond_king()),
];

/// The name of the highest medal that `score` earns.
pub(crate) fn rank(score: u32) -> Message<'static> {
    RANKS.iter().rfind(|(needed, _)| score >= *needed).unwrap_or(&RANKS[0]).1
}
