//! What the page and its checker say to each other.
//!
//! A message may have an attachment, for what is too large to copy through the page's wasm.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::board::{Board, Safety, Spelling, Square};
use crate::check::program::{Language, Pair, ProgramReport, Question, Watched};
use crate::check::{Explanation, Given, Judgement, Reading};

pub(crate) const RUNS_PER_PAGE: usize = 10;

#[derive(Serialize, Deserialize)]
pub(crate) enum ToChecker {
    /// It takes the place of any earlier one.
    Request(Rc<Request>),
    /// The paths of the files that the visitor chose. The files themselves are attached.
    Open(Vec<String>),
    /// A line from the sandbox of this launch.
    Printed { launch: u32, line: String },
    /// The launch's script could not run.
    Died { launch: u32, message: String, line: Option<usize> },
    /// The browser would not start the launch's sandbox.
    Refused { launch: u32 },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToPage {
    /// What was sent before this was lost.
    Ready,
    /// Only the page can start a sandbox that is bound by its security policy. It ends the one
    /// before. An interpreter's files are attached.
    Launch {
        launch: u32,
        script: String,
    },
    /// For the page to post to the sandbox.
    Job(String),
    /// An interpreter could not be fetched. The run's own answer says so too.
    NotFetched,
    /// The files that are worth showing, or why there are none.
    Opened(Result<OpenedFiles, String>),
    Answer {
        request: u32,
        answer: Response,
    },
}

/// A request to read gets only the first two of these, and so does a text that cannot be run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Response {
    /// For each file. Only a program has any.
    Tokens(Vec<Vec<Token>>),
    Read(Report),
    Progress(RunProgress),
    FoundSoFar(Rc<Tested>),
    Finished(Rc<Tested>),
    /// It is sent as it grows, and last with a headline.
    Watched(Rc<WatchedCall>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TextFile {
    /// Empty for text that was pasted.
    pub path: Rc<str>,
    pub text: Rc<str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenedFiles {
    /// Never empty.
    pub files: Vec<TextFile>,
    /// A sentence on a folder's other files. It may be empty.
    pub left_out: Rc<str>,
}

/// A part of a program that is coloured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Token {
    pub bytes: Range<usize>,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TokenKind {
    Comment,
    String,
    Keyword,
}

/// What a text is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
pub(crate) enum TextKind {
    JavaScript,
    Ruby,
    Python,
    OtherLanguage,
    Output,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub number: u32,
    pub task: RequestKind,
    pub files: Vec<TextFile>,
    /// As in [`OpenedFiles`].
    pub left_out: Rc<str>,
    /// `None` leaves it to the checker.
    pub kind: Option<TextKind>,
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
pub(crate) enum RequestKind {
    Read,
    Run,
    /// Record one call. With no pair, it is that of the program's own example.
    Watch(Option<Pair>),
    /// Ask the pairs that the last run left, with no time limit.
    GoOn,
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
    /// A program that the page can run.
    Runnable(Language, Option<Rc<AppendedDriver>>),
    /// A program that it cannot, and how else that can be tested.
    OtherLanguage(Rc<Advice>),
    /// What an appended driver printed.
    DriverOutput(Rc<Tested>),
}

/// For a program that its author has to run.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AppendedDriver {
    pub code: String,
    pub file: String,
    pub command: String,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub headline: String,
    /// Each with the command that it is about, which may be empty.
    pub steps: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunProgress {
    /// It stays the same while `done` grows, since it is read out.
    pub sentence: String,
    pub done: usize,
    pub total: usize,
    /// It changes too often to be read out, and may be empty.
    pub detail: String,
}

/// What a run of a program came to.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tested {
    pub result: TestResult,
    pub error_place: Option<Place>,
    pub can_go_on: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TestResult {
    Report(Rc<ProgramReport>),
    Question(Question),
    /// Before any pair was answered.
    Stopped,
}

/// A recorded call, and where its lines are in the request's files.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WatchedCall {
    pub watched: Watched,
    /// The first line of each of the recording's files.
    pub file_starts: Vec<Option<Place>>,
    /// The first and last lines of its error, or of its endless loop.
    pub fault: Option<(Place, Place)>,
}

/// A line, from 1, of one of a request's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub file: usize,
    pub line: usize,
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

    pub fn kind(&self) -> Option<TextKind> {
        match self {
            Self::Empty => None,
            Self::Runnable(Language::JavaScript, _) => Some(TextKind::JavaScript),
            Self::Runnable(Language::Ruby, _) => Some(TextKind::Ruby),
            Self::Runnable(Language::Python, _) => Some(TextKind::Python),
            Self::OtherLanguage(_) => Some(TextKind::OtherLanguage),
            Self::Unreadable(_) | Self::Judged(_) | Self::Doubtful(..) | Self::DriverOutput(_) => {
                Some(TextKind::Output)
            }
        }
    }
}

impl RunProgress {
    pub fn of_sentence(sentence: String) -> Self {
        Self { sentence, done: 0, total: 1, detail: String::new() }
    }
}

impl WatchedCall {
    pub fn has_ended(&self) -> bool {
        !self.watched.headline.is_empty()
    }

    /// The line that is about to run at `step`.
    pub fn place(&self, step: usize) -> Option<Place> {
        let step = self.watched.recording.steps.get(step)?;
        self.file_starts[step.file]?.with_line(step.line)
    }
}

impl Place {
    /// Line number `line` of a file that starts here.
    pub fn with_line(self, line: usize) -> Option<Self> {
        Some(Self { line: self.line.checked_add(line.checked_sub(1)?)?, ..self })
    }
}

impl Tested {
    pub fn report(&self) -> Option<&Rc<ProgramReport>> {
        if let TestResult::Report(report) = &self.result { Some(report) } else { None }
    }
}

impl From<Result<ProgramReport, Question>> for Tested {
    fn from(result: Result<ProgramReport, Question>) -> Self {
        let result = match result {
            Ok(report) => TestResult::Report(Rc::new(report)),
            Err(question) => TestResult::Question(question),
        };
        Self { result, error_place: None, can_go_on: false }
    }
}
