//! The `--svg` and `--board` flags, and those that go with them.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};

use super::saving::refuse_to_lose_work;
use super::{CommandError, Output, Setting, picture};
use crate::board::Spelling;
use crate::diagram::{Diagram, PieceSet, Subject, Theme};
use crate::notation::grouped;

// At either limit, the file is some tens of megabytes.
const MOST_HOPS: usize = 100_000;
const LARGEST_TOUR_SIDE: usize = 1024;

#[derive(Args)]
#[command(group = ArgGroup::new("drawing").args(["svg", "board"]).multiple(true))]
pub(super) struct DiagramArgs {
    /// Print the board, with the number of each hop on it
    #[arg(long, requires = "from", help_heading = "Diagram")]
    board: bool,
    /// Write a diagram to FILE. - is standard output
    #[arg(long, value_name = "FILE", requires = "from", help_heading = "Diagram")]
    svg: Option<PathBuf>,
    /// The board's colours
    #[arg(long, value_parser = theme_parser(), default_value_t, requires = "svg", help_heading = "Diagram")]
    theme: Theme,
    /// The piece set
    #[arg(long, value_enum, default_value_t, requires = "svg", help_heading = "Diagram")]
    pieces: PieceSet,
    /// Draw the board from Black's side
    #[arg(long, requires = "drawing", help_heading = "Diagram")]
    flip: bool,
    /// Leave the answer out
    #[arg(long, requires = "drawing", help_heading = "Diagram")]
    pub worksheet: bool,
}

impl DiagramArgs {
    pub fn is_wanted(&self) -> bool {
        self.board || self.svg.is_some()
    }

    /// Call this before the search, which may be long.
    pub fn refuse_mistakes(
        &self,
        setting: &Setting,
        pgn: Option<&Path>,
    ) -> Result<(), CommandError> {
        let size = setting.board.size();
        let side = picture::MAX_SIDE;
        if self.board && setting.json {
            Err(CommandError::Input(
                "--board cannot be printed among --json. Use --svg for a picture.".into(),
            ))
        } else if self.board && size.width().max(size.height()) > side {
            Err(CommandError::Input(format!(
                "--board draws up to {side}x{side}, and this board is {size}."
            )))
        } else {
            refuse_to_lose_work(self.svg.as_deref(), pgn)
        }
    }

    pub fn refuse_huge_tour(&self, setting: &Setting) -> Result<(), CommandError> {
        let size = setting.board.size();
        if self.svg.is_some() && size.area() > LARGEST_TOUR_SIDE * LARGEST_TOUR_SIDE {
            return Err(CommandError::Input(format!(
                "--svg draws a tour of as many squares as {LARGEST_TOUR_SIDE}x{LARGEST_TOUR_SIDE} \
                 has, and this board is {size}."
            )));
        }
        Ok(())
    }

    /// Whether what is printed is a worksheet, under which the answer must not follow.
    pub fn withholds_answer(&self) -> bool {
        self.worksheet && self.board
    }

    /// Draws whichever pictures were asked for.
    pub fn draw(
        &self,
        setting: &Setting,
        out: &mut Output,
        subject: impl FnOnce() -> Subject,
    ) -> Result<(), CommandError> {
        if !self.is_wanted() {
            return Ok(());
        }
        let subject = if self.worksheet { subject().into_worksheet() } else { subject() };
        let diagram = Diagram {
            safety: setting.safety,
            theme: self.theme,
            pieces: self.pieces,
            flipped: self.flip,
            ..Diagram::new(&setting.board, subject)
        };
        if let Some(file) = &self.svg {
            let hops = diagram.subject.own_route().map_or(0, |route| route.len() - 1);
            if hops > MOST_HOPS {
                return Err(CommandError::Input(format!(
                    "--svg draws up to {} moves, and this route has {}.",
                    grouped(MOST_HOPS),
                    grouped(hops)
                )));
            }
            out.write_file(file, &diagram.svg())?;
        }
        if self.board {
            picture::write(&diagram, out)?;
            writeln!(out)?;
        }
        if self.withholds_answer() {
            let task =
                diagram.subject.caption(setting.board.size(), setting.safety, Spelling::Name);
            writeln!(out, "{task}.")?;
        }
        Ok(())
    }
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    let names = Theme::all().into_iter().map(Theme::name);
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
