//! The parts of the page that belong to no one tab. They read the workspace and send actions.

mod alerts;
mod editor;
mod export;
mod fields;
mod header;
mod keyboard_help;
mod palette;
mod tab_list;
mod toolbar;

pub(crate) use alerts::Alerts;
pub(crate) use editor::Editor;
pub(crate) use export::{ExportPanel, PrintedWorksheet};
pub(crate) use fields::Endpoints;
pub(crate) use header::Header;
pub(crate) use keyboard_help::KeyboardHelp;
pub(crate) use tab_list::TabList;
pub(crate) use toolbar::Toolbar;
