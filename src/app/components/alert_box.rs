use yew::prelude::*;

use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub message: AttrValue,
    #[prop_or_default]
    pub text_to_copy: Option<AttrValue>,
    /// Only for an alert beside a field. Scrolling would take the board from under a finger.
    #[prop_or_default]
    pub scrolls_into_view: bool,
    /// For the parent to size and place it.
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn AlertBox(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(
        (props.message.clone(), props.scrolls_into_view, node.clone()),
        |(_, scrolls, node)| {
            if *scrolls {
                dom::reveal(node);
            }
        },
    );

    html! {
        <div role="alert" class={classes!("alert", props.class.clone())} ref={node}>
            { &props.message }
            if let Some(text) = &props.text_to_copy {
                <p class="to-copy">{ text }</p>
            }
        </div>
    }
}
