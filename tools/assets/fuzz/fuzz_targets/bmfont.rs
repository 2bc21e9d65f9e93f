//! BMFont, as text, XML and binary.
#![no_main]

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    if !contents.starts_with(b"{") {
        stagelet_assets_fuzz::check("art.fnt", contents);
    }
});
