//! The `test` command.

mod children;
mod interpreter;
mod launch;
#[cfg(test)]
mod planted_bugs;
mod progress;
mod runner;
mod submission;
mod wildcard;
mod writing;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use indicatif::MultiProgress;

use super::args::TestArgs;
use super::output::printable;
use super::{CommandError, Exit, Output, Setting, complain};
use crate::board::Board;
use crate::check::Base;
use crate::check::program::{ProgramReport, Question};
use progress::ProgressDisplay;
use runner::Runner;
use wildcard::expanded;
use writing::{csv_row, json, question_text, write_csv, write_csv_header, write_plain};

/// The JavaScript parser calls itself for each level of a program's syntax. Only what it uses is
/// ever allocated.
const STACK_SIZE: usize = 256 << 20;

type ReportOrQuestion = Result<ProgramReport, Question>;

pub(super) fn print(
    setting: &Setting,
    args: &TestArgs,
    out: &mut Output,
) -> Result<Exit, CommandError> {
    if *setting.board != Board::default() {
        return Err(CommandError::Input(
            "Programs are tested on the empty 8x8 board, so --size, --walls, --fen and --game do not apply.".into(),
        ));
    }
    if args.csv && setting.json {
        return Err(CommandError::Input("Give --csv or --json, not both.".into()));
    }
    children::pass_on_signals();
    let paths: Vec<PathBuf> = args.paths.iter().flat_map(|path| expanded(path)).collect();
    let names: Vec<String> = match &args.command[..] {
        [] => paths.iter().map(|path| path.display().to_string()).collect(),
        command => vec![command.join(" ")],
    };
    let base = (setting.base == Base::One).then_some(Base::One);
    let bars = MultiProgress::new();
    let test = |index: usize| {
        let runner = Runner::new(base, args.seconds, ProgressDisplay::new(&names[index], &bars));
        match paths.get(index) {
            Some(path) => runner.test_path(path, args.call.as_deref()),
            None => runner.test_command(&args.command),
        }
    };

    if args.csv {
        write_csv_header(&names, out)?;
    }
    let name_width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut worst = Exit::Answered;
    side_by_side(names.len(), test, |index, tested| {
        let name = &names[index];
        bars.suspend(|| {
            worst = worst.max(match &tested {
                Ok(report) => Exit::of(report.passed == report.pairs),
                Err(question) => complain(&question_text(name, question)),
            });
            match &tested {
                _ if args.csv => write_csv(&csv_row(name, &tested), out)?,
                Err(_) => {}
                Ok(report) if setting.json => writeln!(out, "{}", json(name, report))?,
                Ok(report) if names.len() == 1 => write_plain(report, out)?,
                Ok(report) => {
                    writeln!(
                        out,
                        "{:name_width$}  {:>20}  {}",
                        printable(name),
                        report.score(),
                        printable(&report.verdict)
                    )?;
                }
            }
            out.flush()
        })
    })?;
    Ok(worst)
}

/// Tests as many programs at once as there are cores, and shows their results in order.
fn side_by_side(
    count: usize,
    test: impl Fn(usize) -> ReportOrQuestion + Sync,
    mut show: impl FnMut(usize, ReportOrQuestion) -> std::io::Result<()>,
) -> std::io::Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let next_to_test = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..cores.min(count) {
            let sender = sender.clone();
            let test = &test;
            let next_to_test = &next_to_test;
            thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, move || {
                let indices =
                    std::iter::repeat_with(|| next_to_test.fetch_add(1, Ordering::Relaxed));
                for index in indices.take_while(|&index| index < count) {
                    if sender.send((index, test(index))).is_err() {
                        break;
                    }
                }
            })?;
        }
        drop(sender);

        let mut finished = BTreeMap::new();
        let mut next_to_show = 0;
        for (index, tested) in results {
            finished.insert(index, tested);
            while let Some(tested) = finished.remove(&next_to_show) {
                show(next_to_show, tested)?;
                next_to_show += 1;
            }
        }
        Ok(())
    })
}
