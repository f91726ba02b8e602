//! Changing the text area that a key was pressed in. A browser counts its text in UTF-16.

use std::ops::Range;

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDocument, HtmlTextAreaElement};
use yew::TargetCast;

/// The bytes of `text`, which is the text area's value, that are selected.
pub(crate) fn selection(event: &Event, text: &str) -> Range<usize> {
    let field: HtmlTextAreaElement = event.target_unchecked_into();
    let in_bytes = |units: Option<u32>| {
        let before: Vec<u16> = text.encode_utf16().take(units.unwrap_or(0) as usize).collect();
        char::decode_utf16(before).flatten().map(char::len_utf8).sum()
    };
    in_bytes(field.selection_start().ok().flatten())..in_bytes(field.selection_end().ok().flatten())
}

/// Types `new_text` over the bytes in `range`, in the key's place. Only `execCommand` does that in
/// a way that Ctrl+Z can undo.
pub(crate) fn replace(event: &Event, range: Range<usize>, new_text: &str) {
    let field: HtmlTextAreaElement = event.target_unchecked_into();
    let text = field.value();
    let in_units = |bytes: usize| text[..bytes].encode_utf16().count() as u32;
    let _ = field.set_selection_range(in_units(range.start), in_units(range.end));
    let document: HtmlDocument = document().unchecked_into();
    let _ = document.exec_command_with_show_ui_and_value("insertText", false, new_text);
    event.prevent_default();
}
