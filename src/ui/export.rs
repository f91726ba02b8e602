//! Copying, downloading and printing.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::controls::{Button, disclosure, group, note, row};
use super::page::{Page, drawing};
use crate::browser::{address, sharing};
use crate::state::{Action, Place, State, Switch, Tab, link};

/// Copies `text`, or shows it at `place` to be copied by hand.
pub(super) fn copy_button(
    page: &Page,
    label: &'static str,
    done: &'static str,
    place: Place,
    text: fn(&State) -> String,
) -> Button {
    let page = page.clone();
    Button::new(
        label,
        Callback::from(move |_| {
            let (page, text) = (page.clone(), text(&page));
            spawn_local(async move {
                let refusal = "The browser did not allow copying. Select this and copy it by hand:";
                page.send(if sharing::copy(&text).await {
                    Action::Confirm(done)
                } else {
                    Action::Refused(place, refusal, Some(text))
                });
            });
        }),
    )
}

fn download_button(page: &Page, label: &'static str, as_png: bool) -> Html {
    let page = page.clone();
    let onclick = Callback::from(move |_| {
        let page = page.clone();
        spawn_local(async move {
            let diagram = page.diagram();
            if sharing::download(&diagram.file_stem(), &diagram.svg(), as_png).await.is_none() {
                page.send(Action::Refused(
                    Place::Export,
                    "The browser would not draw the PNG. The SVG may still work.",
                    None,
                ));
            }
        });
    });
    Button::new(label, onclick).into()
}

/// Printed in place of the board and the panel, either of which may be showing the answer.
pub(super) fn printed_worksheet(page: &Page) -> Html {
    if page.is_on(Switch::Worksheet) {
        group("worksheet", vec![drawing(page.diagram().svg())])
    } else {
        Html::default()
    }
}

fn exercise_link(state: &State) -> String {
    address::with_fragment(&link::write(&state.problem, Tab::Practice))
}

pub(super) fn view(page: &Page) -> Html {
    let has_route = !page.solution.route.is_empty();
    disclosure(
        "export",
        "Export",
        None,
        vec![
            row(vec![
                download_button(page, "Download SVG", false),
                download_button(page, "Download PNG", true),
                Button::new("Print", Callback::from(|_| sharing::print())).into(),
            ]),
            page.switch("Worksheet: leave the answer out", Switch::Worksheet),
            row(vec![
                copy_button(page, "Copy as an exercise", "Exercise link copied", Place::Export, exercise_link)
                    .enabled(has_route)
                    .into(),
            ]),
            note("An exercise link opens this problem in Practice, with the answer hidden."),
            page.alert_at(Place::Export),
        ],
    )
}
