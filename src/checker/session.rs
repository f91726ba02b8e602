//! The checker's state, with no browser in it. News waits here, so that a new request or Stop can
//! pass it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::colouring::tokens;
use super::messages::{Report, Request, RequestKind, Response, TestResult, Tested, ToPage, Token};
use super::program_run::ProgramRun;
use super::reading::read;
use super::sandbox::{News, Orders};

/// In milliseconds.
const PROGRESS_EVERY: u64 = 100;
const FINDINGS_EVERY: u64 = 1000;

#[derive(Default)]
pub(crate) struct Session {
    pub orders: Orders,
    /// The latest request, until work on it begins.
    request: Option<Rc<Request>>,
    /// With the launch that it is of.
    news: VecDeque<(u32, News)>,
    running: Option<ProgramRun>,
    /// A run that ended with pairs left to ask.
    paused: Option<ProgramRun>,
    progress_due: u64,
    findings_due: u64,
}

impl Session {
    pub fn take_request(&mut self, request: Rc<Request>) {
        self.request = Some(request);
    }

    pub(super) fn take_news(&mut self, launch: u32, news: News) {
        if self.is_waiting_for(launch) {
            self.news.push_back((launch, news));
        }
    }

    pub fn is_waiting_for(&self, launch: u32) -> bool {
        self.is_running() && launch == self.orders.launch
    }

    pub fn has_work(&self) -> bool {
        self.request.is_some() || !self.news.is_empty()
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Does one small piece of work. `now` is in milliseconds.
    pub fn step(&mut self, now: u64) {
        if let Some(request) = self.request.take() {
            self.begin(request, now);
        } else {
            let (launch, news) =
                self.news.pop_front().unwrap_or((self.orders.launch, News::Nothing));
            if let Some(testing) = self.running.as_mut().filter(|_| launch == self.orders.launch) {
                testing.hear(news, &mut self.orders, now);
            }
        }
        match self.running.take_if(|testing| testing.is_over()) {
            Some(testing) => self.finish(testing),
            None => self.tell_progress(now),
        }
    }

    fn begin(&mut self, request: Rc<Request>, now: u64) {
        self.news.clear();
        self.orders.interpreter = None;
        let running = self.running.take();
        let paused = self.paused.take().filter(|paused| paused.request.files == request.files);
        match (request.task, running, paused) {
            (RequestKind::Stop, Some(mut testing), _)
            | (RequestKind::Stop, None, Some(mut testing)) => {
                testing.request = request;
                self.finish(testing);
            }
            (RequestKind::Stop, None, None) => {
                let result = TestResult::Stopped;
                let tested = Tested { result, error_place: None, can_go_on: false };
                self.answer(request.number, Response::Finished(Rc::new(tested)));
            }
            (RequestKind::GoOn, _, Some(mut testing)) => {
                testing.go_on(request, &mut self.orders, now);
                self.running = Some(testing);
            }
            (task, _, paused) => {
                // The report that offers to go on is still there after one of its calls is watched.
                self.paused = paused.filter(|_| matches!(task, RequestKind::Watch(_)));
                let report = read(&request);
                self.answer(request.number, Response::Tokens(tokens_of_files(&request, &report)));
                self.answer(request.number, Response::Read(report.clone()));
                if let Report::Runnable(language, _) = report
                    && task != RequestKind::Read
                {
                    self.running =
                        Some(ProgramRun::start(request, language, &mut self.orders, now));
                }
            }
        }
    }

    fn finish(&mut self, mut testing: ProgramRun) {
        self.answer(testing.request.number, testing.finish());
        if testing.can_go_on() {
            self.paused = Some(testing);
        }
    }

    fn tell_progress(&mut self, now: u64) {
        let Some(testing) = self.running.as_mut().filter(|_| now >= self.progress_due) else {
            return;
        };
        self.progress_due = now + PROGRESS_EVERY;
        let mut answers = Vec::new();
        if now >= self.findings_due {
            self.findings_due = now + FINDINGS_EVERY;
            answers.extend(testing.found_so_far().map(Rc::new).map(Response::FoundSoFar));
        }
        answers.extend(testing.watched_so_far().map(Rc::new).map(Response::Watched));
        answers.push(Response::Progress(testing.progress()));
        let request = testing.request.number;
        for answer in answers {
            self.answer(request, answer);
        }
    }

    fn answer(&mut self, request: u32, answer: Response) {
        self.orders.messages.push(ToPage::Answer { request, answer });
    }
}

fn tokens_of_files(request: &Request, report: &Report) -> Vec<Vec<Token>> {
    let &Report::Runnable(language, _) = report else { return Vec::new() };
    request.files.iter().map(|file| tokens(language, &file.text)).collect()
}
