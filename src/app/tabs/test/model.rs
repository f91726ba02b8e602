use std::rc::Rc;

use super::replacing::is_new_program;
use super::requests::{pair_on_board, reveal_watch};
use super::starters::{is_starter, starter};
use super::watch::Watch;
use crate::app::actions::{TestAction, WatchAction};
use crate::app::components::Colours;
use crate::app::document::{Ends, Problem};
use crate::app::effect::{Clipping, Effect};
use crate::app::persistence::Slot;
use crate::app::persistence::draft::{Counting, Draft};
use crate::app::playback::{Control, Playback};
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{AlertMessage, Workspace};
use crate::board::Spelling;
use crate::checker::messages::{
    OpenedFiles, Picked, Report, Request, RequestKind, RunProgress, Tested, TextKind,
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
    pub(super) requests_made: u32,
    /// What the checker last made of the text. It stays in view until the next, so that typing does
    /// not flicker.
    pub report: Report,
    /// For each of the files, as it was when the checker last read it.
    pub colours: Vec<Colours>,
    pub progress: Option<RunProgress>,
    /// What the last run found, or the present one so far.
    pub tested: Option<Rc<Tested>>,
    /// The program has been changed since. The findings stay in view, to mend it by.
    pub is_tested_outdated: bool,
    /// The failure that is drawn.
    pub shown_sample: usize,
    /// Along the program's own longest route, once every pair has passed.
    pub ride: Playback,
    /// It takes the report's place until it is closed.
    pub watch: Option<Watch>,
    /// The page was loaded after it had died in the middle of a run.
    pub has_page_crashed: bool,
    pub has_checker_failed: bool,
    pub checker_restarts: u32,
    /// The spelling in which the checker was last asked to answer.
    pub(super) spelling: Spelling,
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
                context.ask(Effect::Reveal("[role=status]"));
            }
            TestAction::Run => self.run(RequestKind::Run, context),
            TestAction::GoOn => self.run(RequestKind::GoOn, context),
            TestAction::Stop => self.stop(),
            TestAction::Watch(pair) => {
                // One of a report's calls can be watched while that run still goes on.
                self.abandon_run();
                self.run(RequestKind::Watch(pair.or(pair_on_board(context.problem()))), context);
            }
            TestAction::CloseWatch => {
                self.watch = None;
                if self.is_running() {
                    self.ask_checker(RequestKind::Read, &context.workspace);
                }
                context.ask(Effect::Focus("watch".into()));
            }
            TestAction::InWatch(action) => {
                if let Some(watch) = &mut self.watch {
                    watch.update(action, &mut context.workspace);
                    self.show_watched_file();
                }
            }
            TestAction::ShowStep(step) => {
                self.update(
                    TestAction::InWatch(WatchAction::Playback(Control::GoTo(step))),
                    context,
                );
                reveal_watch(context);
            }
            TestAction::Ride(control) => self.ride = self.ride.after(control),
            TestAction::CopyReadmeLine(line) => context.copy(Clipping::Text(line), "Line copied"),
            TestAction::Answered { request, answer } => self.take_answer(request, answer, context),
            TestAction::CheckerFailed => {
                self.lose_checker();
                context.ask(Effect::ReloadIfOutdated);
            }
            TestAction::InterpreterNotFetched => context.ask(Effect::ReloadIfOutdated),
        }
    }

    /// Puts an empty function in the box, unless the visitor has a text of their own there.
    pub fn offer_starter(&mut self, language: TextKind, context: &mut UpdateContext) {
        if self.has_visitors_text() {
            return context
                .workspace
                .confirm("Your own text is still here, so nothing was replaced");
        }
        self.replace_draft(Draft::default(), context);
        self.draft.set_text(starter(language).into());
        self.read_anew(context);
    }

    fn has_visitors_text(&self) -> bool {
        let text = &**self.draft.text();
        let is_ours = text.trim().is_empty() || text == EXAMPLE || is_starter(text);
        self.draft.files.len() > 1 || !is_ours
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
            self.watch = None;
        }
        self.draft.set_text(text);
        self.picked = Picked::default();
    }

    /// The text, or how it is to be read, has changed.
    fn read_anew(&mut self, context: &mut UpdateContext) {
        context.workspace.alert = None;
        self.is_tested_outdated = true;
        if let Some(watch) = &mut self.watch {
            watch.is_outdated = true;
            watch.playback.is_playing = false;
        }
        self.has_page_crashed = false;
        self.ask_checker(RequestKind::Read, &context.workspace);
        self.save(context);
    }

    /// Says whether the old one can be brought back. The example must not push out the visitor's own.
    fn replace_draft(&mut self, new: Draft, context: &mut UpdateContext) -> bool {
        let is_visitors = self.has_visitors_text();
        let draft = std::mem::replace(&mut self.draft, new);
        self.picked = Picked::default();
        self.tested = None;
        self.watch = None;
        self.undoable = None;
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
            self.watch = None;
        }
    }

    fn save(&self, context: &mut UpdateContext) {
        let text = self.draft.write();
        // An empty function must not push out what another browser tab has stored.
        if !self.draft.is_too_long_to_last() && !is_starter(self.draft.text()) {
            context.save(Slot::Program, text.clone());
        }
        context.save(Slot::Output, text);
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
}
