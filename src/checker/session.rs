//! The checker's state, with no browser in it. Messages wait here, so that a new request or Stop
//! can pass them.

use std::collections::VecDeque;
use std::rc::Rc;

use super::messages::{Report, Request, Task, ToChecker, ToPage};
use super::reading::read;
use super::testing::{Testing, tested};
use crate::check::program::{ProgramError, Question};

#[derive(Default)]
pub(crate) struct Session {
    /// The latest request, until work on it begins.
    request: Option<Rc<Request>>,
    /// What the present launch has said: a line, or why it died.
    heard: VecDeque<Result<String, ProgramError>>,
    launch: u32,
    testing: Option<Testing>,
}

impl Session {
    pub fn receive(&mut self, message: ToChecker) {
        match message {
            ToChecker::Request(request) => self.request = Some(request),
            ToChecker::Printed { launch, line } if launch == self.launch => {
                self.heard.push_back(Ok(line))
            }
            ToChecker::Died { launch, message, line } if launch == self.launch => {
                self.heard.push_back(Err(ProgramError { line, ..ProgramError::new(message) }));
            }
            ToChecker::Printed { .. } | ToChecker::Died { .. } => {}
        }
    }

    pub fn has_work(&self) -> bool {
        self.request.is_some() || !self.heard.is_empty()
    }

    /// How many pairs have been answered, if a program is being tested.
    pub fn progress(&self) -> Option<usize> {
        self.testing.as_ref().map(Testing::answered)
    }

    /// Does one small piece of work. `now` is in milliseconds.
    pub fn step(&mut self, now: u64) -> Option<ToPage> {
        if let Some(request) = self.request.take() {
            return self.begin(&request, now);
        }
        let heard = self.heard.pop_front();
        let testing = self.testing.as_mut()?;
        let has_launch_ended = match heard {
            Some(Ok(line)) => testing.hear(&line, now),
            Some(Err(error)) => {
                testing.hear_death(error);
                true
            }
            None => testing.check_time(now),
        };
        if has_launch_ended { self.next_launch(now) } else { None }
    }

    fn begin(&mut self, request: &Request, now: u64) -> Option<ToPage> {
        let answer = |report| Some(ToPage::Report { request: request.number, report });
        let testing = match (request.task, self.testing.take()) {
            (Task::Stop, Some(mut testing)) => {
                testing.stop();
                Ok(testing)
            }
            (Task::Stop, None) => Err(Question::stopped()),
            (task, _) => match read(request) {
                Report::Runnable if task == Task::Run => Testing::new(request, now),
                report => return answer(report),
            },
        };
        match testing {
            Ok(testing) => self.testing = Some(testing),
            Err(question) => return answer(tested(Err(question))),
        }
        self.next_launch(now)
    }

    fn next_launch(&mut self, now: u64) -> Option<ToPage> {
        self.launch += 1;
        self.heard.clear();
        let step = self.testing.as_mut()?.next_step(self.launch, now);
        if matches!(step, ToPage::Report { .. }) {
            self.testing = None;
        }
        Some(step)
    }
}
