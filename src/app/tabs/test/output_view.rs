//! What the tab shows about pasted output.

use stylist::css;
use yew::prelude::*;

use crate::app::actions::TestAction;
use crate::app::components::Button;
use crate::app::hooks::Dispatch;
use crate::checker::messages::{RUNS_PER_PAGE, Readings, Runs};

/// Both readings of a doubtful text, each with its verdict.
pub(super) fn reading_choice(
    readings: &Readings,
    chosen: Option<usize>,
    dispatch: &Dispatch,
) -> Html {
    let style = css!(
        r#"
        .choice {
            height: auto;
            margin-bottom: 0.2rem;
            white-space: normal;
            text-align: left;
        }
        "#
    );
    html! {
        <div class={classes!("stack", style)} role="group" aria-label="Readings">
            for (reading, label) in readings.labels.iter().cloned().enumerate() {
                <div>
                    <Button
                        class="choice"
                        {label}
                        pressed={chosen == Some(reading)}
                        onclick={dispatch.on_click(TestAction::ChooseReading(reading))}
                    />
                    <p>{ &readings.summaries[reading] }</p>
                </div>
            }
        </div>
    }
}

/// A button for each run. Whatever changes with the choice is below it.
pub(super) fn run_list(runs: &Runs, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        .choice {
            justify-content: flex-start;
            width: 100%;
            min-height: 2rem;
            margin-bottom: 2px;
            text-align: left;
        }
        "#
    );
    let first = runs.selected - runs.selected % RUNS_PER_PAGE;
    let show = |run| dispatch.on_click(TestAction::ShowRun(run));
    let jumps = [
        ("Earlier", first.checked_sub(RUNS_PER_PAGE)),
        ("Later", Some(first + RUNS_PER_PAGE).filter(|&run| run < runs.count)),
        ("Next fault", runs.next_fault),
    ];

    html! {
        <div class={classes!("stack", style)}>
            if runs.count > RUNS_PER_PAGE {
                <div class="row">
                    for (label, run) in jumps {
                        <Button {label} onclick={show(run.unwrap_or(0))} disabled={run.is_none()} />
                    }
                </div>
            }
            <ol aria-label="Runs">
                for (run, label) in &runs.listed {
                    <li>
                        <Button
                            class="choice"
                            label={label.clone()}
                            pressed={*run == runs.selected}
                            onclick={show(*run)}
                        />
                    </li>
                }
            </ol>
        </div>
    }
}

/// The reasons for the verdict on the run that is shown, and how it was read.
pub(super) fn run_details(runs: &Runs, requires_ends: bool) -> Html {
    let explanation = &runs.explanation;
    let run = runs.judgement.as_ref().map(|judgement| &judgement.run);

    html! {
        <div class="stack">
            if runs.count > 1 {
                <p aria-live="polite">
                    <b>{ format!("Run {}. ", runs.selected + 1) }</b>
                    { &explanation.headline }
                </p>
            }
            for detail in &explanation.details {
                <p>{ detail }</p>
            }
            if let Some(run) = run {
                <p class="note">
                    { format!("Line {}, read {}.", run.line, runs.reading.describe()) }
                    if requires_ends {
                        { " Its ends must be the From and To below." }
                    }
                </p>
            }
            for note in &runs.notes {
                <p class="note">{ note }</p>
            }
        </div>
    }
}
