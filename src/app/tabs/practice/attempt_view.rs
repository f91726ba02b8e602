use yew::prelude::*;

use super::staging::clock;
use crate::app::action::Action;
use crate::app::browser;
use crate::app::components::{Checkbox, DistanceScale, Icon, RouteLine, Whose};
use crate::app::hooks::use_timeout;
use crate::app::store::{use_dispatch, use_workspace};
use crate::notation::counted;
use crate::practice::{Attempt, Progress, Standing};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub attempt: Attempt,
}

#[derive(Properties, PartialEq)]
pub(super) struct TallyProps {
    pub attempt: Attempt,
    pub streak: u64,
}

/// How far the attempt has come.
#[component]
pub(super) fn Tally(TallyProps { attempt, streak }: &TallyProps) -> Html {
    let (reached, goals, moves) =
        (attempt.goals_reached(), attempt.course().goals.len(), counted(attempt.moves(), "move"));
    let is_solved = attempt.progress() == Progress::Solved;
    let is_over = !attempt.is_open();

    html! {
        <>
            if attempt.exercise.is_drill() {
                <progress aria-label="Drill progress" value={reached.to_string()} max={goals.to_string()} />
            } else if attempt.exercise.is_tour() {
                <progress aria-label="Tour progress" value={attempt.moves().to_string()} max={attempt.course().best_moves().to_string()} />
            }
            <p class={classes!("tally", is_solved.then_some("done"))}>
                if is_solved {
                    { Icon::Tick.svg() }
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

/// The visitor's route once the attempt is over, beside a best one if it was not one.
#[component]
pub(super) fn Review(Props { attempt }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let (is_drill, spelling) = (attempt.exercise.is_drill(), workspace.preferences.notation);

    html! {
        <>
            if is_drill && attempt.progress() == Progress::GaveUp {
                <RouteLine {spelling} title="The way to the next square" whose={Whose::Best} route={attempt.best_leg().to_vec()} />
            }
            <RouteLine {spelling} title="Your route" whose={Whose::Own} route={attempt.path().to_vec()} />
            if attempt.progress() == Progress::GaveUp || attempt.moves() > attempt.course().best_moves() {
                <RouteLine {spelling} title="A best route" whose={Whose::Best} route={attempt.course().best_route()} />
            }
            if !is_drill {
                <Checkbox
                    label="Distance map"
                    checked={workspace.shows_distances}
                    onclick={dispatch.on_click(Action::ToggleDistances)}
                />
                if let Some(distances) = workspace.document.solution().distances().filter(|_| workspace.shows_distances) {
                    <DistanceScale farthest={distances.farthest()} />
                }
            }
        </>
    }
}
