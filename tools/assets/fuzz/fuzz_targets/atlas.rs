//! Sparrow's XML, Cocos's property lists and libGDX's atlases.
#![no_main]

libfuzzer_sys::fuzz_target!(|contents: &[u8]| {
    if !contents.starts_with(b"{") && !contents.starts_with(b"BMF") {
        stagelet_assets_fuzz::check("art.atlas", contents);
    }
});
