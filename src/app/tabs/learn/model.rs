use std::rc::Rc;

use super::comparison::Comparison;
use super::frame::{Frame, Question};
use super::narration::{describe_square, introduce_example, narrate};
use super::{Lesson, Method};
use crate::app::action::Action;
use crate::app::context::UpdateContext;
use crate::app::document::{End, Ends, Entry, Problem, Selection};
use crate::app::playback::{Control, Playback};
use crate::app::scene::{BoardInput, Pose, Scene};
use crate::app::shortcuts::Shortcut;
use crate::app::tabs::{Showing, TabModel};
use crate::app::workspace::Workspace;
use crate::board::Square;
use crate::diagram::{Sketch, Subject};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Model {
    pub question: Question,
    pub shows_tree: bool,
    pub playback: Playback,
    pub frame: Option<Frame>,
    /// The frame as a picture.
    pub sketch: Option<Rc<Sketch>>,
    pub comparison: Option<Rc<Comparison>>,
    /// The square that was picked in the middle of a run.
    inspected: Option<Square>,
    /// The last run that was left partway, and its step, for Undo to come back to.
    left: Option<(Question, usize)>,
    /// What a link asked for, until the tab is shown.
    linked: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Playback(Control),
    PreviousMilestone,
    NextMilestone,
    Choose(Method),
    ShowTree(bool),
    ToggleClosed,
    Inspect(Square),
}

impl Model {
    pub fn lesson(&self) -> Lesson {
        let Question { method, is_closed, .. } = self.question;
        Lesson { method, step: self.playback.step, shows_tree: self.shows_tree, is_closed }
    }

    pub fn open(&mut self, lesson: Lesson) {
        self.linked = Some(lesson);
    }

    pub fn update(&mut self, message: Message, context: &mut UpdateContext) {
        let Playback { step, last, .. } = self.playback;
        let is_milestone = |&step: &usize| self.frame.as_ref().is_some_and(|frame| frame.is_milestone(step));
        self.inspected = None;
        match message {
            Message::Playback(control) => self.control(control),
            Message::PreviousMilestone => self.control(Control::GoTo((0..step).rfind(is_milestone).unwrap_or(0))),
            Message::NextMilestone => self.control(Control::GoTo((step + 1..last).find(is_milestone).unwrap_or(last))),
            Message::Choose(method) => self.ask(Question { method, ..self.question.clone() }),
            Message::ToggleClosed => {
                self.ask(Question { is_closed: !self.question.is_closed, ..self.question.clone() })
            }
            Message::ShowTree(shows_tree) => {
                self.shows_tree = shows_tree;
                self.redraw();
            }
            Message::Inspect(square) => (self.inspected, self.playback.is_playing) = (Some(square), false),
        }
        // Browsers ration changes to the address, so it waits while the timer is stepping.
        if message != Message::Playback(Control::Tick) || !self.playback.is_playing {
            context.entry = Some(Entry::Same);
        }
    }

    fn ask(&mut self, question: Question) {
        if question == self.question {
            return;
        }
        let step = self.left.take_if(|(left, _)| *left == question).map_or(0, |(_, step)| step);
        if self.playback.step > 0 {
            self.left = Some((self.question.clone(), self.playback.step));
        }
        if question.problem != self.question.problem {
            self.comparison = Comparison::of(&question.problem).map(Rc::new);
        }
        self.frame = Frame::first(&question);
        self.playback = Playback::paused(step, self.frame.as_ref().map_or(0, Frame::last_step));
        self.question = question;
        self.redraw();
    }

    fn control(&mut self, control: Control) {
        self.playback = self.playback.after(control);
        self.redraw();
    }

    fn redraw(&mut self) {
        let step = self.playback.step;
        self.frame = self.frame.as_ref().map(|frame| frame.at(step));
        self.sketch = self.frame.as_ref().map(|frame| Rc::new(frame.sketch(step, self.shows_tree)));
    }

    fn narration(&self, workspace: &Workspace) -> String {
        let is_example = workspace.document.problem().ends.from.is_none();
        match (&self.frame, &self.sketch, self.inspected) {
            (_, Some(sketch), Some(square)) => describe_square(sketch, square),
            (Some(_), _, _) if is_example && self.playback.step == 0 => introduce_example(&self.question),
            (Some(frame), _, _) => narrate(frame, self.playback.step, &self.question.problem),
            (None, ..) => workspace.document.summary(),
        }
    }
}

/// Until the visitor has put the knight down, it crosses the board from corner to corner.
fn or_example(problem: &Problem) -> Problem {
    let (board, Ends { from, to }) = (&problem.board, problem.ends);
    if from.is_some() {
        return problem.clone();
    }
    let mut empty = board.size().squares().filter(|&square| board.is_empty_at(square) && Some(square) != to);
    let from = board.knights().last().or_else(|| empty.next());
    Problem { ends: Ends { from, to: to.or_else(|| empty.next_back()) }, ..problem.clone() }
}

impl TabModel for Model {
    fn show(&mut self, _: Showing, context: &mut UpdateContext) {
        let linked = self.linked.take();
        let Lesson { method, is_closed, shows_tree, step } = linked.unwrap_or(self.lesson());
        (self.shows_tree, self.inspected) = (shows_tree, None);
        self.ask(Question { problem: or_example(context.problem()), method, is_closed });
        if linked.is_some() {
            self.control(Control::GoTo(step));
        }
    }

    fn hide(&mut self, _: &mut UpdateContext) {
        self.playback.is_playing = false;
    }

    fn stage(&self, scene: &mut Scene, _: &Workspace) {
        let Question { problem, method, .. } = &self.question;
        let to = problem.ends.to.filter(|_| *method != Method::Tour);
        scene.show_problem(&Problem { ends: Ends { to, ..problem.ends }, ..problem.clone() });
        let (Some(frame), Some(sketch)) = (&self.frame, &self.sketch) else { return };
        scene.show_sketch(sketch);
        match frame {
            Frame::Search(..) => scene.move_knight(sketch.start, Pose::Aside),
            Frame::Tour(_, snapshot) => {
                scene.move_knight(
                    snapshot.walk.end(),
                    if self.playback.has_stepped { Pose::Gliding } else { Pose::Standing },
                );
            }
        }
        // A click would then only tell of the square.
        scene.ghost.take_if(|_| self.playback.is_under_way());
    }

    fn status(&self, workspace: &Workspace) -> String {
        if self.playback.is_playing { "Searching…".into() } else { self.narration(workspace) }
    }

    fn commentary(&self, workspace: &Workspace) -> Option<String> {
        self.playback.is_playing.then(|| self.narration(workspace))
    }

    fn interpret(&self, input: BoardInput) -> Option<Action> {
        match input {
            BoardInput::Shortcut(Shortcut::Playback(control), _) => Some(Message::Playback(control).into()),
            // A stray tap must not throw the step away, so it takes a second on the same square.
            BoardInput::Pick(square) if self.playback.is_under_way() && self.inspected != Some(square) => {
                Some(Message::Inspect(square).into())
            }
            BoardInput::Pick(square) if self.question.method == Method::Tour => {
                Some(Action::Select(Selection::Set(End::Start, Some(square))))
            }
            _ => input.usual_action(),
        }
    }

    fn subject(&self, workspace: &Workspace) -> Subject {
        self.sketch.clone().map_or_else(|| workspace.document.subject(), Subject::Sketch)
    }
}
