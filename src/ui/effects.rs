//! What the state asks of the browser, and what the browser tells the state.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::page::Page;
use crate::browser::{self, address, dom, sound, storage};
use crate::practice::Records;
use crate::state::{Action, RecordsChange, Scheme};

#[hook]
pub(super) fn use_effects(page: &Page) {
    use_timer(page);
    let bridge = use_mut_ref(|| Bridge::new(page));
    let page = page.clone();
    use_effect(move || bridge.borrow_mut().catch_up(page));
}

/// Listens to the browser, and remembers how far it has been brought up to date.
struct Bridge {
    page: Page,
    fragment: String,
    entry: u32,
    revision: Option<u32>,
    _listeners: Vec<EventListener>,
}

impl Bridge {
    fn new(page: &Page) -> Self {
        let (on_address, on_storage) = (page.dispatcher.clone(), page.dispatcher.clone());
        let mut listeners = Vec::from(dom::dismiss_like_a_menu("appearance"));
        listeners.push(address::on_change(move |fragment| on_address.dispatch(Action::Open(fragment))));
        listeners.push(storage::on_change(move || on_storage.dispatch(read_storage())));
        Self { page: page.clone(), fragment: String::new(), entry: page.entry, revision: None, _listeners: listeners }
    }

    /// The visitor may have changed the address a moment ago, with the news still on its way. So it is
    /// written only for a new problem, or to tidy the very link that was opened.
    fn update_address(&mut self, page: &Page) {
        let Some(fragment) = page.fragment() else { return };
        if page.opened.as_deref().map_or(fragment != self.fragment, |opened| opened == address::fragment()) {
            address::show(&fragment, self.entry != page.entry);
        }
        (self.fragment, self.entry) = (fragment, page.entry);
    }

    fn catch_up(&mut self, page: Page) {
        let is_new_action = self.revision.replace(page.revision) != Some(page.revision);
        if is_new_action {
            browser::mark_page("data-board", page.preferences.theme.id());
            browser::mark_page("data-scheme", Scheme::CHOICES[page.preferences.scheme as usize].1);
            self.update_address(&page);
        }
        if page.journey != self.page.journey || is_new_action {
            dom::reveal_current(".moves");
        }
        if page.alert != self.page.alert && page.alert.as_ref().is_some_and(|alert| alert.place.is_by_a_field()) {
            dom::reveal("[role=alert]");
        }
        act_on_signals(&page, &std::mem::replace(&mut self.page, page.clone()));
    }
}

pub(super) fn read_storage() -> Action {
    Action::Stored { preferences: storage::read(storage::PREFERENCES), records: storage::read(storage::RECORDS) }
}

/// The app's one timer. Any change of what it is waiting for drops it.
#[hook]
fn use_timer(page: &Page) {
    let dispatcher = page.dispatcher.clone();
    use_effect_with(page.next_tick(), move |next| {
        let timer = next.map(|next| Timeout::new(next.delay, move || dispatcher.dispatch(Action::Tick)));
        move || drop(timer)
    });
}

fn act_on_signals(page: &Page, before: &Page) {
    if let Some(tap) = page.sound.since(&before.sound) {
        yew::platform::spawn_local(sound::play(tap));
    }
    if let Some(preferences) = page.preferences_change.since(&before.preferences_change) {
        storage::write(storage::PREFERENCES, &preferences.write());
    }
    match page.records_change.since(&before.records_change) {
        Some(RecordsChange::Clear) => storage::remove(storage::RECORDS),
        Some(RecordsChange::Add(score)) => {
            // Adding to what is stored now keeps what another tab has added.
            let mut records = Records::read(&storage::read(storage::RECORDS));
            records.add(score);
            if storage::write(storage::RECORDS, &records.write()) {
                page.send(read_storage());
            }
        }
        None => {}
    }
}
