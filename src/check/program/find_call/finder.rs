//! Tries calls in their order of trust: the user's, then the program's own examples, then guesses.

use std::collections::VecDeque;
use std::mem::take;
use std::rc::Rc;

use super::discoveries::Discoveries;
use super::evidence::PROBES;
use super::example::{borrowed_calls, calls_of_examples, find_examples};
use super::guesses::{given_calls, guessed_calls, has_squares, setups};
use super::tried::Tried;
use crate::check::Base;
use crate::check::program::pair::Pair;
use crate::check::program::question::Question;
use crate::check::program::run::call::{ArgumentShape, Call, Origin, Setup, with_squares};
use crate::check::program::run::job::Job;
use crate::check::program::run::protocol::{ErrorReport, Reply};
use crate::check::program::run::written_call::syntax_error;
use crate::check::program::source::Program;

/// Each costs seconds.
const MOST_HANGS: usize = 3;

enum FinderStep {
    Try(Call),
    /// Asks the driver what the program has, to make guesses of.
    List(Rc<Setup>),
}

/// What the driver has said about the first step.
#[derive(Default)]
struct Heard {
    load_report: ErrorReport,
    replies: Vec<(Pair, Reply)>,
}

#[derive(Default)]
pub(crate) struct CallFinder {
    pub discoveries: Discoveries,
    steps: VecDeque<FinderStep>,
    heard: Heard,
    /// Names and calls to make guesses of. They begin with each example's call, which may never be
    /// reached.
    listed: Vec<(String, String)>,
}

impl FinderStep {
    fn call(&self) -> Option<&Call> {
        match self {
            Self::Try(call) => Some(call),
            Self::List(_) => None,
        }
    }

    fn setup(&self) -> Option<&Rc<Setup>> {
        match self {
            Self::Try(call) => call.setup.as_ref(),
            Self::List(setup) => Some(setup),
        }
    }
}

impl CallFinder {
    pub fn new(program: Rc<Program>, given: Option<&str>) -> Result<Self, Question> {
        let first_entry = program.entries().first().copied();
        if let Some(error) = first_entry.and_then(|entry| program.syntax_error(entry)) {
            let question = Question::new(format!("The program could not be loaded. {error}"));
            return Err(Question { error: Some(error.clone()), ..question });
        }
        let given = given.map(|call| call.trim().trim_end_matches(';'));
        let examples = find_examples(&program);
        let setups = setups(&program, &examples, given.unwrap_or_default());
        let mut finder = Self::default();
        if let Some(written) = given {
            let calls: Vec<Call> =
                setups.iter().flat_map(|setup| given_calls(&program, written, setup)).collect();
            let code = with_squares(program.language, written, ArgumentShape::List);
            if let Some(error) = syntax_error(program.language, &code) {
                let headline = format!("The call {written} could not be read. {}", error.message);
                return Err(Question::new(headline));
            }
            if calls.iter().any(|call| !call.passes_both_squares()) {
                return Err(Question::about_call(written, "has only one of the two squares"));
            }
            let has_arguments = written.trim_end_matches("()").ends_with(')');
            if has_arguments && !has_squares(written) {
                finder.discoveries.call_without_squares = Some(written.into());
            }
            finder.steps.extend(calls.into_iter().map(FinderStep::Try));
        } else {
            finder.listed = borrowed_calls(&program, &examples);
            let calls = calls_of_examples(&program, &examples);
            finder.discoveries.has_example =
                calls.iter().any(|call| call.is_plain_example() || call.is_solvers_example());
            finder.steps.extend(calls.into_iter().map(FinderStep::Try));
            finder.steps.extend(setups.into_iter().map(FinderStep::List));
        }
        finder.discoveries.program = Some(program.clone());
        Ok(finder)
    }

    /// A command is called as it is. It is tried only to learn its habits.
    pub fn of_command(call: Call) -> Self {
        Self { steps: [FinderStep::Try(call)].into(), ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.discoveries.chosen.is_some()
            || self.steps.is_empty()
            || self.discoveries.hangs >= MOST_HANGS
    }

    /// Guesses share a launch, since the driver starts the program afresh for each.
    pub fn next_job(&self) -> Option<Job> {
        let (setup, calls) = match self.steps.front()? {
            FinderStep::List(setup) => (Some(setup.clone()), Vec::new()),
            FinderStep::Try(first) if first.origin == Origin::Guess => (
                first.setup.clone(),
                self.steps.iter().map_while(FinderStep::call).cloned().collect(),
            ),
            FinderStep::Try(call) => (call.setup.clone(), vec![call.clone()]),
        };
        let pairs = PROBES[self.heard.replies.len()..].to_vec();
        Some(Job::new(setup, calls, pairs, Base::Zero))
    }

    /// The call that will most likely be chosen, if that is known before any is tried.
    pub fn likeliest_call(&self) -> Option<&Call> {
        let is_trusted = |call: &&Call| {
            call.origin == Origin::Given || call.is_solvers_example() || call.is_plain_example()
        };
        self.steps.front()?.call().filter(is_trusted)
    }

    pub fn awaited(&self) -> Pair {
        PROBES[self.heard.replies.len()]
    }

    pub fn hear_listed(&mut self, name: String, call: String) {
        self.discoveries.note_definition(&name);
        self.listed.push((name, call));
    }

    pub fn hear_load_failed(&mut self, error_report: ErrorReport) {
        self.heard.load_report = error_report;
    }

    /// Says whether that was the last probe of a call.
    pub fn hear_reply(&mut self, reply: Reply) -> bool {
        self.heard.replies.push((self.awaited(), reply));
        let is_last = self.heard.replies.len() == PROBES.len();
        if is_last {
            self.finish_call(false);
        }
        is_last
    }

    /// The driver finished without answering a call: it made a list, or never reached the example.
    pub fn hear_done(&mut self) {
        let ErrorReport { error, lacks } = self.take_heard().load_report;
        let has_crashed = error.is_some() && lacks.is_none();
        match (self.steps.pop_front(), &self.discoveries.program) {
            (Some(FinderStep::List(setup)), Some(program)) => {
                let guesses = guessed_calls(program, &take(&mut self.listed), &setup);
                for call in guesses.into_iter().rev() {
                    self.steps.push_front(FinderStep::Try(call));
                }
            }
            // A function that works is no pass for a program that crashes on the way to calling it.
            (Some(FinderStep::Try(call)), _) if has_crashed && call.is_plain_example_of_entry() => {
                self.steps.clear();
            }
            _ => {}
        }
    }

    /// The launch broke off. With no `reply`, it hung.
    pub fn hear_interruption(&mut self, reply: Option<Reply>, is_loaded: bool) {
        let has_hung = reply.is_none();
        self.discoveries.hangs += usize::from(has_hung);
        if is_loaded {
            let pair = self.awaited();
            self.heard.replies.extend(reply.map(|reply| (pair, reply)));
            return self.finish_call(has_hung);
        }
        match reply {
            Some(reply) => self.discoveries.note_load_report(&reply.error_report, None),
            None => self.discoveries.note_obstacle(
                "The program's top-level code did not finish: it may be in an endless loop.".into(),
            ),
        }
        let setup = self.next_setup();
        self.heard = Heard::default();
        self.steps.pop_front();
        self.drop_calls(|call| call.setup == setup);
    }

    /// Judges the first step's call by its probes.
    fn finish_call(&mut self, has_hung: bool) {
        let heard = self.take_heard();
        let Some(FinderStep::Try(call)) = self.steps.pop_front() else { return };
        let tried = Tried::new(call, &heard.replies, has_hung, heard.load_report);

        let name = &tried.call.name;
        if has_hung && tried.call.origin != Origin::Given && self.discoveries.has_hung_before(name)
        {
            // A third way to call the same function would cost as much, and is less likely.
            self.drop_calls(|call| call.origin == Origin::Guess && call.name == *name);
        }
        if tried.is_convincing() {
            self.discoveries.chosen = Some(self.discoveries.meant(&tried).clone());
        } else if tried.is_binding_example() {
            self.drop_other_programs(&tried.call);
        }
        self.discoveries.tried.push(tried);
    }

    fn take_heard(&mut self) -> Heard {
        let setup = self.next_setup();
        self.discoveries.note_load_report(&self.heard.load_report, setup.as_deref());
        take(&mut self.heard)
    }

    fn next_setup(&self) -> Option<Rc<Setup>> {
        self.steps.front()?.setup().cloned()
    }

    fn drop_calls(&mut self, is_dropped: impl Fn(&Call) -> bool) {
        self.steps.retain(|step| !step.call().is_some_and(&is_dropped));
    }

    /// Another program in the same folder must not pass in place of the one that has this example.
    fn drop_other_programs(&mut self, example: &Call) {
        let Some(program) = &self.discoveries.program else { return };
        self.steps
            .retain(|step| step.setup().is_some_and(|setup| example.is_loaded_by(program, setup)));
    }
}
