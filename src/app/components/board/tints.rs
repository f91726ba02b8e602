use yew::prelude::*;

use super::shapes::view_box;
use crate::app::components::drawing;
use crate::board::Square;
use crate::diagram::{Geometry, Palette};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub geometry: Geometry,
    pub palette: Palette,
    pub tints: Vec<(Square, usize)>,
}

/// It lies under the grid, whose tinted squares let it show. Giving thousands of squares each a
/// colour of its own would take twice as long.
#[component]
pub(super) fn Tints(&Props { geometry, palette, ref tints }: &Props) -> Html {
    html! {
        <svg data-layer="tints" viewBox={view_box(geometry)} aria-hidden="true">
            { drawing(geometry.tints(tints, palette)) }
        </svg>
    }
}
