//! The answer line, in words.

use super::{State, Tab};
use crate::board::Square;
use crate::notation::counted;
use crate::practice::{Attempt, Verdict};
use crate::search::{Candidate, Moment, Trace};

impl State {
    /// What the status region says. A tick never changes it, so a screen reader hears it once.
    pub fn status(&self) -> String {
        match (self.tab, &self.trace, self.attempt_in_view()) {
            (Tab::Search, Some(_), _) if self.searching.playing => "Searching…".into(),
            (Tab::Search, Some(_), _) => self.search_sentence(),
            (Tab::Check, ..) => self.check_status(),
            (_, _, Some(attempt)) => attempt_status(attempt),
            (Tab::Practice, ..) if self.problem.from.is_none() => {
                "Choose an exercise, or pick two squares to set your own.".into()
            }
            _ => self.solution.answer.clone().unwrap_or_else(|| self.instruction()),
        }
    }

    fn instruction(&self) -> String {
        let start = if self.problem.board.pieces().is_empty() {
            "a square for the knight"
        } else {
            "a knight or an empty square"
        };
        match (self.problem.from, self.problem.to) {
            (Some(from), _) => format!("Knight on {from}. Now pick its target."),
            (None, Some(to)) => format!("The target is {to}. Now pick {start}."),
            (None, None) => format!("Pick {start}, then a target."),
        }
    }

    fn check_status(&self) -> String {
        let all = &self.checking.judgements;
        let headline = &self.checking.explanation.headline;
        match all.len() {
            0 if self.checking.text.is_empty() => "Paste what your program printed, to have its route judged.".into(),
            0 => "No verdict yet.".into(),
            1 => headline.clone(),
            runs => {
                let shortest = all.iter().filter(|judgement| judgement.verdict == Verdict::Shortest).count();
                format!("{runs} runs, {shortest} shortest. Run {}. {headline}", self.checking.selected + 1)
            }
        }
    }

    /// What has just happened in the search, and why it matters.
    pub fn search_sentence(&self) -> String {
        let (Some(trace), Some(from)) = (&self.trace, self.problem.from) else { return String::new() };
        let step = self.searching.step;
        let route = trace.route.as_deref().unwrap_or_default();
        match trace.moment(step) {
            Moment::Begin => format!(
                "The queue holds only the start, {from}, at depth 0. Step forward to take it out and try its moves."
            ),
            Moment::Expand(square) => expansion(trace, square, step),
            Moment::Found(target) => format!(
                "Took {target}: the target, {} away. Every nearer square left the queue before it, so no shorter route exists.",
                counted(trace.depth(target), "move")
            ),
            Moment::WalkBack(links) if links + 1 == route.len() => {
                format!(
                    "Back at the start. Read forwards, the parent links are route 1: {} from {from} to {}.",
                    counted(links, "move"),
                    route[links]
                )
            }
            Moment::WalkBack(links) => {
                let child = route.len() - links;
                format!("Walking back: {} was first reached from its parent, {}.", route[child], route[child - 1])
            }
            Moment::Exhausted => {
                let seen = counted(trace.seen(step).len(), "square");
                let ending = self.solution.answer.as_deref().unwrap_or("Each now shows its distance from the start.");
                format!("The queue is empty after {seen}. {ending}")
            }
        }
    }
}

fn expansion(trace: &Trace, square: Square, step: usize) -> String {
    let depth = trace.depth(square);
    let added = trace.candidates(square).filter(|&(_, outcome)| outcome == Candidate::Added).count();
    let found = match added {
        0 => "It leads nowhere new.".into(),
        _ => format!("Added {} to the back, at depth {}.", counted(added, "new square"), depth + 1),
    };
    let ending = if trace.ends_layer(step) { format!(" Depth {depth} is finished.") } else { String::new() };
    format!("Took {square}, at depth {depth}, from the front of the queue. {found}{ending}")
}

fn attempt_status(attempt: &Attempt) -> String {
    let exercise = &attempt.exercise;
    let (moves, best) = (counted(attempt.moves(), "move"), exercise.best_moves());
    let time = exercise.queen.map(|_| format!(" and {}", clock(attempt.elapsed))).unwrap_or_default();
    match (attempt.goal(), attempt.hint) {
        _ if attempt.gave_up => format!("The best takes {}.", counted(best, "move")),
        (None, _) if attempt.moves() == best => format!("Solved in {moves}{time}: the best possible."),
        (None, _) => format!("Solved in {moves}{time}: {} more than the best, {best}.", attempt.moves() - best),
        (Some(goal), Some(hint)) => format!("Hint: hop to {hint} on the way to {goal}."),
        (Some(goal), None) => {
            let rule =
                if exercise.safe && !exercise.board.pieces().is_empty() { ", avoiding attacked squares" } else { "" };
            format!("Hop the knight from {} to {goal}{rule}.", attempt.square())
        }
    }
}

/// Milliseconds as `1:05`.
pub(crate) fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}
