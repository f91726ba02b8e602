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
    let onclick = use_click(&props.label, &props.onclick);

    html! {
        <button
            type="button"
            class={classes!("button", emphasis, props.class.clone())}
            onclick={(!props.disabled).then_some(onclick)}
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

/// The second half of a double click must not press what the first has put under the pointer, as
/// Stop is after Run.
#[hook]
fn use_click(label: &AttrValue, onclick: &Callback<MouseEvent>) -> Callback<MouseEvent> {
    let last_pressed = use_mut_ref(|| None);
    let label = label.clone();
    let onclick = onclick.clone();
    Callback::from(move |event: MouseEvent| {
        let is_same_button = last_pressed.borrow().as_ref() == Some(&label);
        if event.detail() <= 1 || is_same_button {
            last_pressed.replace(Some(label.clone()));
            onclick.emit(event);
        }
    })
}
