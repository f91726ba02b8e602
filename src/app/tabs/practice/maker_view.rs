use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::menu_view::RecipeChoice;
use super::qr_code::LONGEST_CODED_LINK;
use crate::app::actions::Export;
use crate::app::actions::{Action, MakerAction, PracticeAction};
use crate::app::browser::address;
use crate::app::components::{AlertBox, Button, Emphasis, Field, FieldKind, Icon};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::document::{Problem, link};
use crate::app::panels::alert_at;
use crate::app::stored::Slot;
use crate::app::stored::practice_settings::PracticeSettings;
use crate::app::workspace::{AlertLocation, DiscardedKind, FieldName};
use crate::board::{Spell, Spelling};
use crate::notation::{counted, grouped};
use crate::practice::{Exercise, ExerciseSet};

const HOW_TO_BEGIN: &str = "Set a problem on the board and add it, or generate some.";
const LASTING_COPY: &str = "Keep the link: it is the lasting copy. A browser may clear the set, as \
                            Safari does after seven days without a visit.";
const NOT_STORED: &str = "This browser is not storing the set, so it will be lost when the page \
                          closes. Copy its link to keep it.";

/// The longest link that Google Classroom takes.
const LONGEST_LINK: usize = 2024;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub set: Rc<ExerciseSet>,
    pub settings: PracticeSettings,
}

#[component]
pub(super) fn MakerView(&Props { ref set, settings }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let style = use_style!(
        r#"
        li {
            display: flex;
            gap: 2px;
            margin-bottom: 2px;
        }
        .exercise, .tool {
            --icon-size: 1rem;
            min-height: 2rem;
            padding: 0 0.3rem;
            font-size: 0.8125rem;
        }
        .exercise {
            flex: 1;
            justify-content: start;
            padding: 0 0.5rem;
            text-align: left;
        }
        .adding {
            display: grid;
            grid-template-columns: 1fr 2fr;
        }
        "#
    );
    let send = |action: MakerAction| dispatch.on_click(action);
    let exercises: Vec<_> = set.tasks.iter().filter_map(|task| task.exercise()).collect();
    let title = workspace.refused.text_or(FieldName::SetTitle, set.title.clone());
    let title_error = workspace
        .refused
        .get(FieldName::SetTitle)
        .and_then(|text| ExerciseSet::default().retitle(text).err());
    let is_ready = !exercises.is_empty() && title_error.is_none();
    let link_length = address::with_fragment(&link::write_set(set.clone(), None)).len();
    let rows = exercises.iter().enumerate().map(|(index, exercise)| {
        let number = index + 1;
        let summary = summary(exercise, workspace.spelling());
        let up = MakerAction::Swap(index.saturating_sub(1));
        let down = MakerAction::Swap(index);
        let is_last = number == exercises.len();
        let tool = |label: String, icon: Icon, action, disabled| {
            html! {
                <Button
                    class="tool"
                    {label}
                    picture={icon.svg()}
                    emphasis={Emphasis::Quiet}
                    onclick={send(action)}
                    {disabled}
                />
            }
        };
        html! {
            <li data-subject={summary.clone()}>
                <Button
                    class="exercise"
                    label={format!("{number}. {summary}")}
                    pressed={Problem::from(&***exercise) == *workspace.problem()}
                    onclick={send(MakerAction::Show(index))}
                />
                { tool(format!("Move {number} up"), Icon::Up, up, index == 0) }
                { tool(format!("Move {number} down"), Icon::Down, down, is_last) }
                { tool(format!("Remove {number}"), Icon::Close, MakerAction::Remove(index), false) }
            </li>
        }
    });

    html! {
        <div class={classes!("stack", style)} data-subject={exercises.len().to_string()}>
            <div class="row adding">
                <Button label="Menu" onclick={dispatch.on_click(PracticeAction::ShowMenu)} />
                <Button label="Add this problem" onclick={send(MakerAction::AddProblem)} />
            </div>
            <RecipeChoice {settings} />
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
                    id="set-title"
                    label="Title"
                    kind={FieldKind::Line}
                    text={title}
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
                        onclick={send(MakerAction::TryIt)}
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
                <p class="note">{ if exercises.is_empty() { HOW_TO_BEGIN } else { LASTING_COPY } }</p>
                <h2>{ counted(exercises.len(), "exercise") }</h2>
                <ol aria-label="Your set">{ for rows }</ol>
                <div class="row halves">
                    <Button
                        label="Clear the set"
                        onclick={send(MakerAction::Clear)}
                        disabled={exercises.is_empty()}
                    />
                    <Button
                        label="Undo removal"
                        onclick={send(MakerAction::UndoRemoval)}
                        disabled={!workspace.trash.has(DiscardedKind::Set)}
                    />
                </div>
                <Field
                    id="set-link"
                    label="Open a set's link"
                    kind={FieldKind::Pasted}
                    placeholder="Paste one here to go on with that set"
                    text={workspace.refused.text_or(FieldName::SetLink, String::new())}
                    on_submit={dispatch.callback(MakerAction::OpenLink)}
                />
                { alert_at(AlertLocation::SetLinkField, &workspace) }
            </div>
        </div>
    }
}

fn length_warning(length: usize) -> Option<String> {
    let classroom = if length > LONGEST_LINK { "Google Classroom, and for " } else { "" };
    (length > LONGEST_CODED_LINK).then(|| {
        let length = grouped(length);
        format!("The link has {length} characters, too many for {classroom}the sheets' QR code.")
    })
}

fn summary(exercise: &Exercise, spelling: Spelling) -> String {
    let course = exercise.course();
    let start = spelling.write(course.start);
    let par = course.best_moves();
    let among = match (course.board.pieces().is_empty(), course.board.walls().next()) {
        (false, _) => ", pieces",
        (true, Some(_)) => ", walls",
        (true, None) => "",
    };
    match exercise.hunt() {
        Some(hunt) => {
            format!("{} from {start}{among}, par {par}", counted(hunt.stars.len(), "star"))
        }
        None => format!("{start} to {}{among}, par {par}", spelling.write(course.goals[0])),
    }
}
