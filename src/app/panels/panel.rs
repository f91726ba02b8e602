use stylist::yew::use_style;
use yew::prelude::*;

use super::editor::Editor;
use super::status::StatusLine;
use super::tab_list::TabList;
use crate::app::breakpoints::{PHONE, SIDE_BY_SIDE};
use crate::app::hooks::use_workspace;
use crate::app::tab::Tab;
use crate::app::workspace::Status;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub tab: Tab,
    pub status: Status,
    /// It comes before the status.
    pub heading: Html,
    /// It comes before the editor.
    pub game: Html,
    pub children: Html,
}

/// The card beside or under the board: the tabs, the status, the editor, and the tab's own view.
#[component]
pub(crate) fn Panel(props: &Props) -> Html {
    let style = use_style!(
        r#"
        .body {
            padding: 0 0.75rem 0.75rem;
        }
        /* These tabs speak in longer sentences. */
        .check {
            --status-height: 4.25rem;
            --status-size: 0.9375rem;
        }
        .search {
            --learn-text: 0.9375rem;
            --idea-height: 6.75em;
            --status-size: var(--learn-text);
            --status-height: calc(var(--learn-text) * 4);
            --status-weight: 500;
        }
        .in-lesson & .search {
            --status-weight: 700;
        }
        @media (max-height: 400px) {
            .in-lesson & .search {
                --learn-text: 0.875rem;
                --idea-height: 0;
            }
        }
        @media (min-width: 1100px) and (min-height: 700px) {
            .in-lesson & .search {
                --learn-text: 1.0625rem;
                --idea-height: 8.1em;
                --status-height: calc(var(--learn-text) * 5.4);
            }
        }
        /* The back row of a classroom has to read it. */
        @media (min-width: 1500px) and (min-height: 850px) {
            .search, .in-lesson & .search {
                --learn-text: 1.125rem;
            }
        }
        @media ${phone} {
            /* A panel that shrank under a scrolled page would pull the board down. */
            &.whole {
                min-height: 22rem;
            }
            .check {
                --status-size: 0.875rem;
            }
            .search {
                --learn-text: 0.875rem;
                --idea-height: 5.4em;
            }
        }
        @media ${phone} and (max-height: 680px) {
            .check {
                --status-height: 3.4rem;
            }
        }
        @media ${phone} and (max-height: 620px) {
            .check {
                --control: 2.25rem;
            }
        }
        @media ${side_by_side} {
            .body {
                padding: 0 1rem 1rem;
                overflow-y: auto;
                scroll-padding-top: 5.5rem;
            }
            &.embedded .body:not(.route) {
                --status-height: 9rem;
                --status-size: 1.125rem;
            }
            .in-lesson &.embedded .search.body {
                --status-height: 5rem;
                --status-size: var(--learn-text);
            }
        }
        "#,
        phone = PHONE,
        side_by_side = SIDE_BY_SIDE
    );
    let workspace = use_workspace();
    let tab = props.tab;
    let has_tabs = !workspace.is_embedded;

    html! {
        <div class={classes!("panel", if has_tabs { "whole" } else { "embedded" }, style)}>
            if has_tabs {
                <TabList current={tab} />
            }
            <div
                role={has_tabs.then_some("tabpanel")}
                id="tabpanel"
                aria-labelledby={has_tabs.then(|| format!("{tab}-tab"))}
                class={classes!("body", tab.to_string())}
            >
                { props.heading.clone() }
                <StatusLine status={props.status.clone()} />
                { props.game.clone() }
                if workspace.is_editing {
                    <Editor />
                }
                <div class="stack">{ props.children.clone() }</div>
            </div>
        </div>
    }
}
