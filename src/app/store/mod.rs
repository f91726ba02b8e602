//! The reducer under Yew's `use_reducer`, tied to the address bar and to storage.

mod address_bar;
mod gif;
mod perform;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use strum::VariantArray;
use yew::prelude::*;

use super::actions::Action;
use super::browser;
use super::browser::storage::{self, Storage};
use super::effect::Effect;
use super::hooks::Dispatch;
use super::persistence::Slot;
use super::reducer::App;
use address_bar::AddressBar;
use perform::perform;

pub(crate) struct Store {
    pub app: App,
    /// `reduce` can return only a state, so the effects wait in it until `use_store` takes them.
    /// Several actions may come before the next render; each hands on what is waiting.
    effects: RefCell<Vec<Effect>>,
    /// From an action until the page shows it. Yew lets events in during a long render.
    pub is_rendering: Rc<Cell<bool>>,
}

impl Store {
    fn start() -> Self {
        let stored = Slot::VARIANTS.iter().map(|&slot| (slot, slot.read())).collect();
        let fragment = address_bar::opening_fragment();
        let (app, effects) =
            App::start(browser::random_seed(), stored, &fragment, browser::environment());
        Self { app, effects: RefCell::new(effects), is_rendering: Rc::default() }
    }
}

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut app = self.app.clone();
        let mut effects = self.effects.take();
        effects.extend(app.update(action, browser::environment()));
        let is_rendering = self.is_rendering.clone();
        is_rendering.set(true);
        Rc::new(Self { app, effects: RefCell::new(effects), is_rendering })
    }
}

/// Makes the store, and carries out its effects after each render. Only the root calls this.
#[hook]
pub(crate) fn use_store() -> (UseReducerHandle<Store>, Dispatch) {
    let store = use_reducer(Store::start);
    let send = use_callback(store.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let dispatch = Dispatch(send);
    let address_bar = use_memo((), |()| AddressBar::default());

    use_effect({
        let store = store.clone();
        let dispatch = dispatch.clone();
        let address_bar = address_bar.clone();
        move || {
            store.is_rendering.set(false);
            for effect in store.effects.take() {
                perform(effect, &store.app, &address_bar, dispatch.clone());
            }
        }
    });
    use_effect_with(dispatch.clone(), move |dispatch| {
        let listeners = [address_bar.listen(dispatch.clone()), listen_to_storage(dispatch.clone())];
        move || drop(listeners)
    });
    (store, dispatch)
}

/// Passes on what other browser tabs store.
fn listen_to_storage(dispatch: Dispatch) -> EventListener {
    storage::on_change(move |changed_key| {
        for &slot in Slot::VARIANTS {
            let has_changed = changed_key.as_ref().is_none_or(|key| *key == slot.key());
            if has_changed && slot.storage() == Storage::Local {
                dispatch.send(Action::Load(slot, slot.read()));
            }
        }
    })
}
