//! Ties a session to the worker's messages and its clock.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::messages::ToPage;
use super::session::Session;

/// In milliseconds. Between two slices of work the worker takes in its messages.
const SLICE: u64 = 30;
const CHECK_TIME_EVERY: u32 = 100;

#[derive(Default)]
struct Worker {
    session: Session,
    timer: Option<Timeout>,
    /// The timer is for work that is waiting, and not only for a look at the clock.
    is_due: bool,
    progress_sent_at: u64,
}

/// Serves the page until the page ends the worker.
pub fn run() {
    let worker = Rc::new(RefCell::new(Worker::default()));
    let on_message = move |event: &web_sys::Event| {
        let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        worker
            .borrow_mut()
            .session
            .receive(postcard::from_bytes(&bytes).expect("the page is of the same build"));
        if !worker.borrow().is_due {
            schedule(&worker);
        }
    };
    EventListener::new(&scope(), "message", on_message).forget();
    send(&ToPage::Ready);
}

fn schedule(shared: &Rc<RefCell<Worker>>) {
    let mut worker = shared.borrow_mut();
    worker.is_due = worker.session.has_work();
    let delay =
        if worker.is_due { Some(0) } else { worker.session.progress().map(|_| CHECK_TIME_EVERY) };
    let shared = shared.clone();
    worker.timer = delay.map(|delay| {
        Timeout::new(delay, move || {
            shared.borrow_mut().work();
            schedule(&shared);
        })
    });
}

impl Worker {
    fn work(&mut self) {
        let ends_at = now() + SLICE;
        loop {
            if let Some(message) = self.session.step(now()) {
                send(&message);
            }
            if !self.session.has_work() || now() > ends_at {
                break;
            }
        }
        if let Some(answered) = self.session.progress()
            && now() >= self.progress_sent_at + u64::from(CHECK_TIME_EVERY)
        {
            self.progress_sent_at = now();
            send(&ToPage::Progress(answered));
        }
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(message: &ToPage) {
    let bytes = postcard::to_allocvec(message).expect("every message has a known length");
    let _ = scope().post_message(&Uint8Array::from(&bytes[..]));
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
