//! A display tree as plain as can be: recursive, in `f64`, and with nothing cached.

use std::cell::Cell;
use std::collections::BTreeMap;

use kurbo::{Affine, Point, Rect};
use stagelet::{Blend, Color, NodeId, Pin};

/// Nearer to an edge than this, in stage units, `f32` and `f64` may rightly disagree.
const MARGIN: f64 = 0.02;
/// A flattened mask cuts to whole pixels around it, which are no more than this many units further out.
const MASK_MARGIN: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layer {
    pub(super) opacity: f32,
    /// The size of a rectangle.
    pub(super) mask: Option<(f32, f32)>,
}

impl Layer {
    pub(super) const PLAIN: Self = Self { opacity: 1.0, mask: None };
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plain {
    pub(super) parent: Option<NodeId>,
    pub(super) children: Vec<NodeId>,
    /// `None` for a group.
    pub(super) size: Option<(f32, f32)>,
    pub(super) position: (f32, f32),
    pub(super) scale: (f32, f32),
    pub(super) rotation: f32,
    pub(super) skew: (f32, f32),
    pub(super) anchor: (f32, f32),
    pub(super) pin: Option<Pin>,
    pub(super) alpha: f32,
    pub(super) tint: Color,
    pub(super) blend: Blend,
    pub(super) hidden: bool,
    pub(super) z_index: i32,
    pub(super) clip: Option<stagelet::Rect>,
    pub(super) scroll: Option<stagelet::Rect>,
    pub(super) layer: Option<Layer>,
    pub(super) interactive: bool,
    pub(super) inert_children: bool,
}

impl Plain {
    pub(super) fn new(size: Option<(f32, f32)>) -> Self {
        Self { size, scale: (1.0, 1.0), alpha: 1.0, tint: Color::WHITE, ..Self::default() }
    }

    pub(super) fn has_clip_entry(&self) -> bool {
        self.clip.or(self.scroll).is_some() || self.layer.is_some()
    }

    fn mask(&self) -> Option<Rect> {
        Some(Rect::from_points(Point::ZERO, wide(self.layer?.mask?)))
    }

    fn frame(&self) -> Option<Rect> {
        let (width, height) = self.size.filter(|size| size.0 > 0.0 && size.1 > 0.0)?;
        Some(Rect::new(0.0, 0.0, width.into(), height.into()))
    }

    fn local(&self) -> Affine {
        let turn = |skew: f32| (f64::from(self.rotation) + f64::from(skew)).to_radians().sin_cos();
        let ((sin_p, cos_p), (sin_q, cos_q)) = (turn(self.skew.1), turn(self.skew.0));
        let scroll = self.scroll.unwrap_or_default().origin();
        Affine::translate(wide(self.position).to_vec2())
            * Affine::new([cos_p, sin_p, -sin_q, cos_q, 0.0, 0.0])
            * Affine::scale_non_uniform(self.scale.0.into(), self.scale.1.into())
            * Affine::translate(-wide(self.anchor).to_vec2() - wide(scroll).to_vec2())
    }
}

/// What a node paints, with all that it inherits.
#[derive(Debug)]
pub(super) struct Mark {
    pub(super) id: NodeId,
    pub(super) corners: [Point; 4],
    /// Premultiplied, from 0 to 255.
    pub(super) color: [f64; 4],
    pub(super) blend: Blend,
}

pub(super) struct Reference {
    pub(super) nodes: BTreeMap<NodeId, Plain>,
    pub(super) safe_area: stagelet::Rect,
    near_an_edge: Cell<bool>,
}

impl Reference {
    pub(super) fn new(root: NodeId) -> Self {
        let nodes = [(root, Plain { interactive: true, ..Plain::new(None) })].into();
        Self { nodes, safe_area: stagelet::Rect::ZERO, near_an_edge: Cell::new(false) }
    }

    pub(super) fn edit(&mut self, id: NodeId) -> &mut Plain {
        self.nodes.get_mut(&id).unwrap()
    }

    /// The node, its parent, and so on up.
    pub(super) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |id| self.nodes[id].parent)
    }

    pub(super) fn subtree(&self, id: NodeId) -> Vec<NodeId> {
        let below = self.nodes[&id].children.iter().flat_map(|&child| self.subtree(child));
        [id].into_iter().chain(below).collect()
    }

    /// The layers of the node and its ancestors.
    pub(super) fn layers_from(&self, id: NodeId) -> usize {
        self.ancestry(id).filter(|id| self.nodes[id].layer.is_some()).count()
    }

    /// The most layers on any path down from the node, counting its own.
    pub(super) fn layers_below(&self, id: NodeId) -> usize {
        let Plain { children, layer, .. } = &self.nodes[&id];
        let below = children.iter().map(|&child| self.layers_below(child)).max();
        usize::from(layer.is_some()) + below.unwrap_or(0)
    }

    pub(super) fn detach(&mut self, id: NodeId) {
        if let Some(parent) = self.edit(id).parent.take() {
            self.edit(parent).children.retain(|&child| child != id);
        }
    }

    pub(super) fn attach(&mut self, id: NodeId, parent: NodeId, index: Option<usize>) {
        self.detach(id);
        self.edit(id).parent = Some(parent);
        let children = &mut self.edit(parent).children;
        children.insert(index.unwrap_or(children.len()), id);
    }

    pub(super) fn destroy(&mut self, id: NodeId) {
        self.detach(id);
        for id in self.subtree(id) {
            self.nodes.remove(&id);
        }
    }

    pub(super) fn drawing_order(&self, id: NodeId) -> Vec<NodeId> {
        let mut children = self.nodes[&id].children.clone();
        children.sort_by_key(|child| self.nodes[child].z_index);
        children
    }

    pub(super) fn world(&self, id: NodeId) -> Affine {
        let node = &self.nodes[&id];
        let mut above = node.parent.map_or(Affine::IDENTITY, |parent| self.world(parent));
        if let Some(pin) = node.pin {
            above = above.with_translation(wide(pin.on(self.safe_area)).to_vec2());
        }
        above * node.local()
    }

    /// `None` if nothing below the node has an area, or something is flattened by a zero scale.
    pub(super) fn bounds(&self, id: NodeId) -> Option<Rect> {
        let framed = |id| Some((id, self.nodes[&id].frame()?));
        let boxes = self.subtree(id).into_iter().filter_map(framed).map(|(id, frame)| {
            (!self.is_flat(id)).then(|| self.world(id).transform_rect_bbox(frame))
        });
        boxes.collect::<Option<Vec<_>>>()?.into_iter().reduce(|a, b| a.union(b))
    }

    /// What `question` answers, unless that rests on a point too near an edge.
    pub(super) fn if_certain<T>(&self, question: impl FnOnce(&Self) -> T) -> Option<T> {
        self.near_an_edge.set(false);
        let answer = question(self);
        (!self.near_an_edge.get()).then_some(answer)
    }

    pub(super) fn hit(&self, id: NodeId, point: Point) -> Option<NodeId> {
        let node = &self.nodes[&id];
        if node.hidden || self.is_flat(id) || !self.clips_admit(id, point) {
            return None;
        }
        if node.mask().is_some_and(|mask| !self.is_inside(id, mask, point)) {
            return None;
        }
        let mut touched = node.frame().is_some_and(|frame| self.is_inside(id, frame, point));
        for child in self.drawing_order(id).into_iter().rev() {
            let Some(answer) = self.hit(child, point) else { continue };
            if self.nodes[&answer].interactive {
                return Some(if node.inert_children { id } else { answer });
            }
            touched = true;
        }
        touched.then_some(id)
    }

    /// From back to front, whether on the screen or not.
    pub(super) fn marks(&self, id: NodeId) -> Vec<Mark> {
        let node = &self.nodes[&id];
        if node.hidden || self.is_flat(id) {
            return Vec::new();
        }
        let own = node.frame().map(|Rect { x1, y1, .. }| {
            let corners = [(0.0, 0.0), (x1, 0.0), (x1, y1), (0.0, y1)];
            let corners = corners.map(|corner| self.world(id) * Point::from(corner));
            let mut blends = self.ancestry(id).map(|id| self.nodes[&id].blend);
            let blend = blends.find(|&blend| blend != Blend::Normal).unwrap_or_default();
            Mark { id, corners, color: self.color(id), blend }
        });
        let above = self.drawing_order(id).into_iter().flat_map(|child| self.marks(child));
        own.into_iter().chain(above).collect()
    }

    /// Whether the node's own box is at `point`, and no clip or mask cuts it there.
    pub(super) fn shows_at(&self, id: NodeId, point: Point) -> bool {
        self.nodes[&id].frame().is_some_and(|frame| self.is_inside(id, frame, point))
            && self
                .ancestry(id)
                .all(|id| self.clips_admit(id, point) && self.mask_admits(id, point))
    }

    /// Flattened, a mask cuts somewhere between its outline and the pixels around that.
    fn mask_admits(&self, id: NodeId, point: Point) -> bool {
        let Some(mask) = self.nodes[&id].mask() else { return true };
        let around = self.world(id).transform_rect_bbox(mask).inflate(MASK_MARGIN, MASK_MARGIN);
        let is_inside = self.is_inside(id, mask, point);
        if !is_inside && around.contains(point) {
            self.near_an_edge.set(true);
        }
        is_inside
    }

    fn color(&self, id: NodeId) -> [f64; 4] {
        let mut color = [255.0; 4];
        for Plain { tint, alpha, layer, .. } in self.ancestry(id).map(|id| &self.nodes[&id]) {
            let alpha = alpha * layer.unwrap_or(Layer::PLAIN).opacity;
            for (channel, tint) in color.iter_mut().zip([tint.r, tint.g, tint.b, 255]) {
                *channel *= f64::from(tint) / 255.0 * f64::from(alpha);
            }
        }
        color
    }

    fn is_flat(&self, id: NodeId) -> bool {
        self.ancestry(id).map(|id| self.nodes[&id].scale).any(|(x, y)| x == 0.0 || y == 0.0)
    }

    fn clips_admit(&self, id: NodeId, point: Point) -> bool {
        let Plain { clip, scroll, .. } = self.nodes[&id];
        clip.into_iter().chain(scroll).all(|rect| {
            let (near, far) = (wide(rect.origin()), wide(rect.point_at(1.0, 1.0)));
            !rect.is_empty() && self.is_inside(id, Rect::from_points(near, far), point)
        })
    }

    fn is_inside(&self, id: NodeId, rect: Rect, point: Point) -> bool {
        let inverse = self.world(id).inverse();
        let ([a, b, c, d, ..], at) = (inverse.as_coeffs(), inverse * point);
        let across = (at.x - rect.x0).min(rect.x1 - at.x) / a.hypot(c);
        let down = (at.y - rect.y0).min(rect.y1 - at.y) / b.hypot(d);
        let depth = across.min(down);
        if depth.abs() < MARGIN {
            self.near_an_edge.set(true);
        }
        depth > 0.0
    }
}

pub(super) fn wide(point: impl Into<stagelet::Point>) -> Point {
    let point = point.into();
    Point::new(point.x.into(), point.y.into())
}
