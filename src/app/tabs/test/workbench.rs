//! The visitor's text and the buttons for it, with a picture of its route or its search.

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use super::TestTab;
use super::model::{EXAMPLE, Replacement};
use super::picture_view::picture_key;
use super::use_checker::{use_checker, use_running_mark};
use crate::app::actions::{TestAction, WatchAction};
use crate::app::breakpoints::{PHONE, SIDE_BY_SIDE};
use crate::app::browser::files::ChosenFiles;
use crate::app::components::{Button, Choice, CodeBox, Emphasis, Select};
use crate::app::hooks::{Dispatch, use_dispatch, use_workspace};
use crate::app::persistence::draft::Draft;
use crate::check::program::file_name;
use crate::checker::messages::{Place, Report, TextKind};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: TestTab,
    /// It is shown only when there is something to draw.
    pub board: Html,
}

#[component]
pub(crate) fn Workbench(Props { model, board }: &Props) -> Html {
    let style = use_style!(
        r#"
        .text-area {
            flex: 1;
            min-height: 0;
            gap: 0.375rem;
        }
        .buttons {
            --button-padding: 0 0.55rem;
            grid-area: buttons;
            margin-bottom: 0.375rem;
        }
        .main-button {
            min-width: 3.5rem;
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
        .heading {
            --control: 1.875rem;
            flex-wrap: nowrap;
            min-height: var(--control);
        }
        .names {
            flex: 1;
            flex-wrap: nowrap;
            overflow-x: auto;
            color: var(--muted);
            font-size: 0.875rem;
            white-space: nowrap;
        }
        .name {
            outline-offset: -2px;
        }
        .code {
            flex: 1;
        }
        @media screen {
            --picture-side: calc(var(--side) * 0.54);
            --height: calc(var(--side) + var(--gutter) + var(--tools));
            display: flex;
            flex-direction: column;
            grid-area: stage / stage / tools / tools;
            height: var(--height);
            min-width: 0;
            padding: 0 0.5rem 0.375rem;
            /* A program keeps its room, and its picture is added below. */
            &.has-program.has-picture {
                height: auto;
            }
            &.has-program.has-picture .text-area {
                flex: none;
                height: calc(var(--height) - var(--control) - 0.75rem);
            }
            .picture {
                --side: var(--picture-side);
                display: flex;
            }
            /* A hop that leaves the board lands in this margin. */
            .margin {
                flex: none;
                padding: calc(var(--side) / 16);
            }
            .beside {
                display: flex;
                flex: 1;
                flex-direction: column;
                min-width: 0;
                min-height: 0;
                padding-top: calc(var(--side) / 16);
            }
            .legend {
                flex: 1 1 0;
                overflow: auto;
                font-size: 0.8125rem;
                overflow-wrap: anywhere;
            }
        }
        @media ${phone} {
            .buttons {
                --button-padding: 0 0.4rem;
                gap: 0.25rem;
            }
        }
        @media ${side_by_side} {
            --picture-side: min((var(--code-width) - var(--panel)) * 0.38, var(--side) * 0.62);
            display: grid;
            grid: "buttons buttons" auto "text picture" minmax(0, 1fr) / minmax(0, 1fr) auto;
            margin-left: calc(var(--width) - var(--code-width));
            padding: 0 0 0.25rem var(--gutter);
            &.has-program.has-picture {
                height: var(--height);
            }
            .text-area, &.has-program.has-picture .text-area {
                grid-area: text;
                height: auto;
            }
            /* The code has less width now, and more of its lines fit in smaller type. */
            &.has-picture .code {
                --code-size: 0.75rem;
                --code-spacing: -0.03em;
            }
            .picture {
                flex-direction: column-reverse;
                grid-area: picture;
                width: calc(var(--side) * 1.0625 + var(--gutter) + 0.375rem);
                padding-left: 0.375rem;
            }
            .margin {
                padding: calc(var(--side) / 16) 0 0;
            }
            .beside {
                padding: 0.375rem calc(var(--side) / 16) 0 var(--gutter);
            }
            .legend {
                font-size: inherit;
            }
        }
        "#,
        phone = PHONE,
        side_by_side = SIDE_BY_SIDE
    );
    let workspace = use_workspace();
    let dispatch = use_dispatch();
    let open_files = use_checker(model.request.clone(), model.checker_restarts);
    use_running_mark(model.is_running());

    let draft = &model.draft;
    let on_choose_files = open_files.reform(|event: Event| ChosenFiles::of_input(&event));
    let ondragover = |event: DragEvent| ChosenFiles::allow_drop(&event);
    let ondrop = open_files.reform(|event: DragEvent| ChosenFiles::of_drop(&event));
    let (label, action) = if model.can_undo_clear() {
        ("Undo clear", TestAction::UndoClear)
    } else if model.undoable == Some(Replacement::Open) {
        ("Undo open", TestAction::UndoClear)
    } else if model.undoable == Some(Replacement::Paste) {
        ("Undo paste", TestAction::UndoClear)
    } else if draft.is_empty() {
        ("Try an example", TestAction::SetText(EXAMPLE.into()))
    } else {
        ("Clear", TestAction::Clear)
    };
    let has_program = matches!(model.report, Report::Runnable(..));
    let is_output =
        matches!(model.report, Report::Judged(_) | Report::Doubtful(..) | Report::DriverOutput(_));
    let on_pick_line =
        use_callback((dispatch.clone(), draft.shown_file), |line, (dispatch, file)| {
            dispatch.send(WatchAction::GoToLine(Place { file: *file, line }))
        });
    let picture = model.picture();
    let class = classes!(
        style,
        has_program.then_some("has-program"),
        picture.is_some().then_some("has-picture")
    );

    html! {
        <div {class} {ondragover} {ondrop}>
            <div class="row buttons">
                { main_button(model, &dispatch) }
                <Button
                    id="watch"
                    label="Watch"
                    disabled={!model.can_run()}
                    onclick={dispatch.on_click(TestAction::Watch(None))}
                />
                <label class="button file">
                    { "Files" }
                    <input type="file" multiple=true onchange={&on_choose_files} />
                </label>
                <label class="button file">
                    { "Folder" }
                    <input type="file" webkitdirectory=true onchange={on_choose_files} />
                </label>
                <Button {label} onclick={dispatch.on_click(action)} />
            </div>
            <div class="stack text-area screen-only">
                <div class="row heading">
                    { names(draft, &dispatch) }
                    if let Some(kind) = draft.kind.or(model.report.kind()) {
                        <Select<TextKind>
                            id="language"
                            label="Language"
                            hides_label=true
                            options={TextKind::VARIANTS.to_vec()}
                            chosen={kind}
                            on_choose={dispatch.callback(TestAction::SetKind)}
                        />
                    }
                </div>
                <CodeBox
                    id="output"
                    class="code"
                    text={draft.text().clone()}
                    placeholder="Paste here, or drop files."
                    colours={model.colours.get(draft.shown_file).cloned().unwrap_or_default()}
                    marks={model.line_marks()}
                    is_code={!is_output}
                    is_refused={matches!(model.report, Report::Unreadable(_))}
                    on_input={dispatch.callback(TestAction::SetText)}
                    {on_pick_line}
                />
            </div>
            if let Some(picture) = picture {
                <div class="picture">
                    <div class="beside">{ picture_key(&picture, workspace.spelling()) }</div>
                    <div class="margin">{ board.clone() }</div>
                </div>
            }
        </div>
    }
}

fn main_button(model: &TestTab, dispatch: &Dispatch) -> Html {
    let (label, action, emphasis) = if model.is_running() {
        ("Stop", TestAction::Stop, Emphasis::Normal)
    } else if model.has_checker_failed {
        ("Try again", TestAction::TryAgain, Emphasis::Primary)
    } else {
        ("Run", TestAction::Run, Emphasis::Primary)
    };
    let disabled = action == TestAction::Run && !model.can_run();
    let onclick = dispatch.on_click(action);
    html! { <Button class="main-button" {label} {emphasis} {disabled} {onclick} /> }
}

/// The box's label, which a row of files hides.
fn names(draft: &Draft, dispatch: &Dispatch) -> Html {
    let has_files = !draft.files[0].path.is_empty();
    html! {
        <div class="row names">
            <label for="output" class={classes!(has_files.then_some("unseen-label"))}>
                { "Your program or its output" }
            </label>
            for (index, file) in draft.files.iter().enumerate().filter(|_| has_files) {
                <Button
                    class="name"
                    label={file_name(&file.path).to_owned()}
                    name={file.path.clone()}
                    pressed={index == draft.shown_file}
                    onclick={dispatch.on_click(TestAction::ShowFile(index))}
                />
            }
        </div>
    }
}

impl Choice for TextKind {
    fn label(&self) -> &str {
        match self {
            Self::JavaScript => "JavaScript",
            Self::Ruby => "Ruby",
            Self::Python => "Python",
            Self::OtherLanguage => "Other language",
            Self::Output => "Output",
        }
    }
}
