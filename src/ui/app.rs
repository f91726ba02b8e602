use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::effects::{read_storage, use_effects};
use super::page::{Page, Store};
use super::{export, header, panel, shortcuts};
use crate::browser::{self, address};
use crate::state::{Action, State};

fn first_state() -> Store {
    let mut state = State::new(browser::random_seed());
    state.update(read_storage(), browser::outside());
    state.update(Action::Open(address::fragment()), browser::outside());
    Store(Rc::new(state))
}

#[component]
pub(super) fn App() -> Html {
    let store = use_reducer(first_state);
    let page = Page { state: store.0.clone(), dispatcher: store.dispatcher() };
    use_effects(&page);
    html! {
        <div class="page" onkeydown={shortcuts::undo_keys(&page)}>
            { page.between_ticks(header::view) }
            { page.between_ticks(export::printed_worksheet) }
            <main>
                <Board ..page.clone() />
                { panel::view(&page) }
            </main>
        </div>
    }
}
