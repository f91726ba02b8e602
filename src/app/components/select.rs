use std::fmt::Display;
use std::str::FromStr;

use yew::prelude::*;

use crate::app::browser::dom;

/// One of a few things that the visitor chooses among.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    fn all() -> Vec<Self>;

    fn label(self) -> &'static str;
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props<T: Choice> {
    pub id: &'static str,
    pub label: &'static str,
    pub chosen: T,
    pub on_choose: Callback<T>,
    /// Screen readers are still told the label.
    #[prop_or_default]
    pub hides_label: bool,
    /// It takes the width that it is given, and not that of its longest choice.
    #[prop_or_default]
    pub fills_width: bool,
}

/// An option's value is its choice, as that prints and parses.
#[component]
pub(crate) fn Select<T: Choice + Display + FromStr>(props: &Props<T>) -> Html {
    let on_choose = props.on_choose.clone();
    let onchange = move |event: Event| {
        if let Ok(choice) = dom::value(&event).parse() {
            on_choose.emit(choice);
        }
    };
    // The `selected` attribute sets only the first choice. Another browser tab may make a later
    // one.
    let select = use_node_ref();
    use_effect_with((select.clone(), props.chosen.to_string()), |(select, chosen)| {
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
                for choice in T::all() {
                    <option value={choice.to_string()} selected={choice == props.chosen}>
                        { choice.label() }
                    </option>
                }
            </select>
        </div>
    }
}
