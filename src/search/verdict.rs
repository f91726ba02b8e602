//! The verdict on a route that someone else found.

use crate::board::{Error, Obstacle, Square, Traveller};

/// What [`Traveller::judge`] makes of a route. Of the faults, the first that fits is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Verdict {
    /// It is one of the shortest routes.
    Shortest,
    /// No knight can start on its first square.
    BadStart(Error),
    /// One of its hops is not allowed.
    Illegal {
        /// The first such hop, counted from 1.
        hop: usize,
        /// What is wrong with the square that it lands on.
        obstacle: Obstacle,
    },
    /// It is empty, or joins other squares than the start and the target.
    WrongEndpoints,
    /// There is a shorter route.
    TooLong {
        /// The moves in a shortest one.
        best: usize,
    },
}

impl Traveller<'_> {
    /// Whether `route`, with both its ends, is a shortest route from this knight's start to
    /// `target`.
    ///
    /// ```
    /// use knights_travails::{Board, Obstacle, Square, Traveller, Verdict};
    ///
    /// let [a1, b3, c2, d4] = [[0, 0], [1, 2], [2, 1], [3, 3]].map(Square::from);
    /// let board = Board::default();
    /// let knight = Traveller::new(&board, a1)?;
    /// assert_eq!(knight.judge(&[a1, c2, d4], d4), Verdict::Shortest);
    /// assert_eq!(knight.judge(&[a1, c2, d4, b3], b3), Verdict::TooLong { best: 1 });
    /// assert_eq!(knight.judge(&[a1, d4], d4), Verdict::Illegal { hop: 1, obstacle: Obstacle::NotAHop(a1) });
    /// # Ok::<(), knights_travails::Error>(())
    /// ```
    pub fn judge(&self, route: &[Square], target: Square) -> Verdict {
        let Some(&first) = route.first() else { return Verdict::WrongEndpoints };
        let best = self.route_to(target).ok().flatten().map(|best| best.len() - 1);
        let mover = Traveller::new(self.board, first).map(|mover| mover.with_safety(self.safety));
        Verdict::of(route, mover, [self.start, target], best)
    }
}

impl Verdict {
    /// `mover` is the knight on the route's first square, and `best` the fewest moves between the
    /// `ends`.
    pub(crate) fn of(
        route: &[Square],
        mover: Result<Traveller, Error>,
        ends: [Square; 2],
        best: Option<usize>,
    ) -> Self {
        let landings = match mover {
            Ok(knight) => knight.landings(),
            Err(error) => return Self::BadStart(error),
        };
        let moves = route.len() - 1;
        for hop in 1..=moves {
            if let Some(obstacle) = landings.refusal(route[hop - 1], route[hop], hop == moves) {
                return Self::Illegal { hop, obstacle };
            }
        }
        match best.filter(|_| [route[0], route[moves]] == ends) {
            Some(best) if best == moves => Self::Shortest,
            Some(best) => Self::TooLong { best },
            None => Self::WrongEndpoints,
        }
    }
}
