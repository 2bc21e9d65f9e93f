use crate::locale::Locale;
use crate::theme::Theme;
use crate::ui::Ui;

/// The controls of a game or a device, as a function of its state. [`WithUi`](crate::WithUi) shows them.
pub trait View {
    /// Lists the controls that there are now, and acts on their [responses](crate::Response).
    ///
    /// It runs for each input and each frame, often more than once, so it must change nothing unless a
    /// response tells it to. Only what differs from its last run is laid out and painted.
    fn view(&mut self, ui: &mut Ui<'_, '_>);

    /// How they look. It may change at any time.
    fn theme(&self) -> Theme {
        Theme::DARK
    }

    /// Which language they speak. It may change at any time.
    fn locale(&self) -> Locale {
        Locale::default()
    }

    /// Whether they lie over a game's own nodes, with no background. Taps between controls are then the
    /// game's, and so are all keys but Tab, until a control has the focus or a dialog is open.
    #[doc(alias = "HUD", alias = "overlay")]
    fn is_transparent(&self) -> bool {
        false
    }
}
