//! Copies and repeats runs of bytes.

/// Whether a word can be read or written only at a multiple of its size, as on a Cortex-M0 or a RISC-V.
/// The compiler then goes a byte at a time, unless it is shown that the address is one.
const NEEDS_ALIGNMENT: bool =
    cfg!(any(all(target_arch = "arm", not(target_has_atomic = "32")), target_arch = "riscv32"));

/// Copies `from`, which is as long as `to`.
#[inline(always)]
pub(super) fn copy(to: &mut [u8], from: &[u8]) {
    // From the Cortex-M3 up, words need no alignment. The `memcpy` that Rust brings there makes no
    // use of that, and takes longer to start than a sprite's row takes to copy.
    if cfg!(all(target_arch = "arm", target_os = "none", target_has_atomic = "32")) {
        copy_in_words(to, from);
    } else if !NEEDS_ALIGNMENT || copy_in_halfwords(to, from).is_none() {
        to.copy_from_slice(from);
    }
}

/// `None` unless both are aligned for that.
#[inline(always)]
fn copy_in_halfwords(to: &mut [u8], from: &[u8]) -> Option<()> {
    let to: &mut [u16] = bytemuck::try_cast_slice_mut(to).ok()?;
    let from: &[u16] = bytemuck::try_cast_slice(from).ok()?;
    let ((to_groups, to), (from_groups, from)) = (to.as_chunks_mut(), from.as_chunks());
    for ([a, b, c, d, e, f, g, h], &[s, t, u, v, w, x, y, z]) in
        to_groups.iter_mut().zip(from_groups)
    {
        (*a, *b, *c, *d, *e, *f, *g, *h) = (s, t, u, v, w, x, y, z);
    }
    // A loop would become a call of `memcpy`.
    macro_rules! copy_each {
        ($($at:literal)*) => {$(
            let (Some(half), Some(&value)) = (to.get_mut($at), from.get($at)) else { return Some(()) };
            *half = value;
        )*};
    }
    copy_each!(0 1 2 3 4 5 6);
    Some(())
}

/// Fills `pixels` of two bytes each, a word at a time. `None` unless they are aligned.
#[inline(always)]
pub(super) fn fill_in_words(pixels: &mut [u8], pixel: [u8; 2]) -> Option<()> {
    let (half, halves) = (u16::from_ne_bytes(pixel), bytemuck::try_cast_slice_mut(pixels).ok()?);
    // Only these can be outside the words.
    halves.first_mut().into_iter().for_each(|first| *first = half);
    halves.last_mut().into_iter().for_each(|last| *last = half);
    let (word, words) = (u32::from(half) * 0x1_0001, bytemuck::pod_align_to_mut(halves).1);
    let (groups, rest) = words.as_chunks_mut::<32>();
    for group in groups {
        fill_eight(&mut group[..8], word);
        fill_eight(&mut group[8..16], word);
        fill_eight(&mut group[16..24], word);
        fill_eight(&mut group[24..], word);
    }
    fill_unrolled(rest, word);
    Some(())
}

/// A fill that is unrolled even in a build for size. Its last stores may overlap earlier ones.
#[inline(always)]
pub(super) fn fill_unrolled<T: Copy>(items: &mut [T], it: T) {
    if items.len() >= 8 {
        fill_eight(items, it);
        items.as_chunks_mut::<8>().0.iter_mut().for_each(|group| fill_eight(group, it));
    } else if let [a, b, c, d, ..] = items {
        (*a, *b, *c, *d) = (it, it, it, it);
        if let [.., a, b, c] = items {
            (*a, *b, *c) = (it, it, it);
        }
    } else if !items.is_empty() {
        (items[0], items[items.len() / 2], items[items.len() - 1]) = (it, it, it);
    }
}

/// Fills the last eight.
#[inline(always)]
fn fill_eight<T: Copy>(items: &mut [T], it: T) {
    if let [.., a, b, c, d, e, f, g, h] = items {
        (*a, *b, *c, *d, *e, *f, *g, *h) = (it, it, it, it, it, it, it, it);
    }
}

#[inline(always)]
fn copy_in_words(to: &mut [u8], from: &[u8]) {
    /// Copies the first and the last integer of some type, which may overlap. Going through
    /// integers keeps the compiler from calling `memcpy`.
    macro_rules! copy_ends {
        ($integer:ty, $to:expr, $from:expr) => {{
            const SIZE: usize = size_of::<$integer>();
            let last = $to.len() - SIZE;
            let read = |at: usize| <$integer>::from_ne_bytes($from[at..][..SIZE].as_chunks().0[0]);
            $to[..SIZE].as_chunks_mut().0[0] = read(0).to_ne_bytes();
            $to[last..][..SIZE].as_chunks_mut().0[0] = read(last).to_ne_bytes();
        }};
    }
    let (from_blocks, mut from) = from[..to.len()].as_chunks::<64>();
    let (to_blocks, mut to) = to.as_chunks_mut::<64>();
    for (to, from) in to_blocks.iter_mut().zip(from_blocks) {
        copy_ends!(u128, to[..32], from[..32]);
        copy_ends!(u128, to[32..], from[32..]);
    }
    if to.len() >= 32 {
        copy_ends!(u128, to[..32], from[..32]);
        (to, from) = (&mut to[32..], &from[32..]);
    }
    match to.len() {
        0 => {}
        1 => to[0] = from[0],
        2..4 => copy_ends!(u16, to, from),
        4..=8 => copy_ends!(u32, to, from),
        9..=16 => copy_ends!(u64, to, from),
        _ => copy_ends!(u128, to, from),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn aligned_copies_and_fills_are_exact_at_every_place_and_length() {
        let from: [u16; 192] = core::array::from_fn(|at| at as u16 * 259 + 1);
        let from: &[u8] = bytemuck::cast_slice(&from);
        for (start, length) in (0..6).flat_map(|start| (0..150).map(move |it| (start, 2 * it))) {
            let (mut copied, mut filled, run) = ([0_u32; 96], [0_u32; 96], start..start + length);
            let copied: &mut [u8] = bytemuck::cast_slice_mut(&mut copied);
            let filled: &mut [u8] = bytemuck::cast_slice_mut(&mut filled);
            let done = (start % 2 == 0).then_some(());
            assert_eq!(super::copy_in_halfwords(&mut copied[run.clone()], &from[..length]), done);
            assert_eq!(super::fill_in_words(&mut filled[run.clone()], [7, 9]), done);
            for at in 0..384 {
                let inside = done.is_some() && run.contains(&at);
                let expected = if inside { (from[at - start], [7, 9][at % 2]) } else { (0, 0) };
                assert_eq!((copied[at], filled[at]), expected, "{at} of {run:?}");
            }
        }
    }

    #[test]
    fn a_copy_in_words_is_exact_at_every_length() {
        let from: [u8; 250] = core::array::from_fn(|at| at as u8 + 1);
        for length in 0..from.len() {
            let mut to = [0; 250];
            super::copy_in_words(&mut to[..length], &from[..length]);
            assert_eq!(to[..length], from[..length]);
        }
    }
}
