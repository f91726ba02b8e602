//! Backtracking with Warnsdorff's rule, in textbook form.

use super::Walk;
use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Hop(Square),
    BackUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Toured,
    /// Every path from the start has been tried.
    Exhausted,
    OutOfSteps,
}

pub(super) fn backtrack(walk: &mut Walk, most_steps: usize, mut log: impl FnMut(Step)) -> Ending {
    // For each square of the path, how many of its candidates have been tried.
    let mut tried = vec![0];
    for _ in 0..most_steps {
        let here = tried.len() - 1;
        if walk.is_tour() {
            return Ending::Toured;
        } else if let Some(&next) =
            walk.candidates().get(tried[here]).filter(|_| !walk.has_no_way_home())
        {
            tried[here] += 1;
            tried.push(0);
            walk.hop(next);
            log(Step::Hop(next));
        } else if here > 0 {
            tried.pop();
            walk.back_up();
            log(Step::BackUp);
        } else {
            return Ending::Exhausted;
        }
    }
    if walk.is_tour() { Ending::Toured } else { Ending::OutOfSteps }
}
