//! The `tour` command.

use std::io::Write;

use serde::Serialize;

use super::args::TourArgs;
use super::{CommandError, Exit, Output, Setting, pairs};
use crate::board::Spell;
use crate::diagram::{Challenge, Sketch, Subject};
use crate::notation::counted;
use crate::tour::{NoTour, Walk, is_closed};

#[derive(Serialize)]
struct TourJson {
    from: String,
    path: Option<Vec<[i32; 2]>>,
    closed: bool,
    proved: Option<bool>,
}

pub(super) fn print(
    setting: &Setting,
    args: &TourArgs,
    out: &mut Output,
) -> Result<Exit, CommandError> {
    let (from, reading) = setting.endpoint(&args.from)?;
    let knight = setting.knight(from)?;
    args.diagram.refuse_mistakes(setting, None)?;
    args.diagram.refuse_huge_tour(setting)?;
    let result = if args.closed { knight.closed_tour() } else { knight.tour() };
    let closed = result.as_deref().is_ok_and(is_closed);
    args.diagram.draw(setting, out, || {
        if args.diagram.worksheet {
            let challenge = Challenge::Tour { is_closed: args.closed };
            return Subject::Challenge { start: from, challenge };
        }
        let sketch = result.as_deref().map_or_else(
            |&no_tour| Sketch::of_no_tour(&Walk::new(&knight, args.closed), no_tour),
            Sketch::of_tour,
        );
        Subject::Sketch(sketch.into())
    })?;
    match &result {
        _ if args.diagram.withholds_answer() => {}
        _ if setting.json => {
            let proved =
                result.as_ref().err().map(|no_tour| matches!(no_tour, NoTour::Proved { .. }));
            out.json(&TourJson {
                from: from.to_string(),
                path: result.as_deref().ok().map(pairs),
                closed,
                proved,
            })?;
        }
        Ok(tour) => {
            let kind = if closed { "A closed" } else { "An open" };
            writeln!(out, "{kind} tour in {}:", counted(tour.len() - 1, "move"))?;
            write!(out, "{}", reading.write(from))?;
            for &square in &tour[1..] {
                write!(out, " -> {}", reading.write(square))?;
            }
            writeln!(out)?;
        }
        Err(no_tour) => writeln!(out, "{}", no_tour.describe(Some(setting.board.size()), reading))?,
    }
    Ok(Exit::of(result.is_ok()))
}
