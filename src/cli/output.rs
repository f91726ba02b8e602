//! Standard output and standard error.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::CommandError;

static HAS_ERROR_READER_GONE: AtomicBool = AtomicBool::new(false);

/// Standard output. Once its reader has gone it takes all writes quietly, so that a command can
/// still reach its verdict and exit with that.
pub(super) struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    is_closed: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { stdout: BufWriter::new(io::stdout().lock()), is_closed: false }
    }

    /// A command that could go on for ever stops at this.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    /// The file `-` is standard output, which then takes nothing else.
    pub fn write_file(&mut self, file: &Path, text: &str) -> Result<(), CommandError> {
        if file != Path::new("-") {
            return std::fs::write(file, text).map_err(|error| {
                CommandError::Input(format!("{} could not be written: {error}.", file.display()))
            });
        }
        self.write_all(text.as_bytes())?;
        self.flush()?;
        self.is_closed = true;
        Ok(())
    }

    fn unless_closed(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.is_closed {
            match write(&mut self.stdout) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
                written => written?,
            }
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|stdout| stdout.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(|stdout| stdout.flush())
    }
}

/// A file's name and a program's output are someone else's text, which must not drive the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn remark(kind: &str, text: &str) {
    let lines: Vec<String> = text.split('\n').map(printable).collect();
    let written = writeln!(io::stderr(), "{kind}: {}", lines.join("\n"));
    if written.is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        HAS_ERROR_READER_GONE.store(true, Ordering::Relaxed);
    }
}

/// Whether standard error has been closed. Endless bad input would otherwise never end.
pub(super) fn has_error_reader_gone() -> bool {
    HAS_ERROR_READER_GONE.load(Ordering::Relaxed)
}
