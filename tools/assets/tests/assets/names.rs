//! The names of statics, and what Cargo is told.

use stagelet_assets::{Font, Typeface};

use crate::support::{FRAME, Folder, aseprite, assert_has, sheet, statics};

fn with_images(names: &[&str]) -> Folder {
    names.iter().fold(Folder::new(), |folder, name| folder.image(name, 1, 1))
}

#[test]
fn any_file_name_gives_a_static() {
    let folder = with_images(&["1up.png", "金币.png", "type/self.png", "UI Parts/ok button.png"]);
    assert_eq!(statics(&folder.source()), ["_1UP", "type_::SELF", "ui_parts::OK_BUTTON", "金币"]);
}

#[test]
fn numbered_images_also_give_a_flipbook_which_gives_way_to_an_image() {
    let folder = with_images(&["run_1.png", "run_2.png", "run.png", "walk/1.png", "walk/2.png"]);
    assert_eq!(
        statics(&folder.source()),
        ["RUN", "RUN_1", "RUN_2", "RUN_FRAMES", "WALK", "walk::_1", "walk::_2"]
    );
}

#[test]
fn an_animation_gives_way_to_a_frame_but_not_to_another_animation() {
    let tagged = aseprite(r#"{"name": "frame 0", "from": 0, "to": 1}"#);
    let folder = Folder::new().file("a.json", tagged).image("a.png", 4, 4);
    assert!(statics(&folder.source()).contains(&"a::FRAME_0_FRAMES".to_owned()));
    let both = sheet(FRAME).replacen('{', r#"{"animations": {"run": ["a"], "Run": ["a"]}, "#, 1);
    let folder = Folder::new().file("a.json", both).image("page.png", 4, 4);
    assert_has(&folder.refusal(), r#"`a::RUN`, is also that of animation "run""#);
}

#[test]
fn names_that_collide_stop_the_build_with_both() {
    assert_eq!(
        with_images(&["big coin.png", "big-coin.png"]).refusal(),
        "big-coin.png: its name in Rust, `BIG_COIN`, is also that of big coin.png: rename one"
    );
    let folder = with_images(&["ui/a.png"]).file("ui.json", sheet(FRAME)).image("page.png", 4, 4);
    assert_has(&folder.refusal(), r#"`ui::A`, is also that of frame "a" in ui.json"#);
    assert_has(&with_images(&["full.png"]).refusal(), "`FULL`, is also that of a baking");
}

#[test]
fn skipped_files_and_folders_are_not_read() {
    let folder = with_images(&["a.png"]).file("levels/1.json", "[").file("b.png", "");
    assert_eq!(statics(&folder.build(|a| a.skip("levels").skip("b.png")).unwrap()), ["A"]);
}

#[test]
fn cargo_is_told_what_to_watch_and_what_was_left_out() {
    let name = if cfg!(unix) { "a\ncargo::rustc-cfg=b.bmp" } else { "a.bmp" };
    let folder = Folder::new().file(name, "").file("f.ttf", "").file("../text.txt", "a龘");
    let typeface = Typeface::from_bytes(dejavu::sans::regular());
    let font = Font::new(typeface, 9.0).chars_in(folder.art().with_file_name("text.txt"));
    let told = folder.told(|assets| assets.font("body", font));
    let expected = [
        ("rerun-if-changed=", "art"),
        ("rerun-if-changed=", "text.txt"),
        ("warning=", "no typeface has \"龘\""),
        ("warning=", "f.ttf is left out: choose a size for it with `Assets::font`"),
        (
            "warning=",
            ".bmp is left out: images are read as PNG, JPEG, WebP, GIF or SVG: export it, or `skip` it",
        ),
    ];
    assert_eq!(told.len(), expected.len(), "{told:?}");
    for (line, (start, end)) in told.iter().zip(expected) {
        assert!(line.starts_with(start) && line.ends_with(end), "{line}");
    }
}

#[test]
fn a_build_with_a_font_needs_no_folder() {
    let font = Font::new(Typeface::from_bytes(dejavu::sans::regular()), 9.0).chars("a");
    let folder = Folder::new();
    std::fs::remove_dir(folder.art()).unwrap();
    assert_eq!(statics(&folder.build(|a| a.font("body", font.clone())).unwrap()), ["BODY"]);
    assert_has(&folder.told(|a| a.font("body", font))[1], "art, so only fonts are baked");
}
