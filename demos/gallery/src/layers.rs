use pond::art;
use stagelet::{Config, Drag, Error, Event, EventKind, Game, Node, NodeId, Size, Stage, Tween};

use crate::style::{CONFIG, caption, reach_for};

const FROG_SCALE: f32 = 0.7;

/// Layers keep their order whenever their nodes arrive, and a z-index sorts the nodes within one.
pub struct Layers {
    water: NodeId,
}

impl Layers {
    /// Fills the top layer first, to show that it makes no difference.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let [water, frogs, air] = stage.layers(stage.root())?;
        let wasp = stage.add(air, Node::sprite(art::WASP[0]).centered().at(-70.0, 200.0))?;
        stage.play(wasp, &art::WASP_FRAMES)?;
        stage.animate(wasp, Tween::x(870.0).millis(5000).forever())?;
        let Size { width, height } = art::frog::SIT.size();
        let reach = reach_for(Size::new(width * FROG_SCALE, height * FROG_SCALE));
        for (x, y) in [(280.0, 250.0), (520.0, 270.0), (400.0, 330.0)] {
            let frog = Node::sprite(art::frog::SIT).centered().scale(FROG_SCALE).at(x, y);
            stage.add(frogs, frog.z_index(y as i32).drag(Drag::Free).drag_bounds(reach))?;
        }
        caption(stage, "Drag a frog past another, or tap the water for a pad")?;
        Ok(Self { water })
    }
}

impl Game for Layers {
    const CONFIG: Config = CONFIG;

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
        match event.kind() {
            // The lower on the screen, the nearer.
            EventKind::Drag(_) => {
                let mut frog = stage.edit(event.target())?;
                frog.set_z_index(frog.position().y as i32);
            }
            EventKind::Tap(pointer) if event.target() == stage.root() => {
                stage.add(
                    self.water,
                    Node::sprite(art::PAD).centered().position(pointer.position),
                )?;
            }
            _ => {}
        }
        Ok(())
    }
}
