use yew::prelude::*;

use super::maker::SetMaker;
use super::set_list_view::use_list_style;
use crate::app::actions::MakerAction;
use crate::app::components::{Button, Emphasis, Field, FieldKind};
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::panels::alert_at;
use crate::app::persistence::saved_set::SavedSet;
use crate::app::workspace::{AlertLocation, FieldName};
use crate::notation::counted;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub maker: SetMaker,
}

/// Every set that the visitor has made, and the ways to another.
#[component]
pub(super) fn MySetsView(Props { maker }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let style = use_list_style();
    let sets = maker.my_sets();
    let row = |set: &SavedSet| {
        let title = title_of(set);
        let tools = [
            ("Copy", MakerAction::CopySet(set.id.clone())),
            ("Remove", MakerAction::RemoveSet(set.id.clone())),
        ];
        html! {
            <li>
                <Button
                    class="entry"
                    label={format!("{title}, {}", counted(set.exercise_count(), "exercise"))}
                    pressed={set.id == maker.id}
                    onclick={dispatch.on_click(MakerAction::OpenSet(set.id.clone()))}
                />
                for (label, action) in tools {
                    <Button
                        class="tool"
                        {label}
                        name={format!("{label} {title}")}
                        emphasis={Emphasis::Quiet}
                        onclick={dispatch.on_click(action)}
                    />
                }
            </li>
        }
    };

    html! {
        <div class="stack section" data-subject={format!("{} {}", maker.id, sets.len())}>
            <h2>{ "My sets" }</h2>
            <div class="row halves">
                <Button
                    label="New set"
                    onclick={dispatch.on_click(MakerAction::NewSet)}
                    disabled={sets.iter().all(|set| set.id != maker.id)}
                />
                if let Some(removed) = maker.last_removed_set() {
                    <Button
                        label="Restore removed set"
                        name={format!("Restore removed set: {}", title_of(removed))}
                        onclick={dispatch.on_click(MakerAction::RestoreSet)}
                    />
                }
            </div>
            if !sets.is_empty() {
                <ol class={style} aria-label="My sets">{ for sets.iter().map(|set| row(set)) }</ol>
            }
            <Field
                id="set-link"
                label="Open a set's link"
                kind={FieldKind::Pasted}
                placeholder="Paste one here to add it to your sets"
                text={workspace.refused.text_or(FieldName::SetLink, String::new())}
                on_submit={dispatch.callback(MakerAction::OpenLink)}
            />
            { alert_at(AlertLocation::SetLinkField, &workspace) }
        </div>
    }
}

fn title_of(set: &SavedSet) -> &str {
    if set.title.is_empty() { "Untitled" } else { &set.title }
}
