//! What lies under the route: all the other shortest routes, or the distance map.

use super::{Geometry, LineKind, Lines, Palette, layer_tint};
use crate::board::Square;
use crate::search::{Distances, NumberedRoutes};

/// A key with more steps would not fit a phone.
const MOST_STEPS_IN_A_KEY: usize = 9;

/// The page's board and a diagram both draw this, so they cannot disagree.
#[derive(Clone, Copy)]
pub(crate) enum Backdrop<'a> {
    AllRoutes(&'a NumberedRoutes),
    Distances(&'a Distances),
}

impl Backdrop<'_> {
    pub fn lines(self) -> Option<Lines> {
        let Self::AllRoutes(all) = self else { return None };
        Some(Lines { kind: LineKind::Alternative, hops: all.routes.hops() })
    }

    /// Each square that can be reached, with its distance and its tint.
    pub fn distances(self) -> Vec<(Square, usize, usize)> {
        let Self::Distances(distances) = self else { return Vec::new() };
        let farthest = distances.farthest();
        distances
            .iter()
            .map(|(square, moves)| (square, moves, layer_tint(moves, farthest)))
            .collect()
    }
}

/// The distances that the map's key shows, from 0 to `farthest`, each with its tint.
pub(crate) fn distance_key(farthest: usize) -> Vec<(usize, usize)> {
    let stride = farthest.div_ceil(MOST_STEPS_IN_A_KEY - 1).max(1);
    let distances = (0..farthest).step_by(stride).chain([farthest]);
    distances.map(|moves| (moves, layer_tint(moves, farthest))).collect()
}

impl Geometry {
    /// Fills each square with its percentage of the scale. All those of one tint are a single path.
    pub fn tints(self, tints: &[(Square, usize)], palette: Palette) -> String {
        let mut outlines = vec![String::new(); 101];
        for &(square, percent) in tints {
            outlines[percent] += &self.outline(square);
        }
        let mut paths = String::new();
        for (percent, outline) in outlines.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let fill = palette.tint(percent);
            paths +=
                &format!(r#"<path fill="{fill}" shape-rendering="crispEdges" d="{outline}"/>"#);
        }
        paths
    }

    /// A square's distance. Where it `is_covered` by a piece or a star, that keeps to a corner.
    pub fn distance_number(self, square: Square, moves: usize, is_covered: bool) -> String {
        let (x, y) = self.centre(square);
        let (x, baseline, size) =
            if is_covered { (x - 37, y + 44, 22) } else { (x, y + 11, self.weighted(30).min(50)) };
        format!(r#"<text x="{x}" y="{baseline}" font-size="{size}">{moves}</text>"#)
    }

    /// Sets the `numbers` in a quiet type, if the squares have room for them.
    pub fn distance_numbers(self, numbers: impl Iterator<Item = String>, ink: &str) -> String {
        if !self.fits_numbers() {
            return String::new();
        }
        let numbers: String = numbers.collect();
        format!(r#"<g fill="{ink}" fill-opacity=".8" text-anchor="middle">{numbers}</g>"#)
    }
}

#[test]
fn a_key_has_every_distance_or_an_even_few() {
    let shown =
        |farthest| distance_key(farthest).into_iter().map(|(moves, _)| moves).collect::<Vec<_>>();
    assert_eq!(shown(0), [0]);
    assert_eq!(shown(6), [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(shown(42), [0, 6, 12, 18, 24, 30, 36, 42]);
    assert_eq!(shown(9), [0, 2, 4, 6, 8, 9]);
}
