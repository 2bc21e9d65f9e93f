//! Holds blurs to the formula, and layers under random edits to the software renderer.

use fastrand::Rng;
use stagelet::art::Art;
use stagelet::{Blend, Color, Error, Node, NodeId, Rect, Screen, Shadow, Shape, Stage};
use stagelet_headless::{Device, Headless};

use crate::rig::{Outcome, Still, screenshot, view};

/// Blurs a white block that reaches off the screen's top left corner.
pub(crate) fn gaussian() -> Outcome {
    const ZOOM: f32 = 4.0;
    for sigma in [1.0, 2.5, 6.0, 6.1, 11.0, 13.0, 30.0, 64.0, 130.0, 256.0] {
        let block = Node::rect((100.0, 50.0), Color::WHITE).at(-249.0, -69.0).scale(ZOOM);
        let block = block.blur(2.0 * sigma / ZOOM);
        view(|stage| stage.add(stage.root(), block).map(drop))?.draw();

        let weight = |distance: i32| (-0.5 * (distance as f32 / sigma).powi(2)).exp();
        let total: f32 = (-2000..=2000).map(weight).sum();
        let profile = |covered: std::ops::Range<i32>| -> Vec<f32> {
            let at = |at: i32| covered.clone().map(|from| weight(at - from)).sum::<f32>() / total;
            (0..320).map(at).collect()
        };
        let (across, down, picture) = (profile(-249..151), profile(-69..131), screenshot()?);
        for (x, y) in (0..240).flat_map(|y| (0..320).map(move |x| (x, y))) {
            let (got, wanted) = (picture.pixel(x as u32, y as u32).r, 255.0 * across[x] * down[y]);
            if (f32::from(got) - wanted).abs() > 3.0 {
                return Err(format!("at sigma {sigma}, ({x}, {y}) is {got}, not {wanted}").into());
            }
        }
    }
    Ok(())
}

/// Makes the same edits to two stages. All stays on whole pixels, where renderers differ least.
pub(crate) fn edits() -> Outcome {
    for seed in 0..SEEDS {
        let device = Device::new("window", Screen::new(320.0, 240.0, 1.0));
        let mut software = Headless::<Still>::new(device, Art::NONE, |_| Ok(Still))?;
        let mut view = view(|_| Ok(()))?;
        let mut editors = [(); 2].map(|()| Editor { rng: Rng::with_seed(seed), nodes: Vec::new() });
        for frame in 0..FRAMES {
            editors[0].edit_some(view.player_mut().stage_mut());
            editors[1].edit_some(software.stage_mut());
            // A second frame draws from what the first has left.
            (0..=frame % 2).for_each(|_| view.draw());
            let compared = screenshot()?.compare(&software.screenshot()?, TOLERANCE);
            compared.map_err(|error| format!("seed {seed}, frame {frame}: {error}"))?;
        }
    }
    Ok(())
}

const SEEDS: u64 = 12;
const FRAMES: u32 = 60;
/// The software renderer's blur is three box filters.
const TOLERANCE: u8 = 10;

struct Editor {
    rng: Rng,
    nodes: Vec<NodeId>,
}

impl Editor {
    fn edit_some(&mut self, stage: &mut Stage<'_>) {
        for _ in 0..self.rng.u8(1..6) {
            // An edit that does not suit its node fails alike on both stages.
            _ = self.edit(stage);
            self.nodes.retain(|&node| stage.contains(node));
        }
    }

    fn edit(&mut self, stage: &mut Stage<'_>) -> Result<(), Error> {
        let Self { rng, nodes } = self;
        let [node, other] = [(); 2].map(|()| rng.choice(&*nodes).copied().unwrap_or(stage.root()));
        let at = (f32::from(rng.i16(-50..130)), f32::from(rng.i16(-50..100)));
        let size = (f32::from(rng.u8(10..150)), f32::from(rng.u8(10..150)));
        let color = Color::hex(rng.u32(..)).with_alpha(if rng.bool() { 255 } else { 150 });
        let (is_on, amount) = (rng.u8(..3) > 0, f32::from(rng.u8(..5)));
        match rng.u8(..if nodes.len() < 6 { 1 } else { 24 }) {
            0..=3 => {
                let kinds = [
                    Node::rect(size, color),
                    Node::shape(Shape::ellipse(size).fill(color)),
                    Node::group(),
                ];
                let parent = if is_on { node } else { stage.root() };
                nodes.push(stage.add(parent, kinds[rng.usize(..3)].position(at))?);
            }
            4 => stage.destroy(node)?,
            5 => stage.reparent(node, if is_on { other } else { stage.root() })?,
            6 => _ = stage.edit(node)?.set_visible(is_on),
            7 => _ = stage.edit(node)?.set_z_index(rng.i32(-1..2)),
            8 => {
                _ = stage
                    .edit(node)?
                    .set_blend([Blend::Normal, Blend::Add, Blend::Multiply][rng.usize(..3)])
            }
            9 => {
                _ = stage.edit(node)?.set_clip(is_on.then_some(Rect::new(3.0, 3.0, size.0, size.1)))
            }
            10 => _ = stage.edit(node)?.set_opacity(amount / 4.0)?,
            11 => _ = stage.edit(node)?.set_mask(is_on.then_some(Shape::ellipse(size)))?,
            12 => _ = stage.edit(node)?.set_mask_inverted(!is_on)?,
            13 => stage.set_mask_node(node, other)?,
            14 => _ = stage.edit(node)?.set_blur(amount * 4.0)?,
            15 => {
                let shadow = Shadow::new((at.0 / 5.0, at.1 / 5.0), amount * 4.0, color);
                stage.edit(node)?.set_shadow(is_on.then_some(shadow))?;
            }
            16 => _ = stage.edit(node)?.set_grayscale(amount / 4.0)?,
            17 => _ = stage.edit(node)?.set_cached(is_on)?,
            18 => _ = stage.edit(node)?.remove_layer(),
            19 if !is_on => {
                let image = stage.render_to_image(node, size, 1.0)?;
                nodes.push(stage.add(stage.root(), Node::sprite(image).position(at))?);
            }
            _ => _ = stage.edit(node)?.set_position(at),
        }
        Ok(())
    }
}
