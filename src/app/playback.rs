//! A position in a sequence of steps, such as the hops of a route. Any tab can keep one in its model;
//! the `Controls` component shows it and, through `use_playback`, moves it on.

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
        let at = |step: usize| Self { has_stepped: step.abs_diff(self.step) == 1, ..Self::paused(step, self.last) };
        match control {
            Control::PlayPause if self.step == self.last => Self::playing(self.last),
            Control::PlayPause => Self { is_playing: !self.is_playing, ..self },
            Control::First => at(0),
            Control::Back => at(self.step.saturating_sub(1)),
            Control::Forward => at(self.step + 1),
            Control::Last => at(self.last),
            Control::GoTo(step) => at(step),
            Control::Tick if self.is_playing => Self { is_playing: self.step + 1 < self.last, ..at(self.step + 1) },
            Control::Tick => self,
        }
    }
}
