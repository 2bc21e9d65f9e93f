//! The look that the examples share.

use stagelet::{Color, Config, Error, Node, NodeId, Pin, Rect, Size, Stage, Text, TextAlign};

pub(crate) const WATER: Color = Color::hex(0x17707a);
pub(crate) const DEEP: Color = Color::hex(0x0f5059);
pub(crate) const CREAM: Color = Color::hex(0xfff6e0);
pub(crate) const GOLD: Color = Color::hex(0xffcb3d);
pub(crate) const PINK: Color = Color::hex(0xff7d9c);

pub(crate) const CONFIG: Config =
    Config::new(800, 500).background(WATER).letterbox(Color::hex(0x14142b));

/// Where the middle of something of this size can be, with all of it on the stage and below a caption.
pub(crate) fn reach_for(size: Size) -> Rect {
    Rect::new(size.width / 2.0, 50.0 + size.height / 2.0, 800.0 - size.width, 450.0 - size.height)
}

/// A phone shows the design at half its size, so the letters are large.
pub(crate) fn lettering(words: &'static str) -> Text<'static> {
    Text::new(words).size(26.0).color(CREAM).align(TextAlign::Center)
}

/// Words centred on the node's position.
pub(crate) fn label(words: &'static str) -> Node {
    Node::text(lettering(words)).centered()
}

/// Says what to do, at the top of the screen.
pub(crate) fn caption(stage: &mut Stage, words: &'static str) -> Result<NodeId, Error> {
    stage.add(stage.root(), label(words).pin(Pin::Top).at(0.0, 30.0).z_index(1))
}
