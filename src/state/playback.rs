//! A position in a sequence of steps: the hops of a route, or the steps of the search.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    PlayPause,
    First,
    Back,
    Forward,
    Last,
    GoTo(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Playback {
    pub step: usize,
    pub last: usize,
    pub playing: bool,
    /// The last change was a single step, so it may be animated.
    pub stepped: bool,
}

impl Playback {
    pub fn paused(step: usize, last: usize) -> Self {
        Self { step: step.min(last), last, playing: false, stepped: false }
    }

    pub fn playing(last: usize) -> Self {
        Self { playing: last > 0, ..Self::paused(0, last) }
    }

    pub fn control(&mut self, control: Control) {
        let step = match control {
            Control::PlayPause if self.step == self.last => return *self = Self::playing(self.last),
            Control::PlayPause => return self.playing = !self.playing,
            Control::First => 0,
            Control::Back => self.step.saturating_sub(1),
            Control::Forward => self.step + 1,
            Control::Last => self.last,
            Control::GoTo(step) => step,
        };
        *self = Self { stepped: step.abs_diff(self.step) == 1, ..Self::paused(step, self.last) };
    }

    pub fn tick(&mut self) {
        if self.playing {
            self.control(Control::Forward);
            self.playing = self.step < self.last;
        }
    }
}
