//! What is drawn above the squares: the knight, its target, arrows and lines.

use super::{End, State, Switch, Tab, Tool};
use crate::board::{Piece, Role, Square, Traveller};
use crate::diagram::Diagram;
use crate::practice::{Attempt, Verdict};
use crate::search::{Candidate, Moment};

/// A pasted route may be any length. This many of its hops are drawn and listed.
pub(crate) const MAX_SHOWN_HOPS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArrowKind {
    Hop,
    /// Not travelled yet, so shown only in print.
    Ahead,
    Preview,
    /// Part of a best route, beside the visitor's own.
    Comparison,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: Square,
    pub to: Square,
    pub number: usize,
    pub kind: ArrowKind,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    /// The traveller, and where it is now.
    pub knight: Option<(Square, Piece)>,
    pub glides: bool,
    pub start: Option<Square>,
    pub target: Option<Square>,
    pub arrows: Vec<Arrow>,
}

impl Scene {
    fn draw(&mut self, route: &[Square], kind: &dyn Fn(usize) -> Option<ArrowKind>) {
        for (hop, number) in route.windows(2).zip(1..) {
            self.arrows.extend(kind(number).map(|kind| Arrow { from: hop[0], to: hop[1], number, kind }));
        }
    }

    fn move_knight(&mut self, square: Square) {
        self.knight = self.knight.map(|(_, piece)| (square, piece));
    }
}

impl State {
    pub fn scene(&self) -> Scene {
        let problem = &self.problem;
        let knight = problem.knight().map(|knight| (knight.start, knight.piece()));
        let mut scene = Scene { knight, start: problem.from, target: problem.to, ..Scene::default() };
        match (self.tab, &self.attempt) {
            (Tab::Route, _) => {
                let (route, step) = (&self.solution.route, self.journey.step);
                scene.draw(route, &|hop| Some(if hop <= step { ArrowKind::Hop } else { ArrowKind::Ahead }));
                route.get(step).into_iter().for_each(|&square| scene.move_knight(square));
                scene.glides = self.journey.stepped;
            }
            (Tab::Search, _) => {
                if let Some(trace) = &self.trace
                    && let (Moment::WalkBack(links), Some(route)) = (trace.moment(self.searching.step), &trace.route)
                {
                    scene.draw(route, &|hop| (hop + links >= route.len()).then_some(ArrowKind::Hop));
                }
            }
            (Tab::Check, _) => self.stage_run(&mut scene),
            (Tab::Practice, Some(attempt)) => stage_attempt(attempt, &mut scene),
            (Tab::Practice, None) => {}
        }
        scene
    }

    fn stage_run(&self, scene: &mut Scene) {
        let Some(judgement) = self.shown_run() else { return };
        let (run, explanation, board) = (&judgement.run, &self.checking.explanation, &self.problem.board);
        let piece =
            Traveller::new(board, run.path[0]).map_or(Piece::new(board.turn, Role::Knight), |knight| knight.piece());
        let last_legal = if let Verdict::Illegal { hop, .. } = judgement.verdict { hop - 1 } else { judgement.moves() };
        let on_board = |square| Some(square).filter(|&square| board.size().contains(square));
        (scene.start, scene.target) = (on_board(run.path[0]), on_board(run.to));
        scene.knight = on_board(run.path[last_legal]).map(|square| (square, piece));
        scene.draw(explanation.comparison.as_deref().unwrap_or_default(), &|_| Some(ArrowKind::Comparison));
        scene.draw(&run.path, &|hop| match explanation.bad_hop {
            Some(bad) if bad == hop => Some(ArrowKind::Wrong),
            _ => (hop <= MAX_SHOWN_HOPS).then_some(ArrowKind::Hop),
        });
    }

    /// Adds the route that picking or dropping on `square` would give.
    pub fn preview(&self, scene: &mut Scene, square: Square, dragged: Option<End>) {
        let problem = &self.problem;
        let (from, to) = match dragged {
            _ if self.tab != Tab::Route || self.tool != Tool::Route => return,
            Some(End::Start) if problem.board.pieces().is_empty() => (Some(square), problem.to),
            Some(End::Target) => (problem.from, Some(square)),
            None if problem.awaits_target() => (problem.from, Some(square)),
            _ => return,
        };
        let route = from
            .zip(to)
            .and_then(|(from, to)| Traveller::new(&problem.board, from).ok()?.safe(problem.safe).route_to(to).ok()?);
        scene.arrows.clear();
        scene.draw(&route.unwrap_or_default(), &|_| Some(ArrowKind::Preview));
    }

    /// Faint lines: the hops of all shortest routes, or the search's parent links.
    pub fn web(&self) -> Vec<[Square; 2]> {
        match (self.tab, &self.solution.routes, &self.trace) {
            (Tab::Route, Some(routes), _) if self.is_on(Switch::AllRoutes) => routes.hops(),
            (Tab::Search, _, Some(trace)) => trace
                .seen(self.searching.step)
                .iter()
                .filter_map(|&square| Some([trace.parent(square)?, square]))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The moves being tried at this step of the search.
    pub fn candidates(&self) -> Vec<([Square; 2], Candidate)> {
        match self
            .trace
            .as_ref()
            .filter(|_| self.tab == Tab::Search)
            .map(|trace| (trace, trace.moment(self.searching.step)))
        {
            Some((trace, Moment::Expand(from))) => {
                trace.candidates(from).map(|(to, outcome)| ([from, to], outcome)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The picture to download: the question that the tab in view shows, with its answer.
    pub fn diagram(&self) -> Diagram<'_> {
        let scene = self.scene();
        let route = match (self.attempt_in_view(), self.shown_run()) {
            (Some(attempt), _) => attempt.best_leg(),
            (_, Some(shown)) => shown.run.path.iter().copied().take(MAX_SHOWN_HOPS + 1).collect(),
            _ => self.solution.route.clone(),
        };
        let is_worksheet = self.is_on(Switch::Worksheet) || self.hides_answer();
        Diagram {
            board: &self.problem.board,
            knight: scene.start.zip(scene.knight.map(|(_, piece)| piece)),
            target: scene.target,
            route: if is_worksheet { Vec::new() } else { route },
            safe: self.problem.safe,
            theme: self.preferences.theme,
            pieces: self.preferences.pieces,
            flipped: self.is_on(Switch::Flipped),
        }
    }
}

fn stage_attempt(attempt: &Attempt, scene: &mut Scene) {
    scene.target = Some(attempt.leg_goal());
    if attempt.gave_up || attempt.is_over() && attempt.leg().len() > attempt.best_leg().len() {
        scene.draw(&attempt.best_leg(), &|_| Some(ArrowKind::Comparison));
    }
    scene.draw(attempt.leg(), &|_| Some(ArrowKind::Hop));
    scene.start = Some(attempt.leg()[0]);
    scene.move_knight(attempt.square());
    scene.glides = attempt.moves() > 0;
}
