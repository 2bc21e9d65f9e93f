//! Input past a limit is refused, and the message gives the limit.

use std::fs::File;

use stagelet_assets::{Grid, PanelFormat};

use crate::support::{
    COMMON, FRAME, Folder, aseprite, assert_has, clip, fixture_bytes, gif, gif_frame, png, refused,
    sheet,
};

fn list(item: &str, count: usize) -> String {
    vec![item; count].join(",")
}

#[test]
fn a_file_is_refused_by_its_length_without_being_read() {
    for (name, most) in [("a.json", 16u64 << 20), ("a.png", 128 << 20)] {
        let folder = Folder::new();
        File::create(folder.art().join(name)).unwrap().set_len(most + 1).unwrap();
        assert_has(
            &folder.refusal(),
            &format!("{name}: {} is past the limit of {most} bytes", most + 1),
        );
    }
}

#[test]
fn an_image_is_refused_by_its_header() {
    for (side, expected) in
        [(16_385, "16384 pixels on a side"), (8193, "67108864 pixels in an image")]
    {
        let mut header = Vec::new();
        drop(png::Encoder::new(&mut header, side, side).write_header());
        assert_has(&Folder::new().file("a.png", header).refusal(), expected);
    }
}

#[test]
fn there_are_only_so_many_frames_and_glyphs() {
    let frames = format!(r#"{{"frames": [{}]}}"#, list("0", 65_536));
    assert_eq!(
        refused("s.json", frames),
        "s.json: frames: 65536 is past the limit of 65535 frames"
    );
    let glyphs = COMMON.to_owned() + &"char id=1\n".repeat(65_536);
    assert_has(&refused("f.fnt", glyphs), "line 65537: 65536 is past the limit of 65535 glyphs");
    let folder = Folder::new().image("a.png", 256, 256);
    assert_has(&folder.refusal_with(|a| a.grid("a.png", Grid::new(1, 1))), "limit of 65535 frames");
}

#[test]
fn every_kind_of_atlas_has_only_so_many_frames_and_pages() {
    let frames = r#"<SubTexture x="0" y="0" width="1" height="1"/>"#.repeat(65_536);
    let aliases = "<string>b</string>".repeat(65_535);
    let frame = format!(
        "<key>frame</key><string>0,0,1,1</string><key>aliases</key><array>{aliases}</array>"
    );
    for (file, unit) in [
        (format!("<TextureAtlas>{frames}</TextureAtlas>"), "frames"),
        (
            format!(
                "<plist><dict><key>frames</key><dict><key>a</key><dict>{frame}</dict></dict></dict></plist>"
            ),
            "frames",
        ),
        ("p.png\n".to_owned() + &"a\nbounds:0,0,1,1\n".repeat(65_536), "frames"),
        ("p.png\n\n".repeat(65_536) + "a\nbounds:0,0,1,1", "pages"),
    ] {
        assert_has(&refused("s", file), &format!("65536 is past the limit of 65535 {unit}"));
    }
}

#[test]
fn a_binary_font_has_only_so_many_kerning_pairs() {
    let pairs = [&[5][..], &5_000_010u32.to_le_bytes(), &[0; 5_000_010]].concat();
    let font = [&fixture_bytes("binary.fnt")[..143], &pairs].concat();
    assert_has(&refused("f.fnt", font), "500001 is past the limit of 500000 kerning pairs");
}

#[test]
fn a_gif_or_webp_is_refused_by_its_headers() {
    let frames = vec![gif_frame(0, &[0]); 9];
    // The size of the canvas, less one, is in bytes 24 to 29.
    let mut webp = fixture_bytes("wink.webp");
    webp[24..30].copy_from_slice(&[0, 0x20, 0, 0, 0x20, 0]);
    for (file, expected) in [
        (gif([16_385, 1], &frames), "16384 pixels on a side"),
        (gif([8192, 8192], &frames), "536870912 pixels in all"),
        (webp, "67108864 pixels in an image"),
    ] {
        assert_has(&Folder::new().file("a.png", file).refusal(), expected);
    }
}

#[test]
fn tags_cannot_multiply_the_frames_without_end() {
    let frames = list(&format!("{{{FRAME}}}"), 1000);
    let tags = list(r#"{"name": "t", "from": 0, "to": 999}"#, 501);
    let file = format!(r#"{{"frames": [{frames}], "meta": {{"frameTags": [{tags}]}}}}"#);
    assert_has(
        &refused("a.json", file),
        "meta.frameTags[500]: 501000 is past the limit of 500000 steps",
    );
}

#[test]
fn a_frame_lasts_an_hour_at_most() {
    assert_has(&refused("a.json", aseprite("").replace("40", "3600001")), "limits of 0 to 3600000");
    assert_has(
        &refused("c.json", clip(r#""frames": [{"duration": 1e9}]"#)),
        "limits of 0 to 86400",
    );
    assert_has(
        &refused("c.json", clip(r#""frameRate": 1e-9, "frames": [{}]"#)),
        "one frame an hour",
    );
    let long =
        format!(r#""frameRate": 1000, "frames": [{}]"#, list(r#"{"duration": 3600000}"#, 600));
    assert_has(&refused("c.json", clip(&long)), "the clip is too long");
}

#[test]
fn names_and_nesting_are_bounded() {
    let named = |name: &str| sheet(FRAME).replace("\"a\"", &format!("{name:?}"));
    assert_has(&refused("s.json", named(&"a".repeat(1025))), "limit of 1024 bytes in a name");
    let folder = Folder::new().file("s.json", named(&"a/".repeat(33))).image("page.png", 4, 4);
    assert_has(&folder.refusal(), "limit of 32 levels of nesting");
    assert_has(&refused("s.json", "[".repeat(100_000)), "recursion limit exceeded");
    let name = "a".repeat(1025);
    for file in [
        format!("p.png\n{name}\nbounds:0,0,1,1"),
        format!(r#"<TextureAtlas imagePath="{name}"/>"#),
        format!(
            "<plist><dict><key>frames</key><dict><key>{name}</key><dict/></dict></dict></plist>"
        ),
    ] {
        assert_has(&refused("s", file), "limit of 1024 bytes in a name");
    }
    let nested = format!("<plist>{}{}</plist>", "<array>".repeat(34), "</array>".repeat(34));
    assert_has(&refused("s.plist", nested), "limit of 32 levels of nesting");
    let entity = r#"<!DOCTYPE plist [<!ENTITY a "b">]><plist/>"#;
    assert_has(&refused("s.plist", entity), "XML entities are not read");
    assert_has(&refused("f.fnt", "<font>".repeat(100_000)), "broken XML");
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_ends() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(".", folder.art().join("again")).unwrap();
    assert_has(&folder.refusal(), "limit of 32 levels of nesting");
}

#[test]
fn a_small_sheet_cannot_ask_for_gigabytes() {
    let panel = |side| {
        let centre = r#""scale9Borders": {"x": 1, "y": 1, "w": 1, "h": 1}"#;
        format!(r#"{FRAME}, "sourceSize": {{"w": {side}, "h": {side}}}, {centre}"#)
    };
    let folder = Folder::new().image("page.png", 4, 4).file("s.json", sheet(&panel(16_384)));
    assert_has(&folder.refusal(), r#"frame "a": 268435456 is past the limit of 67108864 pixels"#);

    let frames: Vec<_> = (0..9).map(|name| format!(r#""{name}": {{{}}}"#, panel(8192))).collect();
    let file =
        format!(r#"{{"frames": {{{}}}, "meta": {{"image": "page.png"}}}}"#, frames.join(","));
    assert_has(&folder.file("s.json", file).refusal(), "limit of 536870912 pixels in all");
}

#[test]
fn a_baking_cannot_enlarge_an_image_past_the_limit() {
    let folder = Folder::new().file("bar.png", png(200, 1, &[9; 200], |_| ()));
    assert_eq!(
        folder.refusal_with(|assets| assets.panel("lcd", 100.0, PanelFormat::Gray8)),
        "baking LCD: 20000 is past the limit of 16384 pixels on a side"
    );
}
