//! Follows the sandbox in which the page runs a program.
//!
//! JavaScript gets a new one for each job. An interpreter is slow to start, so it is kept for as
//! long as it answers. `check/drivers/sandbox.js` is its side of this.

use super::messages::ToPage;
use crate::check::program::{Interruption, Language, ProgramError};

/// In milliseconds. A slow phone takes long to compile an interpreter.
const START_TIME: u64 = 90_000;
/// How long a job that is no longer needed may hold up the next.
const FINISHING_TIME: u64 = 1000;

const REFUSAL: &str = "It would not start a worker. Some start none with over 1.5 MB of code.";

/// What the worker is to do.
#[derive(Default)]
pub(crate) struct Orders {
    pub messages: Vec<ToPage>,
    /// It is to be fetched, and then launched.
    pub interpreter: Option<Language>,
    /// The number of the latest sandbox. What any other says is ignored.
    pub launch: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DownloadError {
    Failed,
    NotInThisBuild,
}

/// What is heard of a sandbox.
pub(super) enum News {
    Downloading {
        bytes: usize,
        total: usize,
    },
    Downloaded(Result<(), DownloadError>),
    Line(String),
    Died(ProgramError),
    /// The browser would not start it.
    Refused,
    /// It is time to look at the clock.
    Nothing,
}

/// What that means for the job.
pub(super) enum JobEvent {
    Line(String),
    /// The driver has returned.
    Ended,
    Interrupted(Interruption),
    NotFetched(DownloadError),
    NotStarted(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SandboxState {
    Closed,
    Fetching,
    Downloading {
        bytes: usize,
        total: usize,
    },
    Starting,
    /// It has been given the job, and has not begun it.
    Preparing,
    Running,
    /// It is still busy with the job before.
    Finishing,
    Idle,
}

pub(super) struct SandboxMonitor {
    language: Language,
    pub state: SandboxState,
    /// The interpreter's next job.
    job: String,
    /// How long that job may be silent once it has begun.
    patience: u64,
    deadline: u64,
}

impl SandboxMonitor {
    pub fn new(language: Language) -> Self {
        Self { language, state: SandboxState::Closed, job: String::new(), patience: 0, deadline: 0 }
    }

    /// `job` is a script for JavaScript, and JSON for an interpreter.
    pub fn run(&mut self, job: String, patience: u64, orders: &mut Orders, now: u64) {
        if self.language == Language::JavaScript {
            orders.launch += 1;
            orders.messages.push(ToPage::Launch { launch: orders.launch, script: job });
            return self.enter(SandboxState::Running, now + patience);
        }
        self.job = job;
        self.patience = patience;
        match self.state {
            SandboxState::Idle => self.hand_over_job(orders, now),
            SandboxState::Running => self.enter(SandboxState::Finishing, now + FINISHING_TIME),
            _ => self.start_interpreter(orders),
        }
    }

    pub fn wait_until(&mut self, deadline: u64) {
        self.deadline = deadline;
    }

    pub fn hear(&mut self, news: News, orders: &mut Orders, now: u64) -> Option<JobEvent> {
        match news {
            News::Downloading { bytes, total } => {
                self.state = SandboxState::Downloading { bytes, total }
            }
            News::Downloaded(Ok(())) => self.enter(SandboxState::Starting, now + START_TIME),
            News::Downloaded(Err(error)) => return Some(JobEvent::NotFetched(error)),
            News::Line(line) => return self.hear_line(line, orders, now),
            News::Died(error) => return self.lose(Interruption::Died(error), orders),
            News::Refused => return Some(JobEvent::NotStarted(REFUSAL.into())),
            News::Nothing => return self.check_time(orders, now),
        }
        None
    }

    fn check_time(&mut self, orders: &mut Orders, now: u64) -> Option<JobEvent> {
        if now > self.deadline { self.lose(Interruption::TimedOut, orders) } else { None }
    }

    fn hear_line(&mut self, line: String, orders: &mut Orders, now: u64) -> Option<JobEvent> {
        let own_line = line.strip_prefix("@sandbox ");
        if let Some(message) = own_line.and_then(|line| line.strip_prefix("broken ")) {
            return self.lose(breakdown(message), orders);
        }
        match (self.state, own_line) {
            (SandboxState::Starting | SandboxState::Finishing, Some("idle")) => {
                self.hand_over_job(orders, now)
            }
            (SandboxState::Preparing, Some("begun")) => {
                self.enter(SandboxState::Running, now + self.patience)
            }
            (SandboxState::Running, Some("idle")) => {
                self.enter(SandboxState::Idle, u64::MAX);
                return Some(JobEvent::Ended);
            }
            (SandboxState::Running, _) => return Some(JobEvent::Line(line)),
            _ => return self.check_time(orders, now),
        }
        None
    }

    /// The sandbox is of no more use.
    fn lose(&mut self, interruption: Interruption, orders: &mut Orders) -> Option<JobEvent> {
        let state = self.state;
        self.enter(SandboxState::Closed, u64::MAX);
        match (state, interruption) {
            (SandboxState::Running, interruption) => Some(JobEvent::Interrupted(interruption)),
            (SandboxState::Finishing, _) => {
                self.start_interpreter(orders);
                None
            }
            (_, Interruption::Died(error)) => Some(JobEvent::NotStarted(error.message)),
            (_, Interruption::Lacked(thing)) => {
                Some(JobEvent::NotStarted(format!("It needs {thing}.")))
            }
            (_, Interruption::TimedOut) => Some(JobEvent::NotStarted("It took too long.".into())),
        }
    }

    fn start_interpreter(&mut self, orders: &mut Orders) {
        orders.launch += 1;
        orders.interpreter = Some(self.language);
        self.enter(SandboxState::Fetching, u64::MAX);
    }

    fn hand_over_job(&mut self, orders: &mut Orders, now: u64) {
        orders.messages.push(ToPage::Job(std::mem::take(&mut self.job)));
        self.enter(SandboxState::Preparing, now + START_TIME);
    }

    fn enter(&mut self, state: SandboxState, deadline: u64) {
        self.state = state;
        self.deadline = deadline;
    }
}

/// An interpreter has far less stack in a browser than on the command line.
fn breakdown(message: &str) -> Interruption {
    if ["call stack", "too much recursion"].iter().any(|words| message.contains(words)) {
        Interruption::Lacked("more stack than a browser gives")
    } else {
        Interruption::Died(ProgramError::new(message))
    }
}
