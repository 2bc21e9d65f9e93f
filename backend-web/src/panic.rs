use std::panic::{self, PanicHookInfo};

use crate::host;

/// Has a panic stop every player and show its message, where WebAssembly would only say
/// "unreachable".
// `cargo stagelet web` knows it by its name, and empties it in a build with terse errors.
#[inline(never)]
pub(crate) fn show_on_page() {
    panic::set_hook(Box::new(|panic: &PanicHookInfo<'_>| {
        let (file, line) = panic.location().map_or(("", 0), |at| (at.file(), at.line()));
        host::panicked(panic.payload_as_str().unwrap_or_default(), file, line);
    }));
}
