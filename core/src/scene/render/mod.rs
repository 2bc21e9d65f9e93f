//! From nodes to quads and figures: the render cache, the refresh that fills it, and painting.

mod cache;
mod layer_paint;
mod layer_refresh;
mod layer_state;
mod paint;
mod progress;
mod refresh;
#[cfg(simd)]
mod sprite_run;
mod walk;

pub(super) use cache::RenderCache;
pub(crate) use cache::RenderState;
pub(crate) use layer_state::LayerState;
pub(crate) use paint::View;
