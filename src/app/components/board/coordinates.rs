use yew::prelude::*;

use crate::diagram::View;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: View,
}

#[component]
pub(super) fn Coordinates(&Props { view }: &Props) -> Html {
    html! {
        <div aria-hidden="true">
            for (column, file) in view.files() {
                <span class="label file" style={format!("--at:{column}")}>{ file }</span>
            }
            for (row, rank) in view.ranks() {
                <span class="label rank-number" style={format!("--at:{row}")}>{ rank }</span>
            }
        </div>
    }
}
