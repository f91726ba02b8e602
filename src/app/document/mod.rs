//! The problem on the board, its solution, and its history.

mod change;
mod edit;
mod error;
mod experiment;
mod exported_route;
mod game;
mod history;
pub(crate) mod link;
mod pasted_positions;
mod problem;
mod selection;
mod solution;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use fastrand::Rng;

pub(crate) use change::{Change, HistoryEntry};
pub(crate) use edit::{Edit, Loss};
pub(crate) use error::EditError;
pub(crate) use experiment::{Experiment, LinkedExperiment, Method};
pub(crate) use game::{PastedGame, PastedGames};
pub(crate) use pasted_positions::PastedPositions;
pub(crate) use problem::{Bookmark, End, Ends, MAX_SIDE, Problem};
pub(crate) use selection::Selection;
pub(crate) use solution::{Impasse, Route, Solution};
pub(crate) use view::View;

use crate::board::{Safety, Square};
use crate::diagram::{Answer, Backdrop, Subject};
use crate::search::Count;
use history::History;

/// Its fields are private so that the solution and the route are always those of the problem.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Document {
    problem: Problem,
    solution: Rc<Solution>,
    route: Option<Rc<Route>>,
    history: Rc<History>,
    unfinished: Option<UnfinishedStep>,
}

/// A step for Undo that takes more than one action.
#[derive(Clone, PartialEq, Eq)]
enum UnfinishedStep {
    /// The knight has been picked, and the target will follow.
    Pair,
    Stroke {
        before: Bookmark,
        adds_walls: bool,
    },
}

impl Document {
    /// Moves the start or the target, and solves the new problem.
    pub fn select(&mut self, selection: Selection, rng: &mut Rng) -> Result<Change, EditError> {
        let ends = selection.apply(&self.problem, rng)?;
        let next = self.problem.with_ends(ends);
        let has_first_pick = self.unfinished == Some(UnfinishedStep::Pair);
        let change = match selection {
            Selection::Pick(_) | Selection::Lift(_) if has_first_pick => self.second_pick(next),
            Selection::Pick(_) | Selection::Lift(_) => self.first_pick(next),
            Selection::Drop(..) if has_first_pick && ends.to.is_some() => self.second_pick(next),
            _ => self.set_problem(next),
        };
        Ok(Change { knight_travels: true, ..change })
    }

    /// It puts the knight down, and begins a step for Undo.
    fn first_pick(&mut self, next: Problem) -> Change {
        let change = self.set_problem(next);
        if change.history_entry == Some(HistoryEntry::New) && self.problem.awaits_target() {
            self.unfinished = Some(UnfinishedStep::Pair);
        }
        change
    }

    /// It sets the target, or chooses another knight, as part of the same step.
    fn second_pick(&mut self, next: Problem) -> Change {
        if !next.awaits_target() {
            self.unfinished = None;
        }
        self.solve(next, HistoryEntry::Same)
    }

    /// Records the present problem for Undo, and solves this one.
    pub fn set_problem(&mut self, problem: Problem) -> Change {
        let history_entry = self.end_stroke();
        if problem == self.problem {
            return Change { history_entry: Some(history_entry), ..Change::SAME_PROBLEM };
        }
        let before = self.bookmark();
        Rc::make_mut(&mut self.history).record(before);
        self.solve(problem, HistoryEntry::New)
    }

    /// `Solution::of` runs the breadth-first search. Its routes are kept, and the safest is shown.
    fn solve(&mut self, problem: Problem, history_entry: HistoryEntry) -> Change {
        let has_new_pieces = problem.size() == self.problem.size()
            && problem.board.pieces() != self.problem.board.pieces();
        self.solution = Rc::new(Solution::of(&problem));
        self.problem = problem;
        self.show_safest_route();
        Change { knight_travels: false, history_entry: Some(history_entry), has_new_pieces }
    }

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
        Bookmark {
            problem: self.problem.clone(),
            route: self.route().map_or(1.into(), |route| route.number.clone()),
        }
    }

    /// What a diagram of it would show.
    pub fn subject(&self) -> Subject {
        let answer = match self.route() {
            Some(route) => Answer::Route(route.squares.clone()),
            None => Answer::NoRoute,
        };
        let stars = self.problem.stars.clone();
        match self.problem.ends {
            Ends { from: Some(from), to } if !stars.is_empty() => {
                Subject::Stars { from, stars, to, answer }
            }
            Ends { from: Some(from), to: Some(to) } => Subject::Pair { from, to, answer },
            Ends { from, to } => Subject::Position { start: from, target: to, stars },
        }
    }

    /// What a picture has under the route in this `view`, if it applies to the problem.
    pub fn backdrop(&self, view: Option<View>) -> Option<Backdrop<'_>> {
        match (view?, self.solution()) {
            (View::Routes, Solution::Found(all, _)) if all.count > 1.into() => {
                Some(Backdrop::AllRoutes(all))
            }
            (View::Routes, _) => None,
            (View::Distances, solution) => solution.distances().map(Backdrop::Distances),
        }
    }

    /// If the route that is shown loses the knight, the moves of the shortest one that does not.
    pub fn moves_of_safe_route(&self) -> Option<usize> {
        // A route through stars would take too long to find again.
        if self.route()?.losses.is_empty() || !self.problem.stars.is_empty() {
            return None;
        }
        let knight = self.problem.knight()?.with_safety(Safety::EvenTrades);
        Some(knight.route_to(self.problem.ends.to?).ok()??.len() - 1)
    }

    /// Also returns what the edit left no room for.
    pub fn edit(&mut self, edit: Edit) -> Result<(Change, Vec<Loss>), EditError> {
        let mut next = self.problem.clone();
        let losses = edit.apply(&mut next, self.route())?;
        let change = self.set_problem(next.without_drill_if_changed_from(&self.problem));
        Ok((change, losses))
    }

    /// Adds `square` to the stroke. With the wall tool, the first square decides whether the stroke
    /// adds walls or removes them.
    pub fn paint(&mut self, square: Square, with_eraser: bool) -> Option<Change> {
        let is_wall = self.problem.board.is_wall(square);
        let adds_walls = match self.unfinished {
            Some(UnfinishedStep::Stroke { adds_walls, .. }) => adds_walls,
            _ => {
                let before = self.bookmark();
                self.unfinished = Some(UnfinishedStep::Stroke { before, adds_walls: !is_wall });
                !is_wall
            }
        };
        if !with_eraser && is_wall == adds_walls {
            return None;
        }
        let edit = if with_eraser { Edit::Erase(square) } else { Edit::ToggleWall(square) };
        // A stroke passes over the squares that cannot take a wall.
        let mut next = self.problem.clone();
        edit.apply(&mut next, self.route()).ok()?;
        if next == self.problem {
            return None;
        }
        let next = next.without_drill_if_changed_from(&self.problem);
        // Browsers ration changes to the address, so it waits for the end of the stroke.
        Some(Change { history_entry: None, ..self.solve(next, HistoryEntry::Same) })
    }

    /// The whole stroke becomes one step.
    pub fn end_stroke(&mut self) -> HistoryEntry {
        match self.unfinished.take() {
            Some(UnfinishedStep::Stroke { before, .. }) if before.problem != self.problem => {
                Rc::make_mut(&mut self.history).record(before);
                HistoryEntry::New
            }
            _ => HistoryEntry::Same,
        }
    }

    /// Takes back a stroke that is under way.
    pub fn cancel_stroke(&mut self) -> Option<Change> {
        let UnfinishedStep::Stroke { before, .. } = self.unfinished.take()? else { return None };
        Some(Change { history_entry: None, ..self.return_to(before) })
    }

    /// Follows the browser's Back or Forward, which are no edits. Undo and Redo go on from there.
    pub fn revisit(&mut self, problem: Problem) -> Change {
        let stepped = if problem == self.problem {
            Some(Change::SAME_PROBLEM)
        } else if self.history.undo_leads_to(&problem) {
            self.undo()
        } else if self.history.redo_leads_to(&problem) {
            self.redo()
        } else {
            None
        };
        stepped.unwrap_or_else(|| {
            let change = self.set_problem(problem);
            self.forget_history();
            change
        })
    }

    /// Shows another of the shortest routes. Nothing is searched or counted again.
    pub fn choose_route(&mut self, number: &Count) -> Result<(), EditError> {
        self.route = self.solution.route(&self.problem, number)?.map(Rc::new);
        Ok(())
    }

    /// For a number that the problem is known to have.
    pub fn show_route(&mut self, number: &Count) {
        self.route = self.solution.route(&self.problem, number).unwrap_or_default().map(Rc::new);
    }

    pub fn show_safest_route(&mut self) {
        let safest = self.solution.safest_route_number(&self.problem);
        self.show_route(&safest.unwrap_or(1.into()));
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) -> Option<Change> {
        self.end_stroke();
        let present = self.bookmark();
        let earlier = Rc::make_mut(&mut self.history).undo(present)?;
        Some(self.return_to(earlier))
    }

    pub fn redo(&mut self) -> Option<Change> {
        self.end_stroke();
        let present = self.bookmark();
        let later = Rc::make_mut(&mut self.history).redo(present)?;
        Some(self.return_to(later))
    }

    pub fn forget_history(&mut self) {
        self.history = Rc::default();
    }

    fn return_to(&mut self, bookmark: Bookmark) -> Change {
        let change = self.solve(bookmark.problem, HistoryEntry::New);
        self.show_route(&bookmark.route);
        change
    }
}
