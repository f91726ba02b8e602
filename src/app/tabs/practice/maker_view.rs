use stylist::yew::use_style;
use yew::prelude::*;

use super::maker::{Maker, MakerMessage};
use super::menu_view::RecipeChoice;
use super::settings::Settings;
use super::{Message, Screen};
use crate::app::action::Action;
use crate::app::components::{Button, Emphasis, Field, FieldKind, Icon};
use crate::app::document::Problem;
use crate::app::export::Export;
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::workspace::FieldText;
use crate::notation::counted;
use crate::practice::Exercise;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub maker: Maker,
    pub settings: Settings,
}

#[component]
pub(super) fn MakerView(&Props { ref maker, settings }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let style = use_style!(
        r#"
        li { display: flex; gap: 2px; margin-bottom: 2px; }
        li .button { min-height: 2rem; padding: 0 0.3rem; font-size: 0.8125rem; }
        li .button:first-child { flex: 1; justify-content: start; padding: 0 0.5rem; text-align: left; }
        li .icon { width: 1rem; }
        .halves { display: grid; grid-template-columns: 1fr 1fr; }
        .adding { display: grid; grid-template-columns: 1fr 2fr; }
        "#
    );
    let send = |message| dispatch.on_click(Message::Maker(message));
    let exercises = &maker.set.exercises;
    let title = maker.refused_title.clone().map_or(FieldText::Accepted(maker.set.title.clone()), FieldText::Refused);
    let rows = exercises.iter().enumerate().map(|(place, exercise)| {
        let number = place + 1;
        let tool = |label: String, icon: Icon, message, disabled| {
            html! { <Button {label} picture={icon.svg()} emphasis={Emphasis::Quiet} onclick={send(message)} {disabled} /> }
        };
        html! {
            <li>
                <Button
                    label={workspace.respell(&format!("{number}. {}", summary(exercise)))}
                    pressed={Problem::from(&**exercise) == *workspace.document.problem()}
                    onclick={send(MakerMessage::Show(place))}
                />
                { tool(format!("Move {number} up"), Icon::Up, MakerMessage::Swap(place.saturating_sub(1)), place == 0) }
                { tool(format!("Move {number} down"), Icon::Down, MakerMessage::Swap(place), number == exercises.len()) }
                { tool(format!("Remove {number}"), Icon::Close, MakerMessage::Remove(place), false) }
            </li>
        }
    });

    html! {
        <div class={classes!("stack", style)}>
            <div class="row adding">
                <Button label="Menu" onclick={dispatch.on_click(Message::Turn(Screen::Menu))} />
                <Button label="Add this problem" onclick={send(MakerMessage::AddProblem)} />
            </div>
            <RecipeChoice {settings} />
            <div class="row halves">
                for count in [6, 12] {
                    <Button label={format!("Generate {count}")} onclick={send(MakerMessage::Generate(count))} />
                }
            </div>
            <div class="stack section">
                <Field
                    id="set-title"
                    label="Title"
                    kind={FieldKind::Line}
                    text={title}
                    on_submit={dispatch.callback(|text| Message::Maker(MakerMessage::Retitle(text)))}
                />
                <div class="row thirds">
                    <Button label="Copy set link" emphasis={Emphasis::Primary} onclick={send(MakerMessage::CopyLink)} disabled={exercises.is_empty()} />
                    <Button label="Print sheets" onclick={dispatch.on_click(Action::Export(Export::Print))} disabled={exercises.is_empty()} />
                    <Button label="Try it" onclick={dispatch.on_click(Message::TryOwnSet)} disabled={exercises.is_empty()} />
                </div>
                <h2>{ counted(exercises.len(), "exercise") }</h2>
                <ol aria-label="Your set">{ for rows }</ol>
                if exercises.is_empty() {
                    <p class="note">{ "Set a problem on the board and add it, or generate some. The set stays in this browser." }</p>
                }
                <div class="row halves">
                    <Button label="Clear the set" onclick={send(MakerMessage::Clear)} disabled={exercises.is_empty()} />
                    <Button label="Undo removal" onclick={send(MakerMessage::PutBack)} disabled={maker.before_removals.is_empty()} />
                </div>
            </div>
        </div>
    }
}

fn summary(exercise: &Exercise) -> String {
    let course = exercise.course();
    let (start, par) = (course.start, course.best_moves());
    let among = match (course.board.pieces().is_empty(), course.board.walls().next()) {
        (false, _) => ", pieces",
        (true, Some(_)) => ", walls",
        (true, None) => "",
    };
    match exercise.hunt() {
        Some(hunt) => format!("{} from {start}{among}, par {par}", counted(hunt.stars.len(), "star")),
        None => format!("{start} to {}{among}, par {par}", course.goals[0]),
    }
}
