use std::rc::Rc;

use super::comparison::Comparison;
use super::narration::Narrator;
use super::ready_boards::ReadyBoard;
use super::replay::Replay;
use crate::app::actions::ExploreAction;
use crate::app::document::{Ends, Experiment, HistoryEntry, LinkedExperiment, Method, Problem};
use crate::app::playback::{Control, Playback};
use crate::app::scene::{Pose, Scene, Stepping};
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{Status, Workspace};
use crate::board::Square;
use crate::diagram::{Challenge, Sketch, Subject};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Explore {
    pub experiment: Experiment,
    pub shows_tree: bool,
    pub playback: Playback,
    pub replay: Option<Replay>,
    /// The replay as a picture.
    pub sketch: Option<Rc<Sketch>>,
    pub comparison: Option<Rc<Comparison>>,
    pub ready_board: Option<ReadyBoard>,
    /// The square that was picked in the middle of a run.
    inspected: Option<Square>,
    /// With the step at which another began.
    left_partway: Option<(Experiment, usize)>,
}

impl Explore {
    pub fn linked_experiment(&self) -> LinkedExperiment {
        let Experiment { method, heuristic, is_closed, .. } = self.experiment;
        LinkedExperiment {
            method,
            heuristic,
            step: self.playback.step,
            shows_tree: self.shows_tree,
            is_closed,
        }
    }

    /// Takes up a link's experiment, on the workspace's problem.
    pub fn open(&mut self, linked_experiment: LinkedExperiment, problem: &Problem) {
        let problem = or_example(problem);
        self.shows_tree = linked_experiment.shows_tree;
        self.begin(Experiment::new(problem, linked_experiment));
        self.control(Control::GoTo(linked_experiment.step));
    }

    pub fn show(&mut self, problem: &Problem) {
        let problem = or_example(problem);
        self.inspected = None;
        self.begin(Experiment { problem, ..self.experiment.clone() });
    }

    pub fn pause(&mut self) {
        self.playback.is_playing = false;
    }

    pub fn update(&mut self, action: ExploreAction, context: &mut UpdateContext) {
        let Playback { step, last, .. } = self.playback;
        let is_milestone =
            |&step: &usize| self.replay.as_ref().is_some_and(|replay| replay.is_milestone(step));
        self.inspected = None;
        match action {
            ExploreAction::Playback(control) => self.control(control),
            ExploreAction::PreviousMilestone => {
                let previous = (0..step).rfind(is_milestone);
                self.control(Control::GoTo(previous.unwrap_or(0)));
            }
            ExploreAction::NextMilestone => {
                let next = (step + 1..last).find(is_milestone);
                self.control(Control::GoTo(next.unwrap_or(last)));
            }
            ExploreAction::Choose(method) => {
                self.begin(Experiment { method, ..self.experiment.clone() });
            }
            ExploreAction::ChooseHeuristic(heuristic) => {
                self.begin(Experiment { heuristic, ..self.experiment.clone() });
            }
            ExploreAction::ToggleClosed => {
                let is_closed = !self.experiment.is_closed;
                self.begin(Experiment { is_closed, ..self.experiment.clone() });
            }
            ExploreAction::ShowTree(shows_tree) => {
                self.shows_tree = shows_tree;
                self.redraw();
            }
        }
        // Browsers ration changes to the address, so it waits while the timer is stepping.
        if action == ExploreAction::Playback(Control::Tick) && self.playback.is_playing {
            return;
        }
        context.show_address(HistoryEntry::Same);
    }

    pub fn is_tour(&self) -> bool {
        self.experiment.method == Method::Tour
    }

    /// A stray tap must not throw the step away, so it takes a second on the same square.
    pub fn would_inspect(&self, square: Square) -> bool {
        self.playback.is_under_way() && self.inspected != Some(square)
    }

    pub fn inspect(&mut self, square: Square, context: &mut UpdateContext) {
        self.inspected = Some(square);
        self.pause();
        context.show_address(HistoryEntry::Same);
    }

    /// The experiment that was last left partway is taken up at the same step.
    fn begin(&mut self, experiment: Experiment) {
        if experiment == self.experiment {
            return;
        }
        let resumed = self.left_partway.take_if(|(left, _)| *left == experiment);
        let first_step = resumed.map_or(0, |(_, step)| step);
        if self.playback.step > 0 {
            self.left_partway = Some((self.experiment.clone(), self.playback.step));
        }
        self.comparison = Comparison::of(&experiment).map(Rc::new);
        self.ready_board = ReadyBoard::of(&experiment);
        self.replay = Replay::first(&experiment);
        self.playback =
            Playback::paused(first_step, self.replay.as_ref().map_or(0, Replay::last_step));
        self.experiment = experiment;
        self.redraw();
    }

    fn control(&mut self, control: Control) {
        self.playback = self.playback.after(control);
        self.redraw();
    }

    fn redraw(&mut self) {
        let step = self.playback.step;
        self.replay = self.replay.as_ref().map(|replay| replay.at(step));
        self.sketch =
            self.replay.as_ref().map(|replay| Rc::new(replay.sketch(step, self.shows_tree)));
    }

    pub fn draw(&self, scene: &mut Scene) {
        let Experiment { problem, method, .. } = &self.experiment;
        let to = problem.ends.to.filter(|_| *method != Method::Tour);
        scene.show_problem(&Problem { ends: Ends { to, ..problem.ends }, ..problem.clone() });
        scene.stepping = Stepping::Playback;
        let (Some(replay), Some(sketch)) = (&self.replay, &self.sketch) else { return };
        scene.show_sketch(sketch);
        match replay {
            Replay::Search(..) => scene.move_knight(sketch.start, Pose::Aside),
            Replay::Tour(_, snapshot) => {
                scene.move_knight(
                    snapshot.walk.end(),
                    if self.playback.has_stepped { Pose::Gliding } else { Pose::Standing },
                );
            }
        }
        // A click would then only tell of the square.
        scene.ghost.take_if(|_| self.playback.is_under_way());
    }

    pub fn status(&self, workspace: &Workspace) -> Status {
        let (Some(replay), Some(sketch)) = (&self.replay, &self.sketch) else {
            return Status::of_document(&workspace.document, workspace.spelling());
        };
        let narrator = Narrator { spelling: workspace.spelling() };
        let is_example = workspace.problem().ends.from.is_none();
        let narration = match (self.inspected, self.playback.step, self.ready_board) {
            (Some(square), ..) => narrator.describe_square(sketch, square),
            (None, 0, Some(board)) => board.point.into(),
            (None, 0, None) if is_example => narrator.introduce_example(&self.experiment),
            (None, ..) => narrator.narrate(replay, self.playback.step, &self.experiment.problem),
        };
        if self.playback.is_playing {
            Status::Commentary { announced: "Searching…".into(), shown: narration }
        } else {
            Status::Sentence(narration)
        }
    }

    /// A worksheet sets the tour as its task. That there is none is for its reader to find.
    pub fn challenge(&self) -> Option<Subject> {
        let Some(Replay::Tour(..)) = &self.replay else { return None };
        let challenge = Challenge::Tour { is_closed: self.experiment.is_closed };
        Some(Subject::Challenge { start: self.experiment.problem.ends.from?, challenge })
    }

    pub fn subject(&self) -> Option<Subject> {
        self.sketch.clone().map(Subject::Sketch)
    }
}

/// Until the visitor has put the knight down, it crosses the board from corner to corner.
fn or_example(problem: &Problem) -> Problem {
    let board = &problem.board;
    let Ends { from, to } = problem.ends;
    if from.is_some() {
        return problem.clone();
    }
    let mut empty =
        board.size().squares().filter(|&square| board.is_empty_at(square) && Some(square) != to);
    let from = board.knights().last().or_else(|| empty.next());
    Problem { ends: Ends { from, to: to.or_else(|| empty.next_back()) }, ..problem.clone() }
}
