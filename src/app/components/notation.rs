use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub moves: Vec<AttrValue>,
    /// The number of the move just made: 0 before the first.
    pub current: usize,
    pub on_choose: Callback<usize>,
}

/// The list of moves.
#[component]
pub(crate) fn Notation(props: &Props) -> Html {
    let style = use_style!(
        r#"
        display: flex; flex-wrap: wrap; gap: 2px; min-height: 32px; max-height: 118px; overflow-y: auto;
        button { min-height: 32px; padding: 0 6px; border-radius: 6px; font-weight: 600; outline-offset: -2px; }
        button:hover { background: var(--wash); }
        .number { color: var(--muted); font-size: 0.8125rem; font-weight: 400; }
        [aria-current] button, [aria-current] .number { background: var(--accent); color: var(--on-accent); }
        @media (forced-colors: active) { [aria-current] button { text-decoration: underline; } }
        @media print {
            max-height: none;
            [aria-current] button, [aria-current] .number { background: none; color: inherit; }
        }
        "#
    );
    let list = use_node_ref();
    use_effect({
        let list = list.clone();
        move || dom::reveal_current(&list)
    });

    html! {
        <ol aria-label="Moves" class={style} ref={list}>
            for (number, text) in (1..).zip(&props.moves) {
                <Move {number} {text} is_current={number == props.current} on_choose={&props.on_choose} />
            }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct MoveProps {
    number: usize,
    text: AttrValue,
    is_current: bool,
    on_choose: Callback<usize>,
}

#[component]
fn Move(props: &MoveProps) -> Html {
    let number = props.number;
    html! {
        <li aria-current={props.is_current.then_some("true")}>
            <button type="button" onclick={props.on_choose.reform(move |_| number)}>
                <span class="number">{ format!("{number}. ") }</span>
                { &props.text }
            </button>
        </li>
    }
}
