//! The statics of one baking: its `Art`, and the textures behind it.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::path::Path;

use super::{ALLOW, ART, Named};
use crate::bake::{Region, Texture};
use crate::output;

/// Returns the bytes that the source expects in the baking's data file.
pub(super) fn write(
    out: &mut String,
    named: &Named,
    origins: &[[f32; 2]],
    set: u32,
    recipe: Option<&Path>,
) -> Result<Vec<u8>, fmt::Error> {
    let data = match named.baking.textures.iter().any(|texture| texture.tier.is_some()) {
        true => write_placeholder(out, &named.name, origins.len(), set).map(|()| Vec::new())?,
        false => write_pixels(out, named, origins, set)?,
    };
    #[cfg(feature = "sound")]
    super::sounds::write_samples(out, &named.sounds, set)?;
    // What is saved is baked for a full-size screen, which a panel's art is not.
    let is_for_a_panel = named.baking.textures.iter().any(|texture| texture.snapped);
    if let Some(path) = recipe.and_then(Path::to_str).filter(|_| !is_for_a_panel) {
        write!(out, ".with_recipe({path:?})")?;
    }
    writeln!(out, "\n}};")?;
    Ok(data)
}

/// This and [`write_placeholder`] stop after the `Art`, so that calls can be added to it.
fn write_pixels(
    out: &mut String,
    Named { name, data_file, baking, .. }: &Named,
    origins: &[[f32; 2]],
    set: u32,
) -> Result<Vec<u8>, fmt::Error> {
    // Frames and variants of one sprite often have the same opacity, which is then kept once.
    let (mut data, mut starts) = (Vec::new(), HashMap::new());
    for plane in baking.textures.iter().flat_map(|it| [&it.bytes[..], &it.alpha_plane[..]]) {
        starts.entry(plane).or_insert_with(|| append_part(&mut data, plane));
    }
    let bytes = data.len();
    writeln!(out, "\n/// A baking of this art, for an entry point: {bytes} bytes of pixels.")?;
    writeln!(out, "{ALLOW}\npub static {name}: {ART}::Art = {{")?;
    writeln!(out, "    use {ART}::{{Art, Format, Region, Texture}};")?;
    out.push_str(&data_items(bytes, &data_file));

    let mut part = |plane: &[u8]| format!("part({}, {})", starts[plane], plane.len());
    for (index, texture) in baking.textures.iter().enumerate() {
        writeln!(
            out,
            "    static TEXTURE_{index}: Texture = {};",
            texture_expression(texture, &mut part)
        )?;
    }

    writeln!(out, "    static REGIONS: [Region; {}] = [", origins.len())?;
    for (chain, &origin) in baking.regions.iter().zip(origins) {
        let regions: Vec<_> = chain.iter().map(|at| region(at, origin)).collect();
        writeln!(out, "        {}{},", regions.join(".smaller(&"), ")".repeat(chain.len() - 1))?;
    }
    write!(out, "    ];\n    Art::new({set}, &REGIONS)")?;
    Ok(data)
}

/// Adds `part` to the bytes of a static, and gives its start. That is even, since a Cortex-M0 copies
/// RGB565 much faster from such an address.
pub(crate) fn append_part(data: &mut Vec<u8>, part: &[u8]) -> usize {
    if !part.is_empty() {
        data.resize(data.len().next_multiple_of(2), 0);
    }
    data.extend_from_slice(part);
    data.len() - part.len()
}

/// Rust for a static with the `length` bytes of `file`, and for `part`, which gives some of them.
pub(crate) fn data_items(length: usize, file: &dyn fmt::Debug) -> String {
    format!(
        "    #[repr(align(2))]\n    struct Aligned([u8; {length}]);\n    \
         static DATA: Aligned = Aligned(*::core::include_bytes!({file:?}));\n    \
         const fn part(start: usize, length: usize) -> &'static [u8] {{\n        \
         DATA.0.split_at(start).1.split_at(length).0\n    }}\n"
    )
}

/// A baking whose pixels are in files. Its regions are empty, so a game can name its pictures
/// before those arrive.
fn write_placeholder(out: &mut String, name: &str, regions: usize, set: u32) -> fmt::Result {
    writeln!(out, "\n/// A baking of this art, for an entry point. Its pixels are fetched.")?;
    writeln!(out, "{ALLOW}\npub static {name}: {ART}::Art = {{")?;
    writeln!(out, "    use {ART}::{{Art, ArtFiles, Format, Region, Texture}};")?;
    writeln!(out, "    static EMPTY: Texture = Texture::new(0, 0, Format::Rgba8, &[]);")?;
    write!(out, "    static REGIONS: [Region; {regions}] = ")?;
    writeln!(out, "[const {{ Region::new(&EMPTY, 0, 0, 0, 0) }}; {regions}];")?;
    writeln!(out, "    static FILES: ArtFiles = ArtFiles::new({:?});", output::key(set))?;
    write!(out, "    Art::new({set}, &REGIONS).with_files(&FILES)")
}

fn region(&Region { texture, texels, covers }: &Region, origin: [f32; 2]) -> String {
    let [x, y, width, height] =
        [covers[0] - origin[0], covers[1] - origin[1], covers[2], covers[3]];
    format!(
        "Region::new(&TEXTURE_{texture}, {}, {}, {}, {}).covering({x:?}, {y:?}, {width:?}, {height:?})",
        texels.x, texels.y, texels.width, texels.height
    )
}

/// Rust for a texture, given `part`, which gives Rust for some of its bytes.
pub(crate) fn texture_expression(
    texture: &Texture,
    part: &mut dyn FnMut(&[u8]) -> String,
) -> String {
    let ([width, height], format, bytes) = (texture.size, texture.format, part(&texture.bytes));
    let mut out = format!("Texture::new({width}, {height}, Format::{format}, {bytes})");
    if !texture.alpha_plane.is_empty() {
        out += &format!(".with_alpha_plane({})", part(&texture.alpha_plane));
    }
    if !texture.runs.is_empty() {
        out += &format!(".with_runs(&{:?})", texture.runs);
    }
    out += if texture.opaque { ".opaque()" } else { "" };
    out + if texture.snapped { ".snapped()" } else { "" }
}
