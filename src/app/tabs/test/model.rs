use std::rc::Rc;

use super::staging::{stage_first_failure, stage_run};
use crate::app::action::Action;
use crate::app::context::UpdateContext;
use crate::app::document::{Document, Ends, Problem};
use crate::app::effects::{Clip, Effect};
use crate::app::scene::{BoardInput, Scene};
use crate::app::stored::{Fields, Slot, write_fields};
use crate::app::tabs::{Showing, TabModel};
use crate::app::workspace::Workspace;
use crate::board::Board;
use crate::check::program::join_files;
use crate::check::{Base, Given};
use crate::checker::messages::{Picked, Report, Request, Task};
use crate::diagram::{Answer, Subject};

pub(super) const EXAMPLE: &str =
    "> knightMoves([1,0],[3,4])\nYou made it in 5 moves! Here's your path:\n[1,0] [0,2] [2,3] [4,2] [3,4]";

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Model {
    pub text: Rc<str>,
    /// How to call the program, if the visitor has said.
    pub call: Rc<str>,
    pub counting: Counting,
    /// Whether From and To overrule the ends in the text. Only its checkbox turns this on.
    pub requires_ends: bool,
    pub picked: Picked,
    /// What the checker has been asked, and has not answered yet.
    pub request: Option<Rc<Request>>,
    requests_made: u32,
    /// The checker's latest answer. It stays in view until the next, so that typing does not flicker.
    pub report: Report,
    pub has_checker_failed: bool,
    pub checker_restarts: u32,
    cleared: Option<Cleared>,
}

#[derive(Clone, PartialEq, Eq)]
struct Cleared {
    text: Rc<str>,
    /// Undo takes back any later change to the problem first.
    problem: Problem,
}

/// What the pairs of numbers in the text count from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
pub(crate) enum Counting {
    #[default]
    #[strum(serialize = "auto")]
    WhicheverFits,
    #[strum(serialize = "0")]
    FromZero,
    #[strum(serialize = "1")]
    FromOne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    SetText(String),
    Clear,
    UndoClear,
    SetCounting(Counting),
    ToggleRequiredEnds,
    ChooseReading(usize),
    ShowRun(usize),
    SetCall(String),
    OpenFiles(Vec<(String, String)>),
    Run,
    Stop,
    CopyDriver(Rc<str>),
    Answered { request: u32, report: Report },
    CheckerFailed,
    TryAgain,
}

impl Model {
    pub fn update(&mut self, message: Message, context: &mut UpdateContext) {
        match message {
            Message::SetText(text) => (self.text, self.picked) = (text.into(), Picked::default()),
            Message::Clear => self.set_text_aside(context.problem()),
            Message::UndoClear => {
                if let Some(cleared) = self.cleared.take_if(|_| self.text.is_empty()) {
                    self.text = cleared.text;
                }
            }
            Message::OpenFiles(files) => {
                self.set_text_aside(context.problem());
                self.text = join_files(&files).into();
            }
            Message::SetCall(call) => self.call = call.into(),
            Message::Run if self.can_run() => {
                self.report = Report::Runnable;
                return self.ask(Task::Run, context.problem());
            }
            Message::Run => return,
            Message::Stop => return self.stop(),
            Message::CopyDriver(driver) => return context.copy(Clip::Text(driver.to_string()), "Driver copied"),
            Message::Answered { request, report } => return self.take_answer(request, report),
            Message::CheckerFailed => return self.lose_checker(),
            Message::TryAgain => {}
            Message::SetCounting(counting) => self.counting = counting,
            Message::ToggleRequiredEnds => self.requires_ends = !self.requires_ends,
            Message::ChooseReading(reading) => self.picked = Picked { reading: Some(reading), run: None },
            Message::ShowRun(run) => {
                self.picked.run = Some(run);
                return self.ask(Task::Read, context.problem());
            }
        }
        context.workspace.alert = None;
        self.ask(Task::Read, context.problem());
        self.store(context);
    }

    /// Empties the box. The example must not take the place of something of the visitor's.
    fn set_text_aside(&mut self, problem: &Problem) {
        let text = std::mem::take(&mut self.text);
        self.picked = Picked::default();
        if !text.is_empty() && *text != *EXAMPLE {
            self.cleared = Some(Cleared { text, problem: problem.clone() });
        }
    }

    pub fn can_run(&self) -> bool {
        matches!(self.report, Report::Runnable | Report::Tested { can_run_again: true, .. }) && !self.is_running()
    }

    pub fn is_running(&self) -> bool {
        self.request.as_ref().is_some_and(|request| request.task != Task::Read)
    }

    fn base(&self) -> Option<Base> {
        match self.counting {
            Counting::WhicheverFits => None,
            Counting::FromZero => Some(Base::Zero),
            Counting::FromOne => Some(Base::One),
        }
    }

    pub fn can_undo_clear(&self) -> bool {
        self.text.is_empty() && self.cleared.is_some()
    }

    fn ask(&mut self, task: Task, problem: &Problem) {
        if std::mem::take(&mut self.has_checker_failed) {
            self.checker_restarts += 1;
        }
        let Ends { from, to } = if self.requires_ends { problem.ends } else { Ends::default() };
        self.requests_made += 1;
        self.request = Some(Rc::new(Request {
            number: self.requests_made,
            task,
            text: self.text.clone(),
            call: self.call.clone(),
            given: Given { size: problem.size(), base: self.base(), from, to, san_start: problem.ends.from },
            board: problem.board.clone(),
            safety: problem.safety,
            picked: self.picked,
        }));
        if self.text.trim().is_empty() {
            self.report = Report::Empty;
        }
    }

    /// It keeps its number, so that a run that ends just now is reported whole.
    fn stop(&mut self) {
        if let Some(request) = self.request.as_mut().filter(|request| request.task == Task::Run) {
            Rc::make_mut(request).task = Task::Stop;
        }
    }

    /// An answer to an earlier request is about text that has changed since.
    fn take_answer(&mut self, number: u32, report: Report) {
        if self.request.take_if(|request| request.number == number).is_some() {
            self.report = report;
        }
    }

    fn lose_checker(&mut self) {
        self.has_checker_failed = true;
        self.request = None;
        self.report = Report::Empty;
    }

    fn store(&self, context: &mut UpdateContext) {
        let text = write_fields(&[
            ("counting", self.counting.to_string()),
            ("ends", self.requires_ends.to_string()),
            ("call", self.call.to_string()),
            ("text", self.text.to_string()),
        ]);
        context.effects.push(Effect::Store(Slot::Output, text));
    }
}

impl TabModel for Model {
    fn show(&mut self, _: Showing, context: &mut UpdateContext) {
        // After a reset there are no ends to require, and the next tap must not become one.
        if self.requires_ends && context.problem().ends == Ends::default() {
            self.requires_ends = false;
            self.store(context);
        }
        // A whole program is tested on a board of its own, whatever the problem.
        let is_tested = matches!(self.report, Report::Tested { .. }) && self.request.is_none();
        if !self.is_running() && !is_tested {
            self.ask(Task::Read, context.problem());
        }
    }

    /// Leaving the tab ends the run, and coming back must not start it again.
    fn hide(&mut self, _: &mut UpdateContext) {
        if self.is_running() {
            self.request = None;
            self.report = Report::Runnable;
        }
    }

    fn stage(&self, scene: &mut Scene, workspace: &Workspace) {
        if let Some(report) = self.report.program() {
            *scene = Scene::of_board(&Workspace { document: Document::default(), ..workspace.clone() }, None);
            return stage_first_failure(report, scene);
        }
        match self.report.runs() {
            Some(runs) => stage_run(runs, scene, workspace.document.problem()),
            None => scene.show_problem(workspace.document.problem()),
        }
    }

    fn status(&self, _: &Workspace) -> String {
        match &self.report {
            _ if self.is_running() => "Running your program…".into(),
            Report::Empty if self.request.is_some() && !self.text.trim().is_empty() => "Reading…".into(),
            Report::Empty => "Paste your program, or what it printed.".into(),
            Report::Tested { result: Err(question), .. } if question.met_endless_loop => {
                "No verdict yet, and a call seems to be in an endless loop.".into()
            }
            Report::Unreadable(_) | Report::Tested { result: Err(_), .. } => "No verdict yet.".into(),
            Report::Runnable => "Press Run to try your program on all 4,096 pairs.".into(),
            Report::NeedsDriver { language, .. } => {
                format!("Add the driver to the end of your {language} program, run it, and paste its output here.")
            }
            Report::Tested { result: Ok(report), .. } => report.headline.clone(),
            Report::Judged(runs) => runs.summary.clone(),
            Report::Doubtful(readings, _) => readings.headline.clone(),
        }
    }

    fn complaint(&self, _: &Workspace) -> Option<String> {
        match &self.report {
            _ if self.has_checker_failed => {
                Some("The checker could not be fetched, or has stopped. Check your connection, or reload.".into())
            }
            Report::Unreadable(cause) => Some(cause.clone()),
            Report::Tested { result: Err(question), .. } => Some(question.headline.clone()),
            _ => None,
        }
    }

    fn interpret(&self, input: BoardInput) -> Option<Action> {
        match input {
            // The board is showing the pasted route, so a new start would not be seen.
            BoardInput::Pick(_) if self.report.runs().is_some() || self.report.program().is_some() => None,
            _ => input.usual_action(),
        }
    }

    fn undo(&self, workspace: &Workspace) -> Option<Action> {
        let is_latest = self.cleared.as_ref()?.problem == *workspace.document.problem();
        (is_latest && self.can_undo_clear()).then(|| Message::UndoClear.into())
    }

    fn subject(&self, workspace: &Workspace) -> Subject {
        // A program is tried on the empty 8x8 board, and a diagram is drawn on the problem's.
        let is_same_board = *workspace.document.problem().board == Board::default();
        let of_program = || self.report.program().filter(|_| is_same_board)?.samples.first()?.judgement.as_ref();
        match self.report.runs().and_then(|runs| runs.judgement.as_ref()).or_else(of_program) {
            Some(shown) => {
                Subject::Pair { from: shown.run.from, to: shown.run.to, answer: Answer::Judged(shown.clone()) }
            }
            None => workspace.document.subject(),
        }
    }

    fn load(&mut self, slot: Slot, text: &str) {
        if slot == Slot::Output {
            let fields = Fields(text);
            self.text = fields.get::<String>("text").unwrap_or_default().into();
            self.call = fields.get::<String>("call").unwrap_or_default().into();
            self.counting = fields.get("counting").unwrap_or_default();
            self.requires_ends = fields.get("ends").unwrap_or_default();
        }
    }
}
