//! The wall of cards: each is a box shadow, with a shape and a label in a baked font.

use bench_scene::cards::{self, HEIGHT, RADIUS, WIDTH};
use stagelet::{BoxShadow, Color, Error, Gradient, Node, NodeId, Shape, Stage, Text};

use crate::art;

/// From the top of the label's line to its baseline.
const ASCENT: f32 = 11.0;

pub fn add(stage: &mut Stage, card: u32) -> Result<NodeId, Error> {
    let shadow = BoxShadow::new((WIDTH, HEIGHT), Color::BLACK.with_alpha(cards::SHADOW_ALPHA))
        .corner_radius(RADIUS)
        .blur(2.0 * cards::SHADOW_SIGMA)
        .offset((0.0, cards::SHADOW_DROP))
        .occluded();
    let shadow = stage.add(stage.root(), Node::box_shadow(shadow))?;

    let [top, bottom] = cards::colors(card).map(Color::hex);
    let face = stage.add(shadow, Node::shape(Shape::rounded_rect((WIDTH, HEIGHT), RADIUS)))?;
    stage.edit(face)?.set_fill_gradient(&Gradient::vertical([(0.0, top), (1.0, bottom)]))?;

    let label = Node::text(Text::with_font(&art::LABEL, "").color(Color::WHITE));
    let label = stage.add(shadow, label.at(cards::PEN.0, cards::PEN.1 - ASCENT))?;
    write!(stage.edit(label)?, "{}{card}", cards::PREFIX)?;
    Ok(shadow)
}
