//! Sizes, densities, and nodes that are placed by one another.

use stagelet::art::Format;
use stagelet::{Node, Pin};

use super::{BLUE, GOLD, Outcome, RED, degrees, sprite};
use crate::art::*;
use crate::set::Set;

/// The first two rows look alike, however their frames are stored. In the third, one picture at
/// three densities comes to three sizes, and the last is its bottom right quarter.
pub(super) fn sizes(set: &mut Set<'_, '_>) -> Outcome {
    let sized = [&FLAG, &FLAG_ROTATED].into_iter().flat_map(|image| {
        let wide = Node::sized_sprite(image, (66.0, 30.0)).centered();
        let tall = Node::sized_sprite(image, (20.0, 60.0)).centered();
        [wide, tall, wide.flip(true, false), tall.rotation(degrees(30.0))]
    });
    let mut dense = |density| {
        let texel = |at: u16| [(at % 32 * 8) as u8, (at / 32 * 8) as u8, 160, 255];
        let texels = alloc::vec::Vec::from_iter((0..32 * 32).flat_map(texel));
        let image = set.stage.create_image_with_density(32, 32, density, Format::Rgba8, texels)?;
        set.props.images.push(image);
        Ok::<_, stagelet::Error>(image)
    };
    let [coarse, plain, fine] = [dense(0.5)?, dense(1.0)?, dense(2.0)?];
    let images = [coarse, plain, fine, coarse.crop((32.0, 32.0, 32.0, 32.0))];
    set.add_grid(sized.chain(images.map(sprite)))
}

/// A group in the middle of the stage, with a dot on each corner of its box.
pub(super) fn pinned(set: &mut Set<'_, '_>) -> Outcome {
    let group = set.add(Node::group().centered().pin(Pin::Center))?;
    set.add_to(group, Node::rect((80.0, 60.0), BLUE))?;
    let panel = set.add_to(group, Node::rect((60.0, 40.0), GOLD).at(90.0, 50.0))?;
    set.add_to(panel, sprite(ORB).pin_to_parent(Pin::Center))?;
    [Pin::TopLeft, Pin::TopRight, Pin::BottomLeft, Pin::BottomRight].into_iter().try_for_each(
        |pin| {
            set.add_to(group, Node::rect((10.0, 10.0), RED).centered().pin_to_parent(pin)).map(drop)
        },
    )
}

/// One edit moves every node.
pub(super) fn grow_panel(set: &mut Set<'_, '_>) -> Outcome {
    set.edit(2)?.set_size((180.0, 120.0)).map(drop)
}
