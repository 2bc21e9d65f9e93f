/// How a row of pixels runs through a texture. Each pair is u, and then v.
#[allow(unreachable_pub, reason = "a sealed public trait reaches this, which Rust 1.93 misses")]
pub struct TextureScanline<'a, P> {
    /// The upper and lower rows of the 2×2 blocks of texels.
    pub halves: [&'a [P]; 2],
    /// The texels in a row of the texture.
    pub stride: i16,
    /// The last texel that may be read, which an `i16` holds.
    pub last: [u16; 2],
    /// The change of coordinates from one pixel to the next.
    pub step: [i32; 2],
    /// The bits of a coordinate's fraction that are too fine for a weight.
    pub spare_bits: u32,
}
