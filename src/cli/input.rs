//! Bytes to text, in the encodings that editors and shells save: PowerShell's `>` writes UTF-16.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::CommandError;
use crate::notation::MAX_TEXT;

pub(super) struct Input {
    bytes: BufReader<Box<dyn Read>>,
    after_carriage_return: bool,
}

impl Input {
    /// No `file`, or `-`, is standard input.
    pub fn open(file: Option<&Path>) -> io::Result<Self> {
        let source: Box<dyn Read> = match file.filter(|&file| file != Path::new("-")) {
            Some(file) => Box::new(File::open(file)?),
            None => Box::new(io::stdin().lock()),
        };
        let mut source = BufReader::new(source);
        // The reader knows UTF-16 by its byte order mark. This is for files that lack one.
        let unmarked = match source.fill_buf()? {
            [1..=127, 0, ..] => Some(UTF_16LE),
            [0, 1..=127, ..] => Some(UTF_16BE),
            _ => None,
        };
        let reader =
            DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).build(source);
        Ok(Self { bytes: BufReader::new(Box::new(reader)), after_carriage_return: false })
    }

    /// All the text, or just enough of it to be past the limit.
    pub fn text(self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.bytes.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
        Ok(decoded(&bytes))
    }

    /// The next line, however it ends. One past the limit is an error, since it may never end.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        for byte in self.bytes.by_ref().bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_carriage_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(decoded(&line))),
                _ if line.len() < MAX_TEXT => line.push(byte),
                _ => return Err(io::Error::other("a line is longer than the limit of 1 MB")),
            }
        }
        Ok((!line.is_empty()).then(|| decoded(&line)))
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        !self.bytes.buffer().iter().skip(1).any(|byte| b"\r\n".contains(byte))
    }
}

pub(super) fn unreadable(file: Option<&Path>, error: &io::Error) -> CommandError {
    let name = file.map_or("Standard input".into(), |file| file.display().to_string());
    CommandError::Input(format!("{name} could not be read: {error}."))
}

fn decoded(bytes: &[u8]) -> String {
    let utf8 = UTF_8.decode_without_bom_handling_and_without_replacement(bytes);
    utf8.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0).into_owned()
}
