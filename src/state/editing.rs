//! Changing the problem: picks, tools, typed text, links, undo and redo.

use std::rc::Rc;

use super::problem::{Edited, MAX_SIDE};
use super::{Edit, End, Field, Place, Playback, Problem, Solution, Sound, State, Tab, Tool, link};
use crate::board::{Board, Square};
use crate::notation::read_size;
use crate::search::Count;

const UNDO_DEPTH: usize = 500;

#[derive(Clone, Default)]
pub(super) struct History {
    past: Rc<Vec<Problem>>,
    future: Rc<Vec<Problem>>,
    /// The last edit began a pair or a stroke. What completes it is the same step, for undo and Back.
    is_open: bool,
}

/// Whether the knight travels the new route or is shown at its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Showing {
    Travel,
    Arrived,
}

impl State {
    pub fn can_undo(&self) -> bool {
        !self.history.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    /// What a text field shows, and whether that text was refused.
    pub fn field(&self, field: Field) -> (String, bool) {
        if let Some((_, text)) = self.rejected.iter().find(|(rejected, _)| *rejected == field) {
            return (text.to_string(), true);
        }
        let Problem { board, from, to, route, .. } = &self.problem;
        let square = |square: Option<Square>| square.map(|square| square.to_string()).unwrap_or_default();
        let text = match field {
            Field::From => square(*from),
            Field::To => square(*to),
            Field::Width => board.size().width().to_string(),
            Field::Height => board.size().height().to_string(),
            Field::Fen if board.pieces().is_empty() => String::new(),
            Field::Fen => board.fen(),
            Field::RouteNumber => route.to_string(),
            Field::Queen => self.drill_queen().to_string(),
        };
        (text, false)
    }

    pub(super) fn open(&mut self, fragment: &str) {
        let link = link::read(fragment);
        let entry = self.entry;
        (self.tab, self.stroke, self.opened) = (link.tab, None, Some(fragment.into()));
        self.rejected.clear();
        // The problem that a visit opens with is not an edit to undo.
        if self.has_acted {
            self.record(&link.problem, false);
        }
        self.show(link.problem, Showing::Travel);
        // The browser has made this entry already.
        self.entry = entry;
        if !link.dropped.is_empty() {
            self.warn(Place::Answer, format!("Part of this link was dropped. {}", link.dropped.join(" ")));
        }
    }

    pub(super) fn pick(&mut self, square: Square) {
        match (self.tool, self.attempt_in_view()) {
            // Players click a piece before they move it, and may double-click the last hop.
            (Tool::Route, Some(attempt)) if attempt.square() == square => {}
            (Tool::Route, Some(attempt)) if !attempt.is_over() => self.hop(square),
            // The board is showing the pasted route, so a new start would not be seen.
            (Tool::Route, _) if self.shown_run().is_some() => {}
            (tool, _) => self.apply(Edit::Apply(tool, square)),
        }
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let mut rng = self.rng();
        let has_landed = self.tab == Tab::Route && self.journey.last > 0 && self.journey.step == self.journey.last;
        let is_pick = matches!(edit, Edit::Apply(Tool::Route, _));
        let moves_ends = is_pick || matches!(edit, Edit::Drop(..) | Edit::Swap | Edit::RandomKnight | Edit::RandomPair);
        let completes_pair = is_pick && self.problem.awaits_target();

        let mut next = self.problem.clone();
        let edited = match edit {
            Edit::Apply(Tool::Route, square) if has_landed && next.to == Some(square) => {
                next.to = None;
                next.carry_knight(square, true)
            }
            Edit::Apply(tool, square) => use_tool(&mut next, tool, square),
            Edit::Drop(End::Start, square) => next.carry_knight(square, false),
            Edit::Drop(End::Target, square) => next.set(End::Target, square),
            Edit::Swap => next.swap(),
            Edit::RandomKnight => next.random_start(&mut rng),
            Edit::RandomPair => next.random_pair(&mut rng),
            Edit::ToggleSafe => always(|| next.safe ^= true),
            Edit::SetTurn(color) => always(|| next.board_mut().turn = color),
            Edit::ClearWalls => always(|| next.board_mut().clear_walls()),
            Edit::ClearPieces => always(|| next.board_mut().clear_pieces()),
            Edit::Reset => always(|| {
                (next, self.tool, self.attempt) = (Problem::default(), Tool::Route, None);
                (self.checking.uses_board_ends, self.rejected) = (false, Vec::new());
            }),
        };
        let showing = if moves_ends { Showing::Travel } else { Showing::Arrived };
        if self.commit(next, edited, Place::Answer, showing, completes_pair) {
            self.history.is_open = is_pick && self.problem.awaits_target();
            if moves_ends || matches!(edit, Edit::Apply(..)) {
                self.play(Sound::Place);
            }
        }
    }

    pub(super) fn paint(&mut self, square: Square) {
        let erases = self.tool == Tool::Erase || self.problem.board.is_wall(square);
        self.history.is_open &= self.stroke.is_some();
        let tool = *self.stroke.get_or_insert(if erases { Tool::Erase } else { Tool::Wall });
        let mut next = self.problem.clone();
        // The wall tool passes over whatever is not its business.
        let edited = match tool {
            Tool::Erase if self.tool == Tool::Erase || next.board.is_wall(square) => next.erase(square),
            Tool::Erase => return,
            _ => next.add_wall(square),
        };
        if edited.is_ok() && next != self.problem {
            self.history.is_open = self.commit(next, edited, Place::Answer, Showing::Arrived, true);
        }
    }

    pub(super) fn end_stroke(&mut self) {
        (self.stroke, self.history.is_open) = (None, false);
    }

    pub(super) fn read_field(&mut self, field: Field, text: &str) {
        let place = match field {
            Field::From | Field::To | Field::RouteNumber => Place::Answer,
            Field::Width | Field::Height => Place::Size,
            Field::Fen => Place::Position,
            Field::Queen => Place::Drill,
        };
        self.rejected.retain(|(rejected, _)| *rejected != field);
        let accepted = match field {
            Field::RouteNumber => link::route_number(&self.problem, text).map(|number| self.show_route(number)),
            Field::Queen => link::drill(text).map(|drill| (self.queen, self.alert) = (drill.queen, None)),
            _ => {
                let mut next = self.problem.clone();
                let showing = if place == Place::Answer { Showing::Travel } else { Showing::Arrived };
                typed(&mut next, field, text)
                    .map(|dropped| self.commit(next, Ok(dropped), place, showing, false))
                    .map(drop)
            }
        };
        if let Err(cause) = accepted {
            self.rejected.push((field, text.into()));
            self.warn(place, cause);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = Rc::make_mut(&mut self.history.past).pop() {
            Rc::make_mut(&mut self.history.future).push(self.problem.clone());
            self.revisit(earlier);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = Rc::make_mut(&mut self.history.future).pop() {
            Rc::make_mut(&mut self.history.past).push(self.problem.clone());
            self.revisit(later);
        }
    }

    fn revisit(&mut self, problem: Problem) {
        (self.history.is_open, self.entry) = (false, self.entry.wrapping_add(1));
        self.show(problem, Showing::Arrived);
    }

    /// Steps to the next or the previous route, round and round.
    pub(super) fn browse_routes(&mut self, forward: bool) {
        let (number, count) = (&self.problem.route, &self.solution.count);
        if self.tab == Tab::Route && !self.solution.route.is_empty() {
            self.show_route(match forward {
                true if number == count => 1.into(),
                true => number.next(),
                false if *number == Count::from(1) => count.clone(),
                false => number.previous(),
            });
        }
    }

    fn show_route(&mut self, route: Count) {
        self.show(Problem { route, ..self.problem.clone() }, Showing::Arrived);
    }

    /// Takes up an edited problem, or says why not. Returns whether it was taken up.
    fn commit(&mut self, mut next: Problem, edited: Edited, place: Place, showing: Showing, continues: bool) -> bool {
        let dropped = match edited {
            Ok(dropped) => dropped,
            Err(cause) => {
                self.warn(place, cause);
                return false;
            }
        };
        if next != self.problem {
            (next.route, next.drill) = (1.into(), None);
        }
        self.checking.uses_board_ends |= self.tab == Tab::Check && showing == Showing::Travel;
        self.record(&next, continues);
        self.show(next, showing);
        if !dropped.is_empty() {
            self.warn(place, format!("Dropped what no longer fits: {}. Undo brings it back.", dropped.join(", ")));
        }
        true
    }

    /// Remembers the problem that `next` is about to replace, unless the edit `continues` the last.
    pub(super) fn record(&mut self, next: &Problem, continues: bool) {
        let is_same_step = std::mem::take(&mut self.history.is_open) && continues;
        if *next != self.problem && !is_same_step {
            let past = Rc::make_mut(&mut self.history.past);
            past.drain(..past.len().saturating_sub(UNDO_DEPTH - 1));
            past.push(self.problem.clone());
            (self.history.future, self.entry) = (Rc::default(), self.entry.wrapping_add(1));
        }
    }

    pub(super) fn show(&mut self, problem: Problem, showing: Showing) {
        // A refused position waits to be mended, or for a board of its size, until other pieces are set.
        let has_new_pieces =
            problem.size() == self.problem.size() && problem.board.pieces() != self.problem.board.pieces();
        self.rejected.retain(|(field, _)| *field == Field::Fen && !has_new_pieces);
        if problem != self.problem {
            self.solution = Rc::new(Solution::new(&problem));
            (self.problem, self.trace, self.searching, self.attempt) = (problem, None, Playback::default(), None);
        }
        let moves = self.solution.moves();
        let travels = showing == Showing::Travel && self.tab == Tab::Route && !self.outside.reduced_motion;
        self.journey = if travels { Playback::playing(moves) } else { Playback::paused(moves, moves) };
        self.alert = None;
        self.prepare_tab();
    }
}

fn always(edit: impl FnOnce()) -> Edited {
    edit();
    Ok(Vec::new())
}

fn use_tool(problem: &mut Problem, tool: Tool, square: Square) -> Edited {
    match tool {
        Tool::Route => problem.pick(square),
        Tool::Wall if !problem.board.is_wall(square) => problem.add_wall(square),
        Tool::Wall | Tool::Erase => problem.erase(square),
        Tool::Piece(piece) => problem.toggle_piece(square, piece),
    }
}

fn typed(problem: &mut Problem, field: Field, text: &str) -> Edited {
    let size = problem.size();
    match (field, text.trim_ascii()) {
        (Field::From, "") => always(|| problem.from = None),
        (Field::To, "") => always(|| problem.to = None),
        (Field::From, _) => problem.set(End::Start, text.parse()?),
        (Field::To, _) => problem.set(End::Target, text.parse()?),
        (Field::Width, width) => problem.resize(read_size(&format!("{width}x{}", size.height()), MAX_SIDE)?),
        (Field::Height, height) => problem.resize(read_size(&format!("{}x{height}", size.width()), MAX_SIDE)?),
        (_, "") => Ok(problem.replace_board(Board::new(size))),
        _ => Ok(problem.replace_board(Board::from_fen(text, size)?)),
    }
}
