//! Each card has a picture, by which a child who cannot read knows it.

use yew::prelude::*;

use crate::app::persistence::scorecard::Scorecard;
use crate::diagram::INK;

/// Each with its outline.
const SHAPES: [(&str, &str); 8] = [
    ("fish", "M2 12q6-9 14-2l6-4v12l-6-4q-8 7-14-2zM7 11h.1"),
    (
        "sun",
        "M12 6.5a5.5 5.5 0 1 0 .01 0zM12 1v3M12 20v3M1 12h3M20 12h3\
         M4.2 4.2l2.1 2.1M17.7 17.7l2.1 2.1M4.2 19.8l2.1-2.1M17.7 6.3l2.1-2.1",
    ),
    ("heart", "M12 21C4 15 2 11 2 8a5 5 0 0 1 10-1 5 5 0 0 1 10 1c0 3-2 7-10 13z"),
    ("tree", "M12 2l6 8h-3l6 8H3l6-8H6zM12 18v4"),
    ("moon", "M12 2a10 10 0 1 0 10 12A8.5 8.5 0 0 1 12 2z"),
    ("cat", "M4 3l5 4h6l5-4v10a8 8 0 0 1-16 0zM9 12h.1M15 12h.1M10.5 16l1.5 1 1.5-1"),
    ("boat", "M2 16h20l-4 5H6zM10 16V2l9 11h-9"),
    ("house", "M12 2l10 10h-3v10h-5v-6h-4v6H5V12H2z"),
];

const COLOURS: [(&str, &str); 8] = [
    ("Blue", "#4da3f0"),
    ("Yellow", "#ffd83d"),
    ("Red", "#e5484d"),
    ("Green", "#46b35e"),
    ("Purple", "#a583e8"),
    ("Orange", "#f79438"),
    ("Pink", "#f59ac4"),
    ("Brown", "#b0794a"),
];

fn shape(card: &Scorecard) -> (&'static str, &'static str) {
    SHAPES[card.number % SHAPES.len()]
}

/// Each time that the shapes run out, they come again in other colours.
fn colour(card: &Scorecard) -> (&'static str, &'static str) {
    let round = card.number / SHAPES.len();
    COLOURS[(card.number % COLOURS.len() + round) % COLOURS.len()]
}

/// The name on the card, or else that of its picture.
pub(super) fn owner(card: &Scorecard) -> String {
    if card.name.is_empty() {
        format!("{} {}", colour(card).0, shape(card).0)
    } else {
        card.name.clone()
    }
}

pub(super) fn emblem(card: &Scorecard) -> Html {
    let (_, outline) = shape(card);
    let (_, fill) = colour(card);
    html! {
        <svg class="emblem" viewBox="-3 -3 30 30" aria-hidden="true">
            <rect x="-3" y="-3" width="30" height="30" rx="8" fill="#fff" />
            <path
                d={outline}
                {fill}
                stroke={INK}
                stroke-width="1.4"
                stroke-linecap="round"
                stroke-linejoin="round"
            />
        </svg>
    }
}
