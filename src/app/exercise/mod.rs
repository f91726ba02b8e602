//! Playing an exercise, which the Practice tab and the homework page both do.

mod drawing;
mod playing;

pub(crate) use drawing::{
    attempt_status, clock, describe_refused_hop, draw_aids, draw_attempt, draw_ghost_on_target,
};
pub(crate) use playing::{earn, hop, key_of, set_key};
