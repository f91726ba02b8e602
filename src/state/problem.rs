//! The question on the board, and the edits that change it.

use std::rc::Rc;

use fastrand::Rng;

use crate::board::{Board, Piece, Size, Square, Traveller};
use crate::notation::counted;
use crate::practice::Exercise;
use crate::search::Count;

/// The largest board that the page shows.
pub(crate) const MAX_SIDE: i32 = 64;

/// An edit is refused with a sentence, or made with a list of what it had to drop.
pub(super) type Edited = Result<Vec<String>, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Target,
}

/// All that a link holds but the tab. Its start and target are always valid for its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub board: Rc<Board>,
    pub from: Option<Square>,
    pub to: Option<Square>,
    pub safe: bool,
    /// Which of the shortest routes is shown, from 1.
    pub route: Count,
    /// The queen's square, while the queen drill is on the board.
    pub drill: Option<Square>,
}

impl Default for Problem {
    fn default() -> Self {
        Self { board: Rc::default(), from: None, to: None, safe: false, route: 1.into(), drill: None }
    }
}

impl From<&Exercise> for Problem {
    fn from(exercise: &Exercise) -> Self {
        Self {
            board: exercise.board.clone(),
            from: Some(exercise.start()),
            to: exercise.goals.first().copied(),
            safe: exercise.safe,
            route: 1.into(),
            drill: exercise.queen,
        }
    }
}

impl Problem {
    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn knight(&self) -> Option<Traveller<'_>> {
        Some(Traveller::new(&self.board, self.from?).ok()?.safe(self.safe))
    }

    pub fn awaits_target(&self) -> bool {
        self.from.is_some() && self.to.is_none()
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        Rc::make_mut(&mut self.board)
    }

    pub(super) fn set(&mut self, end: End, square: Square) -> Edited {
        match end {
            End::Start => Traveller::new(&self.board, square).map(|_| self.from = Some(square)),
            End::Target => self.board.require_endpoint(square).map(|()| self.to = Some(square)),
        }
        .map_err(|error| error.to_string())?;
        Ok(Vec::new())
    }

    /// The first pick is the start, the second the target, and the next begins a new pair.
    pub(super) fn pick(&mut self, square: Square) -> Edited {
        let is_own_knight = self.knight().is_some_and(|knight| knight.other_piece_at(square) == Some(knight.piece()));
        if self.awaits_target() && !is_own_knight {
            return self.set(End::Target, square);
        }
        if self.from.is_some() {
            self.to = None;
        }
        self.set(End::Start, square)
    }

    /// Makes `square` the start. A knight that is part of the position goes there too, taking what
    /// stands there if it `captures`.
    pub(super) fn carry_knight(&mut self, square: Square, captures: bool) -> Edited {
        let Some(from) = self.from else { return self.set(End::Start, square) };
        let piece = self.board.piece_at(from);
        if captures {
            self.board_mut().clear(square);
        }
        if let Some(piece) = piece.filter(|_| self.size().contains(square) && self.board.is_empty_at(square)) {
            self.board_mut().clear(from);
            self.board_mut().put(square, piece);
        }
        self.set(End::Start, square)
    }

    pub(super) fn swap(&mut self) -> Edited {
        let (from, to) = (self.from, self.to);
        match to {
            Some(to) => drop(self.carry_knight(to, false)?),
            None => self.from = None,
        }
        self.to = from;
        Ok(Vec::new())
    }

    pub(super) fn random_start(&mut self, rng: &mut Rng) -> Edited {
        let free = |&square: &Square| self.board.is_empty_at(square) && ![self.from, self.to].contains(&Some(square));
        let squares: Vec<Square> = self.size().squares().filter(free).collect();
        let &square = rng.choice(&squares).ok_or("There is no free square left for the knight.")?;
        self.carry_knight(square, false)
    }

    /// Prefers a target that can be reached.
    pub(super) fn random_pair(&mut self, rng: &mut Rng) -> Edited {
        self.to = None;
        self.random_start(rng)?;
        let distances = self.knight().map(|knight| knight.distances());
        let others = self.size().squares().filter(|&square| Some(square) != self.from && !self.board.is_wall(square));
        let (reachable, cut_off): (Vec<Square>, _) =
            others.partition(|&square| distances.as_ref().is_some_and(|distances| distances.get(square).is_some()));
        self.to = rng.choice(if reachable.is_empty() { cut_off } else { reachable }).or(self.from);
        Ok(Vec::new())
    }

    pub(super) fn add_wall(&mut self, square: Square) -> Edited {
        if [self.from, self.to].contains(&Some(square)) {
            let end = if self.from == Some(square) { "start" } else { "target" };
            return Err(format!("{square} is the {end}, so it cannot be a wall."));
        }
        self.board_mut().add_wall(square).map_err(|error| error.to_string())?;
        Ok(Vec::new())
    }

    pub(super) fn erase(&mut self, square: Square) -> Edited {
        let held_traveller = self.from == Some(square) && !self.board.is_empty_at(square);
        self.board_mut().clear(square);
        self.from = self.from.filter(|_| !held_traveller);
        Ok(Vec::new())
    }

    /// Puts `piece` down, or takes it away if it is there already.
    pub(super) fn toggle_piece(&mut self, square: Square, piece: Piece) -> Edited {
        if self.board.piece_at(square) == Some(piece) {
            return self.erase(square);
        }
        self.board_mut().put(square, piece);
        Ok(self.drop_invalid_ends())
    }

    pub(super) fn resize(&mut self, size: Size) -> Edited {
        let mut board = Board::new(size);
        board.turn = self.board.turn;
        self.board.pieces().iter().for_each(|placed| board.put(placed.square, placed.piece));
        let lost_pieces = self.board.pieces().len() - board.pieces().len();
        let mut dropped = self.replace_board(board);
        dropped.extend((lost_pieces > 0).then(|| counted(lost_pieces, "piece")));
        Ok(dropped)
    }

    /// Takes the size and pieces of `board`, keeping the walls and ends that still fit.
    pub(super) fn replace_board(&mut self, mut board: Board) -> Vec<String> {
        let lost_walls = board.take_walls(&self.board);
        self.board = Rc::new(board);
        let mut dropped = self.drop_invalid_ends();
        dropped.extend((lost_walls > 0).then(|| counted(lost_walls, "wall")));
        dropped
    }

    fn drop_invalid_ends(&mut self) -> Vec<String> {
        let from = self.from.take_if(|from| Traveller::new(&self.board, *from).is_err());
        // A target without its start would turn the next click into a whole route.
        let to = self.to.take_if(|to| from.is_some() || self.board.require_endpoint(*to).is_err());
        from.map(|from| format!("the start {from}"))
            .into_iter()
            .chain(to.map(|to| format!("the target {to}")))
            .collect()
    }
}
