//! One random change to a node, made to the stage and to the reference.

use stagelet::{Angle, Blend, Color, Error, NodeId, Pin, Pool, Rect, Stage};
use stagelet_tests::Outcome;

use super::edits::{any_position, any_size, has_room, judged, mostly};
use super::referee::Referee;

impl Referee {
    pub(super) fn set_clip(&mut self, stage: &mut Stage<'_>, node: NodeId) -> Outcome {
        let [x, y, width, height] =
            [-20..30, -20..30, -5..127, 0..127].map(|it| self.rng.i8(it).into());
        let rect = self.rng.bool().then_some(Rect::new(x, y, width, height));
        let plain = self.reference.edit(node);
        let is_new = rect.is_some() && !plain.has_clip_entry();
        let reasons = [(is_new && !has_room(stage, Pool::Clips), Error::Full(Pool::Clips))];
        if self.rng.bool() {
            judged(stage.edit(node)?.set_clip(rect), &reasons)?;
            plain.clip = rect;
        } else {
            judged(stage.edit(node)?.set_scroll_rect(rect), &reasons)?;
            plain.scroll = rect;
        }
        Ok(())
    }

    pub(super) fn set_property(&mut self, stage: &mut Stage<'_>, id: NodeId) -> Outcome {
        let choice = self.rng.u8(..15);
        if choice < 2 {
            stage.cancel_animations(id)?;
            self.forget_slides_of(id);
        }
        let (mut node, plain, rng) = (stage.edit(id)?, self.reference.edit(id), &mut self.rng);
        let scales = [(2.0, 2.0), (0.5, 0.5), (-1.0, 1.0), (1.5, 0.75), (0.0, 1.0)];
        let (tints, pins) = ([Color::hex(0xff8040)], [Some(Pin::Center), Some(Pin::Bottom)]);
        match choice {
            ..2 => {
                plain.position = any_position(rng);
                node.set_position(plain.position);
            }
            2 => {
                plain.scale = mostly(rng, (1.0, 1.0), &scales);
                node.set_scale_xy(plain.scale.0, plain.scale.1);
            }
            3 => {
                plain.rotation = f32::from(rng.i8(-12..12)) * 15.0;
                node.set_rotation(Angle::degrees(plain.rotation));
            }
            4 => {
                plain.skew = mostly(rng, (0.0, 0.0), &[(20.0, 0.0), (10.0, -15.0)]);
                node.set_skew(Angle::degrees(plain.skew.0), Angle::degrees(plain.skew.1));
            }
            5 => {
                plain.anchor = any_size(rng);
                node.set_anchor(plain.anchor.0, plain.anchor.1);
            }
            6 => {
                plain.pin = mostly(rng, None, &pins);
                node.set_pin(plain.pin);
            }
            7 => {
                plain.alpha = mostly(rng, 1.0, &[0.0, 0.5, 0.8]);
                node.set_alpha(plain.alpha);
            }
            8 => {
                plain.tint = mostly(rng, Color::WHITE, &tints);
                node.set_tint(plain.tint);
            }
            9 => {
                plain.blend = mostly(rng, Blend::Normal, &[Blend::Add, Blend::Multiply]);
                node.set_blend(plain.blend);
            }
            10 => {
                plain.hidden = mostly(rng, false, &[true]);
                node.set_visible(!plain.hidden);
            }
            11 => {
                plain.z_index = rng.i32(-2..3);
                node.set_z_index(plain.z_index);
            }
            12 => {
                plain.interactive = rng.bool();
                node.set_interactive(plain.interactive);
            }
            13 => {
                plain.inert_children = mostly(rng, false, &[true]);
                node.set_interactive_children(!plain.inert_children);
            }
            _ => {
                let size @ (width, height) = any_size(rng);
                let is_sprite = node.image().is_some();
                let resized = if is_sprite {
                    node.set_crop((0.0, 0.0, width, height))
                } else {
                    node.set_size(size)
                };
                judged(resized, &[(plain.size.is_none(), Error::WrongKind)])?;
                plain.size = Some(size);
            }
        }
        Ok(())
    }
}
