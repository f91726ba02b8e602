//! A prediction, and then both searches. Neither is named until the learner has seen them.

use super::{CORNER, Part, Reply, empty_board};
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{ArrowKind, Pose, Scene};
use crate::app::tabs::learn::lesson::page::{Chip, Figure, Page};
use crate::board::Square;
use crate::diagram::{LineKind, Lines};
use crate::search::{Algorithm, Graph, Moment, Side, Trace};

const TARGET: Square = Square::new(3, 1);
const PREDICTIONS: [&str; 3] = ["The stack", "The queue", "No difference"];
const KEY: &str = "It goes on from the yellow square. White ones wait, and dark ones are done.";

struct StackOrQueue {
    stack: Trace,
    queue: Trace,
    prediction: Option<usize>,
    shows_queue: bool,
    step: usize,
}

pub(super) fn begin() -> Box<dyn Part> {
    let trace = |algorithm| Trace::new(algorithm, empty_board(4, CORNER, Some(TARGET)));
    Box::new(StackOrQueue {
        stack: trace(Algorithm::Dfs),
        queue: trace(Algorithm::Bfs),
        prediction: None,
        shows_queue: false,
        step: 0,
    })
}

fn route(trace: &Trace) -> &[Square] {
    trace.route.as_deref().unwrap_or_default()
}

impl StackOrQueue {
    fn trace(&self) -> &Trace {
        if self.shows_queue { &self.queue } else { &self.stack }
    }

    fn has_arrived(&self) -> bool {
        self.trace().at(self.step).moment == Moment::Found
    }

    fn moves(&self) -> [usize; 2] {
        [&self.stack, &self.queue].map(|trace| route(trace).len() - 1)
    }

    /// Its index in `PREDICTIONS`.
    fn right_prediction(&self) -> usize {
        match self.moves() {
            [stack, queue] if stack < queue => 0,
            [stack, queue] if queue < stack => 1,
            _ => 2,
        }
    }
}

impl Part for StackOrQueue {
    fn graph(&self) -> &Graph {
        &self.stack.graph
    }

    fn page(&self) -> Page {
        let [stack_moves, queue_moves] = self.moves();
        let page = Page {
            idea: "A search keeps a list of squares to go on from. With a stack, it goes on from \
                   the newest, like the top of a pile. With a queue, it goes on from the oldest, \
                   like a line at a shop.",
            ..Page::default()
        };
        let Some(prediction) = self.prediction else {
            let task = format!("Which do you think finds the shorter route to {}?", TARGET.pair());
            return Page { task, choices: &PREDICTIONS, ..page };
        };
        let frontier = self.trace().at(self.step).frontier(Side::Start);
        let figure = Figure::List {
            name: if self.shows_queue { "Queue, oldest first" } else { "Stack, newest first" },
            chips: frontier.iter().map(|node| Chip::of(node.square)).collect(),
        };
        let verdict = if prediction == self.right_prediction() {
            "You were right.".into()
        } else {
            format!("You picked “{}”.", PREDICTIONS[prediction])
        };
        match (self.shows_queue, self.has_arrived()) {
            (false, false) => Page { task: format!("First, the stack. {KEY}"), figure, ..page },
            (false, true) => Page {
                task: format!("The stack rushes on, and finds a route of {stack_moves} moves."),
                choices: &["Now the queue"],
                ..page
            },
            (true, false) => Page { task: format!("Now the queue. {KEY}"), figure, ..page },
            (true, true) => Page {
                idea: "The stack follows one path as far as it goes: that is depth-first search. \
                       The queue tries all the near squares before any far one: that is \
                       breadth-first search.",
                task: format!(
                    "{verdict} The queue's route has {queue_moves} moves, and the stack's, the \
                     thin line, has {stack_moves}."
                ),
                ..page
            },
        }
    }

    fn draw(&self, scene: &mut Scene) {
        if self.has_arrived() {
            if self.shows_queue {
                scene.lines.push(Lines {
                    kind: LineKind::Alternative,
                    ..Lines::trail(route(&self.stack))
                });
            }
            scene.draw_route(route(self.trace()), |_| Some(ArrowKind::Hop));
        } else if self.prediction.is_some() {
            scene.show_nodes(&self.trace().at(self.step).nodes);
            scene.move_knight(CORNER, Pose::Aside);
        }
    }

    fn right_answer(&self) -> Option<Answer> {
        match (self.prediction, self.has_arrived()) {
            (None, _) => Some(Answer::Choice(self.right_prediction())),
            (_, false) => Some(Answer::Tick),
            (_, true) => (!self.shows_queue).then_some(Answer::Choice(0)),
        }
    }

    fn choose(&mut self, index: usize) -> Reply {
        self.shows_queue = self.prediction.is_some();
        self.prediction.get_or_insert(index);
        self.step = 0;
        Ok(String::new())
    }

    fn tick(&mut self) -> String {
        self.step += 1;
        String::new()
    }
}
