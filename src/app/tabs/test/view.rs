use stylist::yew::use_style;
use yew::prelude::*;

use super::model::EXAMPLE;
use super::program_view::ProgramDetails;
use super::report::{Report, Runs};
use super::runner::Runner;
use super::{Counting, Message, Model};
use crate::app::browser::{dom, worker};
use crate::app::components::{Button, Checkbox, Choice, Emphasis, Field, RouteLine, Select, Whose};
use crate::app::panels::Endpoints;
use crate::app::store::{use_dispatch, use_workspace};
use crate::app::workspace::FieldText;
use crate::check::Judgement;
use crate::check::program::Language;
use crate::notation::{MAX_TEXT, Spelling, counted};
use yew::platform::spawn_local;

const RUNS_PER_PAGE: usize = 10;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: Model,
}

#[component]
pub(crate) fn View(Props { model }: &Props) -> Html {
    let (spelling, dispatch) = (use_workspace().preferences.notation, use_dispatch());
    let (label, message) = if model.can_undo_clear() {
        ("Undo clear", Message::UndoClear)
    } else if model.text.is_empty() {
        ("Try an example", Message::SetText(EXAMPLE.into()))
    } else {
        ("Clear the output", Message::Clear)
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
                if model.report == Report::Running {
                    <Runner text={model.text.clone()} call={model.call.clone()} base={model.base()} />
                } else if let Report::NotRun(language @ (Language::Ruby | Language::Python)) = model.report {
                    <Button label="Copy the driver" emphasis={Emphasis::Primary} onclick={dispatch.on_click(Message::CopyDriver(language))} />
                } else {
                    <Button label="Run" emphasis={Emphasis::Primary} onclick={dispatch.on_click(Message::Run)} disabled={!model.can_run()} />
                }
                <label class="button file">{ "Files" }<input type="file" multiple=true onchange={open_files} /></label>
                <Button {label} onclick={dispatch.on_click(message)} />
                if model.can_undo_clear() {
                    <Button label="Try an example" onclick={dispatch.on_click(Message::SetText(EXAMPLE.into()))} />
                }
            </div>
            if let Some(runs) = model.report.runs() {
                <Details runs={runs.clone()} requires_ends={model.requires_ends} {spelling} />
            }
            if let Some(report) = model.report.program() {
                <ProgramDetails {report} />
            }
            <RunList runs={model.report.runs().cloned()} {spelling} />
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
                if matches!(model.report, Report::Empty | Report::Unreadable(_) | Report::Judged(_)) {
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

#[derive(Properties, PartialEq)]
struct DetailsProps {
    runs: Runs,
    requires_ends: bool,
    spelling: Spelling,
}

/// The reasons for the verdict on the run that is shown, and how it was read.
#[component]
fn Details(DetailsProps { runs, requires_ends, spelling }: &DetailsProps) -> Html {
    let (run, explanation) = (&runs.shown().run, &runs.explanation);
    html! {
        <div class="stack">
            for detail in &explanation.details {
                <p>{ spelling.respell(detail) }</p>
            }
            <RouteLine spelling={*spelling} title="Your route" whose={Whose::Own} route={run.path.clone()} wrong_hop={explanation.bad_hop} />
            if let Some(route) = explanation.comparison.clone() {
                <RouteLine spelling={*spelling} title="A shortest one" whose={Whose::Best} {route} />
            }
            <p class="note">
                { format!("Line {}, read {}.", run.line, run.reading.describe()) }
                if *requires_ends {
                    { " Its ends must be the From and To below." }
                }
            </p>
            for note in runs.notes.sentences() {
                <p class="note">{ note }</p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RunListProps {
    runs: Option<Runs>,
    spelling: Spelling,
}

/// A button for each run, if there are several.
#[component]
fn RunList(props: &RunListProps) -> Html {
    let dispatch = use_dispatch();
    let style = use_style!(
        "li .button { justify-content: flex-start; width: 100%; min-height: 2rem; margin-bottom: 2px; text-align: left; }"
    );
    let Some(runs) = props.runs.as_ref().filter(|runs| runs.all.len() > 1) else { return Html::default() };
    let first = runs.selected - runs.selected % RUNS_PER_PAGE;
    let show = |run| dispatch.on_click(Message::ShowRun(run));
    let jumps = [
        ("Earlier", first.checked_sub(RUNS_PER_PAGE)),
        ("Later", Some(first + RUNS_PER_PAGE).filter(|&run| run < runs.all.len())),
        ("Next fault", runs.next_fault()),
    ];

    html! {
        <div class={classes!("stack", style)}>
            <ol aria-label="Runs">
                for (run, judgement) in runs.all.iter().enumerate().skip(first).take(RUNS_PER_PAGE) {
                    <li><Button label={props.spelling.respell(&label(run, judgement))} pressed={run == runs.selected} onclick={show(run)} /></li>
                }
            </ol>
            if runs.all.len() > RUNS_PER_PAGE {
                <div class="row">
                    for (label, run) in jumps {
                        <Button {label} onclick={show(run.unwrap_or(0))} disabled={run.is_none()} />
                    }
                </div>
            }
        </div>
    }
}

fn label(run: usize, judgement: &Judgement) -> String {
    let (from, to, moves) = (judgement.run.from, judgement.run.to, counted(judgement.moves(), "move"));
    let claim = if judgement.has_wrong_claim() { ", miscounted" } else { "" };
    format!("{}. {}: {from} to {to}, {moves}{claim}", run + 1, judgement.verdict.label())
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
