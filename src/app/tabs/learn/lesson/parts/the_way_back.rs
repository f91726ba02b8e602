//! Following parents from the target, what overwriting one does, and carrying the path instead.

use super::{CORNER, Part, Reply, empty_board};
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{ArrowKind, Mark, Scene};
use crate::app::tabs::learn::lesson::page::{Chip, Figure, Page};
use crate::board::{Spelling, Square};
use crate::diagram::Lines;
use crate::notation::listed;
use crate::search::{Algorithm, Graph, Trace};

const TARGET: Square = Square::new(1, 0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Following,
    Overwritten,
    Carrying,
}

struct TheWayBack {
    trace: Trace,
    stage: Stage,
    /// Each square up to the target, with its parent.
    parents: Vec<[Square; 2]>,
    /// From the target backwards.
    followed: Vec<Square>,
}

pub(super) fn begin() -> Box<dyn Part> {
    let trace = Trace::new(Algorithm::Bfs, empty_board(4, CORNER, Some(TARGET)));
    let mut parents = trace.at(trace.last_step()).parents();
    let up_to_target = parents.iter().position(|&[square, _]| square == TARGET).unwrap_or(0);
    parents.truncate(up_to_target + 1);
    Box::new(TheWayBack { trace, stage: Stage::Following, parents, followed: vec![TARGET] })
}

impl TheWayBack {
    fn route(&self) -> &[Square] {
        self.trace.route.as_deref().unwrap_or_default()
    }

    fn here(&self) -> Square {
        self.followed[self.followed.len() - 1]
    }

    /// `None` at the start, and once the parents have led round in a circle.
    fn next_parent(&self) -> Option<Square> {
        let has_circled = self.followed[..self.followed.len() - 1].contains(&self.here());
        let entry = self.parents.iter().find(|[square, _]| *square == self.here());
        entry.filter(|_| !has_circled).map(|&[_, parent]| parent)
    }

    /// What a search does if it notes a parent before it checks for a mark: from the route's second
    /// square it sees the first again.
    fn overwrite_a_parent(&mut self) -> String {
        let [square, new_parent] = [self.route()[1], self.route()[2]];
        for entry in self.parents.iter_mut().filter(|entry| entry[0] == square) {
            entry[1] = new_parent;
        }
        format!(
            "Here it happened once: the parent of {} became {}.",
            square.pair(),
            new_parent.pair()
        )
    }

    fn carrying_page(&self) -> Page {
        let path = |moves: usize| Chip {
            text: listed(&self.route()[..=moves], Spelling::Pair, " "),
            ..Chip::default()
        };
        Page {
            idea: "You can do without parents. Let each item in the queue be a whole path. To add \
                   a neighbour, copy the path, and put the neighbour on the end of the copy.",
            task: "When a path that ends on the target comes out, it is the answer. Both ways \
                   are right: use the one that you like."
                .into(),
            figure: Figure::List {
                name: "One path as it grows",
                chips: (0..self.route().len()).map(path).collect(),
            },
            ..Page::default()
        }
    }
}

impl Part for TheWayBack {
    fn graph(&self) -> &Graph {
        &self.trace.graph
    }

    fn page(&self) -> Page {
        let idea = match self.stage {
            Stage::Following => {
                "The search has found the target, but by which route? Whenever it adds a square, \
                 it notes the square that it came from: its parent. Follow parents from the \
                 target back to the start."
            }
            Stage::Overwritten => {
                "A common bug is to note a parent for a square that is visited already. That \
                 overwrites its first parent, which was the right one. See where the parents \
                 lead now."
            }
            Stage::Carrying => return self.carrying_page(),
        };
        let (task, choices): (String, &[&str]) = match (self.next_parent(), self.stage) {
            (Some(_), _) => (format!("Tap the parent of {}.", self.here().pair()), &[]),
            (None, Stage::Following) => {
                let route = listed(self.route(), Spelling::Pair, " ");
                (format!("Read backwards, that is the route: {route}."), &["Now with a bug"])
            }
            (None, _) => {
                let task = "You were there before. This goes round for ever, so set each parent \
                            only once.";
                (task.into(), &["See another way"])
            }
        };
        let marked = self.next_parent().map(|_| self.here());
        let figure = Figure::Parents { parents: self.parents.clone(), marked };
        Page { idea, task, choices, figure, graph: None }
    }

    fn draw(&self, scene: &mut Scene) {
        if self.stage == Stage::Carrying || self.here() == CORNER {
            scene.draw_route(self.route(), |_| Some(ArrowKind::Hop));
        } else {
            scene.mark(self.here(), Mark::Hint);
            scene.lines.push(Lines::to_parents(self.followed.windows(2).map(|it| [it[0], it[1]])));
        }
    }

    fn right_answer(&self) -> Option<Answer> {
        let answer = self.next_parent().map_or(Answer::Choice(0), Answer::Tap);
        (self.stage != Stage::Carrying).then_some(answer)
    }

    fn tap(&mut self, square: Square) -> Reply {
        let [name, here] = [square, self.here()].map(Square::pair);
        if square == self.here() {
            Err(format!("You are on {here}. In the table, its parent is under it."))
        } else if Some(square) != self.next_parent() {
            Err(format!("In the table, the square under {here} is not {name}."))
        } else {
            self.followed.push(square);
            Ok(format!("{here} came from {name}."))
        }
    }

    fn choose(&mut self, _index: usize) -> Reply {
        self.followed = vec![TARGET];
        if self.stage == Stage::Following {
            self.stage = Stage::Overwritten;
            Ok(self.overwrite_a_parent())
        } else {
            self.stage = Stage::Carrying;
            Ok(String::new())
        }
    }
}
