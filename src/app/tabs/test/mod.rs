//! The Test tab: a verdict on the visitor's own program, or on what it printed.
//!
//! `Workbench` has the text and the picture, in the board's place. `TestView` is the report.

mod drawing;
mod model;
mod options_view;
mod output_view;
mod passed_view;
mod picture_view;
mod program_view;
mod queries;
mod replacing;
mod requests;
mod sentences;
mod starters;
#[cfg(test)]
mod tests;
mod use_checker;
mod view;
mod watch;
mod workbench;

pub(crate) use model::TestTab;
pub(crate) use view::TestView;
pub(crate) use workbench::Workbench;
