//! Rendering SVG, with no access to other files.

use resvg::{tiny_skia, usvg};

use super::{
    Cause, Loader,
    pixels::{MOST_DECODED, Pixels},
    raster::damaged,
};
use crate::load::decode;

/// A small drawing is enlarged towards this many pixels a side, so that thin lines show.
const COMFORTABLE_SIDE: f32 = 2048.0;
/// The parser and the renderer recurse into nested elements.
const DEEPEST: u32 = 64;
const SNIFFED: usize = 4096;

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    let head = decode::text(&bytes[..bytes.len().min(SNIFFED)]).unwrap_or_default();
    head.trim_start().starts_with('<') && head.contains("<svg") && !head.contains("<html")
}

/// The pixels that it is rendered to, and the bytes that rendering takes.
pub(super) fn cost(bytes: &[u8]) -> (u64, u64) {
    let size = parse(bytes).map_or([0, 0], |tree| rendered_size(&tree).1);
    let pixels = u64::from(size[0]) * u64::from(size[1]);
    (pixels, pixels.saturating_mul(4).min(MOST_DECODED) + 64 * bytes.len() as u64)
}

pub(super) fn decode(loader: &Loader, bytes: &[u8]) -> Result<Pixels, Cause> {
    let tree = parse(bytes)?;
    if !tree.filters().is_empty() {
        return Err(Cause::Filters);
    }
    let (scale, [width, height]) = rendered_size(&tree);
    let mut pixels = Pixels::reserve(loader, width, height)?;
    let fits = 4 * u64::from(width) * u64::from(height) <= MOST_DECODED;
    let pixmap = fits.then(|| tiny_skia::Pixmap::new(width, height)).flatten();
    let mut pixmap = pixmap.ok_or(Cause::TooLargeToDecode { width, height })?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixels.extend(&pixmap.take_demultiplied(), 4);
    Ok(pixels)
}

fn parse(bytes: &[u8]) -> Result<usvg::Tree, Cause> {
    let text = decode::text(bytes)?;
    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let resolvers = usvg::Resolvers { image_href, ..usvg::Resolvers::default() };
    let options = usvg::Options { max_depth: DEEPEST, ..usvg::Options::default() };
    usvg::Tree::from_str(text.trim_start(), &options, &resolvers).map_err(damaged)
}

/// A whole scale, which keeps edges on pixels, and the width and height at that scale.
fn rendered_size(tree: &usvg::Tree) -> (f32, [u32; 2]) {
    let sides = [tree.size().width(), tree.size().height()];
    let scale = (COMFORTABLE_SIDE / sides[0].max(sides[1])).floor().max(1.0);
    (scale, sides.map(|side| (side * scale).ceil() as u32))
}
