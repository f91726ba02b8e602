//! The problem on the board, its solution, and its history.

mod edit;
mod error;
mod history;
pub(crate) mod link;
mod positions;
mod problem;
mod selection;
mod solution;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use fastrand::Rng;

pub(crate) use edit::{Edit, Loss};
pub(crate) use error::EditError;
pub(crate) use positions::PastedPositions;
pub(crate) use problem::{Bookmark, End, Ends, MAX_SIDE, Problem};
pub(crate) use selection::Selection;
pub(crate) use solution::{Route, Solution};

use crate::board::Square;
use crate::search::Count;
use history::History;

/// Whether a change is a new step, for Undo and for the browser's Back, or part of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Same,
    New,
}

impl Entry {
    /// Two changes that are made at once are a new step if either is.
    pub fn merged_with(self, other: Option<Self>) -> Self {
        if other == Some(Self::New) { Self::New } else { self }
    }
}

/// A step that takes more than one action, and has not been finished.
#[derive(Clone, PartialEq, Eq)]
enum Unfinished {
    /// The knight has been picked, and the target will follow.
    Pair,
    Stroke {
        before: Bookmark,
        adds_walls: bool,
    },
}

/// Its fields are private so that the solution and the route are always those of the problem.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Document {
    problem: Problem,
    solution: Rc<Solution>,
    route: Option<Rc<Route>>,
    history: Rc<History>,
    unfinished: Option<Unfinished>,
}

impl Document {
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The shortest route that is shown, if there is any.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_deref()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { problem: self.problem.clone(), route: self.route().map_or(1.into(), |route| route.number.clone()) }
    }

    /// The two picks of a pair are one step.
    pub fn select(&mut self, selection: Selection, rng: &mut Rng) -> Result<Entry, EditError> {
        let ends = self.problem.aimed(selection.apply(&self.problem, rng)?);
        let next = Problem { ends, ..self.problem.clone() }.without_drill_if_changed_from(&self.problem);
        let is_pick = matches!(selection, Selection::Pick(_));
        let continues_pair = is_pick && self.unfinished == Some(Unfinished::Pair);
        let entry = if continues_pair {
            self.solve(next);
            Entry::Same
        } else {
            self.set_problem(next)
        };
        let is_in_pair = continues_pair || is_pick && entry == Entry::New;
        self.unfinished = (is_in_pair && self.problem.awaits_target()).then_some(Unfinished::Pair);
        Ok(entry)
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(Entry, Vec<Loss>), EditError> {
        let mut next = self.problem.clone();
        let losses = edit.apply(&mut next, self.route())?;
        Ok((self.set_problem(next.without_drill_if_changed_from(&self.problem)), losses))
    }

    pub fn set_problem(&mut self, problem: Problem) -> Entry {
        let entry = self.end_stroke();
        if problem == self.problem {
            return entry;
        }
        let before = self.bookmark();
        Rc::make_mut(&mut self.history).record(before);
        self.solve(problem);
        Entry::New
    }

    /// Adds `square` to the stroke, and says whether that changed anything. With the wall tool, the
    /// first square decides whether the stroke adds walls or removes them.
    pub fn paint(&mut self, square: Square, with_eraser: bool) -> bool {
        let is_wall = self.problem.board.is_wall(square);
        let adds_walls = match self.unfinished {
            Some(Unfinished::Stroke { adds_walls, .. }) => adds_walls,
            _ => {
                self.unfinished = Some(Unfinished::Stroke { before: self.bookmark(), adds_walls: !is_wall });
                !is_wall
            }
        };
        let edit = match with_eraser {
            true => Edit::Erase(square),
            false if is_wall != adds_walls => Edit::ToggleWall(square),
            false => return false,
        };
        // A stroke passes over the squares that cannot take a wall.
        let mut next = self.problem.clone();
        let has_changed = edit.apply(&mut next, self.route()).is_ok() && next != self.problem;
        if has_changed {
            self.solve(next.without_drill_if_changed_from(&self.problem));
        }
        has_changed
    }

    /// The whole stroke becomes one step.
    pub fn end_stroke(&mut self) -> Entry {
        match self.unfinished.take() {
            Some(Unfinished::Stroke { before, .. }) if before.problem != self.problem => {
                Rc::make_mut(&mut self.history).record(before);
                Entry::New
            }
            _ => Entry::Same,
        }
    }

    /// Shows another of the shortest routes. Nothing is searched or counted again.
    pub fn choose_route(&mut self, number: &Count) -> Result<(), EditError> {
        self.route = self.solution.route(&self.problem, number)?.map(Rc::new);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.travel(History::undo)
    }

    pub fn redo(&mut self) -> bool {
        self.travel(History::redo)
    }

    pub fn forget_history(&mut self) {
        self.history = Rc::default();
    }

    fn travel(&mut self, step: fn(&mut History, Bookmark) -> Option<Bookmark>) -> bool {
        self.end_stroke();
        let present = self.bookmark();
        let Some(Bookmark { problem, route }) = step(Rc::make_mut(&mut self.history), present) else { return false };
        self.solve(problem);
        self.choose_route(&route).expect("the problem had this route before");
        true
    }

    fn solve(&mut self, problem: Problem) {
        self.solution = Rc::new(Solution::of(&problem));
        self.problem = problem;
        self.choose_route(&1.into()).expect("route 1 may always be asked for");
    }
}
