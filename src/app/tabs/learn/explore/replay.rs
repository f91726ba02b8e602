use std::rc::Rc;

use crate::app::document::Experiment;
use crate::diagram::{SearchTree, Sketch};
use crate::search::{Snapshot, Trace};
use crate::tour::{TourMoment, TourSnapshot, TourTrace, Walk};

/// A whole run, and its state at one step.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Replay {
    Search(Rc<Trace>, Rc<Snapshot>),
    Tour(Rc<TourTrace>, Rc<TourSnapshot>),
}

impl Replay {
    /// `None` while the problem lacks an end that the method needs.
    pub fn first(experiment: &Experiment) -> Option<Self> {
        let Experiment { problem, method, is_closed, .. } = experiment;
        let knight = problem.knight()?;
        let target = problem.ends.to;
        match method.algorithm() {
            Some(algorithm) if algorithm.needs_target() && target.is_none() => None,
            Some(algorithm) => {
                let trace = Rc::new(Trace::new(algorithm, experiment.graph()?));
                Some(Self::Search(trace.clone(), trace.at(0).into()))
            }
            None => {
                let trace = Rc::new(TourTrace::new(Walk::new(&knight, *is_closed)));
                Some(Self::Tour(trace.clone(), trace.at(0).into()))
            }
        }
    }

    pub fn at(&self, step: usize) -> Self {
        match self {
            Self::Search(trace, _) => Self::Search(trace.clone(), trace.at(step).into()),
            Self::Tour(trace, _) => Self::Tour(trace.clone(), trace.at(step).into()),
        }
    }

    pub fn last_step(&self) -> usize {
        match self {
            Self::Search(trace, _) => trace.last_step(),
            Self::Tour(trace, _) => trace.last_step(),
        }
    }

    pub fn is_milestone(&self, step: usize) -> bool {
        match self {
            Self::Search(trace, _) => trace.is_milestone(step),
            Self::Tour(trace, _) => trace.is_milestone(step),
        }
    }

    pub fn sketch(&self, step: usize, shows_tree: bool) -> Sketch {
        match self {
            Self::Search(trace, snapshot) => {
                let tree = shows_tree.then(|| SearchTree::new(trace, snapshot)).flatten();
                Sketch::of_search(trace, step, snapshot, tree)
            }
            Self::Tour(trace, snapshot) => match (snapshot.moment, &trace.result, step) {
                (TourMoment::Toured | TourMoment::Rescued, ..) => {
                    Sketch::of_tour(snapshot.walk.path())
                }
                // The proof is given before the search is watched, and again after it.
                (TourMoment::Failed(no_tour), ..) | (_, &Err(no_tour), 0) => {
                    Sketch::of_no_tour(&trace.start, no_tour)
                }
                _ => Sketch::of_tour_so_far(snapshot.walk.path(), &snapshot.candidates),
            },
        }
    }
}
