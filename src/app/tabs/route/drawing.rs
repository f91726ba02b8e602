//! What the Route tab adds to a scene that has the walls and the pieces.

use super::RouteTab;
use super::model::{EXAMPLE, route_between};
use crate::app::document::{Document, End, Route, Solution};
use crate::app::playback::Playback;
use crate::app::scene::{ArrowKind, Dragging, Mark, Pointing, Pose, Scene, Stepping};
use crate::app::workspace::Workspace;
use crate::board::Square;

impl RouteTab {
    pub fn draw(&self, scene: &mut Scene, workspace: &Workspace) {
        let document = &workspace.document;
        scene.show_problem(document.problem());
        if workspace.ply().is_some() {
            scene.stepping = Stepping::Game;
        }
        if let Some(example) = self.example(workspace) {
            draw_example(example, scene);
        }
        let visited =
            document.route().map_or(&[][..], |route| &route.squares[..=self.playback.step]);
        scene.show_stars(&document.problem().stars, visited);
        if let Some(route) = document.route() {
            draw_journey(route, self.playback, scene);
        }
        match document.backdrop(workspace.view) {
            Some(backdrop) => scene.show_backdrop(backdrop),
            None => draw_dots(document.solution(), scene),
        }
        draw_preview(document, scene);
    }
}

/// Where the knight can hop or, if there is no route, all that it can reach.
fn draw_dots(solution: &Solution, scene: &mut Scene) {
    let (distances, dotted) = match solution {
        Solution::NoTarget(distances) => (distances, 1..=1),
        Solution::Unreachable(_, distances) => (distances, 1..=usize::MAX),
        Solution::NoKnight | Solution::Found(..) | Solution::Collected(..) => return,
    };
    for (square, _) in distances.iter().filter(|(_, moves)| dotted.contains(moves)) {
        scene.mark(square, Mark::Reachable);
    }
}

/// The knight stands on the playback's step, with an arrow for each hop behind it.
fn draw_journey(route: &Route, playback: Playback, scene: &mut Scene) {
    let here = route.squares[playback.step];
    scene.move_knight(here, if playback.has_stepped { Pose::Gliding } else { Pose::Standing });
    scene.offer_handle(here, End::Start);
    scene.draw_route(&route.squares, |hop| {
        Some(if hop <= playback.step { ArrowKind::Hop } else { ArrowKind::Ahead })
    });
    for &(hop, _) in &route.losses {
        scene.arrows[hop - 1].is_risky = true;
    }
    for (hop, &square) in route.squares.iter().enumerate().skip(1) {
        scene.change_contents(square, |contents| contents.hop = Some(hop));
    }
}

fn draw_example(example: Vec<Square>, scene: &mut Scene) {
    scene.offer_handle(EXAMPLE.0, End::Start);
    scene.offer_handle(EXAMPLE.1, End::Target);
    scene.example = Some(example);
}

/// The route that picking or dropping under the pointer would give takes the real one's place.
fn draw_preview(document: &Document, scene: &mut Scene) {
    let problem = document.problem();
    let Some(Pointing { square, carrying }) = scene.pointing else { return };
    // A route through stars takes too long to find for each square that the pointer crosses.
    if scene.dragging != Dragging::Carries || !problem.stars.is_empty() {
        return;
    }
    let ends = match carrying {
        Some(end) => problem.ends_after_drop(end, square),
        None if problem.awaits_target() => problem.ends_after_pick(square),
        None => return,
    };
    let both_ends = ends.ok().and_then(|ends| problem.aimed(ends).both());
    let route = both_ends.and_then(|(from, to)| route_between(problem, from, to));
    scene.arrows.clear();
    scene.draw_route(&route.unwrap_or_default(), |_| Some(ArrowKind::Preview));
}
