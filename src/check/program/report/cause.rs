//! The bugs that can be named: how each shows in a call, and what is said of it.

use crate::board::{HOPS, Size, Square};
use crate::check::Base;
use crate::check::program::run::answer::CallResult;
use crate::check::program::run::outcome::{Failure, Outcome};
use crate::notation::grouped;

pub(crate) type Move = (i32, i32);

/// Prints as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cause {
    LeftoverState,
    Backwards,
    StartLeftOut,
    StartRepeated,
    CountOnly,
    WrapsAround,
    WrongMove(Move),
    MissingMove(Move),
    LeavesBoard(i32),
    MissesEdge(Edge),
    NotBreadthFirst,
    CountOffByOne,
    SameSquare,
    VisitOrder,
    // Only a trace shows these.
    Revisits,
    TargetNotNoticed,
    ParentCycle,
}

/// The squares with this x, or this y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    X(i32),
    Y(i32),
}

impl Edge {
    pub fn has(self, square: Square) -> bool {
        self == Self::X(square.x) || self == Self::Y(square.y)
    }
}

pub(crate) fn moves(path: &[Square]) -> impl Iterator<Item = Move> {
    path.windows(2)
        .map(|hop| (hop[1].x.saturating_sub(hop[0].x), hop[1].y.saturating_sub(hop[0].y)))
}

/// Whether a knight's move that ran off one edge and came back in at the other would look like
/// this.
pub(crate) fn wraps_around((dx, dy): Move) -> bool {
    let (dx, dy) = (i64::from(dx), i64::from(dy));
    let is_like = |&(hop_x, hop_y): &Move| {
        let hop_x = i64::from(hop_x);
        let hop_y = i64::from(hop_y);
        let is_same_in_flat_array =
            dx * 8 + dy == hop_x * 8 + hop_y || dy * 8 + dx == hop_y * 8 + hop_x;
        is_same_in_flat_array || (dx - hop_x) % 8 == 0 && (dy - hop_y) % 8 == 0
    };
    dx.abs().max(dy.abs()) > 2 && HOPS.iter().any(is_like)
}

/// The first coordinate of `path` that is off the board.
pub(crate) fn stray_coordinate(path: &[Square]) -> Option<i32> {
    let off = path.iter().find(|&&square| !Size::STANDARD.contains(square))?;
    [off.x, off.y].into_iter().find(|number| !(0..8).contains(number))
}

impl Cause {
    pub fn is_traced(self) -> bool {
        matches!(self, Self::Revisits | Self::TargetNotNoticed | Self::ParentCycle)
    }

    /// Whether this failed call is a case of the cause.
    pub(crate) fn shows_in(self, outcome: &Outcome) -> bool {
        let pair = outcome.pair;
        let path = outcome.path();
        let ends = path.first().zip(path.last()).map(|(&first, &last)| (first, last));
        match self {
            Self::LeftoverState => true,
            Self::SameSquare => pair.is_same_square(),
            Self::Revisits | Self::TargetNotNoticed | Self::ParentCycle => {
                outcome.is_runaway() || outcome.has_missed_target()
            }
            _ if pair.is_same_square() => false,
            Self::VisitOrder => pair.is_visited_in_order_by(path),
            Self::Backwards => ends == Some((pair.to, pair.from)),
            Self::StartLeftOut => {
                ends.is_some_and(|(first, last)| first.is_hop_from(pair.from) && last == pair.to)
            }
            Self::StartRepeated => path.starts_with(&[pair.from, pair.from]),
            Self::CountOnly => outcome.is_right_count(),
            Self::WrapsAround => moves(path).any(wraps_around),
            Self::WrongMove(wrong) => moves(path).any(|made| made == wrong),
            Self::MissingMove(missing) => pair.from.offset(missing) == pair.to,
            Self::LeavesBoard(_) => {
                stray_coordinate(path).is_some() && moves(path).all(|made| HOPS.contains(&made))
            }
            Self::MissesEdge(edge) => edge.has(pair.to),
            Self::NotBreadthFirst => outcome.failure() == Some(Failure::TooLong),
            Self::CountOffByOne => match &outcome.result {
                CallResult::Route(judged)
                    if ends == Some((pair.from, pair.to)) || ends == Some((pair.to, pair.from)) =>
                {
                    judged.run.claimed.is_some_and(|claim| claim.abs_diff(judged.moves()) == 1)
                }
                CallResult::Count(claim) => claim.abs_diff(pair.fewest_moves()) == 1,
                _ => false,
            },
        }
    }

    /// The bug in a sentence, with coordinates as the program counts them.
    pub fn headline(self, base: Base) -> String {
        match self {
            Self::LeftoverState => "Something is left over from one call to the next.".into(),
            Self::Backwards => {
                "Its routes come out backwards, from the target to the start.".into()
            }
            Self::StartLeftOut => "Its routes leave out the start square.".into(),
            Self::StartRepeated => "Its routes have the start square twice.".into(),
            Self::CountOnly => "It counts the moves rightly, but gives no route.".into(),
            Self::WrapsAround => {
                "It runs off one edge of the board and comes back in at the other.".into()
            }
            Self::WrongMove((dx, dy)) => {
                format!("It moves ({dx:+},{dy:+}), which is not a knight's move.")
            }
            Self::MissingMove((dx, dy)) => format!("It never moves ({dx:+},{dy:+})."),
            Self::LeavesBoard(at) => {
                format!("It leaves the board at {}.", at.saturating_add(base.first()))
            }
            Self::MissesEdge(Edge::X(x)) => {
                format!("It never reaches the edge where x is {}.", x + base.first())
            }
            Self::MissesEdge(Edge::Y(y)) => {
                format!("It never reaches the edge where y is {}.", y + base.first())
            }
            Self::NotBreadthFirst => {
                "Its routes wander, as if its search were not breadth-first.".into()
            }
            Self::CountOffByOne => "Its count of moves is off by one.".into(),
            Self::VisitOrder => "It gives the squares that it visited, in place of a route.".into(),
            Self::Revisits => "It queues the same square again and again.".into(),
            Self::TargetNotNoticed => "It reaches the target, and does not notice.".into(),
            Self::ParentCycle => "Its parent links form a circle.".into(),
            Self::SameSquare => "It goes wrong when the start is the target.".into(),
        }
    }

    pub(crate) fn evidence(self, cases: usize) -> String {
        let cases = grouped(cases);
        match self {
            Self::LeftoverState => {
                "The same pair gets another answer when the program is started afresh.".into()
            }
            Self::Backwards => format!("{cases} routes begin on the target and end on the start."),
            Self::StartLeftOut => format!("{cases} routes begin one move after the start."),
            Self::StartRepeated => format!("{cases} routes begin with it twice."),
            Self::CountOnly => {
                format!("{cases} calls gave the right number, and no squares that could be read.")
            }
            Self::WrapsAround => format!("{cases} routes jump across the board."),
            Self::WrongMove(_) => format!("{cases} routes make that move."),
            Self::MissingMove(_) => {
                format!(
                    "No route makes that move, and it fails all {cases} pairs that need only that."
                )
            }
            Self::LeavesBoard(_) => {
                format!("{cases} routes land on a square that the board does not have.")
            }
            Self::MissesEdge(_) => format!("It fails all {cases} pairs whose target is there."),
            Self::NotBreadthFirst => {
                format!(
                    "It makes all eight moves, yet {cases} legal routes are longer than need be."
                )
            }
            Self::CountOffByOne => {
                format!("{cases} counts are one more or less than the moves in their routes.")
            }
            Self::VisitOrder => format!("{cases} answers list squares in the order of a search."),
            // The trace has their evidence.
            Self::Revisits | Self::TargetNotNoticed | Self::ParentCycle => String::new(),
            Self::SameSquare => {
                format!("It fails {cases} such pairs. The route is that one square, in 0 moves.")
            }
        }
    }

    /// The part of the program to read again. Only the routes were seen, so it must take in every
    /// bug that gives such routes. Finding what is wrong there is left to the student.
    pub(crate) fn where_to_look(self) -> &'static str {
        match self {
            Self::LeftoverState => "what is made only once, and is changed by each call",
            Self::Backwards | Self::StartLeftOut | Self::StartRepeated => {
                "how you put the route together and give it out"
            }
            Self::CountOnly => "what you keep for each square, and what you give out",
            Self::WrongMove(_) => "how you work out the next square",
            Self::MissingMove(_) => "how you make a square's moves, and how you go through them",
            Self::WrapsAround | Self::LeavesBoard(_) | Self::MissesEdge(_) => {
                "what decides which squares the knight may land on"
            }
            Self::NotBreadthFirst => {
                "the order in which you visit squares, and how you remember the way to each"
            }
            Self::CountOffByOne => "how you count the moves in a route",
            Self::VisitOrder => "what you give out, and how you remember the way to each square",
            Self::Revisits => "how you tell that you have met a square before",
            Self::TargetNotNoticed => "how you compare a square with the target",
            Self::ParentCycle => "when a square that has a parent is given another",
            Self::SameSquare => "what happens when the search begins on its target",
        }
    }
}
