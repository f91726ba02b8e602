use super::explore::Explore;
use super::lesson::Lesson;
use crate::app::persistence::Slot;
use crate::app::persistence::learn_place::{Half, LearnPlace};
use crate::app::update_context::UpdateContext;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct LearnTab {
    pub half: Half,
    pub lesson: Lesson,
    pub explore: Explore,
}

impl LearnTab {
    pub fn at(LearnPlace { half, part, answers }: LearnPlace) -> Self {
        Self { half, lesson: Lesson::resume(part, &answers), explore: Explore::default() }
    }

    /// A frame in someone's notes is not where the visitor is in their own lesson.
    pub fn save_place(&self, context: &mut UpdateContext) {
        if !context.workspace.is_embedded {
            let answers = self.lesson.answers.clone();
            let place = LearnPlace { half: self.half, part: self.lesson.part, answers };
            context.save(Slot::Learn, place.write());
        }
    }
}
