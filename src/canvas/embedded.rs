//! Compressing a picture or a font that goes into an SVG or a PDF.

use std::io::{self, Write};

use flate2::{Compression, write::ZlibEncoder};
use image::{
    ImageFormat, RgbImage,
    codecs::{jpeg::JpegEncoder, png},
};

/// A picture that takes more bytes than this without loss is a photograph, and becomes a JPEG.
const MOST_LOSSLESS: usize = 1 << 20;
const JPEG_QUALITY: u8 = 90;

/// A PNG or a JPEG.
pub(super) fn file(image: &RgbImage) -> io::Result<(ImageFormat, Vec<u8>)> {
    let (mut bytes, level) = (Vec::new(), png::CompressionType::Default);
    let encoder = png::PngEncoder::new_with_quality(&mut bytes, level, png::FilterType::Up);
    image.write_with_encoder(encoder).map_err(io::Error::other)?;
    Ok(if bytes.len() <= MOST_LOSSLESS {
        (ImageFormat::Png, bytes)
    } else {
        (ImageFormat::Jpeg, jpeg(image)?)
    })
}

/// The deflated samples or a JPEG, with the filter that decodes it.
pub(super) fn stream(image: &RgbImage) -> io::Result<(pdf_writer::Filter, Vec<u8>)> {
    Ok(match deflated(image)? {
        bytes if bytes.len() <= MOST_LOSSLESS => (pdf_writer::Filter::FlateDecode, bytes),
        _ => (pdf_writer::Filter::DctDecode, jpeg(image)?),
    })
}

pub(super) fn deflated(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn jpeg(image: &RgbImage) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
    image.write_with_encoder(encoder).map_err(io::Error::other)?;
    Ok(bytes)
}
