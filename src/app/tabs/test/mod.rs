//! The Test tab: a verdict on the visitor's own program, or on what it printed.

mod drawing;
mod model;
mod output_view;
mod program_view;
#[cfg(test)]
mod tests;
mod use_checker;
mod view;

pub(crate) use model::TestTab;
pub(crate) use view::TestView;
