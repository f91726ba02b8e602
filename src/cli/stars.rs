//! A route that collects `--stars`.

use std::io::Write;

use super::args::{RouteArgs, Setting};
use super::route::RouteJson;
use super::{Failure, Outcome, remark, write_json};
use crate::board::Square;
use crate::diagram::{Answer, Subject};
use crate::notation::{read_square, read_squares, student_form};
use crate::search::{Hunt, NoRoute, Stars};

pub(super) fn print(setting: &Setting, args: &RouteArgs, out: &mut dyn Write) -> Result<Outcome, Failure> {
    let (from, spelling) = read_square(args.from.as_deref().unwrap_or_default())?;
    let to: Option<Square> = args.to.as_deref().map(str::parse).transpose()?;
    to.map(|to| setting.board.require_endpoint(to)).transpose()?;
    let in_stars = |cause: &dyn std::fmt::Display| Failure::Input(format!("--stars: {cause}"));
    let mut stars = Stars::default();
    for list in &args.stars {
        for (star, _) in read_squares(list).map_err(|error| in_stars(&error))? {
            stars.add(star, &setting.board).map_err(|error| in_stars(&error))?;
        }
    }
    if stars.is_empty() {
        return Err(in_stars(&"Give at least one square."));
    }

    let knight = setting.knight(from)?;
    let route = Hunt { knight, stars: &stars, target: to }.solve();
    let answer = route.clone().map_or(Answer::NoRoute, Answer::Route);
    args.diagram.draw(setting, || Subject::Stars { from, stars, to, answer })?;
    match &route {
        _ if setting.json => {
            if route == Err(NoRoute::GaveUp) {
                remark("note", &NoRoute::GaveUp.sentence());
            }
            let route = route.as_deref().ok();
            let end = route.and_then(<[Square]>::last).copied().or(to);
            write_json(out, &RouteJson::new(setting, &knight, end, route))?;
        }
        Ok(route) => writeln!(out, "{}", student_form(route, spelling))?,
        Err(reason) => writeln!(out, "{}", reason.sentence())?,
    }
    Ok(if route.is_ok() { Outcome::Answered } else { Outcome::NoShortestRoute })
}
