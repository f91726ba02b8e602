//! The `check` command.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::args::{CheckArgs, Setting};
use super::input::Input;
use super::{Failure, Outcome, pairs, remark, write_json};
use crate::check::{Base, Given, Judgement, Reading, Verdict, read_runs};
use crate::notation::{Spelling, listed, read_square};

#[derive(Serialize)]
struct CheckJson {
    verdict: &'static str,
    path: Vec<[i32; 2]>,
    moves: usize,
    best: Option<usize>,
    claimed: Option<usize>,
    hop: Option<usize>,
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
    let (runs, notes) =
        read_runs(&read(args.file.as_deref())?, &given).map_err(|error| Failure::Input(error.to_string()))?;
    notes.sentences().for_each(|note| remark("note", &note));
    // JSON has no key for the reading, so the one that was not asked for is pointed out here.
    if let Some(run) = runs.iter().find(|run| setting.json && run.reading == Reading::InferredOneBased) {
        remark("note", &format!("Line {}: read {}. --zero-based overrules that.", run.line, run.reading.describe()));
    }

    let mut worst = Outcome::Answered;
    for (place, run) in runs.into_iter().enumerate() {
        let judgement = Judgement::new(run, &setting.board, setting.safe);
        if judgement.verdict != Verdict::Shortest {
            worst = Outcome::NoShortestRoute;
        }
        if setting.json {
            write_json(out, &json(&judgement))?;
        } else {
            out.write_all(if place > 0 { b"\n" } else { b"" })?;
            write_plain(&judgement, setting, out)?;
        }
    }
    Ok(worst)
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

fn json(judgement: &Judgement) -> CheckJson {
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
    }
}

fn write_plain(judgement: &Judgement, setting: &Setting, out: &mut dyn Write) -> io::Result<()> {
    let (run, explanation) = (&judgement.run, judgement.explain(&setting.board, setting.safe));
    let switch = match run.reading {
        Reading::Pairs(Base::Zero) => " (--one-based counts from 1)",
        Reading::InferredOneBased => " (--zero-based overrules that)",
        _ => "",
    };
    writeln!(out, "{}", explanation.headline)?;
    for detail in &explanation.details {
        writeln!(out, "  {detail}")?;
    }
    writeln!(
        out,
        "  Line {}, read {}{switch}: {}",
        run.line,
        run.reading.describe(),
        listed(&run.path, Spelling::Name, " ")
    )?;
    if let Some(route) = &explanation.comparison {
        writeln!(out, "  A shortest route: {}", listed(route, Spelling::Name, " "))?;
    }
    Ok(())
}
