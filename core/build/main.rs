//! Sets the `cfg`s that depend on the profile and the target, and writes the default font.

#[cfg(feature = "default-font")]
mod default_font;

fn main() {
    println!("cargo::rerun-if-changed=build");
    choose_inlining();
    detect_simd();
    #[cfg(feature = "default-font")]
    default_font::write();
}

/// Sets `small_code` in a build for size. It may choose only what is inlined, never what is done,
/// so that tests run the code that ships.
fn choose_inlining() {
    println!("cargo::rustc-check-cfg=cfg(small_code)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "s" || level == "z") {
        println!("cargo::rustc-cfg=small_code");
    }
}

/// Sets `simd` where sprite runs pay for their code: with a heap, on a target with vector
/// instructions. Microcontrollers have none.
fn detect_simd() {
    println!("cargo::rustc-check-cfg=cfg(simd)");
    let has_vectors = std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system != "none");
    if cfg!(feature = "alloc") && has_vectors {
        println!("cargo::rustc-cfg=simd");
    }
}
