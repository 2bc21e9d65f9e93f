//! How each kind of content goes into the pool, and is opened there.

mod custom;
mod images;
mod shape;
mod text;
