//! A hop, and what it earns.

use crate::app::browser::sound::Sound;
use crate::app::document::{Problem, link};
use crate::app::persistence::fingerprint;
use crate::app::persistence::records::RecordsChange;
use crate::app::persistence::scores::SetKey;
use crate::app::update_context::UpdateContext;
use crate::board::Square;
use crate::exercises::{Attempt, Exercise, ExerciseSet, Score};

/// Takes a pick as a hop, and says whether the knight has moved.
pub(crate) fn hop(attempt: &mut Attempt, square: Square, context: &mut UpdateContext) -> bool {
    // Players click a piece before they move it.
    if !attempt.is_open() || attempt.square() == square {
        return false;
    }
    let goals_before = attempt.goals_reached();
    let score = attempt.hop(square, context.environment.now);
    if attempt.refused.is_some() {
        return false;
    }
    let has_arrived = attempt.goals_reached() > goals_before;
    context.play(if has_arrived { Sound::Arrive } else { Sound::Hop });
    earn(score, attempt, context);
    true
}

/// Adds to the records what `attempt` has just earned.
pub(crate) fn earn(score: Option<Score>, attempt: &Attempt, context: &mut UpdateContext) {
    if let Some(score) = score {
        context.change_records(RecordsChange::Earn(score, key_of(&attempt.exercise)));
    }
}

/// What the records know an exercise by.
pub(crate) fn key_of(exercise: &Exercise) -> u32 {
    fingerprint(&link::write_exercise(Problem::from(exercise))) as u32
}

/// What the scores know a set by.
pub(crate) fn set_key(set: &ExerciseSet) -> SetKey {
    let hash = fingerprint(&(link::write_exercises(set) + &set.title));
    SetKey { hash: format!("{hash:x}"), exercises: set.tasks.len() }
}
