//! The search as a sequence of steps. A step is only an index into the real search's visit order.

use super::{Distances, Extent, Search, SquareMap};
use crate::board::{Square, Traveller};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visit {
    Queued,
    Current,
    Finished,
}

/// What came of trying one of the current square's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Candidate {
    Added,
    Seen,
    Blocked,
    OffBoard,
}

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
        let search = Search::run(knight, target, Extent::Everywhere);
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
    use std::collections::VecDeque;

    use super::*;
    use crate::board::{Board, Size};

    #[test]
    fn every_step_matches_a_textbook_search_run_beside_it() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..200 {
            let size = Size::new(rng.i32(1..9), rng.i32(1..9)).unwrap();
            let squares: Vec<Square> = size.squares().collect();
            let (from, to) = (*rng.choice(&squares).unwrap(), *rng.choice(&squares).unwrap());
            let mut board = Board::new(size);
            for &wall in squares.iter().filter(|&&square| square != from && square != to && rng.u8(0..4) == 0) {
                board.add_wall(wall).unwrap();
            }
            let knight = Traveller::new(&board, from).unwrap();
            let trace = Trace::new(&knight, Some(to));

            let (mut queue, mut seen, mut step) = (VecDeque::from([from]), vec![from], 0);
            while let Some(square) = queue.pop_front() {
                step += 1;
                assert_eq!(trace.visit(square, step), Some(Visit::Current));
                if square == to {
                    assert_eq!(trace.moment(step), Moment::Found(to));
                    break;
                }
                assert_eq!(trace.moment(step), Moment::Expand(square));
                for (next, outcome) in trace.candidates(square) {
                    let expected = match () {
                        () if !size.contains(next) => Candidate::OffBoard,
                        () if board.is_wall(next) => Candidate::Blocked,
                        () if seen.contains(&next) => Candidate::Seen,
                        () => Candidate::Added,
                    };
                    assert_eq!(outcome, expected);
                    if expected == Candidate::Added {
                        seen.push(next);
                        queue.push_back(next);
                    }
                }
                assert_eq!((trace.queue(step), trace.seen(step)), (&*queue.make_contiguous(), &seen[..]));
            }
            assert_eq!(trace.route, knight.route_to(to).unwrap());
            assert_eq!(trace.last_step(), step + trace.route.as_ref().map_or(1, |route| route.len() - 1));
        }
    }
}
