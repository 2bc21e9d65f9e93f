//! A round as it plays out on the stage: what a touch or a key does, and what happens meanwhile.
//!
//! What the game calls is kept out of line, so that its stack is free again when the pages run.

use core::time::Duration;

use stagelet::{AnimationId, Color, Error, Event, EventKind, Key, Node, NodeId, Point, Stage};

use crate::aim::Aim;
use crate::art::sounds;
use crate::audio::{pan, pitch};
use crate::dice::Dice;
use crate::effects::Effects;
use crate::frog::Frog;
use crate::hud::Hud;
use crate::prizes::Prizes;
use crate::round::{Prize, Round, SHORT_WAIT};
use crate::strings::{self, Language};
use crate::style::{CREAM, PINK};
use crate::wasps::Wasps;

/// How long the end of a round sinks in. It also keeps a last eager tap off the next page.
const LAST_LOOK: Duration = Duration::from_millis(900);

pub(crate) struct Hunt {
    pub(crate) round: Round,
    pub(crate) prizes: Prizes,
    pub(crate) wasps: Wasps,
    frog: Frog,
    aim: Aim,
    /// There is none between rounds, when the pages need its room.
    hud: Option<Hud>,
    hud_layer: NodeId,
    effects: Effects,
    /// The water within the tongue's reach, which takes the touches.
    pub(crate) field: NodeId,
    dice: Dice,
    until_next_prize: Duration,
    last_look: Option<AnimationId>,
}

impl Hunt {
    pub(crate) fn new(stage: &mut Stage, parent: NodeId) -> Result<Self, Error> {
        let field = stage.add(parent, Node::group().interactive())?;
        stage.add(field, Node::rect((900.0, 580.0), Color::TRANSPARENT).at(-450.0, -230.0))?;
        let [water, prizes, frog, wasps, hud, air] = stage.layers(parent)?;
        Ok(Self {
            round: Round::NEW,
            prizes: Prizes::new(prizes),
            wasps: Wasps::new(wasps),
            frog: Frog::new(stage, frog)?,
            aim: Aim::new(stage, hud)?,
            hud: None,
            hud_layer: hud,
            effects: Effects::new(water, air),
            field,
            dice: Dice::new(0),
            until_next_prize: Duration::ZERO,
            last_look: None,
        })
    }

    /// Begins a round with one coin, which waits for as long as the player likes.
    #[inline(never)]
    pub(crate) fn start(&mut self, stage: &mut Stage) -> Result<(), Error> {
        self.round = Round::NEW;
        // No two people press Play at the same moment, yet a replay does.
        self.dice = Dice::new(stage.time().as_micros() as u64);
        self.until_next_prize = Duration::ZERO;
        self.aim.is_wanted = true;
        self.hud = Some(Hud::new(stage, self.hud_layer)?);
        self.show_tally(stage)?;
        self.prizes.raise(stage, Prize::Coin, Point::ZERO, None)
    }

    /// Empties the pond. The round is kept, for its score.
    pub(crate) fn stop(&mut self, stage: &mut Stage) -> Result<(), Error> {
        if let Some(timer) = self.last_look.take() {
            stage.cancel(timer);
        }
        self.prizes.clear(stage)?;
        self.wasps.clear(stage)?;
        self.effects.clear(stage)?;
        self.aim.update(stage, &self.prizes)?;
        self.hud.take().map_or(Ok(()), |hud| hud.destroy(stage))
    }

    #[inline(never)]
    pub(crate) fn update(&mut self, stage: &mut Stage, elapsed: Duration) -> Result<(), Error> {
        if self.round.is_running() {
            self.round.pass(elapsed);
            self.until_next_prize = self.until_next_prize.saturating_sub(elapsed);
            if self.prizes.positions().next().is_none() {
                self.until_next_prize = self.until_next_prize.min(SHORT_WAIT);
            }
            if self.until_next_prize.is_zero() {
                self.raise_prize(stage)?;
            }
        }
        if self.round.is_over() && self.last_look.is_none() {
            self.last_look = Some(stage.after(LAST_LOOK)?);
        }
        if let Some(hud) = &self.hud {
            hud.show_time(stage, &self.round)?;
        }
        self.aim.update(stage, &self.prizes)
    }

    /// Whether `event` says that the round is over and done with.
    pub(crate) fn has_ended(&self, event: &Event) -> bool {
        self.last_look.is_some_and(|timer| event.is_end_of(timer))
    }

    /// Follows the animations, whichever page is showing.
    #[inline(never)]
    pub(crate) fn event(&mut self, stage: &mut Stage, event: &Event) -> Result<(), Error> {
        self.frog.event(stage, event)?;
        self.wasps.event(stage, event, &self.round, &mut self.dice)?;
        if let Some(hud) = self.hud.as_ref().filter(|_| Effects::is_landing(stage, event)) {
            hud.bounce_purse(stage)?;
        }
        if let Some(sunk) = self.prizes.take_sunk(stage, event)? {
            self.miss(stage, sunk.at)?;
        }
        Ok(())
    }

    /// Follows the player's touches and keys.
    #[inline(never)]
    pub(crate) fn control(
        &mut self,
        stage: &mut Stage,
        event: &Event,
        language: Language,
    ) -> Result<(), Error> {
        match event.kind() {
            EventKind::PointerDown(pointer) if event.target() == self.field => {
                let touch = stage.to_local(self.field, pointer.position)?;
                self.aim.is_wanted = false;
                self.snap(stage, self.prizes.touched(touch).unwrap_or(touch), language)?;
            }
            EventKind::KeyDown(Key::Space | Key::Enter) => {
                self.aim.is_wanted = true;
                if let Some(target) = self.aim.target(&self.prizes) {
                    self.snap(stage, target, language)?;
                }
            }
            EventKind::KeyDown(Key::Left) => self.aim.step(&self.prizes, Point::new(-1.0, 0.0)),
            EventKind::KeyDown(Key::Right) => self.aim.step(&self.prizes, Point::new(1.0, 0.0)),
            EventKind::KeyDown(Key::Up) => self.aim.step(&self.prizes, Point::new(0.0, -1.0)),
            EventKind::KeyDown(Key::Down) => self.aim.step(&self.prizes, Point::new(0.0, 1.0)),
            _ => {}
        }
        Ok(())
    }

    fn show_tally(&self, stage: &mut Stage) -> Result<(), Error> {
        self.hud.as_ref().map_or(Ok(()), |hud| hud.show_tally(stage, &self.round))
    }

    fn raise_prize(&mut self, stage: &mut Stage) -> Result<(), Error> {
        self.until_next_prize = self.round.wait_for_prize(&mut self.dice);
        let Some(spot) = self.prizes.free_spot(&mut self.dice) else { return Ok(()) };
        let prize = self.round.next_prize(&mut self.dice);
        self.effects.ripple(stage, spot)?;
        self.prizes.raise(stage, prize, spot, Some(self.round.millis_afloat(prize)))
    }

    fn snap(&mut self, stage: &mut Stage, target: Point, language: Language) -> Result<(), Error> {
        if self.frog.is_stung() || self.round.is_over() {
            return Ok(());
        }
        if let Some(wasp) = self.wasps.in_the_way(stage, target) {
            self.round.sting();
            stage.sound(sounds::STING).pan(pan(wasp.x)).play()?;
            self.frog.get_stung(stage, wasp)?;
            let above = wasp - Point::new(0.0, 70.0);
            self.effects.shout(stage, above, PINK, strings::stung(), language)?;
            return self.show_tally(stage);
        }
        self.frog.snap(stage, target)?;
        match self.prizes.take(stage, target)? {
            Some(afloat) => self.catch(stage, afloat.prize, target, language),
            None => self.miss(stage, target),
        }
    }

    fn catch(
        &mut self,
        stage: &mut Stage,
        prize: Prize,
        at: Point,
        language: Language,
    ) -> Result<(), Error> {
        let level = self.round.level();
        stage.sound(sounds::CATCH).pitch(pitch(self.round.multiplier())).pan(pan(at.x)).play()?;
        let points = self.round.catch(prize);
        if let Some(hud) = &self.hud {
            self.effects.fly(stage, prize, at, hud.purse)?;
        }
        self.effects.reward(stage, at, points)?;
        if self.round.level() > level {
            stage.sound(sounds::FASTER).play()?;
            let sky = Point::new(0.0, -350.0);
            self.effects.shout(stage, sky, CREAM, strings::faster(), language)?;
            self.wasps.muster(stage, &self.round, &mut self.dice)?;
        }
        self.show_tally(stage)
    }

    fn miss(&mut self, stage: &mut Stage, at: Point) -> Result<(), Error> {
        self.round.miss();
        stage.sound(sounds::SPLASH).volume(0.7).pan(pan(at.x)).play()?;
        self.effects.ripple(stage, at)?;
        self.show_tally(stage)
    }
}
