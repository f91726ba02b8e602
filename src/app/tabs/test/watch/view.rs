use stylist::css;
use yew::prelude::*;

use super::Watch;
use super::variables_view::variable_list;
use crate::app::actions::{TestAction, WatchAction};
use crate::app::components::{Button, Controls, Scrubber};
use crate::app::hooks::Dispatch;
use crate::app::panels::Endpoints;
use crate::app::tabs::test::requests::pair_on_board;
use crate::app::tabs::test::sentences::with_code;
use crate::app::workspace::Workspace;
use crate::check::program::{Finding, file_name};
use crate::notation::grouped;

/// A selector for the buttons that step.
pub(crate) const CONTROLS: &str = "#watch-controls";

/// `has_report` says whether there is a report to go back to.
pub(crate) fn watch_view(
    watch: &Watch,
    has_report: bool,
    workspace: &Workspace,
    dispatch: &Dispatch,
) -> Html {
    let style = css!(
        r#"
        .position {
            display: flex;
            justify-content: space-between;
            gap: 0.5rem;
            font-size: 0.875rem;
        }
        .position .note {
            white-space: nowrap;
        }
        .finding {
            padding: 0.4rem 0.6rem;
            border-left: 3px solid var(--edge);
            border-radius: 0.4rem;
            background: var(--wash);
            font-size: 0.875rem;
            line-height: 1.3;
        }
        .show {
            --control: 1.75rem;
            margin-left: 0.5rem;
            background: var(--card);
        }
        "#
    );
    let playback = watch.playback;
    let watched = &watch.call.watched;
    let mut notes = watched.notes.clone();
    if watched.pair.is_some() && watched.pair == pair_on_board(workspace.problem()) {
        notes.insert(0, "Its two squares are the From and To below.".into());
    }
    let on_control = dispatch.callback(WatchAction::Playback);
    let finding = |Finding { text, step }: &Finding| {
        html! {
            <p class="finding">
                { with_code(text) }
                if let Some(step) = *step {
                    <Button
                        class="show"
                        label="Show that moment"
                        onclick={dispatch.on_click(TestAction::ShowStep(step))}
                    />
                }
            </p>
        }
    };

    html! {
        <div class={classes!("stack", style)}>
            <div class="stack" id={&CONTROLS[1..]}>
                <Controls
                    {playback}
                    speed={workspace.preferences.speed}
                    on_control={&on_control}
                    back_label="Previous line"
                    forward_label="Next line"
                />
                <Scrubber
                    {playback}
                    {on_control}
                    label="Program step"
                    previous_label="Previous change"
                    on_previous={dispatch.on_click(WatchAction::PreviousChange)}
                    next_label="Next change"
                    on_next={dispatch.on_click(WatchAction::NextChange)}
                />
            </div>
            <p class="position">
                <b aria-live={if playback.is_playing { "off" } else { "polite" }}>{ position(watch) }</b>
                <span class="note">
                    { format!("Step {} of {}", grouped(playback.step + 1), grouped(playback.last + 1)) }
                </span>
            </p>
            { watched.finding.as_ref().map(finding) }
            { variable_list(watch, true, dispatch) }
            if !notes.is_empty() {
                <p class="note">{ with_code(&notes.join(" ")) }</p>
            }
            { variable_list(watch, false, dispatch) }
            <div class="stack section">
                if watched.pair.is_some() {
                    <Endpoints />
                    <p class="note">{ "With From and To empty, the call is the program's own example." }</p>
                }
                <p class="note">
                    { "Click a line's number to go to the next time that it runs, or a square to go \
                       to when it was first held." }
                </p>
                <Button
                    label={if has_report { "Back to the report" } else { "Stop watching" }}
                    onclick={dispatch.on_click(TestAction::CloseWatch)}
                />
            </div>
        </div>
    }
}

/// "Next: line 12, in search, 3 calls deep"
fn position(watch: &Watch) -> String {
    let recording = watch.recording();
    let Some(step) = recording.steps.get(watch.playback.step) else { return String::new() };
    let Some(place) = watch.place() else { return "From before your change".into() };
    let is_last = watch.is_at_end() && watch.call.has_ended();
    let mut text = format!("{}: line {}", if is_last { "Last" } else { "Next" }, place.line);
    if recording.files.len() > 1 && place.line == step.line {
        text += &format!(" of {}", file_name(&recording.files[step.file]));
    }
    let function = &recording.functions[step.function];
    if !function.is_empty() {
        text += &format!(", in {function}");
    }
    if let Some(depth) = step.recursion_depth {
        text += &format!(", {} calls deep", grouped(depth));
    }
    text
}
