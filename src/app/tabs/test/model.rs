use std::rc::Rc;

use super::replacing::is_new_program;
use crate::app::actions::TestAction;
use crate::app::document::{Ends, Problem};
use crate::app::effect::{Clipping, Effect};
use crate::app::persistence::Slot;
use crate::app::persistence::draft::{Counting, Draft};
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{AlertMessage, Workspace};
use crate::board::Spelling;
use crate::check::Given;
use crate::checker::messages::{
    OpenedFiles, Picked, Report, Request, RequestKind, Response, RunProgress, Tested,
};

pub(super) const EXAMPLE: &str = "> knightMoves([1,0],[3,4])\n\
    You made it in 5 moves! Here's your path:\n\
    [1,0] [0,2] [2,3] [4,2] [3,4]";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Replacement {
    Open,
    Paste,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct TestTab {
    pub draft: Draft,
    /// What has just taken the place of the visitor's text, which can be brought back.
    pub undoable: Option<Replacement>,
    /// The text that was last cleared or replaced, with the problem that was on the board then.
    pub(super) discarded: Option<(Draft, Problem)>,
    pub picked: Picked,
    /// What the checker has been asked, and has not finished answering.
    pub request: Option<Rc<Request>>,
    requests_made: u32,
    /// What the checker last made of the text. It stays in view until the next, so that typing does
    /// not flicker.
    pub report: Report,
    pub progress: Option<RunProgress>,
    /// What the last run found, or the present one so far.
    pub tested: Option<Rc<Tested>>,
    /// The program has been changed since. The findings stay in view, to mend it by.
    pub is_tested_outdated: bool,
    /// The failure that is drawn.
    pub shown_sample: usize,
    /// The page was loaded after it had died in the middle of a run.
    pub has_page_crashed: bool,
    pub has_checker_failed: bool,
    pub checker_restarts: u32,
    /// The spelling in which the checker was last asked to answer.
    spelling: Spelling,
}

impl TestTab {
    pub fn update(&mut self, action: TestAction, context: &mut UpdateContext) {
        match action {
            TestAction::SetText(text) => {
                self.set_text(text.into(), context);
                self.read_anew(context)
            }
            TestAction::Opened(Ok(OpenedFiles { files, left_out })) => {
                let mut draft = Draft::of_files(files);
                draft.left_out = left_out;
                let can_undo = self.replace_draft(draft, context);
                self.undoable = can_undo.then_some(Replacement::Open);
                self.read_anew(context)
            }
            TestAction::Opened(Err(cause)) => context.warn(AlertMessage::NotOpened(cause)),
            TestAction::ShowFile(file) => self.draft.show_file(file),
            TestAction::Clear => {
                self.replace_draft(Draft::default(), context);
                self.read_anew(context)
            }
            TestAction::UndoClear => {
                self.restore_draft();
                self.read_anew(context)
            }
            TestAction::SetKind(kind) => {
                self.draft.kind = Some(kind);
                self.read_anew(context)
            }
            TestAction::SetCall(call) => {
                self.draft.call = call.into();
                self.read_anew(context)
            }
            TestAction::SetCounting(counting) => {
                self.draft.counting = counting;
                self.read_anew(context)
            }
            TestAction::ToggleRequiredEnds => {
                self.draft.requires_ends = !self.draft.requires_ends;
                self.read_anew(context)
            }
            TestAction::ChooseReading(reading) => {
                self.picked = Picked { reading: Some(reading), run: None };
                self.read_anew(context)
            }
            TestAction::TryAgain => self.read_anew(context),
            TestAction::CopyDriver(driver) => {
                context.copy(Clipping::Text(driver.code.clone()), "Driver copied");
            }
            TestAction::ShowRun(run) => {
                self.picked.run = Some(run);
                self.ask_checker(RequestKind::Read, &context.workspace);
                context.ask(Effect::RevealBoard);
            }
            TestAction::ShowSample(sample) => {
                self.shown_sample = sample;
                context.ask(Effect::RevealBoard);
            }
            TestAction::Run => self.run(RequestKind::Run, context),
            TestAction::GoOn => self.run(RequestKind::GoOn, context),
            TestAction::Stop => self.stop(),
            TestAction::Answered { request, answer } => self.take_answer(request, answer),
            TestAction::CheckerFailed => self.lose_checker(),
        }
    }

    fn set_text(&mut self, text: Rc<str>, context: &mut UpdateContext) {
        // A browser may report one paste several times.
        if text == *self.draft.text() {
            return;
        }
        self.undoable = None;
        let is_new = is_new_program(&self.draft, &text);
        if is_new && self.draft.files.len() > 1 {
            self.draft.restore_last_text();
            self.replace_draft(Draft::default(), context);
            self.undoable = Some(Replacement::Paste);
            context.workspace.confirm("The new program replaces the open files");
        } else if is_new {
            if !self.draft.call.is_empty() {
                context.workspace.confirm("Call cleared for the new program");
            } else if self.draft.counting != Counting::default() {
                context.workspace.confirm("Counting reset for the new text");
            }
            self.draft.forget_program();
            self.tested = None;
        }
        self.draft.set_text(text);
        self.picked = Picked::default();
    }

    /// The text, or how it is to be read, has changed.
    fn read_anew(&mut self, context: &mut UpdateContext) {
        context.workspace.alert = None;
        self.is_tested_outdated = true;
        self.has_page_crashed = false;
        self.ask_checker(RequestKind::Read, &context.workspace);
        self.save(context);
    }

    /// Says whether the old one can be brought back. The example must not push out the visitor's own.
    fn replace_draft(&mut self, new: Draft, context: &mut UpdateContext) -> bool {
        let draft = std::mem::replace(&mut self.draft, new);
        self.picked = Picked::default();
        self.tested = None;
        self.undoable = None;
        let is_visitors = !draft.is_empty() && **draft.text() != *EXAMPLE;
        if is_visitors {
            self.discarded = Some((draft, context.problem().clone()));
        }
        is_visitors
    }

    fn restore_draft(&mut self) {
        if (self.undoable.take().is_some() || self.draft.is_empty())
            && let Some((draft, _)) = self.discarded.take()
        {
            self.draft = draft;
        }
    }

    fn run(&mut self, task: RequestKind, context: &mut UpdateContext) {
        if !self.can_run() {
            return;
        }
        if task == RequestKind::Run {
            self.tested = None;
            self.shown_sample = 0;
        }
        context.workspace.alert = None;
        // Only a run may show that a paste was meant for one file of several.
        self.undoable.take_if(|replacement| *replacement == Replacement::Open);
        self.has_page_crashed = false;
        self.ask_checker(task, &context.workspace);
    }

    fn ask_checker(&mut self, task: RequestKind, workspace: &Workspace) {
        let problem = workspace.problem();
        let draft = &self.draft;
        self.spelling = workspace.spelling();
        self.progress = None;
        if std::mem::take(&mut self.has_checker_failed) {
            self.checker_restarts += 1;
        }
        let Ends { from, to } = if draft.requires_ends { problem.ends } else { Ends::default() };
        self.requests_made += 1;
        self.request = Some(Rc::new(Request {
            number: self.requests_made,
            task,
            files: draft.files.clone(),
            left_out: draft.left_out.clone(),
            kind: draft.kind,
            call: draft.call.clone(),
            given: Given {
                size: problem.size(),
                base: draft.base(),
                from,
                to,
                san_start: problem.ends.from,
            },
            board: problem.board.clone(),
            safety: problem.safety,
            spelling: self.spelling,
            picked: self.picked,
        }));
        if draft.is_empty() {
            self.report = Report::Empty;
        }
    }

    /// It keeps its number, so that a run that ends just now is reported whole.
    fn stop(&mut self) {
        if let Some(request) =
            self.request.as_mut().filter(|request| request.task != RequestKind::Read)
        {
            Rc::make_mut(request).task = RequestKind::Stop;
        }
    }

    /// An answer to an earlier request is about text that has changed since.
    fn take_answer(&mut self, number: u32, answer: Response) {
        if self.request.as_ref().is_none_or(|request| request.number != number) {
            return;
        }
        match answer {
            Response::Read(report) => self.take_report(report),
            Response::Progress(progress) => self.progress = Some(progress),
            Response::FoundSoFar(tested) => self.take_findings(tested),
            Response::Finished(tested) => {
                self.request = None;
                self.take_findings(tested);
            }
        }
    }

    fn take_report(&mut self, report: Report) {
        let is_runnable = matches!(report, Report::Runnable(..));
        if !(is_runnable && self.is_running()) {
            self.request = None;
        }
        match &report {
            Report::Runnable(..) if self.report.kind() == report.kind() => {}
            Report::DriverOutput(tested) => self.take_findings(tested.clone()),
            _ => self.tested = None,
        }
        self.report = report;
    }

    fn take_findings(&mut self, tested: Rc<Tested>) {
        let earlier_place = self.error_place();
        let samples = tested.report().map_or(0, |report| report.samples.len());
        if self.shown_sample >= samples {
            self.shown_sample = 0;
        }
        if let Some(place) = tested.error_place.filter(|&place| Some(place) != earlier_place) {
            self.draft.show_file(place.file);
        }
        self.tested = Some(tested);
        self.is_tested_outdated = false;
    }

    fn lose_checker(&mut self) {
        self.has_checker_failed = true;
        self.request = None;
        self.report = Report::Empty;
        self.tested = None;
    }

    fn save(&self, context: &mut UpdateContext) {
        context.save(Slot::Output, self.draft.write())
    }

    pub fn show(&mut self, context: &mut UpdateContext) {
        // After a reset there are no ends to require.
        if self.draft.requires_ends && context.problem().ends == Ends::default() {
            self.draft.requires_ends = false;
            self.save(context);
        }
        if !self.is_running() {
            self.ask_checker(RequestKind::Read, &context.workspace);
        }
    }

    /// The checker writes the verdicts on pasted routes, so it is asked again for another spelling.
    pub fn follow_spelling(&mut self, workspace: &Workspace) {
        let has_verdicts = matches!(self.report, Report::Judged(_) | Report::Doubtful(..));
        if has_verdicts && self.spelling != workspace.spelling() {
            self.ask_checker(RequestKind::Read, workspace);
        }
    }

    /// Leaving the tab ends the run, and coming back must not start it again.
    pub fn abandon_run(&mut self) {
        if self.is_running() {
            self.request = None;
            self.is_tested_outdated = true;
        }
    }
}
