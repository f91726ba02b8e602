//! One call: how it is handed to a driver, how the reply is read, and what it came to.

pub(super) mod answer;
pub(super) mod call;
pub(super) mod habits;
pub(super) mod job;
pub(super) mod outcome;
pub(super) mod placeholders;
pub(super) mod protocol;
pub(super) mod script;
pub(super) mod written_call;
