//! What an exercise asks about a hunt that is under way.

use super::Hunt;
use super::estimate::Estimate;
use crate::board::{Obstacle, Square};

impl Hunt<'_> {
    /// Whether `best`, a shortest route, is the only one. With safety on it may say no when it is.
    pub fn has_only(&self, best: &[Square]) -> bool {
        let estimate = Estimate::new(self, self.knight.board.size().into());
        (1..best.len()).all(|hop| {
            let (square, left) = self.state_after(&best[..hop]);
            let is_as_good = |&next: &Square| {
                estimate
                    .from((next, left & !self.bit(next)))
                    .is_some_and(|to_go| hop + to_go < best.len())
            };
            square.hops().filter(is_as_good).count() == 1
        })
    }

    /// What keeps a knight that has come along `path` off `square`.
    pub fn obstacle_after(&self, path: &[Square], square: Square) -> Option<Obstacle> {
        self.obstacle(square, self.state_after(path).1)
    }

    pub fn stars_left_after(&self, path: &[Square]) -> usize {
        self.state_after(path).1.count_ones() as usize
    }
}
