//! Shows how far a program has got: as a bar on a terminal, and elsewhere as a note.

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

use super::children::now;
use crate::check::program::{ALL_PAIRS, Trial, rough_time};
use crate::cli::output::{printable, remark};
use crate::notation::grouped;

/// In milliseconds. A run that ends sooner needs no note.
const FIRST_NOTE_AFTER: u64 = 10_000;
const NOTE_EVERY: u64 = 60_000;

pub(super) struct ProgressDisplay {
    bar: ProgressBar,
    name: String,
    next_note_at: u64,
}

impl ProgressDisplay {
    pub fn new(name: &str, bars: &MultiProgress) -> Self {
        let style = ProgressStyle::with_template("{prefix} {bar:30} {pos} of {len} {wide_msg}")
            .expect("the template is valid");
        let name = printable(name);
        let bar = ProgressBar::new(ALL_PAIRS as u64).with_style(style).with_prefix(name.clone());
        Self { bar: bars.add(bar), name, next_note_at: now() + FIRST_NOTE_AFTER }
    }

    pub fn show(&mut self, trial: &Trial) {
        let time_left = trial.time_left().map(|time| format!("about {} to go", rough_time(time)));
        if !self.bar.is_hidden() {
            let message = trial.note_on_wait().or(time_left).unwrap_or_default();
            self.bar.set_position(trial.answered() as u64);
            if message != self.bar.message() {
                self.bar.set_message(message);
            }
        } else if let Some(time_left) = time_left.filter(|_| now() >= self.next_note_at) {
            self.next_note_at = now() + NOTE_EVERY;
            let answered = grouped(trial.answered());
            remark("note", &format!("{}: {answered} pairs so far, with {time_left}.", self.name));
        }
    }
}

impl Drop for ProgressDisplay {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
