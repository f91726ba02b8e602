//! The two halves of the Learn tab, and the way from the lesson to Test.

use super::App;
use crate::app::actions::LessonAction;
use crate::app::document::link::PartNumber;
use crate::app::document::{End, HistoryEntry, LinkedExperiment, Selection};
use crate::app::effect::Effect;
use crate::app::persistence::learn_place::{Answer, Half};
use crate::app::tab::Tab;
use crate::board::Square;
use crate::checker::messages::TextKind;

impl App {
    /// The lesson has boards of its own, and leaves the document alone.
    pub fn is_in_lesson(&self) -> bool {
        self.tab == Tab::Learn && self.learn.half == Half::Lesson
    }

    pub(super) fn lesson_part(&self) -> Option<PartNumber> {
        self.is_in_lesson().then_some(self.learn.lesson.part)
    }

    pub(super) fn show_half(&mut self, half: Half) {
        self.learn.half = half;
        self.learn.explore.pause();
        self.context.workspace.alert = None;
        self.context.workspace.close_editor();
        self.learn.save_place(&mut self.context);
        self.context.show_address(HistoryEntry::Same);
    }

    pub(super) fn open_learn(&mut self, part: Option<PartNumber>, experiment: LinkedExperiment) {
        if let Some(part) = part {
            self.learn.half = Half::Lesson;
            // A frame shows its part from the beginning, wherever its visitor has got to.
            if self.workspace().is_embedded {
                self.learn.lesson = Default::default();
            }
            self.learn.lesson.open(part);
            self.context.workspace.close_editor();
        } else {
            self.learn.half = Half::Explore;
            self.learn.explore.open(experiment, self.context.problem());
        }
        self.learn.save_place(&mut self.context);
    }

    pub(super) fn update_lesson(&mut self, action: LessonAction) {
        let lesson = &mut self.learn.lesson;
        let choices = lesson.page().choices;
        lesson.update(action, &mut self.context);
        // The button that was pressed may have gone, and a keyboard must not lose its place.
        let is_button_gone = match action {
            LessonAction::Answer(Answer::Choice(_)) => lesson.page().choices != choices,
            _ => action == LessonAction::Open(PartNumber::LAST),
        };
        if is_button_gone {
            self.context.ask(Effect::Focus("lesson-work".into()));
        }
        self.learn.save_place(&mut self.context);
    }

    pub(super) fn pick_in_learn(&mut self, square: Square) {
        if self.is_in_lesson() {
            self.update_lesson(LessonAction::Answer(Answer::Tap(square)));
        } else if self.learn.explore.would_inspect(square) {
            self.learn.explore.inspect(square, &mut self.context);
        } else if self.learn.explore.is_tour() {
            self.select(Selection::Set(End::Start, Some(square)));
        } else {
            self.select(Selection::Pick(square));
        }
    }

    pub(super) fn start_program(&mut self, language: TextKind) {
        self.show_tab(Tab::Test);
        self.test.offer_starter(language, &mut self.context);
        self.context.ask(Effect::Focus("watch".into()));
        self.context.ask(Effect::RevealBoard);
    }
}
