use yew::prelude::*;

use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub id: &'static str,
    pub label: &'static str,
    pub children: Html,
}

/// A box that opens over the page, and closes on Escape or when the visitor turns to something else.
#[component]
pub(crate) fn Menu(props: &Props) -> Html {
    let details = use_node_ref();
    use_effect_with(details.clone(), |details| {
        let listeners = dom::dismiss_like_a_menu(details);
        move || drop(listeners)
    });

    html! {
        <details id={props.id} ref={details}>
            <summary>{ props.label }</summary>
            <div class="stack">{ props.children.clone() }</div>
        </details>
    }
}
