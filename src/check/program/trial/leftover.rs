//! Whether a program remembers its earlier calls, which can look like any other bug.

use crate::check::program::pair::Pair;
use crate::check::program::run::outcome::Outcome;

const RECHECKED_PAIRS: usize = 6;
/// One runaway call may be a busy machine's, and each costs seconds to ask again.
const FEWEST_RUNAWAYS: usize = 3;

/// Failed pairs that an earlier call may have spoilt.
pub(super) fn suspects(outcomes: &[Outcome]) -> Vec<Pair> {
    let failed = outcomes.iter().skip(1).filter(|outcome| outcome.failure().is_some());
    let (runaways, others): (Vec<&Outcome>, Vec<&Outcome>) = failed.partition(|it| it.is_runaway());
    // If all run away, a fresh start does not help.
    let is_worth_asking = runaways.len() >= FEWEST_RUNAWAYS && runaways.len() + 1 < outcomes.len();
    let runaway = runaways.first().filter(|_| is_worth_asking);
    let spaced = others.iter().step_by(others.len().div_ceil(RECHECKED_PAIRS).max(1));
    spaced.chain(runaway).map(|outcome| outcome.pair).collect()
}

/// Whether some answer differs on a fresh start, in a program that does not choose its moves at
/// random. `rechecks` has each suspect twice.
pub(super) fn has_leftover_state(outcomes: &[Outcome], rechecks: &[Outcome]) -> bool {
    let differs = |fresh: &Outcome| {
        outcomes.iter().any(|it| it.pair == fresh.pair && !it.has_same_answer_as(fresh))
    };
    let is_steady = rechecks.chunks_exact(2).all(|twice| twice[0].has_same_answer_as(&twice[1]));
    is_steady && rechecks.chunks_exact(2).any(|twice| differs(&twice[0]))
}
