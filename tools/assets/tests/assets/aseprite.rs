//! Which frames Aseprite's tags mean, however the sheet was exported or saved.

use serde_json::{Value, json};

use crate::support::{FRAME, Folder, assert_each_has, assert_has, statics, understood, warned};

/// A hash of frames with these names. The first lasts 10 ms, the second 20, and so on.
fn export(names: &[impl AsRef<str>], tags: &[(&str, u32, u32)]) -> String {
    let frame = |(name, n): (&str, u32)| format!(r#""{name}": {{{FRAME}, "duration": {n}0}}"#);
    let frames: Vec<_> = names.iter().map(AsRef::as_ref).zip(1..).map(frame).collect();
    let tag = |(name, from, to): &_| json!({"name": name, "from": from, "to": to});
    let meta = json!({"version": "1.3.7", "frameTags": tags.iter().map(tag).collect::<Value>()});
    format!(r#"{{"frames": {{{}}}, "meta": {meta}}}"#, frames.join(","))
}

fn numbered(numbers: &[u32]) -> Vec<String> {
    numbers.iter().map(|number| format!("w {number}.aseprite")).collect()
}

/// For each tag, the places in the file of the frames that it plays.
fn played(file: &str) -> Value {
    let animations = &understood("a.json", file)["animations"];
    animations.as_array().unwrap().iter().map(|animation| animation["frames"].clone()).collect()
}

fn source(file: &str) -> String {
    Folder::new().file("a.json", file).image("a.png", 4, 4).source()
}

#[track_caller]
fn assert_plays(file: &str, expected: Value, warning: Option<&str>) {
    assert_eq!(played(file), expected);
    assert_each_has(&warned("a.json", file), warning.as_slice());
}

#[test]
fn a_tag_plays_the_frames_of_its_numbers_when_empty_ones_were_left_out() {
    let file = export(&numbered(&[0, 1, 3, 4, 5]), &[("late", 3, 4), ("over", 1, 3)]);
    assert_plays(&file, json!([[2, 3], [1, 2]]), None);
    assert_eq!(understood("a.json", &file)["animations"][0]["millis"], json!([30, 40]));
    assert_has(&source(&file), r#"Label::new("late", 2, 3)"#);
    assert_plays(&export(&numbered(&[1, 2, 3]), &[("t", 2, 3)]), json!([[1, 2]]), None);
}

#[test]
fn a_tag_whose_frames_are_gone_is_left_out_or_cut_short_with_a_warning() {
    let names = numbered(&[0, 1, 3]);
    let gone = "the tag \"t\" is left out: the sheet has none of its frames, 2 to 2";
    assert_plays(&export(&names, &[("t", 2, 2)]), json!([]), Some(gone));
    let short = "the tag \"t\" is cut short: it goes on to frame 5, and the sheet ends at 3";
    assert_plays(&export(&names, &[("t", 1, 5)]), json!([[1, 2]]), Some(short));
}

#[test]
fn a_slice_is_cut_from_the_frame_of_its_number() {
    let key = json!({"frame": 3, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}});
    let slices = format!(r#""slices": [{{"name": "s", "keys": [{key}]}}], "version""#);
    let file = export(&numbered(&[0, 3, 4, 5]), &[]).replace(r#""version""#, &slices);
    let listing = stagelet_assets::Inspection::from_bytes("a.json", file.as_bytes()).unwrap();
    assert_has(&listing.to_string(), "\"s\": 1×1 at (0, 0) of frame 1");
}

#[test]
fn tags_count_places_with_a_warning_where_the_names_do_not_tell() {
    for (names, warning) in [
        (["a", "b", "c", "d"], "do not give each a number"),
        (["w (a) 0", "w (a) 1", "w (b) 0", "w (b) 1"], "do not give each a number"),
        (["w 1", "w 2", "w 3", "w 4"], "numbered from 1"),
        (["w 16", "w 32", "w 48", "w 64"], "frames are missing"),
        (["b 3", "a 2", "c 1", "d 0"], "not in the order of their numbers"),
    ] {
        assert_plays(&export(&names, &[("t", 1, 2)]), json!([[1, 2]]), Some(warning));
        assert_plays(&export(&names, &[("t", 0, 3)]), json!([[0, 1, 2, 3]]), None);
        assert_plays(&export(&names, &[]), json!([]), None);
    }
}

#[test]
fn tags_that_an_old_version_has_already_moved_are_not_moved_again() {
    let old = |tags| export(&numbered(&[0, 1, 3, 4, 5]), tags).replace("1.3.7", "1.2.25-x64");
    assert_plays(&old(&[("a", 0, 1), ("b", 2, 4)]), json!([[0, 1], [2, 3, 4]]), None);
    assert_plays(&old(&[("b", 3, 4)]), json!([[2, 3]]), Some("frames are missing"));
}

#[test]
fn sorted_keys_play_in_the_order_of_their_numbers() {
    let in_order = [0, 1, 4, 5, 6, 7, 8, 9, 10, 11, 2, 3];
    for format in ["w {}", "w {}.ase", "{}", "w_{}_v2", "w {} (body).png"] {
        let mut names: Vec<_> = (0..12).map(|n| format.replace("{}", &n.to_string())).collect();
        names.sort_by_key(|name| name.replace('_', " "));
        assert_plays(&export(&names, &[("t", 0, 11)]), json!([in_order]), None);
        let source = source(&export(&names, &[]));
        let ticks = source.split(".ticks(").skip(1).map(|rest| rest.split_once("0)").unwrap().0);
        assert!(ticks.map(|n| n.parse::<i32>().unwrap() - 1).eq(in_order), "{format}");
    }
}

#[test]
fn frames_that_count_from_the_start_of_their_tag_are_found_by_its_name() {
    let tags = [("walk", 0, 1), ("hit", 2, 4)];
    for names in [
        ["w #hit 0", "w #hit 2", "w #walk 0", "w #walk 1"],
        ["hit:0", "hit:2", "walk:0", "walk:1"],
        ["w_hit_0", "w_hit_2", "w_walk_0", "w_walk_1"],
    ] {
        assert_plays(&export(&names, &tags), json!([[2, 3], [0, 1]]), None);
    }
}

#[test]
fn two_tags_of_one_name_are_both_usable_and_the_build_warns() {
    let tags = [("run", 0, 0), ("run", 1, 1), ("run 2", 2, 2), ("Run", 0, 2)];
    let file = export(&numbered(&[0, 1, 2]), &tags);
    assert_eq!(played(&file), json!([[0], [1], [2], [0, 1, 2]]));
    let source = source(&file);
    assert_eq!(statics(&source)[1..5], ["a::RUN", "a::RUN_2", "a::RUN_3", "a::RUN_4"]);
    assert_has(&source, r#"Label::new("run 3", 1, 1)"#);
    assert_eq!(
        Folder::new().file("a.json", file).image("a.png", 4, 4).warnings(),
        [
            r#"a.json: two tags are named "run", so the later is "run 3""#,
            r#"a.json: two tags are named "Run", so the later is "Run 4""#,
        ]
    );
}
