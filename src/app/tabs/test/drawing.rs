//! A judged route, as the board shows it.

use crate::app::document::Problem;
use crate::app::playback::Playback;
use crate::app::scene::{ArrowKind, Pose, Scene};
use crate::board::{Color, Piece, Role};
use crate::check::program::{ProgramReport, Sample};
use crate::check::{Judgement, Reading};
use crate::checker::messages::Runs;
use crate::diagram::MAX_DRAWN_HOPS;

/// A failing call, beside a shortest route.
pub(super) fn draw_sample(sample: &Sample, reading: Reading, scene: &mut Scene) {
    scene.label_as(reading);
    scene.put_knight(Piece::new(Color::White, Role::Knight), sample.pair.from);
    scene.put_target(sample.pair.to);
    scene.draw_route(&sample.shortest_route, |_| Some(ArrowKind::Comparison));
    if let Some(judgement) = &sample.judgement {
        draw_own_route(judgement, sample.bad_hop, scene);
    }
}

/// The knight rides the program's own route.
pub(super) fn draw_ride(report: &ProgramReport, ride: Playback, scene: &mut Scene) {
    let route = &report.longest_route;
    scene.label_as(report.reading);
    scene.put_knight(Piece::new(Color::White, Role::Knight), route[0]);
    scene.put_target(route[ride.last]);
    scene.move_knight(
        route[ride.step],
        if ride.has_stepped { Pose::Gliding } else { Pose::Standing },
    );
    scene.draw_route(route, |hop| (hop <= ride.step).then_some(ArrowKind::Hop));
}

fn draw_own_route(judgement: &Judgement, bad_hop: Option<usize>, scene: &mut Scene) {
    scene.is_route_mistaken = !judgement.is_shortest();
    scene.draw_route(&judgement.run.path, |hop| match bad_hop {
        Some(bad) if bad == hop => Some(ArrowKind::Wrong),
        _ => (hop <= MAX_DRAWN_HOPS).then_some(ArrowKind::Hop),
    });
}

/// The knight stops where the route stops being legal. Any part of it may be off the board.
pub(super) fn draw_run(runs: &Runs, scene: &mut Scene, problem: &Problem) {
    let judgement = runs.judgement.as_ref();
    let explanation = &runs.explanation;
    let Some((from, to)) = runs.ends else { return };
    scene.label_as(runs.reading.or_preferred(scene.geometry.spelling));
    let path = judgement.map_or(std::slice::from_ref(&from), |judgement| &judgement.run.path);
    let last_legal = judgement.and_then(Judgement::illegal_hop).unwrap_or(path.len()) - 1;
    if problem.size().contains(path[0]) {
        let put_down = Piece::new(problem.board.turn(), Role::Knight);
        scene.put_knight(
            problem.knight_on(path[0]).map_or(put_down, |knight| knight.piece()),
            path[0],
        );
        scene.move_knight(path[last_legal], Pose::Standing);
    }
    if problem.size().contains(to) {
        scene.put_target(to);
    }
    scene.shade_attacks(problem);
    scene.draw_route(explanation.comparison.as_deref().unwrap_or_default(), |_| {
        Some(ArrowKind::Comparison)
    });
    if let Some(judgement) = judgement {
        draw_own_route(judgement, explanation.bad_hop, scene);
    }
}
