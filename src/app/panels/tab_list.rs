use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::browser::dom;
use crate::app::hooks::use_dispatch;
use crate::app::tab::Tab;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub current: Tab,
}

#[component]
pub(crate) fn TabList(&Props { current }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        flex: none;
        border-bottom: 1px solid var(--line);
        button {
            flex: 1;
            height: calc(var(--tools) - 0.25rem);
            border: solid transparent;
            border-width: 3px 0;
            border-radius: 0.7rem 0.7rem 0 0;
            color: var(--muted);
            font-weight: 500;
            outline-offset: -4px;
        }
        button[aria-selected=true] {
            border-bottom-color: var(--accent);
            color: var(--text);
            font-weight: 700;
        }
        @media (hover: hover) {
            button:hover {
                color: var(--text);
            }
        }
        @media (forced-colors: active) {
            button[aria-selected=false] {
                border-color: Canvas;
            }
        }
        "#
    );
    let dispatch = use_dispatch();
    let list = use_node_ref();
    use_effect_with((current, list.clone()), |(_, list)| dom::keep_focus_on_tab_stop(list));
    let onkeydown = {
        let dispatch = dispatch.clone();
        move |event: KeyboardEvent| {
            if !dom::has_modifier(&event)
                && let Some(tab) = tab_for_key(current, &dom::key(&event))
            {
                event.prevent_default();
                dispatch.send(Action::ShowTab(tab));
            }
        }
    };

    html! {
        <div
            role="tablist"
            aria-label="View"
            class={classes!("screen-only", style)}
            ref={list}
            {onkeydown}
        >
            for &tab in Tab::VARIANTS {
                <button
                    type="button"
                    role="tab"
                    id={format!("{tab}-tab")}
                    aria-controls="tabpanel"
                    aria-selected={(tab == current).to_string()}
                    tabindex={if tab == current { "0" } else { "-1" }}
                    onclick={dispatch.callback(move |event| choose(tab, &event))}
                >
                    { label(tab) }
                </button>
            }
        </div>
    }
}

/// After a pointer's click, the arrow keys are for the tab's own steps, and not for the tabs.
fn choose(tab: Tab, event: &MouseEvent) -> Action {
    if event.detail() > 0 {
        dom::blur(event);
    }
    Action::ShowTab(tab)
}

fn label(tab: Tab) -> &'static str {
    match tab {
        Tab::Route => "Route",
        Tab::Learn => "Learn",
        Tab::Test => "Test",
        Tab::Practice => "Practice",
    }
}

fn tab_for_key(current: Tab, key: &str) -> Option<Tab> {
    let tabs = Tab::VARIANTS;
    let index = tabs.iter().position(|&tab| tab == current)?;
    let next = match key {
        "ArrowRight" => (index + 1) % tabs.len(),
        "ArrowLeft" => (index + tabs.len() - 1) % tabs.len(),
        "Home" => 0,
        "End" => tabs.len() - 1,
        _ => return None,
    };
    Some(tabs[next])
}
