use std::rc::Rc;

use super::drawing::{draw_first_failure, draw_run};
use crate::app::actions::{Counting, TestAction};
use crate::app::document::{Ends, Problem};
use crate::app::effect::{Clipping, Effect};
use crate::app::scene::Scene;
use crate::app::stored::{Fields, Slot, write_fields};
use crate::app::workspace::{Discarded, DiscardedKind, Status, Workspace};
use crate::board::{Board, Spelling};
use crate::check::program::join_files;
use crate::check::{Base, Given};
use crate::checker::messages::{Picked, Report, Request, Task};
use crate::diagram::{Answer, Subject};

pub(super) const EXAMPLE: &str = "> knightMoves([1,0],[3,4])\n\
    You made it in 5 moves! Here's your path:\n\
    [1,0] [0,2] [2,3] [4,2] [3,4]";

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct TestTab {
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
    /// The checker's latest answer. It stays in view until the next, so that typing does not
    /// flicker.
    pub report: Report,
    pub has_checker_failed: bool,
    pub checker_restarts: u32,
    /// The spelling in which the checker was last asked to answer.
    spelling: Spelling,
}

impl TestTab {
    pub fn update(&mut self, action: TestAction, workspace: &mut Workspace) -> Vec<Effect> {
        match action {
            TestAction::SetText(text) => {
                self.text = text.into();
                self.picked = Picked::default();
                self.read_anew(workspace)
            }
            TestAction::OpenFiles(files) => {
                self.discard_text(workspace);
                self.text = join_files(&files).into();
                self.read_anew(workspace)
            }
            TestAction::Clear => {
                self.discard_text(workspace);
                self.read_anew(workspace)
            }
            TestAction::UndoClear => {
                self.restore_text(workspace);
                self.read_anew(workspace)
            }
            TestAction::SetCall(call) => {
                self.call = call.into();
                self.read_anew(workspace)
            }
            TestAction::SetCounting(counting) => {
                self.counting = counting;
                self.read_anew(workspace)
            }
            TestAction::ToggleRequiredEnds => {
                self.requires_ends = !self.requires_ends;
                self.read_anew(workspace)
            }
            TestAction::ChooseReading(reading) => {
                self.picked = Picked { reading: Some(reading), run: None };
                self.read_anew(workspace)
            }
            TestAction::TryAgain => self.read_anew(workspace),
            TestAction::CopyDriver(driver) => {
                vec![workspace.copy(Clipping::Text(driver.to_string()), "Driver copied")]
            }
            TestAction::ShowRun(run) => {
                self.picked.run = Some(run);
                self.ask(Task::Read, workspace);
                Vec::new()
            }
            TestAction::Run => {
                self.run(workspace);
                Vec::new()
            }
            TestAction::Stop => {
                self.stop();
                Vec::new()
            }
            TestAction::Answered { request, report } => {
                self.take_answer(request, report);
                Vec::new()
            }
            TestAction::CheckerFailed => {
                self.lose_checker();
                Vec::new()
            }
        }
    }

    /// The text, or how it is to be read, has changed.
    fn read_anew(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        workspace.alert = None;
        self.ask(Task::Read, workspace);
        vec![self.store()]
    }

    /// Empties the box. The example must not take the place of something of the visitor's.
    fn discard_text(&mut self, workspace: &mut Workspace) {
        let text = std::mem::take(&mut self.text);
        self.picked = Picked::default();
        if !text.is_empty() && *text != *EXAMPLE {
            let problem = workspace.problem().clone();
            workspace.trash.replace(Discarded::Text { text, problem });
        }
    }

    fn restore_text(&mut self, workspace: &mut Workspace) {
        if self.text.is_empty()
            && let Some(Discarded::Text { text, .. }) = workspace.trash.take(DiscardedKind::Text)
        {
            self.text = text;
        }
    }

    pub fn can_undo_clear(&self, workspace: &Workspace) -> bool {
        self.text.is_empty() && workspace.trash.has(DiscardedKind::Text)
    }

    pub fn undo_action(&self, workspace: &Workspace) -> Option<TestAction> {
        let Discarded::Text { problem, .. } = workspace.trash.latest(DiscardedKind::Text)? else {
            return None;
        };
        (self.text.is_empty() && problem == workspace.problem()).then_some(TestAction::UndoClear)
    }

    fn run(&mut self, workspace: &Workspace) {
        if self.can_run() {
            self.report = Report::Runnable;
            self.ask(Task::Run, workspace);
        }
    }

    pub fn can_run(&self) -> bool {
        matches!(self.report, Report::Runnable | Report::Tested { can_run_again: true, .. })
            && !self.is_running()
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

    fn ask(&mut self, task: Task, workspace: &Workspace) {
        let problem = workspace.problem();
        self.spelling = workspace.spelling();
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
            given: Given {
                size: problem.size(),
                base: self.base(),
                from,
                to,
                san_start: problem.ends.from,
            },
            board: problem.board.clone(),
            safety: problem.safety,
            spelling: self.spelling,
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

    fn store(&self) -> Effect {
        let text = write_fields(&[
            ("counting", self.counting.to_string()),
            ("ends", self.requires_ends.to_string()),
            ("call", self.call.to_string()),
            ("text", self.text.to_string()),
        ]);
        Effect::Store(Slot::Output, text)
    }

    pub fn load(&mut self, text: &str) {
        let fields = Fields(text);
        self.text = fields.get::<String>("text").unwrap_or_default().into();
        self.call = fields.get::<String>("call").unwrap_or_default().into();
        self.counting = fields.get("counting").unwrap_or_default();
        self.requires_ends = fields.get("ends").unwrap_or_default();
    }

    pub fn show(&mut self, workspace: &Workspace) -> Vec<Effect> {
        let mut effects = Vec::new();
        // After a reset there are no ends to require, and the next tap must not become one.
        if self.requires_ends && workspace.problem().ends == Ends::default() {
            self.requires_ends = false;
            effects.push(self.store());
        }
        // A whole program is tested on a board of its own, whatever the problem.
        let is_tested = matches!(self.report, Report::Tested { .. }) && self.request.is_none();
        if !self.is_running() && !is_tested {
            self.ask(Task::Read, workspace);
        }
        effects
    }

    /// The checker writes the verdicts on pasted routes, so it is asked again for another spelling.
    pub fn follow_spelling(&mut self, workspace: &Workspace) {
        let has_verdicts = matches!(self.report, Report::Judged(_) | Report::Doubtful(..));
        if has_verdicts && self.spelling != workspace.spelling() {
            self.ask(Task::Read, workspace);
        }
    }

    /// Leaving the tab ends the run, and coming back must not start it again.
    pub fn abandon_run(&mut self) {
        if self.is_running() {
            self.request = None;
            self.report = Report::Runnable;
        }
    }

    pub fn is_showing_a_route(&self) -> bool {
        self.report.runs().is_some() || self.report.program().is_some()
    }

    pub fn draw(&self, scene: &mut Scene, workspace: &Workspace) {
        if let Some(report) = self.report.program() {
            *scene = workspace.scene_of(&Board::default());
            draw_first_failure(report, scene);
        } else if let Some(runs) = self.report.runs() {
            draw_run(runs, scene, workspace.problem());
        } else {
            scene.show_problem(workspace.problem());
        }
    }

    pub fn status(&self) -> Status {
        Status::Sentence(self.sentence()).with_error(self.error())
    }

    fn sentence(&self) -> String {
        match &self.report {
            _ if self.is_running() => "Running your program…".into(),
            Report::Empty if self.request.is_some() && !self.text.trim().is_empty() => {
                "Reading…".into()
            }
            Report::Empty => "Paste your program, or what it printed.".into(),
            Report::Tested { result: Err(question), .. } if question.met_endless_loop => {
                "No verdict yet, and a call seems to be in an endless loop.".into()
            }
            Report::Unreadable(_) | Report::Tested { result: Err(_), .. } => {
                "No verdict yet.".into()
            }
            Report::Runnable => "Press Run to try your program on all 4,096 pairs.".into(),
            Report::NeedsDriver { language, .. } => {
                format!(
                    "Add the driver to the end of your {language} program, run it, and \
                     paste its output here."
                )
            }
            Report::Tested { result: Ok(report), .. } => report.headline.clone(),
            Report::Judged(runs) => runs.summary.clone(),
            Report::Doubtful(readings, _) => readings.headline.clone(),
        }
    }

    fn error(&self) -> Option<String> {
        match &self.report {
            _ if self.has_checker_failed => Some(
                "The checker could not be fetched, or has stopped. Check your \
                      connection, or reload."
                    .into(),
            ),
            Report::Unreadable(cause) => Some(cause.clone()),
            Report::Tested { result: Err(question), .. } => Some(question.headline.clone()),
            _ => None,
        }
    }

    pub fn subject(&self, problem: &Problem) -> Option<Subject> {
        let shown = match (self.report.runs(), self.report.program()) {
            (Some(runs), _) => runs.judgement.as_ref()?,
            // A program is tried on the empty 8x8 board, and a diagram is drawn on the problem's.
            (None, Some(report)) if *problem.board == Board::default() => {
                report.samples.first()?.judgement.as_ref()?
            }
            (None, _) => return None,
        };
        let answer = Answer::Judged(shown.clone());
        Some(Subject::Pair { from: shown.run.from, to: shown.run.to, answer })
    }
}
