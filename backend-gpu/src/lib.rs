//! Turns a [`Stage`](stagelet::Stage) into a few draw calls, for any backend with a GPU.
//!
//! Games don't use this crate. A backend on OpenGL or WebGL spells out the calls of [`Gl`], and a
//! [`GlRenderer`] does the rest. For another graphics API, implement [`Device`] and give it to a
//! [`Batcher`] in each frame. That draws layers
//! [flattened](stagelet::backend::Layer::paint_flattened), and leaves out rendered images.
//!
//! # Batching
//!
//! Each quad is a record of 48 bytes in an integer texture, which the vertex shader reads by
//! `gl_VertexID`, so there is no vertex buffer. A quad that crosses its clip is clipped on the CPU,
//! and outlines become coverage masks, so neither ends a batch. Only a fifth texture does, or a
//! change to or from [`Blend::Multiply`](stagelet::Blend::Multiply).
//!
//! # What a frame uploads
//!
//! A record stays where it is while its node shows. The drawing order is kept apart from the
//! records, in chunks of 96 indices that a table strings together.
//!
//! | when | it uploads | the CPU also |
//! |---|---|---|
//! | a node moves, or changes colour or image | its records | |
//! | a node is hidden, culled or destroyed | its chunk | |
//! | a node is added, reordered or comes into view, needs more records, or changes texture | its records, the chunks around it, and what moved in the table | walks the nodes in view, without painting them |
//! | a large subtree scrolls, zooms or rotates as one | the matrix of its render group, and the records that changed in other ways | compares each of its quads with its record |
//!
//! Chunks that have thinned out are merged a few at a time, which also takes that walk. So on a
//! large stage at least about a third of the vertices draw something.
//!
//! All records are uploaded again when the texture doubles, and when the viewport changes. A render
//! group's are when it first moves, and after each 2,048 pixels that it travels, which keeps them
//! precise anywhere in a world. A subtree needs 32 quads in view to become a render group, and
//! there are at most 31. Subtrees that move inside a moving one don't get their own.
//!
//! # Triangles and instances
//!
//! A triangle is two records in the ordinary batches, and one more for each clip that cuts it. A
//! [`Device`] gets those that have one colour and are not cut in that way, and a quad for each span of
//! the others.
//!
//! [Instances](stagelet::content::Instances) that have a shader are one draw call of a [`GlRenderer`],
//! which ends the batch before it. Of their data it keeps a copy, and uploads the rows that differ. They
//! become quads instead:
//!
//! - on a [`Device`], or if the driver refuses the shader;
//! - under a turned clip, or if they multiply on a stage that has layers;
//! - if their frames and mipmaps are on more than four textures, or one has no pixels;
//! - if they are more than five million, or their data is more than the GPU's largest texture holds.
//!
//! # Layers
//!
//! What is in a layer has records like any other, which are drawn into a render target of about the
//! layer's size. Targets come from a pool, and serve several layers in a frame. While a stage has
//! layers, each update walks the nodes in view, and the CPU clips quads at the stage's edge too.
//!
//! | a layer with | takes |
//! |---|---|
//! | no effect, and full opacity | no target |
//! | opacity, a blend mode or a colour matrix | one target |
//! | a mask | one more |
//! | a blur or a shadow | two passes, and one for each halving that brings sigma down to 6 texels |
//!
//! The picture of a cached layer is kept until it changes. So are those with a blur or a shadow, up
//! to twice the stage's pixels in all. A layer that needs a target larger than the GPU's largest
//! texture is flattened. Within a layer, each quad that multiplies takes two draw calls.
//!
//! # The shaders
//!
//! Put `#version 300 es` or `#version 330` on a line before [`VERTEX_SHADER`] and
//! [`FRAGMENT_SHADER`]. They have no attributes, and these uniforms:
//!
//! | uniform | value |
//! |---|---|
//! | `screen` | the viewport's width and height in device pixels |
//! | `shift` | zero, as it starts, except in a layer |
//! | `t0` to `t3` | a batch's [`textures`](Batch::textures), filtered linearly, with no mipmaps |
//! | `records` | the texture of records, with the nearest filter |
#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

extern crate alloc;

mod batcher;
mod buffer;
mod chunks;
mod clipper;
mod device;
mod figures;
mod gl;
mod gl_extensions;
mod glsl;
mod groups;
mod instances;
mod layers;
mod record;
mod renderer;
mod slots;
mod textures;
mod triangles;
mod writer;

pub use batcher::Batcher;
pub use device::{Area, Batch, Device, Layout};
pub use gl::Gl;
pub use renderer::GlRenderer;
pub use textures::to_rgba;

/// The GLSL that places quads, without its `#version` line.
pub const VERTEX_SHADER: &str = glsl::compact_glsl!("quad.vert");

/// The GLSL that colours quads, without its `#version` line. It writes premultiplied colour.
pub const FRAGMENT_SHADER: &str = glsl::compact_glsl!("quad.frag");
