use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Calls `on_timeout` once, after `delay` milliseconds if there is a delay. The wait starts again
/// whenever the delay or `subject` changes.
///
/// Dropping a `Timeout` cancels it, so none outlives its reason or its component.
#[hook]
pub(crate) fn use_timeout<T>(subject: T, delay: Option<u32>, on_timeout: Callback<()>)
where
    T: PartialEq + 'static,
{
    use_effect_with((subject, delay), move |_| {
        let timer = delay.map(|delay| Timeout::new(delay, move || on_timeout.emit(())));
        move || drop(timer)
    });
}
