//! The `test` command.

mod interpreter;
mod launch;
mod runner;
mod submission;
mod writing;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

use super::args::TestArgs;
use super::{Exit, Failure, Output, Setting, complain};
use crate::board::Board;
use crate::check::Base;
use crate::check::program::{ALL_PAIRS, ProgramReport, Question};
use runner::{test_command, test_path};
use writing::{CSV_HEADER, csv_row, json, printable, question_text, write_csv, write_plain};

/// The JavaScript parser calls itself for each level of a program's syntax. Only what it uses is
/// ever allocated.
const STACK_SIZE: usize = 256 << 20;

type Tested = Result<ProgramReport, Question>;

pub(super) fn print(setting: &Setting, args: &TestArgs, out: &mut Output) -> Result<Exit, Failure> {
    if *setting.board != Board::default() {
        return Err(Failure::Input(
            "Programs are tested on the empty 8x8 board, so --size, --walls and --fen do not apply.".into(),
        ));
    }
    if args.csv && setting.json {
        return Err(Failure::Input("Give --csv or --json, not both.".into()));
    }
    launch::end_children_on_interrupt();
    let paths: Vec<PathBuf> = args.paths.iter().flat_map(|path| expanded(path)).collect();
    let names: Vec<String> = match &args.command[..] {
        [] => paths.iter().map(|path| path.display().to_string()).collect(),
        command => vec![command.join(" ")],
    };
    let base = (setting.base == Base::One).then_some(Base::One);
    let bars = MultiProgress::new();
    let test = |index: usize| {
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos} of {len}")
            .expect("the template is valid");
        let bar = bars.add(
            ProgressBar::new(ALL_PAIRS as u64)
                .with_style(style)
                .with_message(printable(&names[index])),
        );
        let tested = match paths.get(index) {
            Some(path) => test_path(path, args.call.as_deref(), base, &bar),
            None => test_command(&args.command, base, &bar),
        };
        bar.finish_and_clear();
        tested
    };

    if args.csv {
        write_csv(&CSV_HEADER, out)?;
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
                Ok(report) if setting.json => out.json(&json(name, report))?,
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
    test: impl Fn(usize) -> Tested + Sync,
    mut show: impl FnMut(usize, Tested) -> std::io::Result<()>,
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

/// Windows' shells leave a wildcard to the program. One that matches nothing stays, to be reported.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains('*') && !path.exists());
    let options = glob::MatchOptions { require_literal_leading_dot: true, ..Default::default() };
    let matches = pattern.and_then(|pattern| glob::glob_with(pattern, options).ok());
    let found: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
    if found.is_empty() { vec![path.into()] } else { found }
}
