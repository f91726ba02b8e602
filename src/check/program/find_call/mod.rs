//! Finding how to call a program: by the user's call, by its own `example`, or by `guesses`.

pub(super) mod discoveries;
pub(super) mod evidence;
mod example;
pub(super) mod finder;
pub(super) mod guesses;
pub(super) mod tried;
