//! A visit without a browser: the reducer, and a stand-in for the address bar, storage and the
//! clipboard.

mod games;
mod keeping;
mod random;
mod safest;
mod sharing;

use strum::VariantArray;

use super::App;
use super::actions::{Action, Export, TestAction};
use super::browser::Environment;
use super::browser::storage::Storage;
use super::document::HistoryEntry;
use super::effect::{Clipping, Effect};
use super::persistence::Slot;
use super::tab::Tab;
use super::workspace::{ProblemField, Status};
use crate::board::{Spelling, Square};
use crate::checker::Session;
use crate::checker::messages::ToPage;
use crate::exercises::{Attempt, Day};

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[derive(Clone)]
pub(crate) struct Visit {
    pub app: App,
    /// The browser's history, up to the present entry.
    pub addresses: Vec<String>,
    pub clipboard: String,
    pub today: Day,
    storage: Vec<(Slot, String)>,
    now: u64,
}

impl Visit {
    pub fn to(fragment: &str) -> Self {
        let mut visit = Self {
            app: App::opened_at(""),
            addresses: vec![fragment.into()],
            clipboard: String::new(),
            storage: Slot::VARIANTS.iter().map(|&slot| (slot, String::new())).collect(),
            now: 0,
            today: Day(20_812),
        };
        visit.reload();
        visit
    }

    pub fn reload(&mut self) -> &mut Self {
        let (app, effects) =
            App::start(self.now, self.storage.clone(), self.link(), self.environment());
        self.app = app;
        self.perform(effects)
    }

    /// The same address, with only what outlasts a browser tab.
    pub fn in_a_new_tab(&self) -> Self {
        let mut visit = self.clone();
        for &slot in Slot::VARIANTS.iter().filter(|slot| slot.storage() == Storage::Session) {
            visit.stored(slot).clear();
        }
        visit.reload();
        visit
    }

    /// Finds what `other` has stored, as a second browser tab is told of it.
    pub fn hear_from(&mut self, other: &mut Self, slot: Slot) -> &mut Self {
        let text = other.stored(slot).clone();
        *self.stored(slot) = text.clone();
        self.act(Action::Load(slot, text))
    }

    /// The attempt on the board, in the homework or in Practice.
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.app.homework {
            Some(homework) => homework.attempt.as_ref(),
            None => self.app.practice.attempt(),
        }
    }

    /// Each action takes half a second.
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.now += 500;
        let effects = self.app.update(action.into(), self.environment());
        self.perform(effects)
    }

    pub fn go_to(&mut self, fragment: &str) -> &mut Self {
        self.addresses.push(fragment.into());
        self.act(Action::Open(fragment.into()))
    }

    pub fn back(&mut self) -> &mut Self {
        self.addresses.pop();
        self.act(Action::Revisit(self.link().into()))
    }

    pub fn click(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |visit, name| visit.act(Action::Pick(square(name))))
    }

    pub fn enter(&mut self, field: ProblemField, text: &str) -> &mut Self {
        self.act(Action::Type(field, text.into()))
    }

    pub fn copy(&mut self, export: Export) -> &str {
        &self.act(Action::Export(export)).clipboard
    }

    pub fn link(&self) -> &str {
        self.addresses.last().unwrap()
    }

    pub fn status(&self) -> String {
        self.app.status().announced().into()
    }

    pub fn error(&self) -> String {
        match self.app.status() {
            Status::Error { error, .. } => error,
            _ => String::new(),
        }
    }

    pub fn alert(&self) -> String {
        self.app
            .workspace()
            .alert
            .as_ref()
            .map(|alert| alert.message.describe(Spelling::Name))
            .unwrap_or_default()
    }

    pub fn caption(&self) -> String {
        let problem = self.app.workspace().problem();
        self.app.subject().caption(
            problem.size(),
            problem.safety.on(&problem.board),
            Spelling::Name,
        )
    }

    pub fn stored(&mut self, slot: Slot) -> &mut String {
        &mut self.storage.iter_mut().find(|(stored, _)| *stored == slot).unwrap().1
    }

    fn environment(&self) -> Environment {
        Environment { now: self.now, today: self.today, prefers_reduced_motion: false }
    }

    fn perform(&mut self, effects: Vec<Effect>) -> &mut Self {
        for effect in effects {
            match effect {
                Effect::ShowAddress(_) if self.app.fragment() == self.link() => {}
                Effect::ShowAddress(wanted) => {
                    if self.app.history_entry(wanted) == HistoryEntry::Same {
                        self.addresses.pop();
                    }
                    self.addresses.push(self.app.fragment());
                }
                Effect::Save(slot, text) => {
                    let merged = slot.merge(&text, || self.stored(slot).clone());
                    *self.stored(slot) = merged.clone().unwrap_or(text);
                    if let Some(merged) = merged {
                        self.act(Action::Load(slot, merged));
                    }
                }
                Effect::ChangeRecords(change) => {
                    let records = self.stored(Slot::Records);
                    *records = change.apply_to_stored(records);
                }
                Effect::Copy {
                    clipping: Clipping::Text(text) | Clipping::Link(text) | Clipping::Frame(text),
                    ..
                } => self.clipboard = text,
                Effect::Copy { clipping: Clipping::TextAndLink { text, fragment }, .. } => {
                    self.clipboard = format!("{text}\n#{fragment}");
                }
                Effect::Play(_)
                | Effect::DownloadGif
                | Effect::Download { .. }
                | Effect::Print
                | Effect::ReloadIfOutdated
                | Effect::Focus(_)
                | Effect::FocusGameOrBoard
                | Effect::RevealBoard
                | Effect::Reveal(_) => {}
            }
        }
        self.answer_as_checker()
    }

    /// Does at once what the Test tab's worker would.
    fn answer_as_checker(&mut self) -> &mut Self {
        if let Some(request) = self.app.test.request.clone().filter(|_| self.app.tab == Tab::Test) {
            let mut session = Session::default();
            session.take_request(request);
            session.step(self.now);
            for message in session.orders.messages {
                if let ToPage::Answer { request, answer } = message {
                    let action = TestAction::Answered { request, answer };
                    self.app.update(action.into(), self.environment());
                }
            }
        }
        self
    }
}
