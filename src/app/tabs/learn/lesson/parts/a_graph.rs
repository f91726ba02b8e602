//! The squares of a 3x3 board slide apart into a ring, and a route is walked on both.

use super::{CORNER, Part, Reply, empty_board, not_a_move};
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{ArrowKind, Pose, Scene};
use crate::app::tabs::learn::lesson::page::{GraphPicture, Page};
use crate::board::Square;
use crate::search::{Algorithm, Graph};

const SIDE: i32 = 3;
const TARGET: Square = Square::new(2, 2);

struct AGraph {
    graph: Graph,
    is_apart: bool,
    walk: Vec<Square>,
}

pub(super) fn begin() -> Box<dyn Part> {
    let graph = empty_board(SIDE, CORNER, Some(TARGET));
    Box::new(AGraph { graph, is_apart: false, walk: vec![CORNER] })
}

impl AGraph {
    fn here(&self) -> Square {
        self.walk[self.walk.len() - 1]
    }

    fn picture(&self) -> GraphPicture {
        let mut ring = vec![CORNER];
        while let Some(next) = self.graph.moves(ring[ring.len() - 1]).find(|it| !ring.contains(it))
        {
            ring.push(next);
        }
        GraphPicture {
            isolated: self.graph.size.squares().filter(|it| !ring.contains(it)).collect(),
            ring,
            is_apart: self.is_apart,
            walk: self.walk.clone(),
            target: self.graph.target,
        }
    }
}

impl Part for AGraph {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn page(&self) -> Page {
        let page = Page { graph: Some(self.picture()), ..Page::default() };
        if !self.is_apart {
            Page {
                idea: "A graph is dots joined by lines. Each dot is a vertex, and each line is an \
                       edge. Here every square is a vertex, and every knight's move is an edge.",
                task: "Both pictures show the same board. The graph is tangled, so pull it apart."
                    .into(),
                choices: &["Pull it apart"],
                ..page
            }
        } else if self.here() != TARGET {
            Page {
                idea: "The edges are the same, and they form a ring. Two squares with an edge \
                       between them are neighbours. A route on the board is a path along edges.",
                task: format!("Tap your way to {}, on the ring or on the board.", TARGET.pair()),
                ..page
            }
        } else {
            Page {
                idea: "So the knight's puzzle is to find a shortest path in a graph. Your program \
                       need not build or store that graph: the eight offsets give any square's \
                       neighbours when you need them.",
                task: format!("That is the target, after {} edges.", self.walk.len() - 1),
                ..page
            }
        }
    }

    fn draw(&self, scene: &mut Scene) {
        scene.draw_route(&self.walk, |_| Some(ArrowKind::Hop));
        scene.move_knight(self.here(), Pose::Gliding);
    }

    fn right_answer(&self) -> Option<Answer> {
        if !self.is_apart {
            return Some(Answer::Choice(0));
        }
        let from_here = empty_board(SIDE, self.here(), Some(TARGET));
        let route = Algorithm::Bfs.measure(&from_here).route?;
        route.get(1).copied().map(Answer::Tap)
    }

    fn tap(&mut self, square: Square) -> Reply {
        let here = self.here();
        if self.graph.moves(square).next().is_none() {
            return Err(format!(
                "{} has no edge: no move on this board reaches it.",
                square.pair()
            ));
        }
        if square == here {
            return Err(not_a_move(here, square));
        }
        if !square.is_hop_from(here) {
            return Err(format!("No edge joins {} to {}.", here.pair(), square.pair()));
        }
        // A step back takes the last one away.
        self.walk.push(square);
        let first_visit = self.walk.iter().position(|&visited| visited == square).unwrap_or(0);
        self.walk.truncate(first_visit + 1);
        Ok(format!("{} to {} is one move, and one edge.", here.pair(), square.pair()))
    }

    fn choose(&mut self, _index: usize) -> Reply {
        self.is_apart = true;
        Ok(String::new())
    }
}
