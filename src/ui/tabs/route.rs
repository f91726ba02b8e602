//! The Route tab: the moves, playback, the other routes and the distance map.

use stylist::css;
use yew::prelude::*;

use crate::notation::{Spelling, numbered, student_form};
use crate::search::Count;
use crate::state::{Action, Field, NOTATIONS, Place, State, Switch, band};
use crate::ui::board::BAND_CLASSES;
use crate::ui::controls::{Icon, group, item, list, note, row, span, styled};
use crate::ui::export::copy_button;
use crate::ui::page::Page;
use crate::ui::{moves, playback};

pub(super) fn view(page: &Page) -> Html {
    // Between one pair and the next the controls stay, so that the panel does not jump.
    let transport = if page.problem.from.is_some() && !page.solution.is_no_route() {
        playback::view(page)
    } else {
        Html::default()
    };
    Html::from_iter([moves::view(page), transport, page.between_ticks(options)])
}

fn options(page: &Page) -> Html {
    let solution = &page.solution;
    let has_others = solution.count > Count::from(1);
    let when = |shown: bool, view: &dyn Fn() -> Html| if shown { view() } else { Html::default() };
    Html::from_iter([
        when(has_others, &|| route_browser(page)),
        when(solution.moves() > 0 && !has_others, &|| note("This is the only shortest route.")),
        when(solution.is_no_route(), &|| note("Dots mark the squares that the knight can reach.")),
        solution.caveat.as_deref().map(note).unwrap_or_default(),
        when(page.problem.from.is_some(), &|| {
            row(vec![
                page.switch("Distance map", Switch::Distances),
                when(has_others, &|| page.switch("All routes", Switch::AllRoutes)),
            ])
        }),
        legend(page),
        when(page.problem.from.is_some() && !solution.is_no_route(), &|| {
            row(vec![
                page.select("Notation", "notation", &NOTATIONS, page.preferences.notation),
                copy_button(page, "Copy moves", "Moves copied", Place::Answer, notation)
                    .enabled(!solution.route.is_empty())
                    .into(),
            ])
        }),
    ])
}

fn notation(state: &State) -> String {
    let (solution, spelling) = (&state.solution, state.preferences.notation);
    // A route of no moves has no SAN.
    if spelling == Spelling::Name && solution.moves() > 0 {
        numbered(&solution.san)
    } else {
        student_form(&solution.route, spelling)
    }
}

fn route_browser(page: &Page) -> Html {
    group(
        "row browser",
        vec![
            page.text_field(Field::RouteNumber),
            span("count", &format!("of {} shortest", page.solution.count)),
            page.button("Previous route", Action::PreviousRoute).icon(Icon::Back).into(),
            page.button("Next route", Action::NextRoute).icon(Icon::Forward).into(),
        ],
    )
}

pub(super) fn legend(page: &Page) -> Html {
    let Some(distances) = page.solution.distances.as_ref().filter(|_| page.shows_distances()) else {
        return Html::default();
    };
    let farthest = distances.farthest();
    let style = css!(
        "ol { display: flex; margin-bottom: 4px; overflow: hidden; border-radius: 6px; }
        li { flex: 1; padding: 4px 0; font-size: 0.8125rem; font-weight: 600; text-align: center; white-space: nowrap; }"
    );
    let distances: Vec<usize> = (0..=farthest).collect();
    let ranges = distances.chunk_by(|&a, &b| band(a, farthest) == band(b, farthest)).map(|range| {
        let (first, last) = (range[0], range[range.len() - 1]);
        let text = if first == last { first.to_string() } else { format!("{first}–{last}") };
        item(BAND_CLASSES[band(first, farthest)], false, vec![text.into()])
    });
    styled(
        "",
        style,
        vec![list("Distance scale", "", ranges.collect()), note("Moves from the start. No number: out of reach.")],
    )
}
