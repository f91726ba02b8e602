//! The report on what a driver printed from the end of a student's program.

use super::diagnosis::diagnose;
use super::findings::{EarlyEnd, Findings, ProgramReport};
use crate::board::{Size, Spelling};
use crate::check::Base;
use crate::check::program::pair::{ALL_PAIRS, Pair};
use crate::check::program::question::Question;
use crate::check::program::run::call::{Call, Origin, with_placeholders};
use crate::check::program::run::habits::Habits;
use crate::check::program::run::outcome::Outcome;
use crate::check::program::run::protocol::{DriverEvent, Reply, read_event};
use crate::notation::grouped;

const REPLIES_FOR_HABITS: usize = 10;

/// The latest run in the text. A pair is its four numbers, as the program counts.
struct DriverRun {
    call: String,
    replies: Vec<([i32; 4], Reply)>,
    interrupted_at: Option<[i32; 4]>,
    has_finished: bool,
}

impl DriverRun {
    fn of_call(call: String) -> Self {
        Self { call, replies: Vec::new(), interrupted_at: None, has_finished: false }
    }

    fn read(text: &str) -> Self {
        let mut run = Self::of_call("the call on [x1, y1], [x2, y2]".into());
        for event in text.lines().filter_map(read_event) {
            match event {
                DriverEvent::Found(call) => run = Self::of_call(call),
                DriverEvent::Answered(numbers, reply) => run.replies.push((numbers, reply)),
                DriverEvent::Interrupted(numbers) => run.interrupted_at = Some(numbers),
                DriverEvent::Done => run.has_finished = true,
                _ => {}
            }
        }
        run
    }

    fn base(&self) -> Base {
        let has_eight = self.replies.iter().any(|(numbers, _)| numbers.contains(&8));
        if has_eight { Base::One } else { Base::Zero }
    }
}

pub(crate) fn report_on_appended_driver(text: &str) -> Result<ProgramReport, Question> {
    let run = DriverRun::read(text);
    let base = run.base();
    let call = Call::described(Origin::Given, with_placeholders(&run.call));
    let pair_of = |numbers: [i32; 4]| {
        let [x1, y1, x2, y2] = numbers.map(|number| number - base.first());
        let pair = Pair::new([x1, y1], [x2, y2]);
        (Size::STANDARD.contains(pair.from) && Size::STANDARD.contains(pair.to)).then_some(pair)
    };
    let replies: Vec<(Pair, &Reply)> = (run.replies.iter())
        .filter_map(|(numbers, reply)| Some((pair_of(*numbers)?, reply)))
        .take(ALL_PAIRS)
        .collect();
    let first_replies = &replies[..replies.len().min(REPLIES_FOR_HABITS)];
    let habits = Habits::plain(base, Spelling::Pair).with_offers(first_replies, false);
    let outcomes: Vec<Outcome> =
        replies.iter().map(|&(pair, reply)| Outcome::of(pair, reply, &habits)).collect();
    if outcomes.is_empty() && run.has_finished {
        return Err(Question::new(
            "Nothing in the program gave a route. Give the call, where the driver has a line for it.",
        ));
    }

    let interruption = run.interrupted_at.and_then(pair_of).map(|pair| {
        format!("It was stopped in {}, which may be an endless loop.", call.for_pair(pair, base))
    });
    let is_whole = outcomes.len() == ALL_PAIRS;
    if !is_whole && outcomes.iter().all(|outcome| outcome.failure().is_none()) {
        let mut question = Question::new(format!(
            "The run was cut short: the output has {} of the 4,096 pairs.",
            grouped(outcomes.len())
        ));
        question.met_endless_loop = interruption.is_some();
        question.details.push(interruption.unwrap_or_else(|| {
            "A terminal keeps only its last lines, so send the output to a file with > out.txt, \
             and open that. If the run never ends, press Ctrl-C."
                .into()
        }));
        return Err(question);
    }
    let findings = Findings {
        call: &call,
        base,
        outcomes: &outcomes,
        sample: &outcomes,
        causes: diagnose(&outcomes),
        early_end: (!is_whole).then_some(EarlyEnd::CutShort),
        traced: None,
    };
    Ok(findings.report(Vec::from_iter(interruption)))
}
