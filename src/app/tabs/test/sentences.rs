use yew::prelude::*;

/// The checker puts the names of the program's variables in backticks.
pub(super) fn with_code(sentences: &str) -> Html {
    html! {
        for (place, part) in sentences.split('`').enumerate() {
            if place % 2 == 1 {
                <var>{ part }</var>
            } else {
                { part }
            }
        }
    }
}
