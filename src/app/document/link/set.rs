//! A set of exercises as two of a link's values. The format is in `docs/formats.md`.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::error::LinkError;
use super::keys::{Fragment, Key};
use super::problem::{LinkedProblem, problem_values};
use super::wall_map::write_wall_map;
use crate::app::document::Problem;
use crate::exercises::{ExerciseSet, MAX_EXERCISES};
use crate::notation::percent_decoded;

/// A longer list of exercises is written with wall maps, to fit a QR code or a message.
const LONGEST_PLAIN_LIST: usize = 1000;

/// The exercises as they are stored, and as a set's fingerprint is taken.
pub(crate) fn write_exercises(set: &ExerciseSet) -> String {
    write_list(set, false)
}

pub(super) fn write_exercises_for_link(set: &ExerciseSet) -> String {
    let plain = write_exercises(set);
    if plain.len() <= LONGEST_PLAIN_LIST { plain } else { write_list(set, true) }
}

/// The number of exercises, then each as its own link would have it. `from` comes last, so that an
/// exercise that is cut short cannot pass for a simpler one.
fn write_list(set: &ExerciseSet, may_map_walls: bool) -> String {
    let mut text = set.tasks.len().to_string();
    for task in &set.tasks {
        let mut fields = Vec::new();
        for (key, value) in problem_values(&Problem::from(&**task)).0.into_iter().rev() {
            let map = (may_map_walls && key == Key::Walls).then(|| write_wall_map(&task.board));
            fields.push(match map {
                Some(map) if map.len() < value.len() => format!("{}:{map}", Key::WallMap),
                _ => format!("{key}:{value}"),
            });
        }
        text += &format!("!{}", fields.join(";"));
    }
    text
}

/// Adds to `set` the exercises that are whole, and names the others.
pub(crate) fn read_exercises(text: &str, set: &mut ExerciseSet) -> Vec<LinkError> {
    let mut parts: Vec<&str> = text.split('!').filter(|part| !part.is_empty()).collect();
    let promised: Option<usize> = parts.first().and_then(|first| first.parse().ok());
    if promised.is_some() {
        parts.remove(0);
        // A link is seldom cut exactly between two exercises.
        parts.pop_if(|last| !last.contains("from:"));
    }
    let mut errors = Vec::new();
    for (part, number) in parts.iter().take(MAX_EXERCISES).zip(1..) {
        let fragment = Fragment::new(&part.replace(':', "=").replace(';', "&"));
        let linked = LinkedProblem::read(&fragment);
        if let Some(error) = linked.errors.into_iter().next() {
            errors.push(LinkError::DamagedExercise(number, Box::new(error)));
        } else if let Err(error) = set.add(linked.problem.task()) {
            errors.push(LinkError::UnfitExercise(number, error));
        }
    }
    if parts.len() > MAX_EXERCISES {
        errors.push(LinkError::SurplusExercises(parts.len() - MAX_EXERCISES));
    }
    if let Some(promised) = promised.filter(|&promised| promised > parts.len()) {
        errors.push(LinkError::MissingExercises(promised - parts.len()));
    }
    errors
}

/// Mail and chat programs add and remove percent-encoding, so a title has `~` where that has `%`.
pub(crate) fn write_title(title: &str) -> String {
    utf8_percent_encode(title, NON_ALPHANUMERIC).to_string().replace('%', "~")
}

pub(crate) fn read_title(text: &str) -> String {
    percent_decoded(&text.replace('~', "%")).into_owned()
}
