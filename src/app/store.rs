//! The reducer as Yew sees it, and the two contexts through which components reach it.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::App;
use super::action::Action;
use super::browser::{self, address, storage};
use super::effects::Effect;
use super::workspace::Workspace;

pub(crate) struct Store {
    pub app: App,
    /// `reduce` can return only a state, so the effects wait in it until `use_store` takes them, after
    /// the next render. Several actions may come before that render; each hands on what is waiting.
    effects: RefCell<Vec<Effect>>,
}

impl Store {
    fn start() -> Self {
        let fragment = address::opening_fragment();
        let (mut app, mut effects) =
            App::start(browser::random_seed(), storage::read_all(), &fragment, browser::outside());
        effects.extend(app.catch_up(&browser::early_picks(), browser::outside()));
        Self { app, effects: effects.into() }
    }
}

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut app = self.app.clone();
        let mut effects = self.effects.take();
        effects.extend(app.update(action, browser::outside()));
        Rc::new(Self { app, effects: effects.into() })
    }
}

/// Sends actions to the reducer.
#[derive(Clone, PartialEq)]
pub(crate) struct Dispatch(UseReducerDispatcher<Store>);

impl Dispatch {
    pub fn send(&self, action: Action) {
        self.0.dispatch(action);
    }

    /// A callback that makes an action of its input.
    pub fn callback<Input, A: Into<Action>>(&self, make: impl Fn(Input) -> A + 'static) -> Callback<Input> {
        let dispatch = self.clone();
        Callback::from(move |input| dispatch.send(make(input).into()))
    }

    /// A callback that always sends the same action.
    pub fn on_click(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        let action = action.into();
        self.callback(move |_| action.clone())
    }
}

/// Makes the store, and carries out its effects after each render. Only the root calls this.
#[hook]
pub(crate) fn use_store() -> (UseReducerHandle<Store>, Dispatch) {
    let store = use_reducer(Store::start);
    let dispatch = Dispatch(store.dispatcher());
    use_effect({
        let (store, dispatch) = (store.clone(), dispatch.clone());
        move || store.effects.take().into_iter().for_each(|effect| effect.perform(dispatch.clone()))
    });
    (store, dispatch)
}

#[hook]
pub(crate) fn use_dispatch() -> Dispatch {
    use_context().expect("the root provides it")
}

/// The component renders again whenever the workspace changes.
#[hook]
pub(crate) fn use_workspace() -> Rc<Workspace> {
    use_context().expect("the root provides it")
}
