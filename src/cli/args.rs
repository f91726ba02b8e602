use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use super::diagram::DiagramArgs;
use crate::search::{Algorithm, Heuristic};

const EXAMPLES: &str = "\
A square is e4, E4, 4,3, \"[4, 3]\" or \"(4,3)\". Pairs count from 0, so a1 is 0,0.

Examples:
  knights-travails a1 h8 --board
  knights-travails 0,0 99,99 --size 100x100 --count
  knights-travails a1 h8 --walls b3,e6 --all
  knights-travails a1 d5 --fen 8/8/8/3q4/8/8/8/N7 --safe --svg route.svg
  knights-travails f3 f5 --game mygame.pgn --ply 4 --pgn route.pgn
  knights-travails a1 h8 --algorithm astar --heuristic rough
  knights-travails a1 --stars c3,d4,h8
  knights-travails distances d4
  knights-travails tour a1 --closed
  knights-travails pairs.csv --json
  echo '[0,0] [1,2] [3,3]' | knights-travails check
  knights-travails test knight.js

Exit codes:
  0  answered
  1  no route or tour, a checked route or its count is not right, or a tested program failed
  2  bad input, or a tested program got no verdict";

/// A knight's shortest routes, on any board.
#[derive(Parser)]
#[command(name = "knights-travails", version, after_help = EXAMPLES)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub route: RouteArgs,
    #[command(flatten)]
    pub shared: SharedArgs,
}

impl Cli {
    /// For its pairs, or for the text to check.
    pub fn reads_standard_input(&self) -> bool {
        match &self.command {
            Some(Command::Check(args)) => {
                args.file.as_ref().is_none_or(|file| file.as_os_str() == "-")
            }
            Some(_) => false,
            None => self.route.from.as_ref().is_none_or(|file| file == "-"),
        }
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the number of moves from a square to every other
    Distances(DistancesArgs),
    /// Print a route that lands on every open square once
    Tour(TourArgs),
    /// Judge the routes in another program's output
    Check(CheckArgs),
    /// Run a program on every pair of squares, and name its likely bug. It runs with your rights
    Test(TestArgs),
    /// Print a script that completes these commands and flags in a shell
    Completions {
        /// Your shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn shared(&self) -> Option<&SharedArgs> {
        match self {
            Self::Distances(DistancesArgs { shared, .. })
            | Self::Tour(TourArgs { shared, .. })
            | Self::Check(CheckArgs { shared, .. })
            | Self::Test(TestArgs { shared, .. }) => Some(shared),
            Self::Completions { .. } => None,
        }
    }
}

#[derive(Args)]
pub(super) struct RouteArgs {
    /// Where the knight starts, or a file with a pair per line. With neither, pairs are read from
    /// standard input
    #[arg(value_name = "FROM|FILE", value_hint = ValueHint::FilePath)]
    pub from: Option<String>,
    /// Where it is going. With --stars it may be left out
    pub to: Option<String>,
    /// Also count the shortest routes
    #[arg(long)]
    pub count: bool,
    /// Print every shortest route, one to a line
    #[arg(long)]
    pub all: bool,
    /// Search in this way, and say how many squares it expanded. dfs may give a longer route
    #[arg(long, value_enum, conflicts_with = "all")]
    pub algorithm: Option<Algorithm>,
    /// How astar estimates the moves to come. Only manhattan may give a longer route [default: exact]
    #[arg(long, value_enum, requires = "algorithm")]
    pub heuristic: Option<Heuristic>,
    /// Write the position to FILE as PGN, with the route as arrows. - is standard output. To read a
    /// game, use --game
    #[arg(long, value_name = "FILE", requires = "from")]
    pub pgn: Option<PathBuf>,
    /// Up to 12 squares to land on, in any order, such as c3,d4
    #[arg(long, value_name = "SQUARES", requires = "from", conflicts_with_all = ["count", "all", "algorithm"])]
    pub stars: Vec<String>,
    #[command(flatten)]
    pub diagram: DiagramArgs,
}

#[derive(Args)]
pub(super) struct DistancesArgs {
    /// Where the knight starts
    pub from: String,
    #[command(flatten)]
    pub shared: SharedArgs,
}

#[derive(Args)]
pub(super) struct TourArgs {
    /// Where the knight starts
    pub from: String,
    /// End a move away from the start
    #[arg(long)]
    pub closed: bool,
    #[command(flatten)]
    pub shared: SharedArgs,
    #[command(flatten)]
    pub diagram: DiagramArgs,
}

#[derive(Args)]
pub(super) struct CheckArgs {
    /// The saved output; standard input if left out
    pub file: Option<PathBuf>,
    /// Where each route must start
    #[arg(long, value_name = "SQ")]
    pub from: Option<String>,
    /// Where each route must end
    #[arg(long, value_name = "SQ")]
    pub to: Option<String>,
    /// The output's pairs count from 0, even if only 1 fits the board
    #[arg(long)]
    pub zero_based: bool,
    #[command(flatten)]
    pub shared: SharedArgs,
}

/// The shared flags that set up a board. Programs are tested on the empty one.
const BOARD_FLAGS: [&str; 7] = ["size", "walls", "fen", "game", "ply", "safe", "trades"];

#[derive(Args)]
#[command(mut_args(|flag| {
    let is_for_board = BOARD_FLAGS.contains(&flag.get_id().as_str());
    flag.hide(is_for_board)
}))]
pub(super) struct TestArgs {
    /// JavaScript, Ruby or Python files or folders, each a program of its own
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    pub paths: Vec<PathBuf>,
    /// How to call it, such as 'solve({from}, {to})', in place of its own example
    #[arg(long, value_name = "CODE", conflicts_with = "command")]
    pub call: Option<String>,
    /// The limit on each program's whole run. Past it, one that has failed nothing gets no verdict
    #[arg(long, value_name = "N", default_value_t = 900)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub seconds: u32,
    /// Print a spreadsheet, with a row for each program
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// A command to run for each pair. It may use {x1} {y1} {x2} {y2} {from} {to}; with none, it is
    /// given "x1 y1 x2 y2" on standard input
    #[arg(last = true)]
    pub command: Vec<String>,
    #[command(flatten)]
    pub shared: SharedArgs,
}

// These may come before a command, after it, or both. They are not `global`, since clap would then
// drop the earlier.
#[derive(Args)]
pub(super) struct SharedArgs {
    /// Files and ranks, up to 4096x4096 [default: 8x8]
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// Squares the knight may not land on, such as b3,c2
    #[arg(long, value_name = "SQUARES")]
    pub walls: Vec<String>,
    /// A position: a FEN, or text or an address that holds one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub fen: Option<String>,
    /// Read a PGN or a FEN from FILE. - is standard input
    #[arg(long, value_name = "FILE")]
    pub game: Option<PathBuf>,
    /// The position after N half-moves of the game's main line, up to 1,000
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    /// Never land on a square that an enemy piece attacks
    #[arg(long)]
    pub safe: bool,
    /// Like --safe, but allow squares where the exchange that could follow loses no material
    #[arg(long)]
    pub trades: bool,
    /// Pairs of numbers count from 1, so a1 is 1,1. JSON still counts from 0
    #[arg(long)]
    pub one_based: bool,
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
}
