use core::marker::PhantomData;
use core::ops::RangeInclusive;

use stagelet::accessibility::{Role, Value};
use stagelet::content::{Canvas, Content, Fields};
use stagelet::{Color, Error, Insets, Rect, Size};

use crate::caption::Caption;
use crate::element::{Flags, Id, paint_box};
use crate::layout::{Intrinsic, Style};
use crate::number::{Number, Scale};
use crate::response::Response;
use crate::ui::{Element, Tone, Ui};

/// A chart keeps each as 16 bits of its height.
const MAX_POINTS: usize = 256;
const TOP: u16 = u16::MAX;
/// A sample that is this low is kept as zero.
const MISSING: u16 = 1;

/// Charts. Samples run from left to right in every language, and are kept within `range`. NaN leaves a
/// gap. Of more than 256, each point is the mean of several. `name` is for a screen reader.
impl Ui<'_, '_> {
    /// A line through evenly spaced samples.
    #[track_caller]
    #[doc(alias = "graph", alias = "sparkline", alias = "plot")]
    pub fn line_chart<T: Number>(
        &mut self,
        name: impl Caption,
        samples: &[T],
        range: RangeInclusive<T>,
    ) -> Response {
        let samples = Samples {
            count: samples.len(),
            at: &|index| samples[index].to_f32(),
            scale: Scale::of(&range),
        };
        self.chart::<Line>(Id::caller(), &name, &samples)
    }

    /// A bar for each sample, from zero or else from the nearer end of the range.
    #[track_caller]
    #[doc(alias = "histogram")]
    pub fn bar_chart<T: Number>(
        &mut self,
        name: impl Caption,
        samples: &[T],
        range: RangeInclusive<T>,
    ) -> Response {
        let samples = Samples {
            count: samples.len(),
            at: &|index| samples[index].to_f32(),
            scale: Scale::of(&range),
        };
        self.chart::<Bars>(Id::caller(), &name, &samples)
    }

    fn chart<K: Kind>(&mut self, id: Id, name: &dyn Caption, samples: &Samples<'_>) -> Response {
        self.control(id, Flags::empty(), &mut |ui, chart| {
            let usual = ui.theme.length(2.0);
            chart.set_style(Style::default().with_min_height(usual * 0.25));
            chart.intrinsic =
                Intrinsic { min_width: usual * 0.5, max_width: usual * 2.0, height: usual };
            ui.describe(chart, Role::Image, name, Value::None);
            ui.dress(chart, Tone::Plain)?;
            ui.plot::<K>(chart, samples)
        })
    }

    /// Apart, so that the points are on the stack only here.
    #[inline(never)]
    fn plot<K: Kind>(&mut self, chart: &Element, samples: &Samples<'_>) -> Result<(), Error> {
        let area = self.mirrored(chart, chart.content_box());
        let plot = Plot::<K> {
            size: area.size(),
            zero: samples.scale.share(0.0),
            line_width: self.theme.line_width(),
            color: self.accent(chart),
            grid: self.theme.control,
            is_shaded: !self.theme.is_one_bit,
            kind: PhantomData,
        };
        let node = self.part(Id::part(0), area.origin(), plot)?;
        let points: heapless::Vec<[u8; 2], MAX_POINTS> =
            samples.points().map(u16::to_le_bytes).collect();
        self.stage.edit(node)?.set_data(points.as_flattened()).map(drop)
    }
}

struct Samples<'s> {
    count: usize,
    at: &'s dyn Fn(usize) -> f32,
    scale: Scale,
}

impl Samples<'_> {
    fn points(&self) -> impl Iterator<Item = u16> {
        let each = self.count.div_ceil(MAX_POINTS).max(1);
        (0..self.count).step_by(each).map(move |first| {
            let known = (first..self.count).take(each).map(self.at).filter(|it| !it.is_nan());
            match known.fold((0.0, 0), |(sum, count), it| (sum + self.scale.share(it), count + 1)) {
                (_, 0) => MISSING,
                (sum, count) => match (sum / count as f32 * f32::from(TOP)) as u16 {
                    MISSING => 0,
                    height => height,
                },
            }
        })
    }
}

/// How points are painted.
trait Kind: Copy + Default + PartialEq + 'static {
    fn paint(plot: &Plot<Self>, points: &[[u8; 2]], canvas: &mut Canvas<'_>);
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Plot<K> {
    size: Size,
    /// How far up it zero is.
    zero: f32,
    line_width: f32,
    color: Color,
    grid: Color,
    is_shaded: bool,
    kind: PhantomData<K>,
}

/// How far up a point is, from 0 to 1.
fn share(point: [u8; 2]) -> Option<f32> {
    Some(u16::from_le_bytes(point))
        .filter(|&it| it != MISSING)
        .map(|it| f32::from(it) / f32::from(TOP))
}

impl<K: Kind> Content for Plot<K> {
    fn fields(&mut self, fields: &mut Fields<'_>) {
        fields.size(&mut self.size).number(&mut self.zero).number(&mut self.line_width);
        fields.color(&mut self.color).color(&mut self.grid).flag(&mut self.is_shaded);
    }

    fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn paint(&self, canvas: &mut Canvas<'_>) {
        let Size { width, height } = self.size;
        for line in [0.0, 0.5, 1.0] {
            let color = if self.is_shaded || line < 1.0 { self.grid } else { self.color };
            canvas.rect((0.0, libm::roundf((height - 1.0) * line), width, 1.0), color);
        }
        K::paint(self, canvas.data().as_chunks().0, canvas);
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Line;

impl Kind for Line {
    fn paint(plot: &Plot<Self>, points: &[[u8; 2]], canvas: &mut Canvas<'_>) {
        let area = plot.bounds().inset(Insets::uniform(plot.line_width * 0.5));
        let (step, mut first) = (area.width / points.len().saturating_sub(1).max(1) as f32, 0);
        let mut heights = [0; MAX_POINTS];
        heights.iter_mut().zip(points).for_each(|(it, &point)| *it = u16::from_le_bytes(point));
        for run in heights[..points.len().min(MAX_POINTS)].split(|&height| height == MISSING) {
            let width = run.len().saturating_sub(1) as f32 * step;
            let area = Rect { x: area.x + first as f32 * step, width, ..area };
            first += run.len() + 1;
            if plot.is_shaded {
                let baseline = plot.size.height * (1.0 - plot.zero);
                canvas.fill_graph(area, run, baseline, plot.color.with_alpha(48));
            }
            canvas.stroke_graph(area, run, plot.line_width, plot.color);
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Bars;

impl Kind for Bars {
    fn paint(plot: &Plot<Self>, points: &[[u8; 2]], canvas: &mut Canvas<'_>) {
        let (Size { width, height }, count) = (plot.size, points.len() as f32);
        let gap = libm::floorf(width / count * 0.3);
        let edge = |index: usize| libm::roundf((width + gap) * index as f32 / count);
        let radius = if plot.is_shaded && gap > 1.0 { plot.line_width } else { 0.0 };
        for (index, &point) in points.iter().enumerate() {
            let Some(share) = share(point) else { continue };
            let [from, to] = [plot.zero, share].map(|share| libm::roundf(height * (1.0 - share)));
            let bar = Rect::from_points((edge(index), from), (edge(index + 1) - gap, to));
            paint_box(canvas, bar, radius, plot.color);
        }
    }
}
