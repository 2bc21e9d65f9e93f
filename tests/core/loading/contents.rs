use stagelet::art::{Encoding, Format, Samples, Sound, Texture};
use stagelet::load::LoadId;
use stagelet::sound::SoundRequest;
use stagelet::{Image, Insets, Node, Point, Pool, Rect, Size};
use stagelet_tests::{Outcome, ms};

use super::*;

#[track_caller]
fn deliver(rig: &mut Rig, name: &str, contents: Contents<'_>) -> LoadId {
    let load = rig.load(name).unwrap();
    let [file] = fetched(rig, [name]);
    reply(rig, Reply::Loaded(file, contents));
    load
}

fn cause(rig: &Rig, load: LoadId) -> Option<LoadError> {
    rig.load_failure(load).map(|failure| failure.cause)
}

#[test]
fn a_picture_has_its_density_and_is_freed_only_by_unloading() -> Outcome {
    let mut rig = Rig::default();
    let page = Page::rgba(8, 4, 2.0, Bytes::Borrowed(&[9; 128]));
    let load = deliver(&mut rig, "a.png", Contents::Image(page));
    let image = rig.loaded("a.png")?.image()?;
    rig.put(Node::sprite(image));
    assert_eq!((image.size(), rig.painted().len()), (Size::new(4.0, 2.0), 1));
    assert_eq!(rig.free_image(image), refused(BadRequest::LOADED_IMAGE));
    assert_eq!(rig.update_image(image, |_| {}), refused(BadRequest::LOADED_IMAGE));
    rig.unload(load);
    assert_eq!((rig.painted().len(), rig.usage(Pool::Images).used), (0, 0));
    Ok(())
}

#[test]
fn text_loses_its_byte_order_mark_and_a_wrong_name_is_blamed_on_its_call() -> Outcome {
    let mut rig = Rig::default();
    deliver(
        &mut rig,
        "marked.json",
        Contents::Bytes(Bytes::Borrowed("\u{feff}[\"é\"]".as_bytes())),
    );
    deliver(&mut rig, "latin.txt", Contents::Bytes(Bytes::Borrowed(b"caf\xe9")));
    assert_eq!(rig.loaded("marked.json")?.text()?, "[\"é\"]");
    assert_eq!(rig.loaded("latin.txt")?.text(), refused(BadRequest::NOT_TEXT));
    let error = rig.loaded("Marked.json").unwrap_err();
    assert_eq!(rig.explain(error).call, Some("loaded"));
    Ok(())
}

#[test]
fn a_trimmed_and_rotated_frame_is_drawn_upright_in_its_place() -> Outcome {
    let mut rig = Rig::default();
    let load = deliver(&mut rig, "a.json", Contents::Atlas(&[PAGE], Bytes::Borrowed(&index())));
    let atlas = rig.loaded("a.json")?;
    assert_eq!(Vec::from_iter(atlas.frame_names()), ["plain.png", "cut"]);
    assert_eq!(atlas.frame("plain")?, atlas.frame("plain.png")?);
    assert_eq!(atlas.frame("pla"), refused(BadRequest::NO_SUCH_FRAME));
    assert_eq!(atlas.pivot("cut")?, Point::new(5.0, 20.0));
    assert_eq!(atlas.borders("cut")?, Insets::new(1.0, 2.0, 3.0, 4.0));
    let cut = atlas.frame("cut")?;
    assert_eq!(cut.size(), Size::new(10.0, 20.0));

    let sprite = rig.put(Node::sprite(cut).at(100.0, 200.0));
    let quad = &rig.painted()[0];
    assert_eq!(quad.texels, Rect::new(4.0, 1.0, 4.0, 2.0));
    assert_eq!(quad.extent(), Rect::new(103.0, 205.0, 2.0, 4.0));
    // The stored top right corner is the picture's top left.
    assert_eq!(quad.matrix.map_point(Point::new(4.0, 0.0)), Point::new(103.0, 205.0));
    rig.edit(sprite)?.set_crop(Rect::new(0.0, 0.0, 10.0, 6.0))?;
    assert_eq!(rig.painted()[0].texels, Rect::new(7.0, 1.0, 1.0, 2.0));

    rig.unload(load);
    assert_eq!((rig.painted().len(), rig.usage(Pool::Images).used), (0, 0));
    Ok(())
}

#[test]
fn a_clip_loops_or_stays_on_its_last_frame() -> Outcome {
    let mut rig = Rig::default();
    deliver(&mut rig, "a.json", Contents::Atlas(&[PAGE], Bytes::Borrowed(&index())));
    let atlas = rig.loaded("a.json")?;
    let (a, b) = (atlas.frame("plain")?, atlas.frame("cut")?);
    let shown =
        |name| [0, 99, 100, 150, 299, 300].map(|at| atlas.clip(name).unwrap().frame_at(ms(at)));
    assert_eq!((shown("walk"), shown("fall")), ([a, a, b, a, b, a], [a, a, b, a, b, b]));
    assert_eq!(atlas.clip("walk")?.duration(), ms(150));
    assert_eq!(atlas.clip("cut").map(drop), refused(BadRequest::NO_SUCH_CLIP));
    Ok(())
}

#[test]
fn any_bytes_as_an_index_draw_without_a_panic_and_leave_nothing_behind() -> Outcome {
    let (mut random, mut drawn) = (fastrand::Rng::with_seed(17), 0);
    for _ in 0..500 {
        let (mut rig, mut index) = (Rig::default(), index());
        for _ in 0..random.usize(1..8) {
            let at = random.usize(..index.len());
            index[at] = random.choice([0, 1, 0x7f, 0x80, 0xfe, 0xff]).unwrap();
        }
        let load = deliver(&mut rig, "a.json", Contents::Atlas(&[PAGE], Bytes::Borrowed(&index)));
        if let Ok(atlas) = rig.loaded("a.json") {
            let frames = atlas.frame_names().flat_map(|name| atlas.frame(name));
            let images: Vec<Image> =
                frames.chain(atlas.clip("walk").map(|clip| clip.frame_at(ms(120)))).collect();
            images.into_iter().for_each(|image| _ = rig.put(Node::sprite(image)));
            drawn += rig.painted().len();
        }
        rig.unload(load);
        assert_eq!(rig.usage(Pool::Images).used, 0);
    }
    assert!(drawn > 100);
    Ok(())
}

#[test]
fn fixed_storage_uses_flash_where_it_is_and_says_when_it_has_no_room() -> Outcome {
    static TEXELS: Texture = Texture::new(2, 1, Format::Rgb565Be, &[1, 2, 3, 4]);
    let mut rig = fixed::<stagelet::storage![nodes: 4, images: 4, loads: 8]>();
    deliver(&mut rig, "a.png", Contents::Image(Page::constant(&TEXELS, 1.0)));
    assert_eq!(rig.loaded("a.png")?.image()?.size(), Size::new(2.0, 1.0));

    let copied = deliver(&mut rig, "b", Contents::Bytes(Bytes::Borrowed(b"b")));
    let index = [index(), record(0, "second page", &[1.0])].concat().leak();
    let atlas = deliver(&mut rig, "c", Contents::Atlas(&[PAGE; 2], Bytes::Static(index)));
    assert_eq!([cause(&rig, copied), cause(&rig, atlas)], [Some(LoadError::NoRoom); 2]);
    assert_eq!(rig.usage(Pool::Images).used, 1);
    Ok(())
}

#[test]
fn texels_that_do_not_match_their_size_or_density_are_damaged() {
    static PNG: Texture = Texture::new(1, 1, Format::Png, &[]);
    let rgba = |width, density| Page::rgba(width, 1, density, Bytes::Static(&[0; 4]));
    for page in [rgba(2, 1.0), rgba(1, 0.0), rgba(1, f32::NAN), Page::constant(&PNG, 1.0)] {
        let mut rig = Rig::default();
        let load = deliver(&mut rig, "a.png", Contents::Image(page));
        assert_eq!(cause(&rig, load), Some(LoadError::Damaged));
    }
}

#[test]
fn a_file_gives_only_what_it_is() -> Outcome {
    let mut rig = Rig::default();
    deliver(&mut rig, "a", BYTES);
    deliver(&mut rig, "b.png", Contents::Image(PAGE));
    let file = rig.loaded("a")?;
    assert_eq!(file.image(), refused(BadRequest::NOT_A_PICTURE));
    assert_eq!(file.sound(), refused(BadRequest::NOT_A_SOUND));
    assert_eq!(file.frame("x"), refused(BadRequest::NOT_AN_ATLAS));
    assert_eq!(rig.loaded("b.png")?.bytes(), refused(BadRequest::NOT_BYTES));
    Ok(())
}

#[test]
fn unloading_a_sound_stops_it_and_no_other() -> Outcome {
    static SAMPLES: Samples = Samples::new(Encoding::Pcm16, 8000, 1, 4000, &[]);
    let mut rig = Rig::default();
    let load = deliver(&mut rig, "a.ogg", Contents::Sound(Sound::kept_by_host(44_100, 22_050)));
    deliver(&mut rig, "b.wav", Contents::Sound(Sound::with_samples(&SAMPLES)));
    let (a, b) = (rig.loaded("a.ogg")?.sound()?, rig.loaded("b.wav")?.sound()?);
    assert_eq!([a.duration(), b.duration()], [ms(2000), ms(500)]);
    let voice = rig.sound(a).play()?;
    rig.sound(b).play()?;
    rig.drain_sound(drop);

    rig.unload(load);
    let mut sound_requests = Vec::new();
    rig.drain_sound(|request| sound_requests.push(request));
    assert!(matches!(sound_requests[..], [SoundRequest::Stop(stopped)] if stopped == voice));
    assert_eq!(requests(&mut rig), [LoadRequest::Release(a.file().unwrap())]);
    assert_eq!(rig.sound(a).play(), refused(BadRequest::NOT_LOADED));
    Ok(())
}

#[test]
fn the_fingerprint_has_sizes_and_bytes_but_no_texels() {
    let after = |contents: Contents<'_>| {
        let mut rig = Rig::default();
        deliver(&mut rig, "a", contents);
        rig.fingerprint()
    };
    let picture = |width, height, level| {
        after(Contents::Image(Page::rgba(width, height, 1.0, Bytes::Borrowed(&[level; 8]))))
    };
    assert_eq!(picture(2, 1, 10), picture(2, 1, 11));
    assert_ne!(picture(2, 1, 10), picture(1, 2, 10));
    assert_ne!(after(BYTES), after(Contents::Bytes(Bytes::Borrowed(b"lever"))));
}

#[test]
fn unloading_gives_back_every_byte() {
    let (mut rig, index) = (Rig::default(), index());
    let large = vec![0; 1 << 16];
    let page = [Page::rgba(128, 128, 1.0, Bytes::Borrowed(&large))];
    let mut round = || {
        let loads = [
            deliver(&mut rig, "a", Contents::Bytes(Bytes::Borrowed(&large))),
            deliver(&mut rig, "b", Contents::Image(page[0])),
            deliver(&mut rig, "c", Contents::Atlas(&page, Bytes::Borrowed(&index))),
        ];
        loads.into_iter().for_each(|load| rig.unload(load));
    };
    // The pools grow at first.
    (0..3).for_each(|_| round());
    let heap = allocation_counter::measure(round);
    assert!(heap.bytes_max >= 3 << 16);
    assert_eq!(heap.bytes_current, 0);
}
