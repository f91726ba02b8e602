//! One run of a program: it is parsed, and then a trial's jobs are carried out in the sandbox.

use std::rc::Rc;

use serde::Serialize;

use super::messages::{
    Request, RequestKind, Response, RunProgress, TestResult, Tested, WatchedCall,
};
use super::sandbox::{DownloadError, JobEvent, News, Orders, SandboxMonitor, SandboxState};
use super::sources::{Source, Sources};
use crate::check::program::{
    ALL_PAIRS, Interruption, Language, Limits, OutputLine, Program, ProgramError, ProgramReport,
    Question, Trial, Watched, rough_time,
};
use crate::notation::grouped;

/// In milliseconds.
const PARSING_TIME: u64 = 20_000;
const JAVASCRIPT_LIMITS: Limits = Limits { call: 2000, failing_run: 15_000 };
/// An interpreter is several times slower in a browser than on the command line.
const INTERPRETER_LIMITS: Limits = Limits { call: 2000, failing_run: 30_000 };

pub(super) struct ProgramRun {
    pub request: Rc<Request>,
    language: Language,
    sources: Sources,
    sandbox: SandboxMonitor,
    stage: RunStage,
    /// What the latest report so far has named.
    finding: Option<String>,
    is_watching: bool,
    /// How many steps of the watched call the page has been sent.
    steps_sent: usize,
}

enum RunStage {
    /// Ruby and Python are read by their own parsers. This is what theirs has printed.
    Parsing(String),
    Trying(Box<Trial>),
    /// The trial could not begin, or could not go on.
    Failed(Question),
}

/// What `check/drivers/sandbox.js` reads.
#[derive(Serialize)]
struct InterpreterJob<'a> {
    driver: &'a str,
    input: &'a str,
    folder: String,
    files: &'a [Source],
}

impl ProgramRun {
    pub fn start(request: Rc<Request>, language: Language, orders: &mut Orders, now: u64) -> Self {
        let mut testing = Self {
            sources: Sources::new(language, &request.files),
            sandbox: SandboxMonitor::new(language),
            stage: RunStage::Parsing(String::new()),
            finding: None,
            is_watching: matches!(request.task, RequestKind::Watch(_)),
            steps_sent: 0,
            request,
            language,
        };
        match language.outliner() {
            Some(outliner) => {
                let paths = serde_json::json!(testing.sources.given_paths()).to_string();
                let job = testing.interpreter_job(outliner, &paths);
                testing.sandbox.run(job, PARSING_TIME, orders, now);
            }
            None => testing.begin_trial(testing.sources.parse_javascript(), orders, now),
        }
        testing
    }

    pub fn go_on(&mut self, request: Rc<Request>, orders: &mut Orders, now: u64) {
        self.request = request;
        self.sandbox = SandboxMonitor::new(self.language);
        if let RunStage::Trying(trial) = &mut self.stage {
            trial.go_on();
        }
        self.run_next_job(orders, now);
    }

    pub fn is_over(&self) -> bool {
        match &self.stage {
            RunStage::Parsing(_) => false,
            RunStage::Trying(trial) => trial.is_over(),
            RunStage::Failed(_) => true,
        }
    }

    pub fn hear(&mut self, news: News, orders: &mut Orders, now: u64) {
        let Some(event) = self.sandbox.hear(news, orders, now) else { return };
        match (&mut self.stage, event) {
            (_, JobEvent::NotFetched(error)) => {
                self.stage = RunStage::Failed(self.not_fetched(error))
            }
            // What was found before a hang still stands.
            (RunStage::Trying(trial), JobEvent::NotStarted(_)) if trial.answered() > 0 => {
                trial.stop()
            }
            (_, JobEvent::NotStarted(cause)) => {
                self.stage = RunStage::Failed(self.not_started(cause))
            }
            (RunStage::Parsing(printed), JobEvent::Line(line)) => *printed += &format!("{line}\n"),
            (RunStage::Parsing(printed), _) => {
                let given = self.sources.given_paths().len();
                match Program::from_outlines(self.language, printed, given) {
                    Some(program) => self.begin_trial(program, orders, now),
                    None => {
                        let headline = format!("{} could not read the program.", self.language);
                        self.stage = RunStage::Failed(Question::new(headline));
                    }
                }
            }
            (RunStage::Trying(trial), JobEvent::Line(line)) => match trial.hear(&line, now) {
                // A flood of them must not put off the look at the clock.
                OutputLine::Stray => self.hear(News::Nothing, orders, now),
                OutputLine::Progress => self.sandbox.wait_until(now + trial.patience()),
                OutputLine::End => self.end_job(None, orders, now),
            },
            (_, JobEvent::Interrupted(interruption)) => {
                self.end_job(Some(interruption), orders, now)
            }
            (_, JobEvent::Ended | JobEvent::Line(_)) => {
                let exit = Interruption::Died(ProgramError::new("The program exited."));
                self.end_job(Some(exit), orders, now);
            }
        }
    }

    fn begin_trial(&mut self, mut program: Program, orders: &mut Orders, now: u64) {
        let call = Some(self.request.call.trim()).filter(|call| !call.is_empty());
        let is_javascript = self.language == Language::JavaScript;
        let limits = if is_javascript { JAVASCRIPT_LIMITS } else { INTERPRETER_LIMITS };
        program.left_out = self.request.left_out.to_string();
        self.stage = match Trial::new(program, call, self.request.given.base, limits) {
            Ok(mut trial) => {
                if let RequestKind::Watch(pair) = self.request.task {
                    trial.watch(pair);
                }
                RunStage::Trying(Box::new(trial))
            }
            Err(question) => RunStage::Failed(question),
        };
        self.run_next_job(orders, now);
    }

    fn end_job(&mut self, interruption: Option<Interruption>, orders: &mut Orders, now: u64) {
        if let RunStage::Trying(trial) = &mut self.stage {
            trial.end_job(interruption);
        }
        self.run_next_job(orders, now);
    }

    fn run_next_job(&mut self, orders: &mut Orders, now: u64) {
        let RunStage::Trying(trial) = &mut self.stage else { return };
        let Some(job) = trial.next_job() else { return };
        let input = trial.begin(&job, now);
        let patience = trial.patience();
        let job = match self.language {
            Language::JavaScript => input,
            language => self.interpreter_job(language.driver(), &input),
        };
        self.sandbox.run(job, patience, orders, now);
    }

    fn interpreter_job(&self, driver: &str, input: &str) -> String {
        let files = &self.sources.files;
        let job = InterpreterJob { driver, input, folder: self.sources.folder(), files };
        serde_json::to_string(&job).expect("it holds only strings and lists")
    }

    pub fn progress(&self) -> RunProgress {
        let language = self.language;
        match (self.sandbox.state, &self.stage) {
            (SandboxState::Downloading { bytes, total }, _) => RunProgress {
                sentence: format!(
                    "Fetching {language}, which is {} MB. It is kept for next time.",
                    (total + 500_000) / 1_000_000
                ),
                done: bytes,
                total,
                detail: String::new(),
            },
            (_, RunStage::Trying(trial)) if trial.is_waiting_for_watched_call() => {
                RunProgress::of_sentence("It has not ended yet, so it gets a little longer…".into())
            }
            (_, RunStage::Trying(_)) if self.is_watching => {
                RunProgress::of_sentence("Running your program, line by line…".into())
            }
            (_, RunStage::Trying(trial)) => RunProgress {
                sentence: match self.finding.as_deref() {
                    None => "Running your program…".into(),
                    Some("") => "Some pairs fail. Still running…".into(),
                    Some(finding) => format!("{finding} Still running…"),
                },
                done: trial.answered(),
                total: ALL_PAIRS,
                detail: trial.note_on_wait().unwrap_or_else(|| pairs_so_far(trial)),
            },
            _ => RunProgress::of_sentence(format!("Starting {language}…")),
        }
    }

    pub fn found_so_far(&mut self) -> Option<Tested> {
        let RunStage::Trying(trial) = &self.stage else { return None };
        let report = trial.report_so_far()?;
        self.finding = Some(report.finding.clone());
        Some(self.tested(Ok(report)))
    }

    /// A recording is sent whole, so it is sent again only once it is four times as long.
    pub fn watched_so_far(&mut self) -> Option<WatchedCall> {
        let RunStage::Trying(trial) = &self.stage else { return None };
        if !self.is_watching || trial.traced_steps() <= self.steps_sent * 4 {
            return None;
        }
        self.steps_sent = trial.traced_steps();
        Some(self.placed(trial.watched()?))
    }

    /// Stops the run, unless it is over.
    pub fn finish(&mut self) -> Response {
        if let RunStage::Trying(trial) = &self.stage
            && self.is_watching
            && let Some(mut watched) = trial.watched()
        {
            if watched.headline.is_empty() {
                watched.headline = "Stopped. These are its lines so far.".into();
            }
            return Response::Watched(Rc::new(self.placed(watched)));
        }
        Response::Finished(Rc::new(self.finish_test()))
    }

    fn placed(&self, watched: Watched) -> WatchedCall {
        let files = watched.recording.files.iter();
        let file_starts = files.map(|path| self.sources.start_of(path)).collect();
        let fault = watched.fault.as_ref().and_then(|lines| {
            let start = self.sources.start_of(&lines.file)?;
            start.with_line(lines.first).zip(start.with_line(lines.last))
        });
        WatchedCall { watched, file_starts, fault }
    }

    fn finish_test(&mut self) -> Tested {
        let stopped = Tested { result: TestResult::Stopped, error_place: None, can_go_on: false };
        let result = match &mut self.stage {
            RunStage::Failed(question) => Err(question.clone()),
            RunStage::Trying(trial) if trial.is_over() => trial.report(),
            RunStage::Trying(trial) if trial.answered() > 0 => {
                trial.stop();
                trial.report()
            }
            RunStage::Parsing(_) | RunStage::Trying(_) => return stopped,
        };
        Tested { can_go_on: result.is_ok() && self.can_go_on(), ..self.tested(result) }
    }

    pub fn can_go_on(&self) -> bool {
        !self.is_watching && matches!(&self.stage, RunStage::Trying(trial) if trial.can_go_on())
    }

    fn tested(&self, result: Result<ProgramReport, Question>) -> Tested {
        let error = match &result {
            Ok(report) => report.samples.iter().find_map(|sample| sample.error.as_ref()),
            Err(question) => question.error.as_ref(),
        };
        let error_place = error.and_then(|error| self.sources.place_of(error));
        Tested { error_place, ..result.into() }
    }

    fn not_fetched(&self, error: DownloadError) -> Question {
        let language = self.language;
        match error {
            DownloadError::Failed => Question::new(format!(
                "{language} could not be fetched. Check your connection, and press Run to try again."
            )),
            DownloadError::NotInThisBuild => {
                self.offering_command_line(format!("This copy of the site has no {language}."))
            }
        }
    }

    fn not_started(&self, cause: String) -> Question {
        let mut question =
            self.offering_command_line(format!("This browser could not run {}.", self.language));
        question.details.insert(0, cause);
        question
    }

    fn offering_command_line(&self, headline: String) -> Question {
        let command = format!("knights-travails test {}", self.sources.entry_name());
        let details = vec![format!("The command line gives the same report: {command}")];
        Question { details, ..Question::new(headline) }
    }
}

fn pairs_so_far(trial: &Trial) -> String {
    let count = format!("Pair {} of {}", grouped(trial.answered()), grouped(ALL_PAIRS));
    match trial.time_left() {
        Some(time) => format!("{count}, with about {} to go.", rough_time(time)),
        None => format!("{count}."),
    }
}
