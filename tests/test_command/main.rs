//! The `test` command, with the real interpreters.

mod calling;
mod class;
mod commands;
mod folders;
mod loading;
mod report;
mod samples;
mod verdicts;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

const JS: &str = include_str!("../programs/knight.js");
const PYTHON: &str = include_str!("../programs/knight.py");
const RUBY: &str = include_str!("../programs/knight.rb");
const EXAMPLE: &str = "console.log(knightMoves([0, 0], [3, 3]));";
const PYTHON_EXAMPLE: &str = "print(knight_moves([0, 0], [3, 3]))";
const RUBY_EXAMPLE: &str = "Journey.new([0, 0], [3, 3]).travel";

fn save(name: &str, source: &str) -> PathBuf {
    let file = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("programs").join(name);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(&file, source).unwrap();
    file
}

/// Saves the files in a folder, and gives that.
fn save_folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    for (file, source) in files {
        save(&format!("{name}/{file}"), source);
    }
    save(&format!("{name}/README.md"), "").parent().unwrap().into()
}

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replace(from, to)
    })
}

fn test_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-travails"));
    command.arg("test");
    command
}

fn parsed(output: Output) -> Value {
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.code(), Some(i32::from(report["passed"] != report["pairs"])));
    report
}

fn report_on(path: &Path, flags: &[&str]) -> Value {
    parsed(test_command().arg("--json").args(flags).arg(path).output().unwrap())
}

fn report(name: &str, source: &str, flags: &[&str]) -> Value {
    report_on(&save(name, source), flags)
}

/// The exit code, and all that was printed.
fn said(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn text(name: &str, source: &str, flags: &[&str]) -> (i32, String) {
    said(test_command().args(flags).arg(save(name, source)))
}

#[track_caller]
fn assert_passes(name: &str, source: &str) -> Value {
    let report = report(name, source, &[]);
    assert_eq!(report["passed"], 4096, "{name}: {report}");
    report
}

#[track_caller]
fn assert_says((code, said): (i32, String), expected_code: i32, parts: &[&str]) {
    assert!(code == expected_code && parts.iter().all(|part| said.contains(part)), "exit {code}: {said}");
}
