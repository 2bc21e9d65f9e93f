//! Pictures whose every pixel can be told without another renderer. The window is 320 by 240.

use stagelet::art::Format;
use stagelet::{Angle, Blend, Color, Config, Error, Filter, Node, ScaleMode, Stage};
use stagelet_macroquad::macroquad::texture::{Texture2D, draw_texture};
use stagelet_macroquad::macroquad::{color, shapes::draw_rectangle};

use crate::layers;
use crate::rig::{Outcome, screenshot, view};

type Case = (&'static str, fn() -> Outcome);

pub(crate) const ALL: [Case; 11] = [
    ("tiles leave no gap and overlap nowhere", tiles),
    ("an atlas's neighbour does not bleed", neighbour),
    ("a filtered edge has no dark fringe", fringe),
    ("a turned clip cuts exactly", turned_clip),
    ("nothing draws in the bars", bars),
    ("pixel art is whole blocks", pixel_art),
    ("there is no limit on sprites", multitude),
    ("macroquad draws under and over", mixed),
    ("macroquad's textures and blending outlast layers", mixed_with_layers),
    ("a blur of any width is a Gaussian", layers::gaussian),
    ("layers follow any edits", layers::edits),
];

const RED: Color = Color::hex(0xff_0000);

fn add(stage: &mut Stage<'_>, node: Node) -> Result<(), Error> {
    stage.add(stage.root(), node).map(drop)
}

/// Fails unless each pixel is within 1 of the colour that `expected` gives for its column and row.
fn expect(expected: impl Fn(i32, i32) -> Color) -> Outcome {
    let picture = screenshot()?;
    for (x, y) in (0..240).flat_map(|y| (0..320).map(move |x| (x, y))) {
        let (got, wanted) = (picture.pixel(x, y), expected(x as i32, y as i32));
        if got.premultiplied().iter().zip(wanted.premultiplied()).any(|(a, b)| a.abs_diff(b) > 1) {
            return Err(format!("({x}, {y}) is {got:?}, not {wanted:?}").into());
        }
    }
    Ok(())
}

fn on_black(is_inside: bool, color: Color) -> Color {
    if is_inside { color } else { Color::BLACK }
}

fn tiles() -> Outcome {
    view(|stage| {
        let tile = stage.create_image(15, 15, Format::Alpha8, vec![128; 225])?;
        let row = stage.add(stage.root(), Node::group().scale(1.5))?;
        [0.0, 15.0, 30.0]
            .into_iter()
            .try_for_each(|x| stage.add(row, Node::sprite(tile).at(x, 0.0)).map(drop))
    })?
    .draw();
    expect(|x, y| on_black(x < 67 && y < 22, Color::hex(0x80_8080)))
}

fn neighbour() -> Outcome {
    view(|stage| {
        let row = [[255, 0, 0, 255]; 4].into_iter().chain([[0, 255, 0, 255]; 4]).flatten();
        let atlas = stage.create_image(8, 4, Format::Rgba8, row.collect::<Vec<u8>>().repeat(4))?;
        add(stage, Node::sprite(atlas.crop((0.0, 0.0, 4.0, 4.0))).at(0.5, 0.0).scale(2.5))
    })?
    .draw();
    expect(|x, y| on_black(x < 10 && y < 10, RED))
}

fn fringe() -> Outcome {
    view(|stage| {
        stage.set_config(stage.config().background(Color::WHITE));
        let edge = stage.create_image(2, 1, Format::Rgba8, vec![255, 255, 255, 255, 0, 0, 0, 0])?;
        add(stage, Node::sprite(edge).scale(50.0))
    })?
    .draw();
    expect(|_, _| Color::WHITE)
}

fn turned_clip() -> Outcome {
    view(|stage| {
        let clip = Node::group().at(160.0, 120.0).clip((-50.0, -50.0, 100.0, 100.0));
        let clip = stage.add(stage.root(), clip.rotation(Angle::degrees(45.0)))?;
        stage.add(clip, Node::rect((999.0, 999.0), RED).centered()).map(drop)
    })?
    .draw();
    // Its corners are 70.7 pixels from its middle.
    expect(|x, y| on_black((2 * x - 319).abs() + (2 * y - 239).abs() <= 141, RED))
}

fn bars() -> Outcome {
    let letterbox = Color::hex(0x20_3040);
    view(|stage| {
        stage.set_config(Config::new(160, 240).scale_mode(ScaleMode::ShowAll).letterbox(letterbox));
        add(stage, Node::rect((999.0, 999.0), RED).centered())
    })?
    .draw();
    expect(|x, _| if (80..240).contains(&x) { RED } else { letterbox })
}

fn pixel_art() -> Outcome {
    view(|stage| {
        stage.set_config(Config::new(75, 50).scale_mode(ScaleMode::PixelPerfect).letterbox(RED));
        let squares: Vec<u8> = (0..75 * 50).map(|texel| [0, 255][texel % 2]).collect();
        let board = stage.create_image(75, 50, Format::Gray8, squares)?;
        add(stage, Node::sprite(board).filter(Filter::Nearest))
    })?
    .draw();
    expect(|x, y| match (x - 10, y - 20) {
        (x @ 0..300, y @ 0..200) => on_black((x / 4 + y / 4) % 2 == 1, Color::WHITE),
        _ => RED,
    })
}

/// Each pixel has its own node, which is more than 16-bit indices could reach.
fn multitude() -> Outcome {
    let color = |x: i32, y: i32| Color::rgb((x * 7) as u8, y as u8, 200);
    view(|stage| {
        (0..320 * 240).map(|pixel| (pixel % 320, pixel / 320)).try_for_each(|(x, y)| {
            add(stage, Node::rect((1.0, 1.0), color(x, y)).at(x as f32, y as f32))
        })
    })?
    .draw();
    expect(color)
}

fn mixed() -> Outcome {
    let mut view = view(|stage| add(stage, Node::rect((200.0, 240.0), RED.with_alpha(128))))?;
    view.set_backdrop(false);
    draw_rectangle(0.0, 0.0, 320.0, 240.0, color::WHITE);
    view.draw();
    draw_rectangle(0.0, 0.0, 100.0, 240.0, color::BLACK);
    expect(|x, _| match x {
        ..100 => Color::BLACK,
        100..200 => Color::hex(0xff_7f7f),
        _ => Color::WHITE,
    })
}

fn mixed_with_layers() -> Outcome {
    let layer = Node::rect((320.0, 120.0), RED).opacity(0.5).blend(Blend::Add);
    let mut view = view(|stage| add(stage, layer))?;
    view.set_backdrop(false);
    let blue = Texture2D::from_rgba8(160, 240, &[0, 0, 255, 255].repeat(160 * 240));
    draw_rectangle(0.0, 0.0, 320.0, 240.0, color::BLACK);
    draw_texture(&blue, 0.0, 0.0, color::WHITE);
    view.draw();
    draw_texture(&blue, 240.0, 0.0, color::WHITE);
    expect(|x, y| {
        let blue = if (160..240).contains(&x) { 0 } else { 255 };
        Color::rgb(if x < 240 && y < 120 { 128 } else { 0 }, 0, blue)
    })
}
