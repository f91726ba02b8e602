//! Discs on the squares, with a number or a sign in each.

use std::fmt::Write;

use super::{Geometry, Point};

pub(crate) const INK: &str = "#1d1b19";
pub(crate) const DANGER: &str = "#c01616";
pub(crate) const HIGHLIGHT: &str = "#ffd83d";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub fill: &'static str,
    pub rim: &'static str,
    pub ink: &'static str,
    pub is_square: bool,
}

pub(crate) struct Badge {
    pub centre: Point,
    pub radius: i32,
    pub look: Look,
    pub label: String,
}

impl Look {
    pub const fn round(fill: &'static str, rim: &'static str, ink: &'static str) -> Self {
        Self { fill, rim, ink, is_square: false }
    }
}

impl Geometry {
    pub fn badge_radius(self) -> i32 {
        if self.is_crowded() { 36 } else { 26 }
    }

    /// The largest board has thousands of badges. So all those of one kind are a single path, and
    /// only those that are `in_sight` and large enough get their labels.
    pub fn badges(
        self,
        badges: impl Iterator<Item = Badge>,
        in_sight: impl Fn(Point) -> bool,
    ) -> String {
        let mut paths = Vec::<(i32, Look, String)>::new();
        let mut labels = String::new();
        for Badge { centre: (x, y), radius, look, label } in badges {
            let place = paths
                .iter()
                .position(|path| (path.0, path.1) == (radius, look))
                .unwrap_or_else(|| {
                    // The small ones sit on the corners of the large, so they come after them.
                    let place = paths.partition_point(|path| path.0 >= radius);
                    paths.insert(place, (radius, look, String::new()));
                    place
                });
            // A line of next to no length is drawn as just its cap.
            let _ = write!(paths[place].2, "M{x} {y}h.01");
            if !label.is_empty() && self.fits_numbers() && in_sight((x, y)) {
                let size = (radius * 6 / 5).min(radius * 5 / 2 / label.chars().count() as i32);
                let baseline = y + size * 7 / 20;
                let ink = look.ink;
                let _ = write!(
                    labels,
                    r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{ink}">{label}</text>"#
                );
            }
        }
        let discs = paths.iter().map(|(radius, Look { fill, rim, is_square, .. }, path)| {
            let cap = if *is_square { "square" } else { "round" };
            let stroke = |colour, width| {
                format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>"#)
            };
            let rim = if self.fits_numbers() { stroke(rim, radius * 2 + 7) } else { String::new() };
            rim + &stroke(fill, radius * 2)
        });
        format!(
            r#"{}<g font-weight="700" text-anchor="middle">{labels}</g>"#,
            discs.collect::<String>()
        )
    }
}
