//! The colours, the lettering and the looks of the controls.

use stagelet::{Color, Node, Text};
use stagelet_ui::{Skin, TextSize, Theme};

use crate::art;

pub(crate) const NIGHT: Color = Color::hex(0x14142b);
/// The top row of the horizon's picture, which this continues upwards.
pub(crate) const SKY: Color = Color::hex(0x393c84);
pub(crate) const SHADE: Color = NIGHT.with_alpha(120);
pub(crate) const CREAM: Color = Color::hex(0xfff6e0);
pub(crate) const FADED_INK: Color = Color::hex(0x806c8a);
pub(crate) const INK: Color = Color::hex(0x54405f);
pub(crate) const GOLD: Color = Color::hex(0xffcb3d);
pub(crate) const PINK: Color = Color::hex(0xff7d9c);
pub(crate) const BERRY: Color = Color::hex(0xc2366b);
const SAND: Color = Color::hex(0xf3e2bd);
const BARK: Color = Color::hex(0x7a3d1c);

pub(crate) const HEADING_SIZE: f32 = 64.0;
const HEADING: Text = Text::with_font(&art::HEADING, "");
const BODY: Text = Text::with_font(&art::BODY, "");

/// A control is as high as a round button, whose focus ring is then a circle.
pub(crate) const THEME: Theme = {
    let mut theme = Theme::new(Color::TRANSPARENT, INK, PINK).font(BODY);
    (theme.surface, theme.muted) = (CREAM, FADED_INK);
    (theme.control_height, theme.radius, theme.spacing) = (108.0, 54.0, 16.0);
    theme.font_for(TextSize::Body, BODY, 46.0).font_for(TextSize::Title, HEADING, HEADING_SIZE)
};

/// The width of the line around a card.
pub(crate) const EDGE_WIDTH: f32 = 8.0;
/// For what lies beneath a card, and shows as that line.
pub(crate) const EDGE: Theme = {
    let mut theme = THEME;
    (theme.surface, theme.radius) = (INK, THEME.radius + EDGE_WIDTH);
    theme
};

/// For what lies on a card.
pub(crate) const PLATE: Theme = {
    let mut theme = THEME;
    (theme.surface, theme.radius) = (SAND, 32.0);
    theme
};

/// For the large button.
pub(crate) const GOLDEN: Theme = {
    let mut theme = THEME;
    (theme.text, theme.radius) = (BARK, 45.0);
    theme
};

pub(crate) static WIDE: Skin = Skin::new(art::skin::WIDE).pressed(art::skin::WIDE_PRESSED);
pub(crate) static ROUND: Skin = Skin::new(art::skin::ROUND).pressed(art::skin::ROUND_PRESSED);

/// Room for a large number, centred on the node's position.
pub(crate) fn large_number(color: Color) -> Node {
    Node::text(HEADING.color(color)).centered()
}

/// Likewise, for a small one.
pub(crate) fn small_number(color: Color) -> Node {
    Node::text(BODY.color(color)).centered()
}
