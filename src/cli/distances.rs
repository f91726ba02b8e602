//! The `distances` command.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::args::Setting;
use super::{Failure, Outcome, write_json};
use crate::board::{File, Size, Square};
use crate::search::Distances;

#[derive(Serialize)]
struct DistancesJson<'a> {
    from: String,
    distances: Grid<'a>,
}

/// Serialises a rank at a time: the largest board has 16 million squares.
struct Grid<'a>(&'a Distances, Size);

impl Grid<'_> {
    fn rank(&self, y: i32) -> Vec<Option<usize>> {
        (0..self.1.width()).map(|x| self.0.get(Square::new(x, y))).collect()
    }
}

impl Serialize for Grid<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.1.height()).map(|y| self.rank(y)))
    }
}

pub(super) fn print(setting: &Setting, from: &str, out: &mut dyn Write) -> Result<Outcome, Failure> {
    let from: Square = from.parse()?;
    let size = setting.board.size();
    let distances = setting.knight(from)?.distances();
    let grid = Grid(&distances, size);
    if setting.json {
        write_json(out, &DistancesJson { from: from.to_string(), distances: grid })?;
        return Ok(Outcome::Answered);
    }

    let margin = size.height().to_string().len();
    let column = distances.farthest().to_string().len().max(File(size.width() - 1).to_string().len());
    for y in (0..size.height()).rev() {
        write!(out, "{:>margin$} |", y + 1)?;
        for (x, distance) in (0..).zip(grid.rank(y)) {
            match distance {
                Some(moves) => write!(out, " {moves:>column$}")?,
                None => write!(out, " {:>column$}", if setting.board.is_wall(Square::new(x, y)) { '#' } else { '.' })?,
            }
        }
        writeln!(out)?;
    }
    write!(out, "{:margin$}  ", "")?;
    for x in 0..size.width() {
        write!(out, " {:>column$}", File(x).to_string())?;
    }
    writeln!(out)?;
    Ok(Outcome::Answered)
}
