use yew::prelude::*;

use crate::app::action::Action;
use crate::app::components::{Button, Emphasis};
use crate::app::document::{Edit, Selection};
use crate::app::store::{use_dispatch, use_workspace};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub offers_pairs: bool,
    pub can_undo: bool,
}

#[component]
pub(crate) fn Toolbar(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let can_redo = use_workspace().document.can_redo();
    let select = |selection| dispatch.on_click(Action::Select(selection));
    let emphasis = Emphasis::Quiet;

    html! {
        <div class="toolbar">
            <div class="row">
                if props.offers_pairs {
                    <Button label="Random knight" {emphasis} onclick={select(Selection::RandomKnight)} />
                    <Button label="Random pair" {emphasis} onclick={select(Selection::RandomPair)} />
                }
                <Button label="Flip" {emphasis} onclick={dispatch.on_click(Action::Flip)} />
                if props.offers_pairs {
                    <Button label="Undo" {emphasis} onclick={dispatch.on_click(Action::Undo)} disabled={!props.can_undo} />
                    <Button label="Redo" {emphasis} onclick={dispatch.on_click(Action::Redo)} disabled={!can_redo} />
                } else {
                    <Button label="Reset" {emphasis} onclick={dispatch.on_click(Action::Edit(Edit::Reset))} />
                }
            </div>
        </div>
    }
}
