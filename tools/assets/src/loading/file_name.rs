//! What a file's name says of its kind and its density.

use crate::names;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Picture,
    /// It may be an atlas.
    Description,
    Sound,
    Other,
}

impl Kind {
    pub(super) fn of(name: &str) -> Self {
        match &*crate::folder::extension(name.as_ref()) {
            "png" | "jpg" | "jpeg" | "webp" => Self::Picture,
            "json" | "xml" | "plist" | "atlas" => Self::Description,
            _ if crate::is_sound(name) => Self::Sound,
            _ => Self::Other,
        }
    }
}

/// `a/coin@2x.png` gives `a/coin.png` and 2.
pub(super) fn split_density(name: &str) -> (String, f32) {
    match name
        .rsplit_once('.')
        .filter(|_| matches!(Kind::of(name), Kind::Picture | Kind::Description))
    {
        Some((stem, extension)) => {
            let (stem, density) = names::split_density(stem);
            (format!("{stem}.{extension}"), density.unwrap_or(1.0))
        }
        None => (name.into(), 1.0),
    }
}
