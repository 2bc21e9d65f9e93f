use stagelet_assets::{Assets, Error, Font, PanelFormat, Typeface};

fn main() -> Result<(), Error> {
    let label = Font::new(Typeface::from_bytes(dejavu::sans::regular()), 12.0).ascii();
    Assets::new("../../scene").font("label", label).panel("panel", 1.0, PanelFormat::Rgba8).build()
}
