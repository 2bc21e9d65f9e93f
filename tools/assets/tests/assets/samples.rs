//! Files saved by real tools. They are not ours to keep, so they come from a folder outside,
//! and from `more-samples` beside it:
//!
//! `STAGELET_SAMPLES=/full/path cargo test -p stagelet-assets -- --ignored`

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Folder, assert_has, png, refused, statics, understood, warned};

fn root() -> PathBuf {
    std::env::var_os("STAGELET_SAMPLES").expect("set STAGELET_SAMPLES to the folder").into()
}

const MORE: &str = "../more-samples";

fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn sample(path: impl AsRef<Path>) -> Value {
    understood(path.as_ref().to_str().unwrap(), fs::read(root().join(&path)).unwrap())
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    let matches = |item: &&Value| item["name"].as_str().unwrap().starts_with(name);
    list.as_array().unwrap().iter().find(matches).expect(name)
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

/// The samples come without images, so each that the build asks for is made up.
fn bake(file: &Path) -> String {
    let name = |file: &Path| file.file_name().unwrap().to_str().unwrap().to_owned();
    let page = png(1024, 2048, &vec![200; 1024 * 2048], |_| ());
    let mut folder = Folder::new().file(&name(file), fs::read(file).unwrap());
    // An atlas whose page is missing is only left out, so its pages are not asked for.
    if name(file).ends_with(".plist") || file.parent().unwrap().ends_with("libgdx") {
        let listing = stagelet_assets::inspect(file).unwrap().to_string();
        let pages = listing.split_once("\nframes").unwrap().0.split('"').skip(1).step_by(2);
        let own = name(&file.with_extension("png"));
        let pages: Vec<_> = pages.collect();
        let pages = if pages.is_empty() { vec![&*own] } else { pages };
        folder = pages.into_iter().fold(folder, |folder, name| folder.file(name, &page));
    }
    loop {
        let error = match folder.build(|assets| assets) {
            Ok(source) => return source,
            Err(error) => error.to_string(),
        };
        let missing = error.strip_suffix("\" is missing").and_then(|e| e.rsplit(['"', '/']).next());
        let missing = missing.unwrap_or_else(|| panic!("{error}"));
        assert!(!folder.art().join(missing).exists(), "{error}");
        let real = fs::read(file.with_file_name(missing));
        folder = folder.file(missing, real.as_ref().unwrap_or(&page));
    }
}

#[test]
#[ignore = "needs STAGELET_SAMPLES"]
fn every_sample_bakes_but_for_distance_fields() {
    let folders = listing(&root()).chain(listing(&root().join(MORE))).filter(|path| path.is_dir());
    let files: Vec<_> = folders.flat_map(|path| listing(&path)).collect();
    assert!(!files.is_empty());
    for file in files {
        let name = file.to_str().unwrap();
        if name.ends_with("msdf.fnt") {
            assert_has(&refused(name, fs::read(&file).unwrap()), "distance-field font");
            continue;
        }
        let understood = sample(&file);
        assert!(count(&understood["frames"]) + count(&understood["glyphs"]) > 0, "{name}");
        assert_eq!(warned(name, fs::read(&file).unwrap()), [""; 0], "{name}");
        let statics = statics(&bake(&file));
        let in_module = statics.iter().any(|name| name.contains("::"));
        assert!(in_module || count(&understood["glyphs"]) > 0 && statics.len() == 1, "{name}");
    }
}

#[test]
#[ignore = "needs STAGELET_SAMPLES"]
fn the_samples_mean_what_their_own_loaders_take_them_to() {
    let building = sample("texturepacker-hash/pixi-building1.json");
    assert_eq!(named(&building["frames"], "star1")["rect"], json!([98, 33, 29, 28]));
    let city = sample("texturepacker-array/melonjs-cityscene.json");
    let rect = &named(&city["frames"], "capguy/walk/0003")["rect"];
    assert_eq!([&rect[2], &rect[3]], [305, 150]);
    let counting = sample("aseprite-array/peachy-countAndColours.json");
    assert_eq!(
        named(&counting["animations"], "PingPong")["frames"],
        json!([15, 16, 17, 18, 17, 16])
    );

    let clip = sample("egret-movieclip/resourcemanager-movieclip.json");
    let millis = clip["animations"][0]["millis"].as_array().unwrap();
    assert_eq!(millis.iter().map(|step| step.as_f64().unwrap()).sum::<f64>().round(), 1500.0);

    let text = sample("bmfont-text/cyotek-trebuchet-ms.fnt");
    assert_eq!([count(&text["glyphs"]), count(&text["kerning"])], [424, 107]);
    assert_eq!(text, sample("bmfont-xml/cyotek-trebuchet-ms.fnt"));
    assert_eq!(count(&sample("bmfont-xml/NexaLight32.xml")["kerning"]), 487);
}

#[test]
#[ignore = "needs STAGELET_SAMPLES"]
fn the_atlases_of_other_engines_mean_what_their_own_loaders_take_them_to() {
    let more = |path: &str| sample(Path::new(MORE).join(path));
    let check = |path, frames, name, rect: [u32; 4], rotated, offset: [u32; 2], size: [u32; 2]| {
        let all = &more(path)["frames"];
        let frame =
            json!({"name": name, "rect": rect, "rotated": rotated, "offset": offset, "size": size});
        assert_eq!((count(all), named(all, name)), (frames, &frame), "{path}");
    };
    check(
        "sparrow/starling-atlas.xml",
        23,
        "flight_04",
        [230, 145, 110, 202],
        true,
        [7, 67],
        [220; 2],
    );
    let (sprites, dance) = ("cocos-plist/sprites.plist", "cocos-plist/grossini-aliases.plist");
    check(sprites, 8, "Sprites/circle.png", [1, 66, 62, 62], false, [1, 1], [64, 64]);
    check(sprites, 8, "Sprites/shape-3.png", [30, 1, 9, 62], true, [0, 0], [62, 9]);
    check(dance, 14, "grossini_dance_02.png", [55, 2, 63, 109], false, [5, 7], [85, 121]);
    check(dance, 14, "grossini_dance_14.png", [342, 113, 51, 106], false, [17, 10], [85, 121]);
    check("libgdx/pax-pack.atlas", 71, "abutton", [666, 94, 42, 42], false, [0, 0], [42, 42]);
    check("libgdx/pax-pack.pack", 71, "touchArea", [0, 400, 170, 82], false, [0, 0], [170, 82]);

    let baked = |path| statics(&bake(&root().join(MORE).join(path)));
    assert!(baked(dance).contains(&"grossini_aliases::DANCE_14".to_owned()));
    assert!(baked("sparrow/starling-atlas.xml").contains(&"starling_atlas::FLIGHT".to_owned()));
    // Its regions `1` to `5` make a flipbook, and neither of its pages is a picture.
    let mut outside = baked("libgdx/pax-pack.pack");
    outside.retain(|name| !name.contains("::"));
    assert_eq!(outside, ["PAX_PACK"]);

    let binary = more("bmfont-binary/cyotek-trebuchet-ms.fnt");
    assert_eq!(binary, sample("bmfont-text/cyotek-trebuchet-ms.fnt"));
}
