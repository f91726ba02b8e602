//! The `check` command.

use std::collections::VecDeque;
use std::io::{self, Write};

use serde::Serialize;

use super::args::CheckArgs;
use super::input::{Input, unreadable};
use super::{CommandError, Exit, Output, Setting, pairs, remark};
use crate::board::Spelling;
use crate::check::{
    AllRoutes, Base, Dilemma, Doubt, Explanation, Finding, Given, Reading, Reviewed, review,
};
use crate::search::Verdict;

/// Each may hold 100 MB on the largest board.
const KEPT_SEARCHES: usize = 4;

#[derive(Default, Serialize)]
struct CheckJson {
    verdict: &'static str,
    path: Vec<[i32; 2]>,
    moves: usize,
    best: Option<usize>,
    claimed: Option<usize>,
    hop: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tour: Option<String>,
}

pub(super) fn print(
    setting: &Setting,
    args: &CheckArgs,
    out: &mut Output,
) -> Result<Exit, CommandError> {
    let endpoint = |text: &String| setting.endpoint(text).map(|(square, _)| square);
    let (from, to) = (
        args.from.as_ref().map(endpoint).transpose()?,
        args.to.as_ref().map(endpoint).transpose()?,
    );
    from.map(|from| setting.knight(from)).transpose()?;
    let base = match (setting.base, args.zero_based) {
        (Base::One, true) => {
            return Err(CommandError::Input("Give --one-based or --zero-based, not both.".into()));
        }
        (Base::Zero, false) => None,
        (base, _) => Some(base),
    };
    let given = Given { base, from, to, ..Given::size(setting.board.size()) };
    let file = args.file.as_deref();
    let text = Input::open(file).and_then(Input::text).map_err(|error| unreadable(file, &error))?;

    let review = match review(&text, &given, &setting.board, setting.safety) {
        Ok(Reviewed::Certain(review)) => review,
        Ok(Reviewed::Doubtful(dilemma)) => {
            return Err(CommandError::Input(both_readings(&dilemma, setting)));
        }
        Err(error) => return Err(CommandError::Input(error.to_string())),
    };
    review.notes.sentences().for_each(|note| remark("note", &note));
    // JSON has no key for the reading, so the one that was not asked for is pointed out here.
    if setting.json
        && review.findings.iter().any(|finding| finding.reading() == Reading::InferredOneBased)
    {
        remark(
            "note",
            &format!("Read {}. --zero-based overrules that.", Reading::InferredOneBased.describe()),
        );
    }

    let mut latest_routes = VecDeque::new();
    for (place, finding) in review.findings.iter().enumerate() {
        if setting.json {
            out.json(&json(finding))?;
        } else {
            out.write_all(if place > 0 { b"\n" } else { b"" })?;
            write_plain(finding, explain(finding, setting, &mut latest_routes), out)?;
        }
    }
    if !setting.json && review.findings.len() > 1 {
        writeln!(out, "\n{}", review.total())?;
    }
    Ok(Exit::of(review.failures().next().is_none()))
}

fn both_readings(dilemma: &Dilemma, setting: &Setting) -> String {
    let mut text = dilemma.headline();
    for (reading, review) in dilemma.doubt.readings().into_iter().zip(&dilemma.reviews) {
        text += &format!(
            "\n  {reading}. {}",
            review.summary(&setting.board, setting.safety, Spelling::Name)
        );
    }
    let flags =
        if dilemma.doubt == Doubt::Counting { " Use --zero-based or --one-based." } else { "" };
    format!("{text}\n{}{flags}", dilemma.doubt.remedy())
}

fn json(finding: &Finding) -> CheckJson {
    let judgement = match finding {
        Finding::Route(judgement) => judgement,
        Finding::NoAnswer(nothing) => {
            let best = nothing.best.as_ref().map(|route| route.len() - 1);
            return CheckJson { verdict: "no_answer", best, ..CheckJson::default() };
        }
    };
    CheckJson {
        verdict: match judgement.verdict {
            Verdict::Shortest => "shortest",
            Verdict::TooLong { .. } => "too_long",
            Verdict::BadStart(_) | Verdict::Illegal { .. } => "illegal",
            Verdict::WrongEndpoints => "wrong_endpoints",
        },
        path: pairs(&judgement.run.path),
        moves: judgement.moves(),
        best: judgement.best,
        claimed: judgement.run.claimed,
        hop: judgement.illegal_hop(),
        tour: judgement.tour.map(|kind| kind.to_string()),
    }
}

fn explain(finding: &Finding, setting: &Setting, latest: &mut VecDeque<AllRoutes>) -> Explanation {
    let Some(judgement) = finding.judgement() else {
        return finding.explain(&setting.board, setting.safety, Spelling::Name);
    };
    let known = latest.iter().position(|routes| Some(routes.ends) == finding.ends());
    if known.is_none() {
        latest.truncate(KEPT_SEARCHES - 1);
        latest.push_front(AllRoutes::new(&judgement.run, &setting.board, setting.safety));
    }
    judgement.explain_among(&latest[known.unwrap_or(0)], Spelling::Name)
}

fn write_plain(finding: &Finding, explanation: Explanation, out: &mut dyn Write) -> io::Result<()> {
    let reading = finding.reading();
    let switch = match reading {
        Reading::Pairs(Base::Zero) => " (--one-based counts from 1)",
        Reading::InferredOneBased => " (--zero-based overrules that)",
        _ => "",
    };
    writeln!(out, "{}", explanation.headline)?;
    for detail in &explanation.details {
        writeln!(out, "  {detail}")?;
    }
    if let Some(run) = finding.judgement().map(|judgement| &judgement.run) {
        writeln!(
            out,
            "  Line {}, read {}{switch}: {}",
            run.line,
            reading.describe(),
            reading.list(&run.path, " ")
        )?;
    }
    if let Some(route) = &explanation.comparison {
        writeln!(out, "  A shortest route: {}", reading.list(route, " "))?;
    }
    Ok(())
}
