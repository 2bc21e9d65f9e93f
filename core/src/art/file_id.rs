use core::num::NonZero;

/// One attempt to load a file: its name between the stage and a backend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub(crate) NonZero<u32>);

impl FileId {
    /// A number that no other file of the stage has, for a backend that names files to a platform.
    pub const fn number(self) -> u32 {
        self.0.get()
    }

    /// The file of that [`number`](Self::number).
    pub const fn from_number(number: NonZero<u32>) -> Self {
        Self(number)
    }
}
