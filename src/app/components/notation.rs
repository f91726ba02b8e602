use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::breakpoints::PHONE;
use crate::app::browser::dom;

#[derive(Clone, PartialEq)]
pub(crate) struct ListedMove {
    /// Such as "3.".
    number: AttrValue,
    text: AttrValue,
}

impl ListedMove {
    pub fn new(number: String, text: String) -> Self {
        Self { number: number.into(), text: text.into() }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    /// For screen readers.
    pub name: &'static str,
    pub moves: Vec<ListedMove>,
    /// The most characters that a move can have.
    pub longest: usize,
    /// The number of the move just made: 0 before the first.
    pub current: usize,
    pub on_choose: Callback<usize>,
}

/// The list of moves. `current` follows the playback, and a click on a move reports its number.
#[component]
pub(crate) fn Notation(props: &Props) -> Html {
    let style = use_style!(
        r#"
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(var(--move-width), 1fr));
        gap: 2px;
        min-height: 2rem;
        max-height: var(--list-height, 8.4rem);
        overflow: auto;
        scroll-snap-type: y mandatory;
        li {
            scroll-snap-align: start;
        }
        button {
            width: 100%;
            height: 2rem;
            border-radius: 0.4rem;
            font-weight: 600;
            white-space: nowrap;
            outline-offset: -2px;
        }
        @media screen and ${phone} {
            display: flex;
            height: 2rem;
            overflow-y: hidden;
            scroll-snap-type: x mandatory;
            li {
                flex: none;
            }
            button {
                padding: 0 0.125rem;
            }
            /* Room to scroll the last moves to where a whole one begins. */
            &::after {
                content: "";
                flex: none;
                width: var(--move-width);
            }
        }
        @media (hover: hover) {
            li:not([aria-current]) button:hover {
                background: var(--wash);
            }
        }
        .number {
            color: var(--muted);
            font-size: 0.8125rem;
            font-weight: 400;
        }
        [aria-current] button, [aria-current] .number {
            background: var(--accent);
            color: var(--on-accent);
        }
        @media (forced-colors: active) {
            [aria-current] button {
                text-decoration: underline;
            }
        }
        @media print {
            max-height: none;
            [aria-current] button, [aria-current] .number {
                background: none;
                color: inherit;
            }
        }
        "#,
        phone = PHONE
    );
    let list = use_node_ref();
    use_effect({
        let list = list.clone();
        move || {
            dom::reveal_tab_stop(&list);
        }
    });
    use_effect_with(list.clone(), |list| {
        let list = list.clone();
        let listener = dom::on_resize(move || {
            dom::reveal_tab_stop(&list);
        });
        move || drop(listener)
    });

    // Columns of one width keep the list's height, and so all below it, the same from route to
    // route.
    let longest = props.longest + props.moves.len().to_string().len();

    html! {
        <ol
            aria-label={props.name}
            class={style}
            style={format!("--move-width:{}.3ch", longest + 2)}
            ref={list}
        >
            for (number, listed) in (1..).zip(props.moves.iter().cloned()) {
                <Move
                    {number}
                    {listed}
                    is_current={number == props.current}
                    is_tab_stop={number == props.current.max(1)}
                    on_choose={&props.on_choose}
                />
            }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
struct MoveProps {
    number: usize,
    listed: ListedMove,
    is_current: bool,
    is_tab_stop: bool,
    on_choose: Callback<usize>,
}

#[component]
fn Move(props: &MoveProps) -> Html {
    let number = props.number;
    html! {
        <li aria-current={props.is_current.then_some("true")}>
            // Only the current move is a tab stop. The keyboard has the step buttons.
            <button
                type="button"
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                onclick={props.on_choose.reform(move |_| number)}
            >
                <span class="number">{ format!("{} ", props.listed.number) }</span>
                { &props.listed.text }
            </button>
        </li>
    }
}
