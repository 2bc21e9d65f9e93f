//! Turns the examples of the manual's catalogue into tests, which `catalog/main.rs` includes.

#[cfg(feature = "all")]
#[path = "catalog/generate.rs"]
mod generate;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "all")]
    generate::write_tests();
}
