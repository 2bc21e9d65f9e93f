//! Lists the commands that draw a scene's elements.
//!
//! The pictures of several layers are drawn before the surface that shows them, because going back
//! to a surface makes a tiling GPU load all of it again.

use alloc::vec::Vec;

use stagelet::backend::{Element, Elements, Layer, Scene, TextureMap};
use stagelet::{Matrix, PixelRect, Rect};

use super::command::{Command, Picture, Surface};
use super::extras::Extras;
use super::kept::KeptPictures;
use super::targets::Targets;
use crate::clipper::Clipper;
use crate::record::{ADD, HIDDEN, MULTIPLY, PIECE, Sprite};
use crate::writer::Writer;

/// A surface is drawn on once this many targets wait for it, or they have the stage's area.
const MAX_WAITING: usize = 32;

/// What the last update planned, and what is kept for the next.
pub(super) struct Plan {
    /// The commands that draw kept pictures and rendered images. They run first.
    pub(super) once: Vec<Command>,
    pub(super) each_frame: Vec<Command>,
    /// The slots of all the records that the commands draw.
    pub(super) order: Vec<u32>,
    /// Where each run starts: in `order` at first, and among the batches once there are any.
    pub(super) runs: Vec<usize>,
    pub(super) flattened: u32,
    pub(super) targets: Targets,
    pub(super) extras: Extras,
    pub(super) kept: KeptPictures,
    pub(super) images: Images,
    /// The commands for the surfaces that are open, from the outermost, and the targets they read.
    pending: Vec<Command>,
    waiting: Vec<Surface>,
    clipper: Clipper,
}

/// The rendered images.
#[derive(Default)]
pub(super) struct Images {
    /// The version that each texture holds.
    pub(super) versions: TextureMap<u32>,
    /// The ids of those that the plan draws on.
    pub(super) drawn: Vec<usize>,
}

impl Plan {
    pub(super) fn new(largest_target: u32) -> Self {
        Self {
            once: Vec::new(),
            each_frame: Vec::new(),
            order: Vec::new(),
            runs: Vec::new(),
            flattened: 0,
            targets: Targets::new(largest_target),
            extras: Extras::default(),
            kept: KeptPictures::default(),
            images: Images::default(),
            pending: Vec::new(),
            waiting: Vec::new(),
            clipper: Clipper::default(),
        }
    }
}

pub(super) struct Planner<'a> {
    pub(super) plan: &'a mut Plan,
    pub(super) writer: Writer<'a>,
    /// Whether what is being planned will be kept.
    is_once: bool,
    open: Open,
}

/// The surface that is being planned, and where its part of the plan's stacks starts.
#[derive(Clone, Copy)]
struct Open {
    surface: Surface,
    pending: usize,
    waiting: usize,
}

impl<'a> Planner<'a> {
    pub(super) fn new(plan: &'a mut Plan, writer: Writer<'a>) -> Self {
        let surface = Surface::new(None, writer.resources.scissor);
        Self { plan, writer, is_once: false, open: Open { surface, pending: 0, waiting: 0 } }
    }

    pub(super) fn plan(mut self, scene: &Scene<'_>) {
        let plan = &mut *self.plan;
        plan.once.clear();
        plan.each_frame.clear();
        plan.order.clear();
        plan.runs.clear();
        plan.flattened = 0;
        plan.targets.begin_update();
        plan.kept.evict_stale(scene, &mut plan.targets);

        self.once(|planner| planner.rendered_images(scene));
        self.elements(scene.elements(scene.stage_pixels()));
        self.flush();
        self.plan.extras.sweep(self.writer.resources);
    }

    /// Has what `plan` lists drawn in this update, and not in each frame.
    pub(super) fn once<T>(&mut self, plan: impl FnOnce(&mut Self) -> T) -> T {
        let was_once = core::mem::replace(&mut self.is_once, true);
        let result = plan(self);
        self.is_once = was_once;
        result
    }

    /// Clears `surface`, and draws on it what `plan` lists.
    pub(super) fn draw_on(&mut self, surface: Surface, plan: impl FnOnce(&mut Self)) {
        let (pending, waiting) = (self.plan.pending.len(), self.plan.waiting.len());
        let outer = core::mem::replace(&mut self.open, Open { surface, pending, waiting });
        self.plan.pending.push(Command::Clear);
        plan(self);
        self.flush();
        self.open = outer;
    }

    /// Puts `picture` in place of what is on `surface`.
    pub(super) fn copy(&mut self, picture: Picture, surface: Surface) {
        let corners = Rect::from(surface.area).corners();
        let commands = if self.is_once { &mut self.plan.once } else { &mut self.plan.each_frame };
        commands.push(Command::Target(surface));
        commands.push(Command::Picture { picture, corners, opacity: 255, blend: None });
    }

    pub(super) fn elements(&mut self, elements: Elements<'_>) {
        for element in elements {
            match element {
                Element::Item(item) => self.records(item.key()),
                Element::Layer(layer) => self.layer(layer),
            }
        }
    }

    /// Draws the records that are kept under this key.
    pub(super) fn records(&mut self, key: usize) {
        let Plan { order, runs, pending, .. } = self.plan;
        let is_offscreen = self.open.surface.texture.is_some();
        let mut previous = 0;
        for (slot, style) in self.writer.resources.records.slots.drawn_by(key) {
            let adds = is_offscreen && style & ADD != 0;
            // It will be drawn twice, and nothing that it overlaps may come in between.
            let stands_alone = is_offscreen
                && style & (MULTIPLY | PIECE) == MULTIPLY
                && previous & (MULTIPLY | HIDDEN) != MULTIPLY | HIDDEN;
            previous = style;
            let is_open = matches!(
                pending[self.open.pending..].last(),
                Some(&Command::Quads { run, adds: other }) if run + 1 == runs.len() && other == adds
            );
            if stands_alone || !is_open {
                pending.push(Command::Quads { run: runs.len(), adds });
                runs.push(order.len());
            }
            order.push(slot);
        }
    }

    fn layer(&mut self, layer: Layer<'_>) {
        let area = layer.bounds().intersection(self.open.surface.area);
        if layer.is_pass_through() && !layer.is_cached() {
            self.elements(layer.content(area));
        } else if layer.opacity() == 0 || area.is_empty() {
            // Nothing of it shows.
        } else if !self.has_room_for(layer, area) {
            self.plan.flattened += 1;
            let key = self.plan.extras.flattened(layer, area, &mut self.writer);
            self.records(key);
        } else if let Some(kept) = self.kept_picture(layer, area) {
            self.composite(layer, Picture::of(kept), area);
        } else {
            let picture = self.picture(layer, area);
            self.composite(layer, picture, area);
            self.hold(picture);
        }
    }

    fn composite(&mut self, layer: Layer<'_>, picture: Picture, area: PixelRect) {
        let (Plan { pending, clipper, .. }, area) = (&mut *self.plan, Rect::from(area));
        let (opacity, blend) = (layer.opacity(), Some(layer.blend()));
        let command = |corners| Command::Picture { picture, corners, opacity, blend };
        let matrix = Matrix::translate(area.x, area.y);
        let quad = Sprite { matrix, texels: area, color: [0; 4], style: 0 };
        if clipper.clip(&quad, &layer.clip()) {
            pending.extend((0..).map_while(|index| clipper.piece(index)).map(command));
        } else {
            pending.push(command(area.corners()));
        }
    }

    /// Keeps the targets of `picture` until the open surface has been drawn on.
    fn hold(&mut self, picture: Picture) {
        let waiting = &mut self.plan.waiting;
        waiting.extend(picture.surfaces().iter().filter(|surface| surface.texture.is_some()));
        let held = &waiting[self.open.waiting..];
        let texels: u64 = held.iter().map(|surface| u64::from(surface.area.area())).sum();
        if held.len() >= MAX_WAITING || texels >= self.writer.resources.scissor.area().into() {
            self.flush();
        }
    }

    /// Lists what is pending for the open surface.
    fn flush(&mut self) {
        let Plan { once, each_frame, pending, waiting, targets, .. } = self.plan;
        let commands = if self.is_once { once } else { each_frame };
        commands.push(Command::Target(self.open.surface));
        commands.extend(pending.drain(self.open.pending..));
        waiting.drain(self.open.waiting..).for_each(|surface| targets.give_back(surface.texture));
    }
}
