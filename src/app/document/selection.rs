//! Choosing the knight and its target. A selection yields only new ends, so it cannot change a
//! position.

use fastrand::Rng;

use super::{EditError, End, Ends, Problem};
use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    /// A click, which may mean either end.
    Pick(Square),
    /// A drag has begun on this knight of the position.
    Lift(Square),
    /// One end was dragged here.
    Drop(End, Square),
    /// One end was typed, or its field emptied.
    Set(End, Option<Square>),
    Pair(Square, Square),
    Swap,
    RandomKnight,
    RandomPair,
}

impl Selection {
    pub fn apply(self, problem: &Problem, rng: &mut Rng) -> Result<Ends, EditError> {
        let Problem { board, ends, .. } = problem;
        Ok(match self {
            Self::Pick(square) => problem.ends_after_pick(square)?,
            Self::Lift(square) => Ends::default().with(End::Start, square, board)?,
            Self::Drop(end, square) => problem.ends_after_drop(end, square)?,
            Self::Set(end, Some(square)) => ends.with(end, square, board)?,
            Self::Set(End::Start, None) => Ends { from: None, ..*ends },
            Self::Set(End::Target, None) => Ends { to: None, ..*ends },
            Self::Pair(from, to) => {
                ends.with(End::Start, from, board)?.with(End::Target, to, board)?
            }
            Self::Swap => swapped(problem)?,
            Self::RandomKnight => Ends { from: Some(random_start(problem, *ends, rng)?), ..*ends },
            Self::RandomPair => {
                let from = random_start(problem, Ends::default(), rng)?;
                Ends { from: Some(from), to: Some(random_target(problem, from, rng)) }
            }
        })
    }
}

impl Problem {
    /// The traveller's square, if it is one of the position's own knights and not one that was put
    /// down.
    fn own_knight(&self) -> Option<Square> {
        self.ends.from.filter(|&from| self.board.has_knight_on(from))
    }

    /// A knight that was put down goes by pairs of clicks. One of the position's own stays the
    /// traveller until another is clicked.
    pub fn ends_after_pick(&self, square: Square) -> Result<Ends, EditError> {
        let Self { board, ends, .. } = self;
        let Some(knight) = self.knight() else { return Ok(ends.with(End::Start, square, board)?) };
        let is_target = if board.has_knight_on(square) {
            self.awaits_target() && board.piece_at(square) != Some(knight.piece())
        } else {
            self.awaits_target() || self.own_knight().is_some()
        };
        Ok(if is_target {
            ends.with(End::Target, square, board)?
        } else {
            Ends::default().with(End::Start, square, board)?
        })
    }

    pub fn with_ends(&self, ends: Ends) -> Self {
        Self { ends: self.aimed(ends), ..self.clone() }.without_drill_if_changed_from(self)
    }

    /// To pick the enemy king is to ask for check. The target becomes the nearest square that gives
    /// it.
    pub fn aimed(&self, ends: Ends) -> Ends {
        let check = ends.both().and_then(|(from, to)| self.knight_on(from)?.nearest_check(to));
        Ends { to: check.or(ends.to), ..ends }
    }

    /// Dragging one of the position's own knights asks how it would get there.
    pub fn ends_after_drop(&self, end: End, square: Square) -> Result<Ends, EditError> {
        let end = if self.own_knight().is_some() { End::Target } else { end };
        Ok(self.ends.with(end, square, &self.board)?)
    }
}

fn swapped(problem: &Problem) -> Result<Ends, EditError> {
    let Ends { from, to } = problem.ends;
    if let Some(knight) = problem.own_knight()
        && !to.is_some_and(|to| problem.board.has_knight_on(to))
    {
        return Err(EditError::KnightIsFixed(knight));
    }
    let swapped = Ends { from: None, to: from };
    Ok(to.map_or(Ok(swapped), |to| swapped.with(End::Start, to, &problem.board))?)
}

/// One of the position's knights or, if it has none, an empty square.
fn random_start(problem: &Problem, avoided: Ends, rng: &mut Rng) -> Result<Square, EditError> {
    let board = &problem.board;
    let (mut starts, error): (Vec<Square>, _) = if board.knights().next().is_some() {
        (board.knights().collect(), EditError::NoOtherKnight)
    } else {
        (
            board.size().squares().filter(|&square| board.is_empty_at(square)).collect(),
            EditError::NoFreeSquare,
        )
    };
    starts.retain(|&square| ![avoided.from, avoided.to].contains(&Some(square)));
    rng.choice(starts).ok_or(error)
}

/// A square that can be reached, if there is one.
fn random_target(problem: &Problem, from: Square, rng: &mut Rng) -> Square {
    let distances = problem.knight_on(from).map(|knight| knight.distances());
    let others =
        problem.size().squares().filter(|&square| square != from && !problem.board.is_wall(square));
    let (reachable, cut_off): (Vec<Square>, _) = others.partition(|&square| {
        distances.as_ref().is_some_and(|distances| distances.get(square).is_some())
    });
    rng.choice(if reachable.is_empty() { cut_off } else { reachable }).unwrap_or(from)
}
