//! Decoding PNG, JPEG, GIF, BMP, WebP, TIFF, PBM, PGM and PPM.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, metadata::Orientation,
};

use super::{
    Cause, Loader,
    decoded::Decoded,
    netpbm::is_netpbm,
    pixels::{MOST_DECODED, Pixels},
};
use crate::parallel::check_memory;

/// The bytes that a decoder may ask for beyond the size of its picture.
const SPARE: u64 = 16 << 20;

/// The format that the first bytes announce.
pub(super) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    // A text can begin with "BM" or "GIF89a", but it has no zero bytes.
    let is_binary = bytes.iter().take(1024).any(|&byte| byte == 0) || bytes.first() > Some(&0x7f);
    image::guess_format(bytes).ok().filter(|&format| match format {
        ImageFormat::Pnm => is_netpbm(bytes),
        // Without the feature `tiff`, the decoder says that it lacks the format.
        ImageFormat::Tiff => is_binary,
        _ => format.reading_enabled() && is_binary,
    })
}

/// The pixels that the header claims, and the bytes that the decoder needs for them.
pub(super) fn cost(bytes: &[u8]) -> (u64, u64) {
    let Ok(decoder) = decoder(bytes) else { return (0, 0) };
    let (width, height) = decoder.dimensions();
    let decoding = if streamed(bytes).is_some() { 0 } else { working_memory(&decoder, bytes) };
    (u64::from(width) * u64::from(height), decoding)
}

/// Beside the result, decoders keep planes and frames of their own, and perhaps a copy of the file.
fn working_memory(decoder: &impl ImageDecoder, bytes: &[u8]) -> u64 {
    let copies = match format(bytes) {
        Some(ImageFormat::Bmp) => 1,
        Some(ImageFormat::Gif) => 2,
        Some(ImageFormat::WebP | ImageFormat::Tiff) => 4,
        _ => 3,
    };
    copies * decoder.total_bytes().min(MOST_DECODED) + 2 * bytes.len() as u64
}

pub(super) fn decode_into<T: Decoded>(
    loader: &Loader,
    bytes: &[u8],
    bound: T::Bound,
) -> Result<T, Cause> {
    if let Some(png) = streamed(bytes) {
        return decode_rows(loader, png, bound);
    }
    let mut decoder = decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    Pixels::check_size(loader, width, height)?;
    if decoder.total_bytes() > MOST_DECODED {
        return Err(Cause::TooLargeToDecode { width, height });
    } else if format(bytes) == Some(ImageFormat::Jpeg) && !jpeg_is_whole(bytes, width, height) {
        return Err(damaged("its data ends early"));
    }
    check_memory(working_memory(&decoder, bytes) + T::memory([width, height], bound))?;
    // A frame of a GIF can claim to be larger than its picture. A TIFF may be one strip, in CMYK.
    let strip = if format(bytes) == Some(ImageFormat::Tiff) {
        decoder.total_bytes() / 3 + bytes.len() as u64
    } else {
        0
    };
    decoder.set_limits(limits(decoder.total_bytes() + strip + SPARE)).map_err(damaged)?;
    let mut decoded = T::begin([width, height], bound)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(undecoded)?;
    if image.color().bytes_per_pixel() != image.color().channel_count() {
        image = image.into_rgba8().into();
    }
    decoded.take(image.as_bytes(), image.color().channel_count().into());
    drop(image);
    decoded.turn(orientation);
    Ok(decoded)
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Cause> {
    let mut reader =
        ImageReader::with_format(Cursor::new(bytes), format(bytes).ok_or(Cause::NotPicture)?);
    reader.limits(limits(MOST_DECODED));
    reader.into_decoder().map_err(undecoded)
}

fn limits(bytes: u64) -> Limits {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(bytes);
    limits
}

/// A decoder for a PNG that can be read row by row, which saves holding it in full colour.
fn streamed(bytes: &[u8]) -> Option<png::Decoder<Cursor<&[u8]>>> {
    let mut png = png::Decoder::new(Cursor::new(bytes));
    png.set_transformations(png::Transformations::normalize_to_color8());
    (!png.read_header_info().ok()?.interlaced).then_some(png)
}

fn decode_rows<T: Decoded>(
    loader: &Loader,
    mut png: png::Decoder<Cursor<&[u8]>>,
    bound: T::Bound,
) -> Result<T, Cause> {
    let (width, height) = png.read_header_info().map_err(damaged)?.size();
    let mut missing = Pixels::check_size(loader, width, height)?;
    check_memory(T::memory([width, height], bound))?;
    let mut decoded = T::begin([width, height], bound)?;
    let mut rows = png.read_info().map_err(damaged)?;
    let channels = rows.output_color_type().0.samples();
    while let Some(row) = rows.next_row().map_err(damaged)? {
        decoded.take(row.data(), channels);
        missing = missing.saturating_sub((row.data().len() / channels) as u64);
    }
    if missing > 0 {
        return Err(damaged("its first frame does not fill it"));
    }
    // The orientation may follow the pixels. Damage there does no harm to them.
    let _ = rows.finish();
    let orientation = rows.info().exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);
    decoded.turn(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(decoded)
}

/// The decoder fills what a JPEG lacks with grey. A whole one has an end marker after its last
/// scan, and at least a bit for each block of 8x8 pixels.
fn jpeg_is_whole(bytes: &[u8], width: u32, height: u32) -> bool {
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    last(0xd9) > last(0xda) && 8 * 64 * bytes.len() as u64 >= u64::from(width) * u64::from(height)
}

fn undecoded(error: ImageError) -> Cause {
    match error {
        ImageError::Unsupported(error) => Cause::Unsupported(shortened(error)),
        error => damaged(error),
    }
}

pub(super) fn damaged(why: impl ToString) -> Cause {
    Cause::Damaged(shortened(why))
}

fn shortened(why: impl ToString) -> String {
    why.to_string().trim_end_matches(['.', '\n']).chars().take(120).collect()
}

#[cfg(test)]
mod tests {
    use image::{ImageBuffer, Luma, Rgb, Rgba};

    use super::{super::PER_PIXEL, *};

    #[test]
    fn the_estimate_covers_the_real_peak() {
        let (side, shade) = (700, |x: u32, y: u32| 255 * u8::from(x / 9 % 3 != y / 9 % 3));
        let rgb: DynamicImage =
            ImageBuffer::from_fn(side, side, |x, y| Rgb([shade(x, y); 3])).into();
        let rgba = ImageBuffer::from_fn(side, side, |x, y| Rgba([shade(x, y); 4])).into();
        let deep = ImageBuffer::from_pixel(side, side, Luma([9_u16])).into();
        for (image, format) in [
            (&rgb, ImageFormat::Png),
            (&deep, ImageFormat::Png),
            (&rgb, ImageFormat::Jpeg),
            (&rgb, ImageFormat::Bmp),
            (&rgb, ImageFormat::WebP),
            (&rgba, ImageFormat::WebP),
            (&rgba, ImageFormat::Gif),
            (&rgb, ImageFormat::Tiff),
            (&deep, ImageFormat::Tiff),
            (&rgb, ImageFormat::Pnm),
        ] {
            let mut bytes = Vec::new();
            match format {
                ImageFormat::Pnm => bytes = [b"P6 700 700 255\n", image.as_bytes()].concat(),
                _ => image.write_to(Cursor::new(&mut bytes), format).unwrap(),
            }
            let (pixels, decoding) = cost(&bytes);
            let peak = allocation_counter::measure(|| {
                decode_into::<Pixels>(&Loader::default(), &bytes, ()).unwrap();
            });
            assert!(peak.bytes_max <= decoding + PER_PIXEL * pixels, "{format:?}: {peak:?}");
        }
    }
}
