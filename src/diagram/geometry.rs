//! Where squares are in the picture, and how large marks on them are. A square is 100 units wide.

use crate::board::{File, Size, Spelling, Square};

pub(crate) const UNIT: i32 = 100;

/// A position in the picture, in its units, from the top left.
pub(crate) type Point = (i32, i32);

/// The most squares along a side for which nothing has to be adjusted.
const ROOMY: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub size: Size,
    pub flipped: bool,
    /// The board is shown a part at a time, with squares as large as a small board's.
    pub zoomed: bool,
    pub spelling: Spelling,
}

impl Geometry {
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
        Some(self.square_at(x.div_euclid(UNIT), y.div_euclid(UNIT)))
            .filter(|&square| self.size.contains(square))
    }

    /// A square off the board is drawn at the edge that it lies beyond.
    pub fn centre(self, square: Square) -> Point {
        let (width, height) = (self.size.width(), self.size.height());
        let (column, row) =
            self.place(Square::new(square.x.clamp(-1, width), square.y.clamp(-1, height)));
        (
            (column * UNIT + UNIT / 2).clamp(-20, width * UNIT + 20),
            (row * UNIT + UNIT / 2).clamp(-20, height * UNIT + 20),
        )
    }

    /// The board's width and height, in the picture's units.
    pub fn extent(self) -> (i32, i32) {
        (self.size.width() * UNIT, self.size.height() * UNIT)
    }

    /// The travelling knight's width and height, in the picture's units.
    pub fn knight_side(self) -> i32 {
        self.weighted(UNIT).min(2 * UNIT)
    }

    /// A square's four sides, as part of a path's `d`.
    pub fn outline(self, square: Square) -> String {
        let (column, row) = self.place(square);
        format!("M{} {}h{UNIT}v{UNIT}h-{UNIT}z", column * UNIT, row * UNIT)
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
        if self.fits_numbers() || number.is_multiple_of(5) {
            number.to_string()
        } else {
            String::new()
        }
    }

    /// The labelled files, each with its column. Pairs count from `first_number`.
    pub fn files(self, first_number: i32) -> impl Iterator<Item = (i32, String)> {
        (0..self.size.width()).step_by(self.label_step() as usize).map(move |x| {
            let label = if self.spelling == Spelling::Name {
                File(x).to_string()
            } else {
                (x + first_number).to_string()
            };
            (self.place(Square::new(x, 0)).0, label)
        })
    }

    /// The labelled ranks, each with its row.
    pub fn ranks(self, first_number: i32) -> impl Iterator<Item = (i32, String)> {
        (0..self.size.height()).step_by(self.label_step() as usize).map(move |y| {
            let label = if self.spelling == Spelling::Name { y + 1 } else { y + first_number };
            (self.place(Square::new(0, y)).1, label.to_string())
        })
    }
}
