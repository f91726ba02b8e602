//! What trying calls has shown so far, and the call or the question that follows from it.

use std::rc::Rc;

use super::evidence::Evidence;
use super::example::sounds_like_solver;
use super::guesses::Likelihood;
use super::tried::{Tried, first_crash, mishaps, strongest};
use crate::check::program::question::{GIVE_THE_CALL, MEND_THE_CALL, Question};
use crate::check::program::run::answer::CallResult;
use crate::check::program::run::call::{Origin, Setup};
use crate::check::program::run::protocol::ErrorReport;
use crate::check::program::source::{Program, ProgramError};

const MOST_NAMES_SHOWN: usize = 20;

#[derive(Default)]
pub(crate) struct Discoveries {
    /// `None` for a command.
    pub program: Option<Rc<Program>>,
    /// The user's call, if it has no placeholder and is no plain name.
    pub call_without_squares: Option<String>,
    /// It has one that is not inside its search, whether or not that could be tried.
    pub has_example: bool,
    pub tried: Vec<Tried>,
    /// The call that left no need to try more.
    pub chosen: Option<Tried>,
    pub hangs: usize,
    defined: Vec<String>,
    /// Why the program could not be loaded, or not to its end.
    obstacles: Vec<String>,
    first_load_error: Option<ProgramError>,
}

impl Discoveries {
    pub fn note_definition(&mut self, name: &str) {
        if !self.defined.iter().any(|known| known == name) {
            self.defined.push(name.into());
        }
    }

    pub fn note_load_report(&mut self, error_report: &ErrorReport, setup: Option<&Setup>) {
        let has_cuts = setup.is_some_and(|setup| setup.edits.iter().any(|edits| !edits.is_empty()));
        if let Some(error) = &error_report.error {
            self.first_load_error.get_or_insert_with(|| error.clone());
            // What was cut may be all that the rest was missing.
            let circumstance = if has_cuts { " without its example calls" } else { "" };
            let mut obstacle = format!("The program could not be loaded{circumstance}. {error}");
            if let Some(thing) = &error_report.lacks {
                obstacle += &format!(". It needs {thing}, which is not here.");
            }
            self.note_obstacle(obstacle);
        } else if let Some(thing) = &error_report.lacks {
            self.note_obstacle(format!("Its top-level code needs {thing}."));
        }
    }

    pub fn note_obstacle(&mut self, obstacle: String) {
        if !self.obstacles.contains(&obstacle) {
            self.obstacles.push(obstacle);
        }
    }

    pub fn has_hung_before(&self, name: &str) -> bool {
        self.tried.iter().any(|earlier| earlier.has_hung() && earlier.call.name == name)
    }

    /// What the author runs is tested, and not a part of it that happens to work.
    pub fn meant<'a>(&'a self, tried: &'a Tried) -> &'a Tried {
        self.tried.iter().find(|other| self.outranks(other, tried)).unwrap_or(tried)
    }

    fn outranks(&self, other: &Tried, tried: &Tried) -> bool {
        let is_guess = tried.call.origin == Origin::Guess;
        match other.call.origin {
            Origin::Given => false,
            Origin::Example { sounds_like_solver, .. } => {
                other.is_binding_example()
                    && (sounds_like_solver && is_guess || self.reaches(other, tried))
            }
            Origin::Guess => {
                other.evidence >= Evidence::FlawedRoute && self.is_caller(other, tried)
            }
        }
    }

    /// Whether making one call runs the function of another.
    fn reaches(&self, outer: &Tried, inner: &Tried) -> bool {
        self.program.as_ref().is_some_and(|program| {
            program.call_graph.reached_from(&outer.call.shown).contains(inner.call.name.as_str())
        })
    }

    fn is_caller(&self, outer: &Tried, inner: &Tried) -> bool {
        outer.call.name != inner.call.name
            && outer.call.entry() == inner.call.entry()
            && self.reaches(outer, inner)
    }

    /// The call to test. Without one, there is a [`Self::question`] to ask.
    pub fn conclusion(&self) -> Option<&Tried> {
        let best_where = |is_fit: fn(&Self, &Tried) -> bool| {
            strongest(self.tried.iter().filter(|tried| is_fit(self, tried)))
        };
        (self.chosen.as_ref())
            .or_else(|| best_where(Self::has_route).map(|tried| self.meant(tried)))
            .or_else(|| best_where(Self::is_failing_example))
            // A command has no other way to be called.
            .or_else(|| best_where(|_, tried| tried.call.setup.is_none()))
    }

    /// The function with the exercise's own name, if it calls `chosen` and itself gave no route.
    pub fn failed_caller_of(&self, chosen: &Tried) -> Option<&Tried> {
        self.tried.iter().find(|other| {
            chosen.call.origin == Origin::Guess
                && Likelihood::of(&other.call.name) == Likelihood::TheExercisesName
                && other.ran_as_written()
                && self.is_caller(other, chosen)
        })
    }

    /// What the other calls showed, and what of `chosen` was not judged.
    pub fn notes(&self, chosen: &Tried) -> Vec<String> {
        let is_likelier = |tried: &&Tried| {
            let is_example = tried.call.is_solvers_example();
            tried.call.name != chosen.call.name
                && (is_example || sounds_like_solver(&tried.call.name) || tried.has_hung())
        };
        let (working, failing): (Vec<&Tried>, Vec<&Tried>) =
            self.tried.iter().partition(|tried| tried.evidence == Evidence::ShortestRoute);
        let mut notes = mishaps(failing.into_iter().filter(is_likelier));
        if let Some(part) = working.first().filter(|_| chosen.evidence < Evidence::ShortestRoute) {
            let call = part.call.in_general();
            notes.push(format!(
                "{call} gave a route by itself. To test only that, give it as the call."
            ));
        }
        if chosen.prints_something_else() {
            notes.push(
                "No route could be read in what it prints, so it is judged on what it returns."
                    .into(),
            );
        }
        if let Some(error) = &chosen.load_report.error {
            notes.push(format!("Its top-level code crashed: {error}"));
        }
        notes
    }

    /// A helper's count is a step on the way to a route, and no answer.
    fn has_route(&self, tried: &Tried) -> bool {
        let is_helper = (self.program.as_ref())
            .is_some_and(|program| program.call_graph.is_helper(&tried.call.name));
        let is_outermost_guess = tried.call.origin == Origin::Guess && !is_helper;
        tried.evidence >= Evidence::FlawedRoute
            || is_outermost_guess && tried.evidence == Evidence::Counts
    }

    /// An example that gives nothing may be a step before the real one, if that could not be run.
    fn is_failing_example(&self, tried: &Tried) -> bool {
        let is_rival = |other: &Tried| other.is_example() && other.call.name != tried.call.name;
        let has_all_run = self.obstacles.is_empty()
            && self.tried.iter().all(|other| !is_rival(other) || other.is_binding_example());
        tried.is_example() && tried.evidence > Evidence::Nothing
            || tried.is_binding_example() && (tried.call.is_solvers_example() || has_all_run)
    }

    pub fn question(&self) -> Question {
        if let Some(written) = &self.call_without_squares {
            return Question::about_call(written, "does not say where the two squares go");
        }
        let mut details = self.obstacles.clone();
        let is_example_unreached = self.has_example && !self.tried.iter().any(Tried::is_example);
        let headline = if (self.tried.is_empty() || is_example_unreached) && !details.is_empty() {
            details.remove(0)
        } else {
            self.why_no_route()
        };
        details.extend(mishaps(self.tried.iter()));
        if !self.defined.is_empty() {
            let more = if self.defined.len() > MOST_NAMES_SHOWN { " and more" } else { "" };
            let names = &self.defined[..self.defined.len().min(MOST_NAMES_SHOWN)];
            details.push(format!("It defines {}{more}.", names.join(", ")));
        }
        let error = self.first_load_error.as_ref().or_else(|| first_crash(self.tried.iter()));
        Question { headline, details, met_endless_loop: self.hangs > 0, error: error.cloned() }
    }

    fn why_no_route(&self) -> String {
        let (guesses, trusted): (Vec<&Tried>, Vec<&Tried>) =
            self.tried.iter().partition(|tried| tried.call.origin == Origin::Guess);
        if let Some(thing) = trusted.iter().find_map(|tried| tried.lacks()) {
            return format!("The program needs {thing}, which is not here. {GIVE_THE_CALL}");
        }
        if let Some(given) = trusted.iter().find(|tried| tried.call.origin == Origin::Given) {
            return why_given_call_failed(given);
        }
        if self.has_example {
            return format!(
                "Its example could not be repeated with other squares. {GIVE_THE_CALL}"
            );
        }
        let lacks = guesses.iter().find_map(|tried| tried.lacks());
        let want = lacks.map(|thing| format!(" Some need {thing}, which is not here."));
        format!(
            "No example was found with its two squares written out, and no function that was \
             tried gave one whole route.{} {GIVE_THE_CALL}",
            want.unwrap_or_default()
        )
    }
}

fn why_given_call_failed(given: &Tried) -> String {
    let call = given.call.in_general();
    match given.outcomes.first().map(|outcome| &outcome.result) {
        Some(CallResult::Crashed(error)) if !given.has_reached_program() => {
            format!("{call} could not be called. {error}")
        }
        _ => format!("{call} gave nothing that reads as one route. {MEND_THE_CALL}"),
    }
}
