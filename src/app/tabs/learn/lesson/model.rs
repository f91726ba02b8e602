use super::page::Page;
use super::parts::{PARTS, Part, Reply};
use crate::app::actions::LessonAction;
use crate::app::document::HistoryEntry;
use crate::app::document::link::PartNumber;
use crate::app::persistence::learn_place::Answer;
use crate::app::scene::{Dragging, Mark, Scene};
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{Status, Workspace};
use crate::board::{Board, Color, Piece, Role, Spelling};

/// In milliseconds.
const DOUBLE_TAP_TIME: u64 = 400;

/// A part's state is not kept. Its boards are tiny, so it is given its `answers` again when needed.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub part: PartNumber,
    /// Those that the part has accepted.
    pub answers: Vec<Answer>,
    /// Those of the parts that were left, for the way back to them.
    earlier_answers: [Vec<Answer>; PARTS.len()],
    answered_at: u64,
    /// What was said to the latest answer.
    reply: String,
    mistake: Option<Answer>,
}

impl Lesson {
    /// Any of the `answers` that the part no longer accepts are dropped.
    pub fn resume(part: PartNumber, answers: &[Answer]) -> Self {
        let mut lesson = Self { part, ..Self::default() };
        for &answer in answers {
            lesson.take(answer);
        }
        lesson
    }

    pub fn open(&mut self, part: PartNumber) {
        if part != self.part {
            let mut earlier_answers = std::mem::take(&mut self.earlier_answers);
            earlier_answers[self.part.index()] = std::mem::take(&mut self.answers);
            let resumed = Self::resume(part, &earlier_answers[part.index()]);
            *self = Self { earlier_answers, ..resumed };
        }
    }

    pub fn update(&mut self, action: LessonAction, context: &mut UpdateContext) {
        let now = context.environment.now;
        context.workspace.alert = None;
        match action {
            LessonAction::Answer(answer) if self.is_double_tap(answer, now) => return,
            LessonAction::Answer(answer) => self.take(answer),
            LessonAction::ShowMe if self.is_playing() => self.skip_playing(),
            LessonAction::ShowMe => {
                if let Some(answer) = self.right_answer() {
                    self.take(answer);
                }
            }
            LessonAction::StartAgain => {
                self.answers.clear();
                self.reply.clear();
            }
            LessonAction::Open(part) => {
                self.open(part);
                context.show_address(HistoryEntry::Same);
            }
        }
        self.answered_at = now;
        if context.environment.prefers_reduced_motion {
            self.skip_playing();
        }
    }

    fn is_double_tap(&self, answer: Answer, now: u64) -> bool {
        let is_repeated = self.mistake.is_none() && self.answers.last() == Some(&answer);
        matches!(answer, Answer::Tap(_)) && is_repeated && now < self.answered_at + DOUBLE_TAP_TIME
    }

    fn take(&mut self, answer: Answer) {
        let mut part = self.replayed_part();
        self.mistake = None;
        self.reply = match (give(&mut *part, answer), answer) {
            (Some(Ok(reply)), _) => {
                self.answers.push(answer);
                reply
            }
            (Some(Err(reply)), _) => {
                self.mistake = Some(answer);
                reply
            }
            (None, Answer::Tap(square)) => format!("That square is {}.", square.pair()),
            (None, _) => return,
        };
    }

    fn skip_playing(&mut self) {
        while self.is_playing() {
            self.take(Answer::Tick);
        }
    }

    fn replayed_part(&self) -> Box<dyn Part> {
        let mut part = (PARTS[self.part.index()].begin)();
        for &answer in &self.answers {
            give(&mut *part, answer);
        }
        part
    }

    pub fn title(&self) -> &'static str {
        PARTS[self.part.index()].title
    }

    pub fn page(&self) -> Page {
        self.replayed_part().page()
    }

    /// `None` once the part is done.
    pub fn right_answer(&self) -> Option<Answer> {
        self.replayed_part().right_answer()
    }

    pub fn is_playing(&self) -> bool {
        self.right_answer() == Some(Answer::Tick)
    }

    pub fn status(&self) -> Status {
        let text = format!("{} {}", self.reply, self.page().task).trim().to_string();
        if self.is_playing() {
            Status::Commentary { announced: "Searching…".into(), shown: text }
        } else {
            Status::Sentence(text)
        }
    }

    /// The lesson has boards of its own. The visitor's flip, notation and tool stay out of them.
    pub fn scene(&self, workspace: &Workspace) -> Scene {
        let part = self.replayed_part();
        let graph = part.graph();
        let mut scene = workspace.scene_of(&Board::new(graph.size));
        scene.geometry.flipped = false;
        scene.geometry.spelling = Spelling::Pair;
        scene.dragging = Dragging::Nothing;
        scene.name_squares();
        scene.put_knight(Piece::new(Color::White, Role::Knight), graph.start);
        if let Some(target) = graph.target {
            scene.put_target(target);
        }
        part.draw(&mut scene);
        // A mark that is there already is what the reply speaks of.
        if let Some(Answer::Tap(square)) = self.mistake
            && scene.contents(square).mark == Mark::None
        {
            scene.mark(square, Mark::Refused);
        }
        scene
    }
}

/// `None` if the part is not waiting for an answer of that kind.
fn give(part: &mut dyn Part, answer: Answer) -> Option<Reply> {
    match (answer, part.right_answer()?) {
        (Answer::Tap(square), Answer::Tap(_)) if part.graph().size.contains(square) => {
            Some(part.tap(square))
        }
        (Answer::Choice(index), Answer::Choice(_)) if index < part.page().choices.len() => {
            Some(part.choose(index))
        }
        (Answer::Tick, Answer::Tick) => Some(Ok(part.tick())),
        _ => None,
    }
}
