//! The `tour` command.

use std::io::Write;

use serde::Serialize;

use super::args::{Setting, TourArgs};
use super::{Failure, Outcome, pairs, write_json};
use crate::diagram::{Sketch, Subject};
use crate::notation::{counted, listed, read_square};
use crate::tour::{NoTour, Walk, is_closed};

#[derive(Serialize)]
struct TourJson {
    from: String,
    path: Option<Vec<[i32; 2]>>,
    closed: bool,
    proved: Option<bool>,
}

pub(super) fn print(setting: &Setting, args: &TourArgs, out: &mut dyn Write) -> Result<Outcome, Failure> {
    let (from, spelling) = read_square(&args.from)?;
    let result = Walk::new(&setting.knight(from)?, args.closed).solve();
    let closed = result.as_deref().is_ok_and(is_closed);
    args.diagram.draw(setting, || {
        let sketch = result.as_deref().map_or_else(|&no_tour| Sketch::of_no_tour(from, no_tour), Sketch::of_tour);
        Subject::Sketch(sketch.into())
    })?;
    match &result {
        _ if setting.json => {
            let (path, proved) = (result.as_deref().ok().map(pairs), result.as_ref().err().map(NoTour::is_proved));
            write_json(out, &TourJson { from: from.to_string(), path, closed, proved })?;
        }
        Ok(tour) => {
            writeln!(
                out,
                "{} tour in {}:",
                if closed { "A closed" } else { "An open" },
                counted(tour.len() - 1, "move")
            )?;
            writeln!(out, "{}", listed(tour, spelling, " -> "))?;
        }
        Err(no_tour) => writeln!(out, "{}", spelling.respell(&no_tour.to_string()))?,
    }
    Ok(if result.is_ok() { Outcome::Answered } else { Outcome::NoShortestRoute })
}
