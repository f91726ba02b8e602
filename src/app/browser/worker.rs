//! The Test tab's two kinds of worker, and the files that it is given.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, Event, HtmlInputElement, MessageEvent, Worker};
use yew::Callback;

use crate::checker::messages::{ToChecker, ToPage};

/// Dropping it ends the worker, even in an endless loop.
struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RunningWorker {
    /// `on_error` gets `None` if the worker could not be started at all.
    fn start(
        address: &str,
        on_message: Callback<JsValue>,
        on_error: Callback<Option<ErrorEvent>>,
    ) -> Option<Self> {
        let Ok(worker) = Worker::new(address) else {
            on_error.emit(None);
            return None;
        };
        let messages = EventListener::new(&worker, "message", move |event| {
            on_message.emit(event.unchecked_ref::<MessageEvent>().data());
        });
        let errors = EventListener::new(&worker, "error", move |event| {
            on_error.emit(event.dyn_ref().cloned())
        });
        // A worker's error is no failure of the page, and one that is ended while it loads reports
        // one afterwards.
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&worker, "error", options, Event::prevent_default).forget();
        Some(Self { worker, _listeners: [messages, errors] })
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Our own worker, which reads and judges.
pub(crate) struct Checker(RunningWorker);

impl Checker {
    /// `on_message` gets `None` if the checker could not be fetched, or has stopped.
    pub fn start(on_message: Callback<Option<ToPage>>) -> Option<Self> {
        let address =
            document().query_selector("meta[name=checker]").ok()??.get_attribute("content")?;
        let on_bytes = on_message
            .reform(|data: JsValue| postcard::from_bytes(&Uint8Array::new(&data).to_vec()).ok());
        RunningWorker::start(&address, on_bytes, on_message.reform(|_| None)).map(Self)
    }

    pub fn send(&self, message: &ToChecker) {
        if let Ok(bytes) = postcard::to_allocvec(message) {
            let _ = self.0.worker.post_message(&Uint8Array::from(&bytes[..]));
        }
    }
}

pub(crate) enum SandboxEvent {
    Line(String),
    Error { message: String, line: Option<usize> },
}

/// Runs the visitor's program. A worker made from a `data:` address has an opaque origin, so it can
/// reach neither the page nor its storage, and it inherits the page's security policy.
pub(crate) struct Sandbox {
    _worker: RunningWorker,
}

impl Sandbox {
    pub fn start(script: &str, on_event: Callback<SandboxEvent>) -> Option<Self> {
        let address = format!(
            "data:text/javascript;charset=utf-8,{}",
            String::from(js_sys::encode_uri_component(script))
        );
        let on_line = on_event
            .reform(|data: JsValue| SandboxEvent::Line(data.as_string().unwrap_or_default()));
        let on_error = on_event.reform(|error: Option<ErrorEvent>| SandboxEvent::Error {
            message: error
                .as_ref()
                .map_or("The browser would not run it.".into(), ErrorEvent::message),
            line: error.map(|error| error.lineno() as usize).filter(|&line| line > 0),
        });
        RunningWorker::start(&address, on_line, on_error).map(|_worker| Self { _worker })
    }
}

/// The name and the text of each file chosen in the input that the event came from, up to `limit`
/// bytes and one more.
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
