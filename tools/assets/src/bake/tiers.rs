//! Atlases in tiers, each of which sharpens those before it.
//!
//! The first has the smallest copy of everything. Any other copy is needed once there are more
//! pixels to a unit than the next smaller has texels, and that number, rounded down to a power of
//! two, is its tier.

use super::atlas::{self, Chain};
use super::{Baking, Covers, Subject, Texture};
use crate::error::Result;
use crate::pixels::Bitmap;

/// Art of no more bytes than this is one tier: it is not worth a blurred start, or more textures.
const SMALL: usize = 64 << 10;
/// A first tier of more bytes than this has a preview to go before it.
const LARGE: usize = 128 << 10;

pub(super) fn bake(subjects: &[Subject<'_>], pixel_art: bool) -> Result<Baking> {
    let chains = atlas::chains(subjects, pixel_art)?;
    let mut baking = pack(&chains, needed_above)?;
    let bytes_up_to = |tier: f32| -> usize {
        let textures = baking.textures.iter().filter(|texture| texture.tier <= Some(tier));
        textures.map(|texture| texture.bytes.len()).sum()
    };
    if bytes_up_to(f32::INFINITY) <= SMALL {
        return pack(&chains, |_| 0.0);
    }
    if bytes_up_to(0.0) > LARGE && !pixel_art {
        let mut first = baking.textures.iter_mut().filter(|texture| texture.tier == Some(0.0));
        first.try_for_each(Texture::add_preview)?;
    }
    Ok(baking)
}

/// The tier of the copy that is next larger than this one.
fn needed_above((smaller, [_, _, width, height]): &(Bitmap, Covers)) -> f32 {
    let density = (smaller.width as f32 / width).min(smaller.height as f32 / height);
    // A density of 1 may have come out a little under.
    2_f32.powi((density * 1.001).log2().floor() as i32)
}

fn pack(chains: &[Chain], tier_above: fn(&(Bitmap, Covers)) -> f32) -> Result<Baking> {
    let tier_of = |chain: &Chain, level: usize| chain.get(level + 1).map_or(0.0, tier_above);
    let tiers_of = |chain| (0..Chain::len(chain)).map(move |level| tier_of(chain, level));
    let mut tiers: Vec<_> = chains.iter().flat_map(tiers_of).collect();
    tiers.sort_by(|a, b| b.total_cmp(a));
    tiers.dedup();

    let backdrops: Vec<_> = chains.iter().map(atlas::is_backdrop).collect();
    let regions = chains.iter().map(|_| Vec::new()).collect();
    let mut all = Baking { textures: Vec::new(), regions };
    for tier in tiers {
        let parts = chains.iter().map(|chain| {
            let levels = chain.iter().zip(tiers_of(chain)).filter(|(_, other)| *other == tier);
            levels.map(|(level, _)| level.clone()).collect()
        });
        let mut baking = atlas::pack(parts.collect(), &backdrops, Texture::smallest_png)?;
        baking.regions.iter_mut().flatten().for_each(|it| it.texture += all.textures.len());
        baking.textures.iter_mut().for_each(|texture| texture.tier = Some(tier));
        all.textures.extend(baking.textures);
        all.regions.iter_mut().zip(baking.regions).for_each(|(chain, more)| chain.extend(more));
    }
    Ok(all)
}
