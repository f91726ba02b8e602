//! Components that show their props and report through callbacks. None of them reads the store.

mod alert_box;
mod board;
mod button;
mod checkbox;
mod choice;
mod code_box;
mod controls;
mod distance_scale;
mod field;
mod icon;
mod menu;
mod notation;
mod piece_picture;
mod radios;
mod route_line;
mod scrubber;
mod select;
mod tree_view;
mod use_text_across_reload;

pub(crate) use alert_box::AlertBox;
pub(crate) use board::{Board, marker_key};
pub(crate) use button::{Button, Emphasis};
pub(crate) use checkbox::Checkbox;
pub(crate) use choice::Choice;
pub(crate) use code_box::{CodeBox, Colours, LineMarks};
pub(crate) use controls::Controls;
pub(crate) use distance_scale::distance_scale;
pub(crate) use field::{Field, FieldKind, FieldText};
pub(crate) use icon::Icon;
pub(crate) use menu::{Menu, MenuItem};
pub(crate) use notation::{ListedMove, Notation};
pub(crate) use piece_picture::PiecePicture;
pub(crate) use radios::Radios;
pub(crate) use route_line::{RouteLine, route_lines};
pub(crate) use scrubber::Scrubber;
pub(crate) use select::Select;
pub(crate) use tree_view::TreeView;

use yew::Html;

/// Piece art, bulk marks and whole diagrams: SVG that our own code made from numbers and constants.
/// The visitor's text never goes here.
pub(crate) fn drawing(svg: String) -> Html {
    Html::from_html_unchecked(svg.into())
}
