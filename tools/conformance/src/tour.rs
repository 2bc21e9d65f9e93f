use core::fmt;

use stagelet::{Config, Error, Game, Stage};

use crate::scenes::{self, Script, Step};
use crate::set::{Props, Set};
use crate::sketch::Sketch;

/// One picture to take. As a message, it makes the [`Tour`] show that picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shot(usize);

/// Every shot, in the order in which to take them.
pub fn shots() -> impl ExactSizeIterator<Item = Shot> + Clone {
    (0..scenes::STEPS.len()).map(Shot)
}

impl Shot {
    /// Its name, which suits a file: `clip-turned`.
    pub fn name(self) -> &'static str {
        self.step().name
    }

    /// What it shows, if it is described as data.
    #[doc(hidden)]
    pub fn sketch(self) -> Option<Sketch> {
        match self.step().script {
            Script::Arrange(_) => None,
            Script::Sketch(sketch) => Some(sketch()),
            Script::Revise(revise) => {
                let mut sketch = Self(self.0 - 1).sketch()?;
                revise(&mut sketch);
                Some(sketch)
            }
        }
    }

    fn step(self) -> &'static Step {
        &scenes::STEPS[self.0]
    }
}

impl fmt::Debug for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The game that shows the scenes. Nothing in it moves with time.
#[derive(Debug)]
pub struct Tour {
    props: Props,
    shown: Option<Shot>,
}

impl Tour {
    /// Starts with an empty stage.
    ///
    /// # Errors
    ///
    /// The stage has no room for the set's images.
    pub fn new(stage: &mut Stage<'_>) -> Result<Self, Error> {
        Ok(Self { props: Props::new(stage)?, shown: None })
    }

    fn show(&mut self, stage: &mut Stage<'_>, shot: Shot) -> Result<(), Error> {
        if let Some(config) = shot.step().config {
            self.props.clear(stage)?;
            stage.set_config(config);
        } else if self.shown != Some(Shot(shot.0 - 1)) {
            self.show(stage, Shot(shot.0 - 1))?;
        }
        self.shown = Some(shot);
        let mut set = Set { stage, props: &mut self.props };
        match shot.step().script {
            Script::Arrange(arrange) => arrange(&mut set),
            Script::Sketch(sketch) => set.build(&sketch()),
            Script::Revise(_) => {
                let [old, new] = [Shot(shot.0 - 1), shot]
                    .map(|shot| shot.sketch().expect("a revision follows a sketch"));
                set.revise(&old, &new)
            }
        }
    }
}

impl Game<Shot> for Tour {
    const CONFIG: Config = scenes::PLAIN;

    fn message(&mut self, stage: &mut Stage<'_>, shot: Shot) -> Result<(), Error> {
        self.show(stage, shot)
    }
}
