//! State never depends on the size of steps, for any timeline and with edits in between.

use std::time::Duration;

use fastrand::Rng;
use stagelet::art::Art;
use stagelet::curve::Path;
use stagelet::{Angle, AnimationId, Color, Config, Cubic, Ease, Error, Event, Game, Node, NodeId};
use stagelet::{Pin, Play, Player, Screen, Series, Shape, Stage, Tween};
use stagelet_tests::{Outcome, Rig, block, ms};

use crate::art::{SQUARE, WALK};
use crate::rounds::in_rounds;

#[test]
fn what_the_game_sets_after_a_tween_has_had_its_turn_stays() -> Outcome {
    for step in [1, 16, 50, 1000] {
        let mut rig = Rig::default();
        let node = rig.put(Node::group());
        rig.animate(node, Tween::x(100.0).millis(100).then(Tween::alpha(0.0).millis(900)))?;
        let timer = rig.after(ms(105))?;
        rig.handle(move |stage, event| {
            if event.is_end_of(timer) {
                stage.edit(node)?.set_x(7.0);
            }
            Ok(())
        });
        (0..2000 / step).for_each(|_| rig.step(step));
        assert_eq!(rig.position(node).0, 7.0, "in steps of {step} ms");
    }
    Ok(())
}

#[test]
fn the_tween_that_ends_last_has_the_last_word_whatever_order_they_are_written_in() -> Outcome {
    for step in [1, 16, 300, 1000] {
        let mut rig = Rig::default();
        let node = rig.put(Node::group().alpha(0.5));
        let fade_out = Tween::alpha(0.0).delay(800).millis(200);
        rig.animate(node, fade_out.with(Tween::alpha(1.0).millis(200)))?;
        (0..900_u64.div_ceil(step))
            .for_each(|_| rig.step(step.min(900 - rig.time().as_millis() as u64)));
        assert_eq!(rig.node(node)?.alpha(), 0.5, "it fades from 1, in steps of {step} ms");
        rig.step(500);
        assert_eq!(rig.node(node)?.alpha(), 0.0, "in steps of {step} ms");
    }
    Ok(())
}

#[test]
fn a_handler_sees_a_moving_node_where_it_is_at_that_moment() -> Outcome {
    let mut rig = Rig::default();
    let parent = rig.put(Node::group());
    let node = rig.add(parent, block(0.0, 0.0, 10.0, 10.0))?;
    rig.animate(parent, Tween::x(400.0).millis(1000))?;
    rig.animate(node, Tween::size((50.0, 10.0)).millis(1000))?;
    rig.after(ms(250))?;
    rig.handle(move |stage, _| {
        assert_eq!(stage.node(parent)?.position().x, 100.0);
        assert_eq!(stage.node(node)?.size().width, 20.0);
        assert_eq!(stage.bounds(node)?, (100.0, 0.0, 20.0, 10.0).into());
        assert_eq!(stage.hit_test((115.0, 5.0)), Some(node));
        Ok(())
    });
    rig.step(900);
    assert_eq!(rig.timeline(), [("Timer", 250)]);
    Ok(())
}

#[test]
fn a_loop_is_heard_at_its_own_moment_among_timers() -> Outcome {
    let mut rig = Rig::default();
    let sprite = rig.put(Node::sprite(SQUARE));
    rig.play(sprite, &WALK)?;
    rig.after(ms(390))?;
    rig.after(ms(410))?;
    rig.step(700);
    let heard = [("Cue", 200), ("Timer", 390), ("Looped", 400), ("Timer", 410), ("Cue", 600)];
    assert_eq!(rig.timeline(), heard);
    Ok(())
}

#[test]
fn a_timeline_starts_each_lap_afresh_and_a_yoyo_retraces_it() -> Outcome {
    let timeline = Tween::x(100.0).millis(100).then(Tween::y(40.0).millis(100).delay(100));
    let there_and_again = [(50.0, 0.0), (100.0, 0.0), (100.0, 20.0), (50.0, 0.0), (100.0, 0.0)];
    let there_and_back = [(50.0, 0.0), (100.0, 0.0), (100.0, 20.0), (100.0, 20.0), (100.0, 0.0)];
    for (motion, path) in [(timeline.forever(), there_and_again), (timeline.yoyo(), there_and_back)]
    {
        let mut rig = Rig::default();
        let node = rig.put(Node::group());
        rig.animate(node, motion)?;
        let positions = [50, 100, 100, 100, 100].map(|millis| {
            rig.step(millis);
            rig.position(node)
        });
        assert_eq!(positions, path);
    }
    Ok(())
}

/// Tweens of x as their start, their end and their target, in a lap of [`LAP`] microseconds.
const TURNS: [(u64, u64, f32); 4] = [(8, 12, 64.0), (2, 6, 32.0), (4, 5, -8.0), (14, 14, 16.0)];
const LAP: u64 = 16;

/// What x is at each microsecond, if the game sets it to 1,000 at `edit`, worked out one by one.
fn x_by_the_microsecond(yoyo: bool, laps: u64, edit: u64) -> Vec<f32> {
    let (mut x, mut starts) = (0.0, [None; TURNS.len()]);
    let mut xs = vec![x];
    for age in 1..=laps * LAP {
        let lap = (age / LAP).min(laps - 1);
        let (forwards, time) = (!yoyo || lap.is_multiple_of(2), age - lap * LAP);
        let time = if forwards { time } else { LAP - time };
        if time == 0 && !yoyo {
            x = starts[1].unwrap();
        }
        for (&(start, ..), from) in TURNS.iter().zip(starts) {
            x = from.filter(|_| !forwards && time + 1 == start).unwrap_or(x);
        }
        // Those that are new start from what the others have written.
        for is_new in [false, true] {
            for (&(start, end, to), from) in TURNS.iter().zip(&mut starts) {
                if (start..=end).contains(&time) && from.is_none() == is_new {
                    let from = *from.get_or_insert(x);
                    let share = if end > start {
                        (time - start) as f32 / (end - start) as f32
                    } else {
                        1.0
                    };
                    x = from + (to - from) * share;
                }
            }
        }
        x = if age == edit { 1000.0 } else { x };
        xs.push(x);
    }
    xs
}

#[test]
fn a_step_of_any_length_after_an_edit_at_any_moment_lands_where_single_microseconds_do() -> Outcome
{
    let micros = Duration::from_micros;
    let wait = |time| Tween::wait(0).duration(micros(time));
    let parts =
        TURNS.map(|(start, end, to)| wait(start).then(Tween::x(to).duration(micros(end - start))));
    let timeline = Series::together(&parts).with(wait(LAP));
    for (yoyo, laps) in [(false, 3), (true, 4)] {
        for edit in 1..laps * LAP {
            let xs = x_by_the_microsecond(yoyo, laps, edit);
            for end in edit + 1..=laps * LAP {
                let mut rig = Rig::default();
                let (node, timeline) = (rig.put(Node::group()), timeline.clone());
                rig.animate(node, if yoyo { timeline.yoyo().times(2) } else { timeline.times(3) })?;
                rig.player.advance(micros(edit))?;
                rig.edit(node)?.set_x(1000.0);
                rig.player.advance(micros(end - edit))?;
                assert_eq!(rig.position(node).0, xs[end as usize], "{edit} to {end}, yoyo: {yoyo}");
            }
        }
    }
    Ok(())
}

const LENGTH: Duration = ms(1200);

#[test]
fn any_timelines_and_edits_come_to_the_same_in_steps_of_any_size() {
    in_rounds(100, |seed| {
        let whole = play(seed, || LENGTH)?;
        assert!(whole.len() > 10, "the game heard only {} events", whole.len());
        let mut rng = Rng::with_seed(!seed);
        let steps: [&mut dyn FnMut() -> Duration; 3] =
            [&mut || ms(10), &mut || Duration::from_micros(16_667), &mut || {
                Duration::from_micros([1, 999, 5000, 9999, 70_000][rng.usize(..5)])
            }];
        for step in steps {
            let stepped = play(seed, step)?;
            let first_difference =
                whole.iter().zip(&stepped).find(|(whole, stepped)| whole != stepped);
            assert_eq!((first_difference, stepped.len()), (None, whole.len()));
        }
        Ok(())
    });
}

/// Each event with the state of the stage as it came, and then the last state.
fn play(seed: u64, mut step: impl FnMut() -> Duration) -> Result<Vec<String>, Error> {
    let build = |stage: &mut Stage<'_>| Meddler::new(stage, seed);
    let mut player = Player::new(Stage::growing(Art::NONE), Screen::panel(200, 200), build)?;
    while player.now() < LENGTH {
        player.advance(step().min(LENGTH - player.now()))?;
    }
    let mut log = std::mem::take(&mut player.game_mut().log);
    log.push(format!("{:x}", player.stage().fingerprint()));
    Ok(log)
}

/// A game that answers each event with edits that depend on what it reads.
struct Meddler {
    rng: Rng,
    /// A group that is centred, a rectangle with a clip, a sprite and a shape.
    nodes: [NodeId; 4],
    started: Vec<AnimationId>,
    log: Vec<String>,
}

impl Game for Meddler {
    const CONFIG: Config = Config::new(200, 200).fixed_step(ms(130));

    fn fixed_update(&mut self, stage: &mut Stage<'_>, _: Duration) -> Outcome {
        self.meddle(stage)
    }

    fn event(&mut self, stage: &mut Stage<'_>, event: &mut Event) -> Outcome {
        self.log.push(format!("{:?} {:?} {:x}", stage.time(), event.kind(), stage.fingerprint()));
        self.meddle(stage)
    }
}

impl Meddler {
    fn new(stage: &mut Stage<'_>, seed: u64) -> Result<Self, Error> {
        let square = (0.0, 0.0, 30.0, 30.0);
        let group = stage.add(stage.root(), Node::group().centered())?;
        let rect =
            stage.add(group, block(5.0, 5.0, 30.0, 30.0).clip(square).scroll_rect(square))?;
        let sprite = stage.add(rect, Node::sprite(SQUARE).centered().pin_to_parent(Pin::Right))?;
        let shape = stage.add(group, Node::shape(Shape::circle(9.0).fill(Color::WHITE)))?;
        let nodes = [group, rect, sprite, shape];
        let mut game = Self { rng: Rng::with_seed(seed), nodes, started: vec![], log: vec![] };
        for _ in 0..3 {
            game.animate(stage)?;
        }
        let ticker = stage.every(ms(game.rng.u64(3..9) * 10))?;
        stage.run_in_real_time(ticker);
        Ok(game)
    }

    fn meddle(&mut self, stage: &mut Stage<'_>) -> Outcome {
        let [node, other] = [(); 2].map(|()| self.nodes[self.rng.usize(..4)]);
        let earlier =
            self.started[self.rng.usize(self.started.len().saturating_sub(5)..self.started.len())];
        let (wait, speed) = (self.time(), [0.0_f32, 0.3, 1.0, 1.0, 2.5][self.rng.usize(..5)]);
        match self.rng.u8(..24) {
            ..4 => self.animate(stage)?,
            4..7 => {
                let spot = stage.bounds(other)?.center() * 0.25;
                stage.edit(node)?.set_position(spot);
            }
            7..9 => {
                let x = stage.node(other)?.position().x;
                stage.edit(node)?.set_y(x).set_alpha(0.5);
            }
            9 => _ = stage.edit(node)?.move_by((3.0, 1.0)).set_visible(speed > 0.0),
            10 => {
                let read = stage.fingerprint();
                self.log.push(format!("{:?}", stage.hit_test((20.0, 20.0))));
                assert_eq!(stage.fingerprint(), read, "what was read is not what was then written");
            }
            11 => stage.cancel(earlier),
            12 => stage.set_animation_paused(earlier, speed < 1.0),
            13 => stage.run_in_real_time(earlier),
            14 => stage.set_time_scale(speed.max(0.3)),
            15 => _ = stage.edit(node)?.set_time_scale(speed)?,
            16 => _ = stage.edit(node)?.set_paused(speed == 0.0),
            17 => self.started.push(stage.play(self.nodes[2], Play::new(&WALK).times(2))?),
            18 => self.started.extend(stage.after_all([earlier]).ok()),
            19..22 => {
                let timer = stage.after(ms(wait.into()))?;
                stage.attach_timer(timer, node)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn animate(&mut self, stage: &mut Stage<'_>) -> Outcome {
        static LEGS: [Cubic; 2] =
            [Cubic { p0: P, p1: P, p2: Q, p3: Q }, Cubic { p0: Q, p1: P, p2: Q, p3: P }];
        const P: stagelet::Point = stagelet::Point::new(3.0, 4.0);
        const Q: stagelet::Point = stagelet::Point::new(40.0, -9.0);

        let owner = self.nodes[self.rng.usize(..4)];
        let (count, stagger) = (self.rng.usize(1..4), self.time() / 2);
        let mut parts =
            || Vec::from_iter((0..self.rng.usize(1..4)).map(|_| self.tween(&LEGS, owner)));
        let parts = Vec::from_iter((0..count).map(|_| parts()));
        let timeline = Series::sequence(parts.iter().map(|it| Series::staggered(stagger, it)));
        let started = match self.rng.u8(..6) {
            0 => stage.animate(owner, timeline.times(3)),
            1 => stage.animate(owner, timeline.yoyo().times(2)),
            2 => stage.animate(owner, timeline.forever()),
            3 => stage.animate(owner, timeline.yoyo().forever()),
            _ => stage.animate(owner, timeline),
        }?;
        stage.report_interruption(started);
        self.started.push(started);
        Ok(())
    }

    fn tween(&mut self, legs: &'static [Cubic], owner: NodeId) -> Tween<'static> {
        let ([_, rect, sprite, shape], to) = (self.nodes, f32::from(self.rng.u8(1..60)));
        let tween = match self.rng.u8(..18) {
            ..4 => Tween::x(to),
            4..6 => Tween::y(to).relative(),
            6..8 => Tween::position((to, -to)),
            8 => Tween::along(Path::new(legs)).facing(),
            9 => Tween::rotation(Angle::degrees(to)),
            10 => Tween::alpha(to / 60.0),
            11 => Tween::visible(to > 20.0),
            12 => Tween::anchor(to, 1.0),
            13 => Tween::size((to, 20.0)).on([rect, sprite, shape][self.rng.usize(..3)]),
            14 => Tween::crop((0.0, 0.0, to / 8.0, 4.0)).on(sprite),
            15 => Tween::scroll((to, 0.0)).on(rect),
            16 => Tween::color(Color::rgb(to as u8, 0, 0)).on(shape),
            _ => Tween::x(-to).on(if self.rng.bool() { owner } else { shape }),
        };
        let tween =
            tween.millis(self.time()).ease([Ease::LINEAR, Ease::BACK_OUT][self.rng.usize(..2)]);
        match self.rng.u8(..8) {
            0 => tween.times(2),
            1 => tween.yoyo(),
            2..5 => tween.delay(self.time()),
            _ => tween,
        }
    }

    /// In tens of milliseconds, so that much falls due together.
    fn time(&mut self) -> u32 {
        self.rng.u32(..8) * 10
    }
}
