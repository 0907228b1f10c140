//! Turning our own SVG into pixels, with resvg and the embedded font.

use std::io;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, FontData, FontKey, FontResolver},
};

use super::{Page, Svg, font};

/// A parsed drawing, ready to render a band at a time.
pub(crate) struct Drawing {
    tree: usvg::Tree,
    width: u32,
}

impl Drawing {
    pub fn new(page: &Page, draw: impl FnOnce(&mut Svg<Vec<u8>>)) -> io::Result<Self> {
        let mut svg = Svg::new(Vec::new(), page);
        draw(&mut svg);
        let resolvers = usvg::Resolvers { font: &Embedded, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_data(&svg.finish()?, &usvg::Options::default(), &resolvers);
        Ok(Self { tree: tree.map_err(io::Error::other)?, width: page.width })
    }

    /// The premultiplied RGBA bytes of `rows` rows from `top` down.
    pub fn render(&self, top: u32, rows: u32) -> io::Result<Vec<u8>> {
        let mut pixmap = Pixmap::new(self.width, rows).ok_or(io::ErrorKind::OutOfMemory)?;
        resvg::render(
            &self.tree,
            Transform::from_translate(0.0, -(top as f32)),
            &mut pixmap.as_mut(),
        );
        Ok(pixmap.take())
    }
}

/// Answers every request with the embedded font, so that no system font changes a figure.
struct Embedded;

impl FontResolver for Embedded {
    fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(font::FILE, 0))
    }
}
