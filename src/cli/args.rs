use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::diagram::DiagramArgs;
use super::{Failure, remark};
use crate::board::{Board, Safety, Size, Square, Traveller};
use crate::notation::{Fen, read_squares};
use crate::search::Algorithm;

const EXAMPLES: &str = "\
A square is e4, E4, 4,3, \"[4, 3]\" or \"(4,3)\". Pairs count from 0, so a1 is 0,0.

Examples:
  knights-travails a1 h8
  knights-travails 0,0 99,99 --size 100x100 --count
  knights-travails a1 h8 --walls b3,e6 --all
  knights-travails a1 d5 --fen 8/8/8/3q4/8/8/8/N7 --safe --svg route.svg
  knights-travails a1 h8 --algorithm astar
  knights-travails a1 --stars c3,d4,h8
  knights-travails distances d4
  knights-travails tour a1 --closed
  echo 'a1 h8' | knights-travails --json
  echo '[0,0] [1,2] [3,3]' | knights-travails check
  knights-travails test knight.js

Exit codes:
  0  answered
  1  no route or tour, a checked route is not a shortest one, or a tested program failed
  2  bad input";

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

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the number of moves from a square to every other
    Distances {
        /// Where the knight starts
        from: String,
    },
    /// Print a route that lands on every open square once
    Tour(TourArgs),
    /// Judge the routes in another program's output
    Check(CheckArgs),
    /// Run a program on every pair of squares, and name its likely bug. It runs with your rights
    Test(TestArgs),
}

#[derive(Args)]
pub(super) struct RouteArgs {
    /// Where the knight starts. With no squares, a "FROM TO" per line is read from standard input
    pub from: Option<String>,
    /// Where it is going. With --stars it may be left out
    pub to: Option<String>,
    /// Also count the shortest routes
    #[arg(long)]
    pub count: bool,
    /// Print every shortest route, one to a line
    #[arg(long)]
    pub all: bool,
    /// Search in this way, and say how many squares it expanded. Only dfs may give a longer route
    #[arg(long, value_enum, conflicts_with = "all")]
    pub algorithm: Option<Algorithm>,
    /// Up to 12 squares to land on, in any order, such as c3,d4
    #[arg(long, value_name = "SQUARES", requires = "from", conflicts_with_all = ["count", "all", "algorithm"])]
    pub stars: Vec<String>,
    #[command(flatten)]
    pub diagram: DiagramArgs,
}

#[derive(Args)]
pub(super) struct TourArgs {
    /// Where the knight starts
    pub from: String,
    /// End a move away from the start
    #[arg(long)]
    pub closed: bool,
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
    /// Pairs count from 1, in the output and in --from and --to
    #[arg(long)]
    pub one_based: bool,
    /// The output's pairs count from 0, even if only 1 fits the board
    #[arg(long, conflicts_with = "one_based")]
    pub zero_based: bool,
}

#[derive(Args)]
pub(super) struct TestArgs {
    /// JavaScript, Ruby or Python files, each a program of its own
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// How to call it, such as 'solve({from}, {to})', if that is not found
    #[arg(long, value_name = "EXPRESSION", conflicts_with = "command")]
    pub call: Option<String>,
    /// The program counts squares from 1
    #[arg(long)]
    pub one_based: bool,
    /// A command to run for each pair. It may use {x1} {y1} {x2} {y2} {from} {to}; with none, it is given
    /// "x1 y1 x2 y2" on standard input
    #[arg(last = true)]
    pub command: Vec<String>,
}

#[derive(Args)]
pub(super) struct SharedArgs {
    /// Files and ranks, up to 4096x4096
    #[arg(long, global = true, value_name = "WxH", default_value = "8x8")]
    size: String,
    /// Squares the knight may not land on, such as b3,c2
    #[arg(long, global = true, value_name = "SQUARES")]
    walls: Vec<String>,
    /// A position: a FEN, or text or an address that holds one
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    fen: Option<String>,
    /// Never land on a square that an enemy piece attacks
    #[arg(long, global = true)]
    safe: bool,
    /// Like --safe, but allow squares where the exchange that could follow loses no material
    #[arg(long, global = true)]
    trades: bool,
    /// Print one JSON object per line
    #[arg(long, global = true)]
    json: bool,
}

/// The board and the options that every command shares.
pub(super) struct Setting {
    pub board: Board,
    pub safety: Safety,
    pub json: bool,
    /// The board field as read, if a position was given.
    pub placement: Option<String>,
}

impl Setting {
    pub fn new(args: &SharedArgs) -> Result<Self, Failure> {
        let size: Size = args.size.parse()?;
        let mut board = args.fen.as_ref().map_or_else(|| Ok(Board::new(size)), |text| Board::from_fen(text, size))?;
        let in_walls = |cause: &dyn std::fmt::Display| Failure::Input(format!("--walls: {cause}"));
        for walls in &args.walls {
            for (wall, _) in read_squares(walls).map_err(|error| in_walls(&error))? {
                board.add_wall(wall).map_err(|error| in_walls(&error))?;
            }
        }
        if let Some(text) = args.fen.as_deref().and_then(Fen::remark_on) {
            remark("note", text);
        }
        let safety = match (args.trades, args.safe) {
            (true, _) => Safety::EvenTrades,
            (false, true) => Safety::NeverAttacked,
            (false, false) => Safety::Off,
        };
        let placement = args.fen.as_ref().map(|_| board.placement());
        Ok(Self { board, safety, json: args.json, placement })
    }

    pub fn knight(&self, start: Square) -> Result<Traveller<'_>, Failure> {
        Ok(Traveller::new(&self.board, start)?.with_safety(self.safety))
    }
}
