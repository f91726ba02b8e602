use yew::prelude::*;

use super::Icon;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Quiet,
    #[default]
    Normal,
    Primary,
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub emphasis: Emphasis,
    /// Shown in place of the label, which stays as the name and the tooltip.
    #[prop_or_default]
    pub picture: Option<Html>,
    /// Shown with the label.
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// A fuller name than the label, for the tooltip and for screen readers.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// A disabled button can still have the focus, so that a keyboard does not lose its place.
    #[prop_or_default]
    pub disabled: bool,
    /// For a button to which the focus is sent.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// For the parent to size and place it.
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn Button(props: &Props) -> Html {
    let emphasis = match props.emphasis {
        Emphasis::Quiet => Some("quiet"),
        Emphasis::Normal => None,
        Emphasis::Primary => Some("primary"),
    };
    let name = if props.picture.is_some() { Some(props.label.clone()) } else { props.name.clone() };

    html! {
        <button
            type="button"
            id={props.id.clone()}
            class={classes!("button", emphasis, props.class.clone())}
            onclick={(!props.disabled).then(|| props.onclick.clone())}
            title={name.clone()}
            aria-label={name}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-disabled={props.disabled.then_some("true")}
        >
            { props.icon.map(Icon::svg) }
            { props.picture.clone().unwrap_or_else(|| props.label.clone().into()) }
        </button>
    }
}
