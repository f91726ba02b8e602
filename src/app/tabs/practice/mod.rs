//! The Practice tab: the visitor hops the knight, or makes a set of exercises for others.

mod attempt_view;
mod attempts;
mod maker;
mod maker_view;
mod menu_view;
mod model;
mod records;
mod scores;
#[cfg(test)]
mod set_tests;
mod sets;
mod settings;
mod sheets;
mod staging;
mod tab;
#[cfg(test)]
mod tests;
mod tour;
mod view;

pub(crate) use maker::MakerMessage;
pub(crate) use model::{Message, Model, Screen};
pub(crate) use records::RecordsChange;
pub(crate) use sheets::Sheets;
pub(crate) use view::View;
