//! The parts of the page that belong to no one tab. They read the workspace and send actions.

mod alerts;
mod appearance;
mod editor;
mod fields;
mod header;
mod help;
mod message;
mod palette;
mod remarks;
mod share;
mod tab_list;
mod toolbar;
mod worksheet;

use alerts::Alerts;
pub(crate) use editor::Editor;
pub(crate) use fields::Endpoints;
pub(crate) use header::Header;
pub(crate) use message::Message;
pub(crate) use remarks::{HatchingKey, PinWarning, StarsLeftOut};
pub(crate) use tab_list::TabList;
pub(crate) use toolbar::Toolbar;
pub(crate) use worksheet::PrintedWorksheet;
