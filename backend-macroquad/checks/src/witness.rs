//! A still game that prints each event, with its position in stage units.

use std::time::Duration;

use stagelet::art::Art;
use stagelet::{Color, Config, Error, Event, EventKind, Game, Key, Node, Point, Stage};
use stagelet_macroquad::macroquad::window::next_frame;
use stagelet_macroquad::{App, View};

struct Witness<const GAMEPADS: bool = false> {
    tells_of_hover: bool,
}

impl Witness {
    fn new(stage: &mut Stage<'_>) -> Result<Self, Error> {
        let card = Node::rect((200.0, 150.0), Color::hex(0x00_c060)).interactive();
        stage.add(stage.root(), card.capture_pointer())?;
        println!("Ready {}", stage.viewport().screen().ratio());
        Ok(Self { tells_of_hover: false })
    }
}

impl<const GAMEPADS: bool> Game for Witness<GAMEPADS> {
    const CONFIG: Config = Config::new(200, 150);
    const GAMEPADS: bool = GAMEPADS;

    fn event(&mut self, stage: &mut Stage<'_>, event: &mut Event) -> Result<(), Error> {
        match event.kind() {
            EventKind::KeyDown(Key::Char('t')) => _ = stage.after(Duration::from_secs(2))?,
            EventKind::KeyDown(Key::Char('q')) => stage.quit(),
            EventKind::KeyDown(Key::Char('e')) => return Err(Error::StaleNode),
            EventKind::Enter(_) if self.tells_of_hover => println!("Enter"),
            EventKind::Leave(_) if self.tells_of_hover => println!("Leave"),
            EventKind::Hover(_) | EventKind::Enter(_) | EventKind::Leave(_) => {}
            EventKind::PointerMove(_) => {}
            EventKind::Wheel(_, delta) if delta.x != 0.0 => {
                println!("Sideways {}", delta.x.round())
            }
            EventKind::Wheel(_, delta) => println!("Wheel {}", delta.y),
            EventKind::Timer(_) => println!("Timer"),
            kind => {
                let words = format!("{kind:?}");
                match (event.pointer().map(|pointer| pointer.position), words.split_once('(')) {
                    (Some(Point { x, y }), Some((name, _))) => println!("{name} {x} {y}"),
                    _ => println!("{words}"),
                }
            }
        }
        Ok(())
    }
}

pub(crate) fn in_app() {
    let app = App::new(Art::NONE, Witness::new).title("Witness").size(400, 300);
    app.after_frame(|_| {
        eprintln!("Frame");
        Ok(())
    })
    .run();
}

/// Like [`in_app`], and prints when the mouse comes and goes.
pub(crate) fn hovering() {
    play(Witness::<false> { tells_of_hover: true });
}

/// Like [`in_app`], and asks for gamepads.
pub(crate) fn with_gamepads() {
    play(Witness::<true> { tells_of_hover: false });
}

fn play(witness: impl Game + 'static) {
    let build = |stage: &mut Stage<'_>| Witness::new(stage).map(|_| witness);
    App::new(Art::NONE, build).title("Witness").size(400, 300).run();
}

pub(crate) async fn in_view() {
    let mut view = View::new(Art::NONE, Witness::new).expect("the view should open");
    while !view.player().stage().is_quitting() {
        view.update().expect("the game should run");
        view.draw();
        next_frame().await;
        std::thread::sleep(Duration::from_millis(10));
    }
}
