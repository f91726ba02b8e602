//! The knight's ride along its route, as the frames of an animation.

use super::{Diagram, Geometry, Point};
use crate::board::Square;

/// So many keep a GIF of the 8x8 board under 2 MB.
pub(crate) const MOST_MOVES_IN_A_GIF: usize = 60;
/// With more, drawing a frame would hold up the page.
pub(crate) const MOST_PIECES_IN_A_GIF: usize = 256;

/// How much of a hop has been made in each frame between two squares, as a percentage.
const GLIDE: [i32; 5] = [8, 28, 54, 78, 94];
/// On a crowded board a hop is a few pixels long.
const SHORT_GLIDE: [i32; 1] = [50];

/// A moment of the ride.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ride {
    pub hops_made: usize,
    pub percent_of_next_hop: i32,
    /// How many hops have their arrows.
    pub hops_drawn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub ride: Ride,
    pub milliseconds: u16,
}

impl Ride {
    pub(super) fn knight_centre(self, geometry: Geometry, route: &[Square]) -> Point {
        let (x, y) = geometry.centre(route[self.hops_made]);
        let Some(&next) = route.get(self.hops_made + 1) else { return (x, y) };
        let (next_x, next_y) = geometry.centre(next);
        let percent = self.percent_of_next_hop;
        (x + (next_x - x) * percent / 100, y + (next_y - y) * percent / 100)
    }
}

impl Diagram<'_> {
    /// The knight waits on its start, rests after each hop, and waits longest at the end.
    pub fn frames(&self) -> Vec<Frame> {
        let moves = self.subject.route().len().saturating_sub(1);
        let (glide, rest): (&[i32], u16) =
            if self.geometry().is_crowded() { (&SHORT_GLIDE, 120) } else { (&GLIDE, 300) };
        let mut frames = vec![Frame { ride: Ride::default(), milliseconds: 800 }];
        for hop in 1..=moves {
            for &percent_of_next_hop in glide {
                let ride = Ride { hops_made: hop - 1, percent_of_next_hop, hops_drawn: hop };
                frames.push(Frame { ride, milliseconds: 40 });
            }
            let ride = Ride { hops_made: hop, percent_of_next_hop: 0, hops_drawn: hop };
            frames.push(Frame { ride, milliseconds: if hop == moves { 2500 } else { rest } });
        }
        frames
    }
}
