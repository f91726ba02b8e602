//! Reasons to think that a whole run's failures are not the program's own, or that its passes are
//! not the whole story.

use super::cause::Cause;
use super::findings::{Findings, score};
use crate::board::Size;
use crate::check::program::find_call::discoveries::Discoveries;
use crate::check::program::find_call::evidence::Evidence;
use crate::check::program::find_call::guesses::{Likelihood, makes_its_own_object};
use crate::check::program::find_call::tried::Tried;
use crate::check::program::pair::SAME_SQUARE_PAIRS;
use crate::check::program::question::{GIVE_THE_CALL, Question};
use crate::check::program::run::answer::CallResult;
use crate::check::program::run::call::Origin;
use crate::check::program::run::outcome::{Outcome, what_happened};
use crate::check::program::source::Program;

const UNREAD: &str = "What the call gives does not read as one route. Have it print or return the \
    route's squares, or give a call that does.";

/// The question to ask in place of the report, if there is one.
pub(crate) fn doubt(
    findings: &Findings,
    chosen: &Tried,
    discoveries: &Discoveries,
) -> Option<Question> {
    let failed: Vec<&Outcome> = findings.failed().collect();
    let pairs = findings.outcomes.len();
    let mut details = vec![format!("It passes {}.", score(pairs - failed.len(), pairs))];
    if failed.is_empty() {
        let headline = doubt_about_print(findings, chosen)
            .or_else(|| doubt_about_caller(chosen, discoveries))?;
        let first = findings.outcomes.first()?;
        let call = findings.call.for_pair(first.pair, findings.base);
        details.push(format!("{call} {}", what_happened(first)));
        return Some(Question { details, ..Question::new(headline) });
    }

    let program = discoveries.program.as_deref();
    let lacking =
        failed.iter().find(|outcome| outcome.lacks.is_some() && outcome.judgement().is_none());
    let unread: Vec<&&Outcome> =
        failed.iter().filter(|outcome| outcome.may_hide_route(findings.base)).collect();
    let (shown, headline) = match lacking {
        Some(shown) => {
            let thing = shown.lacks.as_ref()?;
            (shown, format!("The call needs {thing}, which is not here. {GIVE_THE_CALL}"))
        }
        // A command's output is all that there is to judge.
        None if program.is_some() && unread.len() * 4 > pairs => (unread[0], UNREAD.into()),
        None => {
            let headline = doubt_about_size(findings)
                .or_else(|| doubt_about_guess(findings, chosen, program?))?;
            (&failed[0], headline)
        }
    };
    let call = findings.call.for_pair(shown.pair, findings.base);
    details.push(format!("{call} {}", what_happened(shown)));
    Some(Question {
        headline,
        details,
        met_endless_loop: shown.result == CallResult::TimedOut,
        error: shown.error().or(chosen.load_report.error.as_ref()).cloned(),
    })
}

/// A route or a count that was printed by mistake as an object or as no number.
fn doubt_about_print(findings: &Findings, chosen: &Tried) -> Option<String> {
    let printed = &findings.outcomes.first()?.printed;
    let has = |marks: &[&str]| marks.iter().any(|mark| printed.contains(mark));
    let what = if chosen.habits.prints_no_route && has(&["[object Object]", ":0x", " at 0x"]) {
        "objects in which no squares can be seen"
    } else if has(&["NaN move", "undefined move", "None move"]) {
        "a count of moves that is no number"
    } else {
        return None;
    };
    Some(format!("Its routes are right, but it prints {what}. Mend that, or take it out."))
}

fn doubt_about_caller(chosen: &Tried, discoveries: &Discoveries) -> Option<String> {
    let caller = discoveries.failed_caller_of(chosen)?;
    Some(format!(
        "{} gives right routes, but {}, which calls it, gave none. {GIVE_THE_CALL}",
        chosen.call.name, caller.call.name
    ))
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
    let is_helper = Likelihood::of(&call.name) != Likelihood::TheExercisesName
        && program.call_graph.is_helper(&call.name);
    let caller_could_mend = findings.causes.contains(&Cause::LeftoverState)
        || chosen.evidence == Evidence::FlawedRoute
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
