//! Ties a session to the worker's messages and its clock.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::futures::spawn_local;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync, MessageEvent};

use super::download::{Interpreter, download};
use super::messages::{ToChecker, ToPage};
use super::opening::open;
use super::reading::MAX_DRIVER_OUTPUT;
use super::sandbox::News;
use super::scope::scope;
use super::session::Session;
use crate::check::program::{Language, ProgramError};

/// In milliseconds. Between two slices of work the worker takes in its messages.
const SLICE: u64 = 30;
const CHECK_TIME_EVERY: u32 = 100;

#[derive(Default)]
struct Worker {
    session: Session,
    timer: Option<Timeout>,
    /// The timer is for work that is waiting, and not only for a look at the clock.
    is_due: bool,
    /// The last that was used. A hang means starting it again.
    interpreter: Option<Interpreter>,
}

type Shared = Rc<RefCell<Worker>>;

/// Serves the page until the page ends the worker.
pub fn run() {
    let shared = Shared::default();
    let on_message = move |event: &web_sys::Event| {
        let parts: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        let bytes = Uint8Array::new(&parts.get(0)).to_vec();
        match postcard::from_bytes(&bytes).expect("the page is of the same build") {
            ToChecker::Request(request) => {
                shared.borrow_mut().session.take_request(request);
                wake(&shared);
            }
            ToChecker::Open(paths) => open_files(&paths, &parts.get(1).unchecked_into()),
            ToChecker::Printed { launch, line } => tell(&shared, launch, News::Line(line)),
            ToChecker::Died { launch, message, line } => {
                let error = ProgramError { line, ..ProgramError::new(message) };
                tell(&shared, launch, News::Died(error));
            }
            ToChecker::Refused { launch } => tell(&shared, launch, News::Refused),
        }
    };
    EventListener::new(&scope(), "message", on_message).forget();
    send(&ToPage::Ready);
}

fn open_files(paths: &[String], files: &Array) {
    let read = |path: &str| {
        let index = paths.iter().position(|known| known == path)?;
        let file: Blob = files.get(index as u32).unchecked_into();
        let beginning = file.slice_with_i32_and_i32(0, MAX_DRIVER_OUTPUT as i32).ok()?;
        // Unlike `Blob.text`, this follows a byte order mark, which PowerShell's UTF-16 has.
        FileReaderSync::new().ok()?.read_as_text(&beginning).ok()
    };
    send(&ToPage::Opened(open(paths, &read)));
}

fn tell(shared: &Shared, launch: u32, news: News) {
    shared.borrow_mut().session.take_news(launch, news);
    wake(shared);
}

fn wake(shared: &Shared) {
    if !shared.borrow().is_due {
        schedule(shared);
    }
}

fn schedule(shared: &Shared) {
    let mut worker = shared.borrow_mut();
    worker.is_due = worker.session.has_work();
    let delay = if worker.is_due { 0 } else { CHECK_TIME_EVERY };
    let shared = shared.clone();
    worker.timer = (worker.is_due || worker.session.is_running()).then(|| {
        Timeout::new(delay, move || {
            work(&shared);
            schedule(&shared);
        })
    });
}

fn work(shared: &Shared) {
    let session = &mut shared.borrow_mut().session;
    let ends_at = now() + SLICE;
    loop {
        session.step(now());
        for message in session.orders.messages.drain(..) {
            send(&message);
        }
        if let Some(language) = session.orders.interpreter.take() {
            spawn_local(launch_interpreter(shared.clone(), language, session.orders.launch));
        }
        if !session.has_work() || now() > ends_at {
            break;
        }
    }
}

async fn launch_interpreter(shared: Shared, language: Language, launch: u32) {
    let is_wanted = || shared.borrow().session.is_waiting_for(launch);
    let on_progress = |bytes, total| {
        tell(&shared, launch, News::Downloading { bytes, total });
        is_wanted()
    };
    let kept = shared.borrow().interpreter.clone().filter(|kept| kept.language == language);
    let fetched = match kept {
        Some(interpreter) => Ok(interpreter),
        None => download(language, &on_progress).await,
    };
    if is_wanted() && fetched.is_err() {
        send(&ToPage::NotFetched);
    }
    let outcome = fetched.map(|interpreter| {
        if is_wanted() {
            let script = interpreter.script.clone();
            send_with(&ToPage::Launch { launch, script }, &interpreter.files);
        }
        shared.borrow_mut().interpreter = Some(interpreter);
    });
    tell(&shared, launch, News::Downloaded(outcome));
}

fn send(message: &ToPage) {
    send_with(message, &JsValue::UNDEFINED);
}

fn send_with(message: &ToPage, attachment: &JsValue) {
    let bytes = postcard::to_allocvec(message).expect("every message has a known length");
    let _ = scope().post_message(&Array::of2(&Uint8Array::from(&bytes[..]), attachment));
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
