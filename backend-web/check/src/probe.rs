//! A game that tells the tests, in JSON, what it has seen and heard.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use stagelet::art::{Format, Picture, Region, Texture};
use stagelet::{
    Color, Config, Error, Event, EventKind, Game, Image, Node, NodeId, Pin, Rect, ScrollView,
    Shape, Size, Stage, Tween,
};
use wasm_bindgen::prelude::*;

/// A PNG that is in no `Art`, so it is decoded only once it is shown.
macro_rules! png {
    ($side:literal, $bytes:expr) => {{
        static TEXTURE: Texture = Texture::new($side, $side, Format::Png, $bytes);
        static REGION: Region = Region::new(&TEXTURE, 0, 0, $side, $side);
        Image::new(&Picture::with_pixels($side as f32, $side as f32, &REGION))
    }};
}
static GEM: Image = png!(208, include_bytes!("../../../demos/pond/art/gem@2x.png"));
static DAMAGED: Image = png!(8, b"not a PNG");

static ALIVE: AtomicU32 = AtomicU32::new(0);

#[wasm_bindgen]
pub fn games_alive() -> u32 {
    ALIVE.load(Ordering::Relaxed)
}

pub struct Probe {
    a: NodeId,
    b: NodeId,
    first_stage: Size,
    updates: u32,
    events: Vec<String>,
    list: Option<ScrollView>,
    prevents_default: bool,
}

impl Probe {
    pub fn new(stage: &mut Stage<'_>) -> Result<Self, Error> {
        let root = stage.root();
        let block = |width: f32, height: f32, color| Node::rect((width, height), Color::hex(color));
        let a = stage.add(root, block(100.0, 100.0, 0xff0000).interactive())?;
        let b = stage.add(root, block(100.0, 100.0, 0x00ff00).at(200.0, 0.0).interactive())?;
        // This one hangs out of the stage.
        stage.add(root, block(400.0, 100.0, 0xffff00).at(-300.0, 250.0).interactive())?;
        stage.add(root, block(10.0, 10.0, 0x0000ff).align(1.0, 1.0).pin(Pin::BottomRight))?;
        let clip = (0.0, 0.0, 100.0, 100.0);
        stage.add(root, block(200.0, 200.0, 0xffffff).at(400.0, 100.0).clip(clip))?;
        ALIVE.fetch_add(1, Ordering::Relaxed);
        Ok(Self {
            a,
            b,
            first_stage: stage.size(),
            updates: 0,
            events: Vec::new(),
            list: None,
            prevents_default: false,
        })
    }

    pub fn state(&self, stage: &Stage<'_>) -> String {
        let pair = |size: Size| [size.width, size.height];
        let four = |rect: Rect| [rect.x, rect.y, rect.width, rect.height];
        let (viewport, size) = (stage.viewport(), stage.size());
        let corner =
            viewport.pixels_to_stage(Rect::from(viewport.screen_pixels()).point_at(1.0, 1.0));
        let fields: [(&str, &dyn std::fmt::Debug); 10] = [
            ("stage", &pair(size)),
            ("firstStage", &pair(self.first_stage)),
            ("rotation", &viewport.rotation().to_degrees()),
            ("box", &four(viewport.canvas_box())),
            ("safe", &four(viewport.safe_area())),
            ("pixels", &four(viewport.stage_pixels().into())),
            ("farCorner", &[corner.x, corner.y]),
            ("updates", &self.updates),
            ("modifiers", &Vec::from_iter(stage.modifiers().iter_names().map(|(name, _)| name))),
            ("elapsed", &stage.time().as_millis()),
        ];
        format!("{{{}}}", fields.map(|(name, value)| format!("{name:?}:{value:?}")).join(","))
    }

    pub fn take_events(&mut self) -> String {
        format!("[{}]", std::mem::take(&mut self.events).join(","))
    }

    fn subject_of(&self, event: &Event) -> String {
        match event.kind() {
            EventKind::KeyDown(key) | EventKind::KeyRepeat(key) | EventKind::KeyUp(key) => {
                format!("{key:?}")
            }
            EventKind::GamepadConnected(id) | EventKind::GamepadDisconnected(id) => {
                id.0.to_string()
            }
            EventKind::GamepadDown(id, button) | EventKind::GamepadUp(id, button) => {
                format!("{} {button:?}", id.0)
            }
            EventKind::GamepadMove(id, axis, value) => format!("{} {axis:?} {value}", id.0),
            EventKind::Wheel(_, delta) => format!("{} {}", delta.x, delta.y),
            _ if event.target() == self.a => "a".into(),
            _ if event.target() == self.b => "b".into(),
            _ => String::new(),
        }
    }
}

impl Game<String> for Probe {
    const CONFIG: Config =
        Config::new(800, 600).background(Color::hex(0x204060)).letterbox(Color::hex(0x101010));
    const GAMEPADS: bool = true;

    fn update(&mut self, _: &mut Stage<'_>, _: Duration) -> Result<(), Error> {
        self.updates += 1;
        Ok(())
    }

    fn event(&mut self, stage: &mut Stage<'_>, event: &mut Event) -> Result<(), Error> {
        if let Some(list) = &mut self.list {
            list.event(stage, event)?;
        }
        if self.prevents_default {
            event.prevent_default();
        }
        let (debug, subject) = (format!("{:?}", event.kind()), self.subject_of(event));
        let kind = debug.split('(').next().unwrap_or_default();
        let at = event.pointer().map(|pointer| pointer.position).unwrap_or_default();
        self.events
            .push(format!(r#"{{"kind":"{kind}","subject":"{subject}","at":[{},{}]}}"#, at.x, at.y));
        Ok(())
    }

    fn message(&mut self, stage: &mut Stage<'_>, command: String) -> Result<(), Error> {
        let root = stage.root();
        match command.as_str() {
            "slide" => _ = stage.animate(self.a, Tween::x(700.0).millis(1000).forever())?,
            "timer" => _ = stage.after(Duration::from_millis(500))?,
            "repaint" => _ = stage.edit(root)?.set_x(1.0).set_x(0.0),
            "keep-odd-sizes" => stage.set_config(stage.config().round_to_even(false)),
            "chequer" => {
                let shades = (0..320 * 180).map(|at| [0, 255][(at % 320 + at / 320) % 2]);
                let image = stage.create_image(320, 180, Format::Gray8, Vec::from_iter(shades))?;
                stage.add(root, Node::sprite(image))?;
            }
            "show-art" => {
                stage.add(root, Node::sprite(GEM).at(650.0, 350.0).centered())?;
                stage.add(root, Node::text("Still here").at(150.0, 450.0).scale(3.0))?;
                stage.add(
                    root,
                    Node::shape(Shape::circle(60.0).fill(Color::WHITE)).at(300.0, 350.0),
                )?;
            }
            "show-damaged-art" => _ = stage.add(root, Node::sprite(DAMAGED))?,
            "show-list" => {
                let list = ScrollView::new(stage, root, (0.0, 100.0, 200.0, 200.0))?;
                stage.add(list.content(), Node::rect((200.0, 300.0), Color::WHITE))?;
                self.list = Some(list);
            }
            "prevent-default" => self.prevents_default = true,
            "quit" => stage.quit(),
            "misuse" => _ = stage.edit(root)?.set_text("")?,
            "fail" => return Err(Error::Game("<i>out of coins</i>")),
            _ => panic!("<b>{command}</b> is no command"),
        }
        Ok(())
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        ALIVE.fetch_sub(1, Ordering::Relaxed);
    }
}
