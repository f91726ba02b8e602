//! The breadth-first search that every answer comes from.

use crate::board::{HOPS, Landings, Region, Square};

// One byte per square is both the visited mark and the parent link.
const UNSEEN: u8 = 0;
const BLOCKED: u8 = 1;
const START: u8 = 2;
/// `BY_HOP + n` marks a square first reached by `HOPS[n]`.
const BY_HOP: u8 = 3;

/// The queue grows by this many entries at a time.
const BATCH: usize = 1 << 14;
/// A route is first looked for among those that are at most this much longer than on an endless
/// board.
const DETOUR: usize = 8;

/// A region of the board as one flat array inside a blocked margin, so that a hop is a single
/// addition and leaving the region needs no test of its own.
#[derive(Clone, Copy)]
struct PaddedGrid {
    region: Region,
    stride: usize,
}

impl PaddedGrid {
    /// A knight's reach. Neighbouring ranks share the margin between them.
    const MARGIN: usize = 2;

    fn new(region: Region) -> Self {
        Self { region, stride: region.size.width() as usize + Self::MARGIN }
    }

    fn len(self) -> usize {
        (self.region.size.height() as usize + 2 * Self::MARGIN) * self.stride + Self::MARGIN
    }

    fn cell(self, square: Square) -> usize {
        let (x, y) = (square.x - self.region.corner.x, square.y - self.region.corner.y);
        (y as usize + Self::MARGIN) * self.stride + x as usize + Self::MARGIN
    }

    fn square(self, cell: usize) -> Square {
        let (x, y) = (cell % self.stride - Self::MARGIN, cell / self.stride - Self::MARGIN);
        Square::new(self.region.corner.x + x as i32, self.region.corner.y + y as i32)
    }
}

/// What a search has to remember.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// These are enough for one route.
    ParentLinks,
    VisitOrder,
}

/// A finished search: which squares it reached, from where, and in what order.
pub(crate) struct Search {
    layout: PaddedGrid,
    marks: Vec<u8>,
    /// Dequeuing only moves an index, so with [`Keep::VisitOrder`] this is the visit order.
    queue: Vec<u32>,
}

impl Search {
    /// Searches as far as `target`, on which alone the knight may capture. Both ends must be on the
    /// board.
    ///
    /// A short route on a large board does not pay for the whole board. The search keeps to a
    /// region that holds every route up to some length, and tries a larger one only if it finds
    /// none so short.
    pub fn to(target: Square, landings: &Landings, start: Square, keep: Keep) -> Self {
        let board = landings.knight.board.size();
        let mut moves = start.moves_on_endless_board(target) + DETOUR;
        loop {
            let region = Region::of_routes(board, start, target, moves);
            let search = Self::run(region, landings, start, Some(target), keep);
            if region.size == board
                || search.route(target).is_some_and(|route| route.len() - 1 <= moves)
            {
                return search;
            }
            moves *= 4;
        }
    }

    /// Reaches every square that it can without a capture, and keeps the visit order.
    pub fn everywhere(landings: &Landings, start: Square) -> Self {
        Self::run(landings.knight.board.size().into(), landings, start, None, Keep::VisitOrder)
    }

    fn run(
        region: Region,
        landings: &Landings,
        start: Square,
        target: Option<Square>,
        keep: Keep,
    ) -> Self {
        let layout = PaddedGrid::new(region);
        // Cell 0 is margin, which is never reached.
        let goal = target.map_or(0, |target| layout.cell(target));

        let mut marks = starting_marks(layout, landings, target);
        let start = layout.cell(start);
        marks[start] = START;
        // The start is the first entry, and the rest is room to write in.
        let mut queue = vec![start as u32; region.size.area().min(BATCH) + HOPS.len()];

        let mut head = 0;
        let mut tail = 1;
        loop {
            (head, tail) = explore(layout, &mut marks, &mut queue, head, tail, goal);
            if head == tail || marks[goal] >= START {
                break;
            }
            // The queue is full. Its dequeued part is reused, unless the visit order is wanted.
            let dropped = if keep == Keep::ParentLinks { head } else { 0 };
            queue.drain(..dropped);
            (head, tail) = (head - dropped, tail - dropped);
            queue.resize(tail + BATCH, 0);
        }
        queue.truncate(tail);
        Self { layout, marks, queue }
    }

    pub fn region(&self) -> Region {
        self.layout.region
    }

    /// The squares reached, in the order they were queued. It needs [`Keep::VisitOrder`].
    pub fn order(&self) -> impl ExactSizeIterator<Item = Square> {
        self.queue.iter().map(|&cell| self.layout.square(cell as usize))
    }

    fn reached(&self, square: Square) -> bool {
        self.region().contains(square) && self.marks[self.layout.cell(square)] >= START
    }

    /// The square from which `square` was first reached. It must have been reached.
    pub fn parent(&self, square: Square) -> Option<Square> {
        let (dx, dy) = HOPS[usize::from(self.marks[self.layout.cell(square)].checked_sub(BY_HOP)?)];
        Some(Square::new(square.x - dx, square.y - dy))
    }

    /// Route 1 to `target`: its parent links, walked back and reversed.
    pub fn route(&self, target: Square) -> Option<Vec<Square>> {
        if !self.reached(target) {
            return None;
        }
        let mut route = Vec::with_capacity(8);
        route.push(target);
        while let Some(parent) = self.parent(route[route.len() - 1]) {
            route.push(parent);
        }
        route.reverse();
        Some(route)
    }
}

/// The search itself. It goes on until the goal is reached or `queue[head..tail]` is empty or has
/// no room left, and returns the new head and tail.
fn explore(
    layout: PaddedGrid,
    marks: &mut [u8],
    queue: &mut [u32],
    mut head: usize,
    mut tail: usize,
    goal: usize,
) -> (usize, usize) {
    // All eight hops fall in a window around the square. Asserting so here, once, lets the
    // compiler drop their bounds checks from the loop.
    let reach = PaddedGrid::MARGIN * layout.stride + 1;
    let offsets = HOPS.map(|(dx, dy)| {
        reach.wrapping_add_signed(dy as isize * layout.stride as isize + dx as isize)
    });
    assert!(offsets.iter().all(|&offset| offset < 2 * reach + 1));

    while head < tail && tail + HOPS.len() <= queue.len() && marks[goal] < START {
        let corner = queue[head] as usize - reach;
        head += 1;
        let window = &mut marks[corner..][..2 * reach + 1];
        for (hop, &offset) in offsets.iter().enumerate() {
            if window[offset] == UNSEEN {
                window[offset] = BY_HOP + hop as u8;
                queue[tail] = (corner + offset) as u32;
                tail += 1;
            }
        }
    }
    (head, tail)
}

/// Marks as blocked every square on which the knight may not land.
fn starting_marks(layout: PaddedGrid, landings: &Landings, target: Option<Square>) -> Vec<u8> {
    let mut marks = vec![BLOCKED; layout.len()];
    let Region { corner, size } = layout.region;
    let ranks = marks[layout.cell(corner)..].chunks_mut(layout.stride);
    for (rank, y) in ranks.zip(corner.y..corner.y + size.height()) {
        let walls =
            &landings.knight.board.walls_of_rank(y)[corner.x as usize..][..size.width() as usize];
        for (mark, &wall) in rank.iter_mut().zip(walls) {
            *mark = if wall { BLOCKED } else { UNSEEN };
        }
    }
    for square in landings.barred_by_pieces(target).filter(|&square| layout.region.contains(square))
    {
        marks[layout.cell(square)] = BLOCKED;
    }
    marks
}
