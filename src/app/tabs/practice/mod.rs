//! The Practice tab: the visitor hops the knight, or makes a set of exercises for others.

mod attempts;
mod chooser;
mod drawing;
mod exercise_view;
mod homework;
mod maker;
mod maker_view;
mod menu_view;
mod model;
mod qr_code;
mod queries;
#[cfg(test)]
mod set_tests;
mod sets;
mod sheets;
#[cfg(test)]
mod tests;
mod tour;
mod view;

pub(crate) use homework::HomeworkView;
pub(crate) use model::PracticeTab;
#[cfg(test)]
pub(crate) use model::Screen;
pub(crate) use sheets::Sheets;
pub(crate) use view::PracticeView;
