/// A language, and the direction that it is read in. The default is no language, from left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Locale {
    /// Its BCP 47 tag.
    pub language: &'static str,
    /// Whether layout and controls are mirrored.
    pub is_right_to_left: bool,
    /// What a screen reader calls a screen's way back. If it is empty, that is "Back", in English.
    pub back: &'static str,
}

impl Locale {
    /// A language such as English.
    pub const fn left_to_right(language: &'static str) -> Self {
        Self { language, is_right_to_left: false, back: "" }
    }

    /// A language such as Arabic.
    pub const fn right_to_left(language: &'static str) -> Self {
        Self { language, is_right_to_left: true, back: "" }
    }
}
