//! The `knights-travails` command.

mod args;
mod check;
mod diagram;
mod distances;
mod input;
mod route;
mod stars;
mod test;
mod tour;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::{Error, ParseError};
use args::{Cli, Command, Setting};

/// The exit codes, ordered so that the worst of several is their maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Answered = 0,
    NoShortestRoute = 1,
    BadInput = 2,
}

enum Failure {
    Input(String),
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Runs the command on the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse_from(shielded_arguments());
    let mut out = BufWriter::new(io::stdout().lock());
    let result = answer(&cli, &mut out).and_then(|outcome| Ok(out.flush().map(|()| outcome)?));
    let outcome = match result {
        Ok(outcome) => outcome,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Outcome::Answered,
        Err(Failure::Output(error)) => complain(&format!("The answer could not be written: {error}.")),
        Err(Failure::Input(cause)) => complain(&cause),
    };
    ExitCode::from(outcome as u8)
}

fn answer(cli: &Cli, out: &mut dyn Write) -> Result<Outcome, Failure> {
    let setting = Setting::new(&cli.shared)?;
    let asks_for_route = cli.route.from.is_some() || cli.route.count || cli.route.all || cli.route.algorithm.is_some();
    match &cli.command {
        Some(_) if asks_for_route => {
            Err(Failure::Input("Squares, --count, --all and --algorithm do not go before a command.".into()))
        }
        Some(Command::Distances { from }) => distances::print(&setting, from, out),
        Some(Command::Tour(args)) => tour::print(&setting, args, out),
        Some(Command::Check(args)) => check::print(&setting, args, out),
        Some(Command::Test(args)) => test::print(&setting, args, out),
        None if !cli.route.stars.is_empty() => stars::print(&setting, &cli.route, out),
        None => route::print(&setting, &cli.route, out),
    }
}

/// What follows `test ... --` is another program's command line, and is passed on as it is.
fn shielded_arguments() -> Vec<OsString> {
    let mut ours: Vec<OsString> = std::env::args_os().collect();
    let command = ours.iter().position(|word| word == "--").filter(|&at| ours[..at].iter().any(|word| word == "test"));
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

fn complain(cause: &str) -> Outcome {
    remark("error", cause);
    Outcome::BadInput
}

fn remark(kind: &str, text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{kind}: {text}");
}

fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn pairs(route: &[crate::Square]) -> Vec<[i32; 2]> {
    route.iter().map(|&square| square.into()).collect()
}
