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

    /// After the last number comes the first.
    pub fn after(&self, number: &Count) -> Count {
        if *number >= self.count { 1.into() } else { Count(&number.0 + 1u32) }
    }

    pub fn before(&self, number: &Count) -> Count {
        if *number <= 1.into() { self.count.clone() } else { Count(&number.0 - 1u32) }
    }
}
