//! Running the visitor's program. A worker made from a `data:` address has an opaque origin, so it can
//! reach neither the page nor its storage, and it inherits the page's security policy.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, Event, HtmlInputElement, MessageEvent, Worker};
use yew::Callback;

pub(crate) enum WorkerEvent {
    Line(String),
    Error { message: String, line: Option<usize> },
}

/// Dropping it ends the worker, even in an endless loop.
pub(crate) struct Sandbox {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Sandbox {
    pub fn start(script: &str, on_event: Callback<WorkerEvent>) -> Option<Self> {
        let worker = Worker::new(&format!(
            "data:text/javascript;charset=utf-8,{}",
            String::from(js_sys::encode_uri_component(script))
        ))
        .ok()?;
        let on_line = on_event.clone();
        let messages = EventListener::new(&worker, "message", move |event| {
            if let Some(line) = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string()) {
                on_line.emit(WorkerEvent::Line(line));
            }
        });
        let options = gloo_events::EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", options, move |event| {
            // The program's error is reported to its author, and is not the page's.
            event.prevent_default();
            let error = event.dyn_ref::<ErrorEvent>();
            on_event.emit(WorkerEvent::Error {
                message: error.map_or("The browser would not run it.".into(), ErrorEvent::message),
                line: error.map(|error| error.lineno() as usize).filter(|&line| line > 0),
            });
        });
        Some(Self { worker, _listeners: [messages, errors] })
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The name and the text of each file chosen in the input that the event came from, up to `limit` bytes and one more.
pub(crate) async fn chosen_files(event: Event, limit: usize) -> Option<Vec<(String, String)>> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let list = input.files()?;
    let mut files = Vec::new();
    for file in (0..list.length()).filter_map(|index| list.get(index)) {
        let text = file.slice_with_i32_and_i32(0, limit as i32 + 1).ok()?.text().await.ok()?;
        files.push((file.name(), text.as_string()?));
    }
    // Choosing the same file again, once it is mended, must count as a change.
    input.set_value("");
    Some(files).filter(|files| !files.is_empty())
}
