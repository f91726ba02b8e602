//! Lines between squares, which lie under the arrows and badges.

use super::{DANGER, Geometry, Point};
use crate::board::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lines {
    pub kind: LineKind,
    pub hops: Vec<[Square; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    /// Hops that other routes make.
    Alternative,
    /// From a square to its parent.
    Link,
    /// Moves that are being tried.
    Tried,
    /// A route whose squares have badges of their own.
    Trail,
    /// The two straight parts of one move.
    Guide,
    /// From a piece to a square that it attacks.
    Threat,
}

impl Lines {
    /// A knight's move as a beginner is taught it: two squares straight, then one to the side.
    pub fn letter_l(from: Square, to: Square) -> Self {
        let is_upright = from.y.abs_diff(to.y) == 2;
        let corner = if is_upright { Square::new(from.x, to.y) } else { Square::new(to.x, from.y) };
        Self { kind: LineKind::Guide, hops: vec![[from, corner], [corner, to]] }
    }

    /// An arrow from each square to its parent.
    pub fn to_parents(parents: impl IntoIterator<Item = [Square; 2]>) -> Self {
        Self { kind: LineKind::Link, hops: parents.into_iter().collect() }
    }

    pub fn trail(route: &[Square]) -> Self {
        Self { kind: LineKind::Trail, hops: route.windows(2).map(|hop| [hop[0], hop[1]]).collect() }
    }
}

impl Geometry {
    /// The lines, in the current colour. Those to parents are in the theme's `ink`.
    pub fn lines(self, Lines { kind, hops }: &Lines, ink: &str) -> String {
        let colour = match kind {
            LineKind::Link => ink,
            LineKind::Threat => DANGER,
            _ => "currentColor",
        };
        // Faint lines between badges leave out this percentage at each end, to stop short of them.
        let (width, inset, style) = match kind {
            LineKind::Alternative => (3, 0, r#"opacity=".6""#),
            LineKind::Link => (3, 15, r#"opacity=".6""#),
            LineKind::Tried => (4, 13, r#"stroke-dasharray="1 9""#),
            LineKind::Guide => (22, 0, r#"opacity=".5""#),
            LineKind::Threat => (9, 0, r#"stroke-dasharray="1 16""#),
            LineKind::Trail => ((200 / hops.len().max(1)).clamp(4, 10) as i32, 0, ""),
        };
        let mut path = String::new();
        for (index, &[from, to]) in hops.iter().enumerate() {
            let (x, y) = self.centre(from);
            let (mut to_x, mut to_y) = self.centre(to);
            // The L ends at the edge of its last square, to leave what is there in sight.
            if *kind == LineKind::Guide && index + 1 == hops.len() {
                to_x = x.midpoint(to_x);
                to_y = y.midpoint(to_y);
            }
            let (dx, dy) = ((to_x - x) * inset / 100, (to_y - y) * inset / 100);
            path.push_str(&format!("M{} {} {} {}", x + dx, y + dy, to_x - dx, to_y - dy));
            if *kind == LineKind::Link && self.fits_numbers() {
                path.push_str(&arrowhead((to_x - dx, to_y - dy), (dx, dy)));
            }
        }
        let width = self.weighted(width);
        format!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" {style}/>"#
        )
    }
}

/// Two barbs, on a line that runs in the direction `(dx, dy)`. They are half as long as that.
fn arrowhead((x, y): Point, (dx, dy): Point) -> String {
    let (neck_x, neck_y) = (x - dx / 2, y - dy / 2);
    let (across_x, across_y) = (-dy / 5, dx / 5);
    format!(
        "M{} {} {x} {y} {} {}",
        neck_x + across_x,
        neck_y + across_y,
        neck_x - across_x,
        neck_y - across_y
    )
}
