use super::{FileId, FileName};
use crate::feature::Feature;

/// Marked by the first load.
pub(crate) static LOADING: Feature = Feature::new();

/// What a backend must do about a file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LoadRequest {
    /// Read it, and [reply](crate::Reply::Loaded).
    #[non_exhaustive]
    Fetch {
        /// Its name in replies.
        file: FileId,
        /// What the game asked for.
        name: FileName,
        /// The screen's pixels to a stage unit, by which to choose among `x.png` and `x@2x.png`.
        density: f32,
    },
    /// Stop reading it, and drop whatever is kept for it. A late reply is ignored.
    Release(FileId),
}

impl LoadRequest {
    /// Whether the program has ever loaded. In one that can't, link-time optimisation drops what
    /// this guards.
    #[inline(always)]
    pub fn may_exist() -> bool {
        LOADING.is_used()
    }
}
