//! The report on a text that is only read, and not run.

use std::rc::Rc;

use super::messages::{RUNS_PER_PAGE, Readings, Report, Request, Runs};
use crate::board::{Spell, Spelling};
use crate::check::program::{Language, is_driver_output, report_on_appended_driver};
use crate::check::{Finding, Judgement, Review, Reviewed, review};
use crate::notation::{MAX_TEXT, counted};

pub(super) fn read(request: &Request) -> Report {
    let Request { text, given, board, safety, spelling, picked, .. } = request;
    if text.trim().is_empty() {
        return Report::Empty;
    }
    // Text past the limit goes on to the reader, which says so.
    if text.len() <= MAX_TEXT {
        if is_driver_output(text) {
            return Report::Tested {
                result: report_on_appended_driver(text).map(Rc::new),
                can_run_again: false,
            };
        }
        if let Some(language) = Language::of_text(text) {
            let needs_driver =
                |driver: &str| Report::NeedsDriver { language, driver: driver.into() };
            return language.appended_driver().map_or(Report::Runnable, needs_driver);
        }
    }
    match review(text, given, board, *safety) {
        Err(error) => Report::Unreadable(error.to_string()),
        Ok(Reviewed::Certain(review)) => Report::Judged(runs(&review, request)),
        Ok(Reviewed::Doubtful(dilemma)) => {
            let readings = Readings {
                headline: dilemma.headline(),
                labels: dilemma.doubt.readings().map(String::from),
                summaries: dilemma
                    .reviews
                    .each_ref()
                    .map(|review| review.summary(board, *safety, *spelling)),
            };
            let chosen = picked.reading.and_then(|reading| dilemma.reviews.get(reading));
            Report::Doubtful(Rc::new(readings), chosen.map(|review| runs(review, request)))
        }
    }
}

fn runs(review: &Review, Request { board, safety, spelling, picked, .. }: &Request) -> Rc<Runs> {
    let findings = &review.findings;
    let first_failure = findings.iter().position(|finding| !finding.passes());
    let first_fault = first_failure.or_else(|| findings.iter().position(is_faulty));
    let selected = picked.run.or(first_fault).unwrap_or(0).min(findings.len() - 1);
    let page =
        findings.iter().enumerate().skip(selected - selected % RUNS_PER_PAGE).take(RUNS_PER_PAGE);
    let shown = &findings[selected];
    Rc::new(Runs {
        summary: review.summary(board, *safety, *spelling),
        notes: review.notes.sentences().collect(),
        count: findings.len(),
        listed: page.map(|(run, finding)| (run, label(run, finding, *spelling))).collect(),
        next_fault: (selected + 1..findings.len())
            .chain(0..selected)
            .find(|&run| is_faulty(&findings[run])),
        selected,
        ends: shown.ends(),
        reading: shown.reading(),
        judgement: shown.judgement().cloned(),
        explanation: shown.explain(board, *safety, *spelling),
    })
}

fn is_faulty(finding: &Finding) -> bool {
    !finding.passes() || finding.judgement().is_some_and(Judgement::has_wrong_claim)
}

fn label(run: usize, finding: &Finding, preferred: Spelling) -> String {
    let reading = finding.reading().or_preferred(preferred);
    let mut label = format!("{}. {}", run + 1, finding.label());
    if let Some((from, to)) = finding.ends() {
        label += &format!(": {} to {}", reading.write(from), reading.write(to));
    }
    if let Some(judgement) = finding.judgement() {
        label += &format!(", {}", counted(judgement.moves(), "move"));
        label += if judgement.has_wrong_claim() { ", miscounted" } else { "" };
    }
    label
}
