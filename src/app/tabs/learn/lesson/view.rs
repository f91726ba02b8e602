use stylist::yew::use_style;
use yew::prelude::*;

use super::Lesson;
use super::page::{Chip, Figure};
use crate::app::actions::{Action, LessonAction};
use crate::app::components::{Button, Emphasis};
use crate::app::document::link::{self, PartNumber};
use crate::app::hooks::{Dispatch, use_dispatch, use_workspace};
use crate::app::persistence::learn_place::Answer;
use crate::app::tabs::learn::parent_table::parent_table;
use crate::app::use_timeout::use_timeout;
use crate::board::Spelling;
use crate::checker::messages::TextKind;

/// Slow enough to follow each move of a search that is seen for the first time.
const STEP_MILLIS: u32 = 900;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub lesson: Lesson,
}

/// What stands under the status: the part's figure and choices, and the way on.
#[component]
pub(crate) fn LessonView(Props { lesson }: &Props) -> Html {
    let style = use_style!(
        r#"
        --control: 2.375rem;
        .work {
            justify-content: space-between;
            gap: 0.25rem;
            outline: none;
            min-height: calc(var(--learn-text) * 6.6);
        }
        .choices > * {
            flex: auto;
            text-decoration: none;
        }
        .button {
            font-size: calc(var(--learn-text) * 0.95);
        }
        h3 {
            color: var(--muted);
            font-size: calc(var(--learn-text) * 0.85);
            font-weight: 400;
        }
        ol {
            display: contents;
        }
        .list {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            gap: 3px 4px;
        }
        .chip {
            display: block;
            padding: 0.2em 0.3em;
            border: 1px solid var(--edge);
            border-radius: 0.3rem;
            background: var(--wash);
            font-size: calc(var(--learn-text) * 0.87);
            line-height: 1.3;
            text-align: center;
        }
        .chip span {
            display: block;
            font-size: 0.92em;
        }
        .faint {
            border-style: dashed;
            background: none;
            color: var(--muted);
        }
        "#
    );
    let dispatch = use_dispatch();
    let is_embedded = use_workspace().is_embedded;
    let tick = dispatch.callback(|()| LessonAction::Answer(Answer::Tick));
    use_timeout(lesson.answers.len(), lesson.is_playing().then_some(STEP_MILLIS), tick);

    let page = lesson.page();
    let is_done = lesson.right_answer().is_none();
    // One button is green: the one that goes on. Among several choices, none is.
    let emphasis = |goes_on| if goes_on { Emphasis::Primary } else { Emphasis::Normal };
    let open = |part: Option<PartNumber>| {
        dispatch.on_click(LessonAction::Open(part.unwrap_or(lesson.part)))
    };
    let (help_label, help) = if is_done {
        ("Start again", LessonAction::StartAgain)
    } else {
        ("Show me", LessonAction::ShowMe)
    };
    let is_last = lesson.part == PartNumber::LAST;

    html! {
        <div class={classes!("stack", style)}>
            <div class="stack work" id="lesson-work" tabindex="-1">
                { figure(page.figure, is_embedded, &dispatch) }
                if !page.choices.is_empty() {
                    <div class="row choices">
                        for (index, &label) in page.choices.iter().enumerate() {
                            <Button
                                {label}
                                emphasis={emphasis(page.choices.len() == 1)}
                                onclick={dispatch.on_click(LessonAction::Answer(Answer::Choice(index)))}
                            />
                        }
                    </div>
                }
            </div>
            <div class="row thirds">
                <Button
                    label="Back"
                    onclick={open(lesson.part.previous())}
                    disabled={lesson.part == PartNumber::FIRST}
                />
                if !is_last {
                    <Button label={help_label} onclick={dispatch.on_click(help)} />
                    <Button label="Next" emphasis={emphasis(is_done)} onclick={open(lesson.part.next())} />
                }
            </div>
        </div>
    }
}

fn figure(figure: Figure, is_embedded: bool, dispatch: &Dispatch) -> Html {
    match figure {
        Figure::None => Html::default(),
        Figure::List { name, chips } => html! {
            <div class="list">
                <h3>{ name }</h3>
                <ol role="list" aria-label={name}>
                    for item in chips {
                        <li>{ chip(item, dispatch) }</li>
                    }
                </ol>
            </div>
        },
        Figure::Parents { parents, marked } => {
            parent_table(&parents, marked, Spelling::Pair, Some(&dispatch.callback(Action::Pick)))
        }
        // A frame has no room to write a program in.
        Figure::Languages if is_embedded => html! {
            <div class="row choices">
                <a
                    class="button primary"
                    href={format!("#{}", link::write_lesson(PartNumber::LAST))}
                    target="_blank"
                >
                    { "Go on in a page of its own" }
                </a>
            </div>
        },
        Figure::Languages => html! {
            <div class="row choices">
                for language in [TextKind::JavaScript, TextKind::Python, TextKind::Ruby] {
                    <Button
                        label={language.to_string()}
                        emphasis={Emphasis::Primary}
                        onclick={dispatch.on_click(Action::StartProgram(language))}
                    />
                }
            </div>
        },
    }
}

fn chip(Chip { text, note, is_faint, square }: Chip, dispatch: &Dispatch) -> Html {
    let class = classes!("chip", is_faint.then_some("faint"));
    match square {
        // The board is the keyboard's way to the same square.
        Some(square) => html! {
            <button type="button" {class} tabindex="-1" onclick={dispatch.on_click(Action::Pick(square))}>
                <b>{ text }</b>
            </button>
        },
        None => html! { <span {class}><b>{ text }</b>{ " " }<span>{ note }</span></span> },
    }
}
