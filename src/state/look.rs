//! What each square shows, and what it is called.

use super::{State, Switch, Tab};
use crate::board::{Piece, Placed, Square};
use crate::notation::counted;
use crate::practice::Attempt;
use crate::search::{Candidate, Moment, Visit};

/// The number of colours on the distance map's scale.
pub(crate) const BANDS: usize = 8;

/// Where a distance falls on a scale that runs to `farthest`.
pub(crate) fn band(distance: usize, farthest: usize) -> usize {
    if farthest < BANDS { distance * (BANDS - 1) / farthest.max(1) } else { distance * BANDS / (farthest + 1) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    None,
    Reachable,
    Distance {
        moves: u16,
        band: u8,
    },
    Searched {
        visit: Visit,
        depth: u16,
        parent: Option<Square>,
    },
    /// A goal of the drill that has been reached.
    Done,
    Hint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub wall: bool,
    /// Any piece but the traveller, which is drawn above the squares.
    pub piece: Option<Piece>,
    /// The traveller, on the square it starts from or, in practice, has hopped to.
    pub knight: Option<Piece>,
    pub is_start: bool,
    pub is_target: bool,
    /// A drag can start here, so a touch must not scroll the page.
    pub is_held: bool,
    /// The number of the hop that lands here.
    pub hop: Option<u16>,
    pub attacker: Option<Placed>,
    pub mark: Mark,
    pub candidate: Option<Candidate>,
}

impl Candidate {
    pub fn label(self) -> &'static str {
        ["added", "already seen", "blocked", "off the board"][self as usize]
    }
}

impl Visit {
    pub fn label(self) -> &'static str {
        ["queued", "current", "finished"][self as usize]
    }
}

impl Look {
    /// The square's name for a screen reader: "e4, black pawn, target".
    pub fn describe(&self, square: Square) -> String {
        let mut name = square.to_string();
        let mut add = |part: Option<String>| name.extend(part.iter().flat_map(|part| [", ", part]));
        add(self.wall.then(|| "wall".into()));
        add(self.piece.map(|piece| piece.to_string()));
        add(self.knight.map(|knight| knight.to_string()));
        add(self.is_start.then(|| "start".into()));
        add(self.is_target.then(|| "target".into()));
        add(self.hop.map(|hop| format!("hop {hop}")));
        add(self.attacker.map(|attacker| format!("attacked by {attacker}")));
        add(match self.mark {
            Mark::None => None,
            Mark::Reachable => Some("reachable".into()),
            Mark::Distance { moves, .. } => Some(format!("{} away", counted(moves.into(), "move"))),
            Mark::Searched { visit, depth, .. } => Some(format!("{}, depth {depth}", visit.label())),
            Mark::Done => Some("visited".into()),
            Mark::Hint => Some("hint".into()),
        });
        add(if let Mark::Searched { parent, .. } = self.mark {
            parent.map(|parent| format!("parent {parent}"))
        } else {
            None
        });
        add(self.candidate.map(|candidate| candidate.label().into()));
        name
    }
}

/// A look for each square of the board, rank by rank from a1.
struct Looks<'a> {
    state: &'a State,
    all: Vec<Look>,
}

impl State {
    pub fn shows_distances(&self) -> bool {
        let is_reviewed = |attempt: &Attempt| attempt.is_over() && attempt.exercise.queen.is_none();
        self.is_on(Switch::Distances) && (self.tab == Tab::Route || self.attempt_in_view().is_some_and(is_reviewed))
    }

    pub fn looks(&self) -> Vec<Look> {
        let (board, scene) = (&self.problem.board, self.scene());
        let blank = |square| Look { wall: board.is_wall(square), ..Look::default() };
        let mut looks = Looks { state: self, all: board.size().squares().map(blank).collect() };
        for placed in board.pieces() {
            looks.edit(placed.square, &mut |look| look.piece = Some(placed.piece));
        }
        if let (Some(start), Some((at, knight))) = (scene.start, scene.knight) {
            looks.edit(start, &mut |look| {
                (look.is_start, look.piece) = (true, look.piece.filter(|&piece| piece != knight))
            });
            looks.edit(if self.hides_answer() { at } else { start }, &mut |look| look.knight = Some(knight));
        }
        scene.target.into_iter().for_each(|target| looks.edit(target, &mut |look| look.is_target = true));
        let hopper = self.attempt_in_view().map(|attempt| attempt.square());
        for square in hopper.map_or([scene.start, scene.target], |hopper| [Some(hopper), None]).into_iter().flatten() {
            looks.edit(square, &mut |look| look.is_held = true);
        }
        if !self.hides_answer() {
            looks.shade_attacks();
        }
        match self.tab {
            Tab::Route => looks.mark_route(),
            Tab::Search => looks.mark_search(),
            Tab::Check => {}
            Tab::Practice => looks.mark_practice(),
        }
        looks.all
    }
}

impl Looks<'_> {
    fn edit(&mut self, square: Square, change: &mut dyn FnMut(&mut Look)) {
        if let Some(index) = self.state.problem.size().index(square) {
            change(&mut self.all[index]);
        }
    }

    fn shade_attacks(&mut self) {
        let problem = &self.state.problem;
        let mut shade =
            |attacker: Placed, square| self.edit(square, &mut |look| attacker.keep_if_cheapest(&mut look.attacker));
        match problem.knight() {
            Some(knight) => knight.each_threat(&mut shade),
            None if problem.safe => {
                let board = &problem.board;
                board.each_attack(board.turn.enemy(), &|square| board.piece_at(square).is_some(), &mut shade);
            }
            None => {}
        }
    }

    fn mark_route(&mut self) {
        for (hop, &square) in (0..).zip(&self.state.solution.route).skip(1) {
            self.edit(square, &mut |look| look.hop = Some(hop));
        }
        self.mark_distances();
    }

    fn mark_distances(&mut self) {
        let (state, solution) = (self.state, &self.state.solution);
        let Some(distances) = &solution.distances else { return };
        let farthest = distances.farthest();
        for (look, square) in self.all.iter_mut().zip(state.problem.size().squares()) {
            look.mark = match distances.get(square) {
                Some(moves) if state.shows_distances() => {
                    Mark::Distance { moves: moves as u16, band: band(moves, farthest) as u8 }
                }
                Some(1..) if solution.is_no_route() => Mark::Reachable,
                _ => look.mark,
            };
        }
    }

    fn mark_search(&mut self) {
        let (Some(trace), step) = (&self.state.trace, self.state.searching.step) else { return };
        for &square in trace.seen(step) {
            let (depth, parent) = (trace.depth(square) as u16, trace.parent(square));
            let mark = trace.visit(square, step).map_or(Mark::None, |visit| Mark::Searched { visit, depth, parent });
            self.edit(square, &mut |look| look.mark = mark);
        }
        if let Moment::Expand(current) = trace.moment(step) {
            for (square, outcome) in trace.candidates(current) {
                self.edit(square, &mut |look| look.candidate = Some(outcome));
            }
        }
    }

    fn mark_practice(&mut self) {
        let Some(attempt) = &self.state.attempt else { return };
        if attempt.exercise.queen.is_some() {
            for &goal in &attempt.exercise.goals[..attempt.goals_reached()] {
                self.edit(goal, &mut |look| look.mark = Mark::Done);
            }
        }
        self.mark_distances();
        attempt.hint.into_iter().for_each(|hint| self.edit(hint, &mut |look| look.mark = Mark::Hint));
    }
}
