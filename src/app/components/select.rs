use yew::prelude::*;

use super::Choice;
use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props<T: Choice> {
    pub id: &'static str,
    pub label: &'static str,
    pub options: Vec<T>,
    pub chosen: T,
    pub on_choose: Callback<T>,
    /// Screen readers are still told the label.
    #[prop_or_default]
    pub hides_label: bool,
    /// It takes the width that it is given, and not that of its longest choice.
    #[prop_or_default]
    pub fills_width: bool,
}

#[component]
pub(crate) fn Select<T: Choice>(props: &Props<T>) -> Html {
    let options = props.options.clone();
    let onchange =
        props.on_choose.reform(move |event: Event| options[dom::selected_index(&event)].clone());
    // The `selected` attribute sets only the first choice. Another browser tab may make a later
    // one.
    let select = use_node_ref();
    use_effect_with((select.clone(), props.chosen.value()), |(select, chosen)| {
        dom::set_value(select, chosen)
    });
    let option = |option: &T| {
        html! {
            <option value={option.value()} selected={*option == props.chosen}>{ option.label() }</option>
        }
    };

    html! {
        <div class="field">
            <label for={props.id} class={classes!(props.hides_label.then_some("unseen-label"))}>
                { props.label }
            </label>
            <select
                id={props.id}
                class={classes!(props.fills_width.then_some("fills-width"))}
                ref={select}
                {onchange}
            >
                for group in props.options.chunk_by(|one, next| one.group() == next.group()) {
                    if let Some(label) = group[0].group() {
                        <optgroup {label}>{ for group.iter().map(option) }</optgroup>
                    } else {
                        { for group.iter().map(option) }
                    }
                }
            </select>
        </div>
    }
}
