//! A program's report as text, as JSON and as a row of a spreadsheet.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::check::program::{ProgramReport, Question, Sample};
use crate::cli::output::printable;
use crate::cli::pairs;

const CSV_HEADER: [&str; 6] = ["file", "pairs", "passed", "causes", "call", "error"];

#[derive(Serialize)]
struct TestJson<'a> {
    file: &'a str,
    pairs: usize,
    passed: usize,
    failures: BTreeMap<String, usize>,
    first: Option<FirstJson>,
    causes: Vec<&'a str>,
    call: &'a str,
    notes: &'a [String],
}

#[derive(Serialize)]
struct FirstJson {
    from: String,
    to: String,
    kind: String,
    path: Vec<[i32; 2]>,
    line: Option<usize>,
}

pub(super) fn question_text(name: &str, question: &Question) -> String {
    let details = question.details.iter().map(|detail| format!("\n  {}", printable(detail)));
    printable(&format!("{name}: {}", question.headline)) + &details.collect::<String>()
}

pub(super) fn write_plain(report: &ProgramReport, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", printable(&report.headline))?;
    for diagnosis in &report.diagnoses {
        writeln!(out, "  {} {}", diagnosis.explanation, diagnosis.where_to_look)?;
    }
    for sample in &report.samples {
        write_sample(sample, out)?;
    }
    if !report.samples.is_empty() {
        writeln!(out)?;
    }
    report.notes.iter().try_for_each(|note| writeln!(out, "  {}", printable(note)))
}

fn write_sample(sample: &Sample, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n  {}. The smallest failing call, {}:", sample.title, printable(&sample.call))?;
    for (label, text) in [("printed", &sample.printed), ("returned", &sample.returned)] {
        for (index, line) in text.lines().enumerate() {
            writeln!(out, "    {:9} {}", if index == 0 { label } else { "" }, printable(line))?;
        }
    }
    let fault = format!("{} {}", sample.fault, sample.state_of_loop);
    writeln!(out, "    {}", printable(fault.trim_end()))
}

pub(super) fn json(file: &str, report: &ProgramReport) -> String {
    let object = TestJson {
        file,
        pairs: report.pairs,
        passed: report.passed,
        failures: report.failures.iter().map(|(kind, count)| (kind.to_string(), *count)).collect(),
        first: report.samples.first().map(|first| FirstJson {
            from: first.pair.from.to_string(),
            to: first.pair.to.to_string(),
            kind: first.kind.to_string(),
            line: first.error.as_ref().and_then(|error| error.line),
            path: first
                .judgement
                .as_ref()
                .map(|judgement| pairs(&judgement.run.path))
                .unwrap_or_default(),
        }),
        causes: causes(report),
        call: &report.call,
        notes: &report.notes,
    };
    // JSON escapes only the first 32 control codes, and a terminal obeys others too.
    printable(&serde_json::to_string(&object).expect("its keys are all strings"))
}

/// Excel reads a file as UTF-8 only if it has a byte order mark, which can trip a program. So the
/// mark is written only where it is needed: to a file, and for names that are not ASCII.
pub(super) fn write_csv_header(names: &[String], out: &mut dyn Write) -> io::Result<()> {
    if may_write_to_file() && !names.iter().all(|name| name.is_ascii()) {
        write!(out, "\u{feff}")?;
    }
    write_csv(&CSV_HEADER, out)
}

#[cfg(unix)]
fn may_write_to_file() -> bool {
    use std::os::fd::AsFd;
    let output = io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from);
    output.and_then(|output| output.metadata()).is_ok_and(|metadata| metadata.is_file())
}

/// PowerShell's `>` goes through a pipe.
#[cfg(not(unix))]
fn may_write_to_file() -> bool {
    !io::IsTerminal::is_terminal(&io::stdout())
}

pub(super) fn csv_row(file: &str, result: &Result<ProgramReport, Question>) -> [String; 6] {
    let mut row: [String; 6] = Default::default();
    let [file_cell, pairs, passed, causes_cell, call, error] = &mut row;
    *file_cell = file.into();
    match result {
        Ok(report) => {
            *pairs = report.pairs.to_string();
            *passed = report.passed.to_string();
            *causes_cell = causes(report).join(" ");
            *call = report.call.clone();
        }
        Err(question) => {
            *error =
                [std::slice::from_ref(&question.headline), &question.details].concat().join(" ")
        }
    }
    row.map(|cell| never_a_formula(&printable(&cell)))
}

/// A spreadsheet shows a cell that begins with an apostrophe as text.
fn never_a_formula(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell.into()
    }
}

/// A semicolon is put in quotes too, since some spreadsheets would start a cell there.
pub(super) fn write_csv(row: &[impl AsRef<[u8]>], out: &mut dyn Write) -> io::Result<()> {
    let has_semicolon = row.iter().any(|cell| cell.as_ref().contains(&b';'));
    let style =
        if has_semicolon { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new().quote_style(style).from_writer(out);
    writer.write_record(row)?;
    writer.flush()
}

fn causes(report: &ProgramReport) -> Vec<&str> {
    let mut causes: Vec<&str> =
        report.diagnoses.iter().map(|diagnosis| diagnosis.key.as_str()).collect();
    causes.dedup();
    causes
}
