use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub label: &'static str,
    pub checked: bool,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub(crate) fn Checkbox(props: &Props) -> Html {
    html! {
        <label class="checkbox">
            <input type="checkbox" checked={props.checked} onclick={&props.onclick} />
            { props.label }
        </label>
    }
}
