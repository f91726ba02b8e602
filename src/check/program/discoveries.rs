//! What trying calls has shown so far, and the call or the question that follows from it.

use std::rc::Rc;

use super::call::{Origin, Setup};
use super::evidence::Evidence;
use super::example::sounds_like_solver;
use super::outcome::CallResult;
use super::protocol::{ErrorReport, ProgramError};
use super::question::{GIVE_THE_CALL, Question};
use super::source::Program;
use super::tried::{Tried, first_crash, mishaps, strongest};

const MOST_NAMES_SHOWN: usize = 20;

#[derive(Default)]
pub(super) struct Discoveries {
    /// `None` for a command.
    pub program: Option<Rc<Program>>,
    /// The user's call, if it has no placeholder and is no plain name.
    pub call_without_squares: Option<String>,
    pub tried: Vec<Tried>,
    /// Examples that are the program's own and give no shortest route. A later call may do better.
    pub failing_examples: Vec<Tried>,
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
            self.note_obstacle(format!("The program could not be loaded{circumstance}. {error}"));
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

    /// A function that works for us, and gives nothing as its author calls it, is tested as its
    /// author calls it.
    pub fn failed_example_of(&self, guess: &Tried) -> Option<&Tried> {
        let program = self.program.as_ref()?;
        let setup = guess.call.setup.as_ref().filter(|_| guess.call.origin == Origin::Guess)?;
        self.tried.iter().find(|earlier| {
            earlier.call.name == guess.call.name
                && earlier.call.is_loaded_by(program, setup)
                && earlier.has_failed()
        })
    }

    /// The call to test, or the question to ask.
    pub fn conclusion(&self) -> Result<Tried, Question> {
        let best_where = |is_fit: fn(&Self, &Tried) -> bool| {
            strongest(self.tried.iter().filter(|tried| is_fit(self, tried)))
        };
        let best = (self.chosen.as_ref())
            .or_else(|| strongest(self.failing_examples.iter()))
            .or_else(|| best_where(Self::has_route))
            .or_else(|| {
                best_where(|_, tried| tried.is_example() && tried.evidence > Evidence::Nothing)
            })
            .or_else(|| best_where(Self::is_usable_given_call));
        best.cloned().ok_or_else(|| self.question())
    }

    /// What went wrong with calls that the program's author is likelier to have meant than
    /// `chosen`.
    pub fn notes(&self, chosen: &Tried) -> Vec<String> {
        let is_likelier = |tried: &&Tried| {
            let is_example =
                matches!(tried.call.origin, Origin::Example { sounds_like_solver: true, .. });
            tried.call.name != chosen.call.name
                && (is_example || sounds_like_solver(&tried.call.name) || tried.has_hung())
        };
        let mut notes = mishaps(self.tried.iter().filter(is_likelier));
        if let Some(error) = &chosen.load_report.error {
            notes.push(format!("Its top-level code crashed: {error}"));
        }
        notes
    }

    /// What a helper gives may be put right by its caller, so only the outermost function is blamed
    /// for a slip.
    fn has_route(&self, tried: &Tried) -> bool {
        let is_helper =
            self.program.as_ref().is_some_and(|program| program.is_helper(&tried.call.name));
        let is_outermost_guess = tried.call.origin == Origin::Guess && !is_helper;
        tried.evidence >= Evidence::Route
            || is_outermost_guess && tried.evidence >= Evidence::Counts
    }

    fn is_usable_given_call(&self, tried: &Tried) -> bool {
        tried.call.origin == Origin::Given
            && tried.has_reached_program()
            && self.call_without_squares.is_none()
    }

    fn question(&self) -> Question {
        if let Some(written) = &self.call_without_squares {
            return Question::about_call(written, "does not say where the two squares go");
        }
        let mut details = self.obstacles.clone();
        let headline = match self.error_of_given_call() {
            Some(error) => error,
            None if self.tried.is_empty() && !details.is_empty() => details.remove(0),
            None => format!("Nothing in the program gave a route. {GIVE_THE_CALL}"),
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

    fn error_of_given_call(&self) -> Option<String> {
        let mut given = self.tried.iter().filter(|tried| tried.call.origin == Origin::Given);
        given.find_map(|tried| match &tried.outcomes.first()?.result {
            CallResult::Crashed(error) => {
                Some(format!("{} could not be called. {error}", tried.call.in_general()))
            }
            _ => None,
        })
    }
}
