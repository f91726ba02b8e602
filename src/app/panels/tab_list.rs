use strum::VariantArray;
use yew::prelude::*;

use crate::app::action::Action;
use crate::app::browser::dom;
use crate::app::store::use_dispatch;
use crate::app::tabs::Tab;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub current: Tab,
}

#[component]
pub(crate) fn TabList(&Props { current }: &Props) -> Html {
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
        <div role="tablist" aria-label="View" class="tabs" ref={list} {onkeydown}>
            for &tab in Tab::VARIANTS {
                <button
                    type="button"
                    role="tab"
                    id={format!("{tab}-tab")}
                    aria-controls="tabpanel"
                    aria-selected={(tab == current).to_string()}
                    tabindex={if tab == current { "0" } else { "-1" }}
                    onclick={dispatch.on_click(Action::ShowTab(tab))}
                >
                    { tab.label() }
                </button>
            }
        </div>
    }
}

fn tab_for_key(current: Tab, key: &str) -> Option<Tab> {
    let tabs = Tab::VARIANTS;
    let place = tabs.iter().position(|&tab| tab == current)?;
    let next = match key {
        "ArrowRight" => (place + 1) % tabs.len(),
        "ArrowLeft" => (place + tabs.len() - 1) % tabs.len(),
        "Home" => 0,
        "End" => tabs.len() - 1,
        _ => return None,
    };
    Some(tabs[next])
}
