use stagelet::{Config, Ease, Error, Game, Node, Point, Shape, Stage, Tween};

use crate::style::{CONFIG, CREAM, DEEP, GOLD, label};

const WIDTH: f32 = 200.0;
const HEIGHT: f32 = 56.0;

const EASINGS: [(&str, Ease); 12] = [
    ("LINEAR", Ease::LINEAR),
    ("QUAD_IN", Ease::QUAD_IN),
    ("QUAD_OUT", Ease::QUAD_OUT),
    ("QUINT_IN_OUT", Ease::QUINT_IN_OUT),
    ("SINE_IN_OUT", Ease::SINE_IN_OUT),
    ("CIRC_OUT", Ease::CIRC_OUT),
    ("BACK_IN", Ease::BACK_IN),
    ("BACK_OUT", Ease::BACK_OUT),
    ("ELASTIC_OUT", Ease::ELASTIC_OUT),
    ("BOUNCE_OUT", Ease::BOUNCE_OUT),
    ("cubic_bezier", Ease::cubic_bezier(0.1, 0.9, 0.9, 0.1)),
    ("custom", Ease::custom(|t| 4.0 * t * (1.0 - t))),
];

/// Each easing's graph, traced by a dot whose x is linear and whose y is eased.
pub struct Easings;

impl Easings {
    /// Lays the graphs out in a grid.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        for (index, (name, ease)) in EASINGS.into_iter().enumerate() {
            let (column, row) = ((index % 3) as f32, (index / 3) as f32);
            let card =
                Node::rect((WIDTH, HEIGHT), DEEP).at(45.0 + column * 255.0, 16.0 + row * 122.0);
            let card = stage.add(stage.root(), card)?;
            stage.add(card, label(name).at(WIDTH / 2.0, HEIGHT + 24.0))?;

            let points: [Point; 61] = std::array::from_fn(|step| {
                let t = step as f32 / 60.0;
                Point::new(t * WIDTH, (1.0 - ease.apply(t)) * HEIGHT)
            });
            let graph = stage.add(card, Node::shape(Shape::polyline(&[]).stroke(2.0, CREAM)))?;
            stage.edit(graph)?.set_polyline(&points)?;

            let dot =
                stage.add(card, Node::shape(Shape::circle(7.0).fill(GOLD)).at(0.0, HEIGHT))?;
            let trace = Tween::x(WIDTH).millis(1600).with(Tween::y(0.0).millis(1600).ease(ease));
            stage.animate(dot, trace.then(Tween::wait(500)).forever())?;
        }
        Ok(Self)
    }
}

impl Game for Easings {
    const CONFIG: Config = CONFIG;
}
