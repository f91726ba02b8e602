use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::scene::{Band, band};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub farthest: usize,
}

/// The key to the distance map's colours.
#[component]
pub(crate) fn DistanceScale(&Props { farthest }: &Props) -> Html {
    let style = use_style!(
        r#"
        ol {
            display: flex;
            margin-bottom: 4px;
            overflow: hidden;
            border-radius: 0.4rem;
            forced-color-adjust: none;
        }
        li {
            flex: 1;
            padding: 4px 0;
            font-size: 0.8125rem;
            font-weight: 600;
            text-align: center;
            white-space: nowrap;
        }
        "#
    );
    let distances: Vec<usize> = (0..=farthest).collect();
    let bands = distances.chunk_by(|&a, &b| band(a, farthest) == band(b, farthest));

    html! {
        <div class={style}>
            <ol aria-label="Distance scale">
                for range in bands {
                    <li style={colours(band(range[0], farthest))}>
                        { range[0] }
                        if let [_, .., last] = range {
                            { format!("–{last}") }
                        }
                    </li>
                }
            </ol>
            <p class="note">{ "Moves from the start. A square with no disc is out of reach." }</p>
        </div>
    }
}

fn colours(Band { colour, ink }: &Band) -> String {
    format!("background:{colour};color:{ink}")
}
