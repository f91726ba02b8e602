//! The report, under the status.

use stylist::yew::use_style;
use yew::prelude::*;

use super::TestTab;
use super::options_view::{appended_driver, options};
use super::output_view::{reading_choice, run_details, run_list};
use super::passed_view::Passed;
use super::program_view::program_details;
use super::watch::watch_view;
use crate::app::actions::{Action, TestAction};
use crate::app::components::{AlertBox, Button, Emphasis};
use crate::app::document::Edit;
use crate::app::hooks::{Dispatch, use_dispatch, use_workspace};
use crate::app::panels::stars_left_out;
use crate::app::persistence::Slot;
use crate::app::workspace::Workspace;
use crate::check::program::ALL_PAIRS;
use crate::checker::messages::{Report, RunProgress, TestResult, Tested};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: TestTab,
}

#[component]
pub(crate) fn TestView(Props { model }: &Props) -> Html {
    let style = use_style!(
        r#"
        overflow-wrap: anywhere;
        var {
            font: 600 0.93em ui-monospace, monospace;
        }
        "#
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let can_go_on = model.can_run() && model.current_findings().is_some_and(|it| it.can_go_on);
    let report = model.current_findings().and_then(Tested::report);
    let not_kept = why_not_kept(model, &workspace).map(|message| html! { <AlertBox {message} /> });
    if let Some(watch) = &model.watch {
        return html! {
            <div class={classes!("stack", style)}>
                { not_kept }
                { watch_view(watch, report.is_some(), &workspace, &dispatch) }
                { options(model, &dispatch) }
            </div>
        };
    }

    html! {
        <div class={classes!("stack", style)}>
            { not_kept }
            if model.is_running() {
                { progress_bar(model.progress.as_ref()) }
            } else if can_go_on {
                <Button
                    label="Go on to all 4,096 pairs"
                    emphasis={Emphasis::Primary}
                    onclick={dispatch.on_click(TestAction::GoOn)}
                />
            }
            if model.unusual_board(workspace.problem()).is_some() {
                <Button
                    label="Use the empty 8x8 board"
                    onclick={dispatch.on_click(Action::Edit(Edit::EmptyStandardBoard))}
                />
            }
            if model.draft.is_empty() {
                <p class="note">
                    { "JavaScript, Ruby and Python run here, in your browser, on every pair of \
                       squares or line by line. Your code is sent nowhere. For any other language, paste a route \
                       that it printed." }
                </p>
            }
            if model.draft.is_too_long_to_last() {
                <p class="note">{ "This is too long to be kept for a new tab." }</p>
            }
            if let Report::OtherLanguage(advice) = &model.report {
                for (step, command) in &advice.steps {
                    <div>{ step }<p class="to-copy">{ command }</p></div>
                }
            }
            if let Report::Doubtful(readings, _) = &model.report {
                { reading_choice(readings, model.picked.reading, &dispatch) }
            }
            if let Some(runs) = model.report.runs() {
                { stars_left_out(&workspace) }
                if runs.count > 1 {
                    { run_list(runs, &dispatch) }
                }
                { run_details(runs, model.draft.requires_ends) }
            }
            if report.is_some_and(|report| report.passed == ALL_PAIRS) {
                <Passed ride={model.ride} />
            }
            { findings(model, &dispatch) }
            { options(model, &dispatch) }
            if let Report::Runnable(_, Some(driver)) = &model.report {
                { appended_driver(driver, &dispatch) }
            }
        </div>
    }
}

fn why_not_kept(model: &TestTab, workspace: &Workspace) -> Option<&'static str> {
    let is_refused = [Slot::Program, Slot::Output].iter().any(|it| workspace.unstored.contains(it));
    (is_refused && !model.draft.is_empty()).then_some(
        "The browser's storage is full or blocked, so this text will not be here next time. Keep a \
         copy of it.",
    )
}

fn progress_bar(progress: Option<&RunProgress>) -> Html {
    let (done, total) = progress.map_or((0, 1), |progress| (progress.done, progress.total));
    html! {
        <>
            <progress aria-label="Progress" value={done.to_string()} max={total.to_string()} />
            <p class="note">{ progress.map(|progress| progress.detail.clone()) }</p>
        </>
    }
}

fn findings(model: &TestTab, dispatch: &Dispatch) -> Html {
    match model.tested.as_ref().map(|tested| &tested.result) {
        Some(TestResult::Report(report)) => {
            let shown_sample = (!model.is_tested_outdated).then_some(model.shown_sample);
            let can_watch = matches!(model.report, Report::Runnable(..));
            program_details(report, shown_sample, can_watch, dispatch)
        }
        Some(TestResult::Question(question)) => html! {
            <>
                for detail in &question.details {
                    <p>{ detail }</p>
                }
                if model.error_place().is_none() && model.can_run() {
                    <p><b>{ "Not finished yet? Watch runs what there is, line by line." }</b></p>
                }
            </>
        },
        Some(TestResult::Stopped) | None => Html::default(),
    }
}
