//! The report, under the status.

use stylist::yew::use_style;
use yew::prelude::*;

use super::TestTab;
use super::options_view::{appended_driver, options};
use super::output_view::{ReadingChoice, RunList, run_details};
use super::program_view::ProgramDetails;
use crate::app::actions::{Action, TestAction};
use crate::app::components::{Button, Emphasis};
use crate::app::document::Edit;
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::panels::stars_left_out;
use crate::checker::messages::{Report, RunProgress, TestResult};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: TestTab,
}

#[component]
pub(crate) fn TestView(Props { model }: &Props) -> Html {
    let style = use_style!("overflow-wrap: anywhere;");
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let can_go_on = model.can_run() && model.current_findings().is_some_and(|it| it.can_go_on);

    html! {
        <div class={classes!("stack", style)}>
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
                       squares. Your code is sent nowhere. For any other language, paste a route \
                       that it printed." }
                </p>
            }
            if let Report::OtherLanguage(advice) = &model.report {
                for (step, command) in &advice.steps {
                    <div>{ step }<p class="to-copy">{ command }</p></div>
                }
            }
            if let Report::Doubtful(readings, _) = &model.report {
                <ReadingChoice readings={readings.clone()} chosen={model.picked.reading} />
            }
            if let Some(runs) = model.report.runs() {
                { stars_left_out(&workspace) }
                if runs.count > 1 {
                    <RunList runs={runs.clone()} />
                }
                { run_details(runs, model.draft.requires_ends) }
            }
            { findings(model) }
            { options(model, &dispatch) }
            if let Report::Runnable(_, Some(driver)) = &model.report {
                { appended_driver(driver, &dispatch) }
            }
        </div>
    }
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

fn findings(model: &TestTab) -> Html {
    match model.tested.as_ref().map(|tested| &tested.result) {
        Some(TestResult::Report(report)) => {
            let shown_sample = (!model.is_tested_outdated).then_some(model.shown_sample);
            html! { <ProgramDetails {report} {shown_sample} /> }
        }
        Some(TestResult::Question(question)) => html! {
            for detail in &question.details {
                <p>{ detail }</p>
            }
        },
        Some(TestResult::Stopped) | None => Html::default(),
    }
}
