//! The failing calls that a report shows: the smallest of each kind, and what is wrong with it.

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::findings::Findings;
use crate::board::{Board, Safety, Spelling, Square};
use crate::check::Judgement;
use crate::check::program::pair::Pair;
use crate::check::program::run::answer::CallResult;
use crate::check::program::run::outcome::{Failure, Outcome, quoted};
use crate::check::program::source::ProgramError;
use crate::notation::{counted, grouped};
use crate::search::Verdict;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub kind: Failure,
    /// "Too long: 596 pairs".
    pub title: String,
    pub pair: Pair,
    pub call: String,
    /// Either may be empty.
    pub printed: String,
    pub returned: String,
    /// The bad hop, or the error.
    pub fault: String,
    /// What grew or stood still in an endless loop. It may be empty.
    pub state_of_loop: String,
    /// For an endless loop, it has only that loop's first line.
    #[serde(skip)]
    pub error: Option<ProgramError>,
    pub judgement: Option<Judgement>,
    pub bad_hop: Option<usize>,
    pub shortest_route: Vec<Square>,
}

impl Failure {
    fn label(self) -> &'static str {
        match self {
            Self::TooLong => "Too long",
            Self::Illegal => "Illegal",
            Self::WrongEndpoints => "Wrong ends",
            Self::WrongCount => "Miscounted",
            Self::NoAnswer => "No route",
            Self::Crashed => "Crashed",
            Self::TimedOut => "Never finished",
        }
    }
}

impl Findings<'_> {
    /// The pairs whose start is their target are a kind of their own, where they all fail.
    pub(super) fn samples(&self, lead: Option<Cause>) -> Vec<Sample> {
        let is_apart = |outcome: &Outcome| {
            self.causes.contains(&Cause::SameSquare) && outcome.pair.is_same_square()
        };
        let mut failed: Vec<&Outcome> = self.failed().collect();
        failed.sort_by_cached_key(|outcome| {
            let Pair { from, to } = outcome.pair;
            let shows_cause = lead.is_none_or(|cause| cause.shows_in(outcome));
            let span = from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
            (
                self.trace_of(outcome.pair).is_none_or(|_| lead.is_some_and(|it| !it.is_traced())),
                !shows_cause,
                from == to,
                outcome.pair.fewest_moves(),
                span,
                outcome.pair.numbers(self.base),
            )
        });
        let mut samples = Vec::new();
        while let Some(&smallest) = failed.first() {
            let count_before = failed.len();
            failed.retain(|other| {
                (other.failure(), is_apart(other)) != (smallest.failure(), is_apart(smallest))
            });
            samples.extend(
                smallest
                    .failure()
                    .map(|kind| self.sample(smallest, kind, count_before - failed.len())),
            );
        }
        samples
    }

    fn sample(&self, outcome: &Outcome, kind: Failure, count: usize) -> Sample {
        let explanation = outcome
            .judgement()
            .map(|judgement| judgement.explain(&Board::default(), Safety::Off, Spelling::Name));
        let traced = self.trace_of(outcome.pair);
        let loop_lines = traced.and_then(|traced| traced.loop_lines.as_ref());
        let mut sentences = Vec::from_iter(
            outcome
                .conflict
                .filter(|&it| Some(it) != self.usual_conflict())
                .map(|it| it.to_string()),
        );
        sentences.push(fault(outcome));
        let has_leftover_state = self.lead() == Some(Cause::LeftoverState);
        if has_leftover_state {
            sentences.push("That was after other calls, and alone it may do better.".into());
        }
        Sample {
            kind,
            title: format!(
                "{}: {} {}",
                kind.label(),
                grouped(count),
                if count == 1 { "pair" } else { "pairs" }
            ),
            pair: outcome.pair,
            call: self.call.for_pair(outcome.pair, self.base),
            // A traced call is made afresh, so it shows nothing of what was left over.
            printed: match traced {
                Some(traced) if outcome.printed.is_empty() && !has_leftover_state => {
                    quoted(&traced.printed)
                }
                _ => outcome.printed.clone(),
            },
            returned: outcome.returned.clone(),
            fault: sentences.join(" "),
            state_of_loop: traced.and_then(|it| it.state_of_loop.clone()).unwrap_or_default(),
            error: match loop_lines {
                Some(lines) => Some(ProgramError {
                    line: Some(lines.first),
                    file: lines.file.clone(),
                    ..ProgramError::new("")
                }),
                None => outcome.error().cloned(),
            },
            judgement: outcome.judgement().cloned(),
            bad_hop: explanation.and_then(|explanation| explanation.bad_hop),
            shortest_route: outcome.pair.shortest_route(),
        }
    }
}

/// What is wrong with a failing call, for under what it printed.
pub(crate) fn fault(outcome: &Outcome) -> String {
    let best = counted(outcome.pair.fewest_moves(), "move");
    match &outcome.result {
        CallResult::Route(judged) => {
            let explanation = judged.explain(&Board::default(), Safety::Off, Spelling::Name);
            match (judged.verdict, judged.run.claimed) {
                (Verdict::Shortest, Some(claim)) => {
                    format!(
                        "It says {}, but the route makes {}.",
                        counted(claim, "move"),
                        judged.moves()
                    )
                }
                (Verdict::TooLong { .. }, _) => {
                    let wasted_hop = explanation.details.first().map_or("", String::as_str);
                    format!(
                        "That takes {}, and the shortest route takes {best}. {wasted_hop}",
                        counted(judged.moves(), "move")
                    )
                }
                _ => explanation.headline,
            }
        }
        CallResult::Crashed(error) => format!("It crashed: {error}"),
        CallResult::TimedOut => {
            "It did not finish in time. That is an endless loop, or a search that is far too slow."
                .into()
        }
        _ if outcome.pair.is_same_square()
            && !(outcome.printed.is_empty() && outcome.returned.is_empty()) =>
        {
            "That may be deliberate, but it has no route. The route is that one square, in 0 moves."
                .into()
        }
        CallResult::Count(_) if outcome.is_right_count() => {
            "The count is right, but there is no route with it.".into()
        }
        CallResult::Count(claim) => {
            format!("It says {}, but the shortest route takes {best}.", counted(*claim, "move"))
        }
        CallResult::Unread if !(outcome.printed.is_empty() && outcome.returned.is_empty()) => {
            format!("No route could be read in what it gave. The shortest takes {best}.")
        }
        CallResult::NoRoute | CallResult::Unread => {
            format!("It gave no route. The shortest takes {best}.")
        }
    }
}
