//! For a program that has passed every pair.

use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::TestAction;
use crate::app::browser::address;
use crate::app::components::{Button, Icon};
use crate::app::hooks::{use_dispatch, use_workspace};
use crate::app::playback::{Playback, use_playback};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub ride: Playback,
}

#[component]
pub(super) fn Passed(&Props { ride }: &Props) -> Html {
    let style = use_style!(
        r#"
        padding: 0.75rem;
        border: 1px solid var(--accent);
        border-radius: 0.6rem;
        background: #2f9e5f1a;
        .praise {
            --icon-size: 1.75rem;
            flex-wrap: nowrap;
            gap: 0.5rem;
            color: var(--accent);
            font-size: 1.25rem;
            font-weight: 700;
        }
        .to-copy {
            margin: 0;
            padding: 0.4rem 0.5rem;
            border-radius: 0.4rem;
            background: var(--card);
        }
        "#
    );
    let dispatch = use_dispatch();
    let speed = use_workspace().preferences.speed;
    use_playback(ride, speed, &dispatch.callback(TestAction::Ride));
    let readme_line = format!(
        "Finds a shortest route for all 4,096 pairs of squares, as tested by \
         [Knight's Travails]({}).",
        address::with_fragment("tab=check")
    );

    html! {
        <div class={classes!("stack", style)}>
            <h2 class="row praise">{ Icon::Cup.svg() }{ "Well done!" }</h2>
            <p>{ "From any square to any other, your knight takes a shortest way. Say so in your README:" }</p>
            <p class="to-copy">{ &readme_line }</p>
            <Button
                label="Copy for your README"
                onclick={dispatch.on_click(TestAction::CopyReadmeLine(readme_line.clone()))}
            />
        </div>
    }
}
