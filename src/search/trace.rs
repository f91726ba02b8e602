//! The search as a sequence of steps. A step is only an index into the real search's visit order.

use super::{Distances, Extent, Search};
use crate::board::{Square, SquareMap, Traveller};

/// What happens at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The start is queued.
    Begin,
    /// This square is dequeued and its moves are tried.
    Expand(Square),
    /// The target is dequeued.
    Found(Square),
    /// This many parent links have been followed back from the target.
    WalkBack(usize),
    /// The queue is empty.
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Visit {
    Queued,
    Current,
    Finished,
}

/// What came of trying one of the current square's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Candidate {
    Added,
    #[strum(to_string = "already seen")]
    Seen,
    Blocked,
    #[strum(to_string = "off the board")]
    OffBoard,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Trace {
    search: Search,
    order: Vec<Square>,
    places: SquareMap,
    depths: Distances,
    /// For each number of dequeues, how many squares have been queued by then.
    seen: Vec<usize>,
    pub route: Option<Vec<Square>>,
}

impl Trace {
    pub fn new(knight: &Traveller, target: Option<Square>) -> Self {
        let search = Search::run(&knight.landings(), knight.start, target, Extent::Everywhere);
        let order: Vec<Square> = search.order().collect();
        let mut places = SquareMap::new(search.size());
        let mut seen = vec![1];
        for (place, &square) in order.iter().enumerate() {
            places.set(square, place);
        }
        for &square in &order {
            let before = seen[seen.len() - 1];
            if Some(square) == target {
                seen.push(before);
                break;
            }
            seen.push(before + square.hops().filter(|&next| search.parent(next) == Some(square)).count());
        }
        let route = target.and_then(|target| search.route(target));
        Self { depths: Distances::of(&search), search, order, places, seen, route }
    }

    pub fn start(&self) -> Square {
        self.order[0]
    }

    fn dequeues(&self) -> usize {
        self.seen.len() - 1
    }

    pub fn last_step(&self) -> usize {
        self.dequeues() + self.route.as_ref().map_or(1, |route| route.len() - 1)
    }

    pub fn moment(&self, step: usize) -> Moment {
        match (step, &self.route) {
            (0, _) => Moment::Begin,
            (_, Some(_)) if step > self.dequeues() => Moment::WalkBack(step - self.dequeues()),
            (_, None) if step > self.dequeues() => Moment::Exhausted,
            (_, Some(_)) if step == self.dequeues() => Moment::Found(self.order[step - 1]),
            _ => Moment::Expand(self.order[step - 1]),
        }
    }

    /// Every square that has been queued by the end of `step`, in order.
    pub fn seen(&self, step: usize) -> &[Square] {
        &self.order[..self.seen[self.dequeued(step)]]
    }

    pub fn dequeued(&self, step: usize) -> usize {
        step.min(self.dequeues())
    }

    /// The queue at the end of `step`, front first.
    pub fn queue(&self, step: usize) -> &[Square] {
        &self.seen(step)[self.dequeued(step)..]
    }

    pub fn depth(&self, square: Square) -> usize {
        self.depths.get(square).unwrap_or(0)
    }

    pub fn parent(&self, square: Square) -> Option<Square> {
        self.search.parent(square)
    }

    /// `None` for a square that is still unseen.
    pub fn visit(&self, square: Square, step: usize) -> Option<Visit> {
        let place = self.places.get(square).filter(|&place| place < self.seen(step).len())?;
        Some(if place >= self.dequeued(step) {
            Visit::Queued
        } else if place + 1 == step {
            Visit::Current
        } else {
            Visit::Finished
        })
    }

    /// The eight moves from `square`, as they turned out when it was dequeued.
    pub fn candidates(&self, square: Square) -> impl Iterator<Item = (Square, Candidate)> {
        square.hops().map(move |next| {
            let outcome = if !self.search.size().contains(next) {
                Candidate::OffBoard
            } else if !self.search.reached(next) {
                Candidate::Blocked
            } else if self.parent(next) == Some(square) {
                Candidate::Added
            } else {
                Candidate::Seen
            };
            (next, outcome)
        })
    }

    /// Whether `step` completes a layer, or the search, or the walk back.
    pub fn ends_layer(&self, step: usize) -> bool {
        match self.moment(step) {
            Moment::Expand(square) => {
                self.queue(step).first().is_none_or(|&next| self.depth(next) > self.depth(square))
            }
            Moment::WalkBack(_) => step == self.last_step(),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};
    use crate::notation::{Spelling, listed};

    /// Worked on paper. On 3x3 the knight's graph is a ring of eight squares, and a wall on c1 cuts it.
    #[test]
    fn a_small_search_goes_as_worked_on_paper() {
        let square = |name: &str| name.parse::<Square>().unwrap();
        let mut board = Board::new(Size::new(3, 3).unwrap());
        board.add_wall(square("c1")).unwrap();
        let trace = Trace::new(&Traveller::new(&board, square("a1")).unwrap(), Some(square("b1")));

        let steps: Vec<(Moment, String)> = (0..=trace.last_step())
            .map(|step| (trace.moment(step), listed(trace.queue(step), Spelling::Name, " ")))
            .collect();
        let expected = [
            (Moment::Begin, "a1"),
            (Moment::Expand(square("a1")), "b3 c2"),
            (Moment::Expand(square("b3")), "c2"),
            (Moment::Expand(square("c2")), "a3"),
            (Moment::Expand(square("a3")), "b1"),
            (Moment::Found(square("b1")), ""),
            (Moment::WalkBack(1), ""),
            (Moment::WalkBack(2), ""),
            (Moment::WalkBack(3), ""),
        ];
        assert_eq!(steps, expected.map(|(moment, queue)| (moment, queue.to_owned())));

        let visits = ["a1", "b3", "c2", "a3"].map(|name| trace.visit(square(name), 2));
        assert_eq!(visits, [Some(Visit::Finished), Some(Visit::Current), Some(Visit::Queued), None]);
        let on_board = |from| trace.candidates(square(from)).filter(|&(_, outcome)| outcome != Candidate::OffBoard);
        assert!(on_board("b3").eq([(square("c1"), Candidate::Blocked), (square("a1"), Candidate::Seen)]));
        assert!(on_board("c2").eq([(square("a1"), Candidate::Seen), (square("a3"), Candidate::Added)]));
    }

    #[test]
    fn squares_are_taken_in_the_order_that_pathfinding_takes_them() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..200 {
            let size = Size::new(rng.i32(1..9), rng.i32(1..9)).unwrap();
            let start = Square::new(rng.i32(0..size.width()), rng.i32(0..size.height()));
            let mut board = Board::new(size);
            for wall in size.squares().filter(|&square| square != start && rng.u8(0..4) == 0) {
                board.add_wall(wall).unwrap();
            }
            let trace = Trace::new(&Traveller::new(&board, start).unwrap(), None);

            let onward = |at: &Square| at.hops().filter(|&next| size.contains(next) && !board.is_wall(next));
            let expanded = pathfinding::prelude::bfs_reach(start, onward).map(Moment::Expand);
            assert!((1..=trace.last_step()).map(|step| trace.moment(step)).eq(expanded.chain([Moment::Exhausted])));
        }
    }
}
