//! What the page and its checker say to each other.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Safety, Spelling, Square};
use crate::check::program::{Language, ProgramReport, Question};
use crate::check::{Explanation, Given, Judgement, Reading};

pub(crate) const RUNS_PER_PAGE: usize = 10;

#[derive(Serialize, Deserialize)]
pub(crate) enum ToChecker {
    /// It takes the place of any earlier one.
    Request(Rc<Request>),
    /// A line from the sandbox of this launch.
    Printed { launch: u32, line: String },
    /// The launch's script could not run.
    Died { launch: u32, message: String, line: Option<usize> },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToPage {
    /// What was sent before this was lost.
    Ready,
    /// Only the page can start a sandbox that is bound by its security policy. It ends the one
    /// before.
    Launch {
        launch: u32,
        script: String,
    },
    /// So many pairs have been answered.
    Progress(usize),
    Report {
        request: u32,
        report: Report,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub number: u32,
    pub task: Task,
    pub text: Rc<str>,
    /// How to call a program. It may be empty.
    pub call: Rc<str>,
    pub given: Given,
    pub board: Rc<Board>,
    pub safety: Safety,
    /// How the visitor likes squares written.
    pub spelling: Spelling,
    pub picked: Picked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    Read,
    Run,
    /// End the run, and report on what it has found.
    Stop,
}

/// What the visitor has asked to see of pasted output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Picked {
    pub reading: Option<usize>,
    /// Until one is picked, the first failure is shown.
    pub run: Option<usize>,
}

/// What has been made of the pasted text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Report {
    #[default]
    Empty,
    Unreadable(String),
    Judged(Rc<Runs>),
    /// It has runs once the visitor has chosen a reading.
    Doubtful(Rc<Readings>, Option<Rc<Runs>>),
    /// A JavaScript program that has not been run.
    Runnable,
    /// A program that its author has to run, with this driver at its end.
    NeedsDriver {
        language: Language,
        driver: Rc<str>,
    },
    Tested {
        result: Result<Rc<ProgramReport>, Question>,
        can_run_again: bool,
    },
}

/// Two readings of the text, whose verdicts differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Readings {
    pub headline: String,
    pub labels: [String; 2],
    pub summaries: [String; 2],
}

/// The judged runs, and the one that is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Runs {
    /// The same whichever run is shown, so that the list under it stays put.
    pub summary: String,
    pub notes: Vec<String>,
    pub count: usize,
    /// The number and the label of each run on the same page of the list as the selected one.
    pub listed: Vec<(usize, String)>,
    /// The next run with a fault, going round.
    pub next_fault: Option<usize>,

    pub selected: usize,
    pub ends: Option<(Square, Square)>,
    pub reading: Reading,
    /// `None` if that call gave no route.
    pub judgement: Option<Judgement>,
    pub explanation: Explanation,
}

impl Report {
    pub fn runs(&self) -> Option<&Rc<Runs>> {
        match self {
            Self::Judged(runs) | Self::Doubtful(_, Some(runs)) => Some(runs),
            _ => None,
        }
    }

    pub fn program(&self) -> Option<&Rc<ProgramReport>> {
        if let Self::Tested { result: Ok(report), .. } = self { Some(report) } else { None }
    }
}
