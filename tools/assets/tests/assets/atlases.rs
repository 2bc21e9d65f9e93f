//! What the readers of Sparrow, Cocos and libGDX atlases understand.

use serde_json::json;

use crate::support::{Folder, assert_has, atlas, fixture, png, statics, understood, warned};

#[test]
fn a_turned_frame_is_listed_alike_from_every_atlas() {
    for (file, index) in
        [("sparrow.xml", 1), ("cocos2.plist", 0), ("cocos3.plist", 0), ("gdx.atlas", 1)]
    {
        let mut frame = understood(file, fixture(file))["frames"][index].take();
        frame.as_object_mut().unwrap().remove("name");
        let expected =
            json!({"rect": [5, 1, 2, 3], "rotated": true, "offset": [2, 1], "size": [6, 5]});
        assert_eq!(frame, expected, "{file}");
    }
}

#[test]
fn the_page_of_an_atlas_is_not_baked_as_a_picture() {
    for (file, expected) in [
        ("sparrow.xml", &["TURNED", "UPRIGHT", "WALK", "WALK0000", "WALK0001"][..]),
        ("cocos3.plist", &["ANCHORED", "OTHER_NAME", "TURNED"]),
    ] {
        let name = format!("s.{}", file.split_once('.').unwrap().1);
        let folder = Folder::new().file(&name, fixture(file)).image("page.png", 14, 5);
        let expected: Vec<_> = expected.iter().map(|name| format!("s::{name}")).collect();
        assert_eq!(statics(&folder.source()), expected);
    }
}

#[test]
fn a_premultiplied_page_is_not_multiplied_again() {
    let page = |width, height| {
        let samples = [100, 200, 0, 128].repeat((width * height) as usize);
        png(width, height, &samples, |png| png.set_color(png::ColorType::Rgba))
    };
    let flagged = "<key>premultiplyAlpha</key><true/><key>format</key>";
    for (name, file) in [
        ("s.atlas", atlas("page.png\npma: true")),
        ("s.plist", fixture("cocos1.plist").replace("<key>format</key>", flagged)),
    ] {
        let folder = Folder::new().file(name, file).file("page.png", page(4, 4));
        assert_eq!(folder.pixels()[0], [100, 128, 0, 128], "{name}");
    }
}

#[test]
fn a_spine_page_has_its_scale_and_may_be_on_the_artists_disk() {
    let folder = Folder::new().file("s.atlas", atlas("C:\\art\\p.png\nscale: 0.5"));
    assert_has(&folder.image("p.png", 4, 4).source(), "An image of 8×8 units");
}

#[test]
fn a_libgdx_region_may_be_named_like_a_line_of_bmfont() {
    let file = atlas("p.png").replace("\na\n", "\ninfo\n");
    assert_eq!(understood("s.atlas", file)["frames"][0]["name"], "info");
}

#[test]
fn cocos_frames_that_are_packed_as_polygons_get_a_warning() {
    let polygon = "<key>triangles</key><string>0 1 2</string><key>anchor</key>";
    let file = fixture("cocos3.plist").replace("<key>anchor</key>", polygon);
    assert_has(&warned("s.plist", file)[0], "packed as polygons");
}
