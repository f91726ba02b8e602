use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::browser::dom;

const MOST_NUMBERED_LINES: usize = 20_000;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub id: &'static str,
    pub text: Rc<str>,
    pub placeholder: &'static str,
    /// The line, from 1, that has an error. It is scrolled into view.
    pub marked_line: Option<usize>,
    pub is_refused: bool,
    pub on_input: Callback<String>,
    /// For the parent to size and place it.
    pub class: Classes,
}

/// A text area with line numbers. They are on a sheet behind it, which scrolls with it.
#[component]
pub(crate) fn CodeBox(props: &Props) -> Html {
    let style = use_style!(
        r#"
        --line-height: 1.25rem;
        position: relative;
        min-height: 2.25rem;
        overflow: hidden;
        border: 1px solid var(--edge);
        border-radius: 0.5rem;
        background: linear-gradient(90deg, var(--wash) var(--numbers), var(--card) 0);
        font: 0.875rem / var(--line-height) ui-monospace, monospace;
        &:focus-within {
            outline: 2px solid var(--text);
            outline-offset: -1px;
        }
        &.refused {
            border-color: var(--danger);
        }
        .behind, textarea.text {
            position: absolute;
            inset: 0;
            padding: 0.5rem;
        }
        .behind {
            overflow: hidden;
        }
        .numbers {
            width: calc(var(--numbers) - 1rem);
            padding-bottom: 4rem;
            color: var(--muted);
            text-align: right;
            white-space: pre;
        }
        .marked {
            position: absolute;
            inset: calc(0.5rem + var(--line-height) * var(--above)) 0 auto;
            height: var(--line-height);
            border-left: 4px solid var(--danger);
            background: #e5484d33;
        }
        textarea.text {
            left: var(--numbers);
            width: calc(100% - var(--numbers));
            height: 100%;
            min-height: 0;
            border: 0;
            border-radius: 0;
            outline: 0;
            background: none;
            box-shadow: none;
            font: inherit;
            white-space: pre;
            tab-size: 4;
            resize: none;
        }
        /* iOS zooms the page on any smaller field. */
        @media (pointer: coarse) {
            font-size: 1rem;
        }
        "#
    );
    let field = use_node_ref();
    let behind = use_node_ref();
    let mark = use_node_ref();
    use_effect_with((props.marked_line, field.clone(), mark.clone()), |(_, field, mark)| {
        dom::scroll_level_with(field, mark);
    });

    let lines = (props.text.matches('\n').count() + 1).min(MOST_NUMBERED_LINES);
    let numbers: String = (1..=lines).map(|line| format!("{line}\n")).collect();
    let digits = lines.to_string().len().max(2);
    let onscroll = {
        let field = field.clone();
        let behind = behind.clone();
        move |_| dom::copy_scroll(&field, &behind)
    };

    html! {
        <div
            class={classes!(style, props.is_refused.then_some("refused"), props.class.clone())}
            style={format!("--numbers:calc({digits}ch + 1.125rem)")}
        >
            <div class="behind" aria-hidden="true" ref={behind}>
                if let Some(line) = props.marked_line {
                    <div
                        class="marked"
                        data-error-line={line.to_string()}
                        style={format!("--above:calc({line} - 1)")}
                        ref={mark}
                    />
                }
                <div class="numbers">{ numbers }</div>
            </div>
            <textarea
                id={props.id}
                class="text"
                ref={field}
                value={props.text.clone()}
                placeholder={props.placeholder}
                aria-invalid={props.is_refused.then_some("true")}
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocorrect="off"
                oninput={props.on_input.reform(|event: InputEvent| dom::value(&event))}
                {onscroll}
            />
        </div>
    }
}
