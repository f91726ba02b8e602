use stylist::yew::use_style;
use yew::prelude::*;

use super::RouteTab;
use super::chess_sense::{Ideas, loss_warning};
use super::welcome::{placeholder, welcome};
use crate::app::actions::{Action, RouteAction};
use crate::app::browser;
use crate::app::components::{
    Button, Checkbox, Controls, DistanceScale, Field, FieldKind, FieldText, Icon, ListedMove,
    Notation,
};
use crate::app::document::{Document, Edit, Problem, Route, Solution};
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::panels::{Endpoints, SafetyChoice, hatching_key, pin_warning};
use crate::app::playback::{Control, Playback};
use crate::app::workspace::{FieldName, WorkspaceAction};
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
            } else if let Some(dots) = meaning_of_dots(document) {
                { placeholder(dots.into()) }
            }
            if !workspace.is_embedded {
                if document.problem().ends.from.is_some() {
                    <Options shows_all_routes={model.shows_all_routes} />
                } else {
                    { welcome(model.example(&workspace), &workspace, &dispatch) }
                }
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
fn meaning_of_dots(document: &Document) -> Option<&'static str> {
    let solution = document.solution();
    if solution.distances()?.farthest() == 0 {
        return Some("The knight has no move.");
    }
    match solution {
        Solution::NoTarget(_) if document.problem().has_enemies() => None,
        Solution::NoTarget(_) => Some("Dots show where it can hop. The target may be anywhere."),
        _ => Some("Dots mark the squares that the knight can reach."),
    }
}

#[derive(Properties, PartialEq)]
struct OptionsProps {
    shows_all_routes: bool,
}

/// All that playback leaves as it is.
#[component]
fn Options(props: &OptionsProps) -> Html {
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
                        <Ideas />
                    }
                    // The editor has this control too.
                    if !workspace.is_editing {
                        <SafetyChoice />
                    }
                </div>
            }
            { pin_warning(&workspace) }
            if document.route().is_some() {
                <div class={classes!("row", "leads", style)}>
                    if let Some(count) = count.clone() {
                        <RouteBrowser {number} {count} />
                    } else if let Some(note) = note_on_routes(document) {
                        <p class="note">{ note }</p>
                    }
                </div>
            }
            // Only some routes have one, so it is below the buttons that go through them.
            { loss_warning(&workspace) }
            <div class="row spaced">
                <Checkbox
                    label="Distance map"
                    checked={workspace.shows_distances}
                    onclick={dispatch.on_click(WorkspaceAction::ToggleDistances)}
                />
                if count.is_some() {
                    <Checkbox
                        label="All routes"
                        checked={props.shows_all_routes}
                        onclick={dispatch.on_click(RouteAction::ToggleAllRoutes)}
                    />
                }
            </div>
            if let Some(distances) = solution.distances().filter(|_| workspace.shows_distances) {
                <DistanceScale farthest={distances.farthest()} />
            }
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

#[derive(Properties, PartialEq)]
struct RouteBrowserProps {
    number: FieldText,
    count: Count,
}

#[component]
fn RouteBrowser(props: &RouteBrowserProps) -> Html {
    let style = use_style!(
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
    let dispatch = use_dispatch();
    html! {
        <div class={style}>
            <Field
                class="number"
                id="route-number"
                label="Route"
                kind={FieldKind::Number}
                text={props.number.clone()}
                on_submit={dispatch.callback(RouteAction::TypeNumber)}
            />
            <span class="count" title={props.count.to_string()}>
                { format!("of {} shortest", readable(&props.count)) }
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
