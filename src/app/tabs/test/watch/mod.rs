//! Stepping through one recorded call of the visitor's program. The checker records it.

mod key_view;
mod model;
mod printed_view;
mod variables_view;
mod view;

pub(super) use key_view::short_key;
pub(crate) use model::Watch;
pub(super) use printed_view::Printed;
pub(super) use view::{CONTROLS, watch_view};
