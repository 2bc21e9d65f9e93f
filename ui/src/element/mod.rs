//! How a view is kept on the stage between its runs.
//!
//! An *element* is a node that is laid out: a container, a label or a control. Its content is a
//! [`Surface`], and its data a [`Record`]. Its other children are its *parts*, such as its words or its
//! knob, which it places itself. A node's tag is its [`Id`].

mod id;
mod record;
mod surface;
mod tree;

pub(crate) use id::Id;
pub(crate) use record::{Flags, Record, Status};
pub(crate) use surface::{Surface, paint_box};
pub(crate) use tree::{Elements, ancestry, descendants, is_element, is_within, next_within, read};
