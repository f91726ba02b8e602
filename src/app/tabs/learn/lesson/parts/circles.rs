//! A search that would do for a tree goes round for ever, until squares are marked.

use super::{CORNER, Part, Reply, empty_board};
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{Mark, Pose, Scene};
use crate::app::tabs::learn::lesson::page::{Chip, Figure, Page};
use crate::board::Square;
use crate::diagram::Lines;
use crate::search::{Algorithm, Graph};

const TARGET: Square = Square::new(2, 3);
/// Twice round its circle.
const WATCHED_MOVES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Waiting,
    Circling,
    Marking,
}

struct Circles {
    graph: Graph,
    stage: Stage,
    /// Where the search has been. When marking, all but the last are marked.
    path: Vec<Square>,
}

pub(super) fn begin() -> Box<dyn Part> {
    let graph = empty_board(4, CORNER, Some(TARGET));
    Box::new(Circles { graph, stage: Stage::Waiting, path: vec![CORNER] })
}

impl Circles {
    fn here(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn move_without_marks(&self) -> Option<Square> {
        let came_from = self.path.iter().rev().nth(1);
        self.graph.moves(self.here()).find(|next| Some(next) != came_from)
    }

    fn move_with_marks(&self) -> Option<Square> {
        Algorithm::Dfs.measure(&self.graph).route?.get(self.path.len()).copied()
    }

    fn marked(&self) -> &[Square] {
        &self.path[..self.path.len() - 1]
    }

    fn has_circled(&self) -> bool {
        self.path.len() > WATCHED_MOVES
    }
}

impl Part for Circles {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn page(&self) -> Page {
        let list = |name, squares: &[Square]| Figure::List {
            name,
            chips: squares.iter().copied().map(Chip::of).collect(),
        };
        let page = Page {
            idea: "Going down a tree, you never meet a node twice, so you need no memory. Try that \
                   here: this search takes the first move that does not go straight back.",
            ..Page::default()
        };
        match self.stage {
            Stage::Waiting => Page {
                task: format!("It is looking for the ringed square, {}.", TARGET.pair()),
                choices: &["Run the search"],
                ..page
            },
            Stage::Circling if !self.has_circled() => Page {
                task: format!("It is on {}.", self.here().pair()),
                figure: list("So far", &self.path),
                ..page
            },
            Stage::Circling => Page {
                idea: "Unlike a tree, this graph has circles, or cycles: paths that come back to \
                       where they began. A program that forgets where it has been goes round one \
                       for ever.",
                task: format!("It is on {} for the third time, and no nearer.", self.here().pair()),
                choices: &["Fix it"],
                figure: list("So far", &self.path),
                ..page
            },
            Stage::Marking => Page {
                idea: "The fix is to remember. Mark each square as visited, and never move to a \
                       marked one. No square is then used twice, so the search has to end.",
                task: if self.here() == TARGET {
                    "That is the target. Marks turn a search of a tree into a search of a graph."
                        .into()
                } else {
                    format!("Tap the knight's square, {}, to mark it.", self.here().pair())
                },
                figure: list("Visited", self.marked()),
                ..page
            },
        }
    }

    fn draw(&self, scene: &mut Scene) {
        scene.lines.push(Lines::trail(&self.path));
        if self.stage == Stage::Marking {
            for &square in self.marked() {
                scene.mark(square, Mark::Ticked);
            }
        }
        scene.move_knight(self.here(), Pose::Gliding);
    }

    fn right_answer(&self) -> Option<Answer> {
        match self.stage {
            Stage::Circling if !self.has_circled() => Some(Answer::Tick),
            Stage::Waiting | Stage::Circling => Some(Answer::Choice(0)),
            Stage::Marking => (self.here() != TARGET).then_some(Answer::Tap(self.here())),
        }
    }

    fn tap(&mut self, square: Square) -> Reply {
        let name = square.pair();
        if self.marked().contains(&square) {
            return Err(format!("{name} is marked already."));
        }
        if square != self.here() {
            return Err(format!("The search has not been on {name}, so that needs no mark."));
        }
        let skipped = self.move_without_marks().filter(|next| self.marked().contains(next));
        self.path.extend(self.move_with_marks());
        let next = self.here().pair();
        Ok(match skipped {
            Some(skipped) => {
                format!("{} has a mark, so this time it goes to {next} instead.", skipped.pair())
            }
            None => format!("{name} is marked, and the search goes on to {next}."),
        })
    }

    fn choose(&mut self, _index: usize) -> Reply {
        self.stage = if self.stage == Stage::Waiting { Stage::Circling } else { Stage::Marking };
        self.path = vec![CORNER];
        Ok(String::new())
    }

    fn tick(&mut self) -> String {
        self.path.extend(self.move_without_marks());
        String::new()
    }
}
