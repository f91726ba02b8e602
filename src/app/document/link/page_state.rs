use std::rc::Rc;

use super::PartNumber;
use crate::app::document::{LinkedExperiment, View};
use crate::app::tab::Tab;
use crate::exercises::ExerciseSet;

/// Where a pupil is in a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetPage {
    /// The one at this index.
    Exercise(usize),
    Score,
}

/// What a link holds besides the problem.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PageState {
    pub tab: Tab,
    /// Only the Route tab has this.
    pub view: Option<View>,
    /// Only the Learn tab has these two. Without a part of the lesson, it shows the experiment.
    pub learn: LinkedExperiment,
    pub lesson: Option<PartNumber>,
    /// Only the Practice tab has these three.
    pub set: Option<Rc<ExerciseSet>>,
    pub set_page: Option<SetPage>,
    pub is_making_a_set: bool,
    pub is_embedded: bool,
}
