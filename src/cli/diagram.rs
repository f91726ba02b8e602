//! The `--svg` flag and those that go with it.

use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::args::Setting;
use crate::diagram::{Diagram, PieceSet, Subject, Theme};
use crate::notation::Spelling;

#[derive(Args)]
pub(super) struct DiagramArgs {
    /// Write a diagram to FILE
    #[arg(long, value_name = "FILE", requires = "from", help_heading = "Diagram")]
    pub svg: Option<PathBuf>,
    /// The board's colours
    #[arg(long, value_enum, default_value_t, requires = "svg", help_heading = "Diagram")]
    theme: Theme,
    /// The piece set
    #[arg(long, value_enum, default_value_t, requires = "svg", help_heading = "Diagram")]
    pieces: PieceSet,
    /// Draw the board from Black's side
    #[arg(long, requires = "svg", help_heading = "Diagram")]
    flip: bool,
    /// Leave the route out
    #[arg(long, requires = "svg", help_heading = "Diagram")]
    worksheet: bool,
}

impl DiagramArgs {
    /// Writes the diagram, if one was asked for.
    pub fn draw(&self, setting: &Setting, subject: impl FnOnce() -> Subject) -> Result<(), Failure> {
        let Some(file) = &self.svg else { return Ok(()) };
        let diagram = Diagram {
            board: &setting.board,
            subject: if self.worksheet { subject().into_worksheet() } else { subject() },
            safety: setting.safety,
            theme: self.theme,
            pieces: self.pieces,
            flipped: self.flip,
            spelling: Spelling::Name,
        };
        std::fs::write(file, diagram.svg())
            .map_err(|error| Failure::Input(format!("{} could not be written: {error}.", file.display())))
    }
}
