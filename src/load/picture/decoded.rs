//! What a picture is decoded into: [`Pixels`] for reading it, or an [`Original`] for showing it.

use image::{DynamicImage, GrayImage, RgbImage, metadata::Orientation};

use super::{Cause, Loader, PER_PIXEL, pixels::Pixels, raster, svg};

/// Takes a picture's samples as they are decoded, so that it need not be held in full colour.
pub(super) trait Decoded: Sized {
    /// What decides how much of the picture is kept.
    type Bound: Copy;

    /// The most bytes that it holds for a picture of this size.
    fn memory(size: [u32; 2], bound: Self::Bound) -> u64;

    fn begin(size: [u32; 2], bound: Self::Bound) -> Result<Self, Cause>;

    /// Takes whole rows of pixels of 1 to 4 samples: grey or RGB, then perhaps alpha.
    fn take(&mut self, samples: &[u8], channels: usize);

    /// Follows the last row.
    fn turn(&mut self, orientation: Orientation);

    /// Gives the size of a drawing that is rendered at another.
    fn set_own_size(&mut self, _: [u32; 2]) {}
}

impl Decoded for Pixels {
    type Bound = ();

    fn memory([width, height]: [u32; 2], (): ()) -> u64 {
        PER_PIXEL * u64::from(width) * u64::from(height)
    }

    fn begin([width, height]: [u32; 2], (): ()) -> Result<Self, Cause> {
        Self::reserve(width, height)
    }

    fn take(&mut self, samples: &[u8], channels: usize) {
        self.extend(samples, channels);
    }

    fn turn(&mut self, orientation: Orientation) {
        let ([width, height], codes) = (self.size, std::mem::take(&mut self.codes));
        let codes = GrayImage::from_raw(width as u32, height as u32, codes).unwrap_or_default();
        let codes = turned(codes.into(), orientation).into_luma8();
        self.size = [codes.width() as usize, codes.height() as usize];
        self.codes = codes.into_raw();
    }
}

/// A picture in full colour, upright and on white.
pub(super) struct Original {
    /// It covers the whole picture, at the same size or a smaller one.
    pub image: RgbImage,
    /// The width and height as decoded, which are those of the picture's [`Pixels`].
    pub size: [u32; 2],
    /// The width and height that a viewer gives. Only those of an SVG differ from `size`.
    pub own_size: [u32; 2],
    /// The red, green, blue and count of the pixels that make up each of the coming row's.
    sums: Vec<[u64; 4]>,
    rows_taken: u32,
}

/// The picture, scaled down to at most `most_side` pixels a side.
pub(super) fn original(loader: &Loader, bytes: &[u8], most_side: u32) -> Result<Original, Cause> {
    decode_into(loader, bytes, most_side)
}

pub(super) fn decode_into<T: Decoded>(
    loader: &Loader,
    bytes: &[u8],
    bound: T::Bound,
) -> Result<T, Cause> {
    match svg::is_svg(bytes) {
        true => svg::decode_into(loader, bytes, bound),
        false => raster::decode_into(loader, bytes, bound),
    }
}

impl Decoded for Original {
    type Bound = u32;

    fn memory(size: [u32; 2], most_side: u32) -> u64 {
        let [width, height] = within(size, most_side).map(u64::from);
        (2 * 3 * height + 32) * width
    }

    fn begin(size: [u32; 2], most_side: u32) -> Result<Self, Cause> {
        let [width, height] = within(size, most_side);
        let (image, sums) = (RgbImage::new(width, height), vec![[0; 4]; width as usize]);
        Ok(Self { image, size, own_size: size, sums, rows_taken: 0 })
    }

    fn take(&mut self, samples: &[u8], channels: usize) {
        let ([width, height], (cols, rows)) = (self.size.map(u64::from), self.image.dimensions());
        let row_of = |y: u32| (u64::from(y) * u64::from(rows) / height) as u32;
        let left = (self.size[1] - self.rows_taken) as usize;
        for row in samples.chunks_exact(width as usize * channels).take(left) {
            let first_of = |col: usize| (col as u64 * width).div_ceil(cols.into()) as usize;
            for (col, sum) in self.sums.iter_mut().enumerate() {
                let span = &row[first_of(col) * channels..first_of(col + 1) * channels];
                for [red, green, blue] in span.chunks_exact(channels).map(on_white) {
                    *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
                }
            }
            let y = row_of(self.rows_taken);
            self.rows_taken += 1;
            if row_of(self.rows_taken) != y {
                for (x, sum) in (0..).zip(&mut self.sums) {
                    let [rgb @ .., count] = std::mem::take(sum);
                    self.image[(x, y)].0 = rgb.map(|it| ((it + count / 2) / count) as u8);
                }
            }
        }
    }

    fn turn(&mut self, orientation: Orientation) {
        // A matrix of 0 and 1 that was saved unscaled is read as black and white.
        if self.image.iter().all(|&sample| sample <= 1) {
            self.image.iter_mut().for_each(|sample| *sample *= u8::MAX);
        }
        self.image = turned(std::mem::take(&mut self.image).into(), orientation).into_rgb8();
        // These four values of EXIF exchange rows and columns.
        if orientation.to_exif() >= 5 {
            self.size.reverse();
            self.own_size.reverse();
        }
    }

    fn set_own_size(&mut self, size: [u32; 2]) {
        self.own_size = size;
    }
}

fn turned(mut image: DynamicImage, orientation: Orientation) -> DynamicImage {
    image.apply_orientation(orientation);
    image
}

fn within(size: [u32; 2], most_side: u32) -> [u32; 2] {
    let longer = u64::from(size[0].max(size[1]).max(1));
    size.map(|side| (u64::from(side) * longer.min(most_side.into()) / longer).max(1) as u32)
}

#[inline]
fn on_white(pixel: &[u8]) -> [u64; 3] {
    let rgb = if pixel.len() < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
    let alpha = if pixel.len().is_multiple_of(2) { pixel[pixel.len() - 1] } else { u8::MAX };
    rgb.map(|it| 255 - u64::from(255 - it) * u64::from(alpha) / 255)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{ImageFormat, Rgba, RgbaImage};

    use super::*;

    #[test]
    fn a_large_png_is_scaled_down_as_it_is_read() {
        let halves = |x, _| Rgba([200, 0, 0, if x < 1000 { 255 } else { 0 }]);
        let mut png = Cursor::new(Vec::new());
        RgbaImage::from_fn(2000, 1001, halves).write_to(&mut png, ImageFormat::Png).unwrap();
        let peak = allocation_counter::measure(|| {
            let small = original(&Loader::default(), png.get_ref(), 100).unwrap();
            assert_eq!((small.size, small.image.dimensions()), ([2000, 1001], (100, 50)));
            assert_eq!([(49, 0), (50, 49)].map(|at| small.image[at].0), [[200, 0, 0], [255; 3]]);
        });
        assert!(peak.bytes_max < 1 << 20, "{peak:?}");
    }
}
