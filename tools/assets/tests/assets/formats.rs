//! What each reader understands.

use serde_json::{Value, json};
use stagelet_assets::Inspection;

use crate::support::{
    FRAME, Folder, aseprite, assert_has, clip, fixture, fixture_bytes, sheet, statics, understood,
};

fn of_fixture(name: &str) -> Value {
    understood(name, fixture_bytes(name))
}

#[test]
fn a_rotated_frame_occupies_its_size_turned_in_every_texture_packer_layout() {
    for (file, index, name) in [
        ("hash.json", 1, "turned.png"),
        ("array.json", 1, "walk/0001"),
        ("textures.json", 1, "turned"),
    ] {
        assert_eq!(
            of_fixture(file)["frames"][index],
            json!({"name": name, "rect": [5, 1, 2, 3], "rotated": true, "offset": [2, 1], "size": [6, 5]})
        );
    }
}

#[test]
fn an_animation_lists_frames_by_their_place_in_the_file() {
    let expected = json!([{"name": "flip", "frames": [1, 0], "millis": []}]);
    assert_eq!(of_fixture("hash.json")["animations"], expected);
}

#[test]
fn the_mark_that_ends_a_shoebox_list_is_no_frame() {
    let clean = format!(r#"{{"frames": [{{"filename": "a", {FRAME}}}]}}"#);
    let marked = clean.replace(']', r#", {"EOL": "true"}]"#);
    assert_eq!(understood("s.json", marked), understood("s.json", clean));
    let marked = format!(r#"{{"frames": {{"a": {{{FRAME}}}, "EOL": "true"}}}}"#);
    assert_eq!(understood("s.json", marked), understood("s.json", sheet(FRAME)));
}

#[test]
fn a_frame_with_no_name_is_named_for_its_index() {
    for file in [
        aseprite(""),
        format!(r#"{{"frames": [{{{FRAME}}}, {{{FRAME}}}]}}"#),
        fixture("sparrow.xml").replace(r#"name="turned""#, ""),
    ] {
        assert_eq!(understood("s", file)["frames"][1]["name"], "frame 1");
    }
}

#[test]
fn two_labels_of_a_movie_clip_may_share_a_name() {
    let labels = r#"[{"name": "hit", "frame": 1}, {"name": "hit", "frame": 2}]"#;
    let file = clip(&format!(r#""frames": [{{"res": "A"}}, {{"res": "B"}}], "labels": {labels}"#));
    let folder = Folder::new().file("m.json", file).image("m.png", 2, 1);
    assert_eq!(statics(&folder.source()), ["m::C", "m::c::HIT", "m::c::HIT_2"]);
}

#[test]
fn the_size_in_sprite_source_size_does_not_stretch_a_frame() {
    let trim = r#""spriteSourceSize": {"x": 1, "y": 0, "w": 8, "h": 8}"#;
    let file = sheet(&format!(r#"{FRAME}, {trim}, "sourceSize": {{"w": 8, "h": 8}}"#));
    let folder = Folder::new().file("s.json", file).image("page.png", 4, 4);
    assert_has(&folder.source(), ".covering(1.0, 0.0, 4.0, 4.0)");
}

#[test]
fn an_anchor_wins_over_a_pivot() {
    let pivot = format!(r#"{FRAME}, "pivot": {{"x": 0.25, "y": 1}}"#);
    let both = format!(r#"{pivot}, "anchor": {{"x": 0.5, "y": 0}}"#);
    for (keys, expected) in [(pivot, ".pivot(1.0, 4.0)"), (both, ".pivot(2.0, 0.0)")] {
        let folder = Folder::new().file("s.json", sheet(&keys)).image("page.png", 4, 4);
        assert_has(&folder.source(), expected);
    }
}

#[test]
fn aseprite_tags_play_in_four_directions_without_repeating_the_turn() {
    for (direction, frames) in [
        ("forward", vec![0, 1, 2, 3]),
        ("reverse", vec![3, 2, 1, 0]),
        ("pingpong", vec![0, 1, 2, 3, 2, 1]),
        ("pingpong_reverse", vec![3, 2, 1, 0, 1, 2]),
    ] {
        let tag = format!(r#"{{"name": "t", "from": 0, "to": 3, "direction": "{direction}"}}"#);
        let millis: Vec<_> = frames.iter().map(|frame| frame * 10 + 10).collect();
        assert_eq!(
            understood("a.json", aseprite(&tag))["animations"],
            json!([{"name": "t", "frames": frames, "millis": millis}])
        );
    }
}

#[test]
fn a_short_ping_pong_shows_each_frame_once() {
    for (to, frames) in [(1, json!([1])), (2, json!([1, 2]))] {
        let tag = format!(r#"{{"name": "t", "from": 1, "to": {to}, "direction": "pingpong"}}"#);
        assert_eq!(understood("a.json", aseprite(&tag))["animations"][0]["frames"], frames);
    }
}

#[test]
fn an_aseprite_hash_keeps_the_order_of_the_file() {
    let frames = ["man 2", "man 10"].map(|name| format!(r#""{name}": {{{FRAME}, "duration": 5}}"#));
    let file = understood("a.json", format!(r#"{{"frames": {{{}}}}}"#, frames.join(",")));
    assert_eq!([&file["frames"][0]["name"], &file["frames"][1]["name"]], ["man 2", "man 10"]);
}

#[test]
fn an_egret_frame_with_no_source_size_ends_where_its_pixels_do() {
    let frames = &of_fixture("egret.json")["frames"];
    assert_eq!([&frames[0]["size"], &frames[1]["size"]], [&json!([6, 5]), &json!([5, 3])]);
}

#[test]
fn a_movie_clip_counts_ticks_from_one_and_includes_the_end_of_a_label() {
    let keys = r#""frameRate": 10, "labels": [{"name": "mid", "frame": 2, "end": 3}, {"name": "rest", "frame": 4}],
        "frames": [{"res": "A", "duration": 2}, {"res": "B", "duration": "2"}, {}, {"frame": 1}]"#;
    assert_eq!(
        understood("c.json", clip(keys))["animations"],
        json!([
            {"name": "c", "frames": [0, 0, 1, 1, 2, 0], "millis": [100, 100, 100, 100, 100, 100]},
            {"name": "mid", "frames": [0, 1], "millis": [100, 100]},
            {"name": "rest", "frames": [1, 2, 0], "millis": [100, 100, 100]},
        ])
    );
}

#[test]
fn a_movie_clip_runs_at_24_by_default() {
    let file = understood("c.json", clip(r#""frames": [{"res": "A", "duration": 6}]"#));
    assert_eq!(file["animations"][0]["millis"], json!([250]));
}

#[test]
fn a_movie_clip_finds_the_page_that_texture_merger_wrote_beside_it() {
    let folder = Folder::new().file("hero_mc.json", clip(r#""frames": [{"res": "A"}]"#));
    assert_eq!(statics(&folder.image("hero_tex.png", 2, 1).source()), ["hero_mc::C"]);
}

#[test]
fn an_egret_glyph_advances_by_xadvance_or_else_to_the_end_of_its_pixels() {
    assert_eq!(
        of_fixture("egret font.fnt")["glyphs"],
        json!([
            {"code": 34, "rect": [1, 1, 3, 2], "offset": [1, 1], "advance": 4},
            {"code": 20013, "rect": [5, 1, 2, 3], "offset": [0, 0], "advance": 3},
        ])
    );
}

#[test]
fn bmfont_text_xml_and_binary_agree_whatever_counts_they_state() {
    let text = of_fixture("text.fnt");
    assert_eq!(text, of_fixture("xml.fnt"));
    assert_eq!(text, of_fixture("binary.fnt"));
    assert_eq!(
        text["glyphs"][0],
        json!({"code": 65, "rect": [1, 1, 3, 2], "offset": [1, 1], "advance": 5})
    );
    assert_eq!([&text["glyphs"][1]["code"], &text["glyphs"][2]["code"]], [128_512, -1]);
    assert_eq!(text["kerning"], json!([[65, 128_512, -1]]));
}

#[test]
fn an_unescaped_letter_does_not_end_a_bmfont_record() {
    for file in ["text.fnt", "xml.fnt"] {
        for letter in ["\"", "<", "&", " ", "="] {
            let lettered =
                fixture(file).replace(" width=", &format!(" letter=\"{letter}\" width="));
            assert_eq!(understood(file, lettered), of_fixture(file), "{letter} in {file}");
        }
    }
}

#[test]
fn the_listing_for_people_shows_what_the_json_leaves_out() {
    let listing =
        Inspection::from_bytes("a.json", fixture("ase.json").as_bytes()).unwrap().to_string();
    assert!(listing.starts_with("Aseprite sheet\n"));
    assert_has(&listing, "\"corner\": 3×3 at (3, 0) of frame 0");
    assert_has(&listing, "frames [2, 1, 0, 1] for [20, 50, 30, 50] ms, passes: 2");
}
