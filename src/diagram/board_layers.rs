//! The board and what stands on it, as the layers of a picture.

use super::{DANGER, Diagram, HIGHLIGHT, INK, Palette, StarShape, Theme, UNIT};
use crate::board::{Board, Piece, Placed, Role, Square};

impl Diagram<'_> {
    /// The board with all that is on it, and nothing around it. A square is [`UNIT`] wide.
    pub fn board_layers(&self) -> String {
        let Palette { arrow, wall, ink, .. } = self.theme.palette();
        let risky = self.risky_hops();
        [
            format!(
                r#"<g id="squares">{}{}{}{}</g>"#,
                self.squares(),
                self.tints(),
                self.texture(),
                self.hatching()
            ),
            format!(
                r##"<path id="walls" fill="{wall}" stroke="#aaa" stroke-width="3" d="{}"/>"##,
                self.walls()
            ),
            format!(
                r#"<g id="ends" color="{arrow}">{}{}{}</g>"#,
                self.start(),
                self.lines(),
                self.ring()
            ),
            format!(r#"<g id="chessmen" color="{ink}">{}</g>"#, self.pieces()),
            format!(r#"<g id="stars">{}</g>"#, self.stars()),
            format!(r#"<g id="distances">{}</g>"#, self.distances()),
            format!(r#"<g id="route" color="{arrow}">{}</g>"#, self.arrows(&risky)),
            format!(r#"<g id="numbers" color="{arrow}">{}</g>"#, self.numbers(&risky)),
            format!(r#"<g id="rider" color="{ink}">{}</g>"#, self.rider().unwrap_or_default()),
        ]
        .join("\n")
    }

    /// Every other column and every other row, filled even-odd, make a chequer of any size in few
    /// bytes.
    fn squares(&self) -> String {
        let geometry = self.geometry();
        let (width, height) = geometry.extent();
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
            r#"<rect width="{width}" height="{height}" fill="{light}"/><path fill="{dark}" fill-rule="evenodd" d="{stripes}"/>"#
        )
    }

    /// A search's layers, or the distance map.
    fn tints(&self) -> String {
        let mut tints =
            self.subject.sketch().map(|sketch| sketch.tints.clone()).unwrap_or_default();
        for (square, _, percent) in self.mapped_distances() {
            tints.push((square, percent));
        }
        self.geometry().tints(&tints, self.theme.palette())
    }

    fn hatching(&self) -> String {
        if self.hatched.is_empty() {
            return String::new();
        }
        let colour = if self.theme == Theme::PRINT { INK } else { DANGER };
        let outlines: String =
            self.hatched.iter().map(|&square| self.geometry().outline(square)).collect();
        format!(
            "<pattern id=\"hatching\" width=\"12\" height=\"12\" patternUnits=\"userSpaceOnUse\" \
             patternTransform=\"rotate(45)\"><path d=\"M1 0v12\" stroke=\"{colour}\" stroke-width=\"2\" \
             opacity=\".7\"/></pattern><path fill=\"url(#hatching)\" d=\"{outlines}\"/>"
        )
    }

    /// On a crowded board it would only be noise. It lies as it does on the page.
    fn texture(&self) -> String {
        let geometry = self.geometry();
        let Some(tile) = self.theme.texture().filter(|_| !geometry.is_crowded()) else {
            return String::new();
        };
        let (width, height) = geometry.extent();
        format!(
            "<pattern id=\"texture\" x=\"100\" y=\"100\" width=\"300\" height=\"300\" \
             patternUnits=\"userSpaceOnUse\">{tile}</pattern>\
             <rect width=\"{width}\" height=\"{height}\" fill=\"url(#texture)\"/>"
        )
    }

    fn walls(&self) -> String {
        // It runs between three courses of bricks.
        let mortar = "m0 33h100m-100 34h100m-50-67v33m0 34v33m-25-67v34m50-34v34";
        let mortar = if self.geometry().is_crowded() { "" } else { mortar };
        self.board.walls().map(|wall| self.geometry().outline(wall) + mortar).collect()
    }

    /// Tells the traveller from any other knight. A pasted route may start off the board.
    fn start(&self) -> String {
        let Some(start) = self.subject.start().filter(|&start| self.board.size().contains(start))
        else {
            return String::new();
        };
        let (column, row) = self.geometry().place(start);
        format!(
            r##"<rect x="{}" y="{}" width="94" height="94" fill="{}" fill-opacity=".4" stroke="currentColor" stroke-width="6"/>"##,
            column * UNIT + 3,
            row * UNIT + 3,
            self.highlight()
        )
    }

    /// A knight that rides leaves a faint copy on its start, and what it takes fades.
    fn pieces(&self) -> String {
        let start = self.subject.start();
        let mut drawn = String::new();
        for &Placed { square, piece } in self.board.with_knight_put_down(start).pieces() {
            let (column, row) = self.geometry().place(square);
            drawn.push_str(&format!(
                r#"<g transform="translate({} {})"{}>{}</g>"#,
                column * UNIT,
                row * UNIT,
                self.fading(square),
                self.pieces.draw(piece)
            ));
        }
        drawn
    }

    fn stars(&self) -> String {
        let fill = self.highlight();
        let star = |&star| {
            let StarShape { outline, outline_width } =
                self.geometry().star(star, self.board.piece_at(star).is_some());
            format!(
                "<path d=\"{outline}\" fill=\"{fill}\" stroke=\"{INK}\" \
                 stroke-width=\"{outline_width}\" stroke-linejoin=\"round\"{}/>",
                self.fading(star)
            )
        };
        self.subject.stars().iter().map(star).collect()
    }

    /// An attribute for what stands on a square where the riding knight has been.
    fn fading(&self, square: Square) -> &'static str {
        let visited = self.ride.and_then(|ride| self.subject.route().get(..=ride.hops_made));
        if visited.unwrap_or_default().contains(&square) { r#" opacity=".35""# } else { "" }
    }

    /// The knight's own square needs no number.
    fn distances(&self) -> String {
        let geometry = self.geometry();
        let others = self.mapped_distances().into_iter().filter(|&(_, moves, _)| moves > 0);
        let numbers = others.map(|(square, moves, _)| {
            geometry.distance_number(square, moves, self.is_covered(square))
        });
        geometry.distance_numbers(numbers, self.theme.palette().ink)
    }

    fn mapped_distances(&self) -> Vec<(Square, usize, usize)> {
        self.backdrop.map(|backdrop| backdrop.distances()).unwrap_or_default()
    }

    /// The theme for print has no colour.
    fn highlight(&self) -> &'static str {
        if self.theme == Theme::PRINT { "#fff" } else { HIGHLIGHT }
    }

    /// Whether a piece or a star stands on `square`.
    pub(super) fn is_covered(&self, square: Square) -> bool {
        self.board.piece_at(square).is_some()
            || self.subject.start() == Some(square)
            || self.subject.stars().contains(&square)
    }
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
