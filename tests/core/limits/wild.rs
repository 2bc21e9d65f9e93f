//! Every call at random, with the worst numbers, beside a node that must come to no harm.

use std::time::Duration;

use fastrand::Rng;
use stagelet::art::{Art, Direction};
use stagelet::backend::{Painter, Quad, Scene};
use stagelet::curve::Path;
use stagelet::{
    Angle, Color, Cubic, Drag, Ease, Game, Input, Node, NodeId, Pin, Play, Point, PointerId,
};
use stagelet::{AnimationId, BoxShadow, Error, Gradient, Pool, Rect, Screen, Shadow, Shape};
use stagelet::{Stage, Tween};
use stagelet_tests::{Notes, Outcome, Rig, block};

use super::AWKWARD;
use crate::art::{SQUARE, WALK};
use crate::rounds::in_rounds;

/// Of a round. Each has four edits and one input.
const FRAMES: u64 = 80;
const CANARY: Rect = Rect::new(8.0, 8.0, 4.0, 4.0);

/// Its stale ids are kept, and used.
struct Vandal {
    rng: Rng,
    yard: NodeId,
    nodes: [NodeId; 12],
    animations: Vec<AnimationId>,
}

/// Checks what [`Quad`] promises, and remembers the box of the last.
struct Inspector(Rect);

impl Painter for Inspector {
    fn quad(&mut self, quad: &Quad<'_>) {
        assert!(quad.matrix().is_finite() && quad.matrix().determinant() != 0.0, "{quad:?}");
        assert!(quad.texels().is_finite() && !quad.texels().is_empty(), "{quad:?}");
        assert!(quad.corners().iter().all(|corner| corner.is_finite()), "{quad:?}");
        assert!(quad.clip().turned().flatten().all(Point::is_finite), "{quad:?}");
        assert!(!quad.bounds().is_empty() && quad.clip().bounds().contains(quad.bounds()));
        self.0 = quad.bounds().into();
    }
}

#[test]
fn no_call_panics_leaks_or_harms_another_node() {
    in_rounds(5 * FRAMES, |seed| {
        let storage = Box::leak(Box::new(
            <stagelet::storage![nodes: 16, animations: 8, tweens: 12, clips: 6, layers: 3]>::new(),
        ));
        let stage = Stage::with_storage(storage, Art::NONE);
        let mut rig = Rig::of(stage, Screen::panel(40, 30), Notes::CONFIG);
        let yard = rig.put(Node::group());
        let canary = rig.put(block(CANARY.x, CANARY.y, CANARY.width, CANARY.height));
        let vandal = |seed| Vandal {
            rng: Rng::with_seed(seed),
            yard,
            nodes: [yard; 12],
            animations: Vec::new(),
        };
        let (mut host, mut handler) = (vandal(seed), vandal(!seed));
        rig.handle(move |stage, event| {
            let at = handler.rng.usize(..12);
            handler.nodes[at] = Some(event.target()).filter(|&it| it > canary).unwrap_or(yard);
            handler.edit(stage).or(Ok(()))
        });

        for _ in 0..FRAMES {
            (0..4).for_each(|_| _ = host.edit(&mut rig));
            host.drive(&mut rig);
            let mut inspector = Inspector(Rect::ZERO);
            Scene::refresh(&mut rig, &mut ()).paint(&mut inspector);
            assert_eq!((inspector.0, rig.hit_test(CANARY.center())), (CANARY, Some(canary)));
            for bounds in [rig.root(), host.node()].into_iter().flat_map(|it| rig.bounds(it)) {
                assert!(bounds.is_finite(), "{bounds:?}");
            }
        }
        let root = rig.root();
        rig.destroy_children(root)?;
        let pools = [Pool::Tweens, Pool::Clips, Pool::Layers, Pool::Contents, Pool::Options];
        assert_eq!(pools.map(|pool| rig.usage(pool).used), [0; 5]);
        Ok(())
    });
}

impl Vandal {
    /// Mostly ordinary, so that there is something on screen to go wrong.
    fn number(&mut self) -> f32 {
        if self.rng.u8(..4) == 0 {
            self.rng.choice(AWKWARD).unwrap()
        } else {
            self.rng.f32() * 20.0
        }
    }

    fn pair(&mut self) -> (f32, f32) {
        (self.number(), self.number())
    }

    fn rect(&mut self) -> Rect {
        Rect::new(self.number(), self.number(), self.number(), self.number())
    }

    fn duration(&mut self) -> Duration {
        let micros = self.rng.choice([0, 1, 999, 16_667, 100_000, u64::MAX]);
        Duration::from_micros(micros.unwrap())
    }

    fn node(&mut self) -> NodeId {
        self.rng.choice(self.nodes).unwrap()
    }

    fn drive(&mut self, rig: &mut Rig) {
        let (id, at) =
            (self.rng.choice([PointerId::Mouse, PointerId::Touch(0)]).unwrap(), self.pair().into());
        let wheel = Input::Wheel { at, delta: self.pair().into() };
        let inputs = [
            Input::Down(id, at),
            Input::Move(id, at),
            Input::Move(id, at),
            Input::Up(id, at),
            wheel,
        ];
        rig.input(self.rng.choice(inputs).unwrap()).step(self.rng.u64(..40));
        rig.events();
    }

    fn edit(&mut self, stage: &mut Stage<'_>) -> Outcome {
        let (node, (a, b), rect) = (self.node(), self.pair(), self.rect());
        let animation = self.rng.choice(&self.animations).copied().ok_or(Error::Game("none yet"));
        match self.rng.u8(..41) {
            ..4 => self.add(stage, node)?,
            4 if node != self.yard => stage.destroy(node)?,
            5 if node != self.yard => stage.reparent(node, self.node())?,
            6 => _ = stage.edit(node)?.set_scale_xy(a / 10.0, b / 10.0).move_by(self.pair()),
            7 => {
                _ = stage
                    .edit(node)?
                    .set_rotation(Angle::degrees(a))
                    .set_skew(Angle::degrees(b), Angle::ZERO)
            }
            8 => _ = stage.edit(node)?.set_align(a / 20.0, b / 20.0).set_flip(true, a < b),
            9 => _ = stage.edit(node)?.set_clip(Some(rect).filter(|_| a < b))?,
            10 => _ = stage.edit(node)?.set_scroll_rect(Some(rect).filter(|_| a < b))?,
            11 => _ = stage.edit(node)?.set_crop(rect)?,
            12 => _ = stage.edit(node)?.set_size((a, b))?,
            13 => _ = stage.playhead(node)?.seek(a as usize).set_times(Some(b as u32)).play(),
            14 => stage.set_animation_paused(animation?, a < b),
            15 => stage.run_in_real_time(animation?),
            16 => stage.cancel(animation?),
            17 => stage.set_time_scale((a / 10.0).min(4.0)),
            18 => _ = stage.edit(node)?.set_paused(a < b).set_time_scale((a / 10.0).min(4.0))?,
            19 => _ = stage.edit(node)?.set_drag_bounds(Some(rect))?,
            20 => _ = stage.edit(node)?.set_scroll_clamped(a < b)?,
            21 => _ = stage.edit(node)?.set_parent_pin(Some(Pin::Right).filter(|_| a < b)),
            22 => stage.attach_timer(animation?, node)?,
            23 => stage.report_interruption(animation?),
            24 => self
                .animations
                .push(stage.after_all([animation?, *self.animations.last().unwrap()])?),
            25 => assert!(stage.content_bounds(node)?.is_finite()),
            26 => _ = stage.edit(node)?.set_opacity(a / 20.0)?.set_blur(b)?,
            27 => {
                _ = stage.edit(node)?.set_shadow(Some(Shadow::new((a, b), rect.x, Color::BLACK)))?
            }
            28 => _ = stage.edit(node)?.set_mask(Some(Shape::ellipse((a, b))))?,
            29 if node != self.yard => {
                let mask = Some(self.node()).filter(|&it| it != self.yard);
                stage.set_mask_node(node, mask.unwrap_or(node))?
            }
            30 => _ = stage.edit(node)?.remove_layer(),
            31 => _ = stage.edit(node)?.set_trim(a / 20.0, b / 20.0)?,
            32 => {
                let stops = [(a / 20.0, Color::WHITE), (b / 20.0, Color::BLACK)];
                stage.edit(node)?.set_fill_gradient(&Gradient::vertical(stops))?;
            }
            _ => {
                let started = self.animate(stage, node)?;
                self.animations.push(started);
            }
        }
        Ok(())
    }

    fn add(&mut self, stage: &mut Stage<'_>, parent: NodeId) -> Outcome {
        let node = match self.rng.u8(..11) {
            0 => Node::rect(self.pair(), Color::WHITE).capture_pointer(),
            1 => Node::nine_slice(SQUARE, self.pair()),
            2 => Node::tiled(SQUARE, self.pair()),
            3 => Node::shape(Shape::ellipse(self.pair()).stroke(self.number(), Color::WHITE)),
            4 => Node::sized_sprite(SQUARE.crop(self.rect()), self.pair()),
            5 => Node::group().centered(),
            6 => {
                let [start, sweep] = [(); 2].map(|()| Angle::degrees(self.number() * 20.0));
                let arc = Shape::arc(self.number(), start, sweep);
                Node::shape(arc.stroke(self.number(), Color::WHITE))
            }
            7 => {
                let shadow = BoxShadow::new(self.pair(), Color::BLACK).offset(self.pair());
                let shadow = shadow.corner_radius(self.number()).spread(self.number());
                Node::box_shadow(shadow.blur(self.number()))
            }
            _ => Node::sprite(SQUARE.crop(self.rect())).drag(Drag::Free),
        };
        let parent = if stage.contains(parent) { parent } else { self.yard };
        for _ in 0..self.rng.choice([1, 1, 1, 5]).unwrap() {
            self.nodes[self.rng.usize(1..12)] = stage.add(parent, node.position(self.pair()))?;
        }
        Ok(())
    }

    fn animate(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Result<AnimationId, Error> {
        let legs = [(); 2].map(|()| Cubic::new(self.pair(), self.pair(), self.pair(), self.pair()));
        let [first, second, third] = [(); 3].map(|()| self.tween(Path::new(&legs)));
        let times = self.rng.choice([0, 2, u32::MAX]).unwrap();
        match self.rng.u8(..6) {
            0 => stage.after(self.duration()),
            1 => stage.play(node, Play::new(&WALK).direction(Direction::PingPong).times(times)),
            2 => stage.animate(node, first.then(second).with(third.on(self.node()))),
            3 => stage.animate(node, first.then(second.on(self.node())).yoyo().times(times)),
            _ => stage.animate(node, first.times(times)),
        }
    }

    fn tween<'p>(&mut self, path: Path<'p>) -> Tween<'p> {
        let tweens = [
            Tween::x(self.number()).relative(),
            Tween::position(self.pair()).yoyo(),
            Tween::scale(self.number() / 10.0),
            Tween::rotation(Angle::degrees(self.number())).forever(),
            Tween::alpha(self.number()),
            Tween::crop(self.rect()),
            Tween::size(self.pair()),
            Tween::clip(self.rect()),
            Tween::along(path).constant_speed().facing(),
            Tween::opacity(self.number()),
            Tween::blur(self.number()),
            Tween::arc_sweep(Angle::degrees(self.number())),
            Tween::wait(u32::MAX),
        ];
        let tween = self.rng.choice(tweens).unwrap().duration(self.duration());
        tween.delay(self.rng.u32(..3) * 20).ease(Ease::back_in_out(self.number() / 10.0))
    }
}
