//! A game's own kind of content, which makes every call that a `Canvas` has.

use stagelet::content::{Canvas, Content, Fields};
use stagelet::{Color, Config, Image, Matrix, Node, PathStep, Point, Rect, Shape, Size, Text};

use super::{BLUE, CREAM, GOLD, GREEN, NIGHT, Outcome, RED, degrees};
use crate::art::{FLAG, GEM_PNG, ORB};
use crate::set::Set;

/// A unit is 1.28 pixels.
pub(super) const FRACTIONAL: Config = Config::new(250, 187).background(NIGHT);

const WIDTH: f32 = 100.0;
const BAR_STEP: f32 = 10.0;
/// How far its underline reaches past its box.
const OVERFLOW: f32 = 6.0;

/// A chart of its data. Its quads and outlines lie apart, so that each edge is judged by one rule.
#[derive(Default)]
struct Card {
    icon: Image,
    ink: Color,
    needle: f32,
    is_rising: bool,
}

impl Content for Card {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.image(&mut self.icon).color(&mut self.ink);
        fields.number(&mut self.needle).flag(&mut self.is_rising);
    }

    fn bounds(&self) -> Rect {
        Size::new(WIDTH, 72.0).into()
    }

    fn overflow(&self) -> f32 {
        OVERFLOW
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        canvas.transformed(Matrix::scale(0.75, 0.75)).image(&self.icon);
        let word = if self.is_rising { "Rise" } else { "Fall" };
        canvas.translated((28.0, 0.0)).text(Text::new(word).size(18.0).color(self.ink));

        let mut dial = canvas.translated((86.0, 13.0));
        dial.shape(Shape::circle(11.0).fill(BLUE).stroke(3.0, CREAM));
        let needle = Shape::line((0.0, 0.0), (0.0, -8.0)).stroke(3.0, RED);
        dial.transformed(Matrix::rotate(degrees(self.needle))).shape(needle);

        let samples = (canvas.data().iter().zip(0_u8..))
            .map(|(&sample, n)| Point::new(f32::from(n) * BAR_STEP + 5.0, f32::from(sample)));
        let line = samples.clone().map(|at| PathStep::line_to(at.x * 0.5, 50.0 - at.y));
        let line = [PathStep::move_to(1.0, 50.0)].into_iter().chain(line);
        let area = line.clone().chain([PathStep::line_to(48.0, 50.0), PathStep::Close]);
        canvas.tinted(Color::WHITE.with_alpha(110)).fill_path(area, self.ink);
        canvas.stroke_path(line, 2.0, self.ink);

        let mut heights = [0; 10];
        let samples_as_heights = canvas.data().iter().map(|&sample| u16::from(sample) * 3276);
        let count = heights.iter_mut().zip(samples_as_heights).map(|(it, new)| *it = new).count();
        let (area, heights) = ((54.0, 30.0, 44.0, 20.0), &heights[..count]);
        canvas.fill_graph(area, heights, 42.0, self.ink.with_alpha(110));
        canvas.stroke_graph(area, heights, 2.0, self.ink);

        let visible = canvas.visible_area();
        let bars = samples.map(|at| Rect::new(at.x - 4.0, 72.0 - at.y * 0.8, 8.0, at.y * 0.8));
        bars.filter(|bar| bar.overlaps(visible)).for_each(|bar| canvas.rect(bar, GREEN));
        canvas.tinted(GOLD).rect((0.0, 69.0 + OVERFLOW, WIDTH, 3.0), CREAM);
    }
}

pub(super) fn cards(set: &mut Set<'_, '_>) -> Outcome {
    let card = Node::content(Card { icon: GEM_PNG, ink: GOLD, needle: 40.0, is_rising: true });
    let turned = card.centered().rotation(degrees(-14.0));
    set.add_all([card.at(10.0, 6.0), turned.at(186.0, 46.0)])?;
    set.add(card.tint(Color::hex(0x90_d0ff)).alpha(0.7).flip(true, false).at(10.3, 100.6))?;
    let window = Node::group().clip((-52.0, -36.0, 96.0, 68.0)).rotation(degrees(8.0));
    let window = set.stage.add(set.props.root, window.at(190.0, 142.0))?;
    set.add_to(window, turned.scale(1.1))?;
    (0..4).try_for_each(|n| set.edit(n)?.set_data(&[4, 9, 6, 13, 8, 11, 18, 12, 16, 20]).map(drop))
}

/// Each card is changed by a different call.
pub(super) fn update_cards(set: &mut Set<'_, '_>) -> Outcome {
    set.edit(0)?
        .update_content(|card: &mut Card| (card.needle, card.is_rising) = (230.0, false))?;
    set.edit(1)?.set_data(&[20, 14, 17, 8, 10, 3])?;
    set.edit(2)?.set_image(ORB)?.set_color(RED)?;
    set.edit(3)?.update_content(|card: &mut Card| card.icon = FLAG)?.set_rotation(degrees(6.0));
    Ok(())
}
