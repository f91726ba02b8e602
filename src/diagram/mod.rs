//! The board as a self-contained SVG picture. The page draws its pieces and arrows with the same
//! parts.

mod badges;
mod geometry;
mod lines;
mod pieces;
mod shapes;
mod sketch;
mod subject;
#[cfg(test)]
mod tests;
mod theme;
mod token;
mod tree;

pub(crate) use badges::{Badge, DANGER, HIGHLIGHT, INK, Look};
pub(crate) use geometry::{Geometry, Point, UNIT};
pub(crate) use lines::{LineKind, Lines};
pub(crate) use pieces::PieceSet;
pub(crate) use shapes::{Corner, StarShape};
pub(crate) use sketch::Sketch;
pub(crate) use subject::{Answer, Challenge, Subject};
pub(crate) use theme::{Palette, Theme, layer_tint};
pub(crate) use token::SearchMark;
pub(crate) use tree::{SearchTree, TREE_SIDE};

use crate::board::{Board, Piece, Placed, Role, Safety, Spelling, Square, SquareMap, Traveller};

/// The longer side of the picture, in pixels.
const PIXELS: i32 = 880;
/// A pasted route may be any length. This many of its hops are drawn.
pub(crate) const MAX_DRAWN_HOPS: usize = 300;

pub(crate) struct Diagram<'a> {
    pub board: &'a Board,
    pub subject: Subject,
    pub safety: Safety,
    pub theme: Theme,
    pub pieces: PieceSet,
    pub flipped: bool,
    pub spelling: Spelling,
}

impl Diagram<'_> {
    pub fn svg(&self) -> String {
        self.draw(true)
    }

    /// For where the task is written beside the picture.
    pub fn svg_without_caption(&self) -> String {
        self.draw(false)
    }

    fn draw(&self, has_caption: bool) -> String {
        let geometry = Geometry {
            size: self.board.size(),
            flipped: self.flipped,
            zoomed: false,
            spelling: self.spelling,
        };
        let tree = self.subject.sketch().and_then(|sketch| sketch.tree.as_ref());
        let (width, height) = match tree {
            Some(_) => (TREE_SIDE as i32, TREE_SIDE as i32),
            None => (geometry.size.width() * UNIT, geometry.size.height() * UNIT),
        };
        let font = (width.max(height) / if has_caption { 36 } else { 22 }).max(20);
        let margin = if has_caption { font * 5 / 2 } else { font * 2 };
        let full_width = width + 2 * margin;
        let full_height = height + 2 * margin + if has_caption { font } else { 0 };
        let mut caption =
            self.subject.caption(geometry.size, self.safety.on(self.board), self.spelling);
        if self.subject.sketch().is_none() && self.subject.route().len() > self.drawn_hops() + 1 {
            caption += &format!(" (the first {MAX_DRAWN_HOPS} are drawn)");
        }
        // The caption shrinks to fit a narrow board.
        let caption_font = font.min(full_width * 9 / 5 / caption.len() as i32);
        let pixels = |side: i32| (side * PIXELS / full_width.max(full_height)).max(1);
        let picture = match tree {
            Some(tree) => {
                let nodes = tree.draw(self.spelling, self.theme.palette().arrow);
                format!(r##"<g id="tree" color="#222">{nodes}</g>"##)
            }
            None => self.board(geometry, font),
        };
        [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="-{margin} -{margin} {full_width} {full_height}" font-family="Helvetica, Arial, sans-serif" role="img"><title>{caption}</title>"#,
                pixels(full_width),
                pixels(full_height)
            ),
            format!(r##"<rect x="-{margin}" y="-{margin}" width="{full_width}" height="{full_height}" fill="#fff"/>"##),
            picture,
            format!(
                r##"<text id="caption" x="{}" y="{}" fill="#222" font-size="{caption_font}" text-anchor="middle">{}</text>"##,
                width / 2,
                height + font * 3,
                if has_caption { &caption } else { "" }
            ),
            "</svg>\n".into(),
        ]
        .join("\n")
    }

    fn board(&self, geometry: Geometry, font: i32) -> String {
        let Palette { arrow, wall, .. } = self.theme.palette();
        let ring = self.subject.target().map(|to| geometry.ring(to).svg()).unwrap_or_default();
        let (lines, route, numbers) = match self.subject.sketch() {
            Some(sketch) => (
                sketch.lines.iter().map(|lines| geometry.lines(lines)).collect(),
                String::new(),
                self.badges(geometry, sketch),
            ),
            None => {
                let risky = self.risky_hops();
                (String::new(), self.arrows(geometry, &risky), self.numbers(geometry, &risky))
            }
        };
        [
            format!(r#"<g id="squares">{}{}{}</g>"#, self.squares(geometry), self.tints(geometry), self.texture(geometry)),
            format!(r##"<path id="walls" fill="{wall}" stroke="#aaa" stroke-width="3" d="{}"/>"##, self.walls(geometry)),
            format!(
                r##"<g id="coordinates" fill="#444" font-size="{font}" text-anchor="middle">{}</g>"##,
                coordinates(geometry, font)
            ),
            format!(r#"<g id="ends" color="{arrow}">{}{lines}{ring}</g>"#, self.start(geometry)),
            format!(r#"<g id="chessmen">{}</g>"#, self.pieces(geometry)),
            format!(r#"<g id="stars">{}</g>"#, self.stars(geometry)),
            format!(r#"<g id="route" color="{arrow}">{route}</g>"#),
            format!(r#"<g id="numbers" color="{arrow}">{numbers}</g>"#),
        ]
        .join("\n")
    }

    /// A pasted route may start off the board.
    fn start_on_board(&self) -> Option<Square> {
        self.subject.start().filter(|&start| self.board.size().contains(start))
    }

    /// Tells the traveller from any other knight.
    fn start(&self, geometry: Geometry) -> String {
        let Some((column, row)) = self.start_on_board().map(|start| geometry.place(start)) else {
            return String::new();
        };
        format!(
            r##"<rect x="{}" y="{}" width="94" height="94" fill="{}" fill-opacity=".4" stroke="currentColor" stroke-width="6"/>"##,
            column * UNIT + 3,
            row * UNIT + 3,
            self.highlight()
        )
    }

    /// Every other column and every other row, filled even-odd, make a chequer of any size in few
    /// bytes.
    fn squares(&self, geometry: Geometry) -> String {
        let (width, height) = (geometry.size.width() * UNIT, geometry.size.height() * UNIT);
        let first_row = i32::from(geometry.square_at(0, 0).is_dark());
        let mut stripes = String::new();
        for column in (0..geometry.size.width()).step_by(2) {
            stripes.push_str(&format!("M{} 0h{UNIT}v{height}h-{UNIT}z", column * UNIT));
        }
        for row in (first_row..geometry.size.height()).step_by(2) {
            stripes.push_str(&format!("M0 {}h{width}v{UNIT}H0z", row * UNIT));
        }
        let Palette { light, dark, .. } = self.theme.palette();
        format!(
            r##"<rect width="{width}" height="{height}" fill="{light}" stroke="#444" stroke-width="{}"/><path fill="{dark}" fill-rule="evenodd" d="{stripes}"/>"##,
            geometry.weighted(4)
        )
    }

    fn tints(&self, geometry: Geometry) -> String {
        let Some(sketch) = self.subject.sketch() else { return String::new() };
        let palette = self.theme.palette();
        let mut paths = String::new();
        for layer in sketch.tints.chunk_by(|one, next| one.1 == next.1) {
            paths += &format!(r#"<path fill="{}" d=""#, palette.tint(layer[0].1));
            for (column, row) in layer.iter().map(|&(square, _)| geometry.place(square)) {
                paths += &format!("M{} {}h{UNIT}v{UNIT}h-{UNIT}z", column * UNIT, row * UNIT);
            }
            paths += r#""/>"#;
        }
        paths
    }

    /// On a crowded board it would only be noise.
    fn texture(&self, geometry: Geometry) -> String {
        let Some(tile) = self.theme.texture().filter(|_| !geometry.is_crowded()) else {
            return String::new();
        };
        let (width, height) = (geometry.size.width() * UNIT, geometry.size.height() * UNIT);
        format!(
            "<pattern id=\"texture\" width=\"300\" height=\"300\" patternUnits=\"userSpaceOnUse\">\
         {tile}</pattern><rect width=\"{width}\" height=\"{height}\" fill=\"url(#texture)\"/>"
        )
    }

    fn walls(&self, geometry: Geometry) -> String {
        let mut path = String::new();
        for (column, row) in self.board.walls().map(|wall| geometry.place(wall)) {
            // A square, then the mortar between three courses of bricks.
            let bricks = "h100v100h-100zm0 33h100m-100 34h100m-50-67v33m0 34v33m-25-67v34m50-34v34";
            path.push_str(&format!("M{} {}{bricks}", column * UNIT, row * UNIT));
        }
        path
    }

    fn pieces(&self, geometry: Geometry) -> String {
        let mut drawn = String::new();
        for &Placed { square, piece } in
            self.board.with_knight_put_down(self.subject.start()).pieces()
        {
            let (column, row) = geometry.place(square);
            drawn.push_str(&format!(
                r#"<g transform="translate({} {})">{}</g>"#,
                column * UNIT,
                row * UNIT,
                self.pieces.draw(piece)
            ));
        }
        drawn
    }

    fn stars(&self, geometry: Geometry) -> String {
        let fill = self.highlight();
        let star = |&star| {
            let StarShape { outline, outline_width } =
                geometry.star(star, self.board.piece_at(star).is_some());
            format!(
                "<path d=\"{outline}\" fill=\"{fill}\" stroke=\"{INK}\" \
                 stroke-width=\"{outline_width}\" stroke-linejoin=\"round\"/>"
            )
        };
        self.subject.stars().iter().map(star).collect()
    }

    /// The theme for print has no colour.
    fn highlight(&self) -> &'static str {
        if self.theme == Theme::PRINT { "#fff" } else { HIGHLIGHT }
    }

    fn drawn_hops(&self) -> usize {
        self.subject.own_route().map_or(MAX_DRAWN_HOPS, <[Square]>::len)
    }

    /// The hops, from 1, after which the knight could be won. Someone else's route is not marked.
    fn risky_hops(&self) -> Vec<usize> {
        let Some(route @ [start, ..]) = self.subject.own_route() else { return Vec::new() };
        let losses = Traveller::new(self.board, *start).map(|knight| knight.losses(route));
        losses.unwrap_or_default().into_iter().map(|(hop, _)| hop).collect()
    }

    /// The theme for print has no colour, and leaves it to the question mark.
    fn in_red_if(&self, is_risky: bool, shape: String) -> String {
        if is_risky && self.theme != Theme::PRINT {
            format!(r#"<g color="{DANGER}">{shape}</g>"#)
        } else {
            shape
        }
    }

    fn arrows(&self, geometry: Geometry, risky: &[usize]) -> String {
        let mut arrows = String::new();
        for (hop, number) in self.subject.route().windows(2).zip(1..=self.drawn_hops()) {
            let arrow = geometry.arrow(hop[0], hop[1], self.is_covered(hop[1]));
            arrows += &self.in_red_if(risky.contains(&number), arrow.svg());
        }
        arrows
    }

    /// Drawn after all the arrows, so that none is covered.
    fn numbers(&self, geometry: Geometry, risky: &[usize]) -> String {
        let route = self.subject.route();
        let mut landings = SquareMap::new(geometry.size);
        let mut numbers = String::new();
        for (hop, number) in route.windows(2).zip(1..=self.drawn_hops()) {
            let square = hop[1];
            let earlier = landings.get(square).unwrap_or(0);
            landings.set(square, earlier + 1);
            let corner = geometry.corner([hop[0], square], earlier, self.is_covered(square));
            let is_risky = risky.contains(&number);
            let label = if is_risky { format!("{number}?") } else { geometry.hop_label(number) };
            numbers +=
                &self.in_red_if(is_risky, geometry.landing(square, &label, corner).svg(&label));
        }
        numbers
    }

    fn badges(&self, geometry: Geometry, sketch: &Sketch) -> String {
        let tokens = sketch
            .tokens
            .iter()
            .map(|&(square, token)| token.badge(geometry, square, self.is_covered(square)));
        let on_board =
            sketch.candidates.iter().filter(|(square, _)| geometry.size.contains(*square));
        geometry.badges(
            tokens.chain(on_board.map(|&(square, candidate)| candidate.badge(geometry, square))),
            |_| true,
        )
    }

    fn is_covered(&self, square: Square) -> bool {
        self.board.piece_at(square).is_some()
            || self.subject.start() == Some(square)
            || self.subject.stars().contains(&square)
    }
}

/// What lies between the `<svg …>` and the `</svg>` of one of our own pictures.
fn contents_of_svg(picture: &str) -> Option<&str> {
    let (_, opened) = picture.split_once("<svg")?;
    let (_, contents) = opened.split_once('>')?;
    Some(contents.rsplit_once("</svg>")?.0.trim())
}

fn coordinates(geometry: Geometry, font: i32) -> String {
    let label = |x: i32, y: i32, text: String| format!(r#"<text x="{x}" y="{y}">{text}</text>"#);
    let below = geometry.size.height() * UNIT + font * 3 / 2;
    let files =
        geometry.files(0).map(|(column, file)| label(column * UNIT + UNIT / 2, below, file));
    let ranks = geometry
        .ranks(0)
        .map(|(row, rank)| label(-font * 5 / 4, row * UNIT + UNIT / 2 + font / 3, rank));
    files.chain(ranks).collect()
}

impl Board {
    /// The position with the knight that a traveller would put down on an empty `start`.
    pub(crate) fn with_knight_put_down(&self, start: Option<Square>) -> Self {
        let mut board = self.clone();
        if let Some(start) = start.filter(|&start| self.piece_at(start).is_none()) {
            // A pasted route may start on a wall or off the board, and then has no knight.
            let _ = board.put_piece(start, Piece::new(self.turn(), Role::Knight));
        }
        board
    }
}
