use yew::prelude::*;

use super::Alerts;
use crate::app::action::Action;
use crate::app::alert::Place;
use crate::app::components::{Button, Checkbox, Disclosure, drawing};
use crate::app::effects::ImageFormat;
use crate::app::export::Export;
use crate::app::store::{use_dispatch, use_workspace};
use crate::diagram::Subject;

#[component]
pub(crate) fn ExportPanel() -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let export = |export| dispatch.on_click(Action::Export(export));

    html! {
        <Disclosure id="export" summary="Export">
            <div class="row">
                <Button label="Download SVG" onclick={export(Export::Download(ImageFormat::Svg))} />
                <Button label="Download PNG" onclick={export(Export::Download(ImageFormat::Png))} />
                <Button label="Print" onclick={export(Export::Print)} />
            </div>
            <Checkbox
                label="Worksheet: leave the answer out"
                checked={workspace.is_worksheet}
                onclick={dispatch.on_click(Action::ToggleWorksheet)}
            />
            <div class="row">
                <Button
                    label="Copy as an exercise"
                    onclick={export(Export::ExerciseLink)}
                    disabled={workspace.document.route().is_none()}
                />
            </div>
            <p class="note">{ "An exercise link opens this problem in Practice, with the answer hidden." }</p>
            <Alerts place={Place::Export} />
        </Disclosure>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct WorksheetProps {
    pub subject: Subject,
}

/// Printed in place of the board and the panel, either of which may be showing the answer.
#[component]
pub(crate) fn PrintedWorksheet(props: &WorksheetProps) -> Html {
    let svg = use_workspace().diagram(props.subject.clone()).svg();
    html! { <div class="worksheet">{ drawing(svg) }</div> }
}
