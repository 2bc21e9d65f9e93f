//! Reads SVG.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Mutex;

use resvg::tiny_skia::Transform;
use resvg::usvg::{self, ImageHrefResolver, Tree};

use super::raster::decode_raster;
use super::{Decoded, Vector};
use crate::error::{Error, Result};
use crate::formats::{self, Xml};
use crate::limits;

/// How deep elements may lie. Drawing recurses, and a build script's stack may be 1 MiB.
const DEEPEST: u32 = 128;

/// Elements that resvg passes over as it is built here, and what to say of each.
const UNDRAWN: [(&[&str], &str); 2] = [
    (&["text", "flowRoot"], "its text is left out: convert the text to paths"),
    (
        &["animate", "animateMotion", "animateTransform", "set"],
        "its animation is left out, and it is drawn at rest",
    ),
];

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded> {
    let text = formats::decode_text(bytes)?;
    let xml = Xml::parse(&text)?;
    let (tree, mut warnings) = parse(&xml)?;
    let is_used = |elements: &[&str]| elements.iter().any(|name| xml.find(name).is_some());
    let undrawn = UNDRAWN.iter().filter(|(elements, _)| is_used(elements));
    warnings.extend(undrawn.map(|&(_, warning)| warning.to_owned()));

    let exact = [tree.size().width(), tree.size().height()];
    let size = exact.map(|side| (side.round() as u32).max(1));
    limits::check_image(size[0], size[1])?;
    let [width, height] = size.map(|side| side as f32);
    let transform = Transform::from_scale(width / exact[0], height / exact[1]);
    let vector = Vector { tree: Rc::new(tree), transform };
    let bitmap = vector.draw([0.0, 0.0, width, height], size).straight();
    Ok(Decoded { vector: Some(vector), warnings, ..bitmap.into() })
}

/// The drawing, and a warning for each image in it that is left out.
fn parse(xml: &Xml<'_>) -> Result<(Tree, Vec<String>)> {
    let warnings = Mutex::new(BTreeSet::new());
    let leave_out = |cause: String| {
        warnings.lock().ok()?.insert(format!("an image in it is left out: {cause}"));
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        // resvg would decode an image of any size, and pass over a broken one.
        resolve_data: Box::new(|mime, data, options, resolvers| match decode_raster(&data, 0) {
            Some(Err(error)) => leave_out(error.to_string()),
            None if mime != "image/svg+xml" => leave_out(format!("{mime:.40} is not read")),
            _ => embedded(mime, data, options, resolvers),
        }),
        // A link could name any file on the machine that builds the game.
        resolve_string: Box::new(|link, _, _| {
            leave_out(format!("{:?} is only linked, so embed it", format!("{link:.80}")))
        }),
    };
    let options = usvg::Options { max_depth: DEEPEST, ..usvg::Options::default() };
    let tree = Tree::from_xmltree(&xml.document, &options, &usvg::Resolvers { image_href });
    let tree = tree.map_err(|error| match error {
        usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached) => Error::new(format!(
            "it is past the limit of {DEEPEST} levels of nesting, or of a million elements"
        )),
        error => Error::new(format!("broken SVG: {error}")),
    })?;
    Ok((tree, warnings.into_inner().unwrap_or_default().into_iter().collect()))
}
