use core::time::Duration;

use stagelet::{Angle, Error, NodeId, Point, Rect, Size, Stage};

/// How often a shake swings across and down, in turns a second. They share no period that would show.
const SHAKE_RATES: [f32; 2] = [13.0, 17.3];

/// Moves and scales one group, the world, so that a part of it fills the screen.
///
/// It ends in the same place whatever the frame rate, if its target moves steadily between frames. A
/// setting or a point that is not finite is ignored.
///
/// ```
/// use core::time::Duration;
/// use stagelet::{Error, NodeId, Point, Stage};
/// use stagelet_world::Camera;
///
/// fn camera(world: NodeId) -> Camera {
///     let camera = Camera::new(world).bounds((0.0, 0.0, 4000.0, 600.0)).dead_zone((60.0, 40.0));
///     camera.smoothing(Duration::from_millis(150))
/// }
///
/// fn update(camera: &mut Camera, stage: &mut Stage, hero: Point, elapsed: Duration) -> Result<(), Error> {
///     camera.follow(stage, hero, elapsed)
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Camera {
    world: NodeId,
    bounds: Option<Rect>,
    dead_zone: Size,
    smoothing: Duration,
    has_whole_pixels: bool,
    zoom: f32,
    /// Where its centre is heading, and how far that has come. There is none until it has a target.
    path: Option<(Point, Point)>,
    shake: Shake,
    view: Rect,
}

#[derive(Clone, Copy, Debug, Default)]
struct Shake {
    strength: f32,
    age: Duration,
    length: Duration,
}

impl Camera {
    /// One that keeps its target in the middle. The world's parent should not be moved or scaled.
    pub fn new(world: NodeId) -> Self {
        Self {
            world,
            bounds: None,
            dead_zone: Size::ZERO,
            smoothing: Duration::ZERO,
            has_whole_pixels: false,
            zoom: 1.0,
            path: None,
            shake: Shake::default(),
            view: Rect::ZERO,
        }
    }

    /// Keeps the view inside this part of the world, or in the middle of it where that is the smaller.
    pub fn bounds(mut self, bounds: impl Into<Rect>) -> Self {
        self.set_bounds(Some(bounds.into()));
        self
    }

    /// Stands still while the target is in a box of this size around its centre, in the world's units.
    pub fn dead_zone(self, size: impl Into<Size>) -> Self {
        let Size { width, height } =
            Some(size.into()).filter(|it| it.is_finite()).unwrap_or(self.dead_zone);
        Self { dead_zone: Size::new(width.max(0.0), height.max(0.0)), ..self }
    }

    /// Trails its target by this much time: in each such span it covers 63% of the way that is left.
    #[doc(alias = "lerp", alias = "damping")]
    pub fn smoothing(self, smoothing: Duration) -> Self {
        Self { smoothing, ..self }
    }

    /// Keeps the view's corner on whole units of the world, so that pixel art stays on one grid.
    #[doc(alias = "roundPixels")]
    pub fn snapped(self) -> Self {
        Self { has_whole_pixels: true, ..self }
    }

    /// Changes its [bounds](Self::bounds), as for a new level.
    pub fn set_bounds(&mut self, bounds: Option<Rect>) {
        if bounds.is_none_or(Rect::is_finite) {
            self.bounds = bounds;
        }
    }

    /// How many stage units one of the world's takes.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Zooms about the centre, from its next move on. Anything but a positive number is ignored.
    pub fn set_zoom(&mut self, zoom: f32) {
        if zoom > 0.0 && zoom.is_normal() {
            self.zoom = zoom;
        }
    }

    /// Shakes the view by up to `strength` stage units, dying away over `length`. A stronger shake that
    /// is under way goes on instead. It shows nothing beyond its bounds, where it has the room.
    pub fn shake(&mut self, strength: f32, length: Duration) {
        if strength.is_finite() && strength >= self.shake.reach() {
            self.shake = Shake { strength, age: Duration::ZERO, length };
        }
    }

    /// Puts its centre on `target` at once.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if the world is gone.
    pub fn look_at(
        &mut self,
        stage: &mut Stage<'_>,
        target: impl Into<Point>,
    ) -> Result<(), Error> {
        let target = target.into();
        self.path = self.path.filter(|_| !target.is_finite());
        self.follow(stage, target, Duration::ZERO)
    }

    /// Moves after `target`, for the time since it last did. Call it in each frame.
    ///
    /// # Errors
    ///
    /// [`Error::StaleNode`] if the world is gone.
    pub fn follow(
        &mut self,
        stage: &mut Stage<'_>,
        target: impl Into<Point>,
        elapsed: Duration,
    ) -> Result<(), Error> {
        let screen = stage.viewport().visible_area();
        let size = Size::new(screen.width / self.zoom, screen.height / self.zoom);
        let target = Some(target.into()).filter(|it| it.is_finite());
        let (old_goal, old_center) =
            self.path.unwrap_or((target.unwrap_or_default(), target.unwrap_or_default()));
        let goal = self.confined(target.map_or(old_goal, |it| self.dragged(old_goal, it)), size);
        let center = if self.path.is_some() {
            self.smoothed(old_center, [old_goal, goal], elapsed)
        } else {
            goal
        };
        self.path = Some((goal, self.confined(center, size)));

        self.shake.age = self.shake.age.saturating_add(elapsed);
        let shaken =
            self.confined(self.confined(center, size) + self.shake.offset() / self.zoom, size);
        let corner = shaken - Point::new(size.width, size.height) * 0.5;
        let corner = if self.has_whole_pixels { corner.round() } else { corner };
        self.view = Rect::from(size).translate(corner);
        stage
            .edit(self.world)?
            .set_scale(self.zoom)
            .set_position(screen.origin() - corner * self.zoom);
        Ok(())
    }

    /// The part of the world that is on the screen. [`Stage::to_local`] finds a pointer in the world.
    pub fn view(&self) -> Rect {
        self.view
    }

    /// The position for a child of the world that is to move at this share of its speed: with 0 it stays
    /// on the screen as the sky does, and with 1 it stays in the world.
    #[doc(alias = "scrollFactor")]
    pub fn parallax(&self, across: f32, down: f32) -> Point {
        let position = Point::new(self.view.x * (1.0 - across), self.view.y * (1.0 - down));
        if self.has_whole_pixels { position.round() } else { position }
    }

    /// Whether it is shaking or catching up, and so needs more frames though its target is still.
    pub fn is_moving(&self) -> bool {
        let lag = self.path.map_or(0.0, |(goal, center)| goal.distance(center));
        lag * self.zoom > 0.01 || self.shake.reach() > 0.0
    }

    /// The nearest goal that has the target in its dead zone.
    fn dragged(&self, goal: Point, target: Point) -> Point {
        let axis = |goal: f32, target: f32, zone: f32| {
            goal.max(target - zone * 0.5).min(target + zone * 0.5)
        };
        Point::new(
            axis(goal.x, target.x, self.dead_zone.width),
            axis(goal.y, target.y, self.dead_zone.height),
        )
    }

    fn confined(&self, center: Point, view: Size) -> Point {
        let Some(bounds) = self.bounds else { return center };
        let axis = |center: f32, middle: f32, spare: f32| {
            let play = (spare * 0.5).max(0.0);
            center.max(middle - play).min(middle + play)
        };
        let (middle, spare) =
            (bounds.center(), (bounds.width - view.width, bounds.height - view.height));
        Point::new(axis(center.x, middle.x, spare.0), axis(center.y, middle.y, spare.1))
    }

    /// The exact solution of `center' = (goal - center) / smoothing`, for a goal that moves steadily.
    fn smoothed(&self, center: Point, [old, new]: [Point; 2], elapsed: Duration) -> Point {
        if self.smoothing.is_zero() {
            return new;
        }
        let spans = elapsed.as_secs_f32() / self.smoothing.as_secs_f32();
        let covered = -libm::expm1f(-spans);
        let lag = if spans > 0.0 { covered / spans } else { 1.0 };
        Some(new - (new - old) * lag + (center - old) * (1.0 - covered))
            .filter(|it| it.is_finite())
            .unwrap_or(new)
    }
}

impl Shake {
    /// How far it swings by now.
    fn reach(&self) -> f32 {
        let left = self.length.saturating_sub(self.age);
        let share = if left.is_zero() { 0.0 } else { left.div_duration_f32(self.length) };
        self.strength * share * share
    }

    fn offset(&self) -> Point {
        let [across, down] =
            SHAKE_RATES.map(|rate| Angle::turns(rate * self.age.as_secs_f32()).sin_cos().0);
        Point::new(across, down) * self.reach()
    }
}
