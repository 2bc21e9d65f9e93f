//! Fitting the stage to a screen, and what follows from a resize.

use stagelet::art::Format;
use stagelet::backend::{Changes, Scene};
use stagelet::{Color, Config, Fit, Input, Insets, Node, Orientation, Pin, PixelRect, Point};
use stagelet::{Filter, Rect, ScaleMode, Screen, Size, Viewport};
use stagelet_embedded::{Renderer, format::Gray8};
use stagelet_tests::{Outcome, Paints, Rig, block};

#[test]
fn the_far_corner_maps_exactly_at_a_fractional_ratio() {
    let fit = Fit::new(750, 1204).mode(ScaleMode::ExactFit).round_to_even(false);
    let viewport = Viewport::new(fit, Screen::new(732.0, 411.0, 2.625));
    let (stage, pixels) = (Point::new(750.0, 1204.0), Point::new(1922.0, 1079.0));
    assert_eq!(viewport.screen().pixels(), (1922, 1079));
    assert_eq!(viewport.pixels_to_stage(pixels), stage);
    assert_eq!(viewport.stage_to_pixels().map_point(stage), pixels);
    assert_eq!(viewport.screen_to_stage((732.0, 411.0)), stage);
    assert_eq!(viewport.stage_to_screen(stage), Point::new(732.0, 411.0));
}

#[test]
fn pixel_perfect_picks_its_factor_in_device_pixels() {
    let config = Config::new(320, 180).scale_mode(ScaleMode::PixelPerfect);
    let screens =
        [(Screen::new(960.0, 540.0, 1.5), 80, 45), (Screen::new(1366.0, 768.0, 1.0), 43, 24)];
    for (screen, x, y) in screens {
        let mut rig = Rig::on(screen, config);
        assert_eq!(rig.viewport().stage_pixels(), PixelRect::new(x, y, x + 1280, y + 720));
        rig.put(block(319.0, 179.0, 1.0, 1.0));
        let last = &rig.painted()[0];
        assert_eq!(last.extent(), PixelRect::new(x + 1276, y + 716, x + 1280, y + 720).into());
        assert_eq!(last.filter, Filter::Nearest);
    }
}

#[test]
fn a_new_ratio_reaches_drawing_clips_and_pointers_at_once() {
    let mut rig = Rig::with(Config::new(800, 600));
    let node = rig.put(block(100.0, 100.0, 100.0, 100.0).clip((0.0, 0.0, 50.0, 50.0)));
    rig.frame(16);
    rig.input(Input::Resize(Screen::new(800.0, 600.0, 2.0))).events();
    assert!(Changes::of(&rig).is_everything());
    let quad = &rig.painted()[0];
    assert_eq!(quad.extent(), Rect::new(200.0, 200.0, 200.0, 200.0));
    assert_eq!(quad.bounds, PixelRect::new(200, 200, 300, 300));
    assert_eq!(rig.down(0, (290.0, 290.0)).heard(), [("PointerDown", node)]);
}

#[test]
fn the_letterbox_shows_nothing_and_hits_nothing() {
    let config = Config::new(800, 600).letterbox(Color::rgb(1, 2, 3));
    let mut rig = Rig::on(Screen::new(1600.0, 600.0, 1.0), config);
    rig.put(block(-1000.0, 0.0, 3000.0, 600.0));
    assert_eq!(rig.viewport().screen_to_stage((400.0, 0.0)), Point::ZERO);

    let press = rig.down(0, (100.0, 300.0)).events()[0];
    assert_eq!(press.pointer().map(|pointer| pointer.position), Some(Point::new(-300.0, 300.0)));
    assert_eq!(press.target(), rig.root());

    let mut all = Paints::default();
    Scene::refresh(&mut rig, &mut ()).paint(&mut all);
    let colors = |x| Vec::from_iter(all.0.iter().filter(|it| it.covers(x, 300)).map(|it| it.color));
    assert_eq!([colors(399), colors(1200)], [[[1, 2, 3, 255]]; 2]);
    assert_eq!(colors(400), [[0, 0, 0, 255], [255; 4]]);
}

fn notched() -> Screen {
    Screen::new(1080.0, 2400.0, 1.0).with_insets(Insets::new(120.0, 0.0, 60.0, 0.0))
}

#[test]
fn the_safe_area_leaves_out_only_insets_that_reach_the_stage() {
    let safe_area = |mode| Viewport::new(Fit::new(360, 640).mode(mode), notched()).safe_area();
    assert_eq!(safe_area(ScaleMode::FixedWidth), Rect::new(0.0, 40.0, 360.0, 740.0));
    assert_eq!(safe_area(ScaleMode::ShowAll), Rect::new(0.0, 0.0, 360.0, 640.0));
}

#[test]
fn the_visible_area_is_what_no_border_leaves() {
    let fit = Fit::new(100, 100).mode(ScaleMode::NoBorder);
    let viewport = Viewport::new(fit, Screen::new(400.0, 200.0, 2.0));
    assert_eq!(viewport.visible_area(), Rect::new(0.0, 25.0, 100.0, 50.0));
}

#[test]
fn a_pinned_node_keeps_to_the_safe_area_through_resizes_and_moving_parents() -> Outcome {
    let mut rig = Rig::on(notched(), Config::new(360, 640).scale_mode(ScaleMode::FixedWidth));
    let world = rig.put(Node::group().at(55.0, 66.0));
    let badge = rig.add(world, block(-30.0, -20.0, 10.0, 10.0).pin(Pin::BottomRight))?;
    assert_eq!(rig.bounds(badge)?.origin(), Point::new(330.0, 760.0));
    assert_eq!(rig.painted()[0].corners[0], Point::new(990.0, 2280.0));

    rig.input(Input::Resize(Screen::new(360.0, 400.0, 1.0)));
    assert_eq!(rig.hit_test((335.0, 385.0)), Some(badge));
    assert_eq!(rig.painted()[0].corners[0], Point::new(330.0, 380.0));
    Ok(())
}

#[test]
fn the_game_hears_once_of_each_new_screen_mode_design_and_orientation() {
    let config = Config::new(400, 300);
    let mut rig = Rig::with(config);
    let screen = Input::Resize(Screen::new(600.0, 600.0, 1.0));
    assert_eq!(rig.input(screen).input(screen).timeline(), [("Resized", 0)]);

    let fixed_width = config.scale_mode(ScaleMode::FixedWidth);
    for (config, size) in [(fixed_width, 400.0), (fixed_width.design(200, 50), 200.0)] {
        rig.set_config(config);
        rig.step(0);
        assert_eq!((rig.timeline(), rig.size()), (vec![("Resized", 0)], Size::new(size, size)));
    }

    rig.input(Input::Resize(Screen::new(800.0, 600.0, 1.0))).events();
    rig.set_config(config.orientation(Orientation::Portrait));
    rig.step(0);
    assert_eq!(rig.timeline(), [("Resized", 0)]);
}

#[test]
fn drawing_and_pointers_share_one_mapping_in_every_mode_and_orientation() {
    let screens = [
        Screen::new(411.4, 731.0, 2.625),
        Screen::new(1366.0, 768.0, 1.0),
        Screen::panel(135, 240),
    ];
    for (screen, &mode) in
        screens.iter().flat_map(|&it| ScaleMode::ALL.iter().map(move |mode| (it, mode)))
    {
        for &orientation in Orientation::ALL {
            let mut rig =
                Rig::on(screen, Config::new(120, 90).scale_mode(mode).orientation(orientation));
            let spot = rig.viewport().visible_area().point_at(0.2, 0.7);
            let node = rig.put(block(spot.x, spot.y, 1.0, 1.0));
            let drawn = rig.painted()[0].extent().center();
            assert_eq!(rig.down(0, drawn).heard(), [("PointerDown", node)], "{mode} {orientation}");
        }
    }
}

#[test]
fn an_odd_panel_is_filled_to_the_pixel() {
    let viewport = Viewport::new(Fit::new(135, 240), Screen::panel(135, 240));
    assert_eq!(viewport.stage_to_pixels(), stagelet::Matrix::IDENTITY);
    assert_eq!(viewport.stage_pixels(), viewport.screen_pixels());
}

#[test]
fn a_stage_whose_units_are_whole_pixels_starts_on_a_pixel() {
    use ScaleMode::{ExactFit, NoScale, ShowAll};
    let cases = [
        (NoScale, (10, 10), Screen::new(301.0, 201.0, 1.0), (302.0, 202.0), (0.0, 0.0)),
        (NoScale, (10, 10), Screen::new(301.0, 201.0, 3.0), (302.0, 202.0), (-1.0, -1.0)),
        (ExactFit, (302, 202), Screen::new(301.0, 201.0, 1.0), (302.0, 202.0), (0.0, 0.0)),
        (ShowAll, (150, 100), Screen::new(321.0, 200.0, 1.0), (150.0, 100.0), (11.0, 0.0)),
    ];
    for (mode, (width, height), screen, size, corner) in cases {
        let viewport = Viewport::new(Fit::new(width, height).mode(mode), screen);
        let corner = Point::from(corner);
        assert_eq!(viewport.stage_size(), size.into());
        assert_eq!(viewport.stage_to_pixels().map_point(Point::ZERO), corner, "{mode}");
        assert_eq!(viewport.pixels_to_stage(corner), Point::ZERO);
        assert!(viewport.screen_to_stage(corner / screen.ratio()).length() < 1e-6);
    }
}

#[test]
fn stripes_are_sharp_and_pins_are_on_pixels_in_a_window_of_odd_size() -> Outcome {
    let config = Config::new(10, 10).scale_mode(ScaleMode::NoScale);
    let mut rig = Rig::on(Screen::new(301.0, 201.0, 1.0), config);
    assert_eq!(rig.viewport().safe_area(), Rect::new(0.0, 0.0, 301.0, 201.0));
    let stripes = rig.create_image(302, 1, Format::Gray8, [255, 0].repeat(151))?;
    rig.put(Node::sprite(stripes));
    let mut pixels = vec![0; 301 * 201];
    Renderer::<Gray8>::new().draw_framebuffer(&mut rig, &mut pixels).unwrap();
    assert_eq!(pixels[..301], [255, 0].repeat(151)[..301]);
    Ok(())
}

#[test]
fn a_name_that_is_no_mode_lists_the_modes() {
    let message = "stretch".parse::<ScaleMode>().unwrap_err().to_string();
    assert!(ScaleMode::ALL.iter().all(|mode| message.contains(mode.as_str())), "{message}");
}
