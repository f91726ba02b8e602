//! The eight offsets, from the middle and from a corner.

use super::{Part, Reply, empty_board, not_a_move};
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{Mark, Scene};
use crate::app::tabs::learn::lesson::page::{Chip, Figure, Page};
use crate::board::Square;
use crate::diagram::Lines;
use crate::search::Graph;

const SIDE: i32 = 5;
const MIDDLE: Square = Square::new(2, 2);
/// From here, moves fall off both below 0 and above the last number.
const CORNER: Square = Square::new(4, 0);

struct OneMove {
    graph: Graph,
    found: Vec<Square>,
}

pub(super) fn begin() -> Box<dyn Part> {
    Box::new(OneMove::from(MIDDLE))
}

impl OneMove {
    fn from(start: Square) -> Self {
        Self { graph: empty_board(SIDE, start, None), found: Vec::new() }
    }

    fn missing(&self) -> Vec<Square> {
        self.graph.moves(self.graph.start).filter(|next| !self.found.contains(next)).collect()
    }

    fn offset(&self, next: Square) -> String {
        format!("[{:+},{:+}]", next.x - self.graph.start.x, next.y - self.graph.start.y)
    }

    /// An offset and, from the corner, where it leads.
    fn chip(&self, next: Square) -> Chip {
        let is_found = self.found.contains(&next);
        let note = match (is_found, self.missing().is_empty()) {
            _ if self.graph.start == MIDDLE => String::new(),
            (true, _) => next.pair(),
            (false, true) => format!("{} off", next.pair()),
            (false, false) => "?".into(),
        };
        Chip { text: self.offset(next), note, is_faint: !is_found, square: None }
    }
}

impl Part for OneMove {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn page(&self) -> Page {
        let start = self.graph.start;
        let missing = self.missing().len();
        let task = match (start, missing) {
            _ if self.found.is_empty() => {
                format!("Tap every square that the knight can reach from {}.", start.pair())
            }
            (MIDDLE, 0) => "That is all eight.".into(),
            (_, 0) => "The other six fall off the board: both numbers must be from 0 to 4.".into(),
            _ => format!("{missing} more to find."),
        };
        let (idea, shown): (_, Vec<Square>) = if start == MIDDLE {
            let idea = "A square is two numbers, [x,y]: x counts across and y counts up, both \
                        from 0. A knight moves two squares one way, and one square to the side.";
            (idea, self.found.clone())
        } else {
            let idea = "The same eight offsets work from every square. To find the knight's \
                        moves, add each offset to its square, and keep those that land on the \
                        board.";
            (idea, start.hops().collect())
        };
        let chips: Vec<Chip> = shown.into_iter().map(|next| self.chip(next)).collect();
        Page {
            idea,
            task,
            choices: if start == MIDDLE && missing == 0 { &["Now from a corner"] } else { &[] },
            figure: if chips.is_empty() {
                Figure::None
            } else {
                Figure::List { name: "Offsets", chips }
            },
            graph: None,
        }
    }

    fn draw(&self, scene: &mut Scene) {
        for &square in &self.found {
            scene.mark(square, Mark::Reachable);
        }
        scene.lines.extend(self.found.last().map(|&last| Lines::letter_l(self.graph.start, last)));
    }

    fn right_answer(&self) -> Option<Answer> {
        match self.missing().first() {
            Some(&next) => Some(Answer::Tap(next)),
            None => (self.graph.start == MIDDLE).then_some(Answer::Choice(0)),
        }
    }

    fn tap(&mut self, square: Square) -> Reply {
        let start = self.graph.start;
        if self.found.contains(&square) {
            return Err(format!("You have found {} already.", square.pair()));
        }
        if !self.missing().contains(&square) {
            return Err(not_a_move(start, square));
        }
        self.found.push(square);
        Ok(format!(
            "{} plus the offset {} is {}.",
            start.pair(),
            self.offset(square),
            square.pair()
        ))
    }

    fn choose(&mut self, _index: usize) -> Reply {
        *self = Self::from(CORNER);
        Ok(String::new())
    }
}
