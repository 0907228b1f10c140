//! PNG, streamed by rows: indexed from the fast paths, and in full colour from the complete renderer.

mod copies;
mod deflate;
mod huffman;
mod pieces;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    ops::Range,
};

use png::{
    BitDepth, ColorType, DeflateCompression, Encoder, Filter, PixelDimensions, Unit, Writer, chunk,
};
use wide::{bytemuck::cast, u8x16, u16x8};

use super::{metrics::Metrics, raster, renderer::Renderer, scene::Scene};
use crate::canvas::Page;

/// The byte before a row that is stored as it is, and before one that is stored less the one above.
const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// The cells whose packed rows are patterns of a few bytes. Larger ones give runs, and smaller noise.
const PATTERNED: Range<u32> = 6..20;

pub(super) fn write(scene: &Scene, page: &Page, out: impl Write) -> io::Result<()> {
    encode(scene, page, cfg!(feature = "zlib-png"), out)
}

fn encode(scene: &Scene, page: &Page, with_zlib: bool, out: impl Write) -> io::Result<()> {
    let mut encoder = Encoder::new(out, page.width, page.height);
    let per_metre = (page.pixels_per_inch / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: Unit::Meter,
    }));
    let indexed = scene.renderer != Renderer::Complete;
    let packed = scene.renderer == Renderer::Squares && raster::has_four_colors(scene);
    let full_color = if scene.transparent { ColorType::Rgba } else { ColorType::Rgb };
    encoder.set_color(if indexed { ColorType::Indexed } else { full_color });
    encoder.set_depth(if packed { BitDepth::Two } else { BitDepth::Eight });
    if indexed && scene.transparent {
        let (rgb, alpha) = raster::transparent_palette(scene.colors, packed);
        encoder.set_palette(rgb);
        encoder.set_trns(alpha);
    } else if indexed {
        encoder.set_palette(if packed {
            raster::palette(scene.colors, true)
        } else {
            scene.palette()
        });
    }
    encoder.set_deflate_compression(DeflateCompression::Level(if indexed { 2 } else { 4 }));
    encoder.set_filter(Filter::Up);
    let texts = [
        ("Title", page.title.as_str()),
        ("Description", &page.description),
        // A batch knows its own files by the program's name.
        page.command.as_deref().map_or(("Software", "mazerender"), |command| ("Comment", command)),
    ];
    for (keyword, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        encoder.add_itxt_chunk(keyword.into(), text.into())?;
    }

    let mut writer = encoder.write_header()?;
    if !indexed {
        let mut stream = writer.stream_writer()?;
        let items = raster::Overlay::new(scene.items())?;
        match scene.transparent {
            true => scene.rgba_rows(items, |row| stream.write_all(row.as_flattened()))?,
            false => scene.rgb_rows(items, |row| stream.write_all(row.as_flattened()))?,
        }
        stream.finish()?;
    } else if with_zlib {
        plain(scene, packed, &mut writer)?;
    } else {
        tuned(scene, packed, &mut writer)?;
    }
    Ok(writer.finish()?)
}

/// Compresses with zlib-rs, at the settings that do best on these pictures.
fn plain(scene: &Scene, packed: bool, writer: &mut Writer<impl Write>) -> io::Result<()> {
    let mut stream = writer.stream_writer()?;
    rows(scene, packed, &mut |row, times| (0..times).try_for_each(|_| stream.write_all(row)))?;
    Ok(stream.finish()?)
}

/// The same pixels as [`plain`], through a deflate writer that knows which rows repeat.
fn tuned(scene: &Scene, packed: bool, writer: &mut Writer<impl Write>) -> io::Result<()> {
    let emit = |bytes: &[u8]| Ok(writer.write_chunk(chunk::IDAT, bytes)?);
    let Metrics { whole_pixels, node, cell, wall, .. } = scene.metrics;
    // Labels make squares large and mostly plain, and a search for copies would take most of the time.
    let has_soft_lines = scene.renderer == Renderer::Sprites && !(whole_pixels && node.is_some());
    let (piece, width) = (cell as usize / 2, scene.width as usize / 4);
    if packed && cell % 2 == 0 && pieces::LENGTHS.contains(&piece) && width < pieces::WIDEST {
        let left = scene.panels.first().map_or(0, |it| it.origin.0 - i64::from(wall / 2)).max(0);
        let mut pieces = pieces::Pieces::new(emit, piece, left as usize / 4);
        rows(scene, packed, &mut |row, times| pieces.push(row, times))?;
        return pieces.finish();
    }
    if has_soft_lines || packed && PATTERNED.contains(&cell) {
        let mut copies = copies::Copies::new(emit);
        rows(scene, packed, &mut |row, times| copies.push(row, times))?;
        return copies.finish();
    }
    let mut deflate = deflate::Deflate::new(emit);
    rows(scene, packed, &mut |row, times| deflate.push(row, times))?;
    deflate.finish()
}

/// Takes a row, and the number of times that it stands there.
type Emit<'a> = &'a mut dyn FnMut(&[u8], u32) -> io::Result<()>;

/// The rows as PNG stores them: `packed` is four pixels to a byte.
fn rows(scene: &Scene, packed: bool, emit: Emit) -> io::Result<()> {
    match packed {
        false => scene.indexed_rows(raster::Overlay::new(scene.items())?, emit),
        true if raster::packed::applies(scene) => raster::packed::rows(scene, emit),
        true => packed_rows(scene, emit),
    }
}

fn packed_rows(scene: &Scene, emit: Emit) -> io::Result<()> {
    let mut bytes = vec![0; scene.width as usize / 4 + 16];
    raster::rows(scene, raster::Overlay::default(), |row, times| {
        let (whole, rest) = row.as_chunks();
        let (packed, mut last) = (bytes.as_chunks_mut().0, [0; 64]);
        last[..rest.len()].copy_from_slice(rest);
        for (packed, pixels) in packed.iter_mut().zip(whole) {
            *packed = pack(pixels);
        }
        packed[whole.len()] = pack(&last);
        emit(&bytes[..row.len().div_ceil(4)], times)
    })
}

/// Two bits from each pixel, the first highest.
#[inline(always)]
fn pack(pixels: &[u8; 64]) -> [u8; 16] {
    // Joins each byte to the next, whose value has `bits` bits.
    let join = |halves: [u8x16; 2], bits: i32| {
        // One multiplication gathers both in the high byte of their pair.
        let factor =
            if cfg!(target_endian = "little") { (256 << bits) + 1 } else { (1 << bits) + 256 };
        let factor = u16x8::splat(factor);
        let [low, high] =
            halves.map(|half| cast::<u16x8, _>((cast::<_, u16x8>(half) * factor) >> 8));
        u8x16::narrow_i16x8(low, high)
    };
    let [a, b, c, d]: [u8x16; 4] = cast(*pixels);
    join([join([a, b], 2), join([c, d], 2)], 4).to_array()
}
