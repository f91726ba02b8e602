//! An attempt on the board, and in a sentence.

use crate::app::document::{End, Problem};
use crate::app::scene::{ArrowKind, Mark, Pose, Scene};
use crate::board::{Obstacle, Placed, Spell, Spelling};
use crate::diagram::{LineKind, Lines};
use crate::exercises::{Attempt, Hint, HopError, Progress, RefusedHop};
use crate::notation::counted;

/// While the attempt is open, nothing is shown that would give the answer away.
pub(crate) fn draw_attempt(attempt: &Attempt, scene: &mut Scene) {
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
        scene.shade_attacks(&Problem::from(&*attempt.exercise));
        if attempt.progress() == Progress::GaveUp || leg.len() > attempt.best_leg().len() {
            scene.draw_route(attempt.best_leg(), |_| Some(ArrowKind::Comparison));
        }
    }
    scene.draw_route(leg, |_| Some(ArrowKind::Hop));

    if attempt.exercise.is_drill() {
        for &goal in &course.goals[..attempt.goals_reached()] {
            scene.mark(goal, Mark::Visited);
        }
    }
}

/// The dots, the hint and the answer to a wrong pick. An exercise of one hop is a beginner's, and
/// has its dots on and its L drawn.
pub(crate) fn draw_aids(attempt: &Attempt, shows_hops: bool, scene: &mut Scene) {
    let here = attempt.square();
    let is_for_a_beginner = attempt.course().best_moves() == 1;
    if shows_hops || is_for_a_beginner || attempt.refused.is_some() {
        for to in here.hops().filter(|&to| attempt.hop_error(to).is_none()) {
            scene.mark(to, Mark::Reachable);
        }
    }
    if is_for_a_beginner && here.is_hop_from(attempt.leg_goal()) {
        scene.lines.push(Lines::letter_l(here, attempt.leg_goal()));
    }
    if let Some(Hint::Hop(square)) = attempt.hint {
        scene.mark(square, Mark::Hint);
    }
    if let Some(RefusedHop { square, error, count }) = attempt.refused {
        scene.mark(square, Mark::Refused);
        scene.move_knight(here, Pose::Shaking(count));
        if let HopError::Barred(Obstacle::Attacked(guard) | Obstacle::Loses(guard)) = error {
            scene.lines.push(Lines { kind: LineKind::Threat, hops: vec![[guard.square, square]] });
        }
    }
}

/// A faint knight on the target asks for the real one. None is left on the start, to be mistaken
/// for it.
pub(crate) fn draw_ghost_on_target(attempt: &Attempt, scene: &mut Scene) {
    let Some(knight) = &mut scene.knight else { return };
    knight.start = knight.square;
    let piece = knight.piece;
    let stars_left =
        attempt.exercise.hunt().map_or(0, |hunt| hunt.stars_left_after(attempt.path()));
    if let Some(square) = scene.target
        && attempt.is_open()
        && stars_left == 0
        && scene.contents(square).piece.is_none()
    {
        scene.ghost_on_target = Some(Placed { piece, square });
    }
}

/// What is wrong with the latest pick, if anything.
pub(crate) fn describe_refused_hop(attempt: &Attempt, spelling: Spelling) -> Option<String> {
    let RefusedHop { square, error, .. } = attempt.refused?;
    Some(format!("{} {}.", spelling.write(square), error.describe(spelling)))
}

pub(crate) fn attempt_status(attempt: &Attempt, spelling: Spelling) -> String {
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
        (Progress::Open, Some(Hint::TakeBack | Hint::BackToHop(_))) => {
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
pub(crate) fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
