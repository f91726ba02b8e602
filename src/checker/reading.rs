//! The report on a text that is only read, and not run.

use std::rc::Rc;

use super::messages::{AppendedDriver, RUNS_PER_PAGE, Readings, Report, Request, Runs, TextKind};
use super::recognising::{advice_on_other_language, recognise};
use super::sources::Sources;
use crate::board::{Spell, Spelling};
use crate::check::program::{Language, is_driver_output, report_on_appended_driver};
use crate::check::{Finding, Review, Reviewed, review};
use crate::notation::{MAX_TEXT, counted};

/// A driver prints 4,096 answers, and a wrong program's may be long.
pub(super) const MAX_DRIVER_OUTPUT: usize = 8 * MAX_TEXT;

pub(super) fn read(request: &Request) -> Report {
    let files = &request.files;
    if files.iter().all(|file| file.text.trim().is_empty()) {
        return Report::Empty;
    }
    match request.kind.unwrap_or_else(|| recognise(files)) {
        TextKind::JavaScript => read_program(Language::JavaScript, request),
        TextKind::Ruby => read_program(Language::Ruby, request),
        TextKind::Python => read_program(Language::Python, request),
        TextKind::OtherLanguage => Report::OtherLanguage(Rc::new(advice_on_other_language(files))),
        TextKind::Output => {
            let texts: Vec<&str> = files.iter().map(|file| &*file.text).collect();
            read_output(&texts.join("\n---\n"), request)
        }
    }
}

fn read_program(language: Language, request: &Request) -> Report {
    if request.files.iter().any(|file| file.text.len() > MAX_TEXT) {
        return Report::Unreadable("The program is longer than the limit of 1 MB.".into());
    }
    let driver = language.appended_driver().map(|code| {
        let file = Sources::new(language, &request.files).entry_name();
        let interpreter = if language == Language::Ruby { "ruby" } else { "python3" };
        let command = format!("{interpreter} \"{file}\" > out.txt");
        Rc::new(AppendedDriver { code: code.into(), file, command })
    });
    Report::Runnable(language, driver)
}

fn read_output(text: &str, request: &Request) -> Report {
    let Request { given, board, safety, spelling, picked, .. } = request;
    if is_driver_output(text) {
        // A file is read only up to the limit, so its last line may be cut.
        let is_cut = text.len() >= MAX_DRIVER_OUTPUT;
        let whole_lines =
            text.rsplit_once('\n').filter(|_| is_cut).map_or(text, |(lines, _)| lines);
        return Report::DriverOutput(Rc::new(report_on_appended_driver(whole_lines).into()));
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
    let selected = picked.run.or(first_failure).unwrap_or(0).min(findings.len() - 1);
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
            .find(|&run| !findings[run].passes()),
        selected,
        ends: shown.ends(),
        reading: shown.reading(),
        judgement: shown.judgement().cloned(),
        explanation: shown.explain(board, *safety, *spelling),
    })
}

fn label(run: usize, finding: &Finding, preferred: Spelling) -> String {
    let reading = finding.reading().or_preferred(preferred);
    let mut label = format!("{}. {}", run + 1, finding.label());
    if let Some((from, to)) = finding.ends() {
        label += &format!(": {} to {}", reading.write(from), reading.write(to));
    }
    if let Some(judgement) = finding.judgement() {
        label += &format!(", {}", counted(judgement.moves(), "move"));
        let is_also_miscounted = judgement.has_wrong_claim() && !judgement.is_shortest();
        label += if is_also_miscounted { ", miscounted" } else { "" };
    }
    label
}
