//! What the state asks of the browser, and what the browser tells the state.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::page::Page;
use crate::browser::{self, address, dom, sound, storage};
use crate::practice::Records;
use crate::state::{Action, RecordsChange, Scheme};

#[hook]
pub(super) fn use_effects(page: &Page) {
    use_timer(page);
    use_listeners(page);

    let shown = use_mut_ref(|| Shown { page: page.clone(), entry: page.entry, revision: None });
    let page = page.clone();
    use_effect(move || shown.borrow_mut().catch_up(page));
}

/// How far the browser has been brought up to date.
struct Shown {
    page: Page,
    entry: u32,
    revision: Option<u32>,
}

impl Shown {
    fn catch_up(&mut self, page: Page) {
        if self.revision.replace(page.revision) != Some(page.revision) {
            browser::mark_page("data-board", page.preferences.theme.id());
            browser::mark_page("data-scheme", Scheme::CHOICES[page.preferences.scheme as usize].1);
            // The visitor may have pressed Back again by now, and that address is not ours to replace.
if let Some(fragment) = page.fragment().filter(|_| page.opened.as_deref().is_none_or(|opened| opened == address::fragment())) {
                address::show(&fragment, self.entry != page.entry);
                self.entry = page.entry;
            }
        }
        act_on_signals(&page, &std::mem::replace(&mut self.page, page.clone()));
    }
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

#[hook]
fn use_listeners(page: &Page) {
    let (on_address, on_storage) = (page.dispatcher.clone(), page.dispatcher.clone());
    use_effect_with((), move |()| {
        let listeners = (
            address::on_change(move |fragment| on_address.dispatch(Action::Open(fragment))),
            storage::on_change(move || {
                let stored = |key| storage::read(key).unwrap_or_default();
                on_storage.dispatch(Action::StoredPreferences(stored(storage::PREFERENCES)));
                on_storage.dispatch(Action::StoredRecords(stored(storage::RECORDS)));
            }),
            dom::dismiss_like_a_menu("appearance"),
        );
        move || drop(listeners)
    });
}

fn act_on_signals(page: &Page, before: &Page) {
    if let Some(tap) = page.sound.since(&before.sound) {
        sound::play(tap);
    }
    if let Some(preferences) = page.preferences_change.since(&before.preferences_change) {
        storage::write(storage::PREFERENCES, &preferences.write());
    }
    match page.records_change.since(&before.records_change) {
        Some(RecordsChange::Clear) => storage::remove(storage::RECORDS),
        Some(RecordsChange::Add(score)) => {
            // Adding to what is stored now keeps what another tab has added.
            let mut records = Records::read(&storage::read(storage::RECORDS).unwrap_or_default());
            records.add(score);
            if storage::write(storage::RECORDS, &records.write()) {
                page.send(Action::StoredRecords(records.write()));
            }
        }
        None => {}
    }
}
