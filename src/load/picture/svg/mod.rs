//! Rendering SVG, with no access to other files.
//!
//! A few bytes of SVG can ask for any amount of memory and time, and the renderer aborts when
//! memory runs out. So the cost of [`parsing`] and of [`painting`] is worked out before each.

mod painting;
mod parsing;
mod size;
mod strokes;
#[cfg(test)]
mod tests;
mod variables;

use resvg::{
    tiny_skia,
    usvg::{self, roxmltree},
};

use super::{
    Cause, Loader,
    decoded::Decoded,
    pixels::{MOST_DECODED, MOST_SIDE, Pixels},
    raster::damaged,
};
use crate::{load::decode, parallel::check_memory};

/// The parser and the renderer recurse into nested elements.
const DEEPEST: u32 = 64;
const SNIFFED: usize = 4096;
/// The most bytes of comments and declarations before the root element.
const LONGEST_PROLOG: usize = 1 << 20;
/// [`cost`] runs outside any memory budget, so it takes at most this many bytes.
const MOST_FOR_ESTIMATING: u64 = 16 << 20;

pub(super) fn is_svg(bytes: &[u8]) -> bool {
    let head = |most: usize| decode::text(&bytes[..bytes.len().min(most)]).unwrap_or_default();
    let start = head(SNIFFED);
    let is_named = |name: &str| name.rsplit(':').next() == Some("svg");
    start.trim_start().starts_with('<')
        && (start.contains("<svg") && !start.contains("<html")
            || root_name(&head(LONGEST_PROLOG)).is_some_and(is_named))
}

/// The name of the first element, with its prefix.
fn root_name(mut text: &str) -> Option<&str> {
    loop {
        text = text.split_once('<')?.1;
        if let Some(comment) = text.strip_prefix("!--") {
            text = comment.split_once("-->")?.1;
        } else if !text.starts_with(['!', '?']) {
            return text.split([' ', '\t', '\n', '/', '>']).next();
        }
    }
}

struct Drawing {
    tree: usvg::Tree,
    /// Whether it has a width or a height, and not only a `viewBox`.
    has_size: bool,
    /// The most bytes that parsing it took.
    held: u64,
}

/// The pixels that it is rendered to, and the bytes that rendering takes. `None` if finding that
/// out would itself take much memory.
pub(super) fn cost(bytes: &[u8]) -> Option<(u64, u64)> {
    let is_small = |needed| match needed {
        ..=MOST_FOR_ESTIMATING => Ok(()),
        _ => Err(Cause::TooManyBytes(MOST_FOR_ESTIMATING)),
    };
    let cost = parse(bytes, is_small).and_then(|Drawing { tree, has_size, held }| {
        let (scale, size) = size::rendered(&tree, has_size);
        let pixels = u64::from(size[0]) * u64::from(size[1]);
        Ok((pixels, held.saturating_add(painting::memory(&tree, scale, size)?)))
    });
    match cost {
        Err(Cause::TooManyBytes(_)) => None,
        // What is refused takes no memory.
        cost => Some(cost.unwrap_or_default()),
    }
}

pub(super) fn decode_into<T: Decoded>(
    loader: &Loader,
    bytes: &[u8],
    bound: T::Bound,
) -> Result<T, Cause> {
    let Drawing { tree, has_size, .. } = parse(bytes, |needed| Ok(check_memory(needed)?))?;
    if !tree.filters().is_empty() {
        return Err(Cause::Filters);
    }
    let own @ [width, height] =
        [tree.size().width(), tree.size().height()].map(|it| it.ceil() as u32);
    if has_size && u64::from(width) * u64::from(height) > loader.max_pixels {
        return Err(Cause::TooManyPixels { width, height, limit: loader.max_pixels });
    }
    let (scale, size @ [width, height]) = size::rendered(&tree, has_size);
    if Pixels::check_size(loader, width, height)? > MOST_DECODED / 4 {
        return Err(Cause::TooLargeToDecode { width, height });
    }
    check_memory(painting::memory(&tree, scale, size)?.saturating_add(T::memory(size, bound)))?;
    let mut decoded = T::begin(size, bound)?;
    let mut pixmap =
        tiny_skia::Pixmap::new(width, height).ok_or(Cause::TooLargeToDecode { width, height })?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    decoded.take(&pixmap.take_demultiplied(), 4);
    decoded.set_own_size(own);
    Ok(decoded)
}

/// Before each step, `allow` is asked about the bytes that the step needs.
fn parse(bytes: &[u8], allow: impl Fn(u64) -> Result<(), Cause>) -> Result<Drawing, Cause> {
    let mut held = 0;
    let mut hold = |needed: usize| {
        held += needed as u64;
        allow(needed as u64)
    };
    hold(decode::MOST_GROWTH as usize * bytes.len())?;
    let text = decode::text(bytes)?;
    hold(variables::most_bytes(&text))?;
    let text = variables::written_out(&text)?;
    let for_strokes = strokes::most_bytes(&text);
    hold(for_strokes)?;
    let with = |declaration: &str| {
        let (text, sheet) = strokes::declared(&text, declaration);
        parse_text(&text, Some(sheet), &allow)
    };
    let width = match for_strokes {
        0 => None,
        _ => with(&strokes::tag()).and_then(|it| strokes::width(&it.tree, it.has_size))?,
    };
    let drawing = width.map_or_else(|| parse_text(&text, None, &allow), |width| with(&width))?;
    Ok(Drawing { held: held + drawing.held, ..drawing })
}

fn parse_text(
    text: &str,
    style_sheet: Option<String>,
    allow: impl Fn(u64) -> Result<(), Cause>,
) -> Result<Drawing, Cause> {
    let for_xml = parsing::xml_memory(text)?;
    allow(for_xml)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml =
        roxmltree::Document::parse_with_options(text.trim_start(), options).map_err(damaged)?;
    let for_tree = parsing::tree_memory(&xml)?;
    allow(for_tree)?;

    let image_href = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let resolvers = usvg::Resolvers { image_href, ..usvg::Resolvers::default() };
    let options = usvg::Options { max_depth: DEEPEST, style_sheet, ..usvg::Options::default() };
    let tree = usvg::Tree::from_xmltree(&xml, &options, &resolvers).map_err(damaged)?;
    let sides = ["width", "height"].map(|side| xml.root_element().attribute(side));
    let has_size = sides.into_iter().flatten().any(|side| !side.ends_with('%'));
    Ok(Drawing { tree, has_size, held: for_xml + for_tree })
}
