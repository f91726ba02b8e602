use yew::prelude::*;

use super::Choices;
use crate::app::browser::dom;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub id: &'static str,
    pub label: &'static str,
    pub choices: Choices,
    /// Screen readers are still told the label.
    #[prop_or_default]
    pub hides_label: bool,
    /// It takes the width that it is given, and not that of its longest choice.
    #[prop_or_default]
    pub fills_width: bool,
}

#[component]
pub(crate) fn Select(props: &Props) -> Html {
    let Choices { options, on_choose } = &props.choices;
    let onchange = on_choose.reform(|event: Event| dom::selected_index(&event));
    // The `selected` attribute sets only the first choice. Another browser tab may make a later
    // one.
    let select = use_node_ref();
    let chosen = options.iter().find(|option| option.is_chosen).map(|option| option.value.clone());
    use_effect_with((select.clone(), chosen.unwrap_or_default()), |(select, chosen)| {
        dom::set_value(select, chosen)
    });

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
                for option in options {
                    <option value={option.value.clone()} selected={option.is_chosen}>
                        { &option.label }
                    </option>
                }
            </select>
        </div>
    }
}
