//! What the tab shows, read from its model.

use std::rc::Rc;

use super::TestTab;
use super::drawing::{draw_ride, draw_run, draw_sample};
use super::starters::is_starter;
use super::watch::Watch;
use crate::app::actions::TestAction;
use crate::app::components::LineMarks;
use crate::app::document::Problem;
use crate::app::scene::Scene;
use crate::app::workspace::{Status, Workspace};
use crate::board::{Board, Size};
use crate::check::program::{ProgramReport, Sample};
use crate::checker::messages::{Place, Report, RequestKind, Runs, TestResult, Tested};
use crate::diagram::{Answer, Subject};
use crate::notation::counted;

/// What is drawn on the board.
pub(super) enum Picture<'a> {
    Watch(&'a Watch),
    Failure(&'a ProgramReport, &'a Sample),
    /// Its longest route.
    Pass(&'a ProgramReport),
    Run(&'a Rc<Runs>),
}

impl TestTab {
    pub fn can_undo_clear(&self) -> bool {
        self.draft.is_empty() && self.discarded.is_some()
    }

    pub fn undo_action(&self, workspace: &Workspace) -> Option<TestAction> {
        let (_, problem) = self.discarded.as_ref()?;
        (self.draft.is_empty() && problem == workspace.problem()).then_some(TestAction::UndoClear)
    }

    pub fn can_run(&self) -> bool {
        matches!(self.report, Report::Runnable(..)) && !self.is_running()
    }

    pub fn is_running(&self) -> bool {
        self.request.as_ref().is_some_and(|request| request.task != RequestKind::Read)
    }

    pub(super) fn is_recording(&self) -> bool {
        self.request.as_ref().is_some_and(|request| matches!(request.task, RequestKind::Watch(_)))
    }

    /// The findings on the text as it is now.
    pub(super) fn current_findings(&self) -> Option<&Tested> {
        self.tested.as_deref().filter(|_| !self.is_tested_outdated)
    }

    pub(super) fn error_place(&self) -> Option<Place> {
        self.current_findings()?.error_place
    }

    pub(super) fn line_marks(&self) -> LineMarks {
        let file = self.draft.shown_file;
        if let Some(watch) = &self.watch {
            return watch.line_marks(file);
        }
        let error_place = self.error_place().filter(|place| place.file == file);
        LineMarks { fault: error_place.map(|it| it.line..=it.line), ..LineMarks::default() }
    }

    pub(super) fn picture(&self) -> Option<Picture<'_>> {
        if let Some(watch) = &self.watch {
            return Some(Picture::Watch(watch));
        }
        // It stays while the program is mended, so that the text does not move under the caret.
        match self.tested.as_deref().and_then(Tested::report) {
            Some(report) if !report.longest_route.is_empty() => Some(Picture::Pass(report)),
            Some(report) => Some(Picture::Failure(report, report.samples.get(self.shown_sample)?)),
            None => self.report.runs().filter(|runs| runs.ends.is_some()).map(Picture::Run),
        }
    }

    pub fn draw(&self, scene: &mut Scene, workspace: &Workspace) {
        let Some(picture) = self.picture() else { return };
        // A program is tried on the empty 8x8 board, whatever the problem.
        if !matches!(picture, Picture::Run(_)) {
            *scene = workspace.scene_of(&Board::default());
        }
        match picture {
            Picture::Watch(watch) => watch.draw(scene),
            Picture::Failure(report, sample) => draw_sample(sample, report.reading, scene),
            Picture::Pass(report) => draw_ride(report, self.ride, scene),
            Picture::Run(runs) => draw_run(runs, scene, workspace.problem()),
        }
    }

    pub fn status(&self, problem: &Problem) -> Status {
        if self.has_checker_failed {
            return no_verdict(
                "The checker could not be fetched, or has stopped. Check your connection, or reload.",
            );
        }
        if self.is_running() {
            let sentence = self.progress.as_ref().map(|progress| progress.sentence.as_str());
            return Status::Sentence(sentence.unwrap_or("Starting…").into());
        }
        if let Some(watch) = &self.watch {
            let changed =
                "The program has changed. Press Watch to see it again, or Run to test it.";
            let sentence = if watch.is_outdated { changed } else { &watch.call.watched.headline };
            return Status::Sentence(sentence.into());
        }
        match self.current_findings().map(|tested| &tested.result) {
            Some(TestResult::Report(report)) => Status::Sentence(report.headline.clone()),
            Some(TestResult::Stopped) => {
                Status::Sentence("Stopped. Press Run to try again.".into())
            }
            Some(TestResult::Question(question)) if question.met_endless_loop => Status::Error {
                announced: "No verdict yet, and a call may be in an endless loop.".into(),
                error: question.headline.clone(),
            },
            Some(TestResult::Question(question)) => no_verdict(&question.headline),
            None => self.status_of_text(problem),
        }
    }

    fn status_of_text(&self, problem: &Problem) -> Status {
        let sentence = match &self.report {
            _ if self.has_page_crashed => {
                return no_verdict(
                    "The page went down while your program was running, most likely for want of \
                     memory. Look for a queue or a list that never stops growing.",
                );
            }
            Report::Unreadable(cause) => return no_verdict(cause),
            Report::Empty if self.request.is_none() || self.draft.is_empty() => {
                "Paste your program, or what it printed."
            }
            Report::Empty | Report::DriverOutput(_) => "Reading…",
            Report::Runnable(..) if is_starter(self.draft.text()) => {
                "Write step 1 in the function, and press Watch. When it is all written, Run tests it."
            }
            Report::Runnable(..) => {
                "Press Run to try your program on all 4,096 pairs, or Watch to see one call line by line."
            }
            Report::OtherLanguage(advice) => &advice.headline,
            Report::Judged(runs) => &runs.summary,
            Report::Doubtful(readings, _) => &readings.headline,
        };
        match self.unusual_board(problem) {
            Some(board) => Status::Sentence(format!("{sentence} That is on {board}.")),
            None => Status::Sentence(sentence.into()),
        }
    }

    /// The board that pasted output is judged on, unless it is the empty 8x8 one. It may have been
    /// set up for something else.
    pub(super) fn unusual_board(&self, Problem { board, .. }: &Problem) -> Option<String> {
        let counts = [(board.walls().count(), "wall"), (board.pieces().len(), "piece")];
        let present = counts.into_iter().filter(|&(count, _)| count > 0);
        let contents: Vec<String> = present.map(|(count, noun)| counted(count, noun)).collect();
        let size = board.size();
        let has_verdict = matches!(self.report, Report::Judged(_) | Report::Doubtful(..));
        if !has_verdict || size == Size::STANDARD && contents.is_empty() {
            None
        } else if contents.is_empty() {
            Some(format!("the {size} board"))
        } else {
            Some(format!("the {size} board with {}", contents.join(" and ")))
        }
    }

    pub fn subject(&self, problem: &Problem) -> Option<Subject> {
        let shown = match self.picture()? {
            Picture::Run(runs) => runs.judgement.as_ref()?,
            Picture::Watch(_) | Picture::Pass(_) => return None,
            // A diagram is drawn on the problem's board.
            Picture::Failure(..) if *problem.board != Board::default() => return None,
            Picture::Failure(_, sample) => sample.judgement.as_ref()?,
        };
        let answer = Answer::Judged {
            path: shown.run.path.clone(),
            verdict: shown.verdict,
            is_tour: shown.tour.is_some(),
            is_solvable: shown.best.is_some(),
        };
        Some(Subject::Pair { from: shown.run.from, to: shown.run.to, answer })
    }
}

fn no_verdict(error: &str) -> Status {
    Status::Error { announced: "No verdict yet.".into(), error: error.into() }
}
