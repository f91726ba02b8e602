//! The verdict on one run of a program, and how that is explained.

use std::cell::OnceCell;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Reading, Run};
use crate::board::{Board, Error, Safety, Spell, Spelling, Square, Traveller};
use crate::notation::counted;
use crate::search::{Count, Routes, Verdict};
use crate::tour::is_closed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub run: Run,
    pub verdict: Verdict,
    /// The fewest moves between the endpoints that the run should have.
    pub best: Option<usize>,
    /// A route that is too long may be meant as a tour.
    pub tour: Option<TourKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TourKind {
    Open,
    Closed,
}

/// What takes longer to work out than the verdict, and is wanted only for a run that is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub headline: String,
    pub details: Vec<String>,
    /// The first illegal or wasteful hop, from 1.
    pub bad_hop: Option<usize>,
    /// A shortest route, unless the run is one.
    pub comparison: Option<Vec<Square>>,
}

/// The shortest routes between a run's ends. On a large board they take a second to find and count,
/// so runs with the same ends share them.
pub(crate) struct AllRoutes {
    pub ends: (Square, Square),
    routes: Result<Routes, Error>,
    count: OnceCell<Count>,
}

impl AllRoutes {
    pub fn new(&Run { from, to, .. }: &Run, board: &Board, safety: Safety) -> Self {
        let knight = Traveller::new(board, from).map(|knight| knight.with_safety(safety));
        let routes = knight.and_then(|knight| knight.routes_to(to));
        Self { ends: (from, to), routes, count: OnceCell::new() }
    }
}

pub(super) fn shortest_route(
    board: &Board,
    safety: Safety,
    (from, to): (Square, Square),
) -> Option<Vec<Square>> {
    Traveller::new(board, from).ok()?.with_safety(safety).route_to(to).ok()?
}

impl Judgement {
    pub fn new(run: Run, board: &Board, safety: Safety) -> Self {
        let best = shortest_route(board, safety, (run.from, run.to)).map(|route| route.len() - 1);
        Self::against(best, run, board, safety)
    }

    /// `best` is the fewest moves between the ends that the run should have.
    pub(super) fn against(best: Option<usize>, run: Run, board: &Board, safety: Safety) -> Self {
        let knight_on =
            |start| Traveller::new(board, start).map(|knight| knight.with_safety(safety));
        let knight = knight_on(run.from).ok();
        let verdict = Verdict::of(&run.path, knight_on(run.path[0]), [run.from, run.to], best);
        let is_too_long = matches!(verdict, Verdict::TooLong { .. });
        let tour = knight.filter(|_| is_too_long).and_then(|knight| tour_in(&run.path, &knight));
        let tour = tour.map(|tour| if is_closed(tour) { TourKind::Closed } else { TourKind::Open });
        Self { run, verdict, best, tour }
    }

    pub fn label(&self) -> &'static str {
        match self.verdict {
            Verdict::Shortest if self.has_wrong_claim() => "Miscounted",
            Verdict::Shortest => "Shortest",
            Verdict::TooLong { .. } if self.tour.is_some() => "A tour",
            Verdict::TooLong { .. } => "Too long",
            Verdict::BadStart(_) | Verdict::Illegal { .. } => "Illegal",
            Verdict::WrongEndpoints => "Wrong endpoints",
        }
    }

    pub fn moves(&self) -> usize {
        self.run.path.len() - 1
    }

    /// A bad start counts as hop 1.
    pub fn illegal_hop(&self) -> Option<usize> {
        match self.verdict {
            Verdict::BadStart(_) => Some(1),
            Verdict::Illegal { hop, .. } => Some(hop),
            _ => None,
        }
    }

    pub fn is_shortest(&self) -> bool {
        self.verdict == Verdict::Shortest
    }

    /// A shortest route, with no wrong count beside it.
    pub fn is_right(&self) -> bool {
        self.is_shortest() && !self.has_wrong_claim()
    }

    pub fn has_wrong_claim(&self) -> bool {
        self.run.claimed.is_some_and(|claimed| claimed != self.moves())
    }

    pub fn explain(&self, board: &Board, safety: Safety, preferred: Spelling) -> Explanation {
        self.explain_among(&AllRoutes::new(&self.run, board, safety), preferred)
    }

    pub fn explain_among(&self, all: &AllRoutes, preferred: Spelling) -> Explanation {
        let Run { ref path, from, to, .. } = self.run;
        let reading = self.run.reading.or_preferred(preferred);
        let routes = &all.routes;
        let from = reading.write(from);
        let to = reading.write(to);
        let moves = counted(self.moves(), "move");
        let mut explanation = Explanation { bad_hop: self.illegal_hop(), ..Explanation::default() };
        if let Some(kind) = self.tour {
            explanation.headline = format!(
                "A knight's tour: from {from} it visits every square once, and it is {kind}."
            );
            explanation.details.push(format!(
                "As a route to {to} it takes {moves}, where the best is {}.",
                self.best.unwrap_or(0)
            ));
            return explanation;
        }
        match (self.verdict, routes) {
            (Verdict::Shortest, _) if self.has_wrong_claim() => {
                explanation.headline = format!(
                    "Miscounted: {from} to {to} in {moves} is a shortest route, \
                     but its count is wrong."
                );
            }
            (Verdict::Shortest, Ok(routes)) => {
                let count = all.count.get_or_init(|| routes.count());
                let standing = if *count == Count::from(1) {
                    "the only shortest route".into()
                } else {
                    format!("one of {count} shortest routes")
                };
                explanation.headline = format!("Shortest: {from} to {to} in {moves}, {standing}.");
            }
            (Verdict::TooLong { best }, Ok(routes)) => {
                explanation.headline =
                    format!("Too long: {from} to {to} in {moves}, where the best is {best}.");
                explanation.bad_hop = (1..path.len()).find(|&hop| !routes.passes(path[hop], hop));
                explanation.details.extend(explanation.bad_hop.map(|hop| {
                    let [before, after] =
                        [path[hop - 1], path[hop]].map(|square| reading.write(square));
                    format!(
                        "Hop {hop}, {before} to {after}, is the first that gets no nearer to {to}."
                    )
                }));
            }
            (Verdict::BadStart(error), _) => {
                explanation.headline =
                    format!("Illegal from the start: {}", describe_bad_end(error, reading));
            }
            (Verdict::Illegal { hop, obstacle }, _) => {
                let is_repeat = path[hop] == path[hop - 1];
                let fault = if is_repeat {
                    "is there twice in a row".into()
                } else {
                    obstacle.describe(reading)
                };
                explanation.headline =
                    format!("Illegal at hop {hop}: {} {fault}.", reading.write(path[hop]));
            }
            _ => {
                let [first, last] = ends(path).map(|end| reading.write(end));
                explanation.headline = format!(
                    "Wrong endpoints: it runs from {first} to {last}, not from {from} to {to}."
                );
                explanation.details.extend(self.likely_slip().map(String::from));
                explanation
                    .details
                    .extend(routes.as_ref().err().map(|&error| describe_bad_end(error, reading)));
            }
        }
        if self.verdict != Verdict::Shortest {
            explanation.comparison = routes.as_ref().ok().and_then(|routes| routes.iter().next());
        }
        explanation.details.extend(self.claim_sentence());
        explanation
    }

    fn claim_sentence(&self) -> Option<String> {
        let claimed = self.run.claimed?;
        let claim = counted(claimed, "move");
        let moves = self.moves();
        Some(if claimed == moves {
            format!("The claim of {claim} matches the route.")
        } else if claimed == moves + 1 {
            format!(
                "It claims {claim}, but the route makes {moves}: either that counts squares, or the start was not printed."
            )
        } else {
            format!("It claims {claim}, but the route makes {moves}.")
        })
    }

    fn likely_slip(&self) -> Option<&'static str> {
        let wanted = [self.run.from, self.run.to];
        let [first, last] = ends(&self.run.path);
        let has_pairs = self.run.reading.spelling() == Spelling::Pair;
        [
            ([last, first] == wanted, "It is printed backwards, from the target to the start."),
            (
                has_pairs && [first, last].map(|end| end.offset((-1, -1))) == wanted,
                "It would fit if its numbers counted from 1.",
            ),
            (
                has_pairs && [first, last].map(|end| Square::new(end.y, end.x)) == wanted,
                "It would fit with x and y swapped.",
            ),
            (
                self.run.path.contains(&wanted[1]) && last != wanted[1],
                "It passes the target and goes on.",
            ),
            (
                last == wanted[1] && first.is_hop_from(wanted[0]),
                "The start square seems to be left out.",
            ),
            (
                first == wanted[0] && last.is_hop_from(wanted[1]),
                "It stops one hop short: the target may be left out.",
            ),
        ]
        .into_iter()
        .find_map(|(applies, slip)| applies.then_some(slip))
    }
}

/// The usual sentence about a square off the board counts from 0, which the program may not.
fn describe_bad_end(error: Error, reading: Reading) -> String {
    match error {
        Error::OffBoard { square, .. } => format!("{} is off the board.", reading.write(square)),
        _ => error.describe(reading),
    }
}

fn ends(path: &[Square]) -> [Square; 2] {
    [path[0], path[path.len() - 1]]
}

/// The tour that a legal route is, if it visits every open square once. A closed one may repeat its
/// start.
fn tour_in<'a>(route: &'a [Square], knight: &Traveller) -> Option<&'a [Square]> {
    let tour = if route.len() > 3 && route.ends_with(&route[..1]) {
        &route[..route.len() - 1]
    } else {
        route
    };
    let (visited, landings): (HashSet<&Square>, _) = (tour.iter().collect(), knight.landings());
    let is_done = |square| visited.contains(&square) || landings.obstacle(square, false).is_some();
    (visited.len() == tour.len() && knight.board.size().squares().all(is_done)).then_some(tour)
}
