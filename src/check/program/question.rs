//! What is said in place of a verdict.

use serde::{Deserialize, Serialize};

use super::source::ProgramError;

pub(super) const GIVE_THE_CALL: &str = "Give the call, such as knightMoves({from}, {to}).";
pub(super) const MEND_THE_CALL: &str = "If it wants its squares in another form, write that, as in \
    \"[{x1},{y1}]\". If its route is a part of what comes back, add that part to the call.";

/// Why there is no verdict, and the way on. It is never a failure of the program's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Question {
    pub headline: String,
    pub details: Vec<String>,
    /// Some call that was tried never finished.
    pub met_endless_loop: bool,
    /// The first error that it tells of.
    #[serde(skip)]
    pub error: Option<ProgramError>,
}

impl Question {
    pub fn new(headline: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            details: Vec::new(),
            met_endless_loop: false,
            error: None,
        }
    }

    /// For a call of the user's that does not pass both squares.
    pub(super) fn about_call(written: &str, fault: &str) -> Self {
        let name = written.split('(').next().unwrap_or(written);
        Self::new(format!(
            "The call {written} {fault}. Write {{from}} and {{to}} in their places, as in {name}({{from}}, {{to}}), \
             or {{x1}}, {{y1}}, {{x2}} and {{y2}}."
        ))
    }
}
