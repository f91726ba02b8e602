use stylist::yew::use_style;
use yew::prelude::*;

use super::Watch;
use crate::app::breakpoints::SIDE_BY_SIDE;
use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub watch: Watch,
}

/// What the program has printed by the step in view and, at the end, what it returned.
#[component]
pub(crate) fn Printed(Props { watch }: &Props) -> Html {
    let style = use_style!(
        r#"
        flex: 1 1 0;
        min-height: 0;
        padding: 0.35rem 0.5rem;
        overflow: auto;
        border: 1px solid var(--line);
        border-radius: 0.5rem;
        background: var(--card);
        pre {
            font: 0.8125rem / 1.3 ui-monospace, monospace;
            white-space: pre-wrap;
            overflow-wrap: anywhere;
        }
        @media ${side_by_side} {
            flex: 0 1 auto;
            min-height: 3rem;
        }
        "#,
        side_by_side = SIDE_BY_SIDE
    );
    let printed = watch.printed();
    let returned =
        Some(&watch.call.watched.returned).filter(|it| watch.is_at_end() && !it.is_empty());
    let scroller = use_node_ref();
    use_effect_with((printed.len(), returned.is_some(), scroller.clone()), |(.., scroller)| {
        dom::scroll_to_end(scroller);
    });

    html! {
        <div class={style} ref={scroller} role="log" aria-label="Output" tabindex="0">
            if printed.is_empty() {
                <p class="note">{ "Nothing printed so far" }</p>
            } else {
                <pre>{ printed }</pre>
            }
            if let Some(returned) = returned {
                <p class="note">{ "Returned" }</p>
                <pre>{ returned }</pre>
            }
        </div>
    }
}
