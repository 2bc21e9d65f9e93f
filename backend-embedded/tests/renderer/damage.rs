//! What is sent after a change, and what is not.

use stagelet::{Angle, Color, Node, PixelRect, Player, Stage};
use stagelet_embedded::Renderer;
use stagelet_embedded::format::{Mono, Rgba8};

use crate::panel::{Panel, Still, WHITE, add, player};

/// A panel that is kept up to date.
struct Watched<const SLOTS: usize = 32> {
    player: Player<'static, Still>,
    renderer: Renderer<Rgba8, SLOTS>,
    panel: Panel,
}

impl<const SLOTS: usize> Watched<SLOTS> {
    fn new(renderer: Renderer<Rgba8, SLOTS>) -> Self {
        let player = player(301, 101);
        let mut watched = Self { panel: Panel::new(player.stage()), player, renderer };
        watched.sent();
        watched
    }

    fn stage(&mut self) -> &mut Stage<'static> {
        self.player.stage_mut()
    }

    fn sent(&mut self) -> Vec<PixelRect> {
        self.panel.refresh(&mut self.renderer, self.player.stage_mut(), 301 * 101)
    }
}

fn watched() -> Watched {
    Watched::new(Renderer::new())
}

fn square(side: f32) -> Node {
    Node::rect((side, side), Color::WHITE)
}

fn pixels(areas: &[PixelRect]) -> u32 {
    areas.iter().map(|area| area.area()).sum()
}

#[test]
fn a_child_that_overhangs_its_moving_parent_leaves_no_trail() {
    let mut watched = watched();
    let parent = add(watched.stage(), square(60.0));
    watched.stage().add(parent, square(90.0)).unwrap();
    watched.sent();
    watched.stage().edit(parent).unwrap().set_position((200.0, 0.0));
    assert_eq!(pixels(&watched.sent()), 2 * 90 * 90);
    assert_eq!(watched.panel.lit(), PixelRect::new(200, 0, 290, 90));
}

#[test]
fn turning_back_repaints_where_the_corners_were() {
    let mut watched = watched();
    let turned = square(20.0).centered().at(50.0, 50.0).rotation(Angle::degrees(45.0));
    let turned = add(watched.stage(), turned);
    watched.sent();
    watched.stage().edit(turned).unwrap().set_rotation(Angle::degrees(0.0));
    assert_eq!(watched.sent(), [PixelRect::new(35, 35, 65, 65)]);
    assert_eq!(watched.panel.lit(), PixelRect::new(40, 40, 60, 60));
}

#[test]
fn removing_a_node_repaints_its_box() {
    let mut watched = watched();
    let node = add(watched.stage(), square(10.0).at(20.0, 30.0));
    watched.sent();
    watched.stage().destroy(node).unwrap();
    assert_eq!(watched.sent(), [PixelRect::new(20, 30, 30, 40)]);
    assert_eq!(watched.panel.lit(), PixelRect::EMPTY);
}

#[test]
fn a_new_background_repaints_everything() {
    let mut watched = watched();
    let config = watched.stage().config().background(Color::WHITE);
    watched.stage().set_config(config);
    assert_eq!(watched.sent(), [watched.panel.screen]);
    assert!(watched.panel.pixels.iter().all(|&pixel| pixel == WHITE));
}

#[test]
fn no_change_sends_no_pixel() {
    let mut watched = watched();
    let node = add(watched.stage(), square(10.0).at(20.0, 30.0));
    watched.sent();
    assert_eq!(watched.sent(), []);
    watched.stage().edit(node).unwrap().set_position((20.0, 30.0));
    assert_eq!(watched.sent(), []);
    assert!(!watched.renderer.is_behind());
}

#[test]
fn overlapping_changes_are_sent_once_in_their_final_colour() {
    let mut watched = watched();
    add(watched.stage(), Node::rect((40.0, 40.0), Color::hex(0xff_0000)));
    add(watched.stage(), square(40.0).at(20.0, 20.0));
    assert_eq!(pixels(&watched.sent()), 2 * 40 * 40 - 20 * 20);
    assert_eq!([watched.panel.at(19, 19), watched.panel.at(20, 20)], [[255, 0, 0], WHITE]);
}

#[test]
fn too_few_slots_merge_neighbours_and_spare_the_rest_of_the_screen() {
    let mut watched = Watched::new(Renderer::<Rgba8, 3>::new());
    for (x, y) in [(0.0, 0.0), (280.0, 60.0), (0.0, 30.0), (280.0, 90.0)] {
        add(watched.stage(), square(10.0).at(x, y));
    }
    assert_eq!(pixels(&watched.sent()), 2 * 10 * 40);
}

#[test]
fn windows_are_aligned_except_at_the_edge_of_the_screen() {
    let mut watched = Watched::new(Renderer::<Rgba8>::new().aligned(4, 8));
    let near = add(watched.stage(), square(2.0).at(7.0, 9.0));
    assert_eq!(watched.sent(), [PixelRect::new(4, 8, 12, 16)]);
    watched.stage().edit(near).unwrap().set_position((299.0, 99.0));
    assert!(watched.sent().contains(&PixelRect::new(296, 96, 301, 101)));
}

#[test]
fn the_stage_hears_how_much_the_last_frame_painted() {
    let mut watched = watched();
    add(watched.stage(), square(10.0));
    add(watched.stage(), square(10.0).at(90.0, 90.0));
    watched.sent();
    watched.sent();
    let stats = watched.stage().stats();
    assert_eq!((stats.damaged_pixels, stats.damage_bounds), (200, PixelRect::new(0, 0, 100, 100)));
    assert_eq!(stats.batches, 2);
}

#[test]
fn a_renderer_repaints_what_another_has_seen_in_its_stead() {
    let mut watched = watched();
    let node = add(watched.stage(), square(10.0));
    watched.sent();
    Panel::<Rgba8>::showing(watched.stage());
    assert_eq!(watched.sent(), [], "the other found no change");

    watched.stage().edit(node).unwrap().set_x(50.0);
    Panel::<Rgba8>::showing(watched.stage());
    assert_eq!(watched.sent(), [PixelRect::new(0, 0, 301, 101)]);
    assert_eq!(watched.sent(), []);
}

#[test]
fn invalidating_all_repaints_a_still_stage() {
    let mut watched = watched();
    watched.renderer.invalidate_all();
    assert_eq!(watched.sent(), [watched.panel.screen]);
}

#[test]
fn strips_are_as_tall_as_fits_in_whole_cells() {
    let mut watched = Watched::new(Renderer::<Rgba8>::new().aligned(1, 8));
    add(watched.stage(), Node::rect((10.0, 40.0), Color::WHITE));
    let Watched { panel, renderer, player } = &mut watched;
    let strips = panel.refresh(renderer, player.stage_mut(), 10 * 21);
    assert_eq!(Vec::from_iter(strips.iter().map(|strip| strip.height())), [16, 16, 8]);
}

#[test]
fn a_framebuffer_of_bits_is_patched_in_the_fewest_whole_bytes_and_cells() {
    for (columns, left, right) in [(1, 24, 32), (3, 24, 48)] {
        let (mut player, mut bits) = (player(64, 8), [0; 8 * 8]);
        let mut renderer = Renderer::<Mono>::new().aligned(columns, 1);
        renderer.draw_framebuffer(player.stage_mut(), &mut bits).unwrap();
        add(player.stage_mut(), square(2.0).at(27.0, 0.0));
        let patched = renderer.draw_framebuffer(player.stage_mut(), &mut bits).unwrap();
        assert_eq!(patched, PixelRect::new(left, 0, right, 2));
    }
}
