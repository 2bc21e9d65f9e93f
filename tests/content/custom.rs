//! A game's own kinds of content.

use stagelet::art::{Art, Format};
use stagelet::content::{Canvas, Content, Fields};
use stagelet::{Angle, Color, Error, Image, Matrix, Node, PathStep, PixelRect, Point, Pool, Rect};
use stagelet::{Shape, Size, Stage, Storage, Text, Tween};
use stagelet_tests::{Outcome, Retained, Rig};

use crate::picture::{ODD_NUMBERS, Pixels, image, with_node};

const RED: Color = Color::hex(0xff_0000);

/// A bar that is full up to its level, and is hit only there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Bar {
    size: Size,
    level: f32,
    color: Color,
    unlisted: f32,
}

const BAR: Bar = Bar { size: Size::new(40.0, 10.0), level: 0.5, color: RED, unlisted: 0.0 };

impl Content for Bar {
    fn fields(&mut self, fields: &mut Fields) {
        fields.size(&mut self.size).number(&mut self.level).color(&mut self.color);
    }

    fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn contains(&self, point: Point, _: &[u8]) -> bool {
        point.x <= self.size.width * self.level
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.rect((0.0, 0.0, self.size.width * self.level, self.size.height), self.color);
    }
}

/// One of each kind of field, and a pixel for each byte of its data.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Everything {
    image: Image,
    at: Point,
    count: u32,
    is_on: bool,
    size: Size,
    color: Color,
}

impl Content for Everything {
    fn fields(&mut self, fields: &mut Fields) {
        fields.point(&mut self.at).image(&mut self.image).integer(&mut self.count);
        fields.flag(&mut self.is_on).size(&mut self.size).color(&mut self.color);
    }

    fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn contains(&self, point: Point, data: &[u8]) -> bool {
        data.get(point.x as usize).is_some_and(|&height| point.y < f32::from(height))
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.translated(self.at).image(&self.image);
        for (x, &height) in canvas.data().iter().enumerate() {
            canvas.rect((x as f32, 0.0, 1.0, f32::from(height)), RED);
        }
    }
}

/// Paints one call of the canvas, chosen by number, with `number` among its arguments.
#[derive(Default)]
struct Call {
    which: u32,
    number: f32,
}

static LEAF: [PathStep; 3] = [
    PathStep::move_to(4.0, 40.0),
    PathStep::quadratic_to(0.0, 0.0, 40.0, 4.0),
    PathStep::line_to(30.0, 30.0),
];

const HEIGHTS: [u16; 3] = [0, u16::MAX, 0];
static PEAK: [PathStep; 3] =
    [PathStep::move_to(0.0, 30.0), PathStep::line_to(20.0, 0.0), PathStep::line_to(40.0, 30.0)];

impl Content for Call {
    fn fields(&mut self, fields: &mut Fields) {
        fields.integer(&mut self.which).number(&mut self.number);
    }

    fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.number, 40.0)
    }

    fn overflow(&self) -> f32 {
        self.number
    }

    fn paint(&self, canvas: &mut Canvas) {
        let number = self.number;
        match self.which {
            0 => canvas.shape(Shape::circle(number).fill(RED).stroke(2.0, Color::WHITE)),
            1 => canvas.text(Text::new("Hi").size(number)),
            2 => canvas.stroke_path(LEAF, number, RED),
            3 => canvas
                .tinted(RED)
                .transformed(Matrix::scale(number, 1.0))
                .fill_path(LEAF, Color::WHITE),
            5 => canvas.stroke_graph((0.0, 0.0, 40.0, 30.0), &HEIGHTS, number, RED),
            6 => canvas.stroke_graph((number, 0.0, number, number), &HEIGHTS, 2.0, RED),
            7 => canvas.fill_graph((0.0, 0.0, 40.0, number), &HEIGHTS, number, RED),
            8 => canvas.transformed(Matrix::scale(number, number)).stroke_graph(
                (0.0, 0.0, 4.0, 3.0),
                &HEIGHTS[..number.abs().min(3.0) as usize],
                0.5,
                RED,
            ),
            _ => canvas.translated((number, 0.0)).rect((0.0, 0.0, number, 9.0), RED),
        }
    }
}

#[test]
fn a_canvas_paints_what_the_built_in_nodes_do() {
    let twins = [
        (12.0, Node::shape(Shape::circle(12.0).fill(RED).stroke(2.0, Color::WHITE))),
        (20.0, Node::text(Text::new("Hi").size(20.0))),
        (3.0, Node::shape(Shape::path(&LEAF).stroke(3.0, RED))),
        (1.0, Node::shape(Shape::path(&LEAF).fill(RED))),
        (7.0, Node::rect((7.0, 9.0), RED).anchor(-7.0, 0.0)),
        (3.0, Node::shape(Shape::path(&PEAK).stroke(3.0, RED))),
    ];
    for (which, (number, twin)) in (0..).zip(twins) {
        let look =
            |node: Node| Pixels::of(node.at(20.0, 14.0).rotation(Angle::degrees(10.0)).alpha(0.5));
        let own = look(Node::content(Call { which, number }));
        assert!(own == look(twin) && own.ink().area() > 50, "call {which}");
    }
}

#[test]
fn no_number_makes_a_canvas_panic() {
    for (which, number) in (0..9).flat_map(|which| ODD_NUMBERS.map(|number| (which, number))) {
        with_node(Node::group(), |stage| {
            let group = stage.children(stage.root()).unwrap().next().unwrap();
            let node = stage.add(group, Node::content(Call { which, number }).centered()).unwrap();
            Pixels::on(stage);
            stage.hit_test((1.0, 1.0));
            assert!(stage.bounds(node).unwrap().is_finite());
        });
    }
}

#[test]
fn it_is_aligned_flipped_and_hit_by_its_own_answers() -> Outcome {
    let mut rig = Rig::default();
    let bar =
        rig.put(Node::content(BAR).centered().at(100.0, 100.0).flip(true, false).interactive());
    assert_eq!(rig.bounds(bar)?, Rect::new(80.0, 95.0, 40.0, 10.0));
    assert_eq!(rig.painted()[0].bounds, PixelRect::new(100, 95, 120, 105));
    assert_eq!((rig.hit_test((110.0, 100.0)), rig.hit_test((90.0, 100.0))), (Some(bar), None));
    Ok(())
}

#[test]
fn every_listed_field_is_kept_with_no_heap() -> Outcome {
    let mut storage = Storage::<4>::new();
    let mut stage = Stage::new(&mut storage, Art::NONE);
    let (at, size) = (Point::new(-0.5, 3.0), Size::new(1e-9, 7.0));
    let image = image(2, 2, |_, _| RED);
    let all = Everything {
        image,
        at,
        count: u32::MAX,
        is_on: true,
        size,
        color: Color::rgba(1, 2, 3, 4),
    };
    let mut kept = None;
    let allocations = allocation_counter::measure(|| {
        let node = stage.add(stage.root(), Node::content(all)).unwrap();
        kept = stage.node(node).unwrap().content();
    });
    assert_eq!((kept, allocations.count_total), (Some(all), 0));

    let bar = stage.add(stage.root(), Node::content(Bar { unlisted: 9.0, ..BAR }))?;
    assert_eq!(stage.node(bar)?.content(), Some(BAR));
    assert_eq!(stage.node(bar)?.content::<Everything>(), None);
    Ok(())
}

#[test]
fn it_is_painted_again_only_when_a_field_or_its_data_changes() -> Outcome {
    let (mut rig, mut retained) = (Rig::default(), Retained::default());
    let (bar, chart) = (rig.put(Node::content(BAR)), rig.put(Node::content(Everything::default())));
    rig.edit(chart)?.set_data(&[3, 5])?;
    assert_eq!(retained.refresh(&mut rig).len(), 3);

    let before = rig.fingerprint();
    rig.edit(bar)?.update_content(|bar: &mut Bar| bar.unlisted = 1.0)?.set_color(RED)?;
    rig.edit(chart)?.set_data(&[3, 5])?;
    assert!(stagelet::backend::Changes::of(&rig).is_empty() && rig.fingerprint() == before);

    rig.edit(bar)?.update_content(|bar: &mut Bar| bar.level = 1.0)?.set_size((60.0, 4.0))?;
    assert_ne!(rig.fingerprint(), before);
    rig.edit(chart)?.set_data(&[8])?;
    let painted = Vec::from_iter(retained.refresh(&mut rig).iter().map(|quad| quad.bounds));
    assert_eq!(painted, [PixelRect::new(0, 0, 60, 4), PixelRect::new(0, 0, 1, 8)]);
    assert_eq!((rig.node(chart)?.data(), rig.node(bar)?.size().width), (Some(&[8][..]), 60.0));

    rig.destroy(chart)?;
    assert_eq!(rig.usage(Pool::Bytes).used, 0);
    Ok(())
}

#[test]
fn its_data_changes_in_place_in_a_full_pool_and_decides_its_hits() -> Outcome {
    let mut storage = Storage::<4>::new();
    let (mut stage, mut retained) = (Stage::new(&mut storage, Art::NONE), Retained::default());
    let chart = Everything { size: Size::new(120.0, 9.0), ..Everything::default() };
    let chart = stage.add(stage.root(), Node::content(chart).interactive())?;
    stage.edit(chart)?.update_data(|data| assert!(data.is_empty()))?.set_data(&[0; 120])?;
    assert_eq!((retained.refresh(&mut stage).len(), stage.hit_test((7.5, 2.0))), (0, None));

    stage.edit(chart)?.update_data(|data| data[7] = 4)?;
    assert_eq!(retained.refresh(&mut stage)[0].bounds, PixelRect::new(7, 0, 8, 4));
    assert_eq!(stage.hit_test((7.5, 2.0)), Some(chart));
    Ok(())
}

#[test]
fn it_follows_an_image_that_changes() -> Outcome {
    let (mut rig, mut retained) = (Rig::default(), Retained::default());
    let image = rig.create_image(1, 1, Format::Alpha8, vec![1])?;
    let node = rig.put(Node::content(Everything::default()));
    rig.edit(node)?.set_image(image)?;
    let before = retained.refresh(&mut rig)[0].texture;
    rig.update_image(image, |texels| texels[0] = 2)?;
    assert_ne!(retained.refresh(&mut rig)[0].texture, before);
    rig.free_image(image)?;
    assert_eq!(retained.refresh(&mut rig), []);
    Ok(())
}

#[test]
fn its_fields_tween_side_by_side_and_a_second_tween_of_one_replaces_the_first() -> Outcome {
    let mut rig = Rig::default();
    let bar = rig.put(Node::content(BAR));
    let fill = |level| Tween::field(|bar: &mut Bar| &mut bar.level, level).millis(100);
    let first = rig.animate(bar, fill(0.0))?;
    let widen =
        rig.animate(bar, Tween::field(|bar: &mut Bar| &mut bar.size.width, 80.0).millis(100))?;
    rig.animate(bar, Tween::color(Color::BLACK).millis(100))?;
    rig.animate(bar, fill(1.0))?;
    assert!(!rig.is_running(first) && rig.is_running(widen));

    rig.step(50);
    let expected =
        Bar { size: Size::new(60.0, 10.0), level: 0.75, color: Color::rgb(128, 0, 0), ..BAR };
    assert_eq!((rig.node(bar)?.content(), rig.bounds(bar)?.width), (Some(expected), 60.0));
    assert_eq!(rig.painted()[0].bounds.right, 45);
    Ok(())
}

#[test]
fn the_wrong_kind_or_an_unlisted_field_is_an_error() -> Outcome {
    let mut rig = Rig::default();
    let (bar, text) = (rig.put(Node::content(BAR)), rig.put(Node::text("Hi")));
    let other = Tween::field(|call: &mut Call| &mut call.number, 1.0);
    assert_eq!(rig.animate(bar, other), Err(Error::WrongKind));
    assert_eq!(
        rig.animate(bar, Tween::field(|bar: &mut Bar| &mut bar.unlisted, 1.0)),
        Err(Error::WrongKind)
    );
    assert_eq!(rig.edit(text)?.set_data(&[0xff]).err(), Some(Error::WrongKind));
    assert_eq!(rig.edit(text)?.update_data(|_| {}).err(), Some(Error::WrongKind));
    assert_eq!(rig.node(text)?.data(), None);

    let error = rig.edit(bar)?.update_content(|_: &mut Call| {}).unwrap_err();
    let expected =
        "`update_content` on node 2 (a custom node): this kind of node has no such property";
    assert_eq!(rig.explain(error).to_string(), expected);
    Ok(())
}

#[test]
fn fields_that_do_not_fit_are_refused() {
    #[derive(Default)]
    struct Many<const NUMBERS: usize, const IMAGES: usize>;

    impl<const NUMBERS: usize, const IMAGES: usize> Content for Many<NUMBERS, IMAGES> {
        fn fields(&mut self, fields: &mut Fields) {
            (0..NUMBERS).for_each(|_| _ = fields.number(&mut 0.0));
            (0..IMAGES).for_each(|_| _ = fields.image(&mut Image::default()));
        }

        fn bounds(&self) -> Rect {
            Rect::ZERO
        }

        fn paint(&self, _: &mut Canvas) {}
    }

    let mut stage = Stage::growing(Art::NONE);
    let nodes = [
        Node::content(Many::<12, 0>),
        Node::content(Many::<7, 1>),
        Node::content(Many::<13, 0>).clip((0.0, 0.0, 1.0, 1.0)),
        Node::content(Many::<8, 1>),
        Node::content(Many::<0, 2>),
    ];
    let errors = nodes.map(|node| stage.add(stage.root(), node).err());
    let refused = Some(Error::TooManyFields);
    assert_eq!(
        (errors, stage.usage(Pool::Nodes).used),
        ([None, None, refused, refused, refused], 4)
    );
}
