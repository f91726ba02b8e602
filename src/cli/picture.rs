//! A diagram in text, for `--board`.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{Ansi256Color, Style};

use super::grid::Grid;
use crate::board::Square;
use crate::diagram::Diagram;

/// A larger board would not fit a terminal.
pub(super) const MAX_SIDE: i32 = 64;

const LIGHT: Ansi256Color = Ansi256Color(223);
const DARK: Ansi256Color = Ansi256Color(137);
const ROUTE: Ansi256Color = Ansi256Color(22);
const WALL: Ansi256Color = Ansi256Color(238);
const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);

/// It has colours only on a terminal, and not with `NO_COLOR` set. No meaning rests on them.
pub(super) fn write(
    Diagram { board, subject, flipped, .. }: &Diagram,
    out: &mut dyn Write,
) -> io::Result<()> {
    let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let position = board.with_knight_put_down(subject.start());
    let route = subject.route();
    // With two characters at least, a square is about as wide as it is tall.
    let grid = Grid::new(board.size(), *flipped, route.len().max(10));
    let column = grid.column;
    grid.write(out, |out, square: Square| {
        let plain = BLACK.on(if square.is_dark() { DARK } else { LIGHT });
        let (sign, style) =
            match (route.iter().position(|&stop| stop == square), position.piece_at(square)) {
                (Some(hop @ 1..), _) => (hop.to_string(), WHITE.on(ROUTE).bold()),
                (_, Some(piece)) if subject.start() == Some(square) => {
                    (piece.letter().into(), WHITE.on(ROUTE).bold())
                }
                (_, Some(piece)) => (piece.letter().into(), plain.bold()),
                _ if board.is_wall(square) => ("#".into(), WHITE.on(WALL)),
                _ if subject.stars().contains(&square) => ("*".into(), plain.bold()),
                _ if subject.target() == Some(square) => ("x".into(), plain.bold()),
                _ => (if has_colour { "" } else { "." }.into(), plain),
            };
        let style = if has_colour { style } else { Style::new() };
        write!(out, "{style} {sign:>column$}{style:#}")
    })
}
