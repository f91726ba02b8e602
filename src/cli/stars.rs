//! A route that collects `--stars`.

use std::io::Write;

use super::args::RouteArgs;
use super::route::RouteJson;
use super::saving::write_pgn;
use super::{CommandError, Exit, Output, Setting, remark};
use crate::board::Square;
use crate::diagram::{Answer, Subject};
use crate::notation::student_form;
use crate::search::{NoRoute, Stars};

pub(super) fn print(
    setting: &Setting,
    args: &RouteArgs,
    from: &str,
    out: &mut Output,
) -> Result<Exit, CommandError> {
    let (from, reading) = setting.endpoint(from)?;
    let to = args.to.as_deref().map(|to| setting.endpoint(to)).transpose()?.map(|(to, _)| to);
    let mut stars = Stars::default();
    for star in setting.list("--stars", &args.stars)? {
        stars
            .add(star, &setting.board)
            .map_err(|error| CommandError::Input(format!("--stars: {error}")))?;
    }
    if stars.is_empty() {
        return Err(CommandError::Input("--stars: Give at least one square.".into()));
    }

    let knight = setting.knight(from)?;
    let route = knight.collect_stars(&stars, to);
    let answer = route.clone().map_or(Answer::NoRoute, Answer::Route);
    setting.note_caveat(&knight);
    args.diagram.draw(setting, out, || Subject::Stars {
        from,
        stars: stars.clone(),
        to,
        answer,
    })?;
    write_pgn(args.pgn.as_deref(), setting, from, &stars, route.as_deref().ok(), out)?;
    match &route {
        _ if args.diagram.withholds_answer() => {}
        _ if setting.json => {
            if route == Err(NoRoute::GaveUp) {
                remark("note", &NoRoute::GaveUp.sentence(reading));
            }
            let route = route.as_deref().ok();
            let end = route.and_then(<[Square]>::last).copied().or(to);
            out.json(&RouteJson::new(setting, &knight, end, route))?;
        }
        Ok(route) => {
            writeln!(out, "{}", student_form(&reading.recount_all(route), reading.spelling()))?
        }
        Err(reason) => writeln!(out, "{}", reason.sentence(reading))?,
    }
    Ok(Exit::of(route.is_ok()))
}
