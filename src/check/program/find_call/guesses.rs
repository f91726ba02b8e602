//! The calls to try where no example gives one: those of the user, or of the functions that the
//! program has.

use std::rc::Rc;

use super::example::{
    Example, counts_from_zero, edits_that_skip, made_assignable, sounds_like_solver,
};
use crate::check::program::Language;
use crate::check::program::run::call::{
    ArgumentShape, Call, Origin, Setup, WHOLE_PROGRAM, has_plain_numbers, with_squares,
};
use crate::check::program::run::placeholders::has_written_placeholder;
use crate::check::program::run::written_call::declarations_assigned_by;
use crate::check::program::source::{Program, SyntaxKind};

const MOST_GUESSES: usize = 200;
const MOST_ENTRIES: usize = 6;

/// The ways in which programs ask for two squares, a line to an answer.
const ANSWERS: [&[&str]; 9] = [
    &["{x1},{y1}", "{x2},{y2}"],
    &["{x1} {y1}", "{x2} {y2}"],
    &["{x1}", "{y1}", "{x2}", "{y2}"],
    &["{from}", "{to}"],
    &["{FROM}", "{TO}"],
    &["{x1}{y1}", "{x2}{y2}"],
    &["[{x1},{y1}]", "[{x2},{y2}]"],
    &["{from} {to}"],
    &["{x1} {y1} {x2} {y2}"],
];

/// How likely a function with this name is to be the one that the exercise asks for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likelihood {
    TheExercisesName,
    Knightly,
    Solver,
    Other,
}

impl Likelihood {
    pub fn of(name: &str) -> Self {
        let letters = name.to_ascii_lowercase().replace('_', "");
        let rest = letters.strip_prefix("knights").or(letters.strip_prefix("knight"));
        if matches!(rest, Some("moves" | "move" | "travail" | "travails")) {
            Self::TheExercisesName
        } else if name == WHOLE_PROGRAM || rest.is_some() || letters.contains("travail") {
            Self::Knightly
        } else if sounds_like_solver(name) {
            Self::Solver
        } else {
            Self::Other
        }
    }

    /// A function is as likely as what it calls, so that it is tried before its helpers. Only the
    /// exercise's own name goes before its callers.
    fn with_helpers(program: &Program, name: &str) -> Self {
        let helpers = program.call_graph.reached_from(name).into_iter().map(Self::of);
        let best_helper = helpers.min().unwrap_or(Self::Other).max(Self::Knightly);
        Self::of(name).min(best_helper)
    }
}

/// The ways to load the whole program without its examples: first as a library, and then as a
/// command.
pub(super) fn setups(program: &Program, examples: &[Example], given_call: &str) -> Vec<Rc<Setup>> {
    let is_skipped =
        |example: &Example| example.sounds_like_solver() || given_call.contains(example.name());
    let mut edits = edits_that_skip(program, examples, is_skipped);
    if program.language == Language::JavaScript {
        let code = with_squares(program.language, given_call, ArgumentShape::List);
        for (index, file) in program.files.iter().enumerate() {
            for declaration in declarations_assigned_by(&code, program, index) {
                let is_cut = edits[index].iter().any(|edit| declaration.contains(&edit.span));
                edits[index].extend(made_assignable(&file.text, declaration).filter(|_| !is_cut));
            }
        }
    }
    let mut setups = Vec::new();
    for entry in program
        .entries()
        .into_iter()
        .filter(|&entry| program.syntax_error(entry).is_none())
        .take(MOST_ENTRIES)
    {
        let counts_from_zero = counts_from_zero(program, entry, examples, is_skipped);
        let setup = |is_main| {
            Rc::new(Setup { entry, is_main, edits: edits.clone(), example: None, counts_from_zero })
        };
        setups.push(setup(false));
        setups.extend(program.has_main_guard(entry).then(|| setup(true)));
    }
    setups
}

/// What the user's call may mean. A name alone is given the two squares.
pub(crate) fn given_calls(program: &Program, written: &str, setup: &Rc<Setup>) -> Vec<Call> {
    let written = if has_squares(written) {
        written.into()
    } else {
        format!("{}({{from}}, {{to}})", written.trim_end_matches("()"))
    };
    let call = |&shape| Call::of_written(program.language, &written, shape, Origin::Given, setup);
    let mut calls: Vec<Call> =
        ArgumentShape::of_given_calls(program.language).iter().map(call).collect();
    calls.dedup();
    calls
}

pub(crate) fn has_squares(written: &str) -> bool {
    has_written_placeholder(written) || has_plain_numbers(written)
}

/// An object that the program made may have been set up in a way that a guess's own is not.
pub(crate) fn makes_its_own_object(call: &str) -> bool {
    call.contains(").") || call.contains(".new")
}

/// `ways` has a function's name and a call of it, as a driver lists them. The likeliest come first.
pub(crate) fn guessed_calls(
    program: &Program,
    ways: &[(String, String)],
    setup: &Rc<Setup>,
) -> Vec<Call> {
    let mut ranked = Vec::new();
    for (name, written) in
        ways.iter().filter(|(_, written)| !written.is_empty()).take(MOST_GUESSES * 5)
    {
        let is_helper = program.call_graph.is_helper(name);
        let likelihood = Likelihood::with_helpers(program, name);
        let shapes = ArgumentShape::of_guesses(program.language)
            .iter()
            .take(if written.contains("{to}") { usize::MAX } else { 1 });
        for (shape_rank, &shape) in shapes.enumerate() {
            let call = Call::of_written(program.language, written, shape, Origin::Guess, setup);
            let rank = (likelihood, is_helper, shape_rank, makes_its_own_object(written));
            ranked.push((rank, Call { name: name.clone(), ..call }));
        }
    }
    ranked.extend(
        runs(program, setup).map(|call| ((Likelihood::of(&call.name), false, 0, false), call)),
    );
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, call)| call).take(MOST_GUESSES).collect()
}

/// For a Ruby or Python program that reads its squares, the ways to give them to it.
fn runs(program: &Program, setup: &Rc<Setup>) -> impl Iterator<Item = Call> {
    let files = program.loaded_by(setup.entry).into_iter().map(|file| &program.files[file]);
    let nodes = files
        .flat_map(|file| file.outline.all())
        .filter(|node| matches!(node.kind, SyntaxKind::Name | SyntaxKind::Member));
    let names: Vec<&str> = nodes.map(|node| node.name.as_str()).collect();
    let is_first_setup = !setup.is_main && program.language != Language::JavaScript;
    let uses = |words: [&str; 2]| is_first_setup && words.iter().any(|word| names.contains(word));
    let reads_input = uses(["gets", "input"]);
    let reads_arguments = uses(["ARGV", "argv"]);

    let typed = ANSWERS
        .iter()
        .filter(move |_| reads_input)
        .map(|lines| Call::of_run(program.language, lines, &[], setup));
    let passed = ANSWERS
        .iter()
        .filter(move |_| reads_arguments)
        .map(|words| Call::of_run(program.language, &[], words, setup));
    typed.chain(passed)
}
