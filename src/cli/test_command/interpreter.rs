//! Finding and starting Node.js, Ruby and Python.

use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use super::launch::Launch;
use crate::check::program::Language;

/// Starts an interpreter on `driver`, with `input` on standard input. Node.js finds its driver
/// there too.
///
/// No shell is involved, and no file's name is on the command line.
pub(super) fn start_driver(
    language: Language,
    driver: &str,
    input: String,
    folder: Option<&Path>,
) -> Result<Launch, String> {
    let (program, flags): (&str, &[&str]) = match language {
        Language::JavaScript => ("node", &["--input-type=commonjs"]),
        // Ruby would read the driver in the locale's encoding, which in a container is often ASCII.
        Language::Ruby => ("ruby", &["-W0", "-Eutf-8", "-e", "# encoding: utf-8", "-e", driver]),
        Language::Python => (python(), &["-B", "-Xutf8", "-c", driver]),
    };
    let mut command = Command::new(program);
    // A plot would otherwise wait for its window to be closed.
    command.args(flags).env("MPLBACKEND", "agg");
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    start(command, input)
}

pub(super) fn start(command: Command, input: String) -> Result<Launch, String> {
    let program = command.get_program().to_string_lossy().into_owned();
    Launch::start(command, input).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            format!("{program} was not found. Install it, or put it on PATH.")
        }
        _ => format!("{program} could not be started: {error}."),
    })
}

/// Windows has `py` or `python`, and may have a `python3` that only opens its store.
fn python() -> &'static str {
    static FOUND: OnceLock<&str> = OnceLock::new();
    let is_python_3 = |name: &&str| {
        let output = Command::new(name).arg("--version").output();
        output.is_ok_and(|output| output.stdout.starts_with(b"Python 3"))
    };
    FOUND.get_or_init(|| {
        ["python3", "py", "python"].into_iter().find(is_python_3).unwrap_or("python3")
    })
}
