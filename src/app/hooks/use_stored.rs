use yew::prelude::*;

use crate::app::action::Action;
use crate::app::browser::storage;
use crate::app::store::Dispatch;

/// Passes on what other browser tabs store.
#[hook]
pub(crate) fn use_stored(dispatch: &Dispatch) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let listener = storage::on_change(move |slot| dispatch.send(Action::Stored(slot, storage::read(slot))));
        move || drop(listener)
    });
}
