use yew::prelude::*;

use super::use_timeout;
use crate::app::action::Action;
use crate::app::browser::address;
use crate::app::store::Dispatch;

const RETRY_DELAY: u32 = 500;

/// Opens the addresses that the visitor goes to. While `is_refused`, it keeps asking the browser
/// again to show ours.
#[hook]
pub(crate) fn use_address(is_refused: bool, dispatch: &Dispatch) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let listener = address::on_change(move |fragment| dispatch.send(Action::Open(fragment)));
        move || drop(listener)
    });
    // Each retry clears `is_refused`, and another refusal sets it again, which starts a new wait.
    use_timeout((), is_refused.then_some(RETRY_DELAY), dispatch.callback(|()| Action::RetryAddress));
}
