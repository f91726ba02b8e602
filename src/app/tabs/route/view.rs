use std::rc::Rc;

use yew::prelude::*;

use super::chess_sense::{Ideas, SafetyChoice};
use super::welcome::Welcome;
use super::{Message, Model};
use crate::app::action::Action;
use crate::app::components::{Button, Checkbox, Controls, DistanceScale, Field, FieldKind, Icon, Notation};
use crate::app::document::{Edit, Route, Solution};
use crate::app::panels::{Endpoints, HatchingKey, PinWarning};
use crate::app::playback::Control;
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::workspace::FieldText;
use crate::notation::Spelling;
use crate::search::Count;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Model,
}

#[component]
pub(crate) fn View(Props { model }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let (document, preferences) = (&workspace.document, workspace.preferences);
    let on_move =
        use_callback(dispatch.clone(), |hop, dispatch| dispatch.send(Message::Playback(Control::GoTo(hop)).into()));
    let moves = document.route().map(|route| moves(route, preferences.notation)).unwrap_or_default();

    html! {
        <>
            if !workspace.is_embedded {
                <Endpoints />
            }
            // From the first pick on, the controls stay, with a route or without, so that nothing jumps.
            if document.problem().ends.from.is_some() {
                <div class="stack leads">
                    <Notation {moves} current={model.playback.step} on_choose={on_move} />
                    <Controls playback={model.playback} speed={preferences.speed} on_control={dispatch.callback(Message::Playback)} />
                </div>
                if !workspace.is_embedded {
                    <Options shows_all_routes={model.shows_all_routes} refused_number={model.refused_number.clone()} />
                }
            } else if !workspace.is_embedded {
                <Welcome example={model.example(&workspace)} spelling={preferences.notation} />
            }
        </>
    }
}

fn moves(route: &Route, spelling: Spelling) -> Vec<AttrValue> {
    match spelling {
        Spelling::Name => route.san.iter().map(|san| san.clone().into()).collect(),
        Spelling::Pair => route.squares[1..].iter().map(|square| square.pair().into()).collect(),
    }
}

#[derive(Properties, PartialEq)]
struct OptionsProps {
    shows_all_routes: bool,
    refused_number: Option<Rc<str>>,
}

/// All that playback leaves as it is.
#[component]
fn Options(props: &OptionsProps) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let document = &workspace.document;
    let (problem, solution) = (document.problem(), document.solution());
    let has_moves = document.route().is_some_and(|route| route.moves() > 0);
    let count = match solution {
        Solution::Found(routes, _) => Some(routes.count.clone()).filter(|count| *count > 1.into()),
        _ => None,
    };
    let number = match &props.refused_number {
        Some(text) => FieldText::Refused(text.clone()),
        None => FieldText::Accepted(document.bookmark().route.to_string()),
    };

    html! {
        <>
            if problem.has_enemies() {
                <div class="stack leads">
                    <SafetyChoice />
                    if matches!(solution, Solution::NoTarget(_)) {
                        <Ideas />
                    }
                </div>
            }
            <div class="row browser leads">
                if let Some(count) = count.clone() {
                    <RouteBrowser {number} {count} />
                } else if matches!(solution, Solution::Collected(..)) {
                    <p class="note">{ "No order of the stars takes fewer moves." }</p>
                } else if has_moves {
                    <p class="note">{ "This is the only shortest route." }</p>
                } else if matches!(solution, Solution::Unreachable(_, distances) if distances.farthest() > 0) {
                    <p class="note">{ "Dots mark the squares that the knight can reach." }</p>
                } else if problem.awaits_target() {
                    <p class="note">{ "Its shortest routes will be counted here." }</p>
                }
            </div>
            <div class="row spaced">
                <Checkbox
                    label="Distance map"
                    checked={workspace.shows_distances}
                    onclick={dispatch.on_click(Action::ToggleDistances)}
                />
                if count.is_some() {
                    <Checkbox
                        label="All routes"
                        checked={props.shows_all_routes}
                        onclick={dispatch.on_click(Message::ToggleAllRoutes)}
                    />
                }
            </div>
            if let Some(distances) = solution.distances().filter(|_| workspace.shows_distances) {
                <DistanceScale farthest={distances.farthest()} />
            }
            <HatchingKey />
            <PinWarning />
            if has_moves && !problem.board.pieces().is_empty() {
                <Button label="Play these moves" onclick={dispatch.on_click(Action::Edit(Edit::PlayMoves))} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RouteBrowserProps {
    number: FieldText,
    count: Count,
}

#[component]
fn RouteBrowser(props: &RouteBrowserProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <>
            <Field
                id="route-number"
                label="Route"
                kind={FieldKind::Number}
                text={props.number.clone()}
                on_submit={dispatch.callback(Message::TypeNumber)}
            />
            <span class="count">{ format!("of {} shortest", props.count) }</span>
            <Button label="Previous route" picture={Icon::Back.svg()} onclick={dispatch.on_click(Message::PreviousRoute)} />
            <Button label="Next route" picture={Icon::Forward.svg()} onclick={dispatch.on_click(Message::NextRoute)} />
        </>
    }
}
