use yew::prelude::*;

use crate::diagram::View;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: View,
}

#[component]
pub(super) fn Coordinates(&Props { view }: &Props) -> Html {
    html! {
        <>
            <div class="files" aria-hidden="true">
                for (column, file) in view.files() {
                    <span class="label" style={format!("--at:{column}")}>{ file }</span>
                }
            </div>
            <div class="ranks" aria-hidden="true">
                for (row, rank) in view.ranks() {
                    <span class="label" style={format!("--at:{row}")}>{ rank }</span>
                }
            </div>
        </>
    }
}
