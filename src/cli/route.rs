//! The route for one pair.

use std::io::{self, Write};

use serde::Serialize;

use super::args::RouteArgs;
use super::saving::write_pgn;
use super::setting::Typed;
use super::{CommandError, Exit, Output, Setting, pairs, remark};
use crate::board::{Spell, Square, Traveller};
use crate::check::Reading;
use crate::diagram::{Answer, Subject};
use crate::notation::{counted, student_form};
use crate::search::{Effort, Graph, Heuristic, NoRoute, SharedSearches};

#[derive(Serialize)]
pub(super) struct RouteJson<'a> {
    from: String,
    to: Option<String>,
    moves: Option<usize>,
    path: Option<Vec<[i32; 2]>>,
    san: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placement: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expanded: Option<usize>,
}

impl<'a> RouteJson<'a> {
    pub fn new(
        setting: &'a Setting,
        knight: &Traveller,
        to: Option<Square>,
        route: Option<&[Square]>,
    ) -> Self {
        Self {
            from: knight.start.to_string(),
            to: to.map(|to| to.to_string()),
            moves: route.map(|route| route.len() - 1),
            path: route.map(pairs),
            san: route.map(|route| knight.san(route)),
            routes: None,
            placement: setting.placement.as_deref(),
            expanded: None,
        }
    }
}

pub(super) fn print(
    setting: &Setting,
    args: &RouteArgs,
    from: &str,
    to: &str,
    out: &mut Output,
) -> Result<Exit, CommandError> {
    let ends = [setting.endpoint(from)?, setting.endpoint(to)?];
    RouteQuery::new(setting, args, ends)?.answer(&mut SharedSearches::default(), out)
}

pub(super) struct RouteQuery<'a> {
    setting: &'a Setting,
    args: &'a RouteArgs,
    knight: Traveller<'a>,
    target: Square,
    /// The answer is written as the start was.
    reading: Reading,
    /// With `--algorithm`, what that search found.
    effort: Option<Effort>,
}

impl<'a> RouteQuery<'a> {
    pub fn new(
        setting: &'a Setting,
        args: &'a RouteArgs,
        ends: [Typed; 2],
    ) -> Result<Self, CommandError> {
        let [(from, reading), (target, _)] = ends;
        let knight = setting.knight(from)?;
        setting.board.require_open(target)?;
        let heuristic = args.heuristic.unwrap_or_default();
        let graph =
            || Graph::new(setting.board.clone(), &knight, Some(target)).with_heuristic(heuristic);
        let effort = args.algorithm.map(|algorithm| algorithm.measure(&graph()));
        Ok(Self { setting, args, knight, target, reading, effort })
    }

    pub fn answer(
        &self,
        searches: &mut SharedSearches,
        out: &mut Output,
    ) -> Result<Exit, CommandError> {
        let Self { setting, args, knight, target, .. } = *self;
        let routes = (args.count || args.all).then(|| knight.routes_to(target)).transpose()?;
        let first = match (&self.effort, &routes) {
            (Some(effort), _) => effort.route.clone().ok_or_else(|| knight.why_no_route(target)),
            (None, Some(routes)) => routes.iter().next().ok_or_else(|| knight.why_no_route(target)),
            (None, None) => searches.route(&knight, target),
        };
        let count = routes.as_ref().filter(|_| args.count).map(|routes| routes.count().to_string());
        args.diagram.draw(setting, out, || {
            let answer = first.clone().map_or(Answer::NoRoute, Answer::Route);
            Subject::Pair { from: knight.start, to: target, answer }
        })?;
        write_pgn(args.pgn.as_deref(), setting, knight.start, &[], first.as_deref().ok(), out)?;

        let outcome = Exit::of(first.is_ok());
        setting.note_caveat(&knight);
        if args.diagram.withholds_answer() {
            return Ok(outcome);
        }
        if let Ok(route) = &first {
            self.note_overestimate(route, searches);
        }
        if let Some(routes) = routes.filter(|_| args.all && first.is_ok()) {
            for route in routes.iter() {
                self.write(&Ok(route), count.as_deref(), out)?;
                if out.is_closed() {
                    break;
                }
            }
        } else {
            self.write(&first, count.as_deref(), out)?;
        }
        if let Some(count) = count.filter(|_| !setting.json && (self.is_alone() || args.all)) {
            writeln!(out, "{}", count_sentence(&count))?;
        }
        if let Some(effort) = self.effort.as_ref().filter(|_| !setting.json && self.is_alone()) {
            writeln!(out, "{}", effort_sentence(effort))?;
        }
        Ok(outcome)
    }

    fn note_overestimate(&self, route: &[Square], searches: &mut SharedSearches) {
        if self.args.heuristic.is_some_and(Heuristic::overestimates)
            && let Ok(shortest) = searches.route(&self.knight, self.target)
            && shortest.len() < route.len()
        {
            let [from, to] = [self.knight.start, self.target].map(|end| self.reading.write(end));
            let note = format!(
                "The heuristic overestimates, and missed the shortest route: {from} to {to} takes {}.",
                counted(shortest.len() - 1, "move")
            );
            remark("note", &note);
        }
    }

    /// Whether the pair came from the arguments, so that its answer may take several lines.
    fn is_alone(&self) -> bool {
        self.args.to.is_some()
    }

    fn write(
        &self,
        route: &Result<Vec<Square>, NoRoute>,
        count: Option<&str>,
        out: &mut Output,
    ) -> io::Result<()> {
        let reading = self.reading;
        if self.setting.json {
            let json = RouteJson::new(
                self.setting,
                &self.knight,
                Some(self.target),
                route.as_deref().ok(),
            );
            let expanded = self.effort.as_ref().map(|effort| effort.expanded);
            return out.json(&RouteJson { routes: count, expanded, ..json });
        }
        if !self.is_alone() {
            write!(
                out,
                "{} to {}: ",
                reading.write(self.knight.start),
                reading.write(self.target)
            )?;
        }
        match route {
            Err(reason) => writeln!(out, "{}", reason.sentence(reading)),
            Ok(route) if self.is_alone() && self.args.all => {
                writeln!(out, "{}", reading.list(route, " -> "))
            }
            Ok(route) if self.is_alone() => {
                writeln!(out, "{}", student_form(&reading.recount_all(route), reading.spelling()))
            }
            Ok(route) => {
                write!(
                    out,
                    "{}: {}",
                    counted(route.len() - 1, "move"),
                    reading.list(route, " -> ")
                )?;
                let standing = count.filter(|_| !self.args.all).map(count_sentence);
                for aside in standing.into_iter().chain(self.effort.as_ref().map(effort_sentence)) {
                    write!(out, " ({aside})")?;
                }
                writeln!(out)
            }
        }
    }
}

fn effort_sentence(effort: &Effort) -> String {
    format!(
        "{} expanded, at most {} in the frontier",
        counted(effort.expanded, "square"),
        effort.largest_frontier
    )
}

fn count_sentence(count: &str) -> String {
    format!("{count} shortest route{}", if count == "1" { "" } else { "s" })
}
