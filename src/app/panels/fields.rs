use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::{Button, Emphasis, Field, FieldKind, Icon};
use crate::app::document::Selection;
use crate::app::hooks::{Dispatch, use_dispatch, use_workspace};
use crate::app::workspace::{ProblemField, Workspace};

/// One of the text fields that change the problem.
pub(super) fn problem_input(
    field: ProblemField,
    workspace: &Workspace,
    dispatch: &Dispatch,
) -> Html {
    let text = workspace.field_text(field);
    let on_submit = dispatch.callback(move |text| Action::Type(field, text));
    let (id, label, kind) = match field {
        ProblemField::From => ("from", "From", FieldKind::Word),
        ProblemField::To => ("to", "To", FieldKind::Word),
        ProblemField::Width => ("width", "Width", FieldKind::Number),
        ProblemField::Height => ("height", "Height", FieldKind::Number),
        ProblemField::Position => ("fen", "Position (FEN)", FieldKind::Pasted),
    };
    let placeholder = (field == ProblemField::Position)
        .then_some("Paste a FEN, a game as PGN, or an address that has a FEN");

    html! { <Field {id} {label} {kind} {placeholder} {text} {on_submit} /> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct EndpointsProps {
    #[prop_or(true)]
    pub has_target: bool,
}

#[component]
pub(crate) fn Endpoints(props: &EndpointsProps) -> Html {
    let style = use_style!(
        r#"
        flex-wrap: nowrap;
        .field {
            flex: 1 1 auto;
        }
        "#
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let start = workspace.problem().ends.from;
    let swap = dispatch.on_click(Action::Select(Selection::Swap));
    html! {
        <div class={classes!("row", style)} data-subject={start.map(|start| start.to_string())}>
            { problem_input(ProblemField::From, &workspace, &dispatch) }
            if props.has_target {
                <Button
                    label="Swap"
                    picture={Icon::Swap.svg()}
                    emphasis={Emphasis::Quiet}
                    onclick={swap}
                />
                { problem_input(ProblemField::To, &workspace, &dispatch) }
            }
        </div>
    }
}
