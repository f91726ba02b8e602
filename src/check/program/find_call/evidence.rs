//! What a few trial calls show about whether a call is the right one.

use crate::board::Square;
use crate::check::program::pair::{Pair, is_mostly_hops};
use crate::check::program::run::answer::CallResult;
use crate::check::program::run::outcome::Outcome;

/// Pairs that are on the board whether it counts from 0 or from 1, and that take 2, 3 and 4 moves.
pub(crate) const PROBES: [Pair; 3] =
    [Pair::new([2, 3], [5, 6]), Pair::new([5, 2], [2, 2]), Pair::new([4, 5], [2, 3])];

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// Nothing that could be read, or the call needs what is not here.
    Nothing,
    /// It crashed in its own code, hung, or said that there is no route.
    Failure,
    /// Squares that begin or end in the right place.
    Squares,
    /// The right numbers of moves.
    Counts,
    /// A route with a well-known slip, such as being backwards.
    FlawedRoute,
    /// Knight's moves between the squares that were asked for.
    Route,
    ShortestRoute,
}

impl Evidence {
    pub fn of(outcomes: &[Outcome]) -> Self {
        let has_right_counts =
            outcomes.len() == PROBES.len() && outcomes.iter().all(Outcome::is_right_count);
        let best = outcomes.iter().map(Self::of_one).max().unwrap_or(Self::Nothing);
        if has_right_counts { Self::Counts } else { best }
    }

    fn of_one(outcome: &Outcome) -> Self {
        let Pair { from, to } = outcome.pair;
        match (&outcome.result, outcome.path()) {
            _ if outcome.has_shortest_route() || outcome.conflict.is_some() => Self::ShortestRoute,
            _ if outcome.lacks.is_some() => Self::Nothing,
            (_, path @ &[first, .., last]) => {
                let is_near = |end: Square, wanted| end == wanted || end.is_hop_from(wanted);
                let is_slip = [first, last] == [to, from]
                    || first == from && is_near(last, to)
                    || last == to && is_near(first, from);
                let is_chain = path.windows(2).all(|step| step[1].is_hop_from(step[0]));
                if is_chain && outcome.pair.is_joined_by(path) {
                    Self::Route
                } else if is_slip && is_mostly_hops(path) {
                    Self::FlawedRoute
                } else if (first == from || last == to) && path != [from, to] {
                    Self::Squares
                } else {
                    Self::Nothing
                }
            }
            (CallResult::Crashed(error), _) if error.line.is_some() => Self::Failure,
            (CallResult::TimedOut | CallResult::NoRoute, _) => Self::Failure,
            _ => Self::Nothing,
        }
    }
}
