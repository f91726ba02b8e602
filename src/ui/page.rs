//! How components read the state and act on it.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser;
use crate::state::{Action, State};

pub(super) struct Store(pub Rc<State>);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self.0);
        state.update(action, browser::outside());
        Rc::new(Self(Rc::new(state)))
    }
}

/// The state as it is now, and the way to change it.
#[derive(Clone, Properties)]
pub(super) struct Page {
    pub state: Rc<State>,
    pub dispatcher: UseReducerDispatcher<Store>,
}

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Page {
    pub fn send(&self, action: Action) {
        self.dispatcher.dispatch(action);
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |_| dispatcher.dispatch(action.clone()))
    }

    /// Shows `view`, and renders it again after any action but a tick.
    pub fn between_ticks(&self, view: fn(&Self) -> Html) -> Html {
        html! { <Still page={self.clone()} {view} /> }
    }
}

#[derive(Properties)]
struct StillProps {
    page: Page,
    view: fn(&Page) -> Html,
}

impl PartialEq for StillProps {
    fn eq(&self, other: &Self) -> bool {
        self.page.revision == other.page.revision
    }
}

#[component]
fn Still(props: &StillProps) -> Html {
    (props.view)(&props.page)
}

/// SVG that our own drawing code made from numbers and constants. The visitor's text never goes here.
pub(super) fn drawing(svg: String) -> Html {
    Html::from_html_unchecked(svg.into())
}

pub(super) fn true_or_false(is_true: bool) -> &'static str {
    if is_true { "true" } else { "false" }
}
