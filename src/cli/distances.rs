//! The `distances` command.

use serde::{Serialize, Serializer};

use super::grid::Grid;
use super::{CommandError, Exit, Output, Setting};
use crate::board::{Size, Square};
use crate::search::Distances;

#[derive(Serialize)]
struct DistancesJson<'a> {
    from: String,
    distances: Ranks<'a>,
}

/// Serialises a rank at a time: the largest board has 16 million squares.
struct Ranks<'a>(&'a Distances, Size);

impl Serialize for Ranks<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(distances, size) = *self;
        let rank =
            |y| (0..size.width()).map(|x| distances.get(Square::new(x, y))).collect::<Vec<_>>();
        serializer.collect_seq((0..size.height()).map(rank))
    }
}

pub(super) fn print(setting: &Setting, from: &str, out: &mut Output) -> Result<Exit, CommandError> {
    let (from, _) = setting.endpoint(from)?;
    let size = setting.board.size();
    let distances = setting.knight(from)?.distances();
    if setting.json {
        out.json(&DistancesJson { from: from.to_string(), distances: Ranks(&distances, size) })?;
    } else {
        let grid = Grid::new(size, false, distances.farthest());
        let column = grid.column;
        grid.write(out, |out, square| match distances.get(square) {
            Some(moves) => write!(out, " {moves:>column$}"),
            None => {
                write!(out, " {:>column$}", if setting.board.is_wall(square) { '#' } else { '.' })
            }
        })?;
    }
    Ok(Exit::Answered)
}
