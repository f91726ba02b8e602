//! The question on the board.

use std::rc::Rc;

use crate::board::{Attackers, Board, Error, Placed, Safety, Size, Square, Traveller};
use crate::exercises::{Drill, Exercise, Task};
use crate::search::{Count, Hunt, Stars};

/// The largest board that the page shows.
pub(crate) const MAX_SIDE: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum End {
    Start,
    Target,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ends {
    pub from: Option<Square>,
    pub to: Option<Square>,
}

/// Its ends are always valid for its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Problem {
    pub board: Rc<Board>,
    pub ends: Ends,
    pub stars: Stars,
    pub safety: Safety,
    pub drill: Option<Drill>,
}

/// What a link holds and Undo returns to: a problem, and which of its shortest routes is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub problem: Problem,
    pub route: Count,
}

impl From<Problem> for Bookmark {
    fn from(problem: Problem) -> Self {
        Self { problem, route: 1.into() }
    }
}

impl Ends {
    /// These ends with one of them moved, if `board` allows it there.
    pub fn with(self, end: End, square: Square, board: &Board) -> Result<Self, Error> {
        match end {
            End::Start => {
                Traveller::new(board, square).map(|_| Self { from: Some(square), ..self })
            }
            End::Target => board.require_open(square).map(|()| Self { to: Some(square), ..self }),
        }
    }

    pub fn both(self) -> Option<(Square, Square)> {
        self.from.zip(self.to)
    }
}

impl Problem {
    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn knight(&self) -> Option<Traveller<'_>> {
        self.knight_on(self.ends.from?)
    }

    pub fn knight_on(&self, start: Square) -> Option<Traveller<'_>> {
        Some(Traveller::new(&self.board, start).ok()?.with_safety(self.safety))
    }

    pub fn awaits_target(&self) -> bool {
        self.ends.from.is_some() && self.ends.to.is_none()
    }

    pub fn hunt(&self) -> Option<Hunt<'_>> {
        (!self.stars.is_empty()).then_some(Hunt {
            knight: self.knight()?,
            stars: &self.stars,
            target: self.ends.to,
        })
    }

    /// Whether the board has a piece of the other side than the knight's.
    pub fn has_enemies(&self) -> bool {
        self.knight().is_some_and(|knight| {
            self.board.pieces().iter().any(|it| it.piece.color != knight.color)
        })
    }

    /// The squares that its safety keeps the knight off, each with the piece that would take it.
    pub fn unsafe_squares(&self) -> Vec<(Square, Placed)> {
        let safety = self.safety.on(&self.board);
        if safety == Safety::Off {
            return Vec::new();
        }
        let color = self.knight().map_or(self.board.turn(), |knight| knight.color);
        let attackers = Attackers::new(&self.board, color.enemy(), self.ends.from);
        let taker = |square| match safety {
            Safety::EvenTrades => self.knight()?.loss(square, &[]),
            _ => attackers.of(square),
        };
        attackers.attacked().iter().filter_map(|&square| Some((square, taker(square)?))).collect()
    }

    /// `None` until it has the ends that it needs, and can be solved.
    pub fn exercise(&self) -> Option<Exercise> {
        match self.drill {
            Some(Drill::Queen(queen)) => Exercise::queen_drill(queen),
            Some(Drill::Tour) => Exercise::tour(self.board.clone(), &self.knight()?).ok(),
            None if !self.stars.is_empty() => Exercise::stars(
                self.board.clone(),
                self.safety,
                self.ends.from?,
                self.stars.clone(),
                self.ends.to,
            ),
            None => Exercise::pair(self.board.clone(), self.safety, self.ends.from?, self.ends.to?),
        }
    }

    /// `None` unless it may be an exercise of a set.
    pub fn task(&self) -> Option<Task> {
        let start = self.ends.from.filter(|_| self.drill.is_none())?;
        Task::new(self.board.clone(), self.safety, start, self.stars.clone(), self.ends.to)
    }

    /// A drill that has been changed in any way is an ordinary problem.
    pub(super) fn without_drill_if_changed_from(self, original: &Self) -> Self {
        if self == *original { self } else { Self { drill: None, ..self } }
    }
}

impl From<&Exercise> for Problem {
    fn from(exercise: &Exercise) -> Self {
        let course = exercise.course();
        let (to, drill) = match *exercise {
            Exercise::Pair(_) => (Some(course.goals[0]), None),
            Exercise::Stars { target, .. } => (target, None),
            Exercise::Drill { queen, .. } => (Some(course.goals[0]), Some(Drill::Queen(queen))),
            Exercise::Tour(_) => (None, Some(Drill::Tour)),
        };
        let stars = if let Exercise::Stars { stars, .. } = exercise {
            stars.clone()
        } else {
            Stars::default()
        };
        Self {
            board: course.board.clone(),
            ends: Ends { from: Some(course.start), to },
            stars,
            safety: course.safety,
            drill,
        }
    }
}

impl From<&Task> for Problem {
    fn from(task: &Task) -> Self {
        Self {
            board: task.board.clone(),
            ends: Ends { from: Some(task.start), to: task.target },
            stars: task.stars.clone(),
            safety: task.safety,
            drill: None,
        }
    }
}
