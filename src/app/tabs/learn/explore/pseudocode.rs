use stylist::css;
use yew::prelude::*;

use super::replay::Replay;
use crate::search::{Algorithm, Moment, Trace};
use crate::tour::{TourMoment, TourSnapshot};

/// Each line, and whether the step is on it.
type Listing = Vec<(&'static str, bool)>;

pub(super) fn pseudocode(replay: &Replay) -> Html {
    let style = css!(
        r#"
        padding: 5px 0;
        border-radius: 6px;
        background: var(--wash);
        font: calc(var(--learn-text) * 0.87)/1.45 ui-monospace, monospace;
        li {
            padding: 0 6px 0 calc(9px + 4ch);
            text-indent: -4ch;
            white-space: pre-wrap;
        }
        [aria-current] {
            padding-left: calc(6px + 4ch);
            border-left: 3px solid var(--accent);
            font-weight: 700;
        }
        "#
    );
    let listing = match replay {
        Replay::Search(trace, snapshot) => of_search(trace, snapshot.moment),
        Replay::Tour(_, snapshot) => of_tour(snapshot),
    };

    html! {
        <ol aria-label="Pseudocode" class={style}>
            for (text, is_current) in listing {
                <li aria-current={is_current.then_some("true")}>{ text }</li>
            }
        </ol>
    }
}

fn of_search(trace: &Trace, moment: Moment) -> Listing {
    let begins = moment == Moment::Begin;
    let expands = moment == Moment::Expand;
    let arrives =
        matches!(moment, Moment::Found | Moment::Met(_) | Moment::WalkBack | Moment::Done);
    let has_target = trace.graph.target.is_some();
    let if_target = |text| has_target.then_some((text, arrives));
    let lines: &[Option<(&str, bool)>] = match trace.algorithm {
        Algorithm::Bfs => &[
            Some(("queue the start", begins)),
            Some(("while the queue is not empty:", false)),
            Some(("  take the square at the front", false)),
            if_target("  if it is the target: walk back"),
            Some(("  queue each free, unseen square a move away, and note its parent", expands)),
        ],
        Algorithm::Dfs => &[
            Some(("push the start", begins)),
            Some(("while the stack is not empty:", false)),
            Some(("  look at the square on top", false)),
            if_target("  if it is the target: stop"),
            Some(("  push one free, unseen square a move away", expands)),
            Some(("  if there is none: pop", moment == Moment::BackUp)),
        ],
        Algorithm::Bidirectional => &[
            Some(("give each end a queue", begins)),
            Some(("while neither queue is empty:", false)),
            Some(("  for each square of the shorter:", false)),
            Some(("    queue its unseen moves", expands)),
            if_target("    if the other side has seen one: join the two halves"),
        ],
        Algorithm::Astar => &[
            Some(("queue the start, with g = 0", begins)),
            Some(("while the queue is not empty:", false)),
            Some(("  take the square of least g + h", false)),
            if_target("  if it is the target: walk back"),
            Some((
                "  queue each square a move away that is unseen, or waits with a higher g",
                expands,
            )),
        ],
    };
    let ending = if has_target { "there is no route" } else { "all that can be reached is seen" };
    lines.iter().flatten().copied().chain([(ending, moment == Moment::Exhausted)]).collect()
}

fn of_tour(TourSnapshot { moment, walk, .. }: &TourSnapshot) -> Listing {
    let has_hopped = walk.path().len() > 1;
    let goal = if walk.must_close {
        "until the path is a closed tour:"
    } else {
        "until the path is a tour:"
    };
    vec![
        ("put the knight on the start", *moment == TourMoment::Hopped && !has_hopped),
        (goal, *moment == TourMoment::Toured),
        (
            "  hop to the untried square with the fewest onward moves",
            *moment == TourMoment::Hopped && has_hopped,
        ),
        ("  if there is none: back up", matches!(moment, TourMoment::BackedUpFrom(_))),
        (
            "  if long stuck: reroute, or stop",
            matches!(moment, TourMoment::Rescued | TourMoment::Failed(_)),
        ),
    ]
}
