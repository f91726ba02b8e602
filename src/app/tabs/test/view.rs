use strum::VariantArray;
use stylist::yew::use_style;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::TestTab;
use super::model::EXAMPLE;
use super::output_view::{ReadingChoice, RunDetails, RunList};
use super::program_view::{ProgramDetails, QuestionDetails};
use super::use_checker::use_checker;
use crate::app::actions::{Counting, TestAction};
use crate::app::breakpoints::PHONE;
use crate::app::browser::{dom, worker};
use crate::app::components::{
    Button, Checkbox, Choice, Emphasis, Field, FieldKind, FieldText, Select,
};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::app::panels::{Endpoints, StarsLeftOut};
use crate::check::program::ALL_PAIRS;
use crate::checker::messages::Report;
use crate::notation::MAX_TEXT;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: TestTab,
}

#[component]
pub(crate) fn TestView(Props { model }: &Props) -> Html {
    let style = use_style!(
        r#"
        .program {
            height: 7.5rem;
        }
        .main-button {
            min-width: 4.5rem;
        }
        .progress {
            order: 1;
        }
        .file {
            position: relative;
        }
        .file input {
            position: absolute;
            inset: 0;
            width: 100%;
            opacity: 0;
            cursor: pointer;
        }
        .file:focus-within {
            outline: 2px solid var(--text);
            outline-offset: 1px;
        }
        @media ${phone}, (max-height: 440px) {
            .program {
                height: 5.5rem;
            }
        }
        @media (max-height: 680px) {
            .program-label {
                position: absolute;
                clip-path: inset(50%);
            }
            .program {
                height: 4rem;
            }
        }
        @media ${phone} and (max-height: 680px) {
            .program {
                height: 3.75rem;
            }
        }
        @media ${phone} and (max-height: 620px) {
            .program {
                height: 2.25rem;
            }
        }
        "#,
        phone = PHONE
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let can_undo_clear = model.can_undo_clear(&workspace);
    let answered = use_checker(model.request.clone(), model.checker_restarts);
    let (label, message) = if can_undo_clear {
        ("Undo clear", TestAction::UndoClear)
    } else if model.text.is_empty() {
        ("Try an example", TestAction::SetText(EXAMPLE.into()))
    } else {
        ("Clear", TestAction::Clear)
    };
    let may_be_output = matches!(
        model.report,
        Report::Empty | Report::Unreadable(_) | Report::Judged(_) | Report::Doubtful(..)
    );
    let oninput = dispatch.callback(|event: InputEvent| TestAction::SetText(dom::value(&event)));
    let open_files = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                if let Some(files) = worker::chosen_files(event, MAX_TEXT).await {
                    dispatch.send(TestAction::OpenFiles(files));
                }
            });
        }
    };

    html! {
        <div class={classes!("stack", style)}>
            <StarsLeftOut />
            <div class="field label-above">
                <label class="program-label" for="output">{ "Your program or its output" }</label>
                <textarea
                    id="output"
                    class="text program"
                    value={model.text.clone()}
                    {oninput}
                    aria-invalid={matches!(model.report, Report::Unreadable(_)).then_some("true")}
                    placeholder="function knightMoves(from, to) { … }   or   [0,0] [1,2] [3,3]"
                    spellcheck="false"
                    autocapitalize="off"
                />
            </div>
            <div class="row">
                if model.is_running() {
                    <Button
                        class="main-button"
                        label="Stop"
                        onclick={dispatch.on_click(TestAction::Stop)}
                    />
                    <progress
                        class="progress"
                        aria-label="Pairs asked"
                        value={answered.to_string()}
                        max={ALL_PAIRS.to_string()}
                    />
                } else if model.has_checker_failed {
                    <Button
                        class="main-button"
                        label="Try again"
                        emphasis={Emphasis::Primary}
                        onclick={dispatch.on_click(TestAction::TryAgain)}
                    />
                } else if let Report::NeedsDriver { driver, .. } = &model.report {
                    <Button
                        class="main-button"
                        label="Copy the driver"
                        emphasis={Emphasis::Primary}
                        onclick={dispatch.on_click(TestAction::CopyDriver(driver.clone()))}
                    />
                } else {
                    <Button
                        class="main-button"
                        label="Run"
                        emphasis={Emphasis::Primary}
                        onclick={dispatch.on_click(TestAction::Run)}
                        disabled={!model.can_run()}
                    />
                }
                <label class="button file">
                    { "Files" }
                    <input type="file" multiple=true onchange={open_files} />
                </label>
                <Button {label} onclick={dispatch.on_click(message)} />
                if can_undo_clear {
                    <Button
                        label="Try an example"
                        onclick={dispatch.on_click(TestAction::SetText(EXAMPLE.into()))}
                    />
                }
            </div>
            if let Report::Doubtful(readings, _) = &model.report {
                <ReadingChoice readings={readings.clone()} chosen={model.picked.reading} />
            }
            if let Some(runs) = model.report.runs() {
                if runs.count > 1 {
                    <RunList runs={runs.clone()} />
                }
                <RunDetails runs={runs.clone()} requires_ends={model.requires_ends} />
            }
            if let Some(report) = model.report.program() {
                <ProgramDetails {report} />
            }
            if let Report::Tested { result: Err(question), .. } = &model.report {
                <QuestionDetails details={question.details.clone()} />
            }
            <div class="stack section">
                if model.can_run() {
                    <Field
                        id="call"
                        label="Call"
                        kind={FieldKind::Code}
                        placeholder="knightMoves({from}, {to})"
                        text={FieldText::Accepted(model.call.to_string())}
                        on_submit={dispatch.callback(TestAction::SetCall)}
                    />
                }
                <Select<Counting>
                    id="base"
                    label="Numbers count from"
                    chosen={model.counting}
                    on_choose={dispatch.callback(TestAction::SetCounting)}
                />
                if may_be_output {
                    <Checkbox
                        label="The route must have these ends:"
                        checked={model.requires_ends}
                        onclick={dispatch.on_click(TestAction::ToggleRequiredEnds)}
                    />
                    <Endpoints />
                }
            </div>
        </div>
    }
}

impl Choice for Counting {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        match self {
            Self::WhicheverFits => "0, unless only 1 fits",
            Self::FromZero => "0",
            Self::FromOne => "1",
        }
    }
}
