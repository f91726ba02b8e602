use stylist::css;
use stylist::yew::use_style;
use yew::prelude::*;

use super::RouteTab;
use super::chess_sense::{ideas, loss_warning};
use super::welcome::{placeholder, welcome};
use crate::app::actions::{Action, RouteAction};
use crate::app::browser;
use crate::app::components::{
    Button, Checkbox, Controls, Field, FieldKind, FieldText, Icon, ListedMove, Notation,
    distance_scale,
};
use crate::app::document::{Document, Edit, Problem, Route, Solution, View};
use crate::app::hooks::{Dispatch, use_dispatch, use_workspace};
use crate::app::panels::{Endpoints, hatching_key, pin_warning, safety_choice, theme_row};
use crate::app::playback::{Control, Playback};
use crate::app::workspace::FieldName;
use crate::board::{Spell, Spelling};
use crate::notation::grouped;
use crate::search::Count;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: RouteTab,
}

#[component]
pub(crate) fn RouteView(Props { model }: &Props) -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let document = &workspace.document;
    let preferences = workspace.preferences;
    let on_move = use_callback(dispatch.clone(), |hop, dispatch| {
        dispatch.send(RouteAction::Playback(Control::GoTo(hop)))
    });
    use_end_of_first_answer(document.problem(), model.playback);
    let moves =
        document.route().map(|route| moves(route, preferences.spelling)).unwrap_or_default();

    html! {
        <>
            if !workspace.is_embedded {
                <Endpoints />
            }
            if document.route().is_some() {
                <div class="stack leads">
                    <Notation
                        name="Moves"
                        {moves}
                        longest={longest_move(document.problem(), preferences.spelling)}
                        current={model.playback.step}
                        on_choose={on_move}
                    />
                    <Controls
                        playback={model.playback}
                        speed={preferences.speed}
                        on_control={dispatch.callback(RouteAction::Playback)}
                    />
                </div>
            } else if let Some(dots) = meaning_of_dots(document, workspace.view) {
                { placeholder(dots.into()) }
            }
            if workspace.is_embedded {
                { distance_scale(document.backdrop(workspace.view), preferences.theme) }
            } else {
                if document.problem().ends.from.is_some() {
                    <Options />
                } else {
                    { welcome(model.example(&workspace), &workspace, &dispatch) }
                }
                { theme_row(preferences.theme, &dispatch) }
            }
        </>
    }
}

fn moves(route: &Route, spelling: Spelling) -> Vec<ListedMove> {
    let listed = |hop: usize| {
        let text = match spelling {
            Spelling::Name => route.san[hop - 1].clone(),
            Spelling::Pair => route.squares[hop].pair(),
        };
        ListedMove::new(format!("{hop}."), text)
    };
    (1..=route.moves()).map(listed).collect()
}

/// The most characters that a move of any route can have, so that all routes' lists are laid out
/// alike.
fn longest_move(problem: &Problem, spelling: Spelling) -> usize {
    let square = spelling.write(problem.size().last()).len();
    match spelling {
        Spelling::Pair => square,
        Spelling::Name if problem.board.pieces().is_empty() => "N".len() + square,
        Spelling::Name => "Nbx+".len() + square,
    }
}

/// `None` while there is no knight, and where a position's ideas take the room.
fn meaning_of_dots(document: &Document, view: Option<View>) -> Option<&'static str> {
    let solution = document.solution();
    if solution.distances()?.farthest() == 0 {
        return Some("The knight has no move.");
    }
    match solution {
        Solution::NoTarget(_) if document.problem().has_enemies() => None,
        _ if view == Some(View::Distances) => Some("The map shows how far away each square is."),
        Solution::NoTarget(_) => Some("Dots show where it can hop. The target may be anywhere."),
        _ => Some("Dots mark the squares that the knight can reach."),
    }
}

/// All that playback leaves as it is.
#[component]
fn Options() -> Html {
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let document = &workspace.document;
    let problem = document.problem();
    let solution = document.solution();
    let has_moves = document.route().is_some_and(|route| route.moves() > 0);
    let count = match solution {
        Solution::Found(routes, _) => Some(routes.count.clone()).filter(|count| *count > 1.into()),
        _ => None,
    };
    let number =
        workspace.refused.text_or(FieldName::RouteNumber, document.bookmark().route.to_string());
    let style = use_style!(
        r#"
        flex-wrap: nowrap;
        min-height: var(--control);
        "#
    );

    html! {
        <>
            if problem.has_enemies() {
                <div class="stack leads">
                    if matches!(solution, Solution::NoTarget(_)) {
                        { ideas(&workspace, &dispatch) }
                    }
                    // The editor has this control too.
                    if !workspace.is_editing {
                        { safety_choice(&workspace, &dispatch) }
                    }
                </div>
            }
            { pin_warning(&workspace) }
            if document.route().is_some() {
                <div class={classes!("row", "leads", style)}>
                    if let Some(count) = &count {
                        { route_browser(number, count, &dispatch) }
                    } else if let Some(note) = note_on_routes(document) {
                        <p class="note">{ note }</p>
                    }
                </div>
            }
            // Only some routes have one, so it is below the buttons that go through them.
            { loss_warning(&workspace, &dispatch) }
            <div class="row spaced">
                <Checkbox
                    label="Distance map"
                    checked={workspace.view == Some(View::Distances)}
                    onclick={dispatch.on_click(Action::ToggleView(View::Distances))}
                />
                if count.is_some() {
                    <Checkbox
                        label="All routes"
                        checked={workspace.view == Some(View::Routes)}
                        onclick={dispatch.on_click(Action::ToggleView(View::Routes))}
                    />
                }
            </div>
            { distance_scale(document.backdrop(workspace.view), workspace.preferences.theme) }
            { hatching_key(&workspace) }
            if has_moves && !problem.board.pieces().is_empty() {
                <Button
                    label="Play these moves"
                    onclick={dispatch.on_click(Action::Edit(Edit::PlayMoves))}
                />
            } else if problem.board.pieces().is_empty() && !workspace.is_editing {
                <button type="button" class="item screen-only" onclick={dispatch.on_click(Action::AskForPosition)}>
                    { "Use a position or a game of your own" }
                    { Icon::Forward.svg() }
                </button>
            }
        </>
    }
}

/// What stands in for the route browser, where there are not several routes to browse.
fn note_on_routes(document: &Document) -> Option<&'static str> {
    let has_moves = document.route().is_some_and(|route| route.moves() > 0);
    match document.solution() {
        Solution::Collected(..) => Some("No order of the stars takes fewer moves."),
        Solution::Found(..) if has_moves => Some("This is the only shortest route."),
        _ => None,
    }
}

fn route_browser(number: FieldText, count: &Count, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        display: contents;
        .number {
            flex-shrink: 0;
            max-width: 58%;
        }
        .count {
            flex: 1;
            color: var(--muted);
            font-size: 0.875rem;
            line-height: 1.15;
            overflow-wrap: anywhere;
        }
        .step {
            flex: none;
            padding: 0 0.55rem;
        }
        "#
    );
    html! {
        <div class={classes!(style)}>
            <Field
                class="number"
                id="route-number"
                label="Route"
                kind={FieldKind::Number}
                text={number}
                on_submit={dispatch.callback(RouteAction::TypeNumber)}
            />
            <span class="count" title={count.to_string()}>
                { format!("of {} shortest", readable(count)) }
            </span>
            <Button
                class="step"
                label="Previous route"
                picture={Icon::Minus.svg()}
                onclick={dispatch.on_click(RouteAction::PreviousRoute)}
            />
            <Button
                class="step"
                label="Next route"
                picture={Icon::Plus.svg()}
                onclick={dispatch.on_click(RouteAction::NextRoute)}
            />
        </div>
    }
}

/// `1,234,567` or, from a billion on, its first digits and its power of ten.
fn readable(count: &Count) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = count.to_string();
    if let Ok(number @ ..1_000_000_000) = digits.parse::<usize>() {
        return grouped(number);
    }
    let power = (digits.len() - 1).to_string();
    let power: String =
        power.bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect();
    format!("{}.{}…×10{power}", &digits[..1], &digits[1..2])
}

#[test]
fn a_long_count_is_grouped_and_then_shortened() {
    let shown = ["108", "999999999", "1000000000", "538257874440"]
        .map(|count| readable(&count.parse().unwrap()));
    assert_eq!(shown, ["108", "999,999,999", "1.0…×10⁹", "5.3…×10¹¹"]);
}

/// Arrows that the shell has drawn stay in sight, until the knight stops or the problem changes.
#[hook]
fn use_end_of_first_answer(problem: &Problem, playback: Playback) {
    let paused_at = (!playback.is_playing).then_some(playback.step);
    use_effect_with((problem.clone(), paused_at), |_| browser::end_first_answer);
}
