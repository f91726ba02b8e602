//! The `check` command.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::args::{CheckArgs, Setting};
use super::input::Input;
use super::{Failure, Outcome, pairs, remark, write_json};
use crate::board::Square;
use crate::check::{Base, Dilemma, Doubt, Finding, Given, Reading, Reviewed, Verdict, review};
use crate::notation::{Spelling, read_square};

#[derive(Serialize)]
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

pub(super) fn print(setting: &Setting, args: &CheckArgs, out: &mut dyn Write) -> Result<Outcome, Failure> {
    let endpoint = |text: &String| {
        let (square, spelling) = read_square(text)?;
        let square = if args.one_based && spelling == Spelling::Pair { square.offset((-1, -1)) } else { square };
        setting.board.require_endpoint(square).map(|()| square).map_err(Failure::from)
    };
    let (from, to) = (args.from.as_ref().map(endpoint).transpose()?, args.to.as_ref().map(endpoint).transpose()?);
    from.map(|from| setting.knight(from)).transpose()?;
    let base = [(args.one_based, Base::One), (args.zero_based, Base::Zero)]
        .into_iter()
        .find_map(|(said, base)| said.then_some(base));
    let given = Given { base, from, to, ..Given::size(setting.board.size()) };
    let review = match review(&read(args.file.as_deref())?, &given, &setting.board, setting.safety) {
        Ok(Reviewed::Certain(review)) => review,
        Ok(Reviewed::Doubtful(dilemma)) => return Err(Failure::Input(both_readings(&dilemma, setting))),
        Err(error) => return Err(Failure::Input(error.to_string())),
    };
    review.notes.sentences().for_each(|note| remark("note", &note));
    // JSON has no key for the reading, so the one that was not asked for is pointed out here.
    if setting.json && review.findings.iter().any(|finding| finding.reading() == Reading::InferredOneBased) {
        remark("note", &format!("Read {}. --zero-based overrules that.", Reading::InferredOneBased.describe()));
    }

    for (place, finding) in review.findings.iter().enumerate() {
        if setting.json {
            write_json(out, &json(finding))?;
        } else {
            out.write_all(if place > 0 { b"\n" } else { b"" })?;
            write_plain(finding, setting, out)?;
        }
    }
    if !setting.json && review.findings.len() > 1 {
        writeln!(out, "\n{}", review.total())?;
    }
    Ok(if review.failures().next().is_some() { Outcome::NoShortestRoute } else { Outcome::Answered })
}

fn both_readings(dilemma: &Dilemma, setting: &Setting) -> String {
    let mut text = dilemma.headline();
    for (reading, review) in dilemma.doubt.readings().into_iter().zip(&dilemma.reviews) {
        text += &format!("\n  {reading}. {}", review.summary(&setting.board, setting.safety));
    }
    let flags = if dilemma.doubt == Doubt::Counting { " Use --zero-based or --one-based." } else { "" };
    format!("{text}\n{}{flags}", dilemma.doubt.remedy())
}

fn read(file: Option<&Path>) -> Result<String, Failure> {
    let (name, text) = match file.filter(|&file| file != Path::new("-")) {
        Some(file) => {
            (file.display().to_string(), std::fs::File::open(file).and_then(Input::new).and_then(Input::text))
        }
        None => ("Standard input".into(), Input::new(io::stdin().lock()).and_then(Input::text)),
    };
    text.map_err(|error| Failure::Input(format!("{name} could not be read: {error}.")))
}

fn json(finding: &Finding) -> CheckJson {
    let judgement = match finding {
        Finding::Route(judgement) => judgement,
        Finding::NoAnswer(nothing) => {
            let best = nothing.best.as_ref().map(|route| route.len() - 1);
            return CheckJson {
                verdict: "no_answer",
                path: Vec::new(),
                moves: 0,
                best,
                claimed: None,
                hop: None,
                tour: None,
            };
        }
    };
    let (verdict, hop) = match judgement.verdict {
        Verdict::Shortest => ("shortest", None),
        Verdict::TooLong => ("too_long", None),
        Verdict::Illegal { hop, .. } => ("illegal", Some(hop)),
        Verdict::WrongEndpoints => ("wrong_endpoints", None),
    };
    let run = &judgement.run;
    CheckJson {
        verdict,
        path: pairs(&run.path),
        moves: judgement.moves(),
        best: judgement.best,
        claimed: run.claimed,
        hop,
        tour: judgement.tour.map(|kind| kind.to_string()),
    }
}

fn write_plain(finding: &Finding, setting: &Setting, out: &mut dyn Write) -> io::Result<()> {
    let (reading, explanation) = (finding.reading(), finding.explain(&setting.board, setting.safety));
    let listed = |route: &[Square]| route.iter().map(|&square| reading.write(square)).collect::<Vec<_>>().join(" ");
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
        writeln!(out, "  Line {}, read {}{switch}: {}", run.line, reading.describe(), listed(&run.path))?;
    }
    if let Some(route) = &explanation.comparison {
        writeln!(out, "  A shortest route: {}", listed(route))?;
    }
    Ok(())
}
