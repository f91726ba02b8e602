use yew::prelude::*;

use crate::diagram::Geometry;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub geometry: Geometry,
}

#[component]
pub(super) fn Coordinates(&Props { geometry }: &Props) -> Html {
    html! {
        <>
            <div class="files" aria-hidden="true">
                for (column, file) in geometry.files() {
                    <span class="label" style={format!("--at:{column}")}>{ file }</span>
                }
            </div>
            <div class="ranks" aria-hidden="true">
                for (row, rank) in geometry.ranks() {
                    <span class="label" style={format!("--at:{row}")}>{ rank }</span>
                }
            </div>
        </>
    }
}
