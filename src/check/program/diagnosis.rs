//! From the pattern of a program's failures to its likely bug. A cause is named only on evidence.

use super::outcome::{Failure, Outcome};
use crate::board::{HOPS, Size, Square};
use crate::check::Base;
use crate::notation::grouped;

type Move = (i32, i32);

/// Prints as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cause {
    LeftoverState,
    Backwards,
    StartLeftOut,
    WrongMove(Move),
    MissingMove(Move),
    LeavesBoard(i32),
    MissesEdge(Edge),
    NotBreadthFirst,
    CountOffByOne,
    SameSquare,
}

/// The squares with this x, or this y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    X(i32),
    Y(i32),
}

impl Edge {
    fn has(self, square: Square) -> bool {
        self == Self::X(square.x) || self == Self::Y(square.y)
    }
}

fn moves(path: &[Square]) -> impl Iterator<Item = Move> {
    path.windows(2).map(|hop| (hop[1].x.saturating_sub(hop[0].x), hop[1].y.saturating_sub(hop[0].y)))
}

/// The first coordinate of `path` that is off the board.
fn stray_coordinate(path: &[Square]) -> Option<i32> {
    let off = path.iter().find(|&&square| !Size::STANDARD.contains(square))?;
    [off.x, off.y].into_iter().find(|number| !(0..8).contains(number))
}

impl Cause {
    /// Whether this failed call is a case of the cause.
    pub(super) fn shows_in(self, outcome: &Outcome) -> bool {
        let (pair, path) = (outcome.pair, outcome.path());
        let ends = path.first().zip(path.last()).map(|(&first, &last)| (first, last));
        match self {
            Self::LeftoverState => true,
            Self::SameSquare => pair.is_same_square(),
            _ if pair.is_same_square() => false,
            Self::Backwards => ends == Some((pair.to, pair.from)),
            Self::StartLeftOut => ends.is_some_and(|(first, last)| first.is_hop_from(pair.from) && last == pair.to),
            Self::WrongMove(wrong) => moves(path).any(|made| made == wrong),
            Self::MissingMove(missing) => pair.from.offset(missing) == pair.to,
            Self::LeavesBoard(_) => stray_coordinate(path).is_some() && moves(path).all(|made| HOPS.contains(&made)),
            Self::MissesEdge(edge) => edge.has(pair.to),
            Self::NotBreadthFirst => outcome.failure() == Some(Failure::TooLong),
            Self::CountOffByOne => outcome
                .judgement()
                .is_some_and(|judged| judged.run.claimed.is_some_and(|claimed| claimed.abs_diff(judged.moves()) == 1)),
        }
    }

    /// The bug in a sentence, with coordinates as the program counts them.
    pub fn headline(self, base: Base) -> String {
        match self {
            Self::LeftoverState => {
                "It is right on the first call only: something is left over from an earlier call.".into()
            }
            Self::Backwards => "Its routes come out backwards, from the target to the start.".into(),
            Self::StartLeftOut => "Its routes leave out the start square.".into(),
            Self::WrongMove((dx, dy)) => format!("It moves ({dx:+},{dy:+}), which is not a knight's move."),
            Self::MissingMove((dx, dy)) => format!("It never moves ({dx:+},{dy:+})."),
            Self::LeavesBoard(at) => format!("It leaves the board at {}.", at.saturating_add(base.first())),
            Self::MissesEdge(Edge::X(x)) => format!("It never reaches the edge where x is {}.", x + base.first()),
            Self::MissesEdge(Edge::Y(y)) => format!("It never reaches the edge where y is {}.", y + base.first()),
            Self::NotBreadthFirst => "It is not breadth-first: is the queue a stack?".into(),
            Self::CountOffByOne => "Its count of moves is off by one.".into(),
            Self::SameSquare => "It goes wrong when the start is the target.".into(),
        }
    }

    pub(super) fn evidence(self, cases: usize) -> String {
        let cases = grouped(cases);
        match self {
            Self::LeftoverState => "A pair that it failed came out right when the program was started afresh.".into(),
            Self::Backwards => format!("{cases} routes begin on the target and end on the start."),
            Self::StartLeftOut => format!("{cases} routes begin one move after the start."),
            Self::WrongMove(_) => format!("{cases} routes make that move."),
            Self::MissingMove(_) => {
                format!("No route makes that move, and it fails all {cases} pairs that need only that.")
            }
            Self::LeavesBoard(_) => format!("{cases} routes land on a square that the board does not have."),
            Self::MissesEdge(_) => format!("It fails all {cases} pairs whose target is there."),
            Self::NotBreadthFirst => {
                format!("It makes all eight moves, yet {cases} legal routes are longer than need be.")
            }
            Self::CountOffByOne => format!("{cases} counts are one more or less than the moves in their routes."),
            Self::SameSquare => format!("It fails {cases} such pairs. The route is that one square, in 0 moves."),
        }
    }
}

/// The causes that the outcomes show, the most telling first.
pub(super) fn diagnose(outcomes: &[Outcome], is_right_afresh: bool) -> Vec<Cause> {
    if is_right_afresh {
        // Stale state garbles the routes in ways that would look like any of the other causes.
        return vec![Cause::LeftoverState];
    }
    let (same, apart): (Vec<&Outcome>, Vec<&Outcome>) =
        outcomes.iter().partition(|outcome| outcome.pair.is_same_square());
    let failed: Vec<&Outcome> = apart.iter().copied().filter(|outcome| outcome.failure().is_some()).collect();
    let cases = |cause: Cause| failed.iter().filter(|outcome| cause.shows_in(outcome)).count();
    // Enough to rule out chance, with no such pair passed.
    let fails_all = |cause: Cause| {
        let asked = apart.iter().filter(|outcome| cause.shows_in(outcome)).count();
        asked >= 3 && cases(cause) == asked
    };
    let mut causes: Vec<Cause> =
        [Cause::Backwards, Cause::StartLeftOut].into_iter().filter(|&cause| cases(cause) * 2 > apart.len()).collect();

    let mut made: Vec<Move> = Vec::new();
    for step in apart.iter().flat_map(|outcome| moves(outcome.path())) {
        if !made.contains(&step) && made.len() < 64 {
            made.push(step);
        }
    }
    let (legal, wrong): (Vec<Move>, Vec<Move>) = made.iter().partition(|step| HOPS.contains(step));
    // Many kinds of illegal move mean that what is printed is no route, not that one was mistyped.
    if causes.is_empty() && wrong.len() <= 2 && legal.len() >= 4 {
        causes.extend(wrong.into_iter().filter(|&step| step != (0, 0)).map(Cause::WrongMove));
        let unused = HOPS.into_iter().filter(|hop| !legal.contains(hop));
        causes.extend(unused.map(Cause::MissingMove).filter(|&cause| fails_all(cause)));
    }
    let strays = failed.iter().filter(|outcome| Cause::LeavesBoard(0).shows_in(outcome));
    let nearest_stray = strays.filter_map(|outcome| stray_coordinate(outcome.path())).min_by_key(|at| at.abs_diff(4));
    causes.extend(nearest_stray.map(Cause::LeavesBoard));

    let passes_many = failed.len() * 4 < apart.len() * 3;
    let is_reached = |edge: Edge| {
        apart
            .iter()
            .any(|outcome| outcome.path().iter().skip(1).any(|&square| edge.has(square) && !edge.has(outcome.pair.to)))
    };
    let edges = [Edge::X(0), Edge::Y(0), Edge::X(7), Edge::Y(7)].into_iter();
    causes.extend(
        edges.filter(|&edge| passes_many && !is_reached(edge)).map(Cause::MissesEdge).filter(|&cause| fails_all(cause)),
    );

    if causes.is_empty() && legal.len() == HOPS.len() && cases(Cause::NotBreadthFirst) * 10 > apart.len() {
        causes.push(Cause::NotBreadthFirst);
    }
    if cases(Cause::CountOffByOne) * 2 > apart.len() && !causes.contains(&Cause::StartLeftOut) {
        causes.push(Cause::CountOffByOne);
    }
    if same.len() >= 2 && same.iter().all(|outcome| outcome.failure().is_some()) && passes_many {
        causes.push(Cause::SameSquare);
    }
    causes
}
