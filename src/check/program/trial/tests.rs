//! A trial against a made-up program, on a clock that the test moves.

use super::*;
use crate::check::program::ProgramReport;

const LIMITS: Limits = Limits { call: 3000, failing_run: 60_000 };
const FOR_EVER: u64 = u64::MAX;
const FAR_PAIR: Pair = Pair::new([0, 0], [7, 7]);

/// What a call does: how long it takes, and its error if it has one.
type Behaviour = (u64, Option<&'static str>);

struct Ran {
    trial: Trial,
    now: u64,
}

/// `behave` is given the pair, and how many calls this launch has already had.
fn run(until: u64, behave: impl Fn(Pair, usize) -> Behaviour) -> Ran {
    let mut ran = Ran::start();
    while let Some(job) = ran.trial.next_job() {
        ran.trial.begin(&job, ran.now);
        let interruption = ran.launch(&job, until, &behave);
        if ran.now >= until {
            ran.trial.run_out_of_time();
        } else {
            ran.trial.end_job(interruption);
        }
    }
    ran
}

impl Ran {
    fn start() -> Self {
        let source = (String::new(), "path([0, 0], [3, 3]); function path(a, b) {}".into());
        let program = Program::of_javascript(vec![source], &|_| None);
        Self { trial: Trial::new(program, None, None, LIMITS).unwrap(), now: 0 }
    }

    fn launch(
        &mut self,
        job: &Job,
        until: u64,
        behave: &impl Fn(Pair, usize) -> Behaviour,
    ) -> Option<Interruption> {
        self.trial.hear("@knight ready", self.now);
        for (earlier_calls, &pair) in job.pairs.iter().enumerate() {
            let (time, error) = behave(pair, if job.is_each_afresh { 0 } else { earlier_calls });
            let patience = self.trial.patience();
            self.now += time.min(patience);
            if time > patience || self.now >= until {
                return Some(Interruption::TimedOut);
            }
            let [x1, y1, x2, y2] = pair.numbers(job.base);
            let route = pair.shortest_route().into_iter().map(<[i32; 2]>::from);
            let (route, error) = (Vec::from_iter(route), error.unwrap_or_default());
            let line = format!("@knight {x1},{y1},{x2},{y2} |{route:?}|{error}|1");
            if self.trial.hear(&line, self.now) == OutputLine::End {
                break;
            }
        }
        None
    }

    fn report(&self) -> ProgramReport {
        self.trial.report().unwrap()
    }
}

#[test]
fn a_slow_pair_gets_a_second_try_and_is_named() {
    let report = run(FOR_EVER, |pair, _| (if pair == FAR_PAIR { 5000 } else { 1 }, None)).report();
    assert_eq!(report.passed, ALL_PAIRS);
    assert_eq!(report.notes[0], "The program is slow: path([0, 0], [7, 7]) took 5 seconds.");
}

#[test]
fn patience_grows_with_a_program_that_slows_at_each_move() {
    let ran = run(FOR_EVER, |pair, _| (8u64.pow(pair.fewest_moves() as u32) / 4, None));
    assert_eq!(ran.report().passed, ALL_PAIRS);
}

#[test]
fn only_the_first_hang_gets_a_second_try() {
    let ran = run(FOR_EVER, |_, _| (FOR_EVER, None));
    assert!(ran.report().headline.contains("endless loop"));
    let silent_trace = 10_000;
    assert_eq!(ran.now, 3000 + 20_000 + 3 * 3000 + silent_trace);
}

#[test]
fn a_hang_that_an_earlier_call_causes_is_not_slowness() {
    let report =
        run(FOR_EVER, |_, earlier| (if earlier > 0 { FOR_EVER } else { 1 }, None)).report();
    assert_eq!(report.diagnoses[0].key, "leftover_state");
}

#[test]
fn endless_printing_and_recursion_end_the_run_as_a_hang_does() {
    let hung = run(FOR_EVER, |_, _| (FOR_EVER, None)).report();
    for error in ["It printed more than 5 MB. Is it in an endless loop?", "RecursionError: deep"] {
        assert_eq!(run(FOR_EVER, |_, _| (500, Some(error))).report().pairs, hung.pairs);
    }
}

#[test]
fn only_a_program_that_has_failed_is_spared_the_rest() {
    assert_eq!(run(FOR_EVER, |_, _| (100, None)).report().passed, ALL_PAIRS);
    let wrong = run(FOR_EVER, |pair, _| (100, (pair.to.x == 7).then_some("TypeError")));
    assert_eq!((wrong.report().pairs, wrong.trial.can_go_on()), (601, true));
}

#[test]
fn a_program_that_prints_much_is_asked_every_pair_in_several_launches() {
    let mut ran = Ran::start();
    ran.trial.longest_output = MOST_OUTPUT_OF_JOB / 100;
    let mut largest_job = 0;
    while let Some(job) = ran.trial.next_job() {
        largest_job = largest_job.max(job.pairs.len());
        ran.trial.begin(&job, ran.now);
        let interruption = ran.launch(&job, FOR_EVER, &|_, _| (1, None));
        ran.trial.end_job(interruption);
    }
    assert_eq!((ran.report().passed, largest_job), (ALL_PAIRS, 100));
}

#[test]
fn when_the_time_is_up_a_program_that_has_failed_nothing_gets_no_verdict() {
    let question = run(100_400, |_, _| (100, None)).trial.report().unwrap_err();
    assert!(question.headline.contains("no verdict. It answered 1,000 of"), "{question:?}");
    assert_eq!(question.details[0], "The rest would take about 5 minutes.");
    assert!(run(10_000, |_, _| (FOR_EVER, None)).trial.report().is_err());
}
