//! One input file of a batch, and the hash that tells whether it has changed.

use std::{
    borrow::Cow,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::load::Loader;

pub(super) struct Input {
    pub path: PathBuf,
    /// Absent if it cannot be read.
    pub sha256: Option<String>,
    /// What came from standard input or a pipe, which can be read only once.
    kept: Option<Result<Vec<u8>, String>>,
}

impl Input {
    pub fn new(path: PathBuf, loader: &Loader) -> Self {
        if path != Path::new("-") && fs::metadata(&path).is_ok_and(|found| found.is_file()) {
            return Self { sha256: File::open(&path).ok().and_then(sha256), path, kept: None };
        }
        let kept = loader.read(&path).map_err(|error| error.to_string());
        Self { sha256: kept.as_deref().ok().and_then(sha256), path, kept: Some(kept) }
    }

    /// The content, or the message for the input's error row.
    pub fn bytes(&self, loader: &Loader) -> Result<Cow<'_, [u8]>, String> {
        match &self.kept {
            Some(kept) => kept.as_deref().map(Cow::from).map_err(String::clone),
            None => loader.read(&self.path).map(Cow::from).map_err(|error| error.to_string()),
        }
    }
}

fn sha256(mut content: impl Read) -> Option<String> {
    let (mut hash, mut buffer) = (Sha256::new(), [0; 16 << 10]);
    loop {
        match content.read(&mut buffer).ok()? {
            0 => return Some(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()),
            len => hash.update(&buffer[..len]),
        }
    }
}
