//! The wall of cards. Paths, gradients and runs of glyphs are made once, and glyphs come from an atlas.

use std::sync::Arc;

use ab_glyph::{Font, FontRef};
use bench_scene::cards;
use vello_cpu::{
    Glyph, RenderContext, Resources,
    color::{AlphaColor, Srgb},
    kurbo::{Affine, BezPath, Rect, Shape},
    peniko::{Blob, FontData, Gradient},
};

const BOX: Rect = Rect::new(0.0, 0.0, cards::WIDTH as f64, cards::HEIGHT as f64);
const SHADOW: Rect =
    Rect { y0: cards::SHADOW_DROP as f64, y1: BOX.y1 + cards::SHADOW_DROP as f64, ..BOX };

pub struct Cards {
    outline: BezPath,
    /// The part of a shadow that its card does not hide.
    rim: BezPath,
    font: FontData,
    cards: Vec<(Gradient, Vec<Glyph>)>,
}

impl Cards {
    pub fn new() -> Self {
        let card = |card| {
            let gradient = Gradient::new_linear((0.0, 0.0), (0.0, BOX.y1));
            (gradient.with_stops(cards::colors(card).map(color)), label(card))
        };
        let mut rim = SHADOW.inset(2.5 * f64::from(cards::SHADOW_SIGMA)).to_path(0.1);
        rim.extend(BOX.inset(-3.0).to_path(0.1).reverse_subpaths());
        Self {
            rim,
            outline: BOX.to_rounded_rect(f64::from(cards::RADIUS)).to_path(0.1),
            font: FontData::new(Blob::new(Arc::new(dejavu::sans::regular())), 0),
            cards: (0..cards::COUNT).map(card).collect(),
        }
    }

    pub fn draw(&self, context: &mut RenderContext, resources: &mut Resources, frame: u32) {
        for (card, (gradient, glyphs)) in (0..).zip(&self.cards) {
            let (x, y) = cards::corner(card, frame);
            context.set_transform(Affine::translate((f64::from(x), f64::from(y))));
            context.set_paint(AlphaColor::<Srgb>::from_rgba8(0, 0, 0, cards::SHADOW_ALPHA));
            let (radius, sigma) = (cards::RADIUS, cards::SHADOW_SIGMA);
            context.fill_blurred_rounded_rect_in(&self.rim, &SHADOW, radius, sigma, false);
            context.set_paint(gradient.clone());
            context.fill_path(&self.outline);
            context.set_paint(color(0xffffff));
            let run = context.glyph_run(resources, &self.font).font_size(cards::FONT_SIZE);
            let drawn = run.hint(false).atlas_cache(true).fill_glyphs(glyphs.iter().copied());
            drawn.expect("the font should have these glyphs");
        }
    }
}

pub fn color(hex: u32) -> AlphaColor<Srgb> {
    let [_, r, g, b] = hex.to_be_bytes();
    AlphaColor::from_rgb8(r, g, b)
}

fn label(card: u32) -> Vec<Glyph> {
    let font = FontRef::try_from_slice(dejavu::sans::regular()).expect("it is a font");
    let scale = cards::FONT_SIZE / font.units_per_em().expect("it has an em");
    let (mut pen, y) = cards::PEN;
    let place = |letter| {
        let (id, x) = (font.glyph_id(letter), pen.round());
        pen += scale * font.h_advance_unscaled(id);
        Glyph { id: id.0.into(), x, y }
    };
    format!("{}{card}", cards::PREFIX).chars().map(place).collect()
}
