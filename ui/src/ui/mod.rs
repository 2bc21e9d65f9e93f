//! One run of a view, and what controls are made with.

mod children;
mod element;
mod look;
mod modifiers;
mod motion;
mod parts;

use core::fmt;

use stagelet::accessibility::{Describer, Description, Role, Value};
use stagelet::{Error, Key, NodeId, Rect, Stage};

use children::Cursor;
pub(crate) use element::{Body, Element};
pub(crate) use look::Tone;
pub(crate) use modifiers::Modifiers;
pub(crate) use motion::Animated;
pub(crate) use parts::Ink;

use crate::caption::{Caption, PlainText};
use crate::element::Flags;
use crate::locale::Locale;
use crate::state::{Signal, State};
use crate::theme::Theme;

/// The page, and overlays that are open or closing.
const MAX_OVERLAYS: usize = 16;

/// What a [`View`](crate::View) lists its controls on.
///
/// | To | Call |
/// |---|---|
/// | arrange | [`row`](Self::row), [`column`](Self::column), [`wrap`](Self::wrap), [`grid`](Self::grid), [`stack`](Self::stack), [`card`](Self::card), [`spacer`](Self::spacer) |
/// | scroll | [`scroll`](Self::scroll), [`list`](Self::list), [`pager`](Self::pager) |
/// | show | [`label`](Self::label), [`heading`](Self::heading), [`note`](Self::note), [`progress_bar`](Self::progress_bar), [`gauge`](Self::gauge), [`spinner`](Self::spinner), [`line_chart`](Self::line_chart), [`bar_chart`](Self::bar_chart), [`nodes`](Self::nodes) |
/// | ask | [`button`](Self::button), [`switch`](Self::switch), [`checkbox`](Self::checkbox), [`slider`](Self::slider), [`text_field`](Self::text_field) |
/// | offer choices | [`radio_group`](Self::radio_group), [`tabs`](Self::tabs), [`roller`](Self::roller), [`dropdown`](Self::dropdown) |
/// | go on top | [`dialog`](Self::dialog), [`toast`](Self::toast), [`screen`](Self::screen), [`link`](Self::link) |
///
/// A *modifier*, such as [`grow`](Self::grow) or [`disabled`](Self::disabled), applies to the next of
/// those: `ui.grow(1.0).primary().button("Save")`.
///
/// A control is known by where in the source it is made. It keeps its focus, its scroll and its
/// animations for as long as each run makes it there.
///
/// None of these calls fails. If the stage has no room for a control it is left out whole, and the
/// error comes from the [`Game`](stagelet::Game) method that ran the view.
pub struct Ui<'a, 's> {
    pub(crate) stage: &'a mut Stage<'s>,
    pub(crate) state: &'a mut State,
    pub(crate) theme: Theme,
    pub(crate) locale: Locale,
    pub(crate) outcome: Outcome,
    /// For the next element.
    pub(crate) next: Modifiers,
    /// Whether an element around this place is disabled.
    pub(crate) is_disabled: bool,
    /// Whether an overlay keeps this place from the user.
    pub(crate) is_inert: bool,
    /// Whether the innermost dialog or screen has been asked to close.
    pub(crate) is_closing: bool,
    /// How many elements so far can take the focus.
    pub(crate) focusables: u32,
    cursor: Cursor,
    /// Whether the element that is being filled has asked for a key.
    listens: bool,
    signal: Option<(NodeId, Signal)>,
    describer: Option<&'a mut dyn Describer>,
}

/// What came of a run.
#[derive(Default)]
pub(crate) struct Outcome {
    /// The first.
    pub(crate) error: Option<Error>,
    pub(crate) is_signal_used: bool,
    /// Whether something has changed that an earlier part of the view may show.
    pub(crate) needs_another_run: bool,
    /// How much of the screen's bottom the on-screen keyboard covers.
    pub(crate) keyboard_height: f32,
    pub(crate) overlays: heapless::Vec<NodeId, MAX_OVERLAYS>,
}

impl<'a, 's> Ui<'a, 's> {
    pub(crate) fn new(
        stage: &'a mut Stage<'s>,
        state: &'a mut State,
        (theme, locale): (Theme, Locale),
        signal: Option<(NodeId, Signal)>,
        describer: Option<&'a mut dyn Describer>,
    ) -> Self {
        Self {
            cursor: Cursor::inside(state.root),
            stage,
            state,
            theme,
            locale,
            outcome: Outcome::default(),
            next: Modifiers::default(),
            is_disabled: false,
            is_inert: false,
            is_closing: false,
            focusables: 0,
            listens: false,
            signal,
            describer,
        }
    }

    /// The theme in force here.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Gives another theme to the controls that `content` makes.
    pub fn with_theme<R>(&mut self, theme: Theme, content: impl FnOnce(&mut Self) -> R) -> R {
        let outer = core::mem::replace(&mut self.theme, theme);
        let result = content(self);
        self.theme = outer;
        result
    }

    /// Whether the user has asked for less movement. Controls then change at once.
    pub fn prefers_reduced_motion(&self) -> bool {
        self.state.preferences.reduced_motion
    }

    /// The stage, to read its size or its time.
    pub fn stage(&self) -> &Stage<'s> {
        self.stage
    }

    /// The stage, to pause it or to change the game's own nodes. Leave the controls' nodes alone.
    pub fn stage_mut(&mut self) -> &mut Stage<'s> {
        self.stage
    }

    /// Likewise, for a `change` that can fail, as when a button starts a level. Its error is passed on as
    /// a control's is.
    pub fn edit<R>(
        &mut self,
        change: impl FnOnce(&mut Stage<'s>) -> Result<R, Error>,
    ) -> Option<R> {
        let result = change(self.stage);
        self.report(result)
    }

    /// Whether `key` has bubbled up to the container that this is called in: it went down while the
    /// focus was inside, and nothing further in had a use for it. It then goes no further.
    ///
    /// Keys that no view takes come to [`Game::event`](stagelet::Game::event).
    pub fn key_pressed(&mut self, key: Key) -> bool {
        self.listens = true;
        let is_pressed = self.signal == Some((self.cursor.parent, Signal::Key(key)));
        if is_pressed {
            self.use_signal();
        }
        is_pressed
    }

    /// Keeps a key or the wheel from going further.
    pub(crate) fn use_signal(&mut self) {
        (self.signal, self.outcome.is_signal_used) = (None, true);
    }

    pub(crate) fn report<R>(&mut self, result: Result<R, Error>) -> Option<R> {
        result.inspect_err(|&error| _ = self.outcome.error.get_or_insert(error)).ok()
    }

    /// Tells a screen reader of the element. It comes before the element's children.
    pub(crate) fn describe(
        &mut self,
        element: &mut Element,
        role: Role,
        name: &dyn Caption,
        value: Value<'_>,
    ) {
        let Some(describer) = self.describer.as_mut().filter(|_| !self.is_inert) else { return };
        let name = PlainText(name, self.locale.language);
        let mut description = Description::new(element.node, role, &name);
        description.language = self.locale.language;
        description.value = value;
        description.is_disabled = element.is_disabled;
        description.is_focusable = element.flags.contains(Flags::FOCUSABLE);
        description.is_focused = element.response.has_focus;
        describer.begin(self.stage, &description);
        element.is_described = true;
    }

    /// Whether a host is asking what the controls are.
    pub(crate) fn is_describing(&self) -> bool {
        self.describer.is_some()
    }

    /// Where a box is in an element that is mirrored if the language says so.
    pub(crate) fn mirrored(&self, element: &Element, rect: Rect) -> Rect {
        let x =
            if self.locale.is_right_to_left { element.size.width - rect.right() } else { rect.x };
        Rect { x, ..rect }
    }

    /// 1, or -1 where the language is read from the right.
    pub(crate) fn direction(&self) -> f32 {
        if self.locale.is_right_to_left { -1.0 } else { 1.0 }
    }
}

impl fmt::Debug for Ui<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ui").field("locale", &self.locale).finish_non_exhaustive()
    }
}
