use stylist::yew::use_style;
use yew::prelude::*;

use super::shapes::view_box;
use crate::app::breakpoints::SIDE_BY_SIDE;
use crate::app::scene::ProgramLabels;
use crate::board::Square;
use crate::diagram::Geometry;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub geometry: Geometry,
    pub labels: Option<ProgramLabels>,
    pub is_zoomed: bool,
}

/// They stand beside the board where there is room, and otherwise in the corners of its squares.
#[component]
pub(super) fn Coordinates(&Props { geometry, labels, is_zoomed }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: contents;
        .files, .ranks {
            position: sticky;
            z-index: 1;
            grid-area: 1 / 2;
            pointer-events: none;
        }
        .files {
            bottom: 0;
            align-self: end;
            height: 0.875rem;
        }
        .ranks {
            left: 0;
            width: 1.25rem;
        }
        .label {
            position: absolute;
            color: var(--ink);
            font-size: 0.6875rem;
            font-weight: 600;
            line-height: 0.875rem;
            opacity: 0.85;
        }
        .files .label {
            left: calc(100% / var(--files) * (var(--at) + 1) - 2px);
            transform: translateX(-100%);
        }
        .ranks .label {
            top: calc(100% / var(--ranks) * var(--at));
            left: 2px;
        }
        /* Up to 20 labels share a side, which may be short. */
        .crowded & .label {
            font-size: min(0.6875rem, var(--side) / 27);
        }
        @media ${side_by_side}, print {
            /* A hop that leaves the board lands over them. */
            .files, .ranks {
                z-index: -1;
            }
            /* A zoomed board scrolls under them. */
            &.opaque .files, &.opaque .ranks {
                z-index: 2;
                background: var(--page);
            }
            &.opaque .files {
                z-index: 3;
                box-shadow: calc(var(--gutter) * -1) 0 var(--page);
            }
            .files {
                grid-area: 2 / 2;
                height: 100%;
            }
            .ranks {
                grid-area: 1 / 1;
                width: auto;
            }
            .label {
                color: var(--muted);
                font-size: 0.75rem;
                font-weight: 400;
                line-height: var(--gutter);
                text-align: center;
                opacity: 1;
            }
            .files .label {
                left: calc(100% / var(--files) * (var(--at) + 0.5));
                transform: translateX(-50%);
            }
            .ranks .label {
                top: calc(100% / var(--ranks) * (var(--at) + 0.5));
                left: 0;
                width: 100%;
                transform: translateY(-50%);
            }
        }
        "#,
        side_by_side = SIDE_BY_SIDE
    );
    let usual = ProgramLabels { spelling: geometry.spelling, first_number: 0 };
    let ProgramLabels { spelling, first_number } = labels.unwrap_or(usual);
    let geometry = Geometry { spelling, ..geometry };

    html! {
        <div class={classes!(style, is_zoomed.then_some("opaque"))}>
            <div class="files" aria-hidden="true">
                for (column, file) in geometry.files(first_number) {
                    <span class="label" style={format!("--at:{column}")}>{ file }</span>
                }
            </div>
            <div class="ranks" aria-hidden="true">
                for (row, rank) in geometry.ranks(first_number) {
                    <span class="label" style={format!("--at:{row}")}>{ rank }</span>
                }
            </div>
        </div>
    }
}

/// Each square's `[x,y]`, along its bottom edge.
pub(super) fn square_names(geometry: Geometry) -> Html {
    let name = |square: Square| {
        let (x, y) = geometry.centre(square);
        html! { <text x={x.to_string()} y={(y + 45).to_string()}>{ square.pair() }</text> }
    };
    html! {
        <svg data-layer="names" paint-order="stroke" viewBox={view_box(geometry)} aria-hidden="true">
            { for geometry.size.squares().map(name) }
        </svg>
    }
}
