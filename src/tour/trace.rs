//! The backtracking search for a tour, a step at a time.

use super::backtracking::{Ending, Step, backtrack};
use super::{FIRST_STEPS, NoTour, Walk};
use crate::board::Square;

#[derive(PartialEq, Eq)]
pub(crate) struct TourTrace {
    pub start: Walk,
    steps: Vec<Step>,
    ending: Ending,
    pub result: Result<Vec<Square>, NoTour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TourMoment {
    Hopped,
    BackedUpFrom(Square),
    Toured,
    /// Backtracking was still stuck, and the rest of the search found a tour.
    Rescued,
    Failed(NoTour),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TourSnapshot {
    pub moment: TourMoment,
    pub walk: Walk,
    /// The hops that have not been tried from here, the next first, each with its number of onward
    /// moves.
    pub candidates: Vec<(Square, usize)>,
}

impl TourTrace {
    pub fn new(start: Walk) -> Self {
        let mut steps = Vec::new();
        let ending =
            backtrack(&mut start.clone(), start.squares + FIRST_STEPS, |step| steps.push(step));
        Self { result: start.solve(), start, steps, ending }
    }

    /// Unless backtracking found the tour, one more step gives the result.
    pub fn last_step(&self) -> usize {
        self.steps.len() + usize::from(self.ending != Ending::Toured)
    }

    /// Whether `step` is a dead end, or the first or last.
    pub fn is_milestone(&self, step: usize) -> bool {
        match self.steps.get(step).filter(|_| step > 0) {
            Some(&next) => next == Step::BackUp && self.steps[step - 1] != Step::BackUp,
            None => true,
        }
    }

    pub fn at(&self, step: usize) -> TourSnapshot {
        let mut walk = self.start.clone();
        let mut moment = TourMoment::Hopped;
        match &self.result {
            Ok(tour) if step == self.last_step() => {
                tour[1..].iter().for_each(|&square| walk.hop(square));
                moment = if self.ending == Ending::Toured {
                    TourMoment::Toured
                } else {
                    TourMoment::Rescued
                };
            }
            &Err(no_tour) if step == self.last_step() => moment = TourMoment::Failed(no_tour),
            _ => self.steps[..step].iter().for_each(|&step| moment = take(step, &mut walk)),
        }
        let mut untried = walk.candidates();
        match moment {
            TourMoment::Hopped if !walk.has_no_way_home() => {}
            TourMoment::BackedUpFrom(left) => {
                untried = untried.into_iter().skip_while(|&it| it != left).skip(1).collect()
            }
            _ => untried.clear(),
        }
        let candidates =
            untried.into_iter().map(|square| (square, walk.onward(square).count())).collect();
        TourSnapshot { moment, walk, candidates }
    }
}

fn take(step: Step, walk: &mut Walk) -> TourMoment {
    let left = walk.end();
    match step {
        Step::Hop(square) => {
            walk.hop(square);
            TourMoment::Hopped
        }
        Step::BackUp => {
            walk.back_up();
            TourMoment::BackedUpFrom(left)
        }
    }
}
