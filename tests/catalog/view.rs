//! Plays an example that is the body of a view.

use stagelet::{Config, Game, Screen};
use stagelet_headless::{Device, Error, Headless, Screenshot};
use stagelet_ui::{Theme, Ui, View, WithUi};

use crate::{Outcome, picture};

const WIDTH: u32 = 280;
const HEIGHT: u32 = 220;
/// The empty rows that a picture keeps below its controls.
const MARGIN: u32 = 12;

struct Example<S> {
    state: S,
    view: fn(&mut S, &mut Ui),
}

impl<S> View for Example<S> {
    fn view(&mut self, ui: &mut Ui) {
        (self.view)(&mut self.state, ui);
    }

    fn theme(&self) -> Theme {
        Theme::DARK
    }
}

impl<S> Game for Example<S> {
    const CONFIG: Config = Config::new(WIDTH, HEIGHT);
}

pub(crate) fn check<S: Default>(name: &str, view: fn(&mut S, &mut Ui)) -> Outcome {
    let device = Device::new("catalog", Screen::new(WIDTH as f32, HEIGHT as f32, 1.0));
    let example = Example { state: S::default(), view };
    let mut run = Headless::new(device, &pond::art::FULL, |stage| WithUi::new(stage, example))?;
    // The page says that these pictures follow a tap.
    match name {
        "dropdown" => run.click("Fan")?,
        "keyboard" => run.click("Name")?,
        _ => {}
    }
    run.wait_millis(1000)?;
    without_empty_bottom(&run.screenshot()?)?.assert_snapshot(picture(name));
    Ok(())
}

fn without_empty_bottom(screen: &Screenshot) -> Result<Screenshot, Error> {
    let is_used = |&y: &u32| (0..WIDTH).any(|x| screen.pixel(x, y) != Theme::DARK.background);
    let last = (0..HEIGHT).rfind(is_used).expect("an example shows something");
    let height = HEIGHT.min(last + 1 + MARGIN);
    Screenshot::from_rgba(WIDTH, height, &screen.rgba()[..(WIDTH * height * 4) as usize])
}
