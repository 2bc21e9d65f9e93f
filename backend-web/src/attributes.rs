//! The `data-` attributes with which a container overrides a game's settings, as in Egret.

use stagelet::{Config, Orientation, ScaleMode};
use web_sys::Element;

use crate::{MountError, PageScroll};

/// Returns `None` for a bad value.
type Set = fn(&mut Config, &mut PageScroll, &str) -> Option<()>;

const NUMBER: &[&str] = &["a whole number above 0"];

/// Each with what it may be.
static ATTRIBUTES: [(&str, &[&str], Set); 7] = [
    ("data-scale-mode", &MODES, |it, _, text| text.parse().ok().map(|mode| it.fit.mode = mode)),
    ("data-orientation", &WAYS, |it, _, text| {
        text.parse().ok().map(|way| it.fit.orientation = way)
    }),
    ("data-page-scroll", &PageScroll::NAMES, |_, it, text| {
        PageScroll::named(text).map(|way| *it = way)
    }),
    ("data-content-width", NUMBER, |it, _, text| count(text).map(|n| it.fit.design.0 = n)),
    ("data-content-height", NUMBER, |it, _, text| count(text).map(|n| it.fit.design.1 = n)),
    ("data-frame-rate", NUMBER, |it, _, text| count(text).map(|n| it.frame_rate = Some(n))),
    ("data-multi-fingered", NUMBER, |it, _, text| count(text).map(|n| it.max_touches = n as usize)),
];

macro_rules! names_of {
    ($all:expr) => {{
        let (mut names, mut index) = ([""; $all.len()], 0);
        while index < names.len() {
            names[index] = $all[index].as_str();
            index += 1;
        }
        names
    }};
}

const MODES: [&str; ScaleMode::ALL.len()] = names_of!(ScaleMode::ALL);
const WAYS: [&str; Orientation::ALL.len()] = names_of!(Orientation::ALL);

pub(crate) fn apply(
    container: &Element,
    config: &mut Config,
    page_scroll: &mut PageScroll,
) -> Result<(), MountError> {
    for &(name, expected, set) in &ATTRIBUTES {
        if let Some(value) = container.get_attribute(name) {
            set(config, page_scroll, value.trim_ascii())
                .ok_or_else(|| invalid_value(name, &value, expected))?;
        }
    }
    Ok(())
}

fn count(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&count| count > 0)
}

fn invalid_value(name: &str, value: &str, expected: &[&str]) -> MountError {
    let mut error = MountError::new(&[name, "=\"", value, "\" must be "]);
    for (index, choice) in expected.iter().enumerate() {
        error.add(&[if index == 0 { "" } else { " or " }, choice]);
    }
    error
}
