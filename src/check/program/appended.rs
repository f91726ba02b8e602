//! The report on what a driver printed from the end of a student's program.

use super::call::{Call, Origin, with_placeholders};
use super::diagnosis::diagnose;
use super::habits::Habits;
use super::outcome::{Outcome, Pair};
use super::protocol::{Event, Reply, read_event};
use super::question::Question;
use super::report::{ALL_PAIRS, EarlyEnd, Findings, ProgramReport};
use crate::board::{Size, Spelling};
use crate::check::Base;

pub(crate) fn report_on_appended_driver(text: &str) -> Result<ProgramReport, Question> {
    let mut call = String::from("the call on [x1, y1], [x2, y2]");
    let mut replies = Vec::new();
    for event in text.lines().filter_map(read_event) {
        match event {
            Event::Found(found) => {
                call = found;
                replies.clear();
            }
            Event::Answered(numbers, reply) => replies.push((numbers, reply)),
            _ => {}
        }
    }
    let base = if replies.iter().any(|(numbers, _)| numbers.contains(&8)) {
        Base::One
    } else {
        Base::Zero
    };
    let outcome = |(numbers, reply): &([i32; 4], Reply)| {
        let [x1, y1, x2, y2] = numbers.map(|number| number - base.first());
        let pair = Pair::new([x1, y1], [x2, y2]);
        let is_on_board = Size::STANDARD.contains(pair.from) && Size::STANDARD.contains(pair.to);
        is_on_board.then(|| Outcome::of(pair, reply, &Habits::plain(base, Spelling::Pair)))
    };
    let outcomes: Vec<Outcome> = replies.iter().filter_map(outcome).take(ALL_PAIRS).collect();
    if outcomes.is_empty() {
        return Err(Question::new(
            "Nothing in the program gave a route. Give the call, where the driver has a line for it.",
        ));
    }
    let findings = Findings {
        call: &Call::described(Origin::Given, with_placeholders(&call)),
        base,
        outcomes: &outcomes,
        sample: &outcomes,
        causes: diagnose(&outcomes),
        early_end: (outcomes.len() < ALL_PAIRS).then_some(EarlyEnd::CutShort),
    };
    Ok(findings.report(Vec::new()))
}
