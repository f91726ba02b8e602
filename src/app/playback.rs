//! A position in a sequence of steps, such as the hops of a route, and the timer that moves it on.
//!
//! A tab keeps a [`Playback`] in its model, and hands it to the `Controls` component.

use yew::prelude::*;

use super::persistence::preferences::Speed;
use super::use_timeout::use_timeout;

/// Long enough for the first step to be drawn, and no longer.
const FIRST_DELAY: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    PlayPause,
    First,
    Back,
    Forward,
    Last,
    GoTo(usize),
    /// The timer has fired.
    Tick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Playback {
    pub step: usize,
    pub last: usize,
    pub is_playing: bool,
    /// The last change was a single step, so it may be animated.
    pub has_stepped: bool,
}

/// Sends one tick, a short while after each change to a `playback` that is playing. The tick changes
/// the playback, which starts the next wait.
#[hook]
pub(crate) fn use_playback(playback: Playback, speed: Speed, on_control: &Callback<Control>) {
    let delay = if playback.step == 0 { FIRST_DELAY } else { speed.step_millis() };
    let on_timeout = on_control.reform(|()| Control::Tick);
    use_timeout(playback, playback.is_playing.then_some(delay), on_timeout);
}

impl Playback {
    pub fn paused(step: usize, last: usize) -> Self {
        Self { step: step.min(last), last, is_playing: false, has_stepped: false }
    }

    pub fn playing(last: usize) -> Self {
        Self { is_playing: last > 0, ..Self::paused(0, last) }
    }

    /// Whether it has left its first step, and not reached its last.
    pub fn is_under_way(self) -> bool {
        0 < self.step && self.step < self.last
    }

    #[must_use]
    pub fn after(self, control: Control) -> Self {
        match control {
            Control::PlayPause if self.step == self.last => Self::playing(self.last),
            Control::PlayPause => Self { is_playing: !self.is_playing, ..self },
            Control::First => self.moved_to(0),
            Control::Back => self.moved_to(self.step.saturating_sub(1)),
            Control::Forward => self.moved_to(self.step + 1),
            Control::Last => self.moved_to(self.last),
            Control::GoTo(step) => self.moved_to(step),
            Control::Tick if self.is_playing => {
                Self { is_playing: self.step + 1 < self.last, ..self.moved_to(self.step + 1) }
            }
            Control::Tick => self,
        }
    }

    fn moved_to(self, step: usize) -> Self {
        Self { has_stepped: step.abs_diff(self.step) == 1, ..Self::paused(step, self.last) }
    }
}
