use stagelet_assets::{Assets, Error, Font, PanelFormat, Typeface};

fn main() -> Result<(), Error> {
    let font =
        |size| Font::new(Typeface::from_bytes(dejavu::sans::regular()), size).bits_per_pixel(4);
    Assets::default()
        .font("small", font(12.0).ascii())
        .font("body", font(15.0).ascii())
        .font("title", font(19.0).ascii())
        .font("display", font(44.0).chars("0123456789"))
        .panel("panel", 1.0, PanelFormat::Rgb565Le)
        .build()
}
