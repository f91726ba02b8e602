//! The call that a trial traces: the one that is watched, or one for the report.

use super::Trial;
use super::stages::Stage;
use crate::board::{Size, Spelling};
use crate::check::Base;
use crate::check::program::find_call::evidence::Evidence;
use crate::check::program::find_call::tried::strongest;
use crate::check::program::pair::Pair;
use crate::check::program::report::findings::EarlyEnd;
use crate::check::program::run::call::{Call, Origin, Setup};
use crate::check::program::run::habits::Habits;
use crate::check::program::run::outcome::Outcome;
use crate::check::program::watch::Watched;
use crate::check::program::watch::tracing::{Tracing, TracingGoal};

/// For a program that has no example of its own.
const USUAL_PAIR: Pair = Pair::new([0, 0], [3, 3]);
/// Four moves, which is far enough for wasted work to show.
const PAIR_FOR_WORK: Pair = Pair::new([0, 0], [4, 4]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Test,
    /// With no pair, it is that of the program's own example.
    Watch(Option<Pair>),
}

impl Trial {
    /// Makes this a trial of one call. If the call is plain to see, it is traced before any is
    /// tried, so that its first steps show at once.
    pub fn watch(&mut self, pair: Option<Pair>) {
        self.purpose = Purpose::Watch(pair);
        self.clock.withdraw_second_try();
        if let Some(call) = self.finder.likeliest_call().cloned() {
            let has_an_eight =
                own_pair(&call).is_some_and(|it| it.numbers(Base::Zero).contains(&8));
            let base = self.base.unwrap_or(if has_an_eight { Base::One } else { Base::Zero });
            self.begin_tracing(self.watching_of(call, base));
        } else if self.is_over() {
            self.watch_chosen_call();
        }
    }

    fn watching_of(&self, call: Call, base: Base) -> Tracing {
        let first = if call.spelling() == Spelling::Pair { base.first() } else { 0 };
        let on_board = |Pair { from, to }| {
            let [from, to] = [from, to].map(|square| square.offset((-first, -first)));
            (Size::STANDARD.contains(from) && Size::STANDARD.contains(to))
                .then_some(Pair { from, to })
        };
        let asked = if let Purpose::Watch(pair) = self.purpose { pair } else { None };
        let pair = asked.or(own_pair(&call).and_then(on_board)).unwrap_or(USUAL_PAIR);
        Tracing::of_call(call, pair, base, TracingGoal::Verdict)
    }

    fn begin_tracing(&mut self, tracing: Tracing) {
        self.tracing = Some(tracing);
        self.stage = Stage::Tracing;
    }

    /// Once the finder is done. A search that does not work yet is the one most worth watching.
    pub(super) fn watch_chosen_call(&mut self) {
        let base = self.base.unwrap_or(Base::Zero);
        let traced = self.tracing.as_ref().filter(|tracing| tracing.step_count() > 0);
        let traced_call = traced.and_then(|traced| traced.call.as_ref());
        let tried = self.finder.discoveries.tried.iter();
        let unconvincing = strongest(tried.filter(|tried| tried.is_worth_watching()));
        let chosen_call = self.chosen.as_ref().map(|chosen| &chosen.call);
        let Some(call) = chosen_call.or(traced_call).or(unconvincing.map(|it| &it.call)) else {
            return self.watch_whole_program(base);
        };
        let traced = traced.filter(|traced| traced_call == Some(call) && traced.base == base);
        let Some(traced) = traced else {
            return self.begin_tracing(self.watching_of(call.clone(), base));
        };
        // An example may only be trying out a helper.
        let is_only_a_helper = call.is_plain_example()
            && !call.is_solvers_example()
            && !traced.has_collected_squares()
            && self.chosen.as_ref().is_none_or(|chosen| chosen.evidence == Evidence::Nothing);
        if is_only_a_helper {
            self.watch_whole_program(base);
        } else {
            self.stage = Stage::Over;
        }
    }

    fn watch_whole_program(&mut self, base: Base) {
        self.stage = Stage::Over;
        let Some(program) = &self.program else { return };
        let setup = Setup {
            entry: program.entries().first().copied().unwrap_or_default(),
            is_main: true,
            edits: vec![Vec::new(); program.files.len()],
            example: None,
            counts_from_zero: false,
        };
        self.begin_tracing(Tracing::of_whole_program(setup, base));
    }

    /// A call that has ended well can be judged only once the finder has learnt the program's habits.
    pub(super) fn end_tracing(&mut self) {
        let has_plain_ending = self.tracing.as_ref().is_some_and(|tracing| {
            let error = tracing.reply.as_ref().and_then(|it| it.error_report.error.as_ref());
            let has_crashed = error.is_some_and(|error| error.line.is_some());
            tracing.step_count() > 0 && (tracing.has_run_away() || has_crashed)
        });
        let is_done = has_plain_ending || self.finder.is_over();
        self.stage = if is_done { Stage::Over } else { Stage::FindingCall };
    }

    /// After the last pair: the smallest call that runs away or else fails, or a long one if none does.
    pub(super) fn trace_for_report(&mut self) {
        self.stage = Stage::Over;
        let can_run = self.program.is_some() && self.early_end != Some(EarlyEnd::WouldNotStart);
        let Some(findings) = self.findings().ok().filter(|_| can_run) else { return };
        let (pair, goal) = match findings.outcome_to_trace() {
            Some(outcome) => (outcome.pair, TracingGoal::LastMoment),
            None if self.has_failure() => return,
            None => (PAIR_FOR_WORK, TracingGoal::Lines),
        };
        self.begin_tracing(Tracing::of_call(findings.call.clone(), pair, self.base(), goal));
    }

    /// What is known so far of the call that is watched.
    pub fn watched(&self) -> Option<Watched> {
        let tracing = self
            .tracing
            .as_ref()
            .filter(|tracing| tracing.step_count() > 0 || tracing.reply.is_some())?;
        let has_ended = self.is_over() && tracing.is_over();
        let outcome = has_ended.then(|| match &tracing.reply {
            Some(reply) => Outcome::of(tracing.pair, reply, &self.habits_of(tracing)),
            None => Outcome::timed_out(tracing.pair),
        });
        Some(tracing.watched(outcome.as_ref(), self.program.as_ref()?))
    }

    /// The watched call has taken long, and is being given more time.
    pub fn is_waiting_for_watched_call(&self) -> bool {
        self.tracing.as_ref().is_some_and(Tracing::is_untraced)
    }

    pub fn traced_steps(&self) -> usize {
        self.tracing.as_ref().map_or(0, Tracing::step_count)
    }

    fn habits_of(&self, tracing: &Tracing) -> Habits {
        match &self.chosen {
            Some(chosen) => chosen.habits.counting_from(tracing.base),
            None => Habits::plain(tracing.base, tracing.reading().spelling()),
        }
    }
}

/// The squares of the example that `call` repeats, as they are written.
fn own_pair(call: &Call) -> Option<Pair> {
    if let Origin::Example { written, .. } = call.origin { Some(written) } else { None }
}
