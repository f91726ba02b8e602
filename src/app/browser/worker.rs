//! The page's workers: the Test tab's two, and the one that encodes a GIF.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, Event, MessageEvent, Worker};
use yew::Callback;

use super::files::ChosenFiles;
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

    fn post(&self, message: &JsValue) {
        let _ = self.worker.post_message(message);
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// A release build names its workers by their hashes, so `index.html` says where they are.
fn address_in(meta_selector: &str) -> Option<String> {
    document().query_selector(meta_selector).ok()??.get_attribute("content")
}

pub(crate) enum CheckerEvent {
    /// With its attachment.
    Message(ToPage, JsValue),
    /// The checker could not be fetched, or has stopped.
    Failed,
}

/// Our own worker, which reads and judges.
pub(crate) struct Checker {
    running: RunningWorker,
    /// What is sent before it is ready waits here.
    waiting: Option<Vec<Array>>,
}

impl Checker {
    pub fn start(on_event: Callback<CheckerEvent>) -> Option<Self> {
        let address = address_in("meta[name=checker]")?;
        let on_message = on_event.reform(|data: JsValue| {
            let parts: Array = data.unchecked_into();
            match postcard::from_bytes(&Uint8Array::new(&parts.get(0)).to_vec()) {
                Ok(message) => CheckerEvent::Message(message, parts.get(1)),
                Err(_) => CheckerEvent::Failed,
            }
        });
        let on_error = on_event.reform(|_| CheckerEvent::Failed);
        let running = RunningWorker::start(&address, on_message, on_error)?;
        Some(Self { running, waiting: Some(Vec::new()) })
    }

    pub fn note_ready(&mut self) {
        for parts in self.waiting.take().unwrap_or_default() {
            self.running.post(&parts);
        }
    }

    pub fn send(&mut self, message: &ToChecker) {
        self.send_with(message, &JsValue::UNDEFINED);
    }

    pub fn open(&mut self, ChosenFiles { paths, files }: ChosenFiles) {
        if !paths.is_empty() {
            self.send_with(&ToChecker::Open(paths), &files);
        }
    }

    fn send_with(&mut self, message: &ToChecker, attachment: &JsValue) {
        let Ok(bytes) = postcard::to_allocvec(message) else { return };
        let parts = Array::of2(&Uint8Array::from(&bytes[..]), attachment);
        match &mut self.waiting {
            Some(waiting) => waiting.push(parts),
            None => self.running.post(&parts),
        }
    }
}

pub(crate) enum SandboxEvent {
    Line(String),
    Error {
        message: String,
        line: Option<usize>,
    },
    /// The browser would not start it.
    Refused,
}

/// Runs the visitor's program. A worker made from a `data:` address has an opaque origin, so it can
/// reach neither the page nor its storage, and it inherits the page's security policy.
pub(crate) struct Sandbox(RunningWorker);

impl Sandbox {
    /// `files` are an interpreter's, and are its first message.
    pub fn start(script: &str, files: &JsValue, on_event: Callback<SandboxEvent>) -> Option<Self> {
        // Chromium allows an address 2 MB, and percent-encoding can triple a program.
        let bytes: String = script.bytes().map(char::from).collect();
        let address =
            format!("data:text/javascript;charset=utf-8;base64,{}", window().btoa(&bytes).ok()?);
        let on_line = on_event
            .reform(|data: JsValue| SandboxEvent::Line(data.as_string().unwrap_or_default()));
        let on_error = on_event.reform(|error: Option<ErrorEvent>| match error {
            Some(error) => SandboxEvent::Error {
                message: error.message(),
                line: Some(error.lineno() as usize).filter(|&line| line > 0),
            },
            None => SandboxEvent::Refused,
        });
        let running = RunningWorker::start(&address, on_line, on_error)?;
        running.post(files);
        Some(Self(running))
    }

    pub fn send(&self, job: &str) {
        self.0.post(&job.into());
    }
}

/// It answers each message with one of its own. `None` means that it has failed.
pub(crate) struct GifEncoder(RunningWorker);

impl GifEncoder {
    pub async fn start() -> Option<Self> {
        let address = address_in("meta[name=gif-encoder]")?;
        let encoder = Self(RunningWorker::start(&address, Callback::noop(), Callback::noop())?);
        encoder.next_message().await?;
        Some(encoder)
    }

    pub async fn ask(&self, message: &JsValue) -> Option<JsValue> {
        self.0.post(message);
        self.next_message().await
    }

    async fn next_message(&self) -> Option<JsValue> {
        let event = Promise::new(&mut |resolve, reject| {
            self.0.worker.set_onmessage(Some(&resolve));
            self.0.worker.set_onerror(Some(&reject));
        });
        Some(event.await.ok()?.unchecked_into::<MessageEvent>().data())
    }
}
