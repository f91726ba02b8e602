//! Answering many pairs on one board, with one search for those that have the same start.

use std::collections::HashMap;

use super::{Keep, NoRoute, Search};
use crate::board::{Square, Traveller};

/// Past these, what is known is forgotten. A square costs five bytes.
const MOST_SQUARES_KEPT: usize = 40_000_000;
const MOST_STARTS: usize = 100_000;

/// Every knight that it is given must have the same board and the same safety.
///
/// A search of the whole board would be wasted on a start with a few near targets. So it is made
/// only once the start's own searches have covered as much, which costs at most about twice the
/// better choice.
#[derive(Default)]
pub(crate) struct SharedSearches {
    squares_searched: HashMap<Square, usize>,
    whole: HashMap<Square, Search>,
}

impl SharedSearches {
    /// The same answer as [`Traveller::route_or_reason`], for a `target` that is on the board.
    pub fn route(&mut self, knight: &Traveller, target: Square) -> Result<Vec<Square>, NoRoute> {
        let start = knight.start;
        let area = knight.board.size().area();
        if self.whole.len() * area > MOST_SQUARES_KEPT || self.squares_searched.len() > MOST_STARTS
        {
            *self = Self::default();
        }
        let searched = self.squares_searched.entry(start).or_default();
        // The search of the whole board makes no captures.
        if *searched < area || knight.other_piece_at(target).is_some() {
            let search = Search::to(target, &knight.landings(), start, Keep::ParentLinks);
            *searched = area.min(*searched + search.region().size.area());
            return search.route(target).ok_or_else(|| knight.why_no_route(target));
        }
        let search = self
            .whole
            .entry(start)
            .or_insert_with(|| Search::everywhere(&knight.landings(), start));
        search
            .route(target)
            .ok_or_else(|| knight.obstruction(target).unwrap_or_else(|| search.cut_off(target)))
    }
}

#[test]
fn sharing_changes_no_answer() {
    use crate::board::{Board, Color, Piece, Role, Safety, Size};

    let mut rng = fastrand::Rng::with_seed(14);
    for _ in 0..40 {
        let mut board = Board::new(Size::new(rng.i32(3..40), rng.i32(3..30)).unwrap());
        let (squares, density): (Vec<Square>, _) =
            (board.size().squares().collect(), rng.u8(5..70));
        for &square in &squares[2..] {
            match rng.u8(..100) {
                0 => {
                    _ = board
                        .put_piece(square, Piece::new(Color::Black, rng.choice(Role::ALL).unwrap()))
                        .unwrap()
                }
                roll if roll < density => board.add_wall(square).unwrap(),
                _ => {}
            }
        }
        let safety = rng.choice([Safety::Off, Safety::EvenTrades, Safety::NeverAttacked]).unwrap();
        let mut shared = SharedSearches::default();
        for _ in 0..200 {
            let knight =
                Traveller::new(&board, squares[rng.usize(..2)]).unwrap().with_safety(safety);
            let target = *rng.choice(&squares).unwrap();
            assert_eq!(shared.route(&knight, target), knight.route_or_reason(target));
        }
        assert_eq!(shared.whole.len(), 2);
    }
}
