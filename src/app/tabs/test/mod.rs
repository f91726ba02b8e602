//! The Test tab: a verdict on what the visitor's own program printed.

mod model;
mod report;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use model::{Counting, Message, Model};
pub(crate) use view::View;
