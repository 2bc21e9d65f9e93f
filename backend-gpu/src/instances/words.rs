//! A texture of words, which uploads the rows that change.

use alloc::vec::Vec;
use core::ops::Range;

use crate::device::Area;
use crate::gl::names::{NEAREST, RGBA32UI};
use crate::gl::{Gl, GlDevice};

const TEXEL_WORDS: usize = 4;

pub(super) struct Words<G: Gl> {
    unit: u32,
    texture: Option<G::Texture>,
    /// The texels along each side.
    side: usize,
    /// The rows that the GPU has.
    copy: Vec<u32>,
}

impl<G: Gl> Words<G> {
    pub(super) fn new(unit: u32) -> Self {
        Self { unit, texture: None, side: 0, copy: Vec::new() }
    }

    /// The side of a texture that holds this many bytes. It is a power of two, so that growing is rare.
    pub(super) fn side_for(bytes: usize) -> usize {
        let texels = bytes.div_ceil(TEXEL_WORDS * 4);
        texels.checked_sub(1).map_or(0, |last| (last.isqrt() + 1).next_power_of_two())
    }

    /// Makes the texture start with `bytes`, low byte first.
    pub(super) fn write(&mut self, bytes: &[u8], device: &mut GlDevice<G>) {
        let side = Self::side_for(bytes.len());
        if side > self.side {
            self.delete(&mut device.gl);
            (self.texture, self.side) = (device.new_texture(self.unit, NEAREST), side);
            device.gl.tex_storage(RGBA32UI, side as u32, side as u32);
        }
        let (width, mut dirty) = (self.side.max(1) * TEXEL_WORDS, 0..0);
        for (row, bytes) in bytes.chunks(width * 4).enumerate() {
            let is_new = self.copy.len() == row * width;
            if is_new {
                self.copy.resize((row + 1) * width, 0);
            }
            if overwrite(&mut self.copy[row * width..][..width], bytes) || is_new {
                dirty.end = row + 1;
            } else {
                self.upload(core::mem::replace(&mut dirty, row + 1..row + 1), &mut device.gl);
            }
        }
        self.upload(dirty, &mut device.gl);
    }

    fn upload(&self, rows: Range<usize>, gl: &mut G) {
        if !rows.is_empty() {
            let (y, width, height) = (rows.start as u32, self.side as u32, rows.len() as u32);
            let [start, end] = [rows.start, rows.end].map(|row| row * self.side * TEXEL_WORDS);
            self.bind(gl);
            gl.tex_words(Area { x: 0, y, width, height }, &self.copy[start..end]);
        }
    }

    pub(super) fn bind(&self, gl: &mut G) {
        gl.bind_texture(self.unit, self.texture.as_ref());
    }

    pub(super) fn delete(&mut self, gl: &mut G) {
        if let Some(texture) = core::mem::replace(self, Self::new(self.unit)).texture {
            gl.delete_texture(texture);
        }
    }
}

/// Returns whether any word has changed. A last word that is short of bytes gets zeros.
fn overwrite(words: &mut [u32], bytes: &[u8]) -> bool {
    let (whole, rest) = bytes.as_chunks();
    let (words, after) = words.split_at_mut(whole.len());
    // Apart, the search ends at the first change and the copy is one `memcpy`.
    let mut has_changed =
        words.iter().zip(whole).any(|(&word, &new)| word != u32::from_le_bytes(new));
    if has_changed {
        words.iter_mut().zip(whole).for_each(|(word, &new)| *word = u32::from_le_bytes(new));
    }
    if !rest.is_empty() {
        let new = rest.iter().rfold(0, |word, &it| word << 8 | u32::from(it));
        has_changed |= core::mem::replace(&mut after[0], new) != new;
    }
    has_changed
}
