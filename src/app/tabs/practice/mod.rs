//! The Practice tab: the visitor hops the knight.

mod attempt_view;
mod attempts;
mod model;
mod records;
mod staging;
#[cfg(test)]
mod tests;
mod tour;
mod view;

pub(crate) use model::{Message, Model};
pub(crate) use records::RecordsChange;
pub(crate) use view::View;
