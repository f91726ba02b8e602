//! Going from one shortest route to the next by number.

use num_bigint::BigUint;

use super::{Count, Routes};
use crate::board::Square;

/// [`Routes`] with their counting done once, for a caller that will ask for many by number.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NumberedRoutes {
    pub routes: Routes,
    pub count: Count,
    ways: Vec<BigUint>,
}

impl NumberedRoutes {
    pub fn new(routes: Routes) -> Self {
        let ways = routes.ways_onward(true);
        Self { count: Count(ways.last().cloned().unwrap_or_default()), routes, ways }
    }

    pub fn get(&self, number: &Count) -> Option<Vec<Square>> {
        self.routes.numbered(number, &self.ways)
    }

    /// `None` if `route` is not one of them.
    pub fn number_of(&self, route: &[Square]) -> Option<Count> {
        self.routes.number_of(route, &self.ways)
    }

    /// After the last number comes the first.
    pub fn after(&self, number: &Count) -> Count {
        if *number >= self.count { 1.into() } else { Count(&number.0 + 1u32) }
    }

    pub fn before(&self, number: &Count) -> Count {
        if *number <= 1.into() { self.count.clone() } else { Count(&number.0 - 1u32) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Traveller};

    #[test]
    fn each_route_has_its_place_in_the_list_as_its_number() {
        let board = Board::default();
        let knight = Traveller::new(&board, Square::new(0, 0)).unwrap();
        let numbered = NumberedRoutes::new(knight.routes_to(Square::new(7, 7)).unwrap());
        let routes: Vec<Vec<Square>> = numbered.routes.iter().collect();
        for (route, number) in routes.iter().zip(1..) {
            assert_eq!(numbered.number_of(route), Some(number.into()));
            assert_eq!(numbered.number_of(&route[1..]), None);
        }
        for other in &routes {
            let spliced = [&routes[0][..3], &other[3..]].concat();
            assert_eq!(numbered.number_of(&spliced).is_some(), routes.contains(&spliced));
        }
    }
}
