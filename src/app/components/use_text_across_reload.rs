//! What has been typed in a field, but not accepted, outlasts a reload.

use yew::prelude::*;

use crate::app::browser::{address, dom};
use crate::app::persistence::{Fields, Slot, write_fields};

/// Stores the `unaccepted` text of the field with this `id` as the page closes. If the same address
/// is opened again, the field gets that text back through `restore`, and gets the focus, so that
/// Enter or leaving it submits the text as usual.
#[hook]
pub(super) fn use_text_across_reload(
    id: &'static str,
    unaccepted: Option<String>,
    restore: UseStateSetter<Option<String>>,
) {
    use_effect_with(unaccepted, move |unaccepted| {
        let listener = unaccepted
            .clone()
            .map(|text| dom::on_leaving_page(move || store(id, Some(text.clone()))));
        move || drop(listener)
    });
    use_effect_with((), move |()| {
        if let Some(text) = Fields(&stored_for_this_address()).get(id) {
            store(id, None);
            restore.set(Some(text));
            dom::focus_by_id(id);
        }
    });
}

fn stored_for_this_address() -> String {
    let stored = Slot::Typed.read();
    let is_for_here = Fields(&stored).get("address") == Some(address::current());
    if is_for_here { stored } else { String::new() }
}

/// The other fields' texts stay as they are.
fn store(id: &str, text: Option<String>) {
    let stored = stored_for_this_address();
    let others: Vec<_> =
        Fields(&stored).iter().filter(|(key, _)| !["v", "address", id].contains(&&**key)).collect();
    let mut fields = vec![("address", address::current())];
    fields.extend(others.iter().map(|(key, text)| (&**key, text.to_string())));
    fields.extend(text.map(|text| (id, text)));
    Slot::Typed.write(&write_fields(&fields));
}
