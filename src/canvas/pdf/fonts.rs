//! Text in a PDF: its glyphs, the characters that they stand for, and the fonts cut down to them.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use pdf_writer::{
    Content, Filter, Name, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::objects::Objects;
use crate::canvas::{
    Text,
    embedded::deflated,
    font::{Face, Glyph},
    hundredths,
};

/// Text is written as the numbers of its glyphs.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A glyph within so many ems of where the last one leaves off needs no place of its own.
const SAME_PLACE: f32 = 1e-3;

/// The fonts of a document, which any number of pages can share.
#[derive(Default)]
pub(super) struct Fonts(Vec<Subset>);

struct Subset {
    face: Face,
    glyphs: GlyphRemapper,
    /// What a reader copies or finds for each glyph, by its new number.
    meanings: BTreeMap<u16, String>,
}

impl Fonts {
    /// Adds the text to a page whose y runs downwards.
    pub fn show(&mut self, text: &Text, content: &mut Content) {
        let (line, left, size) = (text.font.line(&text.words), text.left(), text.size as f32);
        // The font in use, and where its next glyph would go.
        let (mut current, mut pen) = (None, (f32::INFINITY, 0.0));
        let mut codes = Vec::new();
        content.begin_text();
        for cluster in line.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let (face, meaning) =
                (text.font.face(&cluster[0]), as_one(&line.text[cluster[0].cluster.clone()]));
            let font = self.place_of(face);
            if current.replace(font) != Some(font) {
                flush(&mut codes, content).set_font(Name(name(font).as_bytes()), size);
            }
            let subset = &mut self.0[font];
            let is_spelled_out = !subset.can_map(cluster, meaning);
            if is_spelled_out {
                let mut span =
                    flush(&mut codes, content).begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(meaning));
            }
            for glyph in cluster {
                if (glyph.x - pen.0).abs() + (glyph.y - pen.1).abs() > SAME_PLACE {
                    let at =
                        [left + f64::from(glyph.x * size), text.at.y - f64::from(glyph.y * size)];
                    let [x, y] = at.map(|pixels| hundredths(pixels) as f32);
                    flush(&mut codes, content).set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
                    pen = (glyph.x, glyph.y);
                }
                codes.extend(subset.glyphs.remap(glyph.id).to_be_bytes());
                pen.0 += face.advance(glyph.id);
            }
            if is_spelled_out {
                flush(&mut codes, content).end_marked_content();
            }
        }
        flush(&mut codes, content).end_text();
    }

    /// Writes the fonts, and gives each with its name in the content.
    pub fn embed(
        self,
        objects: &mut Objects,
        out: &mut dyn Write,
    ) -> io::Result<Vec<(String, Ref)>> {
        let fonts = self.0.into_iter().enumerate();
        fonts.map(|(place, subset)| Ok((name(place), subset.embed(objects, out)?))).collect()
    }

    fn place_of(&mut self, face: &Face) -> usize {
        self.0.iter().position(|it| it.face.is(face)).unwrap_or_else(|| {
            let (glyphs, meanings) = (GlyphRemapper::new(), BTreeMap::new());
            self.0.push(Subset { face: face.clone(), glyphs, meanings });
            self.0.len() - 1
        })
    }
}

/// Lam with alef as one character, which readers expand when they search. They turn right-to-left
/// text round a character at a time, and so would swap the two.
fn as_one(cluster: &str) -> &str {
    match cluster {
        "\u{644}\u{622}" => "\u{fef5}",
        "\u{644}\u{623}" => "\u{fef7}",
        "\u{644}\u{625}" => "\u{fef9}",
        "\u{644}\u{627}" => "\u{fefb}",
        other => other,
    }
}

fn name(place: usize) -> String {
    format!("F{place}")
}

fn flush<'a>(codes: &mut Vec<u8>, content: &'a mut Content) -> &'a mut Content {
    if !codes.is_empty() {
        content.show(Str(codes));
        codes.clear();
    }
    content
}

impl Subset {
    /// Maps the cluster to its meaning if the font's table can: it gives one meaning to one glyph,
    /// of at most 512 bytes.
    fn can_map(&mut self, cluster: &[Glyph], meaning: &str) -> bool {
        let [glyph] = cluster else { return false };
        meaning.len() <= 256
            && self.meanings.entry(self.glyphs.remap(glyph.id)).or_insert_with(|| meaning.into())
                == meaning
    }

    fn embed(self, objects: &mut Objects, out: &mut dyn Write) -> io::Result<Ref> {
        let [font, glyphs, descriptor, file, meanings] = [(); 5].map(|()| objects.reserve());
        let face = &self.face;
        let bytes = face.subset(&self.glyphs).map_err(|error| {
            io::Error::other(format!("the font is damaged ({error}); choose another"))
        })?;
        let (is_truetype, name) = (face.has_table(b"glyf"), self.name(&bytes));
        let name = Name(name.as_bytes());

        objects.add(out, font, |pdf| {
            let mut whole = pdf.type0_font(font);
            whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
            whole.descendant_font(glyphs).to_unicode(meanings);
        })?;

        objects.add(out, glyphs, |pdf| {
            let mut part = pdf.cid_font(glyphs);
            part.subtype(if is_truetype { CidFontType::Type2 } else { CidFontType::Type0 });
            part.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            if is_truetype {
                part.cid_to_gid_map_predefined(Name(b"Identity"));
            }
            let widths = self.glyphs.remapped_gids().map(|id| 1000.0 * face.advance(id));
            part.widths().consecutive(0, widths);
        })?;

        let (metrics, scale) = (face.metrics(), 1000.0 / face.units_per_em);
        let bounds = metrics.bounds.unwrap_or_default().scale(scale);
        objects.add(out, descriptor, |pdf| {
            let mut about = pdf.font_descriptor(descriptor);
            about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(metrics.italic_angle);
            about.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
            about.ascent(scale * metrics.ascent).descent(scale * metrics.descent);
            // A font does not state its stems' width, which only guides the choice of a substitute.
            about.cap_height(scale * metrics.cap_height.unwrap_or(metrics.ascent)).stem_v(87.0);
            match is_truetype {
                true => about.font_file2(file),
                false => about.font_file3(file),
            };
        })?;

        // Before version 1.6, a PDF takes an OpenType font's bare `CFF ` table but not the whole.
        let program = deflated(if is_truetype { &bytes } else { compact_table(&bytes)? })?;
        objects.add(out, file, |pdf| {
            let mut stream = pdf.stream(file, &program);
            stream.filter(Filter::FlateDecode);
            match is_truetype {
                true => stream.pair(Name(b"Length1"), bytes.len() as i32),
                false => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            };
        })?;

        let mut table = UnicodeCmap::new(Name(b"Meanings"), IDENTITY);
        self.meanings.iter().for_each(|(&id, text)| table.pair_with_multiple(id, text.chars()));
        let table = deflated(&table.finish())?;
        objects.add(out, meanings, |pdf| {
            _ = pdf.stream(meanings, &table).filter(Filter::FlateDecode)
        })?;
        Ok(font)
    }

    /// Six capitals come first, so that different subsets in one document have different names.
    fn name(&self, bytes: &[u8]) -> String {
        let hash = crc32fast::hash(bytes);
        let tag = (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8));
        let own = self.face.postscript_name().unwrap_or_else(|| "Font".into());
        tag.chain(['+']).chain(own.chars().filter(char::is_ascii_graphic).take(63)).collect()
    }
}

fn compact_table(font: &[u8]) -> io::Result<&[u8]> {
    let tables = skrifa::FontRef::new(font).ok();
    let table = tables.and_then(|it| it.table_data(skrifa::Tag::new(b"CFF ")));
    Ok(table.ok_or(io::ErrorKind::InvalidData)?.as_bytes())
}
