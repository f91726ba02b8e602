//! The page's state and its pure update. Nothing here knows of the browser.

mod action;
mod checking;
mod editing;
pub(crate) mod link;
mod look;
mod narration;
mod playback;
mod practising;
mod preferences;
mod problem;
mod scene;
mod solution;
#[cfg(test)]
mod tests;
mod update;

use std::rc::Rc;

pub(crate) use action::{Action, Edit, Field, Place, Practice, Switch, Tool};
pub(crate) use checking::{BASES, Checking};
pub(crate) use look::{BANDS, Look, Mark, band};
pub(crate) use narration::clock;
pub(crate) use playback::{Control, Playback};
pub(crate) use preferences::{Choices, NOTATIONS, Preferences, Scheme, Speed};
pub(crate) use problem::{End, Problem};
pub(crate) use scene::{Arrow, ArrowKind, MAX_SHOWN_HOPS, Scene};
pub(crate) use solution::Solution;

use crate::board::Square;
use crate::diagram::View;
use crate::practice::{Attempt, Difficulty, Records, Score};
use crate::search::Trace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Route,
    Search,
    Check,
    Practice,
}

impl Tab {
    pub const CHOICES: [(Self, &str, &str); 4] = [
        (Self::Route, "route", "Route"),
        (Self::Search, "search", "Search"),
        (Self::Check, "check", "Check"),
        (Self::Practice, "practice", "Practice"),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alert {
    pub place: Place,
    pub message: String,
    pub text_to_copy: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Place,
    Hop,
    Arrive,
}

/// What is to be done to the stored records, which another tab may have changed since they were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordsChange {
    Add(Score),
    Clear,
}

/// Asks the page to do something once. The count tells a repeat from the time before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signal<T> {
    pub count: u32,
    pub latest: Option<T>,
}

impl<T> Default for Signal<T> {
    fn default() -> Self {
        Self { count: 0, latest: None }
    }
}

impl<T: Copy> Signal<T> {
    /// What has been asked since the signal was as `earlier`.
    pub fn since(&self, earlier: &Self) -> Option<T> {
        self.latest.filter(|_| self.count != earlier.count)
    }

    fn send(&mut self, value: T) {
        (self.count, self.latest) = (self.count.wrapping_add(1), Some(value));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NextTick {
    /// In milliseconds.
    pub delay: u32,
    /// Tells it from the tick before.
    number: u32,
}

/// The world outside, at the time of an action.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outside {
    /// Milliseconds since any fixed moment.
    pub now: u64,
    pub reduced_motion: bool,
}

/// A copy is made for each action, so all that is large is behind an `Rc`.
#[derive(Clone, Default)]
pub(crate) struct State {
    pub problem: Problem,
    pub solution: Rc<Solution>,
    pub tab: Tab,
    pub tool: Tool,
    switches: u8,
    pub preferences: Preferences,

    pub journey: Playback,
    /// Made when the Search tab first needs it.
    pub trace: Option<Rc<Trace>>,
    pub searching: Playback,
    pub checking: Checking,
    /// Made when the Practice tab first needs it.
    pub attempt: Option<Attempt>,
    pub difficulty: Difficulty,
    queen: Option<Square>,
    pub records: Rc<Records>,

    history: editing::History,
    /// The tool of the stroke being painted.
    stroke: Option<Tool>,
    /// Text that was refused stays in its field, to be mended.
    rejected: Vec<(Field, Rc<str>)>,
    pub alert: Option<Alert>,

    /// Counts the actions other than ticks.
    pub revision: u32,
    ticks: u32,
    /// Counts the changes that deserve an entry in the browser's history.
    pub entry: u32,
    /// The fragment that was opened, until the visitor does something else.
    pub opened: Option<Rc<str>>,
    has_acted: bool,
    pub sound: Signal<Sound>,
    pub confirmation: Signal<&'static str>,
    pub preferences_change: Signal<Preferences>,
    pub records_change: Signal<RecordsChange>,
    seed: u64,
    outside: Outside,
}

impl State {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches & 1 << switch as u8 != 0
    }

    pub fn view(&self) -> View {
        let whole = View { size: self.problem.size(), flipped: self.is_on(Switch::Flipped), zoomed: false };
        View { zoomed: whole.is_crowded() && self.is_on(Switch::Zoomed), ..whole }
    }

    /// The playback that the tab in view controls.
    pub fn playback(&self) -> Playback {
        match self.tab {
            Tab::Route => self.journey,
            Tab::Search => self.searching,
            Tab::Check | Tab::Practice => Playback::default(),
        }
    }

    /// The tick that is due, if any is.
    pub fn next_tick(&self) -> Option<NextTick> {
        let playback = self.playback();
        let delay = match self.attempt_in_view() {
            // Long enough for the knight to be drawn on its start, and no longer.
            _ if playback.playing && playback.step == 0 => 40,
            _ if playback.playing => self.preferences.speed.step_millis(),
            Some(attempt) if attempt.is_on_the_clock() => 1000 - (attempt.elapsed % 1000) as u32,
            _ => return None,
        };
        Some(NextTick { delay, number: self.ticks })
    }

    /// The fragment for the address; `None` in mid-stroke, as browsers ration changes to it.
    pub fn fragment(&self) -> Option<String> {
        self.stroke.is_none().then(|| link::write(&self.problem, self.tab))
    }

    fn warn(&mut self, place: Place, message: String) {
        self.alert = Some(Alert { place, message, text_to_copy: None });
    }

    fn play(&mut self, sound: Sound) {
        if self.has_acted && self.preferences.sound {
            self.sound.send(sound);
        }
    }

    fn rng(&mut self) -> fastrand::Rng {
        self.seed = fastrand::Rng::with_seed(self.seed).u64(..);
        fastrand::Rng::with_seed(!self.seed)
    }
}
