//! After any edits, a partial redraw equals a full one, however it is cut into strips.

use std::time::Duration;

use stagelet::art::{Font, Glyph};
use stagelet::{
    Angle, Color, Image, Insets, Node, NodeId, PixelRect, Quadratic, ScaleMode, ScrollView, Shape,
    Stage, Text,
};
use stagelet_embedded::Renderer;
use stagelet_embedded::format::{Gray8, Mono, Rgb565Be, Rgb565Le, Rgb888, Rgba8};

use crate::art::{image_of, leak};
use crate::panel::{Format, Panel, add, player, rgb};
use crate::random::{ART_FORMATS, Random};

const WIDTH: u16 = 75;
const HEIGHT: u16 = 53;
const FRAMES: usize = 25;
const WORDS: [&str; 3] = ["7", "Åj 池", "a b c d e f g"];

/// Makes random edits, the same ones for the same seed.
struct Editor {
    random: Random,
    nodes: Vec<NodeId>,
    list: Option<ScrollView>,
}

impl Editor {
    fn image(&mut self) -> Image {
        let random = &mut self.random;
        let (texels, format) = (random.texels(), random.pick(&ART_FORMATS));
        let texture = if random.one_in(3) { texels.texture(format) } else { texels.hinted(format) };
        let image = image_of(if random.one_in(3) { texture.snapped() } else { texture });
        if random.one_in(4) { image.crop(random.rect()) } else { image }
    }

    fn node(&mut self) -> Node {
        let size = self.random.rect().size();
        let node = match self.random.below(12) {
            0 => Node::group(),
            1 => Node::rect(size, self.random.color()),
            2 => Node::rect((90.0, 40.0), self.random.color()).centered(),
            3 => Node::nine_slice_with(self.image(), Insets::uniform(2.0), size),
            4 => Node::tiled(self.image(), size),
            5 | 6 => Node::shape(self.shape()),
            7 | 8 => Node::text(self.text()),
            _ => Node::sprite(self.image()),
        };
        let node = if self.random.one_in(4) { node.clip(self.random.rect()) } else { node };
        let node = if self.random.one_in(4) { node.rotation(self.angle()) } else { node };
        node.position(self.place()).filter(self.random.filter()).blend(self.random.blend())
    }

    fn shape(&mut self) -> Shape {
        let size = self.random.rect().size();
        let shape = match self.random.below(3) {
            0 => Shape::rounded_rect(size, self.random.or(0.0, 0.0..12.0)),
            1 => Shape::ellipse(size),
            _ => Shape::curve(Quadratic::new(self.place(), self.place(), self.place())),
        };
        shape.fill(self.random.color()).stroke(self.random.or(0.0, 0.2..6.0), self.random.color())
    }

    fn text(&mut self) -> Text<'static> {
        let words = self.random.pick(&WORDS);
        let text = match self.random.one_in(2) {
            true => Text::new(words).size(self.random.length(6.0..24.0)),
            false => Text::with_font(self.font(), words).size(self.random.or(16.0, 6.0..24.0)),
        };
        text.wrap(self.random.length(10.0..70.0)).color(self.random.color())
    }

    fn font(&mut self) -> &'static Font {
        let glyphs = ['7', 'a', 'c', 'e', 'j']
            .map(|character| Glyph::new(character, self.random.length(4.0..16.0), self.image()));
        leak(Font::new(16.0, 20.0, leak(glyphs)))
    }

    /// Often a hair off a pixel's edge, which leaves a sliver in the strip next door.
    fn place(&mut self) -> (f32, f32) {
        let mut along = |end| self.random.length(-10.0..end) + self.random.or(0.0, -0.01..0.01);
        (along(60.0), along(40.0))
    }

    fn angle(&mut self) -> Angle {
        Angle::degrees(self.random.or(90.0, 0.0..360.0))
    }

    fn edit(&mut self, stage: &mut Stage<'_>) {
        self.nodes.retain(|&node| stage.node(node).is_ok());
        let parent = match self.random.one_in(3) && !self.nodes.is_empty() {
            true => self.random.pick(&self.nodes),
            false => stage.root(),
        };
        if self.nodes.len() < 6 || self.random.one_in(6) {
            let node = stage.add(parent, self.node()).unwrap();
            return self.nodes.push(node);
        }
        let node = self.random.pick(&self.nodes);
        match self.random.below(40) {
            0..3 => stage.destroy(node).unwrap(),
            // This is refused where it would make a cycle.
            3..6 => _ = stage.reparent(node, parent),
            6 => stage.detach(node).unwrap(),
            7 => stage.set_config(stage.config().background(self.random.color())),
            8 => {
                let mode = self.random.pick(&[ScaleMode::ShowAll, ScaleMode::ExactFit]);
                let config = stage.config().design(50, 50).letterbox(Color::hex(0x40_4040));
                stage.set_config(config.scale_mode(mode));
            }
            9 | 10 => {
                let list = ScrollView::new(stage, parent, self.random.rect()).unwrap();
                stage.add(list.content(), self.node()).unwrap();
                stage.add(list.content(), self.node().at(0.0, 40.0)).unwrap();
                self.nodes.push(list.node());
                self.list = Some(list);
            }
            11..14 => {
                let (offset, time) = (self.place(), Duration::from_millis(50));
                // This is refused once the list has been destroyed.
                _ = self.list.as_mut().map(|list| list.scroll_to(stage, offset, time));
            }
            _ => self.restyle(stage, node),
        }
    }

    fn restyle(&mut self, stage: &mut Stage<'_>, node: NodeId) {
        let (place, image, shape, angle) = (self.place(), self.image(), self.shape(), self.angle());
        let points = [0; 4].map(|_| self.place().into());
        let (random, mut node) = (&mut self.random, stage.edit(node).unwrap());
        match random.below(19) {
            0 => _ = node.set_rotation(angle),
            1 => _ = node.set_scale(random.or(1.0, -2.0..4.0)),
            2 => _ = node.set_alpha(random.or(1.0, 0.0..1.0)),
            3 => _ = node.set_tint(random.color()),
            4 => _ = node.set_visible(!random.one_in(3)),
            5 => _ = node.set_z_index(random.pick(&[-1, 0, 1])),
            6 => _ = node.set_flip(random.one_in(2), random.one_in(2)),
            7 => _ = node.set_clip((!random.one_in(4)).then(|| random.rect())).unwrap(),
            8 => _ = node.set_scroll_rect((!random.one_in(2)).then(|| random.rect())).unwrap(),
            // These are refused by the kinds of node that have no such thing.
            9 => _ = node.set_image(image),
            10 => _ = node.set_size(random.rect().size()),
            11 => _ = node.set_color(random.color()),
            12 => _ = node.set_text(random.pick(&WORDS)),
            13 => _ = node.set_shape(shape),
            14 => _ = node.set_polygon(&points),
            15 => _ = node.set_tile_offset(place),
            _ => _ = node.set_position(place),
        }
    }
}

/// Calls `redraw` after each batch of edits, and compares what it gives with a full redraw.
fn check<F: Format>(seed: u64, mut redraw: impl FnMut(&mut Stage<'_>, &mut Panel<F>)) {
    // The full redraw has a stage of its own, with no history: the same edits, never yet drawn.
    let edited = |frames: usize, after_frame: &mut dyn FnMut(&mut Stage<'_>, usize)| {
        let mut player = player(WIDTH, HEIGHT);
        let mut editor = Editor { random: Random::new(seed), nodes: Vec::new(), list: None };
        for frame in 0..frames {
            (0..=editor.random.below(6)).for_each(|_| editor.edit(player.stage_mut()));
            player.advance(Duration::from_millis(16)).unwrap();
            after_frame(player.stage_mut(), frame);
        }
        player
    };
    let mut panel = Panel::new(player(WIDTH, HEIGHT).stage());
    edited(FRAMES, &mut |stage, frame| {
        redraw(stage, &mut panel);
        let full = Panel::<F>::showing(stage);
        panel.assert_near(&full.pixels, 0, &format!("seed {seed}, frame {frame}"));
    });
    let fresh = Panel::<F>::showing(edited(FRAMES, &mut |_, _| {}).stage_mut());
    panel.assert_near(&fresh.pixels, 0, &format!("seed {seed}, against a stage never drawn"));
}

fn check_strips<F: Format, const SLOTS: usize>(seed: u64) {
    let mut random = Random::new(seed);
    let (columns, rows) = random.pick(&[(1, 1), (1, 1), (2, 2), (8, 1), (3, 8)]);
    let mut renderer = Renderer::<F, SLOTS>::new().aligned(columns, rows);
    check(seed, |stage, panel| {
        let strip_rows = random.pick(&[0, 1, 1, 2, 7, 24, HEIGHT]);
        let capacity =
            (WIDTH * strip_rows).max(u16::from(columns * rows) * random.pick(&[2, 5, 11]));
        for area in panel.refresh(&mut renderer, stage, capacity.into()) {
            let PixelRect { left, top, right, bottom } = area;
            let fits = |at: i16, step: u8, end: u16| at % i16::from(step) == 0 || at == end as i16;
            assert!(fits(left, columns, WIDTH) && fits(right, columns, WIDTH), "{area:?}");
            assert!(fits(top, rows, HEIGHT) && fits(bottom, rows, HEIGHT), "{area:?}");
        }
    });
}

fn check_framebuffer<F: Format>(seed: u64) {
    let stride = (usize::from(WIDTH) * F::BITS).div_ceil(8);
    let mut framebuffer = vec![0x5a; stride * usize::from(HEIGHT)];
    let mut renderer = Renderer::<F, 8>::new();
    check::<F>(seed, |stage, panel| {
        renderer.draw_framebuffer(stage, &mut framebuffer).unwrap();
        let rows = framebuffer.chunks(stride);
        panel.pixels = rows.flat_map(|row| F::colors(row).take(WIDTH.into()).map(rgb)).collect();
    });
}

/// Sixty times as many seeds are tried when `STAGELET_LONG_TESTS` is set.
fn seeds(first: u64) -> impl Iterator<Item = u64> {
    let count = if std::env::var_os("STAGELET_LONG_TESTS").is_some() { 300 } else { 5 };
    (first * 1000..).take(count)
}

#[test]
fn strips_of_any_height_add_up_to_a_full_redraw() {
    seeds(0).for_each(check_strips::<Rgba8, 32>);
    seeds(1).for_each(check_strips::<Rgb565Be, 32>);
    seeds(2).for_each(check_strips::<Mono, 32>);
    seeds(8).for_each(check_strips::<Rgb888, 32>);
}

#[test]
fn so_they_do_when_damage_slots_run_short() {
    seeds(3).for_each(check_strips::<Rgb565Le, 2>);
    seeds(4).for_each(check_strips::<Gray8, 4>);
}

#[test]
fn a_framebuffer_that_is_patched_equals_a_full_redraw() {
    seeds(5).for_each(check_framebuffer::<Rgb888>);
    seeds(6).for_each(check_framebuffer::<Rgb565Be>);
    seeds(7).for_each(check_framebuffer::<Mono>);
}

/// Every boundary between two pixels is then a strip's edge.
#[test]
fn each_row_and_each_column_alone_equals_its_part_of_a_full_redraw() {
    let (right, bottom) = (WIDTH as i16, HEIGHT as i16);
    for seed in seeds(9).chain(seeds(10)).chain(seeds(11)) {
        let mut editor = Editor { random: Random::new(seed), nodes: Vec::new(), list: None };
        for scene in 0..8 {
            let mut player = player(WIDTH, HEIGHT);
            let stage = player.stage_mut();
            (0..6).for_each(|_| _ = add(stage, editor.node()));
            let (mut renderer, mut panel) = (Renderer::<Rgba8>::new(), Panel::new(stage));
            panel.refresh(&mut renderer, stage, panel.pixels.len());
            let full = panel.pixels.clone();
            let rows = (0..bottom).map(|y| PixelRect::new(0, y, right, y + 1));
            for area in rows.chain((0..right).map(|x| PixelRect::new(x, 0, x + 1, bottom))) {
                renderer.invalidate(area);
                assert_eq!(panel.refresh(&mut renderer, stage, WIDTH.into()), [area]);
                panel.assert_near(&full, 0, &format!("seed {seed}, scene {scene}, {area:?}"));
            }
        }
    }
}

#[test]
fn a_sliver_of_a_glyph_or_a_shape_is_drawn_by_a_strip_that_holds_no_more_of_it() {
    let square = Shape::rounded_rect((5.0, 5.0), 1.0).fill(Color::WHITE);
    for node in [Node::text(Text::new("E").size(8.0)), Node::shape(square)] {
        let mut player = player(9, 11);
        let stage = player.stage_mut();
        let id = add(stage, node);
        for at in (256..512_u16).map(|step| f32::from(step) / 256.0) {
            stage.edit(id).unwrap().set_position((at, at));
            let mut by_pixels = Panel::<Rgba8>::new(stage);
            by_pixels.refresh(&mut Renderer::<Rgba8>::new(), stage, 1);
            by_pixels.assert_near(&Panel::<Rgba8>::showing(stage).pixels, 0, &format!("at {at}"));
        }
    }
}
