//! Keeps the address up to date, though browsers ration changes to it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;

use crate::app::actions::Action;
use crate::app::browser::address;
use crate::app::document::HistoryEntry;
use crate::app::hooks::Dispatch;
use crate::app::persistence::{Fields, Slot, write_fields};

const RETRY_DELAY: u32 = 500;

#[derive(Clone, Default)]
pub(super) struct AddressBar {
    refused: Rc<RefCell<Option<RefusedChange>>>,
}

struct RefusedChange {
    history_entry: HistoryEntry,
    _retry: Timeout,
}

impl AddressBar {
    pub fn show(&self, fragment: String, history_entry: HistoryEntry) {
        // A change that is still waiting is made with this one, and must keep its own entry.
        let history_entry = match self.refused.take() {
            Some(refused) if refused.history_entry == HistoryEntry::New => HistoryEntry::New,
            _ => history_entry,
        };
        if address::fragment() == fragment {
            if !address::has_been_shown() {
                address::replace(&fragment);
            }
        } else {
            match history_entry {
                HistoryEntry::New => address::push(&fragment),
                HistoryEntry::Same => address::replace(&fragment),
            }
        }
        if address::fragment() == fragment {
            Slot::RefusedAddress.remove();
            return;
        }
        let fields = [("shown", address::current()), ("wanted", fragment.clone())];
        Slot::RefusedAddress.write(&write_fields(&fields));
        let address_bar = self.clone();
        let retry = Timeout::new(RETRY_DELAY, move || address_bar.show(fragment, history_entry));
        self.refused.replace(Some(RefusedChange { history_entry, _retry: retry }));
    }

    /// Reports each fragment that the visitor goes to. It overrules any change that is waiting.
    pub fn listen(&self, dispatch: Dispatch) -> EventListener {
        let refused = self.refused.clone();
        address::on_change(move |fragment| {
            refused.take();
            if address::has_been_shown() {
                dispatch.send(Action::Revisit(fragment));
            } else {
                dispatch.send(Action::Open(fragment));
            }
        })
    }
}

/// The fragment that the visit starts with. After a reload, it may be one that had been refused.
pub(super) fn opening_fragment() -> String {
    let stored = Slot::RefusedAddress.read();
    let is_same_address = Fields(&stored).get("shown") == Some(address::current());
    let wanted = Fields(&stored).get("wanted").filter(|_| is_same_address);
    wanted.unwrap_or_else(address::fragment)
}
