use yew::platform::spawn_local;
use yew::prelude::*;

use super::model::EXAMPLE;
use super::output_view::{ReadingChoice, RunDetails, RunList};
use super::program_view::{ProgramDetails, QuestionDetails};
use super::use_checker::use_checker;
use super::{Counting, Message, Model};
use crate::app::browser::{dom, worker};
use crate::app::components::{Button, Checkbox, Choice, Emphasis, Field, Select};
use crate::app::panels::{Endpoints, StarsLeftOut};
use crate::app::store::use_dispatch;
use crate::app::workspace::FieldText;
use crate::check::program::ALL_PAIRS;
use crate::checker::messages::Report;
use crate::notation::MAX_TEXT;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Model,
}

#[component]
pub(crate) fn View(Props { model }: &Props) -> Html {
    let dispatch = use_dispatch();
    let answered = use_checker(model.request.clone(), model.checker_restarts);
    let (label, message) = if model.can_undo_clear() {
        ("Undo clear", Message::UndoClear)
    } else if model.text.is_empty() {
        ("Try an example", Message::SetText(EXAMPLE.into()))
    } else {
        ("Clear", Message::Clear)
    };
    let open_files = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                if let Some(files) = worker::chosen_files(event, MAX_TEXT).await {
                    dispatch.send(Message::OpenFiles(files).into());
                }
            });
        }
    };

    html! {
        <>
            <StarsLeftOut />
            <div class="field tall">
                <label for="output">{ "Your program or its output" }</label>
                <textarea
                    id="output"
                    class="text"
                    value={model.text.clone()}
                    oninput={dispatch.callback(|event: InputEvent| Message::SetText(dom::value(&event)))}
                    aria-invalid={matches!(model.report, Report::Unreadable(_)).then_some("true")}
                    placeholder="function knightMoves(from, to) { … }   or   [0,0] [1,2] [3,3]"
                    spellcheck="false"
                    autocapitalize="off"
                />
            </div>
            <div class="row running">
                if model.is_running() {
                    <Button label="Stop" onclick={dispatch.on_click(Message::Stop)} />
                    <progress aria-label="Pairs asked" value={answered.to_string()} max={ALL_PAIRS.to_string()} />
                } else if model.has_checker_failed {
                    <Button label="Try again" emphasis={Emphasis::Primary} onclick={dispatch.on_click(Message::TryAgain)} />
                } else if let Report::NeedsDriver { driver, .. } = &model.report {
                    <Button
                        label="Copy the driver"
                        emphasis={Emphasis::Primary}
                        onclick={dispatch.on_click(Message::CopyDriver(driver.clone()))}
                    />
                } else {
                    <Button label="Run" emphasis={Emphasis::Primary} onclick={dispatch.on_click(Message::Run)} disabled={!model.can_run()} />
                }
                <label class="button file">{ "Files" }<input type="file" multiple=true onchange={open_files} /></label>
                <Button {label} onclick={dispatch.on_click(message)} />
                if model.can_undo_clear() {
                    <Button label="Try an example" onclick={dispatch.on_click(Message::SetText(EXAMPLE.into()))} />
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
                        placeholder="knightMoves({from}, {to})"
                        text={FieldText::Accepted(model.call.to_string())}
                        on_submit={dispatch.callback(Message::SetCall)}
                    />
                }
                <Select<Counting>
                    id="base"
                    label="Numbers count from"
                    chosen={model.counting}
                    on_choose={dispatch.callback(Message::SetCounting)}
                />
                if matches!(model.report, Report::Empty | Report::Unreadable(_) | Report::Judged(_) | Report::Doubtful(..)) {
                    <Checkbox
                        label="The route must have these ends:"
                        checked={model.requires_ends}
                        onclick={dispatch.on_click(Message::ToggleRequiredEnds)}
                    />
                    <Endpoints />
                }
            </div>
        </>
    }
}

impl Choice for Counting {
    fn label(self) -> &'static str {
        match self {
            Self::WhicheverFits => "0, unless only 1 fits",
            Self::FromZero => "0",
            Self::FromOne => "1",
        }
    }
}
