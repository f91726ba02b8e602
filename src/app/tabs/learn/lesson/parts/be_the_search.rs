//! Breadth-first search by hand. The learner adds a square's neighbours in any order, so this keeps
//! a queue of its own.

use super::{CORNER, Part, Reply, empty_board, not_a_move};
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{Pose, Scene};
use crate::app::tabs::learn::lesson::page::{Chip, Figure, Page};
use crate::board::Square;
use crate::notation::counted;
use crate::search::{Graph, Node, SearchStatus, Side};

const TARGET: Square = Square::new(3, 3);

struct BeTheSearch {
    graph: Graph,
    /// In the order that they were added. Those after the `taken` ones are the queue.
    visited: Vec<Node>,
    taken: usize,
}

pub(super) fn begin() -> Box<dyn Part> {
    let start = Node { square: CORNER, parent: None, depth: 0, estimate: None, side: Side::Start };
    let graph = empty_board(4, CORNER, Some(TARGET));
    Box::new(BeTheSearch { graph, visited: vec![start], taken: 0 })
}

impl BeTheSearch {
    fn current(&self) -> Option<Node> {
        self.visited[..self.taken].last().copied()
    }

    fn place(&self, square: Square) -> Option<usize> {
        self.visited.iter().position(|node| node.square == square)
    }

    fn has_arrived(&self) -> bool {
        self.current().is_some_and(|node| node.square == TARGET)
    }

    fn new_neighbours(&self) -> Vec<Square> {
        let Some(current) = self.current() else { return Vec::new() };
        self.graph.moves(current.square).filter(|&next| self.place(next).is_none()).collect()
    }

    fn take(&mut self, square: Square) -> Reply {
        let name = square.pair();
        match self.place(square) {
            None => return Err(format!("{name} is not in the queue.")),
            Some(place) if place < self.taken => return Err(format!("{name} has had its turn.")),
            Some(place) if place > self.taken => {
                let front = self.visited[self.taken].square.pair();
                return Err(format!("{name} must wait: {front} has been in the queue for longer."));
            }
            Some(_) => self.taken += 1,
        }
        Ok(if square == TARGET {
            format!("Out comes the target, {name}.")
        } else if self.new_neighbours().is_empty() {
            format!("You took {name}. It has no new neighbour to add.")
        } else {
            format!("You took {name}, which is not the target.")
        })
    }

    fn add(&mut self, square: Square, current: Node) -> Reply {
        let name = square.pair();
        if square == current.square {
            return Err(format!("You have just taken {name}."));
        }
        if !square.is_hop_from(current.square) {
            return Err(not_a_move(current.square, square));
        }
        if self.place(square).is_some() {
            return Err(format!("{name} has joined the queue before, so it is marked. Skip it."));
        }
        let depth = current.depth + 1;
        self.visited.push(Node { square, parent: Some(current.square), depth, ..current });
        let remark = if square == TARGET { " Even the target waits." } else { "" };
        Ok(format!("{name} joins the back, {} from the start.{remark}", counted(depth, "move")))
    }
}

impl Part for BeTheSearch {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn page(&self) -> Page {
        let to_add = self.new_neighbours().len();
        let task = match self.current() {
            Some(node) if self.has_arrived() => {
                format!("It is {} moves away. That was the whole of the search.", node.depth)
            }
            Some(node) if to_add > 0 => {
                format!("Tap each new neighbour of {}: {to_add} to go.", node.square.pair())
            }
            _ => "Tap the front of the queue, to take it.".into(),
        };
        let chips = self.visited[self.taken..].iter().map(|node| Chip::of(node.square)).collect();
        Page {
            idea: "Take the square at the front of the queue. Unless it is the target, add its new \
                   neighbours to the back. Mark each as visited when it joins, the start too, so \
                   none joins twice.",
            task,
            figure: Figure::List { name: "Queue, front first", chips },
            ..Page::default()
        }
    }

    fn draw(&self, scene: &mut Scene) {
        let status = |place: usize| match place + 1 {
            turn if turn < self.taken => SearchStatus::Finished,
            turn if turn == self.taken => SearchStatus::Current,
            _ => SearchStatus::Queued,
        };
        let nodes = self.visited.iter().enumerate().map(|(place, &node)| (node, status(place)));
        scene.show_nodes(&nodes.collect::<Vec<_>>());
        scene.move_knight(CORNER, Pose::Aside);
    }

    fn right_answer(&self) -> Option<Answer> {
        let front = self.visited.get(self.taken).map(|node| node.square);
        let next = self.new_neighbours().first().copied().or(front);
        next.filter(|_| !self.has_arrived()).map(Answer::Tap)
    }

    fn tap(&mut self, square: Square) -> Reply {
        match self.current() {
            Some(current) if !self.new_neighbours().is_empty() => self.add(square, current),
            _ => self.take(square),
        }
    }
}
