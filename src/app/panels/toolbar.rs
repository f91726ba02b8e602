use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::{Button, Emphasis, Icon};
use crate::app::document::{Edit, Selection};
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::scene::Zoom;
use crate::app::workspace::WorkspaceAction;

pub(crate) const EDIT_BUTTON_ID: &str = "edit";

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub takes_random_pairs: bool,
    pub can_undo: bool,
}

/// The row under the board. Each tool has a column of its own, Zoom too, so that none ever moves.
#[component]
pub(crate) fn Toolbar(props: &Props) -> Html {
    let style = use_style!(
        r#"
        --icon-size: 1.15rem;
        --icon-stroke: 2;
        display: grid;
        grid-template-columns: minmax(0, 1.35fr) repeat(6, minmax(0, 1fr));
        .tool {
            gap: 0.35rem;
            min-height: 0;
            padding: 0;
        }
        .tool:last-child {
            grid-column: 7;
        }
        @media (max-width: 999px), (max-height: 699px) {
            .tool {
                flex-direction: column;
                gap: 0;
                font-size: 0.75rem;
                line-height: 1.25;
            }
        }
        "#
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let emphasis = Emphasis::Quiet;
    let (zoom_name, zoom_icon, zoom) = match workspace.zoom {
        Zoom::Whole => ("Zoom in", Icon::ZoomIn, Zoom::Close),
        Zoom::Close | Zoom::Pinched(_) => ("Zoom out", Icon::ZoomOut, Zoom::Whole),
    };

    html! {
        <div
            role="group"
            aria-label="Board tools"
            class={classes!("tools", "screen-only", style)}
            data-subject={workspace.is_flipped.then_some("flipped")}
        >
            <Button
                class="tool"
                label="Random"
                name="Random pair"
                icon={Icon::Dice}
                {emphasis}
                onclick={dispatch.on_click(Action::Select(Selection::RandomPair))}
                disabled={!props.takes_random_pairs}
            />
            <Button
                class="tool"
                label="Flip"
                icon={Icon::Flip}
                {emphasis}
                onclick={dispatch.on_click(WorkspaceAction::Flip)}
            />
            <Button
                class="tool"
                label="Undo"
                icon={Icon::Undo}
                {emphasis}
                onclick={dispatch.on_click(Action::Undo)}
                disabled={!props.can_undo}
            />
            <Button
                class="tool"
                label="Redo"
                icon={Icon::Redo}
                {emphasis}
                onclick={dispatch.on_click(Action::Redo)}
                disabled={!workspace.document.can_redo()}
            />
            <Button
                class="tool"
                label="Reset"
                icon={Icon::Reset}
                {emphasis}
                onclick={dispatch.on_click(Action::Edit(Edit::Reset))}
            />
            if workspace.can_zoom() {
                <Button
                    class="tool"
                    label="Zoom"
                    name={zoom_name}
                    icon={zoom_icon}
                    {emphasis}
                    onclick={dispatch.on_click(WorkspaceAction::Zoom(zoom))}
                />
            }
            <Button
                class="tool"
                id={EDIT_BUTTON_ID}
                label="Edit"
                icon={Icon::Pencil}
                {emphasis}
                pressed={workspace.is_editing}
                onclick={dispatch.on_click(Action::ToggleEditor)}
            />
        </div>
    }
}
