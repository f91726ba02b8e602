//! From the pattern of a program's failures to its likely bugs. A cause is named only on evidence.

use super::cause::{Cause, Edge, Move, moves, stray_coordinate, wraps_around};
use crate::board::HOPS;
use crate::check::program::run::outcome::{Failure, Outcome};

/// Fewer cases than this may be chance.
const FEWEST_CASES: usize = 3;
const MOST_KINDS_OF_MOVE: usize = 64;

/// The causes that the outcomes show, the most telling first. Leftover state takes more calls to
/// see.
pub(crate) fn diagnose(outcomes: &[Outcome]) -> Vec<Cause> {
    let calls = Calls::new(outcomes);
    let mut causes =
        vec![Cause::Backwards, Cause::StartLeftOut, Cause::CountOnly, Cause::VisitOrder];
    causes.retain(|&cause| calls.mostly_show(cause));
    let has_whole_routes = causes.is_empty();

    for cause in [Cause::StartRepeated, Cause::WrapsAround] {
        if calls.explains_most_illegal_routes(cause) {
            causes.push(cause);
        }
    }
    if has_whole_routes {
        causes.extend(calls.faults_in_list_of_moves(causes.contains(&Cause::WrapsAround)));
    }
    if causes.contains(&Cause::VisitOrder) {
        return vec![Cause::VisitOrder];
    }
    causes.extend(calls.nearest_stray_coordinate().map(Cause::LeavesBoard));
    causes.extend(calls.missed_edges());
    if causes.is_empty() && calls.wander() {
        causes.push(Cause::NotBreadthFirst);
    }
    if calls.mostly_show(Cause::CountOffByOne) && !causes.contains(&Cause::StartLeftOut) {
        causes.push(Cause::CountOffByOne);
    }
    if calls.fail_same_square_apart_from(&causes) {
        causes.push(Cause::SameSquare);
    }
    causes
}

/// The outcomes of a run, sorted for the questions below.
struct Calls<'a> {
    same_square: Vec<&'a Outcome>,
    /// Those between two different squares. The rest of the fields are about these.
    apart: Vec<&'a Outcome>,
    failed: Vec<&'a Outcome>,
    /// Failed for more than their counts. A count that is always wrong must not hide what the
    /// routes show.
    wrong_routes: Vec<&'a Outcome>,
    /// Each kind of move that some route makes.
    knights_moves: Vec<Move>,
    other_moves: Vec<Move>,
}

fn count_showing(cause: Cause, outcomes: &[&Outcome]) -> usize {
    outcomes.iter().filter(|outcome| cause.shows_in(outcome)).count()
}

impl<'a> Calls<'a> {
    fn new(outcomes: &'a [Outcome]) -> Self {
        let (same_square, apart): (Vec<&Outcome>, Vec<&Outcome>) =
            outcomes.iter().partition(|outcome| outcome.pair.is_same_square());
        let mut failed = apart.clone();
        failed.retain(|outcome| outcome.failure().is_some());
        let mut wrong_routes = failed.clone();
        wrong_routes.retain(|outcome| !outcome.has_shortest_route() && !outcome.is_right_count());

        let mut made: Vec<Move> = Vec::new();
        for step in apart.iter().flat_map(|outcome| moves(outcome.path())) {
            if !made.contains(&step) && made.len() < MOST_KINDS_OF_MOVE {
                made.push(step);
            }
        }
        let (knights_moves, other_moves) = made.iter().partition(|step| HOPS.contains(step));
        Self { same_square, apart, failed, wrong_routes, knights_moves, other_moves }
    }

    fn mostly_show(&self, cause: Cause) -> bool {
        count_showing(cause, &self.failed) * 2 > self.apart.len()
    }

    /// Whether every pair that the cause would spoil has a wrong route.
    fn fail_all_cases_of(&self, cause: Cause) -> bool {
        let asked = count_showing(cause, &self.apart);
        asked >= FEWEST_CASES && count_showing(cause, &self.wrong_routes) == asked
    }

    fn pass_many(&self) -> bool {
        self.wrong_routes.len() * 4 < self.apart.len() * 3
    }

    fn explains_most_illegal_routes(&self, cause: Cause) -> bool {
        let is_explained =
            |step: Move| HOPS.contains(&step) || step == (0, 0) || wraps_around(step);
        let cases = self.failed.iter().filter(|outcome| cause.shows_in(outcome));
        let explained = cases.filter(|outcome| moves(outcome.path()).all(is_explained)).count();
        let illegal = self
            .failed
            .iter()
            .filter(|outcome| outcome.failure() == Some(Failure::Illegal))
            .count();
        explained >= FEWEST_CASES && explained * 2 > illegal
    }

    fn faults_in_list_of_moves(&self, is_wrapping: bool) -> Vec<Cause> {
        let mut wrong = self.other_moves.clone();
        wrong.retain(|&step| !(is_wrapping && wraps_around(step)));
        // Many kinds of illegal move mean that what is printed is no route, not that one was
        // mistyped.
        if wrong.len() > 2 || self.knights_moves.len() < 4 {
            return Vec::new();
        }
        let mistyped = wrong.into_iter().filter(|&step| step != (0, 0)).map(Cause::WrongMove);
        let unused = HOPS.into_iter().filter(|hop| !self.knights_moves.contains(hop));
        let missing = unused
            .map(Cause::MissingMove)
            .filter(|&cause| self.pass_many() && self.fail_all_cases_of(cause));
        mistyped.chain(missing).collect()
    }

    fn nearest_stray_coordinate(&self) -> Option<i32> {
        let strays = self.failed.iter().filter(|outcome| Cause::LeavesBoard(0).shows_in(outcome));
        strays
            .filter_map(|outcome| stray_coordinate(outcome.path()))
            .min_by_key(|at| at.abs_diff(4))
    }

    fn missed_edges(&self) -> Vec<Cause> {
        let is_passed_through = |edge: Edge| {
            let mut bound_elsewhere =
                self.apart.iter().filter(|outcome| !edge.has(outcome.pair.to));
            bound_elsewhere
                .any(|outcome| outcome.path().iter().skip(1).any(|&square| edge.has(square)))
        };
        let edges = [Edge::X(0), Edge::Y(0), Edge::X(7), Edge::Y(7)].into_iter();
        let unused = edges.filter(|&edge| self.pass_many() && !is_passed_through(edge));
        unused.map(Cause::MissesEdge).filter(|&cause| self.fail_all_cases_of(cause)).collect()
    }

    /// A search that is breadth-first but for a slip is only ever a little too long.
    fn wander(&self) -> bool {
        let is_far_too_long =
            |outcome: &&Outcome| outcome.path().len() > outcome.pair.fewest_moves() + 4;
        let is_often_too_long =
            count_showing(Cause::NotBreadthFirst, &self.failed) * 10 > self.apart.len();
        self.knights_moves.len() == HOPS.len()
            && is_often_too_long
            && self.failed.iter().any(is_far_too_long)
    }

    /// Whether the pairs of one square all fail, and not for one of the `causes` that the others
    /// have.
    fn fail_same_square_apart_from(&self, causes: &[Cause]) -> bool {
        let is_unexplained = |outcome: &&Outcome| {
            let is_like_the_rest =
                outcome.has_shortest_route() && causes.contains(&Cause::CountOffByOne);
            outcome.failure().is_some() && !is_like_the_rest && !causes.contains(&Cause::CountOnly)
        };
        self.same_square.len() >= 2
            && self.same_square.iter().all(is_unexplained)
            && self.pass_many()
    }
}
