use yew::prelude::*;

use crate::app::action::Action;
use crate::app::components::{Button, Emphasis, Field, FieldKind};
use crate::app::document::{Edit, Selection};
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::workspace::FieldName;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub name: FieldName,
}

/// One of the text fields that change the problem.
#[component]
pub(super) fn ProblemField(&Props { name }: &Props) -> Html {
    let text = use_workspace().field_text(name);
    let on_submit = use_dispatch().callback(move |text| Action::Type(name, text));
    let (id, label, kind) = match name {
        FieldName::From => ("from", "From", FieldKind::Word),
        FieldName::To => ("to", "To", FieldKind::Word),
        FieldName::Width => ("width", "Width", FieldKind::Number),
        FieldName::Height => ("height", "Height", FieldKind::Number),
        FieldName::Position => ("fen", "Position (FEN)", FieldKind::Pasted),
    };
    let placeholder =
        (name == FieldName::Position).then_some("Paste a FEN, or a lichess or chess.com address that has one");

    html! { <Field {id} {label} {kind} {placeholder} {text} {on_submit} /> }
}

#[component]
pub(crate) fn Endpoints() -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="row">
            <ProblemField name={FieldName::From} />
            <ProblemField name={FieldName::To} />
            <Button label="Swap" emphasis={Emphasis::Quiet} onclick={dispatch.on_click(Action::Select(Selection::Swap))} />
            <Button label="Reset" emphasis={Emphasis::Quiet} onclick={dispatch.on_click(Action::Edit(Edit::Reset))} />
        </div>
    }
}
