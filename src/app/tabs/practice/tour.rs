//! An attempt at a knight's tour, on the board and in a sentence.

use std::rc::Rc;

use crate::app::document::{End, Ends, Problem};
use crate::app::scene::{Pose, Scene};
use crate::board::{Board, Size, Spell, Spelling, Square};
use crate::diagram::Sketch;
use crate::exercises::{Attempt, Drill, Hint, Progress};
use crate::notation::counted;
use crate::tour::{NoTour, Walk, is_closed};

const STARTS_TO_TRY: usize = 12;

/// A tour of `terrain`, from `start` or else from its first free square.
pub(super) fn tour_problem(terrain: Board, start: Option<Square>) -> Problem {
    let from = start.or_else(|| terrain.size().squares().find(|&square| !terrain.is_wall(square)));
    Problem {
        board: terrain.into(),
        ends: Ends { from, to: None },
        drill: Some(Drill::Tour),
        ..Problem::default()
    }
}

/// A tour that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TourRefusal {
    reason: NoTour,
    size: Size,
    pub sketch: Rc<Sketch>,
    /// One from which a tour has been found.
    other_start: Option<Square>,
}

impl TourRefusal {
    /// `None` unless `problem` asks for such a tour.
    pub fn of(problem: &Problem) -> Option<Self> {
        let knight = problem.knight().filter(|_| problem.drill == Some(Drill::Tour))?;
        let walk = Walk::new(&knight, false);
        let reason = walk.solve().err()?;
        let sketch = Rc::new(Sketch::of_no_tour(&walk, reason));
        let other_start = start_that_works(problem, &walk);
        Some(Self { reason, size: problem.size(), sketch, other_start })
    }

    pub fn describe(&self, spelling: Spelling) -> String {
        let advice =
            self.other_start.map(|start| format!(" There is one from {}.", spelling.write(start)));
        self.reason.describe(Some(self.size), spelling) + &advice.unwrap_or_default()
    }
}

/// A search that gives up is slow, so the first to do so ends the looking.
fn start_that_works(problem: &Problem, walk: &Walk) -> Option<Square> {
    for start in walk.free_squares().take(STARTS_TO_TRY) {
        match problem.knight_on(start)?.tour() {
            Ok(_) => return Some(start),
            Err(NoTour::GaveUp { .. }) => return None,
            Err(NoTour::Proved { .. }) => {}
        }
    }
    None
}

/// The visitor's path or, once they have given up, a tour.
pub(super) fn sketch(attempt: &Attempt) -> Sketch {
    match attempt.progress() {
        Progress::Open => Sketch::of_tour_so_far(attempt.path(), &[]),
        Progress::Solved => Sketch::of_tour(attempt.path()),
        Progress::GaveUp => Sketch::of_tour(attempt.best_leg()),
    }
}

pub(super) fn draw_tour(attempt: &Attempt, scene: &mut Scene) {
    let sketch = sketch(attempt);
    let piece = attempt.course().knight().piece();
    let end = sketch.route[sketch.route.len() - 1];
    scene.put_knight(piece, sketch.start);
    scene.move_knight(end, if attempt.moves() > 0 { Pose::Gliding } else { Pose::Standing });
    scene.change_contents(sketch.start, |contents| contents.knight = None);
    scene.change_contents(end, |contents| contents.knight = Some(piece));
    scene.show_sketch(&sketch.into());
    if attempt.is_open() {
        scene.offer_handle(end, End::Start);
    }
}

pub(super) fn tour_status(attempt: &Attempt, spelling: Spelling) -> String {
    let walk = attempt.walk();
    let here = spelling.write(walk.end());
    let left = counted(walk.squares_left(), "square");
    match (attempt.progress(), attempt.hint) {
        (Progress::GaveUp, _) => "Here is one tour from that start.".into(),
        (Progress::Solved, _) if is_closed(walk.path()) => {
            "A tour, and a closed one: it ends a move from its start.".into()
        }
        (Progress::Solved, _) => format!("A tour: all {} squares, once each.", walk.squares),
        (_, Some(Hint::BackToHop(hops))) => format!(
            "Hint: no way to finish was found from here. Undo {}, back to {}.",
            counted(attempt.moves() - hops, "hop"),
            spelling.write(attempt.path()[hops])
        ),
        _ if walk.onward(walk.end()).next().is_none() => {
            format!("Dead end on {here}, with {left} to go. Undo takes a hop back.")
        }
        (_, Some(Hint::Hop(hint))) => {
            format!("Hint: hop to {}. A tour goes on from there.", spelling.write(hint))
        }
        _ => {
            format!("Land on every square once. The knight is on {here}, with {left} to go.")
        }
    }
}
