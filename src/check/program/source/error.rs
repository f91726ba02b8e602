use std::fmt;

use super::folder::file_name;

/// The first is in the drivers' own errors, and the others are the interpreters'.
const RUNAWAY_ERRORS: [&str; 6] = [
    "Is it in an endless loop?",
    "Maximum call stack size",
    "too much recursion",
    "RecursionError",
    "SystemStackError",
    "MemoryError",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgramError {
    pub message: String,
    /// `None` if it did not come from the program's own code.
    pub line: Option<usize>,
    /// May be empty.
    pub file: String,
}

impl ProgramError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, file: String::new() }
    }

    /// Whether it is how endless printing, recursion or growth ends.
    pub fn is_runaway(&self) -> bool {
        RUNAWAY_ERRORS.iter().any(|words| self.message.contains(words))
    }
}

impl fmt::Display for ProgramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message.trim())?;
        match (self.line, file_name(&self.file)) {
            (None, _) => Ok(()),
            (Some(line), "") => write!(f, " (at line {line})"),
            (Some(line), file) => write!(f, " (at line {line} of {file})"),
        }
    }
}
