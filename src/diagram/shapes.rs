//! The shapes of a route, as numbers. The page writes them in `html!`, and a diagram as text.

use super::{Geometry, Point};
use crate::board::Square;

/// The corners of a star around the origin, clockwise from the top.
const STAR: [Point; 10] = [
    (0, -36),
    (10, -11),
    (37, -9),
    (16, 9),
    (23, 35),
    (0, 20),
    (-23, 35),
    (-16, 9),
    (-37, -9),
    (-10, -11),
];

pub(crate) struct ArrowShape {
    /// As a polygon's `points`.
    pub points: String,
    pub fill: &'static str,
    pub outline: &'static str,
    pub outline_width: i32,
}

/// The disc that marks where a hop lands.
pub(crate) struct LandingShape {
    pub centre: Point,
    pub radius: i32,
    pub outline_width: i32,
    pub font_size: i32,
    pub baseline: i32,
}

/// The ring that marks the target.
pub(crate) struct RingShape {
    pub centre: Point,
    pub radius: i32,
    pub width: i32,
    pub outline_width: i32,
}

pub(crate) struct StarShape {
    /// As a path's `d`.
    pub outline: String,
    pub outline_width: i32,
}

/// A corner of a square, by its direction from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Corner(i32, i32);

impl Geometry {
    /// Where the number of a hop goes, after so many `earlier` ones on its square. `None` is the
    /// centre. It keeps out of the corner that the arrow comes by.
    pub fn corner(self, hop: [Square; 2], earlier: usize, is_covered: bool) -> Option<Corner> {
        let corners_taken = (earlier + usize::from(is_covered)).checked_sub(1)?;
        let [(x, y), (to_x, to_y)] = hop.map(|square| self.centre(square));
        let way_in = Corner((x - to_x).signum(), (y - to_y).signum());
        let corners = [Corner(1, -1), Corner(-1, -1), Corner(1, 1), Corner(-1, 1)];
        corners.into_iter().filter(|&corner| corner != way_in).nth(corners_taken % 3)
    }

    /// It stops short of both centres, and farther short of an end that `is_covered` by a piece.
    pub fn arrow(self, from: Square, to: Square, is_covered: bool) -> ArrowShape {
        let (x, y) = self.centre(from);
        let (to_x, to_y) = self.centre(to);
        let (dx, dy) = (i64::from(to_x - x), i64::from(to_y - y));
        let length = (dx * dx + dy * dy).isqrt().max(1);

        // Distances along the arrow, and then half-widths across it.
        let tail = i64::from(self.weighted(30).min(45));
        let tip = length - if is_covered { tail.max(50) } else { tail };
        let neck = tip - i64::from(self.weighted(28).min(70));
        let shaft = i64::from(self.weighted(5));
        let head = i64::from(self.weighted(15));

        let outline = [
            (tail, shaft),
            (neck, shaft),
            (neck, head),
            (tip, 0),
            (neck, -head),
            (neck, -shaft),
            (tail, -shaft),
        ];
        let mut points = String::new();
        for (along, across) in outline {
            let point_x = i64::from(x) + (dx * along - dy * across) / length;
            let point_y = i64::from(y) + (dy * along + dx * across) / length;
            points += &format!("{point_x},{point_y} ");
        }
        ArrowShape {
            points,
            fill: "currentColor",
            outline: "#fff",
            outline_width: self.weighted(2),
        }
    }

    /// With no `label`, it is only a dot.
    pub fn landing(self, square: Square, label: &str, corner: Option<Corner>) -> LandingShape {
        let radius = self.weighted(match corner {
            _ if label.is_empty() => 9,
            Some(_) => 18,
            None => 24,
        });
        let Corner(dx, dy) = corner.unwrap_or(Corner(0, 0));
        let (x, y) = self.centre(square);
        let (x, y) = (x + dx * self.weighted(32), y + dy * self.weighted(32));
        let font_size = match label.len() {
            0 | 1 => radius * 4 / 3,
            2 => radius * 11 / 10,
            _ => radius * 5 / 6,
        };
        LandingShape {
            centre: (x, y),
            radius,
            outline_width: self.weighted(3),
            font_size,
            baseline: y + font_size * 7 / 20,
        }
    }

    pub fn ring(self, square: Square) -> RingShape {
        let width = self.weighted(6);
        RingShape {
            centre: self.centre(square),
            radius: self.weighted(41).min(80),
            width,
            outline_width: width * 5 / 3,
        }
    }

    /// Where it `is_covered` by a piece, a star keeps to a corner.
    pub fn star(self, square: Square, is_covered: bool) -> StarShape {
        let (x, y) = self.centre(square);
        if is_covered {
            StarShape::new((x - 28, y - 27), 55)
        } else {
            StarShape::new((x, y), self.weighted(100).min(200))
        }
    }
}

impl StarShape {
    pub fn new((x, y): Point, percent: i32) -> Self {
        let scaled = |length: i32| length * percent / 100;
        let corners = STAR.map(|(dx, dy)| format!("{} {}", x + scaled(dx), y + scaled(dy)));
        Self { outline: format!("M{}z", corners.join(" ")), outline_width: scaled(5).max(3) }
    }
}

impl ArrowShape {
    /// A hop that loses the knight is hollow, which tells it apart with no help from colour.
    pub fn hollow_if(self, is_risky: bool) -> Self {
        if !is_risky {
            return self;
        }
        Self {
            fill: self.outline,
            outline: self.fill,
            outline_width: self.outline_width * 2,
            ..self
        }
    }

    pub fn svg(&self) -> String {
        let Self { points, fill, outline, outline_width } = self;
        format!(
            "<polygon points=\"{points}\" fill=\"{fill}\" stroke=\"{outline}\" \
             stroke-width=\"{outline_width}\" stroke-linejoin=\"round\"/>"
        )
    }
}

impl LandingShape {
    pub fn svg(&self, label: &str) -> String {
        let Self { centre: (x, y), radius, outline_width, font_size, baseline } = self;
        format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"currentColor\" stroke=\"#fff\" \
             stroke-width=\"{outline_width}\"/>\
             <text x=\"{x}\" y=\"{baseline}\" fill=\"#fff\" font-size=\"{font_size}\" \
             font-weight=\"700\" text-anchor=\"middle\">{label}</text>"
        )
    }
}

impl RingShape {
    pub fn svg(&self) -> String {
        let Self { centre: (x, y), radius, width, outline_width } = self;
        let circle = format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none""#);
        format!(
            "{circle} stroke=\"#fff\" stroke-width=\"{outline_width}\"/>\
             {circle} stroke=\"currentColor\" stroke-width=\"{width}\"/>"
        )
    }
}
