//! Brings one element up to date.

use stagelet::{Directions, Drag, Error, Node, NodeId, Point, Rect, Size};

use super::{Cursor, Modifiers, Ui};
use crate::element::{Flags, Id, Record, Status, Surface, read};
use crate::layout::{Intrinsic, Style};
use crate::response::Response;
use crate::state::Signal;

const DISABLED_ALPHA: f32 = 0.5;
/// A panel of one bit dithers it, and words can't be read from half of their pixels.
const DITHERED_ALPHA: f32 = 0.75;

pub(crate) type Body<'b, 'a, 's> =
    &'b mut dyn FnMut(&mut Ui<'a, 's>, &mut Element) -> Result<(), Error>;

/// An element while its body runs. The body reads the first group of fields, and sets the second.
pub(crate) struct Element {
    pub(crate) node: NodeId,
    /// From the last layout, so zero at first. The view runs again after each layout.
    pub(crate) size: Size,
    pub(crate) is_new: bool,
    pub(crate) signal: Option<Signal>,
    pub(crate) modifiers: Modifiers,
    pub(crate) is_disabled: bool,
    pub(crate) was_focusable: bool,

    pub(crate) flags: Flags,
    pub(crate) style: Style,
    pub(crate) intrinsic: Intrinsic,
    pub(crate) surface: Surface,
    /// Where the surface's highlight is heading, in 255ths.
    pub(crate) highlight: u8,
    /// Where the node's value is heading.
    pub(crate) target: f32,
    pub(crate) response: Response,
    pub(super) is_described: bool,
}

impl Element {
    /// Sets what the game's modifiers have not.
    pub(crate) fn set_style(&mut self, defaults: Style) {
        self.style = self.modifiers.style.or(defaults);
    }

    /// Inside its padding, as it is from left to right.
    pub(crate) fn content_box(&self) -> Rect {
        let ([left, right], [top, bottom]) = (self.style.padding(0), self.style.padding(1));
        let Size { width, height } = self.size;
        Rect::new(left, top, (width - left - right).max(0.0), (height - top - bottom).max(0.0))
    }

    /// Whether a layout has given it room.
    pub(crate) fn is_laid_out(&self) -> bool {
        !self.size.is_empty()
    }
}

impl<'a, 's> Ui<'a, 's> {
    /// An element that a game has asked for, whose error is kept for the end of the run.
    pub(crate) fn control(&mut self, id: Id, flags: Flags, body: Body<'_, 'a, 's>) -> Response {
        let result = self.element(id, flags, body);
        self.report(result).unwrap_or_default()
    }

    /// The next child of the element that is being filled. If `body` fails, it is destroyed.
    pub(crate) fn element(
        &mut self,
        id: Id,
        flags: Flags,
        body: Body<'_, 'a, 's>,
    ) -> Result<Response, Error> {
        let id = self.next.apply_to(id);
        let result = self.claiming(|ui| {
            let (node, is_new) = ui.claim(id, &Self::new_node)?;
            ui.fill(node, is_new, flags, body)
        });
        // They must not pass to the next element if this one could not be made.
        self.next = Modifiers::default();
        result
    }

    pub(crate) fn new_node() -> Node {
        Node::content(Surface::default())
    }

    /// Runs `body` for a node that is an element, or is to be one.
    pub(crate) fn fill(
        &mut self,
        node: NodeId,
        is_new: bool,
        flags: Flags,
        body: Body<'_, 'a, 's>,
    ) -> Result<Response, Error> {
        if is_new {
            self.stage.edit(node)?.set_data(bytemuck::bytes_of(&Record::default()))?;
            self.invalidate(node);
        }
        let stored = read(self.stage, node, |node| (node.size(), Status::in_data(node.data())))?;
        let mut element = self.open(node, stored, is_new, flags);
        let outer = (self.cursor, self.is_disabled, self.listens);
        (self.cursor, self.is_disabled, self.listens) =
            (Cursor::inside(node), element.is_disabled, false);
        let result = body(self, &mut element).and_then(|()| self.drop_unclaimed(&|_| true));
        element.flags |= if self.listens { Flags::LISTENS } else { Flags::empty() };
        (self.cursor, self.is_disabled, self.listens) = outer;
        if let Some(describer) = self.describer.as_mut().filter(|_| element.is_described) {
            describer.end();
        }
        result.and_then(|()| self.close_element(&mut element)).map(|()| element.response)
    }

    /// Has a drag along `axis` go to the element, or else to what is around it.
    pub(crate) fn set_draggable(
        &mut self,
        element: &Element,
        axis: Directions,
        is_draggable: bool,
    ) -> Result<(), Error> {
        let drag = (is_draggable && !element.is_disabled).then_some(Drag::Report);
        self.stage.edit(element.node)?.set_drag(drag).set_drag_directions(axis);
        Ok(())
    }

    /// A point of the stage, in the element as it is from left to right.
    pub(crate) fn to_element(&self, element: &Element, point: Point) -> Result<Point, Error> {
        let Point { x, y } = self.stage.to_local(element.node, point)?;
        Ok(self.mirrored(element, Rect::new(x, y, 0.0, 0.0)).origin())
    }

    #[inline(never)]
    fn open(
        &mut self,
        node: NodeId,
        (size, status): (Size, Status),
        is_new: bool,
        mut flags: Flags,
    ) -> Element {
        let modifiers = &self.next;
        let is_disabled = self.is_disabled || modifiers.is_disabled;
        flags |= status.flags & Flags::STATE | modifiers.flags;
        if is_disabled {
            flags -= Flags::FOCUSABLE;
            flags.set(Flags::FADED, !self.is_disabled);
        }
        if is_new && modifiers.autofocuses {
            self.state.autofocus = Some(node);
        }
        let signal = self.signal.filter(|it| it.0 == node && !is_disabled).map(|it| it.1);
        let is_clickable = flags.intersects(Flags::FOCUSABLE | Flags::TAKES_GESTURES);
        Element {
            node,
            size,
            is_new,
            signal,
            is_disabled,
            was_focusable: status.flags.contains(Flags::FOCUSABLE),
            flags,
            style: modifiers.style,
            intrinsic: Intrinsic::default(),
            surface: Surface { size, ..Surface::default() },
            highlight: 0,
            target: status.target,
            response: Response {
                node: Some(node),
                size,
                is_clicked: is_clickable
                    && matches!(signal, Some(Signal::Tap(_) | Signal::Activate)),
                has_focus: self.state.focus.node == Some(node),
                gesture: if let Some(Signal::Gesture(it)) = signal { Some(it) } else { None },
                ..Response::default()
            },
            is_described: false,
            modifiers: core::mem::take(&mut self.next),
        }
    }

    /// Writes what differs. The record is read afresh, since children may have invalidated its layout.
    #[inline(never)]
    fn close_element(&mut self, element: &mut Element) -> Result<(), Error> {
        let Element { node, ref style, ref intrinsic, .. } = *element;
        let (old, has_layout) = read(self.stage, node, |node| {
            let data = node.data();
            (Status::in_data(data), Record::has_layout(data, style, intrinsic))
        })?;
        let (flags, highlight) = (element.flags, element.highlight.into());
        let new = Status { flags, highlight, target: element.target };
        if bytemuck::cast::<_, u64>(new) != bytemuck::cast(old) {
            new.store(self.stage, node);
            self.stage.edit(node)?.set_interactive(flags.contains(Flags::INTERACTIVE));
        }
        if !has_layout {
            let mut item = Record::item(self.stage, node);
            (item.style, item.intrinsic) = (element.style, element.intrinsic);
            Record::set_item(self.stage, node, &item);
            self.invalidate(node);
        }
        if (flags | old.flags).contains(Flags::FADED) {
            let faded = if self.theme.is_one_bit { DITHERED_ALPHA } else { DISABLED_ALPHA };
            self.stage.edit(node)?.set_alpha(if flags.contains(Flags::FADED) {
                faded
            } else {
                1.0
            });
        }
        self.focusables += u32::from(flags.contains(Flags::FOCUSABLE));
        element.surface.highlight = f32::from(element.highlight) / 255.0;
        self.show(node, &mut element.surface, highlight != old.highlight).map(drop)
    }
}
