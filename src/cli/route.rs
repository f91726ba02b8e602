//! Routes for one pair, or for a pair per line of standard input.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::args::{RouteArgs, Setting};
use super::input::Input;
use super::{Failure, Outcome, complain, pairs, write_json};
use crate::board::{Square, Traveller};
use crate::diagram::{Answer, Subject};
use crate::notation::{Excerpt, Spelling, counted, listed, read_square, read_squares, student_form};
use crate::search::{Effort, Graph};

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
    pub fn new(setting: &'a Setting, knight: &Traveller, to: Option<Square>, route: Option<&[Square]>) -> Self {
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

struct Question<'a> {
    setting: &'a Setting,
    args: &'a RouteArgs,
    knight: Traveller<'a>,
    target: Square,
    spelling: Spelling,
    /// With `--algorithm`, what that search found.
    effort: Option<Effort>,
}

pub(super) fn print(setting: &Setting, args: &RouteArgs, out: &mut dyn Write) -> Result<Outcome, Failure> {
    match (&args.from, &args.to) {
        (Some(from), Some(to)) => Question::new(setting, args, read_square(from)?, read_square(to)?.0)?.answer(out),
        (Some(from), None) => {
            Err(Failure::Input(format!("{} needs a TO square after it, or --stars. See --help.", Excerpt::of(from))))
        }
        _ if io::stdin().is_terminal() => Err(Failure::Input(
            "Give two squares, as in `knights-travails a1 h8`, or pipe in a pair per line. See --help.".into(),
        )),
        _ => print_each_line(setting, args, out),
    }
}

fn print_each_line(setting: &Setting, args: &RouteArgs, out: &mut dyn Write) -> Result<Outcome, Failure> {
    let unreadable = |error| Failure::Input(format!("Standard input could not be read: {error}."));
    let mut input = Input::new(io::stdin().lock()).map_err(unreadable)?;
    let mut worst = Outcome::Answered;
    for number in 1u64.. {
        let Some(line) = input.line().map_err(unreadable)? else { break };
        worst = worst.max(match print_line(setting, args, &line, out) {
            Err(Failure::Input(cause)) => {
                out.flush()?;
                complain(&format!("line {number}: {cause}"))
            }
            answered => answered?,
        });
        // A program on the other end may be waiting for this answer before it asks again.
        if input.is_drained() {
            out.flush()?;
        }
    }
    Ok(worst)
}

fn print_line(setting: &Setting, args: &RouteArgs, line: &str, out: &mut dyn Write) -> Result<Outcome, Failure> {
    let uncommented = line.split('#').next().unwrap_or_default();
    match read_squares(uncommented)?[..] {
        [] if !uncommented.contains(['[', '(', '-', '.']) => Ok(Outcome::Answered),
        [from, (to, _)] => Question::new(setting, args, from, to)?.answer(out),
        ref squares => Err(Failure::Input(format!(
            "{} has {} where FROM and TO are expected.",
            Excerpt::of(line),
            counted(squares.len(), "square")
        ))),
    }
}

impl<'a> Question<'a> {
    fn new(
        setting: &'a Setting,
        args: &'a RouteArgs,
        (from, spelling): (Square, Spelling),
        target: Square,
    ) -> Result<Self, Failure> {
        let knight = setting.knight(from)?;
        setting.board.require_endpoint(target)?;
        let effort = args.algorithm.map(|algorithm| algorithm.measure(&Graph::new(&knight, Some(target))));
        Ok(Self { setting, args, knight, target, spelling, effort })
    }

    fn answer(&self, out: &mut dyn Write) -> Result<Outcome, Failure> {
        let routes = (self.args.count || self.args.all).then(|| self.knight.routes_to(self.target)).transpose()?;
        let first = match (&self.effort, &routes) {
            (Some(effort), _) => effort.route.clone(),
            (None, Some(routes)) => routes.iter().next(),
            (None, None) => self.knight.route_to(self.target)?,
        };
        let count = routes.as_ref().filter(|_| self.args.count).map(|routes| routes.count().to_string());
        self.args.diagram.draw(self.setting, || Subject::Pair {
            from: self.knight.start,
            to: self.target,
            answer: first.clone().map_or(Answer::NoRoute, Answer::Route),
        })?;
        match (&first, routes.filter(|_| self.args.all)) {
            (Some(_), Some(routes)) => {
                for route in routes.iter() {
                    self.write(Some(&route), count.as_deref(), out)?;
                }
            }
            _ => self.write(first.as_deref(), count.as_deref(), out)?,
        }
        if let Some(count) = count.filter(|_| !self.setting.json && (self.is_alone() || self.args.all)) {
            writeln!(out, "{}", count_sentence(&count))?;
        }
        if let Some(effort) = self.effort.as_ref().filter(|_| !self.setting.json && self.is_alone()) {
            writeln!(out, "{}", effort_sentence(effort))?;
        }
        Ok(if first.is_some() { Outcome::Answered } else { Outcome::NoShortestRoute })
    }

    /// Whether the pair came from the arguments, so that its answer may take several lines.
    fn is_alone(&self) -> bool {
        self.args.from.is_some()
    }

    fn write(&self, route: Option<&[Square]>, count: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
        if self.setting.json {
            let json = RouteJson::new(self.setting, &self.knight, Some(self.target), route);
            let expanded = self.effort.as_ref().map(|effort| effort.expanded);
            return write_json(out, &RouteJson { routes: count, expanded, ..json });
        }
        if !self.is_alone() {
            write!(out, "{} to {}: ", self.spelling.write(self.knight.start), self.spelling.write(self.target))?;
        }
        match route {
            None => writeln!(out, "No route: {}.", self.knight.why_no_route(self.target)),
            Some(route) if self.is_alone() && self.args.all => {
                writeln!(out, "{}", listed(route, self.spelling, " -> "))
            }
            Some(route) if self.is_alone() => writeln!(out, "{}", student_form(route, self.spelling)),
            Some(route) => {
                let standing = count.filter(|_| !self.args.all).map(|count| format!(" ({})", count_sentence(count)));
                let (moves, squares) = (counted(route.len() - 1, "move"), listed(route, self.spelling, " -> "));
                let effort = self.effort.as_ref().map(|effort| format!(" ({})", effort_sentence(effort)));
                writeln!(out, "{moves}: {squares}{}{}", standing.unwrap_or_default(), effort.unwrap_or_default())
            }
        }
    }
}

fn effort_sentence(effort: &Effort) -> String {
    format!("{} expanded, at most {} in the frontier", counted(effort.expanded, "square"), effort.largest_frontier)
}

fn count_sentence(count: &str) -> String {
    format!("{count} shortest route{}", if count == "1" { "" } else { "s" })
}
