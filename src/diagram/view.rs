//! Where squares are in the picture, and the shapes that join them. A square is 100 units wide.

use crate::board::{File, Size, Square};
use crate::notation::Spelling;

pub(crate) const UNIT: i32 = 100;

/// A position in the picture, in its units, from the top left.
pub(crate) type Point = (i32, i32);

/// The most squares along a side for which nothing has to be adjusted.
const ROOMY: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub size: Size,
    pub flipped: bool,
    /// The board is shown a part at a time, with squares as large as a small board's.
    pub zoomed: bool,
    pub spelling: Spelling,
}

/// A corner of a square, by its direction from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Corner(i32, i32);

impl Corner {
    /// Where a hop's number goes, after so many `earlier` ones on its square. `None` is the centre.
    pub fn after(earlier: usize, is_covered: bool) -> Option<Self> {
        let corners = [Self(1, -1), Self(1, 1), Self(-1, 1)];
        Some(corners[(earlier + usize::from(is_covered)).checked_sub(1)? % corners.len()])
    }
}

impl View {
    /// The square's column and row, from the top left. The mapping is its own inverse.
    pub fn place(self, square: Square) -> (i32, i32) {
        let last = self.size.last();
        if self.flipped { (last.x - square.x, square.y) } else { (square.x, last.y - square.y) }
    }

    pub fn square_at(self, column: i32, row: i32) -> Square {
        let (x, y) = self.place(Square::new(column, row));
        Square::new(x, y)
    }

    pub fn square_under(self, (x, y): Point) -> Option<Square> {
        Some(self.square_at(x.div_euclid(UNIT), y.div_euclid(UNIT))).filter(|&square| self.size.contains(square))
    }

    /// A square off the board is drawn at the edge that it lies beyond.
    pub fn centre(self, square: Square) -> Point {
        let (width, height) = (self.size.width(), self.size.height());
        let (column, row) = self.place(Square::new(square.x.clamp(-1, width), square.y.clamp(-1, height)));
        (
            (column * UNIT + UNIT / 2).clamp(-20, width * UNIT + 20),
            (row * UNIT + UNIT / 2).clamp(-20, height * UNIT + 20),
        )
    }

    /// How many squares share the picture's longer side.
    fn span(self) -> i32 {
        if self.zoomed { ROOMY } else { self.size.width().max(self.size.height()) }
    }

    /// Marks on a large board are drawn larger than its squares would have them, to stay legible.
    pub fn weighted(self, length: i32) -> i32 {
        length * self.span().clamp(ROOMY, 40) / ROOMY
    }

    /// Whether the squares are too small to hit with a finger.
    pub fn is_crowded(self) -> bool {
        self.span() > ROOMY
    }

    /// Large boards label only every few files and ranks.
    fn label_step(self) -> i32 {
        (self.span() + 19) / 20
    }

    /// Whether each square has room for a legible number.
    pub fn fits_numbers(self) -> bool {
        self.span() <= 26
    }

    /// Where numbers would crowd out the arrows, only every fifth hop has one.
    pub fn hop_label(self, number: usize) -> String {
        if self.fits_numbers() || number.is_multiple_of(5) { number.to_string() } else { String::new() }
    }

    /// The labelled files, each with its column.
    pub fn files(self) -> impl Iterator<Item = (i32, String)> {
        (0..self.size.width()).step_by(self.label_step() as usize).map(move |x| {
            let label = if self.spelling == Spelling::Name { File(x).to_string() } else { x.to_string() };
            (self.place(Square::new(x, 0)).0, label)
        })
    }

    /// The labelled ranks, each with its row.
    pub fn ranks(self) -> impl Iterator<Item = (i32, String)> {
        (0..self.size.height()).step_by(self.label_step() as usize).map(move |y| {
            let label = if self.spelling == Spelling::Name { y + 1 } else { y };
            (self.place(Square::new(0, y)).1, label.to_string())
        })
    }

    /// An arrow in the current colour, which stops short of both centres.
    pub fn arrow(self, from: Square, to: Square) -> String {
        let ((x, y), (to_x, to_y)) = (self.centre(from), self.centre(to));
        let (dx, dy) = (i64::from(to_x - x), i64::from(to_y - y));
        let length = (dx * dx + dy * dy).unsigned_abs().isqrt().max(1) as i64;
        let point = |along: i64, across: i32| {
            let across = i64::from(across);
            (x + ((dx * along - dy * across) / length) as i32, y + ((dy * along + dx * across) / length) as i32)
        };
        let (shaft, head, outline) = (self.weighted(5), self.weighted(15), self.weighted(2));
        let gap = i64::from(self.weighted(30).min(45));
        let (tail, tip) = (gap, length - gap);
        let neck = tip - i64::from(self.weighted(28).min(70));
        let mut points = String::new();
        for (along, across) in
            [(tail, shaft), (neck, shaft), (neck, head), (tip, 0), (neck, -head), (neck, -shaft), (tail, -shaft)]
        {
            let (x, y) = point(along, across);
            points.push_str(&format!("{x},{y} "));
        }
        format!(
            r##"<polygon points="{points}" fill="currentColor" stroke="#fff" stroke-width="{outline}" stroke-linejoin="round"/>"##
        )
    }

    /// A disc in the current colour that marks where a hop lands, or a dot if there is no `label`.
    pub fn landing(self, square: Square, label: &str, corner: Option<Corner>) -> String {
        let (x, y) = self.centre(square);
        let radius = self.weighted(match (label, corner.is_some()) {
            ("", _) => 9,
            (_, true) => 18,
            (_, false) => 24,
        });
        let (dx, dy) = corner.map_or((0, 0), |Corner(dx, dy)| (dx, dy));
        let (x, y) = (x + dx * self.weighted(30), y + dy * self.weighted(30));
        let font = if label.len() > 2 { radius } else { radius * 4 / 3 };
        let (outline, baseline) = (self.weighted(3), y + font * 7 / 20);
        format!(
            r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="currentColor" stroke="#fff" stroke-width="{outline}"/><text x="{x}" y="{baseline}" fill="#fff" font-size="{font}" font-weight="700" text-anchor="middle">{label}</text>"##
        )
    }

    /// On a square that `is_covered` by a piece, it is small and keeps to a corner.
    pub fn star(self, square: Square, is_covered: bool, fill: &str) -> String {
        let (x, y) = self.centre(square);
        let (x, y, size) = if is_covered { (x - 28, y - 27, 55) } else { (x, y, self.weighted(100).min(200)) };
        format!(
            r##"<path transform="translate({x} {y}) scale({size}e-2)" d="M0-36 10-11 37-9 16 9 23 35 0 20-23 35-16 9-37-9-10-11z" fill="{fill}" stroke="#1d1b19" stroke-width="5" stroke-linejoin="round"/>"##
        )
    }

    /// A ring in the current colour that marks the target.
    pub fn ring(self, square: Square) -> String {
        let (x, y) = self.centre(square);
        let (radius, width) = (self.weighted(41).min(80), self.weighted(6));
        let circle = format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none""#);
        format!(
            r##"{circle} stroke="#fff" stroke-width="{}"/>{circle} stroke="currentColor" stroke-width="{width}"/>"##,
            width * 5 / 3
        )
    }
}
