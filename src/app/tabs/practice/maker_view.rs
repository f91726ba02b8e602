use stylist::yew::use_style;
use yew::prelude::*;

use super::maker::SetMaker;
use super::menu_view::recipe_choice;
use super::my_sets_view::MySetsView;
use super::qr_code::LONGEST_CODED_LINK;
use super::set_list_view::SetListView;
use crate::app::actions::{Action, Export, MakerAction, PracticeAction, SetToOpen};
use crate::app::browser::{self, address};
use crate::app::components::{AlertBox, Button, Emphasis, Field, FieldKind};
use crate::app::document::link;
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::panels::EDIT_BUTTON_ID;
use crate::app::persistence::Slot;
use crate::app::persistence::practice_settings::PracticeSettings;
use crate::app::workspace::FieldName;
use crate::exercises::ExerciseSet;
use crate::notation::grouped;

const HOW_TO_BEGIN: &str = "Set a problem on the board and add it, or generate some.";
const LASTING_COPY: &str = "Keep the link: it is the lasting copy.";
const SAFARI_FORGETS: &str =
    " This browser clears your sets after seven days without a visit, as Safari does.";
const NOT_STORED: &str = "This browser is not storing the set, so it will be lost when the page \
                          closes. Copy its link to keep it.";

/// The longest link that Google Classroom takes.
const LONGEST_LINK: usize = 2024;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub maker: SetMaker,
    pub settings: PracticeSettings,
}

#[component]
pub(super) fn MakerView(&Props { ref maker, settings }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let style = use_style!(
        r#"
        .adding {
            display: grid;
            grid-template-columns: 1fr 1fr 2.5fr;
        }
        .adding > :last-child {
            grid-column: 3;
        }
        "#
    );
    let send = |action: MakerAction| dispatch.on_click(action);
    let set = &maker.set;
    let title = workspace.refused.text_or(FieldName::SetTitle, set.title.clone());
    let title_error = workspace
        .refused
        .get(FieldName::SetTitle)
        .and_then(|text| ExerciseSet::default().retitle(text).err());
    let is_ready = !set.tasks.is_empty() && title_error.is_none();
    let link_length = address::with_fragment(&link::write_set(set.clone(), None)).len();

    html! {
        <div class={classes!("stack", style)} data-subject={set.tasks.len().to_string()}>
            <div class="row adding">
                <Button label="Menu" onclick={dispatch.on_click(PracticeAction::ShowMenu)} />
                // The editor brings the board's tools with it, and they have this button.
                if !workspace.is_editing {
                    <Button id={EDIT_BUTTON_ID} label="Edit" onclick={dispatch.on_click(Action::ToggleEditor)} />
                }
                <Button label="Add this problem" onclick={send(MakerAction::AddProblem)} />
            </div>
            { recipe_choice(settings, &dispatch) }
            <div class="row halves">
                for count in [6, 12] {
                    <Button
                        label={format!("Generate {count}")}
                        onclick={send(MakerAction::Generate(count))}
                    />
                }
            </div>
            <div class="stack section">
                <Field
                    key={maker.id.clone()}
                    id="set-title"
                    label="Title"
                    kind={FieldKind::Line}
                    text={title}
                    on_input={dispatch.callback(MakerAction::Retitle)}
                    on_submit={dispatch.callback(MakerAction::Retitle)}
                />
                <div class="row thirds">
                    <Button
                        label="Copy set link"
                        emphasis={Emphasis::Primary}
                        onclick={send(MakerAction::CopyLink)}
                        disabled={!is_ready}
                    />
                    <Button
                        label="Print sheets"
                        onclick={dispatch.on_click(Action::Export(Export::Print))}
                        disabled={!is_ready}
                    />
                    <Button
                        label="Try it"
                        onclick={dispatch.on_click(Action::OpenHomework(SetToOpen::Own))}
                        disabled={!is_ready}
                    />
                </div>
                if let Some(error) = title_error {
                    <AlertBox message={error.to_string()} scrolls_into_view=true />
                } else if workspace.unstored.contains(&Slot::Set) {
                    <AlertBox message={NOT_STORED} scrolls_into_view=true />
                }
                if let Some(warning) = length_warning(link_length) {
                    <p class="note warning">{ warning }</p>
                }
                <p class="note">{ advice(set) }</p>
                <SetListView maker={maker.clone()} />
            </div>
            <MySetsView maker={maker.clone()} />
        </div>
    }
}

fn advice(set: &ExerciseSet) -> String {
    if set.tasks.is_empty() {
        HOW_TO_BEGIN.into()
    } else if browser::clears_storage_after_a_week() {
        [LASTING_COPY, SAFARI_FORGETS].concat()
    } else {
        LASTING_COPY.into()
    }
}

fn length_warning(length: usize) -> Option<String> {
    let classroom = if length > LONGEST_LINK { "Google Classroom, and for " } else { "" };
    (length > LONGEST_CODED_LINK).then(|| {
        let length = grouped(length);
        format!("The link has {length} characters, too many for {classroom}the sheets' QR code.")
    })
}
