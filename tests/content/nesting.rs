//! Scroll views inside one another.

use stagelet::art::Art;
use stagelet::{Color, Config, Error, Event, Game, Input, Node, Player, Point, PointerId, Screen};
use stagelet::{ScrollView, Stage};
use stagelet_tests::ms;

struct Nest([ScrollView; 2]);

impl Game for Nest {
    const CONFIG: Config = Config::new(300, 300);

    fn event(&mut self, stage: &mut Stage<'_>, event: &mut Event) -> Result<(), Error> {
        let [outer, inner] = &mut self.0;
        if !inner.event(stage, event)? {
            outer.event(stage, event)?;
        }
        Ok(())
    }
}

/// A view of 300 × 300 with a page of this size, and on it one of 300 × 200 with content of that.
fn nest(page: (f32, f32), content: (f32, f32)) -> Player<'static, Nest> {
    let build = |stage: &mut Stage<'_>| {
        let outer = ScrollView::new(stage, stage.root(), (0.0, 0.0, 300.0, 300.0))?;
        stage.add(outer.content(), Node::rect(page, Color::BLACK))?;
        let inner = ScrollView::new(stage, outer.content(), (0.0, 0.0, 300.0, 200.0))?;
        stage.add(inner.content(), Node::rect(content, Color::WHITE).interactive())?;
        Ok(Nest([outer, inner]))
    };
    Player::new(Stage::growing(Art::NONE), Screen::panel(300, 300), build).unwrap()
}

/// The offsets of the outer view and the inner one, once they have come to rest after a swipe.
fn swipe(player: &mut Player<'_, Nest>, way: (f32, f32)) -> [(f32, f32); 2] {
    let (finger, start) = (PointerId::Touch(0), Point::new(150.0, 90.0));
    let end = start + way.into();
    for input in [Input::Down(finger, start), Input::Move(finger, end), Input::Up(finger, end)] {
        player.input(player.now(), input).unwrap();
        player.advance(ms(500)).unwrap();
    }
    player.game().0.each_ref().map(|view| view.offset(player.stage()).unwrap().into())
}

#[test]
fn a_sideways_swipe_on_a_list_turns_the_pager_around_it() {
    let pager = &mut nest((900.0, 300.0), (300.0, 3000.0));
    assert_eq!(swipe(pager, (-10.0, -60.0)), [(0.0, 0.0), (0.0, 60.0)]);
    assert_eq!(swipe(pager, (-80.0, 10.0)), [(80.0, 0.0), (0.0, 60.0)]);
}

#[test]
fn an_upward_swipe_on_a_sideways_strip_scrolls_the_page() {
    let page = &mut nest((300.0, 900.0), (3000.0, 200.0));
    assert_eq!(swipe(page, (-80.0, 10.0)), [(0.0, 0.0), (80.0, 0.0)]);
    assert_eq!(swipe(page, (10.0, -60.0)), [(0.0, 60.0), (80.0, 0.0)]);
}

#[test]
fn a_list_at_its_end_leaves_the_swipe_to_the_page_which_does_not_measure_its_rows() {
    let page = &mut nest((300.0, 500.0), (300.0, 3000.0));
    assert_eq!(swipe(page, (0.0, -9000.0)), [(0.0, 0.0), (0.0, 2800.0)]);
    assert_eq!(swipe(page, (0.0, 30.0)), [(0.0, 0.0), (0.0, 2770.0)]);
    swipe(page, (0.0, -9000.0));
    assert_eq!(swipe(page, (0.0, -9000.0)), [(0.0, 200.0), (0.0, 2800.0)]);
}
