use yew::prelude::*;

use super::use_timeout;
use crate::app::playback::{Control, Playback};
use crate::app::preferences::Speed;

/// Long enough for the first step to be drawn, and no longer.
const FIRST_DELAY: u32 = 40;

/// Sends a tick after each step, for as long as `playback` is playing.
#[hook]
pub(crate) fn use_playback(playback: Playback, speed: Speed, on_control: &Callback<Control>) {
    let delay = if playback.step == 0 { FIRST_DELAY } else { speed.step_millis() };
    use_timeout(playback, playback.is_playing.then_some(delay), on_control.reform(|()| Control::Tick));
}
