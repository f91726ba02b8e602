//! An attempt: its buttons, how far it has come, and the routes once it is over.

use stylist::css;
use yew::prelude::*;

use super::queries::distance_map;
use super::tour_size_view::tour_size;
use crate::app::actions::{Action, ExerciseAction, MenuAction, PracticeAction};
use crate::app::browser;
use crate::app::components::{
    Button, Checkbox, Emphasis, Field, Icon, RouteLine, distance_scale, route_lines,
};
use crate::app::document::View;
use crate::app::hooks::Dispatch;
use crate::app::panels::pin_warning;
use crate::app::persistence::practice_settings::PracticeSettings;
use crate::app::solving::clock;
use crate::app::use_timeout::use_timeout;
use crate::app::workspace::{FieldName, Workspace};
use crate::board::Spell;
use crate::exercises::{Attempt, Exercise, Progress, Standing};
use crate::notation::counted;

pub(super) fn exercise_view(
    attempt: &Attempt,
    settings: PracticeSettings,
    workspace: &Workspace,
    dispatch: &Dispatch,
) -> Html {
    // Each button has two roles, so that it stays under the pointer and keeps the focus.
    let buttons = if attempt.is_open() {
        [
            ("Hint", Emphasis::Normal, ExerciseAction::Hint),
            ("Give up", Emphasis::Normal, ExerciseAction::GiveUp),
        ]
    } else {
        [
            ("Next", Emphasis::Primary, ExerciseAction::Next),
            ("Try again", Emphasis::Normal, ExerciseAction::TryAgain),
        ]
    };
    let toggled = PracticeSettings { shows_hops: !settings.shows_hops, ..settings };

    html! {
        <>
            <div class="row thirds">
                <Button label="Menu" onclick={dispatch.on_click(PracticeAction::ShowMenu)} />
                for (label, emphasis, action) in buttons {
                    <Button {label} {emphasis} onclick={dispatch.on_click(action)} />
                }
            </div>
            { tally(attempt, workspace.records.streak) }
            if let Exercise::Drill { queen, .. } = *attempt.exercise {
                <p class="note">
                    { "Visit each square that the queen does not attack, right to left and top \
                       to bottom. Never land where she could take you." }
                </p>
                <div class="row">
                    <Field
                        id="queen"
                        label="Queen on"
                        text={workspace.refused.text_or(FieldName::Queen, workspace.spelling().write(queen))}
                        on_submit={dispatch.callback(MenuAction::TypeQueen)}
                    />
                </div>
            }
            if attempt.exercise.is_tour() {
                { tour_size(workspace, dispatch) }
            }
            { pin_warning(workspace) }
            { route_lines(&routes_to_review(attempt), workspace.spelling()) }
            if attempt.is_open() {
                <Checkbox
                    label="Show legal hops"
                    checked={settings.shows_hops}
                    onclick={dispatch.on_click(PracticeAction::ChangeSettings(toggled))}
                />
            } else if !attempt.exercise.is_tour() && !attempt.exercise.is_drill() {
                <Checkbox
                    label="Distance map"
                    checked={workspace.view == Some(View::Distances)}
                    onclick={dispatch.on_click(Action::ToggleView(View::Distances))}
                />
                { distance_scale(distance_map(attempt, workspace), workspace.preferences.theme) }
            }
        </>
    }
}

/// The visitor's route once the attempt is over, beside a best one if it was not one.
fn routes_to_review(attempt: &Attempt) -> Vec<RouteLine> {
    let mut lines = Vec::new();
    if attempt.is_open() || attempt.exercise.is_tour() {
        return lines;
    }
    let gave_up = attempt.progress() == Progress::GaveUp;
    if gave_up && attempt.exercise.is_drill() {
        lines.push(RouteLine::best("The way to the next square", attempt.best_leg().to_vec()));
    }
    lines.push(RouteLine::own(attempt.path().to_vec()));
    if gave_up || attempt.moves() > attempt.course().best_moves() {
        lines.push(RouteLine::best("A best route", attempt.course().best_route()));
    }
    lines
}

/// How far the attempt has come.
fn tally(attempt: &Attempt, streak: u64) -> Html {
    let style = css!(
        r#"
        color: var(--muted);
        font-variant-numeric: tabular-nums;
        &.done {
            display: flex;
            align-items: center;
            gap: 0.5rem;
            color: var(--accent);
            font-weight: 700;
        }
        .tick {
            --icon-size: 1.2rem;
            --icon-stroke: 3;
            display: flex;
            flex: none;
            padding: 0.2rem;
            border-radius: 50%;
            background: var(--accent);
            color: var(--on-accent);
        }
        "#
    );
    let reached = attempt.goals_reached();
    let goals = attempt.course().goals.len();
    let moves = counted(attempt.moves(), "move");
    let is_solved = attempt.progress() == Progress::Solved;
    let is_over = !attempt.is_open();

    html! {
        <>
            if attempt.exercise.is_drill() {
                <progress
                    aria-label="Drill progress"
                    value={reached.to_string()}
                    max={goals.to_string()}
                />
            } else if attempt.exercise.is_tour() {
                <progress
                    aria-label="Tour progress"
                    value={attempt.moves().to_string()}
                    max={attempt.course().best_moves().to_string()}
                />
            }
            <p class={classes!(style, is_solved.then_some("done"))}>
                if is_solved {
                    <span class="tick">{ Icon::Tick.svg() }</span>
                }
                if attempt.exercise.is_drill() {
                    { format!("{reached} of {goals} squares · {moves} · ") }
                    if let Some((since, _)) = attempt.times.filter(|_| !is_over) {
                        <Stopwatch {since} />
                    } else {
                        { clock(attempt.elapsed()) }
                    }
                } else {
                    { moves }
                }
                if attempt.exercise.hunt().is_some() {
                    { format!(" · par {}", attempt.course().best_moves()) }
                }
                if attempt.standing == Standing::Ranked {
                    { format!(" · streak {streak}") }
                }
                if attempt.had_help {
                    { " · with help" }
                }
            </p>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct StopwatchProps {
    since: u64,
}

#[component]
fn Stopwatch(&StopwatchProps { since }: &StopwatchProps) -> Html {
    let woke_at = use_state(|| 0);
    // A coarse clock may not yet show the second for which the timer woke.
    let now = browser::now().max(*woke_at);
    let elapsed = now.saturating_sub(since);
    let delay = 1000 - elapsed % 1000;
    use_timeout(now, Some(delay as u32), Callback::from(move |()| woke_at.set(now + delay)));

    html! { { clock(elapsed) } }
}
