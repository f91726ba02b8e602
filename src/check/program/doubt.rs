//! Reasons to think that the failures of a whole run are not the program's own.

use super::call::Origin;
use super::cause::Cause;
use super::guesses::{Likelihood, makes_its_own_object};
use super::outcome::{CallResult, Outcome};
use super::question::{GIVE_THE_CALL, Question};
use super::report::{Findings, SAME_SQUARE_PAIRS, score, what_happened};
use super::source::Program;
use super::tried::Tried;
use crate::board::Size;

/// The question to ask in place of the report, if there is one.
pub(super) fn doubt(
    findings: &Findings,
    chosen: &Tried,
    program: Option<&Program>,
) -> Option<Question> {
    let failed: Vec<&Outcome> = findings.failed().collect();
    let lacking =
        failed.iter().find(|outcome| outcome.lacks.is_some() && outcome.judgement().is_none());
    let shown = *lacking.or(failed.first())?;
    let headline = match lacking.and_then(|outcome| outcome.lacks.as_ref()) {
        Some(thing) => format!("The call needs {thing}, which is not here. {GIVE_THE_CALL}"),
        None => {
            doubt_about_size(findings).or_else(|| doubt_about_guess(findings, chosen, program?))?
        }
    };
    let pairs = findings.outcomes.len();
    let mut details = vec![
        format!("It passes {}.", score(pairs - failed.len(), pairs)),
        format!("{} {}", findings.call.for_pair(shown.pair, findings.base), what_happened(shown)),
    ];
    if let Some(error) = &chosen.load_report.error {
        details.push(format!("Its top-level code crashed: {error}"));
    }
    Some(Question {
        headline,
        details,
        met_endless_loop: shown.result == CallResult::TimedOut,
        error: shown.error().or(chosen.load_report.error.as_ref()).cloned(),
    })
}

fn doubt_about_size(findings: &Findings) -> Option<String> {
    let Origin::Example { other_size: Some(size), .. } = findings.call.origin else { return None };
    let mut landings = findings.outcomes.iter().flat_map(Outcome::path);
    let has_other_edges = size < 8 || landings.any(|&square| !Size::STANDARD.contains(square));
    has_other_edges
        .then(|| format!("Its example passes {size}, which may be the board's size. Give a call for the 8x8 board."))
}

fn doubt_about_guess(findings: &Findings, chosen: &Tried, program: &Program) -> Option<String> {
    let call = findings.call;
    if call.origin != Origin::Guess {
        return None;
    }
    let has_unexplained_failures =
        findings.failed().count() > SAME_SQUARE_PAIRS && findings.causes.is_empty();
    let may_not_be_set_up = chosen.load_report.error.is_some() || makes_its_own_object(&call.shown);
    let is_helper =
        Likelihood::of(&call.name) != Likelihood::TheExercisesName && program.is_helper(&call.name);
    let caller_could_mend = findings.causes.contains(&Cause::LeftoverState)
        || findings.failed().all(|outcome| outcome.pair.is_same_square());

    let reason = if may_not_be_set_up && has_unexplained_failures {
        format!(
            "{} fails some pairs, but the program may not be set up as its author meant.",
            call.name
        )
    } else if is_helper && caller_could_mend {
        format!("{} fails some pairs, but what calls it may see to those.", call.name)
    } else {
        return None;
    };
    Some(format!(
        "{reason} If that is how it is meant to be called, give the call: {}",
        call.in_general()
    ))
}
