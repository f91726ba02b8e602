//! The parts of the page that belong to no one tab. They read the workspace and send actions.

mod alerts;
mod appearance;
mod editor;
mod fields;
mod header;
mod help;
mod palette;
mod panel;
mod remarks;
mod safety;
mod share;
mod status;
mod tab_list;
mod toast;
mod toolbar;
mod worksheet;

pub(crate) use alerts::alert_at;
pub(crate) use appearance::{theme_row, use_page_attributes};
pub(crate) use fields::Endpoints;
pub(crate) use header::Header;
pub(crate) use panel::Panel;
pub(crate) use remarks::{hatching_key, pin_warning, stars_left_out};
pub(crate) use safety::safety_choice;
pub(crate) use share::Shareable;
pub(crate) use status::StatusLine;
pub(crate) use toast::Toast;
pub(crate) use toolbar::{EDIT_BUTTON_ID, Toolbar};
pub(crate) use worksheet::PrintedWorksheet;
