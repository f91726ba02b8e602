//! The `knights-travails` command.

mod args;
mod batch;
mod check_command;
mod diagram;
mod distances;
mod grid;
mod input;
mod output;
mod picture;
mod position;
mod route;
mod saving;
mod setting;
mod stars;
mod table;
mod test_command;
mod tour;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::search::Algorithm;
use crate::{Error, ParseError, Size, Square};
use args::{Cli, Command};
use output::{Output, remark};
use setting::Setting;

/// The exit codes, ordered so that the worst of several is their maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Answered = 0,
    /// No route or tour, or a checked route or tested program is wrong.
    Failed = 1,
    BadInput = 2,
}

impl Exit {
    fn of(succeeded: bool) -> Self {
        if succeeded { Self::Answered } else { Self::Failed }
    }
}

enum CommandError {
    Input(String),
    Output(io::Error),
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<ParseError> for CommandError {
    fn from(error: ParseError) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs the command on the process's arguments.
pub fn run() -> ExitCode {
    let arguments = shielded_arguments();
    let has_codes = arguments.iter().any(|word| word.to_string_lossy().contains(char::is_control));
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        // clap would quote a file's name with its escape codes.
        Err(error) if has_codes && error.use_stderr() => {
            let message = error.to_string();
            return ExitCode::from(complain(message.trim_start_matches("error: ").trim()) as u8);
        }
        Err(error) => error.exit(),
    };
    let mut out = Output::new();
    let result = answer(&cli, &mut out).and_then(|outcome| Ok(out.flush().map(|()| outcome)?));
    let outcome = match result {
        Ok(outcome) => outcome,
        Err(CommandError::Output(error)) => {
            complain(&format!("The answer could not be written: {error}."))
        }
        Err(CommandError::Input(cause)) => complain(&cause),
    };
    ExitCode::from(outcome as u8)
}

fn answer(cli: &Cli, out: &mut Output) -> Result<Exit, CommandError> {
    let after_command = cli.command.as_ref().and_then(Command::shared);
    let mut games =
        [Some(&cli.shared), after_command].into_iter().flatten().flat_map(|it| &it.game);
    if cli.reads_standard_input() && games.any(|file| file == Path::new("-")) {
        let mistake =
            "Standard input is needed for the pairs or the output, so --game needs a file.";
        return Err(CommandError::Input(mistake.into()));
    }
    let setting = Setting::new(&cli.shared, after_command)?;
    let route = &cli.route;
    refuse_mistakes(cli, &setting)?;
    match &cli.command {
        Some(Command::Distances(args)) => distances::print(&setting, &args.from, out),
        Some(Command::Tour(args)) => tour::print(&setting, args, out),
        Some(Command::Check(args)) => check_command::print(&setting, args, out),
        Some(Command::Test(args)) => test_command::print(&setting, args, out),
        Some(Command::Completions { shell }) => {
            // clap_complete would panic on a write that fails.
            let mut script = Vec::new();
            clap_complete::generate(
                *shell,
                &mut Cli::command(),
                env!("CARGO_PKG_NAME"),
                &mut script,
            );
            out.write_all(&script)?;
            Ok(Exit::Answered)
        }
        None => match (&route.from, &route.to) {
            (Some(from), _) if !route.stars.is_empty() => stars::print(&setting, route, from, out),
            (Some(from), Some(to)) => route::print(&setting, route, from, to, out),
            (file, _) => batch::print(&setting, route, file.as_deref(), out),
        },
    }
}

/// Flags that do not go together. They are refused before any search, which may be long.
fn refuse_mistakes(cli: &Cli, setting: &Setting) -> Result<(), CommandError> {
    let route = &cli.route;
    let asks_for_route =
        route.from.is_some() || route.count || route.all || route.algorithm.is_some();
    let mistake = if cli.command.is_some() && asks_for_route {
        "Squares, --count, --all and --algorithm do not go before a command."
    } else if route.heuristic.is_some() && route.algorithm != Some(Algorithm::Astar) {
        "--heuristic is only for --algorithm astar."
    } else if route.pgn.is_some() && setting.board.size() != Size::STANDARD {
        "--pgn needs the 8x8 board."
    } else {
        return route.diagram.refuse_mistakes(setting, route.pgn.as_deref());
    };
    Err(CommandError::Input(mistake.into()))
}

/// What follows `test ... --` is another program's command line, and is passed on as it is.
fn shielded_arguments() -> Vec<OsString> {
    let mut ours: Vec<OsString> = std::env::args_os().collect();
    let command = ours
        .iter()
        .position(|word| word == "--")
        .filter(|&at| ours[..at].iter().any(|word| word == "test"));
    let theirs = ours.split_off(command.unwrap_or(ours.len()));
    ours.into_iter().map(shield_negative_number).chain(theirs).collect()
}

/// With a space before it, `-1,0` is reported as a square off the board, not as an unknown flag.
fn shield_negative_number(argument: OsString) -> OsString {
    match argument.as_encoded_bytes() {
        [b'-', b'0'..=b'9', ..] => [" ".into(), argument].into_iter().collect(),
        _ => argument,
    }
}

fn complain(cause: &str) -> Exit {
    remark("error", cause);
    Exit::BadInput
}

/// A route as JSON has it, counted from 0 whatever the flags.
fn pairs(route: &[Square]) -> Vec<[i32; 2]> {
    route.iter().map(|&square| square.into()).collect()
}
