//! What each tab shows around the answer line.

mod check;
mod practice;
mod route;
mod search;

use yew::prelude::*;

use super::controls::{group, item, list, span};
use super::fields;
use super::page::Page;
use crate::board::Square;
use crate::state::{MAX_SHOWN_HOPS, Tab};

/// What stands above the answer line.
pub(super) fn lead(page: &Page) -> Html {
    match page.tab {
        Tab::Route | Tab::Search => page.between_ticks(fields::endpoints),
        Tab::Check => check::output_field(page),
        Tab::Practice => Html::default(),
    }
}

pub(super) fn view(page: &Page) -> Html {
    match page.tab {
        Tab::Route => route::view(page),
        Tab::Search => search::view(page),
        Tab::Check => check::view(page),
        Tab::Practice => practice::view(page),
    }
}

/// A route as a titled line of squares. `class` names its arrows' look, and `marked` the hop at fault.
fn route_line(title: &'static str, class: &'static str, route: &[Square], marked: Option<usize>) -> Html {
    let shown = route.iter().enumerate().take(MAX_SHOWN_HOPS + 1);
    let mut squares: Vec<Html> = shown
        .map(|(hop, square)| {
            item(if marked == Some(hop) { "wrong" } else { "" }, false, vec![square.to_string().into()])
        })
        .collect();
    if route.len() > squares.len() {
        squares.push(item("", false, vec![format!("and {} more", route.len() - squares.len()).into()]));
    }
    group("route-line", vec![span(class, title), list(title, "squares", squares)])
}
