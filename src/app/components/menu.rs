use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::breakpoints::{PHONE, SIDE_BY_SIDE};
use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub label: &'static str,
    pub children: Html,
}

/// Lets an item close the menu that it is in.
#[derive(Clone, PartialEq)]
struct Close(Callback<()>);

/// A button, and a box that it opens over the page. The box closes on Escape, or when the visitor
/// turns to something else. On a phone it rises from the bottom, to leave the board in sight.
#[component]
pub(crate) fn Menu(props: &Props) -> Html {
    let style = use_style!(
        r#"
        .box {
            position: absolute;
            top: 100%;
            right: 0;
            z-index: 6;
            width: min(var(--panel), 26rem);
            max-height: calc(100vh - 5rem);
            padding: 0.9rem;
            overflow-y: auto;
            overscroll-behavior: contain;
            border: 1px solid var(--line);
            border-radius: 0.75rem;
            background: var(--card);
            box-shadow: 0 0.5rem 2rem #0004;
        }
        .backdrop {
            position: absolute;
            top: 100%;
            left: 0;
            z-index: 5;
            width: 100%;
            height: calc(var(--side) + var(--gutter));
        }
        @media ${side_by_side} {
            .backdrop {
                width: calc(var(--side) + var(--gutter));
            }
        }
        @media ${phone} {
            .opener {
                padding: 0 0.35rem;
                font-size: 0.8125rem;
            }
            .backdrop {
                position: fixed;
                inset: var(--header) 0 0;
                height: auto;
            }
            .box {
                position: fixed;
                inset: auto 0 0;
                width: auto;
                border-radius: 1rem 1rem 0 0;
                box-shadow: 0 -0.3rem 1.5rem #0005;
                max-height: calc(100svh - var(--header) - var(--side) * 0.75);
            }
        }
        "#,
        phone = PHONE,
        side_by_side = SIDE_BY_SIDE
    );
    let menu = use_node_ref();
    let button = use_node_ref();
    let is_open = use_state_eq(|| false);
    let close = use_callback((is_open.setter(), button.clone()), |(), (is_open, button)| {
        is_open.set(false);
        dom::focus(button);
    });
    use_effect_with(
        (*is_open, is_open.setter(), menu.clone(), close.clone()),
        |(is_open, setter, menu, close)| {
            let setter = setter.clone();
            let close = close.clone();
            let listeners = is_open.then(|| {
                (
                    dom::on_escape(move || close.emit(())),
                    dom::on_turning_away(menu, (move |()| setter.set(false)).into()),
                )
            });
            move || drop(listeners)
        },
    );
    let onclick = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };

    html! {
        <div class={classes!("screen-only", style)} ref={menu}>
            <button
                type="button"
                class="button quiet opener"
                aria-expanded={is_open.to_string()}
                ref={button}
                {onclick}
            >
                { props.label }
            </button>
            if *is_open {
                // The click that puts the box away must not also pick a square.
                <div class="backdrop" onclick={close.reform(|_| ())} />
                <ContextProvider<Close> context={Close(close)}>
                    <section class="box stack" aria-label={props.label}>
                        { props.children.clone() }
                    </section>
                </ContextProvider<Close>>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ItemProps {
    pub label: &'static str,
    pub detail: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub disabled: bool,
}

/// A command, after which the menu closes.
#[component]
pub(crate) fn MenuItem(props: &ItemProps) -> Html {
    let Close(close) = use_context().expect("an item is in a menu");
    let run = props.onclick.clone();
    let onclick = move |event| {
        run.emit(event);
        close.emit(());
    };

    html! {
        <button
            type="button"
            class="item"
            aria-label={props.label}
            disabled={props.disabled}
            {onclick}
        >
            { props.label }
            <span class="note">{ &props.detail }</span>
        </button>
    }
}
