//! What the tab asks of the checker, and what it does with the answers.

use std::rc::Rc;

use super::TestTab;
use super::model::Replacement;
use super::watch::{self, Watch};
use crate::app::components::Colours;
use crate::app::document::{Ends, Problem};
use crate::app::effect::Effect;
use crate::app::playback::Playback;
use crate::app::update_context::UpdateContext;
use crate::app::workspace::Workspace;
use crate::board::Size;
use crate::check::Given;
use crate::check::program::Pair;
use crate::checker::messages::{Report, Request, RequestKind, Response, Tested, WatchedCall};

impl TestTab {
    pub(super) fn run(&mut self, task: RequestKind, context: &mut UpdateContext) {
        if !self.can_run() {
            return;
        }
        if task == RequestKind::Run {
            self.tested = None;
            self.watch = None;
            self.shown_sample = 0;
        }
        context.workspace.alert = None;
        // Only a run may show that a paste was meant for one file of several.
        self.undoable.take_if(|replacement| *replacement == Replacement::Open);
        self.has_page_crashed = false;
        self.ask_checker(task, &context.workspace);
    }

    pub(super) fn ask_checker(&mut self, task: RequestKind, workspace: &Workspace) {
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
    pub(super) fn stop(&mut self) {
        if let Some(request) =
            self.request.as_mut().filter(|request| request.task != RequestKind::Read)
        {
            Rc::make_mut(request).task = RequestKind::Stop;
        }
    }

    /// An answer to an earlier request is about text that has changed since.
    pub(super) fn take_answer(
        &mut self,
        number: u32,
        answer: Response,
        context: &mut UpdateContext,
    ) {
        let Some(request) = self.request.clone().filter(|it| it.number == number) else { return };
        let had_picture = self.picture().is_some();
        match answer {
            Response::Tokens(tokens) => {
                let files = request.files.iter().zip(tokens);
                self.colours = files
                    .map(|(file, tokens)| Colours {
                        text: file.text.clone(),
                        tokens: tokens.into(),
                    })
                    .collect();
            }
            Response::Read(report) => return self.take_report(report),
            Response::Progress(progress) => self.progress = Some(progress),
            Response::FoundSoFar(tested) => self.take_findings(tested),
            Response::Finished(tested) => {
                self.request = None;
                self.watch = None;
                self.take_findings(tested);
                if !context.environment.prefers_reduced_motion {
                    self.ride = Playback::playing(self.ride.last);
                }
            }
            Response::Watched(call) => return self.take_watched(call, number, context),
        }
        // On a phone, the picture pushes the status down.
        if !had_picture && self.picture().is_some() {
            context.ask(Effect::Reveal("[role=status]"));
        }
    }

    fn take_watched(&mut self, call: Rc<WatchedCall>, number: u32, context: &mut UpdateContext) {
        if call.has_ended() {
            self.request = None;
        }
        match &mut self.watch {
            Some(watch) if watch.request == number => watch.extend(call),
            _ => {
                self.watch = Some(Watch::new(call, number));
                reveal_watch(context);
            }
        }
        self.show_watched_file();
    }

    pub(super) fn show_watched_file(&mut self) {
        if let Some(place) = self.watch.as_ref().and_then(Watch::place) {
            self.draft.show_file(place.file);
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
        self.watch.take_if(|_| !is_runnable);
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
        let hops = tested.report().map_or(0, |it| it.longest_route.len().saturating_sub(1));
        self.ride = Playback::paused(hops, hops);
        self.tested = Some(tested);
        self.is_tested_outdated = false;
    }

    pub(super) fn lose_checker(&mut self) {
        self.has_checker_failed = true;
        self.request = None;
        self.report = Report::Empty;
        self.tested = None;
        self.watch = None;
    }

    pub(super) fn abandon_run(&mut self) {
        if self.is_running() {
            self.is_tested_outdated |= !self.is_recording();
            self.request = None;
        }
    }

    /// Leaving the tab ends the run, and coming back must not start it again.
    pub fn leave(&mut self) {
        self.abandon_run();
        self.watch.take_if(|watch| !watch.call.has_ended());
        if let Some(watch) = &mut self.watch {
            watch.playback.is_playing = false;
        }
    }

    /// While a call is watched, a new From or To makes a new call. With neither, it is the
    /// program's own example.
    pub fn follow_ends(&mut self, context: &mut UpdateContext) {
        let Some(watched) = self.watch.as_ref().and_then(|it| it.call.watched.pair) else { return };
        let pair = pair_on_board(context.problem());
        let is_emptied = context.problem().ends == Ends::default();
        if is_emptied || pair.is_some_and(|pair| pair != watched) {
            self.abandon_run();
            self.run(RequestKind::Watch(pair), context);
        }
    }
}

/// The buttons that step, and as much as there is room for of the board and the code above them.
pub(super) fn reveal_watch(context: &mut UpdateContext) {
    context.ask(Effect::RevealBoard);
    context.ask(Effect::Reveal(watch::CONTROLS));
}

/// A program is tried on the 8x8 board, whatever the problem's size.
pub(super) fn pair_on_board(problem: &Problem) -> Option<Pair> {
    let (from, to) = problem.ends.both()?;
    (Size::STANDARD.contains(from) && Size::STANDARD.contains(to)).then_some(Pair { from, to })
}
