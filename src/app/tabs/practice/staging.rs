//! An attempt on the board, and in a sentence.

use crate::app::document::End;
use crate::app::scene::{ArrowKind, Mark, Pose, Scene};
use crate::app::workspace::Workspace;
use crate::notation::{counted, safety_clause};
use crate::practice::{Attempt, Progress};

/// While the attempt is open, nothing is shown that would give the answer away.
pub(super) fn stage_attempt(attempt: &Attempt, scene: &mut Scene, workspace: &Workspace) {
    let (course, leg) = (attempt.course(), attempt.leg());
    let piece = course.knight().piece();
    scene.put_knight(piece, leg[0]);
    scene.move_knight(attempt.square(), if attempt.moves() > 0 { Pose::Gliding } else { Pose::Standing });
    scene.put_target(attempt.leg_goal());

    if attempt.is_open() {
        scene.change_face(leg[0], |face| face.knight = None);
        scene.change_face(attempt.square(), |face| face.knight = Some(piece));
        scene.offer_handle(attempt.square(), End::Start);
    } else {
        scene.shade_attacks(workspace.document.problem());
        if attempt.progress() == Progress::GaveUp || leg.len() > attempt.best_leg().len() {
            scene.draw_route(attempt.best_leg(), |_| Some(ArrowKind::Comparison));
        }
    }
    scene.draw_route(leg, |_| Some(ArrowKind::Hop));

    if attempt.exercise.is_drill() {
        course.goals[..attempt.goals_reached()].iter().for_each(|&goal| scene.mark(goal, Mark::Visited));
    } else if workspace.shows_distances
        && !attempt.is_open()
        && let Some(distances) = workspace.document.solution().distances()
    {
        scene.map_distances(distances);
    }
    if let Some(hint) = attempt.hint {
        scene.mark(hint, Mark::Hint);
    }
}

pub(super) fn attempt_status(attempt: &Attempt) -> String {
    let (moves, best) = (counted(attempt.moves(), "move"), attempt.course().best_moves());
    let time = if attempt.exercise.is_drill() { format!(" and {}", clock(attempt.elapsed())) } else { String::new() };
    let goal = attempt.leg_goal();
    match (attempt.progress(), attempt.hint) {
        (Progress::GaveUp, _) => format!("The best takes {}.", counted(best, "move")),
        (Progress::Solved, _) if attempt.moves() == best => format!("Solved in {moves}{time}: the best possible."),
        (Progress::Solved, _) => {
            format!("Solved in {moves}{time}: {} more than the best, {best}.", attempt.moves() - best)
        }
        (Progress::Open, Some(hint)) => format!("Hint: hop to {hint} on the way to {goal}."),
        (Progress::Open, None) => {
            let rule = safety_clause(attempt.course().knight().avoids_attacks());
            format!("Hop the knight from {} to {goal}{rule}.", attempt.square())
        }
    }
}

/// Milliseconds as `1:05`.
pub(super) fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
