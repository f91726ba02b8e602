use yew::prelude::*;

use crate::app::action::Action;
use crate::app::components::{Button, Emphasis, Field, FieldKind, Icon};
use crate::app::document::Selection;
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

#[derive(Properties, PartialEq)]
pub(crate) struct EndpointsProps {
    #[prop_or(true)]
    pub has_target: bool,
}

#[component]
pub(crate) fn Endpoints(props: &EndpointsProps) -> Html {
    let swap = use_dispatch().on_click(Action::Select(Selection::Swap));
    html! {
        <div class="row endpoints">
            <ProblemField name={FieldName::From} />
            if props.has_target {
                <Button label="Swap" picture={Icon::Swap.svg()} emphasis={Emphasis::Quiet} onclick={swap} />
                <ProblemField name={FieldName::To} />
            }
        </div>
    }
}
