//! Keeps the checker's worker running while the tab is in view, and passes on what it, its sandbox
//! and the model say.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::app::actions::TestAction;
use crate::app::browser::files::ChosenFiles;
use crate::app::browser::worker::{Checker, CheckerEvent, Sandbox, SandboxEvent};
use crate::app::browser::{dom, offline};
use crate::app::hooks::{Dispatch, use_dispatch};
use crate::app::persistence::Slot;
use crate::checker::messages::{Request, ToChecker, ToPage};

/// Both are ended when they are dropped.
#[derive(Default)]
struct Workers {
    checker: Option<Checker>,
    sandbox: Option<Sandbox>,
}

/// Sends `request`, and dispatches the answers to it. Returns a callback that opens files.
///
/// The worker is started again whenever `restarts` changes.
#[hook]
pub(super) fn use_checker(request: Option<Rc<Request>>, restarts: u32) -> Callback<ChosenFiles> {
    let dispatch = use_dispatch();
    let workers = use_mut_ref(Workers::default);

    use_effect_with(restarts, {
        let workers = workers.clone();
        move |_| {
            let on_event = {
                let workers = workers.clone();
                Callback::from(move |event| hear_checker(event, &workers, &dispatch))
            };
            let checker = Checker::start(on_event);
            workers.borrow_mut().checker = checker;
            yew::platform::spawn_local(offline::store_checker());
            move || drop(workers.take())
        }
    });
    use_effect_with(request, {
        let workers = workers.clone();
        move |request| {
            let workers = &mut *workers.borrow_mut();
            workers.sandbox = None;
            if let (Some(request), Some(checker)) = (request, &mut workers.checker) {
                checker.send(&ToChecker::Request(request.clone()));
            }
        }
    });
    Callback::from(move |files| {
        if let Some(checker) = &mut workers.borrow_mut().checker {
            checker.open(files);
        }
    })
}

fn hear_checker(event: CheckerEvent, workers: &Rc<RefCell<Workers>>, dispatch: &Dispatch) {
    let CheckerEvent::Message(message, attachment) = event else {
        return dispatch.send(TestAction::CheckerFailed);
    };
    match message {
        ToPage::Ready => workers.borrow_mut().checker.iter_mut().for_each(Checker::note_ready),
        ToPage::Launch { launch, script } => {
            let sandbox = Sandbox::start(&script, &attachment, relay(launch, workers.clone()));
            workers.borrow_mut().sandbox = sandbox;
        }
        ToPage::Job(job) => workers.borrow().sandbox.iter().for_each(|sandbox| sandbox.send(&job)),
        ToPage::NotFetched => dispatch.send(TestAction::InterpreterNotFetched),
        ToPage::Opened(files) => dispatch.send(TestAction::Opened(files)),
        ToPage::Answer { request, answer } => {
            dispatch.send(TestAction::Answered { request, answer })
        }
    }
}

/// Hands what one launch's sandbox says to the checker.
fn relay(launch: u32, workers: Rc<RefCell<Workers>>) -> Callback<SandboxEvent> {
    Callback::from(move |event| {
        if let Some(checker) = &mut workers.borrow_mut().checker {
            checker.send(&match event {
                SandboxEvent::Line(line) => ToChecker::Printed { launch, line },
                SandboxEvent::Error { message, line } => ToChecker::Died { launch, message, line },
                SandboxEvent::Refused => ToChecker::Refused { launch },
            });
        }
    })
}

/// Keeps a mark in storage during a run. A page that is left or reloaded takes it away, so only one
/// that has crashed finds it there.
#[hook]
pub(super) fn use_running_mark(is_running: bool) {
    use_effect_with(is_running, |&is_running| {
        Slot::Running.write(if is_running { "v=1" } else { "" });
        let listener = dom::on_leaving_page(|| Slot::Running.remove());
        move || {
            drop(listener);
            Slot::Running.remove();
        }
    });
}
