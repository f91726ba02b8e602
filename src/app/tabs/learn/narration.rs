use crate::app::document::Solution;
use crate::board::Square;
use crate::notation::counted;
use crate::search::{Candidate, Moment, Trace};

/// What has just happened in the search, and why it matters.
pub(super) fn narrate(trace: &Trace, step: usize, solution: &Solution) -> String {
    let (from, route) = (trace.start(), trace.route.as_deref().unwrap_or_default());
    match trace.moment(step) {
        Moment::Begin => {
            format!(
                "The queue holds only the start, {from}, at depth 0. Step forward to take it out and try its moves."
            )
        }
        Moment::Expand(square) => expansion(trace, square, step),
        Moment::Found(target) => format!(
            "Took {target}: the target, {} away. Every nearer square left the queue before it, so no shorter route exists.",
            counted(trace.depth(target), "move")
        ),
        Moment::WalkBack(links) if links + 1 == route.len() => format!(
            "Back at the start. Read forwards, the parent links are route 1: {} from {from} to {}.",
            counted(links, "move"),
            route[links]
        ),
        Moment::WalkBack(links) => {
            let child = route.len() - links;
            format!("Walking back: {} was first reached from its parent, {}.", route[child], route[child - 1])
        }
        Moment::Exhausted => {
            let ending = match solution {
                Solution::Unreachable(reason, _) => format!("No route: {reason}."),
                _ => "Each now shows its distance from the start.".into(),
            };
            format!("The queue is empty after {}. {ending}", counted(trace.seen(step).len(), "square"))
        }
    }
}

fn expansion(trace: &Trace, square: Square, step: usize) -> String {
    let depth = trace.depth(square);
    let added = trace.candidates(square).filter(|&(_, outcome)| outcome == Candidate::Added).count();
    let found = match added {
        0 => "It leads nowhere new.".into(),
        _ => format!("Added {} to the back, at depth {}.", counted(added, "new square"), depth + 1),
    };
    let ending = if trace.ends_layer(step) { format!(" Depth {depth} is finished.") } else { String::new() };
    format!("Took {square}, at depth {depth}, from the front of the queue. {found}{ending}")
}
