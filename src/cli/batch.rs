//! A route for each line of a file, or of standard input.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::args::RouteArgs;
use super::input::{Input, unreadable};
use super::output::has_error_reader_gone;
use super::route::RouteQuery;
use super::table::{Table, TableRow, looks_like_title};
use super::{CommandError, Exit, Output, Setting, complain, remark};
use crate::notation::{Excerpt, read_square};
use crate::search::SharedSearches;

/// So many lines may stand above a table's header.
const MOST_TITLE_LINES: usize = 20;

/// A line that could not be read, above the first that could.
struct Held {
    number: u64,
    cause: String,
    is_title: bool,
}

struct Batch<'a> {
    setting: &'a Setting,
    args: &'a RouteArgs,
    table: Table<'a>,
    searches: SharedSearches,
    /// Only what follows them shows whether these lines are titles or mistakes. `None` once that is
    /// settled.
    held: Option<Vec<Held>>,
    has_pairs: bool,
    worst: Exit,
}

pub(super) fn print(
    setting: &Setting,
    args: &RouteArgs,
    file: Option<&str>,
    out: &mut Output,
) -> Result<Exit, CommandError> {
    refuse_mistakes(setting, args, file)?;
    let file = file.map(Path::new);
    let mut input = Input::open(file).map_err(|error| unreadable(file, &error))?;
    let table = Table::new(setting);
    let searches = SharedSearches::default();
    let mut batch = Batch {
        setting,
        args,
        table,
        searches,
        held: Some(Vec::new()),
        has_pairs: false,
        worst: Exit::Answered,
    };
    for number in 1.. {
        let Some(line) = input.line().map_err(|error| unreadable(file, &error))? else { break };
        if number == 1 && line.starts_with("PK\u{3}\u{4}") {
            return Err(CommandError::Input(
                "This is a workbook or a zip file, not text. Save the sheet as CSV.".into(),
            ));
        }
        batch.take(number, &line, out)?;
        // A program on the other end may be waiting for this answer before it asks again.
        if input.is_drained() {
            out.flush()?;
        }
        if out.is_closed() || has_error_reader_gone() {
            return Ok(batch.worst);
        }
    }
    batch.settle_held(|_| false);
    if batch.table.is_inside_quotes() {
        return Err(CommandError::Input(
            "A quotation mark is never closed, so the lines after it were not read.".into(),
        ));
    }
    if !batch.has_pairs && batch.worst == Exit::Answered {
        remark("note", "The input has no pairs. Give one to a line, such as a1 h8.");
    }
    Ok(batch.worst)
}

fn refuse_mistakes(
    setting: &Setting,
    args: &RouteArgs,
    file: Option<&str>,
) -> Result<(), CommandError> {
    let is_lone_square =
        |text: &str| !Path::new(text).is_file() && read_square(text, setting.board.size()).is_ok();
    Err(CommandError::Input(match file {
        Some(from) if is_lone_square(from) => {
            format!("{} needs a TO square after it, or --stars. See --help.", Excerpt::of(from))
        }
        None if io::stdin().is_terminal() => {
            "Give two squares, as in `knights-travails a1 h8`, or a file with a pair per line. See --help.".into()
        }
        _ if args.diagram.is_wanted() => "--svg and --board draw one route, so they need FROM and TO.".into(),
        _ if args.pgn.is_some() => "--pgn writes one route, so it needs FROM and TO.".into(),
        _ => return Ok(()),
    }))
}

impl Batch<'_> {
    fn take(&mut self, number: u64, line: &str, out: &mut Output) -> Result<(), CommandError> {
        let answered = match (self.table.read(line), &mut self.held) {
            (Ok(TableRow::Empty), _) => return Ok(()),
            (Ok(TableRow::Header), _) => {
                self.settle_held(|_| true);
                return Ok(());
            }
            (Ok(TableRow::Pair(ends)), _) => {
                self.settle_held(|held| held.is_title);
                self.has_pairs = true;
                RouteQuery::new(self.setting, self.args, ends)
                    .and_then(|question| question.answer(&mut self.searches, out))
            }
            (Err(cause), Some(held)) if held.len() < MOST_TITLE_LINES => {
                held.push(Held {
                    number,
                    cause,
                    is_title: looks_like_title(line, self.setting.board.size()),
                });
                return Ok(());
            }
            (Err(cause), _) => {
                self.settle_held(|_| false);
                Err(CommandError::Input(cause))
            }
        };
        self.worst = self.worst.max(match answered {
            Err(CommandError::Input(cause)) => {
                out.flush()?;
                complain(&format!("line {number}: {cause}"))
            }
            answered => answered?,
        });
        Ok(())
    }

    fn settle_held(&mut self, is_title: fn(&Held) -> bool) {
        for held in self.held.take().into_iter().flatten() {
            if is_title(&held) {
                remark("note", &format!("line {} was passed over as a title.", held.number));
            } else {
                self.worst = complain(&format!("line {}: {}", held.number, held.cause));
            }
        }
    }
}
