//! The one argument that every tab's `update` takes.

use std::rc::Rc;

use fastrand::Rng;

use super::browser::Environment;
use super::browser::sound::Sound;
use super::document::{HistoryEntry, Problem};
use super::effect::{Clipping, Effect};
use super::persistence::Slot;
use super::persistence::records::RecordsChange;
use super::workspace::{AlertMessage, Workspace};

/// What an update may read and change, and its way to ask for something of the browser. It is no
/// Yew context: those are in `hooks.rs`.
#[derive(Clone)]
pub(crate) struct UpdateContext {
    pub workspace: Workspace,
    pub environment: Environment,
    pub rng: Rng,
    effects: Vec<Effect>,
}

impl UpdateContext {
    pub fn new(seed: u64, environment: Environment) -> Self {
        let workspace = Workspace { today: environment.today, ..Workspace::default() };
        Self { workspace, environment, rng: Rng::with_seed(seed), effects: Vec::new() }
    }

    pub fn set_environment(&mut self, environment: Environment) {
        self.environment = environment;
        self.workspace.today = environment.today;
    }

    pub fn problem(&self) -> &Problem {
        self.workspace.problem()
    }

    pub fn warn(&mut self, message: AlertMessage) {
        self.workspace.warn(message);
    }

    /// The store carries it out after the next render.
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn show_address(&mut self, history_entry: HistoryEntry) {
        self.ask(Effect::ShowAddress(history_entry));
    }

    pub fn play(&mut self, sound: Sound) {
        if self.workspace.preferences.sound {
            self.ask(Effect::Play(sound));
        }
    }

    pub fn save(&mut self, slot: Slot, text: String) {
        self.ask(Effect::Save(slot, text));
    }

    pub fn save_scores(&mut self) {
        self.save(Slot::Scores, self.workspace.scores.write());
    }

    /// The page's own copy changes too, for where nothing can be stored.
    pub fn change_records(&mut self, change: RecordsChange) {
        change.apply(Rc::make_mut(&mut self.workspace.records));
        self.ask(Effect::ChangeRecords(change));
    }

    /// Takes down the last confirmation, so that a second copy is confirmed, and read out, anew.
    pub fn copy(&mut self, clipping: Clipping, confirmation: &'static str) {
        self.workspace.confirmation = None;
        self.ask(Effect::Copy { clipping, confirmation });
    }
}
