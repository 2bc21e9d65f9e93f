use fastrand::Rng;
use stagelet::backend::Figure;
use stagelet::{BoxShadow, Color, Matrix, Node, PixelRect, Point, Rect, Shape, Tween};
use stagelet_tests::Outcome;

use crate::{SCREEN, SIDE, figures_of, figures_on, odd_or_usual, pixels, placed, rig};

fn shadow(width: f32, height: f32) -> BoxShadow {
    BoxShadow::new((width, height), Color::WHITE)
}

fn coverage(figure: &Figure<'_>, area: PixelRect) -> Vec<u8> {
    let mut all = vec![0; SCREEN.area() as usize];
    figure.spans(area, &mut |block, coverage| {
        assert!(area.contains(block) && !block.is_empty() && coverage > 0, "{block:?} of {area:?}");
        for (.., index) in pixels(block) {
            assert_eq!(std::mem::replace(&mut all[index], coverage), 0, "{block:?} comes twice");
        }
    });
    all
}

fn coverage_of(node: Node) -> Vec<u8> {
    let mut all = Vec::new();
    assert_eq!(figures_of(node, |figure| all = coverage(figure, figure.bounds())), 1);
    all
}

/// A rounded rectangle around the origin, convolved with a Gaussian by brute force on a fine grid.
struct Convolved {
    cells: Vec<Vec<f64>>,
    cell: f64,
}

impl Convolved {
    fn new(width: f32, height: f32, radius: f32, sigma: f32) -> Self {
        let [x, y, radius, sigma] = [width / 2.0, height / 2.0, radius, sigma].map(f64::from);
        let cell = (sigma / 6.0).min(1.0);
        let reach = (4.0 * sigma / cell).ceil() as isize;
        let [columns, rows] = [x, y].map(|half| (half / cell) as isize + reach + 2);
        // By symmetry one quadrant will do. Each cell is the mean of eight exactly cut rows.
        let covered = |column: isize, row: isize| {
            let cut = (0..8).map(|part| {
                let (low, rise) = ((row * 8 + part) as f64 * cell / 8.0, cell / 8.0);
                let up = (low + rise / 2.0 - (y - radius)).clamp(0.0, radius);
                let edge = x - radius + (radius * radius - up * up).sqrt();
                (edge / cell - column as f64).clamp(0.0, 1.0) * ((y - low) / rise).clamp(0.0, 1.0)
            });
            cut.sum::<f64>() / 8.0
        };
        let weight = |step: isize| (-0.5 * (step as f64 * cell / sigma).powi(2)).exp();
        let weights = Vec::from_iter((-reach..=reach).map(|step| (step, weight(step))));
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        let blur_and_transpose = |cells: Vec<Vec<f64>>| {
            let blurred = |line: &Vec<f64>, at: isize| {
                let read = |at: isize| line.get(at.max(-1 - at) as usize).unwrap_or(&0.0);
                weights.iter().map(|(step, weight)| read(at + step) * weight).sum::<f64>() / total
            };
            let column = |at| Vec::from_iter(cells.iter().map(|line| blurred(line, at as isize)));
            Vec::from_iter((0..cells[0].len()).map(column))
        };
        let row = |row| Vec::from_iter((0..columns).map(|column| covered(column, row)));
        Self { cells: blur_and_transpose(blur_and_transpose((0..rows).map(row).collect())), cell }
    }

    fn at(&self, point: Point) -> f64 {
        let [x, y] = [point.x, point.y].map(|it| (f64::from(it.abs()) / self.cell - 0.5).max(0.0));
        let read = |right: usize, down: usize| {
            let row = self.cells.get(y as usize + down);
            *row.and_then(|row| row.get(x as usize + right)).unwrap_or(&0.0)
        };
        let row = |down| read(0, down) + (read(1, down) - read(0, down)) * x.fract();
        row(0) + (row(1) - row(0)) * y.fract()
    }

    /// The mean over a pixel, out of 255.
    fn of_pixel(&self, to_box: Matrix, x: i16, y: i16) -> f64 {
        let place = |pixel: i16, part: u8| f32::from(pixel) + (f32::from(part) + 0.5) / 4.0;
        let sample = |part: u8| self.at(to_box.map_point((place(x, part % 4), place(y, part / 4))));
        (0..16).map(sample).sum::<f64>() / 16.0 * 255.0
    }
}

#[test]
fn it_is_a_rounded_rectangle_convolved_with_a_gaussian() {
    let rng = &mut Rng::with_seed(1);
    // Square to round, and from a blur that only softens the edge to one that swamps the box.
    for (width, height) in [(40.0, 40.0), (50.0, 32.0), (7.0, 30.0)] {
        for roundness in [0.0, 0.4, 1.0] {
            for blur in [2.4, 4.5, 9.0, 20.0, 30.0] {
                let radius = roundness * f32::min(width, height) / 2.0;
                let exact = Convolved::new(width, height, radius, blur / 2.0);
                let shadow = shadow(width, height).corner_radius(radius).blur(blur);
                let figures = figures_of(placed(rng, Node::box_shadow(shadow)), |figure| {
                    let to_box = figure.matrix().inverse().unwrap();
                    let got = coverage(figure, figure.bounds());
                    let error = |(x, y, index): (_, _, usize)| {
                        (f64::from(got[index]) - exact.of_pixel(to_box, x, y)).abs()
                    };
                    let worst = pixels(SCREEN).step_by(3).map(error).fold(0.0, f64::max);
                    assert!(worst <= 3.0, "{shadow:?} is out by {worst}");
                });
                assert_eq!(figures, 1);
            }
        }
    }
}

#[test]
fn with_no_blur_its_edge_is_only_anti_aliased() {
    let got = coverage_of(Node::box_shadow(shadow(20.25, 10.0)).at(8.0, 4.0));
    for (x, y, index) in pixels(SCREEN) {
        let expected = match (x, y) {
            (8..28, 4..14) => 255,
            (28, 4..14) => 64,
            _ => 0,
        };
        assert_eq!(got[index], expected, "at {x}, {y}");
    }
}

#[test]
fn spread_and_offset_grow_and_move_the_box_as_in_css() {
    let at = |shadow: BoxShadow, x, y| coverage_of(Node::box_shadow(shadow.blur(4.0)).at(x, y));
    let round = shadow(30.0, 20.0).corner_radius(6.0);
    assert_eq!(at(round.offset((3.0, -5.0)), 16.0, 20.0), at(round, 19.0, 15.0));
    let grown = shadow(38.0, 28.0);
    assert_eq!(at(round.spread(4.0), 16.0, 20.0), at(grown.corner_radius(10.0), 12.0, 16.0));
    assert_eq!(at(round.spread(-7.0), 16.0, 20.0), at(shadow(16.0, 6.0), 23.0, 27.0));
    assert_eq!(at(shadow(30.0, 20.0).spread(4.0), 16.0, 20.0), at(grown, 12.0, 16.0));
    assert_eq!(figures_of(Node::box_shadow(round.spread(-10.0)), |_| {}), 0);
}

#[test]
fn any_part_of_it_has_the_coverage_that_it_has_in_the_whole() {
    let (rng, mut figures) = (&mut Rng::with_seed(2), 0);
    for _ in 0..300 {
        let [width, height, radius, spread, x] =
            [70.0, 70.0, 30.0, 4.0, 9.0].map(|most| odd_or_usual(rng, most));
        let shadow = shadow(width, height).corner_radius(radius).spread(spread).offset((x, 0.0));
        let shadow = shadow.blur(odd_or_usual(rng, 4.0).powi(2));
        figures += figures_of(placed(rng, Node::box_shadow(shadow)), |figure| {
            let whole = coverage(figure, SCREEN);
            for _ in 0..4 {
                let (left, top) = (rng.i16(0..SIDE), rng.i16(0..SIDE));
                let (right, bottom) = (rng.i16(left..SIDE) + 1, rng.i16(top..SIDE) + 1);
                let area = PixelRect::new(left, top, right, bottom);
                let part = coverage(figure, area);
                assert!(pixels(area).all(|(.., at)| part[at] == whole[at]), "{shadow:?}");
            }
        });
    }
    assert!(figures > 100, "only {figures} were drawn");
}

#[test]
fn one_that_mirrors_its_columns_is_like_one_that_cannot_in_any_part() {
    for (width, x) in [(40.0, 12.0), (41.0, 12.0), (6.0, 30.5), (90.0, -40.0), (9.0, -6.0)] {
        let at = |x| Node::box_shadow(shadow(width, 30.0).corner_radius(6.0).blur(7.0)).at(x, 16.0);
        let (mirrored, moved) = (coverage_of(at(x)), coverage_of(at(x + 0.002)));
        assert!(mirrored.iter().zip(&moved).all(|(a, b)| a.abs_diff(*b) <= 1), "{width} wide");
        figures_of(at(x), |figure| {
            for left in (0..SIDE - 13).step_by(5) {
                let area = PixelRect::new(left, 10, left + 13, 30);
                let part = coverage(figure, area);
                assert!(pixels(area).all(|(.., at)| part[at] == mirrored[at]), "{area:?}");
            }
        });
    }
}

#[test]
fn one_that_is_occluded_leaves_out_only_what_is_well_under_its_box() {
    let mut random = Rng::with_seed(5);
    for _ in 0..100 {
        let mut up_to = |most: f32| random.f32() * most;
        let (corner, size) = (Point::new(up_to(20.0), up_to(20.0)), (40.0 + up_to(40.0), 50.0));
        let whole = shadow(size.0, size.1).corner_radius(up_to(12.0)).blur(up_to(14.0));
        let whole = whole.spread(up_to(6.0) - 2.0).offset((up_to(8.0) - 4.0, up_to(6.0)));
        let [all, ring] = [whole, whole.occluded()]
            .map(|it| coverage_of(Node::box_shadow(it).at(corner.x, corner.y)));
        let card = Shape::rounded_rect(size, whole.corner_radius).fill(Color::WHITE);
        let card = coverage_of(Node::shape(card).at(corner.x, corner.y));
        let changed = Vec::from_iter((0..all.len()).filter(|&index| all[index] != ring[index]));
        assert!(changed.iter().all(|&index| (ring[index], card[index]) == (0, 255)), "{whole:?}");
        // Corners and a blur leave fewer columns flat than an offset of 4 moves out of the hole.
        assert!(changed.len() > 1000 || whole.corner_radius * 0.7 + whole.blur < 12.0, "{whole:?}");
    }
}

#[test]
fn a_larger_box_takes_no_more_spans() {
    let spans = |side: f32| {
        let (mut count, area) = (0, PixelRect::new(-4000, -4000, 4000, 4000));
        let node = Node::box_shadow(shadow(side, side).corner_radius(8.0).blur(8.0));
        figures_of(node, |figure| figure.spans(area, &mut |_, _| count += 1));
        count
    };
    assert_eq!(spans(3000.0), spans(60.0));
    assert!((1..3000).contains(&spans(60.0)));
}

#[test]
fn its_blur_has_no_limit() {
    // The edge of a huge box is in the middle of the screen, and sigma is a thousand pixels.
    let wide = shadow(1e5, 1e5).blur(2000.0);
    assert!(wide.blur > Node::MAX_BLUR);
    let got = coverage_of(Node::box_shadow(wide).at(32.0, -5e4));
    assert_eq!((got[0], got[SIDE as usize - 1]), (124, 131));
}

#[test]
fn it_shows_when_its_box_is_off_screen_and_takes_no_touches() -> Outcome {
    let mut rig = rig();
    let group = rig.put(Node::group());
    let far = shadow(20.0, 20.0).blur(20.0).spread(10.0).offset((40.0, 0.0));
    rig.add(group, Node::box_shadow(far).at(-85.0, 20.0))?;
    assert_eq!(figures_on(&mut rig, |figure| assert_eq!(figure.bounds().right, 15)), 1);

    rig.put(Node::box_shadow(shadow(40.0, 40.0)).interactive());
    assert_eq!(rig.hit_test((20.0, 20.0)), self::rig().hit_test((20.0, 20.0)));
    Ok(())
}

#[test]
fn each_of_its_numbers_can_be_tweened() -> Outcome {
    let mut rig = rig();
    let node = rig.put(Node::box_shadow(shadow(10.0, 10.0)).at(20.0, 20.0));
    for tween in [
        Tween::size((30.0, 10.0)),
        Tween::color(Color::rgb(255, 55, 255)),
        Tween::field(|it: &mut BoxShadow| &mut it.corner_radius, 8.0),
        Tween::field(|it: &mut BoxShadow| &mut it.blur, 8.0),
        Tween::field(|it: &mut BoxShadow| &mut it.spread, 2.0),
        Tween::field(|it: &mut BoxShadow| &mut it.offset.y, 6.0),
    ] {
        rig.animate(node, tween.millis(100))?;
    }
    rig.step(50);
    let halfway = BoxShadow::new((20.0, 10.0), Color::rgb(255, 155, 255));
    let halfway = halfway.corner_radius(4.0).blur(4.0).spread(1.0).offset((0.0, 3.0));
    assert_eq!(rig.node(node)?.content(), Some(halfway));
    let extent = Rect::new(13.0, 16.0, 34.0, 24.0);
    assert_eq!(figures_on(&mut rig, |figure| assert_eq!(figure.extent(), extent)), 1);
    Ok(())
}
