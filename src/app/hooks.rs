//! The two Yew contexts through which panels and tabs reach the store. `Root` provides both.

use std::rc::Rc;

use yew::prelude::*;

use super::actions::Action;
use super::browser::{self, dom};
use super::use_timeout::use_timeout;
use super::workspace::Workspace;

/// Sends actions to the reducer.
#[derive(Clone, PartialEq)]
pub(crate) struct Dispatch(pub Callback<Action>);

impl Dispatch {
    pub fn send(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// A callback that makes an action of its input.
    pub fn callback<Input, A: Into<Action>>(
        &self,
        make: impl Fn(Input) -> A + 'static,
    ) -> Callback<Input> {
        self.0.reform(move |input| make(input).into())
    }

    /// A callback that always sends the same action.
    pub fn on_click(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        let action = action.into();
        self.callback(move |_| action.clone())
    }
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

/// Keeps the workspace's date right, for a component that may be left open past midnight.
#[hook]
pub(crate) fn use_date_check() {
    let check = use_dispatch().callback(|()| Action::CheckDate);
    let today = use_workspace().today;
    let delay = use_memo(today, |_| browser::time_until_tomorrow());
    use_timeout(today, Some(*delay), check.clone());
    // Timers stand still while a device sleeps.
    use_effect_with((), move |()| {
        let listeners = dom::on_return(check);
        move || drop(listeners)
    });
}
