//! The Test tab: a verdict on the visitor's own program, or on what it printed.

mod model;
mod output_view;
mod program_view;
mod staging;
#[cfg(test)]
mod tests;
mod use_checker;
mod view;

pub(crate) use model::{Counting, Message, Model};
pub(crate) use view::View;
