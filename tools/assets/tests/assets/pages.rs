//! The image that stands in for a page that is missing.

use crate::support::{FRAME, Folder, fixture_bytes, sheet, statics};

/// A sheet that calls its image `name`, and says that it is 8×4.
fn sized(name: &str) -> String {
    sheet(FRAME).replace(r#""page.png""#, &format!(r#"{name:?}, "size": {{"w": 8, "h": 4}}"#))
}

#[test]
fn the_image_named_like_a_sheet_stands_in_for_its_missing_one_with_a_warning() {
    let folder = |name| Folder::new().file("hero.json", sized(name)).image("hero.png", 8, 4);
    for name in ["sheet_0.png", r"C:\Users\artist\export.png", "/home/artist/export.png"] {
        assert_eq!(statics(&folder(name).source()), ["hero::A"]);
    }
    assert_eq!(
        folder("sheet_0.png").warnings(),
        [r#"hero.json: its image "sheet_0.png" is missing, so "hero.png" is used"#]
    );
}

#[test]
fn an_image_of_another_size_does_not_stand_in() {
    assert_eq!(
        Folder::new().file("hero.json", sized("p.png")).image("hero.png", 8, 8).refusal(),
        r#"hero.json: page 0: its image "p.png" is missing, and "hero.png" has another size, 8×8"#
    );
}

#[test]
fn where_no_size_is_stated_an_image_stands_in_if_the_frames_fit() {
    let folder = |height| Folder::new().file("s.json", sheet(FRAME)).image("s.png", 4, height);
    assert_eq!(statics(&folder(4).source()), ["s::A"]);
    assert!(folder(3).refusal().ends_with("has another size, 4×3"));
}

#[test]
fn a_page_may_have_been_saved_again_in_another_format() {
    for name in ["page.png", "page.pvr.ccz", "page.webp"] {
        let folder = Folder::new().file("s.json", sheet(FRAME).replace("page.png", name));
        assert_eq!(
            statics(&folder.file("page.webp", fixture_bytes("lossless.webp")).source()),
            ["s::A"]
        );
    }
}

#[test]
fn the_image_that_a_sheet_names_wins_over_the_one_named_like_it() {
    let folder = Folder::new().file("hero.json", sized("p.png"));
    assert_eq!(
        statics(&folder.image("hero.png", 8, 4).image("p.png", 8, 4).source()),
        ["HERO", "hero::A"]
    );
}
