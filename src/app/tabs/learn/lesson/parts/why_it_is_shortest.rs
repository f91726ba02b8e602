//! The layers of a search, and a prediction of one square's.

use super::{CORNER, Part, Reply, empty_board};
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{Pose, Scene};
use crate::app::tabs::learn::lesson::page::{Chip, Figure, Page};
use crate::board::Square;
use crate::diagram::{Lines, layer_tint};
use crate::notation::counted;
use crate::search::{Algorithm, Graph, Node, SearchStatus, Trace};

const SIDE: i32 = 5;
/// It is beside the start, and so looks nearer than it is.
const ASKED: Square = Square::new(1, 0);
const LAYERS_BEFORE_ASKING: usize = 2;
const PREDICTIONS: [&str; 4] = ["Layer 1", "Layer 2", "Layer 3", "Layer 4"];

struct WhyItIsShortest {
    graph: Graph,
    /// Every square, in the order that the queue took them.
    nodes: Vec<Node>,
    last_layer_shown: usize,
}

pub(super) fn begin() -> Box<dyn Part> {
    let trace = Trace::new(Algorithm::Bfs, empty_board(SIDE, CORNER, None));
    let nodes = trace.at(trace.last_step()).nodes.iter().map(|&(node, _)| node).collect();
    let graph = empty_board(SIDE, CORNER, Some(ASKED));
    Box::new(WhyItIsShortest { graph, nodes, last_layer_shown: 0 })
}

impl WhyItIsShortest {
    fn asked(&self) -> Node {
        *self.nodes.iter().find(|node| node.square == ASKED).expect("every square is reached")
    }

    fn deepest(&self) -> usize {
        self.nodes[self.nodes.len() - 1].depth
    }

    fn layer_chip(&self, layer: usize) -> Chip {
        let squares = self.nodes.iter().filter(|node| node.depth == layer).count();
        let note = counted(squares, "square");
        Chip { text: format!("Layer {layer}"), note, ..Chip::default() }
    }
}

impl Part for WhyItIsShortest {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn page(&self) -> Page {
        let page = Page {
            idea: "The queue takes squares in layers. Layer 0 is the start. Its new neighbours \
                   are layer 1, theirs are layer 2, and so on. A square's layer is how many \
                   moves it took to reach.",
            ..Page::default()
        };
        match self.last_layer_shown {
            0 => Page { task: "See them grow.".into(), choices: &["Add layer 1"], ..page },
            1 => Page { choices: &["Add layer 2"], ..page },
            LAYERS_BEFORE_ASKING => Page {
                task: format!("Which layer will the ringed square, {}, be in?", ASKED.pair()),
                choices: &PREDICTIONS,
                ..page
            },
            last => Page {
                idea: "New squares join the back, so the queue finishes each layer before the next. \
                       A shorter route would have come up in an earlier layer. So the first route \
                       found is a shortest one.",
                figure: Figure::List {
                    name: "In order",
                    chips: (0..=last).map(|layer| self.layer_chip(layer)).collect(),
                },
                ..page
            },
        }
    }

    fn draw(&self, scene: &mut Scene) {
        for &node in self.nodes.iter().filter(|node| node.depth <= self.last_layer_shown) {
            let is_newest = node.depth == self.last_layer_shown;
            let status = if is_newest { SearchStatus::Queued } else { SearchStatus::Finished };
            scene.show_nodes(&[(node, status)]);
            scene.tint(node.square, layer_tint(node.depth, self.deepest()));
        }
        if self.right_answer().is_none() {
            scene.lines.push(Lines::to_parents(self.asked().parent.map(|parent| [ASKED, parent])));
        }
        scene.move_knight(CORNER, Pose::Aside);
    }

    fn right_answer(&self) -> Option<Answer> {
        match self.last_layer_shown {
            ..LAYERS_BEFORE_ASKING => Some(Answer::Choice(0)),
            LAYERS_BEFORE_ASKING => Some(Answer::Choice(self.asked().depth - 1)),
            _ => None,
        }
    }

    fn choose(&mut self, index: usize) -> Reply {
        if self.last_layer_shown < LAYERS_BEFORE_ASKING {
            self.last_layer_shown += 1;
            let Chip { text, note, .. } = self.layer_chip(self.last_layer_shown);
            return Ok(format!("{text} has {note}."));
        }
        let Node { depth, parent, .. } = self.asked();
        let name = ASKED.pair();
        let parent = parent.unwrap_or(CORNER).pair();
        match index + 1 {
            layer if layer < depth => {
                Err(format!("All of layer {layer} is on the board, and {name} is not in it."))
            }
            layer if layer > depth => Err(format!("Sooner than that: it is a move from {parent}.")),
            _ => {
                self.last_layer_shown = self.deepest();
                Ok(format!(
                    "Yes, layer {depth}. {name} is a move from {parent} in layer {}, and from no \
                     square in an earlier layer.",
                    depth - 1
                ))
            }
        }
    }
}
