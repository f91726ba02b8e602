//! A hop, and what it earns.

use crate::app::browser::sound::Sound;
use crate::app::document::{Problem, link};
use crate::app::effect::Effect;
use crate::app::stored::fingerprint;
use crate::app::stored::records::RecordsChange;
use crate::app::stored::scores::SetKey;
use crate::app::workspace::Workspace;
use crate::board::Square;
use crate::practice::{Attempt, Exercise, ExerciseSet, Score};

/// Takes a pick as a hop. `None` if the knight stays where it is.
pub(crate) fn hop(
    attempt: &mut Attempt,
    square: Square,
    now: u64,
    workspace: &mut Workspace,
) -> Option<Vec<Effect>> {
    // Players click a piece before they move it.
    if !attempt.is_open() || attempt.square() == square {
        return None;
    }
    let goals_before = attempt.goals_reached();
    let score = attempt.hop(square, now);
    if attempt.refused.is_some() {
        return None;
    }
    let has_arrived = attempt.goals_reached() > goals_before;
    let mut effects = vec![Effect::Play(if has_arrived { Sound::Arrive } else { Sound::Hop })];
    effects.extend(earn(score, attempt, workspace));
    Some(effects)
}

/// Adds to the records what `attempt` has just earned.
pub(crate) fn earn(
    score: Option<Score>,
    attempt: &Attempt,
    workspace: &mut Workspace,
) -> Option<Effect> {
    Some(workspace.change_records(RecordsChange::Earn(score?, key_of(&attempt.exercise))))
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
