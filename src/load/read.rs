//! Reading a file within bounds, and estimating what loading it will take.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
};

use super::{Cause, Dialect, Fault, LoadError, Loader, decode, is_scenario, json, picture, text};

/// A longer file must look like a maze within this many bytes.
const HEAD: u64 = 4 << 20;
/// A file may have this many bytes, and [`BYTES_PER_CELL`] more for each cell allowed.
const BASE_BYTES: u64 = 64 << 20;
const BYTES_PER_CELL: u64 = 4;

impl Loader {
    /// The bytes of a file, or of standard input for `-`. One that is too long, or plainly no maze,
    /// is refused after its first bytes.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Vec<u8>, LoadError> {
        let path = path.as_ref();
        let is_known = self.dialect == Some(Dialect::Costs) || is_scenario(path);
        let bytes = if path == Path::new("-") {
            self.read_bounded(io::stdin().lock(), 0, is_known)
        } else {
            open(path).and_then(|(file, len)| self.read_bounded(file, len, is_known))
        };
        bytes.map_err(|fault| fault.in_file(&path.to_string_lossy()))
    }

    /// Upper estimates of the maze's cells, and of the peak bytes in use while loading it.
    pub(crate) fn memory_needed(&self, bytes: &[u8]) -> (u64, u64) {
        let len = bytes.len() as u64;
        let (cells, working) = if picture::is_picture(bytes) {
            let (cells, working) = picture::memory_needed(self, bytes);
            match (self.dialect, picture::freehand::MOST_NEEDED) {
                (Some(Dialect::Freehand), (tiles, more)) => (tiles, working.saturating_add(more)),
                _ => (cells, working),
            }
        } else {
            // Short rows are padded, so a grid can have more cells than its file has bytes.
            let lengths = bytes.split(|&byte| byte == b'\n' || byte == b'\r').map(<[u8]>::len);
            let (lines, longest) = lengths.fold((0, 0), |(n, most), len| (n + 1, len.max(most)));
            let padded = (longest as u64).saturating_mul(lines);
            // A cost, and a field of a room's object, take many times the bytes that spell them.
            let is_dense = self.dialect == Some(Dialect::Costs)
                || has_costs(bytes)
                || head(bytes).is_some_and(|it| text::names_sides(&it));
            let growth = if is_dense { 40 } else { 6 };
            (padded.min(text::MOST_PADDING * len), growth * len + 64 * lines)
        };
        let cells = cells.min(self.max_cells);
        (cells, working.saturating_add(len).saturating_add(cells.saturating_mul(2)))
    }

    /// `len` is the length of the source, or 0 if that is not known. A text whose kind `is_known`
    /// need not look like a maze.
    fn read_bounded(
        &self,
        mut source: impl Read,
        len: u64,
        is_known: bool,
    ) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        if (source.by_ref().take(HEAD).read_to_end(&mut bytes)? as u64) < HEAD {
            return Ok(bytes);
        }
        if !picture::is_picture(&bytes) {
            let head = decode::text(&bytes)?;
            if !is_known && !json::is_ours(&head) {
                text::check_head(self, &head)?;
            }
        }
        let limit = self.max_cells.saturating_mul(BYTES_PER_CELL).saturating_add(BASE_BYTES);
        if len <= limit {
            let rest = usize::try_from(len.saturating_sub(HEAD)).unwrap_or(usize::MAX);
            bytes.try_reserve_exact(rest).map_err(io::Error::from)?;
            source.take(limit - HEAD + 1).read_to_end(&mut bytes)?;
        }
        if len.max(bytes.len() as u64) > limit {
            return Err(Cause::TooManyBytes(limit).into());
        }
        Ok(bytes)
    }
}

/// Whether the bytes seem to hold a maze with costs.
pub(crate) fn has_costs(bytes: &[u8]) -> bool {
    head(bytes).is_some_and(|head| match json::is_ours(&head) {
        true => decode::text(bytes).is_ok_and(|text| text.contains("\"costs\"")),
        false => text::has_costs(&head),
    })
}

fn head(bytes: &[u8]) -> Option<Cow<'_, str>> {
    decode::text(&bytes[..bytes.len().min(4096)]).ok()
}

fn open(path: &Path) -> Result<(File, u64), Fault> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Cause::Missing.into()),
        Ok(metadata) if metadata.is_dir() => {
            // A folder that cannot be listed says why.
            path.read_dir()?;
            Err(Cause::Folder.into())
        }
        metadata => Ok((File::open(path)?, metadata?.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(loader: &Loader, byte: u8) -> String {
        loader.read_bounded(io::repeat(byte), 0, false).unwrap_err().cause.to_string()
    }

    #[test]
    fn endless_input_is_refused() {
        assert!(refusal(&Loader::default(), 0).contains("binary"));
        assert!(refusal(&Loader::default(), b'y').contains("no maze"));
        assert!(refusal(&Loader::default().max_cells(100), b'#').contains("--max-cells"));
    }

    #[test]
    fn the_memory_estimate_covers_the_cells_of_every_sample() {
        let loader = Loader::default();
        for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").read_dir().unwrap() {
            let bytes = loader.read(entry.unwrap().path()).unwrap();
            let area = loader.load("sample", &bytes).unwrap().puzzle().maze().size().area();
            let (cells, peak) = loader.memory_needed(&bytes);
            assert!(cells >= area && peak >= area + bytes.len() as u64);
        }
    }
}
