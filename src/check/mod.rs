//! Reading what a program printed, and judging the routes in it.

mod judge;
mod output;
pub(crate) mod program;
mod review;

pub(crate) use judge::{AllRoutes, Explanation, Judgement};
pub(crate) use output::{Base, Doubt, Given, Notes, OutputError, Reading, Run};
pub(crate) use review::{Dilemma, Finding, Review, Reviewed, review};
