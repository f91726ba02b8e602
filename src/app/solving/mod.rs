//! Solving an exercise on the board, which the Practice tab and the homework page both do.

mod drawing;
mod hopping;

pub(crate) use drawing::{
    attempt_status, clock, describe_refused_hop, draw_aids, draw_attempt, draw_ghost_on_target,
};
pub(crate) use hopping::{earn, hop, key_of, set_key};
