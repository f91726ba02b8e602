//! Carries out a trial's jobs in workers, one after another.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Message;
use crate::app::browser;
use crate::app::browser::worker::{Sandbox, WorkerEvent};
use crate::app::components::Button;
use crate::app::store::{Dispatch, use_dispatch};
use crate::check::Base;
use crate::check::program::{ALL_PAIRS, Interruption, LineKind, ProgramError, Script, Trial};

/// In milliseconds.
const CALL_TIME: u64 = 2000;
const RUN_TIME: u64 = 15_000;
const CHECK_EVERY: u32 = 100;
/// Messages that are not the driver's. A program that sends this many is flooding the page.
const MOST_STRAYS: usize = 1000;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub text: Rc<str>,
    pub call: Rc<str>,
    pub base: Option<Base>,
}

/// The Stop button and the progress bar. The program runs for as long as they are on the page.
#[component]
pub(super) fn Runner(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let answered = use_state_eq(|| 0);
    let run = use_memo((), |()| {
        let script = Script::new(&props.text);
        let call = Some(props.call.trim()).filter(|call| !call.is_empty());
        Run::start(Trial::new(call, props.base, Some(script.clone())), script, answered.setter(), dispatch)
    });
    let stop = move |_| {
        let mut run = run.borrow_mut();
        run.trial.stop();
        run.launch_next();
    };

    html! {
        <>
            <Button label="Stop" onclick={stop} />
            <progress aria-label="Pairs asked" value={answered.to_string()} max={ALL_PAIRS.to_string()} />
        </>
    }
}

/// The worker and the timer hold it weakly, so dropping it ends them both.
struct Run {
    this: Weak<RefCell<Self>>,
    trial: Trial,
    script: Script,
    sandbox: Option<Sandbox>,
    timer: Option<Timeout>,
    started_at: u64,
    heard_at: u64,
    strays: usize,
    show_progress: UseStateSetter<usize>,
    dispatch: Dispatch,
}

impl Run {
    fn start(
        trial: Trial,
        script: Script,
        show_progress: UseStateSetter<usize>,
        dispatch: Dispatch,
    ) -> Rc<RefCell<Self>> {
        let now = browser::now();
        let run = Rc::new_cyclic(|this| {
            let this = this.clone();
            RefCell::new(Self {
                this,
                trial,
                script,
                sandbox: None,
                timer: None,
                started_at: now,
                heard_at: now,
                strays: 0,
                show_progress,
                dispatch,
            })
        });
        run.borrow_mut().launch_next();
        run
    }

    fn callback<T>(&self, handle: impl Fn(&mut Self, T) + 'static) -> Callback<T> {
        let this = self.this.clone();
        Callback::from(move |input| {
            if let Some(run) = this.upgrade() {
                handle(&mut run.borrow_mut(), input);
            }
        })
    }

    fn launch_next(&mut self) {
        (self.sandbox, self.timer, self.strays, self.heard_at) = (None, None, 0, browser::now());
        let Some(job) = self.trial.next_job() else {
            return self.dispatch.send(Message::Finished(self.trial.report().map(Rc::new)).into());
        };
        self.sandbox = Sandbox::start(&self.script.for_job(&job), self.callback(Self::hear));
        match self.sandbox {
            Some(_) => self.wait(),
            None => self.end_job(Some(Interruption::Died(ProgramError {
                message: "The browser would not run it.".into(),
                line: None,
            }))),
        }
    }

    fn end_job(&mut self, interruption: Option<Interruption>) {
        self.trial.end_job(interruption);
        self.launch_next();
    }

    fn hear(&mut self, event: WorkerEvent) {
        match event {
            WorkerEvent::Error { message, line } => {
                self.end_job(Some(Interruption::Died(ProgramError { message, line })))
            }
            WorkerEvent::Line(line) => match self.trial.hear(&line) {
                LineKind::End => self.end_job(None),
                LineKind::Progress => self.heard_at = browser::now(),
                LineKind::Stray if self.strays < MOST_STRAYS => self.strays += 1,
                LineKind::Stray => self.end_job(Some(Interruption::Died(ProgramError {
                    message: "It flooded the page with messages.".into(),
                    line: None,
                }))),
            },
        }
    }

    fn wait(&mut self) {
        let check = self.callback(|run, ()| run.check());
        self.timer = Some(Timeout::new(CHECK_EVERY, move || check.emit(())));
    }

    fn check(&mut self) {
        let now = browser::now();
        self.show_progress.set(self.trial.answered());
        if now.saturating_sub(self.started_at) > RUN_TIME && self.trial.run_out_of_time() {
            self.launch_next();
        } else if now.saturating_sub(self.heard_at) > CALL_TIME {
            self.end_job(Some(Interruption::TimedOut));
        } else {
            self.wait();
        }
    }
}
