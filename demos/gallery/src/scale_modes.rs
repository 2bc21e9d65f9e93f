use pond::art;
use stagelet::{
    Config, Error, Event, EventKind, Game, Node, NodeId, Pin, Point, ScaleMode, Shape, Size, Stage,
};

use crate::style::{CONFIG, GOLD, label, lettering};

const GEM_SCALE: f32 = 0.7;

/// One design under each scale mode. Pinned nodes follow the safe area with no resize code.
pub struct ScaleModes {
    caption: NodeId,
    report: NodeId,
}

impl ScaleModes {
    /// Outlines the design, and pins a gem to each corner.
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let root = stage.root();
        let design = Shape::rounded_rect((792.0, 492.0), 16.0).stroke(4.0, GOLD);
        stage.add(root, Node::shape(design).at(4.0, 4.0))?;
        stage.add(root, Node::sprite(art::frog::SIT).centered().at(400.0, 240.0))?;
        for (pin, across, down) in [
            (Pin::TopLeft, 0.0, 0.0),
            (Pin::TopRight, 1.0, 0.0),
            (Pin::BottomLeft, 0.0, 1.0),
            (Pin::BottomRight, 1.0, 1.0),
        ] {
            stage
                .add(root, Node::sprite(art::GEM).scale(GEM_SCALE).pin(pin).align(across, down))?;
        }
        let caption = label("Tap for the next mode,\nand resize the window").align(0.5, 0.0);
        let game = Self {
            caption: stage.add(root, caption.pin(Pin::Top).at(0.0, 14.0))?,
            report: stage.add(root, label("").align(0.5, 1.0).pin(Pin::Bottom).at(0.0, -14.0))?,
        };
        game.report(stage)?;
        Ok(game)
    }

    fn report(&self, stage: &mut Stage) -> Result<(), Error> {
        let (mode, Size { width, height }) = (stage.scale_mode(), stage.size());
        write!(stage.edit(self.report)?, "{mode}:\nthe stage is {width} × {height}")?;
        keep_legible(stage, self.caption)?;
        keep_legible(stage, self.report)
    }
}

/// Undoes the mode's scale for these words, and wraps them between the gems.
fn keep_legible(stage: &mut Stage, words: NodeId) -> Result<(), Error> {
    let viewport = stage.viewport();
    let unit = viewport.stage_to_screen((1.0, 1.0)) - viewport.stage_to_screen(Point::ZERO);
    let room = viewport.safe_area().width - 2.0 * GEM_SCALE * art::GEM.size().width;
    let style = lettering("").size(16.0).wrap(room * unit.x);
    stage.edit(words)?.set_scale_xy(1.0 / unit.x, 1.0 / unit.y).set_text_style(style)?;
    Ok(())
}

impl Game for ScaleModes {
    const CONFIG: Config = CONFIG;

    fn event(&mut self, stage: &mut Stage, event: &mut Event) -> Result<(), Error> {
        if let EventKind::Tap(_) = event.kind() {
            let later =
                ScaleMode::ALL.iter().skip_while(|&&mode| mode != stage.scale_mode()).nth(1);
            stage.set_scale_mode(*later.unwrap_or(&ScaleMode::ALL[0]));
        }
        self.report(stage)
    }
}
