use super::layout::Layout;
use super::{LayerStyle, Properties, SceneGraph};
use crate::content::StoredContent;
use crate::draw::ClipRects;
use crate::error::Error;
use crate::geometry::Rect;
use crate::store::Link;

/// A node names the function that it needs, so a game of plain sprites links no more.
type Insert = fn(&mut SceneGraph<'_>, &Node) -> Result<Link, Error>;

/// A node that is not on a stage yet. Hand it to [`Stage::add`](crate::Stage::add).
///
/// A node of any kind can have children, which draw over it. A number that is not finite is
/// ignored.
///
/// ```
/// use stagelet::{Color, Node, Pin, Stage, Storage, art::Art};
///
/// let mut storage = Storage::<8>::new();
/// let mut stage = Stage::new(&mut storage, Art::NONE);
/// let button = Node::rect((120.0, 48.0), Color::hex(0x2e86de)).centered().interactive();
/// stage.add(stage.root(), button.pin(Pin::Bottom).at(0.0, -60.0))?;
/// # Ok::<(), stagelet::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a node shows only once it is added to a stage"]
pub struct Node {
    pub(super) properties: Properties,
    pub(super) content: Option<StoredContent>,
    pub(super) clip: Option<ClipRects>,
    pub(super) layer: Option<LayerStyle>,
    pub(super) drag_bounds: Option<Rect>,
    pub(super) layout: Option<&'static Layout>,
    pub(super) insert: Insert,
    /// A pointer, since a `const fn` can't do this itself.
    pub(super) mark_features: Option<fn()>,
    pub(super) has_too_many_fields: bool,
}
