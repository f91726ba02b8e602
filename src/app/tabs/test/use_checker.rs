//! Keeps the checker's worker running while the tab is in view, and passes on what it and the model
//! say.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::app::actions::TestAction;
use crate::app::browser;
use crate::app::browser::worker::{Checker, Sandbox, SandboxEvent};
use crate::app::contexts::use_dispatch;
use crate::checker::messages::{Request, ToChecker, ToPage};

/// Sends `request`, and dispatches the report that answers it. Returns how many pairs a run has
/// answered.
///
/// The worker is started again whenever `restarts` changes.
#[hook]
pub(super) fn use_checker(request: Option<Rc<Request>>, restarts: u32) -> usize {
    let dispatch = use_dispatch();
    let checker: Rc<RefCell<Option<Checker>>> = use_mut_ref(|| None);
    let sandbox: Rc<RefCell<Option<Sandbox>>> = use_mut_ref(|| None);
    let is_ready = use_state_eq(|| false);
    let answered = use_state_eq(|| 0);

    let on_message = {
        let checker = checker.clone();
        let sandbox = sandbox.clone();
        let is_ready = is_ready.setter();
        let answered = answered.setter();
        Callback::from(move |message| match message {
            Some(ToPage::Ready) => is_ready.set(true),
            Some(ToPage::Launch { launch, script }) => {
                sandbox.replace(Sandbox::start(&script, relay(launch, checker.clone())));
            }
            Some(ToPage::Progress(pairs)) => answered.set(pairs),
            Some(ToPage::Report { request, report }) => {
                sandbox.take();
                dispatch.send(TestAction::Answered { request, report });
            }
            None => {
                sandbox.take();
                is_ready.set(false);
                dispatch.send(TestAction::CheckerFailed);
            }
        })
    };
    use_effect_with(restarts, {
        let checker = checker.clone();
        let sandbox = sandbox.clone();
        move |_| {
            checker.replace(Checker::start(on_message));
            yew::platform::spawn_local(browser::store_checker_for_offline_use());
            move || drop((checker.take(), sandbox.take()))
        }
    });

    let progress = answered.setter();
    use_effect_with(request.filter(|_| *is_ready), move |request| {
        if let (Some(request), Some(checker)) = (request, &*checker.borrow()) {
            sandbox.take();
            progress.set(0);
            checker.send(&ToChecker::Request(request.clone()));
        }
    });
    *answered
}

/// Hands what one launch's sandbox says to the checker.
fn relay(launch: u32, checker: Rc<RefCell<Option<Checker>>>) -> Callback<SandboxEvent> {
    Callback::from(move |event| {
        if let Some(checker) = &*checker.borrow() {
            checker.send(&match event {
                SandboxEvent::Line(line) => ToChecker::Printed { launch, line },
                SandboxEvent::Error { message, line } => ToChecker::Died { launch, message, line },
            });
        }
    })
}
