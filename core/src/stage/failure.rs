//! Which call an error came from, and on which node.
//!
//! [`Error`] is a plain value that games compare, so the stage notes the rest beside it.

use core::fmt;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicU8, AtomicU32};

use super::Stage;
use crate::error::Error;
use crate::scene::NodeId;
use crate::store::{Handle, Link};

macro_rules! calls {
    ($($call:ident)*) => {
        /// The methods that can fail.
        #[derive(Clone, Copy)]
        #[expect(non_camel_case_types, reason = "each is the method's own name")]
        pub(super) enum Call {
            $($call,)*
        }

        /// In one string, which is smaller than a table.
        const NAMES: &str = concat!($(stringify!($call), " ",)*);
    };
}

calls! {
    node edit add insert layers reparent reorder detach destroy destroy_children children
    drawing_order matrix to_stage to_local bounds local_bounds content_bounds
    animate play playhead after every after_all attach_timer cancel_animations
    add_art create_image create_image_with_density update_image free_image bind_image
    set_image set_crop set_color set_size set_clip set_scroll_rect set_scroll set_scroll_clamped
    set_drag_bounds set_time_scale set_tile_offset set_text set_static_text write_fmt set_text_style
    set_shape set_polygon set_polyline set_path update_content set_data update_data
    set_opacity set_mask set_mask_node set_mask_inverted set_blur set_shadow set_hue set_grayscale
    set_brightness set_color_matrix set_flash set_cached render_to_image
    set_arc set_trim set_dash_offset set_fill_gradient set_stroke_gradient save load loaded
}

/// The last call that failed. Queries borrow the stage shared, and must leave it `Sync`.
#[derive(Default)]
pub(super) struct LastFailure {
    error: AtomicU8,
    call: AtomicU8,
    index: AtomicU32,
    /// Zero for no node, since that of a handle is odd.
    generation: AtomicU32,
}

impl LastFailure {
    /// Notes `result`, if it is an error, and gives it back.
    #[inline(always)]
    pub(super) fn check<T>(
        &self,
        call: Call,
        node: Option<NodeId>,
        result: Result<T, Error>,
    ) -> Result<T, Error> {
        if let Err(error) = &result {
            self.note(call, node, error.code());
        }
        result
    }

    #[cold]
    #[inline(never)]
    fn note(&self, call: Call, node: Option<NodeId>, error: u8) {
        self.error.store(error, Relaxed);
        self.call.store(call as u8, Relaxed);
        self.index.store(node.map_or(0, |node| node.number() as u32), Relaxed);
        self.generation.store(node.map_or(0, |node| node.0.generation), Relaxed);
    }
}

/// An [`Error`], with the call that gave it and the node that it was about.
///
/// ```
/// # use stagelet::{Color, Node, Stage, Storage, art::Art};
/// # let mut storage = Storage::<8>::new();
/// # let mut stage = Stage::new(&mut storage, Art::NONE);
/// let board = stage.add(stage.root(), Node::group().tag(7))?;
/// let error = stage.edit(board)?.set_color(Color::WHITE).unwrap_err();
/// assert_eq!(
///     stage.explain(error).to_string(),
///     "`set_color` on node 2 (a group, tag 7): this kind of node has no such property",
/// );
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// What went wrong.
    pub error: Error,
    /// The name of the method, unless the error is the game's or the player's own.
    pub call: Option<&'static str>,
    /// The node that the error is about.
    pub node: Option<NodeId>,
    /// What that node is, such as `"sprite"`, unless it has been destroyed.
    pub kind: Option<&'static str>,
    /// That node's [tag](crate::Node::tag), or zero.
    pub tag: u32,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, call: None, node: None, kind: None, tag: 0 }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(call) = self.call else { return self.error.fmt(f) };
        write!(f, "`{call}`")?;
        if let Some(node) = self.node {
            write!(f, " on node {}", node.number())?;
        }
        match (self.kind, self.tag) {
            (None, _) => {}
            (Some(kind), 0) => write!(f, " (a {kind})")?,
            (Some(kind), tag) => write!(f, " (a {kind}, tag {tag})")?,
        }
        write!(f, ": {}", self.error)
    }
}

impl core::error::Error for Failure {}

impl Stage<'_> {
    /// Adds the call and the node to `error`, if the last call on this stage that failed gave it.
    pub fn explain(&self, error: Error) -> Failure {
        let (last, mut failure) = (&self.last_failure, Failure::from(error));
        if error.code() == 0 || error.code() != last.error.load(Relaxed) {
            return failure;
        }
        let mut names = NAMES.as_bytes().split(|&byte| byte == b' ').scan(0, |start, name| {
            let start = core::mem::replace(start, *start + name.len() + 1);
            NAMES.get(start..start + name.len())
        });
        failure.call = names.nth(last.call.load(Relaxed).into());
        let generation = last.generation.load(Relaxed);
        let link = Link::new(last.index.load(Relaxed) as usize).filter(|_| generation != 0);
        failure.node = link.map(|link| NodeId(Handle { link, generation }));
        if let Some(link) = failure.node.and_then(|node| self.graph.find(node).ok()) {
            failure.tag = self.graph.properties(link).tag;
            failure.kind = Some(self.graph.node(link).kind_name());
        }
        failure
    }

    /// The place of `node`, or else an error that is noted as this call's.
    #[inline(always)]
    pub(super) fn find(&self, call: Call, node: NodeId) -> Result<Link, Error> {
        self.check(call, node, self.graph.find(node))
    }

    #[inline(always)]
    pub(super) fn check<T>(
        &self,
        call: Call,
        node: impl Into<Option<NodeId>>,
        result: Result<T, Error>,
    ) -> Result<T, Error> {
        self.last_failure.check(call, node.into(), result)
    }
}
