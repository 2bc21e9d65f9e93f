use bench_scene::{GROUP_SIZE, web::churn};
use stagelet::{Color, Config, Error, Game, Node, NodeId, Stage, Text};

use crate::CONFIG;
use crate::art::{DIGITS, SPRITE};

pub struct Churn {
    groups: Vec<NodeId>,
    sprites: Vec<NodeId>,
    labels: Vec<NodeId>,
    frame: u32,
}

impl Churn {
    pub fn new(stage: &mut Stage) -> Result<Self, Error> {
        let (mut groups, mut sprites) = (Vec::new(), Vec::new());
        for first in (0..churn::PLACES).step_by(GROUP_SIZE as usize) {
            let group = stage.add(stage.root(), Node::group())?;
            for place in first..first + GROUP_SIZE {
                sprites.push(stage.add(group, sprite(place, 0))?);
            }
            groups.push(group);
        }
        let hud = stage.add(stage.root(), Node::group())?;
        let label =
            |index| Node::text(Text::with_font(&DIGITS, "")).position(churn::label_corner(index));
        let labels = (0..churn::LABELS).map(|index| stage.add(hud, label(index)));
        Ok(Self { groups, sprites, labels: labels.collect::<Result<_, _>>()?, frame: 0 })
    }
}

fn sprite(place: u32, frame: u32) -> Node {
    Node::sprite(SPRITE).centered().position(churn::center(place, frame))
}

impl Game<u32> for Churn {
    const CONFIG: Config = CONFIG;

    fn message(&mut self, stage: &mut Stage, frame: u32) -> Result<(), Error> {
        while self.frame < frame {
            self.frame += 1;
            for (index, &group) in (0..).zip(&self.groups) {
                let place = churn::replaced(index, self.frame);
                stage.destroy(self.sprites[place as usize])?;
                self.sprites[place as usize] = stage.add(group, sprite(place, self.frame))?;
            }
            let tint = Color::hex(churn::tint(self.frame));
            for place in churn::tinted(self.frame) {
                stage.edit(self.sprites[place as usize])?.set_tint(tint);
            }
        }
        for (index, &label) in (0..).zip(&self.labels) {
            write!(stage.edit(label)?, "{}", churn::label_number(index, frame))?;
        }
        Ok(())
    }
}
