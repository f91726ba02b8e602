//! A lesson in eight parts, from one move of a knight to the learner's first line of code.

mod model;
mod page;
mod parts;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub(super) use model::Lesson;
pub(crate) use stage::lesson_stage;
pub(crate) use view::LessonView;
