//! Text fields. They send their text on Enter or on leaving, so that `a10` is never taken for `a1`.

use yew::prelude::*;

use super::controls::{labelled, row};
use super::page::Page;
use crate::browser::dom;
use crate::state::{Action, Edit, Field};

#[derive(Properties, PartialEq)]
struct Props {
    page: Page,
    field: Field,
}

fn id_and_label(field: Field) -> (&'static str, &'static str) {
    match field {
        Field::From => ("from", "From"),
        Field::To => ("to", "To"),
        Field::Width => ("width", "Width"),
        Field::Height => ("height", "Height"),
        Field::Fen => ("fen", "Position (FEN)"),
        Field::RouteNumber => ("route-number", "Route"),
        Field::Queen => ("queen", "Queen on"),
    }
}

#[component]
fn TextField(&Props { ref page, field }: &Props) -> Html {
    let (id, label) = id_and_label(field);
    let (shown, is_refused) = page.field(field);
    // Yew would put a controlled value back on each tick, over what is being typed.
    use_effect_with((shown.clone(), page.revision), move |(shown, _)| dom::set_value(id, shown));

    let dispatcher = page.dispatcher.clone();
    let submit = Callback::from(move |event: Event| dispatcher.dispatch(Action::Type(field, dom::value(&event))));
    let (on_enter, on_paste) = (submit.clone(), submit.clone());
    let onchange = move |event: Event| {
        if dom::value(&event) != shown {
            submit.emit(event);
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if dom::key(&event) == "Enter" && !event.is_composing() {
            event.prevent_default();
            on_enter.emit(event.into());
        }
    };
    let oninput = move |event: InputEvent| {
        if field == Field::Fen && dom::is_paste(&event) {
            on_paste.emit(event.into());
        }
    };
    let (tag, placeholder, inputmode) = match field {
        Field::Fen => ("textarea", "Paste a FEN, or a lichess or chess.com address that has one", "text"),
        Field::From | Field::To | Field::Queen => ("input", "", "text"),
        Field::Width | Field::Height | Field::RouteNumber => ("input", "", "numeric"),
    };
    labelled(
        id,
        label,
        html! {
            <@{tag} {id} class="text" {placeholder} {inputmode} {onchange} {onkeydown} {oninput}
                onfocus={|event: FocusEvent| dom::select_text(&event)} aria-invalid={is_refused.then_some("true")}
                autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" />
        },
    )
}

impl Page {
    pub fn text_field(&self, field: Field) -> Html {
        html! { <TextField page={self.clone()} {field} /> }
    }
}

pub(super) fn endpoints(page: &Page) -> Html {
    row(vec![
        page.text_field(Field::From),
        page.text_field(Field::To),
        page.button("Swap", Action::Edit(Edit::Swap)).quiet().into(),
        page.button("Reset", Action::Edit(Edit::Reset)).quiet().into(),
    ])
}
