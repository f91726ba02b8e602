use yew::prelude::*;

use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub id: &'static str,
    pub summary: &'static str,
    #[prop_or_default]
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A section that opens in place.
#[component]
pub(crate) fn Disclosure(props: &Props) -> Html {
    let on_close = props.on_close.clone();
    let ontoggle = move |event: Event| {
        if !dom::is_open(&event) {
            on_close.emit(());
        }
    };

    html! {
        <details id={props.id} {ontoggle}>
            <summary>{ props.summary }</summary>
            <div class="stack">{ props.children.clone() }</div>
        </details>
    }
}
