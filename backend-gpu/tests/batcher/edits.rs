//! Whatever has happened to a stage, a batcher that watched it draws what a new one does.

use fastrand::Rng;
use stagelet::art::{Font, Format, Glyph, Picture, Region, Texture};
use stagelet::{Angle, Blend, Color, Error, Image, Insets, Node, NodeId, Rect, Shape, Stage, Text};

use crate::gpu::Rig;
use crate::{image, stage};

static INK: Texture = Texture::new(2, 2, Format::Alpha8, &[255, 128, 64, 255]);
static LETTER: Picture = Picture::with_pixels(2.0, 2.0, &Region::new(&INK, 0, 0, 2, 2));
static FONT: Font = Font::new(2.0, 3.0, &[Glyph::new('a', 2.3, Image::new(&LETTER))]);

fn edit(
    stage: &mut Stage<'_>,
    nodes: &mut Vec<NodeId>,
    images: &mut [Image],
    rng: &mut Rng,
) -> Result<(), Error> {
    let (node, slot) = (nodes[rng.usize(..nodes.len())], rng.usize(..images.len()));
    let at = (rng.f32() * 300.0 - 60.0, rng.f32() * 300.0 - 60.0);
    match rng.u8(..if nodes.len() < 12 { 1 } else { 30 }) {
        0 | 1 => {
            let kinds = [
                Node::sprite(images[slot]).scale(2.0),
                Node::rect((60.0, 40.0), Color::hex(rng.u32(..))),
                Node::shape(Shape::circle(rng.f32() * 9.0).fill(Color::WHITE)),
                Node::text("ab"),
                Node::text(Text::with_font(&FONT, "ab").size(20.0)),
                Node::nine_slice_with(images[slot], Insets::uniform(1.0), (50.0, 30.0)),
                Node::tiled(images[slot], (9.0, 7.0)).scale(4.0),
            ];
            let parent = if rng.bool() { node } else { stage.root() };
            nodes.push(stage.add(parent, kinds[rng.usize(..kinds.len())].position(at))?);
        }
        2 if node != stage.root() => stage.destroy(node)?,
        3 => _ = stage.edit(node)?.set_z_index(rng.i32(-1..2)),
        4 => _ = stage.edit(node)?.set_visible(rng.u8(..4) > 0),
        5 => {
            _ = stage
                .edit(node)?
                .set_blend([Blend::Normal, Blend::Add, Blend::Multiply][rng.usize(..3)])
        }
        6 | 7 => {
            _ = stage
                .edit(node)?
                .set_clip(rng.bool().then_some(Rect::new(2.0, 2.0, 200.0, 150.0)))?
        }
        8..=10 => _ = stage.edit(node)?.set_image(images[slot])?,
        11..=13 => _ = stage.edit(node)?.set_text(&"a bc d"[rng.usize(..7)..])?,
        14 => stage.update_image(images[slot], |bytes| bytes.fill(rng.u8(..)))?,
        15 => {
            stage.free_image(images[slot])?;
            images[slot] = image(stage, rng.u8(..));
        }
        16 | 17 => _ = stage.edit(node)?.set_rotation(Angle::degrees(rng.f32() * 40.0 - 20.0)),
        18 => _ = stage.edit(node)?.set_alpha(f32::from(rng.u8(..4)) / 3.0),
        _ => _ = stage.edit(node)?.set_position(at),
    }
    Ok(())
}

/// A new batcher on a new device is also what follows a lost context.
#[test]
fn patched_records_draw_the_same_as_new_ones() {
    let mut pieces = 0;
    for seed in 0..8 {
        let (mut stage, mut rig, mut rng) = (stage(), Rig::default(), Rng::with_seed(seed));
        let mut images = [0, 1, 2, 3, 4, 5].map(|shade| image(&mut stage, shade));
        let mut nodes = vec![stage.add(stage.root(), Node::group()).unwrap()];
        for frame in 0..150 {
            for _ in 0..rng.u8(1..4) {
                let result = edit(&mut stage, &mut nodes, &mut images, &mut rng);
                assert!(matches!(result, Ok(()) | Err(Error::WrongKind)), "{result:?}");
                nodes.retain(|&node| stage.contains(node));
            }
            let patched = rig.frame(&mut stage);
            assert_eq!(patched, Rig::default().frame(&mut stage), "seed {seed}, frame {frame}");
            pieces += patched.len();
        }
    }
    assert!(pieces > 5000, "only {pieces} pieces were drawn");
}
