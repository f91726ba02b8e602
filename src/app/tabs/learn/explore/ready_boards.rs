//! Boards for a lecture, each of which makes one point.

use crate::app::document::{Experiment, link};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReadyBoard {
    pub title: &'static str,
    pub link: &'static str,
    /// What to watch for.
    pub point: &'static str,
}

pub(super) const READY_BOARDS: [ReadyBoard; 6] = [
    ReadyBoard {
        title: "A short, plain search",
        link: "from=a1&to=a2&size=4x4&algo=bfs",
        point: "Breadth-first search spreads out a layer at a time, and then walks back from the \
                target.",
    },
    ReadyBoard {
        title: "Depth-first backtracks",
        link: "from=a1&to=e5&size=5x5&walls=c3,d4,c5&algo=dfs",
        point: "Depth-first runs into two dead ends here. Watch the stack shrink as it backs up \
                to a square with a move left to try.",
    },
    ReadyBoard {
        title: "Two fronts meet",
        link: "from=a1&to=l12&size=12x12&algo=bidirectional",
        point: "A front grows from each corner until they meet. Two shallow searches see fewer \
                squares than one deep one.",
    },
    ReadyBoard {
        title: "A wall misleads A*",
        link: "from=c2&to=g1&walls=d1,e1,d2,e2,d3,e3,d4,e4,d5,e5,d6,e6&algo=astar",
        point: "The estimate knows nothing of the wall, so A* tries the squares in front of it \
                before it goes round. Its route is still a shortest one.",
    },
    ReadyBoard {
        title: "An overestimate goes wrong",
        link: "from=b2&to=h5&algo=astar&heuristic=manhattan",
        point: "With h = dx + dy, A* rushes at the target and takes 5 moves. Choose another \
                heuristic, and it finds a route of 3.",
    },
    ReadyBoard {
        title: "There is no route",
        link: "from=a1&to=e5&size=5x5&walls=d3,c4&algo=bfs",
        point: "Both ways into the target are walls. The search can be sure of that only when \
                its queue is empty.",
    },
];

impl ReadyBoard {
    /// The one that `experiment` is, if any.
    pub fn of(experiment: &Experiment) -> Option<Self> {
        READY_BOARDS.into_iter().find(|board| {
            let link = link::read(board.link);
            *experiment == Experiment::new(link.problem, link.page_state.learn)
        })
    }
}
