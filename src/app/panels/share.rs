use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::actions::Export;
use crate::app::actions::MakerAction;
use crate::app::browser::sharing::ImageFormat;
use crate::app::components::{Checkbox, MenuItem};
use crate::app::contexts::use_dispatch;
use crate::app::workspace::WorkspaceAction;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub has_moves: bool,
    pub has_exercise: bool,
    pub is_worksheet: bool,
}

#[component]
pub(super) fn Share(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let export = |export| dispatch.on_click(Action::Export(export));

    html! {
        <>
            <div>
                <MenuItem
                    label="Copy link"
                    detail="Opens this board"
                    onclick={export(Export::Link)}
                />
                <MenuItem
                    label="Copy as an exercise"
                    detail="Hides the answer"
                    onclick={export(Export::ExerciseLink)}
                    disabled={!props.has_exercise}
                />
                <MenuItem
                    label="Add to my set"
                    detail="Kept in Practice"
                    onclick={dispatch.on_click(MakerAction::AddProblem)}
                    disabled={!props.has_exercise}
                />
                <MenuItem
                    label="Copy moves"
                    detail="As text"
                    onclick={export(Export::Moves)}
                    disabled={!props.has_moves}
                />
            </div>
            <div class="section">
                <MenuItem
                    label="Download SVG"
                    detail="Sharp at any size"
                    onclick={export(Export::Download(ImageFormat::Svg))}
                />
                <MenuItem
                    label="Download PNG"
                    detail="For slides and chats"
                    onclick={export(Export::Download(ImageFormat::Png))}
                />
                <MenuItem label="Print" detail="Or save as PDF" onclick={export(Export::Print)} />
            </div>
            <Checkbox
                label="Worksheet: leave the answer out"
                checked={props.is_worksheet}
                onclick={dispatch.on_click(WorkspaceAction::ToggleWorksheet)}
            />
        </>
    }
}
