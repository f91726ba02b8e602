//! The Practice tab: the visitor hops the knight, or makes a set of exercises for others.

mod attempts;
mod chooser;
mod exercise_view;
mod maker;
mod maker_view;
mod menu_view;
mod model;
mod my_sets;
mod my_sets_view;
mod qr_code;
mod queries;
mod set_list_view;
#[cfg(test)]
mod set_tests;
mod sheets;
#[cfg(test)]
mod tests;
mod tour;
mod tour_size_view;
mod view;

pub(crate) use model::{PracticeTab, Screen};
pub(crate) use sheets::Sheets;
pub(crate) use view::practice_view;
