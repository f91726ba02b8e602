//! The `test` command.

mod launch;
mod runner;

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::args::TestArgs;
use super::{Failure, Outcome, Output, Setting, complain, pairs};
use crate::board::Board;
use crate::check::Base;
use crate::check::program::ProgramReport;
use runner::Program;

#[derive(Serialize)]
struct TestJson<'a> {
    file: &'a str,
    pairs: usize,
    passed: usize,
    failures: BTreeMap<String, usize>,
    first: Option<FirstJson>,
    causes: Vec<String>,
}

#[derive(Serialize)]
struct FirstJson {
    from: String,
    to: String,
    kind: String,
    path: Vec<[i32; 2]>,
}

pub(super) fn print(setting: &Setting, args: &TestArgs, out: &mut Output) -> Result<Outcome, Failure> {
    if setting.board != Board::default() {
        return Err(Failure::Input(
            "Programs are tested on the empty 8x8 board, so --size, --walls and --fen do not apply.".into(),
        ));
    }
    launch::end_children_on_interrupt();
    let programs: Vec<(String, Result<Program, String>)> = match &args.command[..] {
        [] => args.files.iter().map(|file| (file.display().to_string(), Program::read(file))).collect(),
        command => vec![(command.join(" "), Ok(Program::Command(command.to_vec())))],
    };
    let name_width = programs.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let is_table = programs.len() > 1;

    let mut worst = Outcome::Answered;
    for (name, program) in programs {
        let base = (setting.base == Base::One).then_some(Base::One);
        let report = match program.and_then(|program| program.test(&name, args.call.as_deref(), base)) {
            Ok(report) => report,
            Err(cause) => {
                worst = complain(&printable(&format!("{name}: {cause}")));
                continue;
            }
        };
        worst = worst.max(Outcome::of(report.first.is_none()));
        if setting.json {
            out.json(&json(&name, &report))?;
        } else if is_table {
            let cause = report.lead.map(|cause| cause.headline(report.base));
            let verdict = cause.unwrap_or_else(|| report.tally().unwrap_or_else(|| "Right.".into()));
            writeln!(out, "{:name_width$}  {:>20}  {verdict}", printable(&name), report.score())?;
        } else {
            write_plain(&report, out)?;
        }
        out.flush()?;
    }
    Ok(worst)
}

/// A file's name and a program's errors are the student's text, which must not drive the teacher's terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn write_plain(report: &ProgramReport, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", report.headline())?;
    report.details().iter().try_for_each(|detail| writeln!(out, "  {}", printable(detail)))
}

fn json<'a>(file: &'a str, report: &ProgramReport) -> TestJson<'a> {
    let mut causes: Vec<String> = report.causes.iter().map(ToString::to_string).collect();
    causes.dedup();
    TestJson {
        file,
        pairs: report.outcomes.len(),
        passed: report.passed(),
        failures: report.failures().map(|(kind, count)| (kind.to_string(), count)).collect(),
        first: report.first.as_ref().map(|first| FirstJson {
            from: first.pair.from.to_string(),
            to: first.pair.to.to_string(),
            kind: first.failure().map(|kind| kind.to_string()).unwrap_or_default(),
            path: pairs(first.path()),
        }),
        causes,
    }
}
