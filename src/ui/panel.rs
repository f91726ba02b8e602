//! The panel beside the board: tabs, the answer, the tab in view, and the disclosures.

use yew::prelude::*;

use super::controls::{group, row};
use super::page::{Page, true_or_false};
use super::{editor, export, shortcuts, tabs};
use crate::browser::dom;
use crate::state::{Action, Edit, Place, Switch, Tab};

pub(super) fn view(page: &Page) -> Html {
    let id = Tab::CHOICES[page.tab as usize].1;
    let is_answer = page.tab == Tab::Route && !page.solution.route.is_empty();
    group(
        "panel",
        vec![
            page.between_ticks(tab_list),
            html! {
                <div role="tabpanel" id="tabpanel" aria-labelledby={format!("{id}-tab")} class="stack" data-tab={id}>
                    { tabs::lead(page) }
                    <p role="status" ~className={if is_answer { "status answer" } else { "status" }}>{ page.status() }</p>
                    { page.alert_at(Place::Answer) }
                    <div key={id} class="stack">{ tabs::view(page) }</div>
                </div>
            },
            page.between_ticks(|page| {
                group("more", vec![toolbar(page), editor::view(page), export::view(page), shortcuts::view(page)])
            }),
        ],
    )
}

fn tab_list(page: &Page) -> Html {
    let (current, dispatcher) = (page.tab as usize, page.dispatcher.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let count = Tab::CHOICES.len();
        let (tab, id, _) = Tab::CHOICES[match dom::key(&event).as_str() {
            "ArrowRight" => (current + 1) % count,
            "ArrowLeft" => (current + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            _ => return,
        }];
        event.prevent_default();
        dispatcher.dispatch(Action::ShowTab(tab));
        dom::focus(&format!("#{id}-tab"));
    };
    let tabs = Tab::CHOICES.iter().map(|&(tab, id, label)| {
        let is_selected = tab == page.tab;
        html! {
            <button type="button" role="tab" id={format!("{id}-tab")} aria-controls="tabpanel" aria-selected={true_or_false(is_selected)}
                tabindex={if is_selected { "0" } else { "-1" }} onclick={page.on_click(Action::ShowTab(tab))}>{ label }</button>
        }
    });
    html! { <div role="tablist" aria-label="View" class="tabs" {onkeydown}>{ tabs.collect::<Vec<Html>>() }</div> }
}

fn toolbar(page: &Page) -> Html {
    let button = |label, action| page.button(label, action).quiet();
    let mut buttons = vec![
        button("Random knight", Action::Edit(Edit::RandomKnight)).into(),
        button("Random pair", Action::Edit(Edit::RandomPair)).into(),
        button("Flip", Action::Toggle(Switch::Flipped)).into(),
        button("Undo", Action::Undo).enabled(page.can_undo()).into(),
        button("Redo", Action::Redo).enabled(page.can_redo()).into(),
    ];
    // Practice has its own ways to choose a pair and to take a step back.
    if page.tab == Tab::Practice {
        buttons = vec![buttons.swap_remove(2), button("Reset", Action::Edit(Edit::Reset)).into()];
    }
    group("toolbar", vec![row(buttons)])
}
