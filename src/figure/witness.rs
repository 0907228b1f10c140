//! Keeping the cause of a failed write. The picture encoders wrap it in errors of their own, but a
//! caller must tell a full disk from a closed pipe.

use std::io::{self, Write};

pub(super) struct Witness<W> {
    out: W,
    cause: Option<io::Error>,
}

/// Runs `encode`, and fails with the first error of `out` itself, if it had one.
pub(super) fn write<W: Write>(
    out: W,
    encode: impl FnOnce(&mut Witness<W>) -> io::Result<()>,
) -> io::Result<()> {
    let mut witness = Witness { out, cause: None };
    let result = encode(&mut witness);
    witness.cause.map_or(result, Err)
}

impl<W> Witness<W> {
    fn note(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        if kind != io::ErrorKind::Interrupted {
            self.cause.get_or_insert(error);
        }
        kind.into()
    }
}

impl<W: Write> Write for Witness<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| self.note(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.note(error))
    }
}
