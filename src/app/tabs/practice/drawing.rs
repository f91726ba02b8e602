//! An attempt on the board, and in a sentence.

use crate::app::document::End;
use crate::app::scene::{ArrowKind, Mark, Pose, Scene};
use crate::app::workspace::Workspace;
use crate::board::{Spell, Spelling};
use crate::notation::counted;
use crate::practice::{Attempt, Hint, Progress};

/// While the attempt is open, nothing is shown that would give the answer away.
pub(super) fn draw_attempt(attempt: &Attempt, scene: &mut Scene, workspace: &Workspace) {
    let course = attempt.course();
    let leg = attempt.leg();
    let piece = course.knight().piece();
    scene.put_knight(piece, leg[0]);
    scene.move_knight(
        attempt.square(),
        if attempt.moves() > 0 { Pose::Gliding } else { Pose::Standing },
    );
    let hunt = attempt.exercise.hunt();
    if let Some(target) = hunt.map_or(Some(attempt.leg_goal()), |hunt| hunt.target) {
        scene.put_target(target);
    }
    scene.show_stars(hunt.map_or(&[], |hunt| hunt.stars), attempt.path());

    if attempt.is_open() {
        scene.change_contents(leg[0], |contents| contents.knight = None);
        scene.change_contents(attempt.square(), |contents| contents.knight = Some(piece));
        scene.offer_handle(attempt.square(), End::Start);
    } else {
        scene.shade_attacks(workspace.problem());
        if attempt.progress() == Progress::GaveUp || leg.len() > attempt.best_leg().len() {
            scene.draw_route(attempt.best_leg(), |_| Some(ArrowKind::Comparison));
        }
    }
    scene.draw_route(leg, |_| Some(ArrowKind::Hop));

    if attempt.exercise.is_drill() {
        for &goal in &course.goals[..attempt.goals_reached()] {
            scene.mark(goal, Mark::Visited);
        }
    } else if workspace.shows_distances
        && !attempt.is_open()
        && let Some(distances) = workspace.document.solution().distances()
    {
        scene.map_distances(distances);
    }
}

/// The problem as a coach sees it.
pub(super) fn draw_with_answer(scene: &mut Scene, workspace: &Workspace) {
    let document = &workspace.document;
    scene.show_problem(document.problem());
    scene.show_stars(&document.problem().stars, &[]);
    scene
        .draw_route(document.route().map_or(&[], |route| &route.squares), |_| Some(ArrowKind::Hop));
}

pub(super) fn attempt_status(attempt: &Attempt, spelling: Spelling) -> String {
    let moves = counted(attempt.moves(), "move");
    let best = attempt.course().best_moves();
    let time = if attempt.exercise.is_drill() {
        format!(" and {}", clock(attempt.elapsed()))
    } else {
        String::new()
    };
    match (attempt.progress(), attempt.hint) {
        (Progress::GaveUp, _) => format!("The best takes {}.", counted(best, "move")),
        (Progress::Solved, _) if attempt.moves() == best => {
            format!("Solved in {moves}{time}: the best possible.")
        }
        (Progress::Solved, _) => {
            format!(
                "Solved in {moves}{time}: {} more than the best, {best}.",
                attempt.moves() - best
            )
        }
        (Progress::Open, Some(Hint::Hop(hint))) => {
            format!("Hint: hop to {}.", spelling.write(hint))
        }
        (Progress::Open, Some(Hint::TakeBack)) => {
            "Hint: this is a dead end. Take a hop back, with Undo.".into()
        }
        (Progress::Open, None) => {
            format!("{}{}.", task(attempt, spelling), attempt.course().knight().safety.clause())
        }
    }
}

fn task(attempt: &Attempt, spelling: Spelling) -> String {
    let hunt = attempt.exercise.hunt();
    match hunt.map(|hunt| (hunt.stars_left_after(attempt.path()), hunt.target)) {
        Some((left @ 1.., to)) => {
            let more = if attempt.moves() > 0 { "more star" } else { "star" };
            let then = to.map(|to| format!(", then go to {}", spelling.write(to)));
            format!("Collect {}{}", counted(left, more), then.unwrap_or_default())
        }
        _ => format!(
            "Hop the knight from {} to {}",
            spelling.write(attempt.square()),
            spelling.write(attempt.leg_goal())
        ),
    }
}

/// Milliseconds as `1:05`.
pub(super) fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
