//! What all the calls show, in words, unless there is a `doubt` about it.

pub(super) mod appended;
pub(super) mod cause;
pub(super) mod diagnosis;
pub(super) mod doubt;
pub(super) mod findings;
pub(super) mod samples;
