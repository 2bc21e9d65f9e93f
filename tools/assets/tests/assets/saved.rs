//! Files as people save them give the same result as clean ones.

use stagelet_assets::Inspection;

use crate::support::{FRAME, Folder, assert_has, fixture, refused, sheet, statics};

const JSON: [&str; 7] = [
    "hash.json",
    "array.json",
    "textures.json",
    "ase.json",
    "egret.json",
    "clips.json",
    "egret font.fnt",
];
const BMFONT: [&str; 2] = ["text.fnt", "xml.fnt"];
const ATLASES: [&str; 5] =
    ["sparrow.xml", "cocos0.plist", "cocos3.plist", "gdx.atlas", "gdx old.pack"];

#[track_caller]
fn assert_same<B: AsRef<[u8]>>(files: &[&str], resave: impl Fn(&str) -> B) {
    for &file in files {
        let read = |bytes: &[u8]| Inspection::from_bytes(file, bytes).unwrap().to_string();
        let (clean, resaved) = (fixture(file), resave(&fixture(file)));
        assert_ne!(resaved.as_ref(), clean.as_bytes(), "{file} did not change");
        assert_eq!(read(resaved.as_ref()), read(clean.as_bytes()), "{file}");
    }
}

#[test]
fn a_byte_order_mark_utf16_line_ends_and_blank_lines_change_nothing() {
    let all = [&JSON[..], &BMFONT, &ATLASES].concat();
    assert_same(&all, |text| format!("\u{feff}{text}"));
    assert_same(&all, |text| text.replace('\n', "\r\n"));
    assert_same(&all, |text| text.replace('\n', "\r"));
    assert_same(&all, |text| text.replace('\n', "\r\r\n"));
    assert_same(&all, |text| format!("\n \t\n{}", text.replace('\n', " \n\n")));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_same(&all, |text| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
        });
    }
}

#[test]
fn numbers_may_be_strings_or_have_a_point() {
    for spell in [|n| format!("\"{n}\""), |n| format!("{n}.0")] {
        assert_same(&JSON, |text| {
            let ends = (0..=9).flat_map(|digit| [(digit, ','), (digit, '}')]);
            ends.fold(text.to_owned(), |text, (digit, end): (u8, _)| {
                text.replace(&format!(": {digit}{end}"), &format!(": {}{end}", spell(digit)))
            })
        });
    }
    assert_same(&["hash.json"], |text| text.replace("true", "\"True\"").replace("false", "0"));
}

#[test]
fn unknown_keys_are_ignored() {
    assert_same(&JSON, |text| text.replace(r#"{"x""#, r#"{"note": [{"x": null}], "x""#));
    assert_same(&BMFONT, |text| text.replace(" width=", " note=\"a b\" width="));
}

#[test]
fn a_face_name_in_a_code_page_is_harmless_but_a_frame_name_is_refused() {
    let gbk = |text: &str, word| {
        let (before, after) = text.split_once(word).unwrap();
        [before.as_bytes(), b"\xcb\xce\xcc\xe5", after.as_bytes()].concat()
    };
    assert_same(&BMFONT, |text| gbk(text, "Two pages"));
    for file in ["sparrow.xml", "cocos0.plist", "gdx.atlas"] {
        assert_has(&refused(file, gbk(&fixture(file), "upright")), "the text is not UTF-8");
    }
    assert_eq!(
        refused("s.json", gbk(&fixture("hash.json"), "upright")),
        "s.json: line 3: the text is not UTF-8: save the file as UTF-8"
    );
}

#[test]
fn extensions_and_page_names_may_be_in_any_case() {
    let folder = Folder::new().file("UI.JSON", sheet(FRAME)).image("Page.PNG", 4, 4);
    assert_eq!(statics(&folder.image("Coin.Png", 1, 1).source()), ["COIN", "ui::A"]);
}

#[test]
fn an_accent_is_the_same_however_it_is_spelled() {
    let file = sheet(FRAME).replace("page.png", "\u{e9}.png");
    let folder = Folder::new().file("e\u{301}.json", file).image("e\u{301}.png", 4, 4);
    assert_eq!(statics(&folder.source()), ["\u{e9}::A"]);
    assert!(
        folder
            .image("\u{e9}/a.png", 1, 1)
            .build(|assets| assets)
            .unwrap_err()
            .to_string()
            .contains("rename one")
    );
}

#[test]
fn a_page_is_found_by_a_relative_path_or_beside_the_sheet() {
    for (written, real) in [("../pages/p.png", "pages/p.png"), (r"D:\\art\\p.png", "ui/p.png")] {
        let file = sheet(FRAME).replace("page.png", written);
        let folder = Folder::new().file("ui/s.json", file).image(real, 4, 4);
        assert_eq!(statics(&folder.source()), ["ui::s::A"]);
    }
}

#[test]
fn what_file_managers_leave_behind_is_passed_over() {
    let litter = ["._coin.png", ".DS_Store", "Thumbs.db", "__MACOSX/coin.png", "notes.txt"];
    let folder = litter.iter().fold(Folder::new(), |folder, name| folder.file(name, "litter"));
    assert_eq!(statics(&folder.image("coin.png", 1, 1).source()), ["COIN"]);
}
