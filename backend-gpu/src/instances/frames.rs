//! A batch's frames, as `instance.vert` reads them.
//!
//! Each mipmap is a quad's record in the instance's own space. Each frame's largest is at the frame's
//! index, and in place of a colour a record has the index of the next smaller, or 0.

use alloc::vec::Vec;

use stagelet::backend::{InstanceBatch, InstanceFrame};

use crate::device::{Device, FrameTextures, SLOTS};
use crate::record::{PIECE, Record, Sprite, Style, blend_style, filter_style, texture_id};
use crate::textures::Textures;

/// No frame is a piece, so that bit says that it may be put on the pixel grid.
const SNAPS: Style = PIECE;
const SMALLER: usize = 6;

impl FrameTextures {
    /// Uploads them. `None` if they are too many, or a frame has no pixels.
    pub(super) fn of(
        batch: &InstanceBatch<'_>,
        textures: &mut Textures,
        device: &mut dyn Device,
    ) -> Option<Self> {
        let mut samplers = [None; SLOTS];
        for frame in 0..batch.frame_count() {
            let mut mipmaps = batch.mipmaps(frame).filter_map(|it| it.texture).peekable();
            mipmaps.peek()?;
            for texture in mipmaps {
                let shown = (texture.key(), textures.style(texture, device));
                *samplers.iter_mut().find(|it| it.is_none_or(|it| it == shown))? = Some(shown);
            }
        }
        Some(Self(samplers))
    }

    pub(super) fn ids(&self) -> [Option<usize>; SLOTS] {
        self.0.map(|sampler| texture_id(sampler?.1))
    }

    /// Puts the records of the batch's frames in `table`, in place of what it had.
    pub(super) fn lay_out(&self, batch: &InstanceBatch<'_>, table: &mut Vec<[[u8; 4]; 12]>) {
        let style = blend_style(batch.blend()) | filter_style(batch.filter());
        let frames = batch.frame_count().max(1);
        table.clear();
        table.resize(frames, Default::default());
        for frame in 0..frames {
            let mut records = batch
                .mipmaps(frame)
                .map(|mipmap| self.record(&mipmap, style).map(u32::to_le_bytes));
            table[frame] = records.next().unwrap_or_default();
            records.fold(frame, |larger, record| {
                table[larger][SMALLER] = (table.len() as u32).to_le_bytes();
                table.push(record);
                table.len() - 1
            });
        }
    }

    fn record(&self, frame: &InstanceFrame<'_>, style: Style) -> Record {
        let key = frame.texture.map(|texture| texture.key());
        let shown = (0..).zip(self.0.iter().flatten()).find(|(_, it)| Some(it.0) == key);
        let texture = shown.map_or(0, |(sampler, (_, style))| sampler | style);
        let style = style | texture | if frame.snaps { SNAPS } else { 0 };
        Sprite { matrix: frame.matrix, texels: frame.texels, color: [0; 4], style }.record()
    }
}
