use pond::art;
use stagelet::{
    Color, Config, Cubic, Drag, Error, Event, EventKind, Game, Node, NodeId, Shape, Size, Stage,
    Tween,
};

use crate::style::{CONFIG, CREAM, DEEP, GOLD, PINK, caption, reach_for};

/// A koi follows a cubic curve at constant speed, facing the way it goes.
pub struct Bezier {
    handles: [NodeId; 4],
    arms: NodeId,
    track: NodeId,
    koi: NodeId,
}

impl Bezier {
    /// The four control points can be dragged.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let root = stage.root();
        let arms = stage.add(root, Node::shape(Shape::polyline(&[]).stroke(2.0, DEEP)))?;
        let track = stage.add(root, Node::shape(Shape::polyline(&[])))?;
        let koi = stage.add(root, Node::sprite(art::KOI).centered())?;
        let reach = reach_for(Size::new(60.0, 60.0));
        let mut handle = |x, y, color: Color| {
            let dot = Shape::circle(26.0).fill(color).stroke(3.0, CREAM);
            stage.add(root, Node::shape(dot).at(x, y).drag(Drag::Free).drag_bounds(reach))
        };
        let handles = [
            handle(100.0, 400.0, GOLD)?,
            handle(220.0, 90.0, PINK)?,
            handle(560.0, 450.0, PINK)?,
            handle(700.0, 130.0, GOLD)?,
        ];
        caption(stage, "Drag the control points")?;
        let game = Self { handles, arms, track, koi };
        game.follow_handles(stage)?;
        Ok(game)
    }

    fn follow_handles(&self, stage: &mut Stage) -> Result<(), Error> {
        let at = |index: usize| stage.node(self.handles[index]).map(|handle| handle.position());
        let points = [at(0)?, at(1)?, at(2)?, at(3)?];
        let curve = Cubic::new(points[0], points[1], points[2], points[3]);
        stage.edit(self.arms)?.set_polyline(&points)?;
        stage.edit(self.track)?.set_shape(Shape::curve(curve).stroke(4.0, CREAM))?;
        stage.animate(
            self.koi,
            Tween::along(curve).constant_speed().facing().millis(4000).forever(),
        )?;
        Ok(())
    }
}

impl Game for Bezier {
    const CONFIG: Config = CONFIG;

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
        match event.kind() {
            EventKind::Drag(_) => self.follow_handles(stage),
            _ => Ok(()),
        }
    }
}
