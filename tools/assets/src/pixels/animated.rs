//! GIF and WebP, which hold one picture or an animation.

use std::io::Cursor;
use std::num::NonZeroU64;

use gif::{DisposalMethod, Repeat};
use image_webp::{LoopCount, WebPDecoder};

use super::decoded::from_samples;
use super::{Bitmap, Decoded};
use crate::area::Area;
use crate::error::{Error, Result};
use crate::limits;

pub(super) fn decode_gif(bytes: &[u8], held: usize) -> Result<Decoded> {
    let broken = |error| Error::new(format!("broken GIF: {error}"));
    let open = |only_headers| {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let largest = NonZeroU64::MIN.saturating_add(limits::PIXELS.most as u64 * 4);
        options.set_memory_limit(gif::MemoryLimit::Bytes(largest));
        options.skip_frame_decoding(only_headers);
        options.read_info(bytes).map_err(broken)
    };
    let mut headers = open(true)?;
    let size = [headers.width(), headers.height()].map(u32::from);
    let (mut count, mut pixels) = (0, held);
    while let Some(frame) = headers.read_next_frame().map_err(broken)? {
        count += 1;
        let [width, height] = [size[0].max(frame.width.into()), size[1].max(frame.height.into())];
        limits::FRAMES.check(count)?;
        limits::add_pixels(&mut pixels, [width, height], 1)?;
    }

    let mut decoder = open(false)?;
    let mut frames = Vec::<(Bitmap, u32)>::new();
    let mut behind = Bitmap::default();
    while let Some(frame) = decoder.read_next_frame().map_err(broken)? {
        let area = Area::new(
            [frame.left, frame.top].map(i32::from),
            [frame.width, frame.height].map(u32::from),
        );
        let patch = from_samples(area.size(), &frame.buffer, 4);
        let shown = Bitmap::from_fn(size, |x, y| match patch.get(x - area.x, y - area.y) {
            [.., 0] => behind.get(x, y),
            pixel => pixel,
        });
        match frame.dispose {
            DisposalMethod::Any | DisposalMethod::Keep => behind = shown.clone(),
            // Browsers clear it, whatever colour the file gives its background.
            DisposalMethod::Background => {
                let is_outside = |x, y| area.intersect(Area::new([x, y], [1, 1])).is_empty();
                let kept = |x, y| if is_outside(x, y) { shown.get(x, y) } else { [0; 4] };
                behind = Bitmap::from_fn(size, kept);
            }
            DisposalMethod::Previous => {}
        }
        frames.push((shown, u32::from(frame.delay) * 10));
    }
    let times = match decoder.repeat() {
        Repeat::Finite(repeats) => Some(u32::from(repeats) + 1),
        Repeat::Infinite => None,
    };
    animation(frames, times)
}

pub(super) fn decode_webp(bytes: &[u8], mut held: usize) -> Result<Decoded> {
    let broken = |error| Error::new(format!("broken WebP: {error}"));
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(broken)?;
    let (size, count) = (decoder.dimensions().into(), decoder.num_frames().max(1) as usize);
    limits::FRAMES.check(count)?;
    limits::add_pixels(&mut held, size, count)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    if !decoder.is_animated() {
        decoder.read_image(&mut samples).map_err(broken)?;
        return Ok(from_samples(size, &samples, channels).into());
    }
    let frame = |_| {
        let millis = decoder.read_frame(&mut samples).map_err(broken)?;
        Ok((from_samples(size, &samples, channels), millis))
    };
    let frames = (0..count).map(frame).collect::<Result<_>>()?;
    let times = match decoder.loop_count() {
        LoopCount::Times(times) => Some(times.get().into()),
        LoopCount::Forever => None,
    };
    animation(frames, times)
}

/// Whole frames, each with its time in milliseconds.
fn animation(frames: Vec<(Bitmap, u32)>, times: Option<u32>) -> Result<Decoded> {
    let (mut later, millis): (Vec<_>, Vec<_>) = frames.into_iter().unzip();
    if later.first().is_none_or(|first| first.pixels.is_empty()) {
        return Err(Error::new("the image is empty"));
    }
    // Files that ask for no delay were made to look right in browsers, which give them this one.
    let shown = |millis: u32| if millis <= 10 { 100.0 } else { f64::from(millis) };
    let millis: Vec<_> = millis.into_iter().map(shown).collect();
    if millis.iter().any(|&millis| millis > limits::LONGEST_MILLIS) {
        return Err(Error::new("a frame lasts past the limit of an hour"));
    }
    let first = later.remove(0);
    Ok(Decoded { later, millis, times, ..first.into() })
}
