//! Gradients and box shadows.

use stagelet::{Blend, BoxShadow, Cap, Color, Shadow};

use super::{BLUE, CREAM, GOLD, GREEN, RED, leaf, on_paper, quarters, striped};
use crate::sketch::{Content, Course, Outline, Part, Ramp, Sketch};

const ACROSS: Course = Course::Linear((0.0, 0.0), (1.0, 0.0));
const CLEAR: Color = Color::rgba(0, 0, 0, 0);
const SPECTRUM: &[(f32, Color)] = &[(0.0, RED), (0.3, GOLD), (0.6, GREEN), (1.0, BLUE)];

pub(super) static SUNSET: Ramp = Ramp::new(ACROSS, &[(0.0, GOLD), (1.0, RED)]);
pub(super) static WHEEL: Ramp = Ramp::new(Course::Conic((0.5, 0.5), 100.0), SPECTRUM);
/// It starts and ends within the box.
static SLANT: Ramp = Ramp::new(Course::Linear((0.2, 0.1), (0.7, 0.9)), SPECTRUM);
static BANDS: Ramp = Ramp::new(
    Course::Linear((0.0, 0.0), (0.0, 1.0)),
    &[(0.25, RED), (0.25, CREAM), (0.75, BLUE), (0.75, GREEN)],
);
/// Mixed without premultiplying, this would pass through grey.
static FADE: Ramp =
    Ramp::new(ACROSS, &[(0.1, GOLD), (0.6, CLEAR), (1.0, Color::rgba(0, 0, 255, 160))]);
static BALL: Ramp =
    Ramp::new(Course::Radial((0.35, 0.3), 0.7), &[(0.0, CREAM), (0.4, BLUE), (1.0, Color::BLACK)]);
static HALO: Ramp =
    Ramp::new(Course::Radial((0.5, 0.5), 0.5), &[(0.3, RED), (0.3, GOLD), (1.0, CLEAR)]);
static RADAR: Ramp = Ramp::new(Course::Conic((0.4, 0.55), -90.0), &[(0.2, CLEAR), (1.0, GREEN)]);

/// A box of 64×48 around the origin.
fn tile(radius: f32, ramp: &'static Ramp) -> Part {
    Part::group([Part::shape(Outline::RoundedRect(64.0, 48.0, radius).fill(ramp)).at(-32.0, -24.0)])
}

pub(crate) fn gradients() -> Sketch {
    striped([
        tile(0.0, &SUNSET),
        tile(10.0, &SLANT),
        tile(0.0, &BANDS),
        tile(0.0, &FADE),
        Part::shape(Outline::Circle(32.0).fill(&BALL)),
        tile(0.0, &HALO),
        Part::shape(Outline::Circle(32.0).fill(&WHEEL)),
        tile(6.0, &RADAR),
        Part::shape(leaf().fill(&BALL).stroke(6.0, &SLANT)),
        Part::shape(Outline::Circle(26.0).stroke(12.0, &WHEEL)).scale_xy(-1.0, 0.8),
        tile(10.0, &SLANT).rotated(30.0).alpha(0.7),
        tile(10.0, &BANDS).tint(GOLD).scale(0.8).rotated(-110.0),
    ])
}

/// Gradients in layers, in masks and under clips, for a stage of 240×180.
pub(crate) fn combined() -> Sketch {
    let fade = Outline::RoundedRect(68.0, 68.0, 0.0).fill(&FADE);
    let gauge = Outline::Arc(18.0, 135.0, 250.0).stroke(7.0, &WHEEL).cap(Cap::Butt);
    let halo = || Part::shape(Outline::Circle(30.0).fill(&HALO));
    let shadow = BoxShadow::new((64.0, 48.0), GOLD).corner_radius(10.0).blur(10.0);
    let card =
        Part::group([Part::from(Content::BoxShadow(shadow)).at(-32.0, -24.0), tile(10.0, &BALL)]);
    let cases = [
        Part::group([quarters().at(34.0, 34.0)]).mask(fade).at(-34.0, -34.0),
        quarters().mask(Outline::Circle(34.0).fill(&HALO)).mask_inverted(true),
        quarters().mask_node(tile(0.0, &RADAR).rotated(40.0)),
        tile(0.0, &BANDS).blur(6.0),
        Part::group([tile(0.0, &SLANT).scale(1.5).rotated(-20.0)])
            .clip((-26.0, -22.0, 52.0, 44.0))
            .rotated(35.0),
        Part::group([tile(0.0, &SLANT), halo().blend(Blend::Add)]).opacity(0.8),
        Part::group([quarters(), tile(8.0, &FADE).blend(Blend::Multiply)]),
        tile(0.0, &FADE).shadow(Shadow::new((4.0, 6.0), 0.0, CREAM)).cached(),
        Part::shape(gauge).scale(1.3).shadow(Shadow::glow(5.0, CREAM)),
        tile(12.0, &WHEEL).hue(120.0).rotated(15.0),
        card.clone().scale(0.8).opacity(0.6).rotated(-20.0),
        Part::group([card.at(14.0, 12.0)]).clip((-30.0, -30.0, 56.0, 56.0)).rotated(10.0),
    ];
    Sketch::new([Part::group(super::grid(cases)).scale(0.7).at(8.2, 6.1)])
}

pub(crate) fn box_shadows() -> Sketch {
    let plain = BoxShadow::new((40.0, 30.0), Color::rgba(0, 0, 0, 220));
    let alone = |shadow| Part::group([Part::from(Content::BoxShadow(shadow)).at(-20.0, -15.0)]);
    let card = Outline::RoundedRect(40.0, 30.0, 8.0).fill(Color::WHITE);
    let under_card = |shadow| alone(shadow).with(Part::shape(card).at(-20.0, -15.0));
    let (round, neon) = (plain.corner_radius(8.0), BoxShadow::new((40.0, 30.0), GOLD));
    on_paper([
        alone(round),
        alone(plain.blur(3.0)),
        alone(plain.blur(14.0)),
        alone(plain.corner_radius(15.0).blur(8.0)),
        under_card(round.blur(10.0).offset((4.0, 7.0)).occluded()),
        under_card(round.blur(6.0).spread(6.0).occluded()),
        under_card(round.blur(8.0).spread(-5.0).offset((0.0, 12.0))),
        under_card(round.blur(8.0).offset((8.0, 0.0))).rotated(60.0),
        // The blur is wider than the box.
        alone(BoxShadow::new((40.0, 4.0), CREAM).blur(12.0)).at(0.0, 13.0),
        alone(neon.corner_radius(2.0).spread(8.0).blur(4.0)).alpha(0.6),
        alone(neon.blur(12.0)).scale_xy(1.0, 0.5),
        alone(neon.corner_radius(6.0).blur(4.0)).scale(2.0).at(24.0, 20.0),
    ])
}
