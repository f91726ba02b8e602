//! The board as text.

use std::io::{self, Write};

use crate::board::{File, Size, Square};

pub(super) struct Grid {
    size: Size,
    flipped: bool,
    /// The characters in a square.
    pub column: usize,
}

impl Grid {
    /// Its squares have room for the files' letters, and for any number up to `largest`.
    pub fn new(size: Size, flipped: bool, largest: usize) -> Self {
        Self {
            size,
            flipped,
            column: largest.to_string().len().max(File(size.last().x).to_string().len()),
        }
    }

    /// `cell` writes a square, as a space and then `column` characters.
    pub fn write(
        &self,
        out: &mut dyn Write,
        mut cell: impl FnMut(&mut dyn Write, Square) -> io::Result<()>,
    ) -> io::Result<()> {
        let last = self.size.last();
        let column = self.column;
        let margin = self.size.height().to_string().len();
        let files = || (0..=last.x).map(|x| if self.flipped { last.x - x } else { x });
        for y in (0..=last.y).map(|row| if self.flipped { row } else { last.y - row }) {
            write!(out, "{:>margin$} |", y + 1)?;
            files().try_for_each(|x| cell(out, Square::new(x, y)))?;
            writeln!(out)?;
        }
        write!(out, "{:margin$}  ", "")?;
        files().try_for_each(|x| write!(out, " {:>column$}", File(x).to_string()))?;
        writeln!(out)
    }
}
