//! What the board is to show, and what it reports back. Tabs write a [`Scene`]; `Board` only draws
//! it.

mod board_keys;
mod contents;
mod input;
mod variables;

pub(crate) use board_keys::{Shortcut, Stepping, control_for_key, plies_for_key};
pub(crate) use contents::{Mark, SquareContents, Star};
pub(crate) use input::{BoardInput, Pointing};
pub(crate) use variables::{DrawnVariable, Marker};

use std::rc::Rc;

use super::document::{End, Problem};
use crate::board::{Board, Piece, Placed, Size, Spelling, Square};
use crate::check::Reading;
use crate::diagram::{Backdrop, Corner, Geometry, Lines, Palette, PieceSet, SearchMark, Sketch};
use crate::search::{Node, SearchStatus};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub geometry: Geometry,
    pub look: BoardLook,
    /// One for each square, rank by rank from a1.
    squares: Vec<SquareContents>,
    pub knight: Option<KnightFigure>,
    /// A faint knight on the square that a click would choose.
    pub ghost: Option<Placed>,
    /// A faint knight on the target, which asks for the real one.
    pub ghost_on_target: Option<Placed>,
    /// A route that is shown only as an example.
    pub example: Option<Vec<Square>>,
    pub target: Option<Square>,
    pub arrows: Vec<Arrow>,
    pub lines: Vec<Lines>,
    /// Each is a percentage of the theme's scale, and takes the place of its square's own colour.
    pub tints: Vec<(Square, usize)>,
    /// Those of a program that is watched.
    pub variables: Vec<DrawnVariable>,
    /// A sketch whose tree takes the board's place.
    pub tree: Option<Rc<Sketch>>,
    pub dragging: Dragging,
    pub pointing: Option<Pointing>,
    /// The visitor's own route is drawn, and is wrong.
    pub is_route_mistaken: bool,
    pub program_labels: Option<ProgramLabels>,
    pub is_exercise_solved: bool,
    pub stepping: Stepping,
    /// Each square bears its `[x,y]`.
    pub names_squares: bool,
}

/// The files and ranks as the visitor's program names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ProgramLabels {
    pub spelling: Spelling,
    pub first_number: i32,
}

/// How the visitor likes the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardLook {
    pub zoom: Zoom,
    pub can_zoom: bool,
    pub palette: Palette,
    pub pieces: PieceSet,
    pub glide_millis: u32,
}

/// How large the squares of a large board are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Zoom {
    #[default]
    Whole,
    /// Large enough for a finger.
    Close,
    /// Pinched to this many pixels.
    Pinched(u32),
}

impl Zoom {
    pub fn has_roomy_squares(self) -> bool {
        matches!(self, Self::Close | Self::Pinched(28..))
    }
}

/// The travelling knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KnightFigure {
    pub piece: Piece,
    /// A faint copy stays here once it has left.
    pub start: Square,
    pub square: Square,
    pub pose: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Standing,
    /// It has just hopped, and slides to its square.
    Gliding,
    /// It has refused so many hops in a row.
    Shaking(usize),
    /// Small and in a corner, to leave the square's mark in sight.
    Aside,
}

/// What a drag on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dragging {
    /// From a square with a handle, it carries that end. Elsewhere a swipe scrolls the page.
    Carries,
    Paints,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: Square,
    pub to: Square,
    pub number: usize,
    pub kind: ArrowKind,
    /// Where its number goes, if something stands where it lands, or soon will.
    pub corner: Option<Corner>,
    /// The knight could be won there.
    pub is_risky: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ArrowKind {
    Hop,
    /// Not travelled yet, so shown only in print.
    Ahead,
    Preview,
    /// Part of a best route, beside the visitor's own.
    Comparison,
    Wrong,
}

impl Scene {
    /// The walls and the pieces. The rest is for the tab in view to add.
    pub fn new(board: &Board, geometry: Geometry, look: BoardLook, dragging: Dragging) -> Self {
        let contents = |square| SquareContents {
            is_wall: board.is_wall(square),
            piece: board.piece_at(square),
            ..SquareContents::default()
        };
        Self {
            geometry,
            look,
            squares: board.size().squares().map(contents).collect(),
            knight: None,
            ghost: None,
            ghost_on_target: None,
            example: None,
            target: None,
            arrows: Vec::new(),
            lines: Vec::new(),
            tints: Vec::new(),
            variables: Vec::new(),
            tree: None,
            dragging,
            pointing: None,
            is_route_mistaken: false,
            program_labels: None,
            is_exercise_solved: false,
            stepping: Stepping::Nothing,
            names_squares: false,
        }
    }

    /// A square off the board is empty.
    pub fn contents(&self, square: Square) -> SquareContents {
        self.geometry.size.index(square).map(|index| self.squares[index]).unwrap_or_default()
    }

    pub fn change_contents(&mut self, square: Square, change: impl FnOnce(&mut SquareContents)) {
        if let Some(index) = self.geometry.size.index(square) {
            change(&mut self.squares[index]);
        }
    }

    /// Labels the files and ranks as a program does.
    pub fn label_as(&mut self, reading: Reading) {
        let labels =
            ProgramLabels { spelling: reading.spelling(), first_number: reading.first_number() };
        self.program_labels = Some(labels);
    }

    /// On a full-sized board there is room only to tell a screen reader.
    pub fn name_squares(&mut self) {
        self.names_squares = self.geometry.size.width() < Size::STANDARD.width();
        for contents in &mut self.squares {
            contents.tells_pair = true;
        }
    }

    pub fn tint(&mut self, square: Square, percent: usize) {
        self.tints.push((square, percent));
        self.change_contents(square, |contents| contents.is_tinted = true);
    }

    pub fn mark(&mut self, square: Square, mark: Mark) {
        self.change_contents(square, |contents| contents.mark = mark);
    }

    /// The problem's knight on its start, its target, and the squares that it must avoid.
    pub fn show_problem(&mut self, problem: &Problem) {
        self.show_movable_ends(problem);
        self.shade_attacks(problem);
    }

    pub fn show_movable_ends(&mut self, problem: &Problem) {
        if let Some(knight) = problem.knight() {
            self.put_knight(knight.piece(), knight.start);
        }
        if let Some(target) = problem.ends.to {
            self.put_target(target);
        }
        for (square, end) in [(problem.ends.to, End::Target), (problem.ends.from, End::Start)] {
            if let Some(square) = square {
                self.offer_handle(square, end);
            }
        }
        for square in problem.board.knights() {
            self.offer_handle(square, End::Start);
        }
        self.ghost = self.pointing.and_then(|pointing| self.ghost_for(pointing, problem));
    }

    fn ghost_for(
        &self,
        Pointing { square, carrying }: Pointing,
        problem: &Problem,
    ) -> Option<Placed> {
        if self.dragging != Dragging::Carries
            || carrying.is_some()
            || self.contents(square).is_covered()
        {
            return None;
        }
        let knight = problem.knight_on(problem.ends_after_pick(square).ok()?.from?)?;
        Some(Placed { piece: knight.piece(), square })
    }

    /// The traveller is drawn above the squares, so its own square shows no piece.
    pub fn put_knight(&mut self, piece: Piece, start: Square) {
        self.knight = Some(KnightFigure { piece, start, square: start, pose: Pose::Standing });
        self.change_contents(start, |contents| {
            contents.piece.take_if(|standing| *standing == piece);
            contents.is_start = true;
            contents.knight = Some(piece);
        });
    }

    pub fn move_knight(&mut self, square: Square, pose: Pose) {
        if let Some(knight) = &mut self.knight {
            knight.square = square;
            knight.pose = pose;
        }
    }

    pub fn put_target(&mut self, target: Square) {
        self.target = Some(target);
        self.change_contents(target, |contents| contents.is_target = true);
    }

    /// Lets a drag from `square` carry this end, unless it carries another already.
    pub fn offer_handle(&mut self, square: Square, end: End) {
        if self.dragging == Dragging::Carries {
            self.change_contents(square, |contents| {
                contents.handle = contents.handle.or(Some(end))
            });
        }
    }

    /// Whether `square` has a knight of the position that a drag would make the traveller.
    pub fn has_knight_to_lift(&self, square: Square) -> bool {
        let contents = self.contents(square);
        let has_traveller = self.knight.is_some_and(|knight| knight.square == square);
        contents.handle == Some(End::Start) && contents.piece.is_some() && !has_traveller
    }

    pub fn shade_attacks(&mut self, problem: &Problem) {
        for (square, attacker) in problem.unsafe_squares() {
            self.change_contents(square, |contents| contents.attacker = Some(attacker));
        }
    }

    pub fn hatched_squares(&self) -> Vec<Square> {
        self.geometry
            .size
            .squares()
            .filter(|&square| self.contents(square).attacker.is_some())
            .collect()
    }

    /// A star on a square that has been `visited` is collected, and any piece under it captured.
    pub fn show_stars(&mut self, stars: &[Square], visited: &[Square]) {
        for &square in stars {
            let star = if visited.contains(&square) { Star::Collected } else { Star::Waiting };
            self.change_contents(square, |contents| contents.star = Some(star));
        }
    }

    pub fn show_backdrop(&mut self, backdrop: Backdrop) {
        self.lines.extend(backdrop.lines());
        for (square, moves, percent) in backdrop.distances() {
            self.mark(square, Mark::Distance(moves));
            self.tint(square, percent);
        }
    }

    pub fn show_nodes(&mut self, nodes: &[(Node, SearchStatus)]) {
        for &(node, status) in nodes {
            self.mark(node.square, Mark::Token(SearchMark::Searched(node, status)));
        }
    }

    pub fn show_sketch(&mut self, sketch: &Rc<Sketch>) {
        for &(square, token) in &sketch.tokens {
            self.mark(square, Mark::Token(token));
        }
        for &(square, percent) in &sketch.tints {
            self.tint(square, percent);
        }
        for &(square, outcome) in &sketch.candidates {
            self.change_contents(square, |contents| contents.candidate = Some(outcome));
        }
        self.lines.extend_from_slice(&sketch.lines);
        self.tree = sketch.tree.is_some().then(|| sketch.clone());
    }

    /// The squares that have a mark or a star, or are being tried. A mark would show through the
    /// number of a preview, so it gives way.
    pub fn marked(&self) -> Vec<(Square, SquareContents)> {
        let previews = self.arrows.iter().filter(|arrow| arrow.kind == ArrowKind::Preview);
        let previewed: Vec<Square> = previews.map(|arrow| arrow.to).collect();
        let squares = self.geometry.size.squares().zip(self.squares.iter().copied());
        squares
            .filter(|(square, contents)| contents.is_marked() && !previewed.contains(square))
            .collect()
    }

    /// An arrow for each hop of `route` to whose number, from 1, `kind` gives a kind.
    pub fn draw_route(&mut self, route: &[Square], kind: impl Fn(usize) -> Option<ArrowKind>) {
        for (hop, number) in route.windows(2).zip(1..) {
            let Some(kind) = kind(number) else { continue };
            let earlier = route[1..number].iter().filter(|&&before| before == hop[1]).count();
            let is_covered = number + 1 == route.len() || self.contents(hop[1]).is_covered();
            let corner = self.geometry.corner([hop[0], hop[1]], earlier, is_covered);
            self.arrows.push(Arrow {
                from: hop[0],
                to: hop[1],
                number,
                kind,
                corner,
                is_risky: false,
            });
        }
    }
}
