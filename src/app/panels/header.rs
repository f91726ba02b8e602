use stylist::yew::use_style;
use yew::prelude::*;

use super::appearance::Appearance;
use super::help::Help;
use super::share::{Share, Shareable};
use crate::app::components::{Icon, Menu};
use crate::app::hooks::use_workspace;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub shareable: Shareable,
    /// The fragment of the set that a pupil has left. A link to it takes the title's place.
    pub way_back: Option<String>,
}

/// `index.html` has the same title, for before the app has loaded.
#[component]
pub(crate) fn Header(Props { shareable, way_back }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        align-items: center;
        width: fit-content;
        min-height: 2.25rem;
        color: var(--accent);
        font: 600 0.9375rem system-ui, sans-serif;
        "#
    );
    let workspace = use_workspace();
    html! {
        <header>
            <h1>
                if let Some(fragment) = way_back {
                    <a class={style} href={format!("#{fragment}")}>
                        { Icon::Back.svg() }
                        { "Back to homework" }
                    </a>
                } else {
                    { "Knight's Travails" }
                }
            </h1>
            <Menu label="Share">
                <Share shareable={shareable.clone()} is_worksheet={workspace.is_worksheet} />
            </Menu>
            <Menu label="Appearance"><Appearance preferences={workspace.preferences} /></Menu>
            <Menu label="Help"><Help /></Menu>
        </header>
    }
}
