//! The `--svg` and `--board` flags, and those that go with them.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};

use super::{Failure, Output, Setting, picture};
use crate::board::Spelling;
use crate::diagram::{Diagram, PieceSet, Subject, Theme};

#[derive(Args)]
#[command(group = ArgGroup::new("drawing").args(["svg", "board"]).multiple(true))]
pub(super) struct DiagramArgs {
    /// Print the board, with the number of each hop on it
    #[arg(long, requires = "from", help_heading = "Diagram")]
    board: bool,
    /// Write a diagram to FILE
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
    /// Leave the route out
    #[arg(long, requires = "drawing", help_heading = "Diagram")]
    pub worksheet: bool,
}

impl DiagramArgs {
    pub fn is_wanted(&self) -> bool {
        self.board || self.svg.is_some()
    }

    /// Draws whichever pictures were asked for.
    pub fn draw(
        &self,
        setting: &Setting,
        out: &mut Output,
        subject: impl FnOnce() -> Subject,
    ) -> Result<(), Failure> {
        if !self.is_wanted() {
            return Ok(());
        }
        let size = setting.board.size();
        let side = picture::MAX_SIDE;
        if self.board && setting.json {
            return Err(Failure::Input(
                "--board cannot be printed among --json. Use --svg for a picture.".into(),
            ));
        } else if self.board && size.width().max(size.height()) > side {
            return Err(Failure::Input(format!(
                "--board draws up to {side}x{side}. Use --svg for the {size} board."
            )));
        }
        let diagram = Diagram {
            board: &setting.board,
            subject: if self.worksheet { subject().into_worksheet() } else { subject() },
            safety: setting.safety,
            theme: self.theme,
            pieces: self.pieces,
            flipped: self.flip,
            spelling: Spelling::Name,
        };
        if let Some(file) = &self.svg {
            out.write_file(file, &diagram.svg())?;
        }
        if self.board {
            picture::write(&diagram, out)?;
            writeln!(out)?;
        }
        Ok(())
    }
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    let names = Theme::all().into_iter().map(Theme::name);
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
