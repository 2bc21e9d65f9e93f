use core::fmt;

use super::SaveError;
use crate::store::OptionalList;

/// Takes the new value in a [`Migration`](super::Migration). Text goes in by `write!`.
pub struct SaveWriter<'t, 'a> {
    pub(super) bytes: &'t mut OptionalList<'a, u8>,
    pub(super) room: usize,
}

impl SaveWriter<'_, '_> {
    /// Appends to the value.
    ///
    /// # Errors
    ///
    /// [`SaveError::TooLarge`] if there is no room.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.room = self.room.checked_sub(bytes.len()).ok_or(SaveError::TooLarge)?;
        bytes.iter().try_for_each(|&byte| self.bytes.push(byte)).ok_or(SaveError::TooLarge)
    }

    /// Appends text, for `write!`.
    ///
    /// # Errors
    ///
    /// [`SaveError::TooLarge`] if there is no room.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<(), SaveError> {
        fmt::write(self, text).map_err(|_| SaveError::TooLarge)
    }
}

impl fmt::Write for SaveWriter<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

impl fmt::Debug for SaveWriter<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveWriter").finish_non_exhaustive()
    }
}
