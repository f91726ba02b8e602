//! All four searches on one problem.

use strum::VariantArray;
use stylist::css;
use yew::prelude::*;

use crate::app::document::Experiment;
use crate::notation::{counted, grouped};
use crate::search::{Algorithm, Effort};

#[derive(PartialEq, Eq)]
pub(crate) struct Comparison(Vec<(Algorithm, Effort)>);

impl Comparison {
    /// `None` until the problem has both ends.
    pub fn of(experiment: &Experiment) -> Option<Self> {
        let graph = experiment.graph().filter(|graph| graph.target.is_some())?;
        let measure = |&algorithm: &Algorithm| (algorithm, algorithm.measure(&graph));
        Some(Self(Algorithm::VARIANTS.iter().map(measure).collect()))
    }

    /// What the table says of the `chosen` search.
    pub fn conclusion(&self, chosen: Algorithm) -> String {
        let effort = |algorithm: Algorithm| &self.0[algorithm as usize].1;
        let bfs = effort(Algorithm::Bfs);
        let name = chosen.name();
        let expanded = counted(effort(chosen).expanded, "square");
        match (bfs.moves(), effort(chosen).moves(), chosen) {
            (Some(0), ..) => "The knight is on its target, so no search has anything to do.".into(),
            (None, ..) => format!(
                "With no route, a search from the start has to expand all that it can reach: {}.",
                counted(bfs.expanded, "square")
            ),
            (Some(best), Some(found), _) if found > best => {
                format!("{name} took {} moves where {best} will do.", grouped(found))
            }
            (.., Algorithm::Dfs) => {
                "Depth-first was lucky here: it promises no shortest route.".into()
            }
            (.., Algorithm::Bfs) => format!("Breadth-first is sure of its route after {expanded}."),
            (.., Algorithm::Bidirectional | Algorithm::Astar) => {
                format!(
                    "{name} found a shortest route after {expanded}, and breadth-first after {}.",
                    bfs.expanded
                )
            }
        }
    }
}

pub(super) fn comparison_table(comparison: &Comparison, chosen: Algorithm) -> Html {
    let style = css!(
        r#"
        table {
            width: 100%;
            border-collapse: collapse;
            font-size: calc(var(--learn-text) * 0.87);
            font-variant-numeric: tabular-nums;
        }
        th, td {
            padding: 1px 3px;
            font-weight: inherit;
            text-align: right;
        }
        th:first-child {
            text-align: left;
            white-space: nowrap;
        }
        thead th {
            color: var(--muted);
            font-size: calc(var(--learn-text) * 0.8);
            line-height: 1.15;
            vertical-align: bottom;
        }
        .chosen {
            background: var(--wash);
            font-weight: 700;
        }
        p {
            margin-top: 0.3rem;
            font-size: calc(var(--learn-text) * 0.93);
            font-weight: 600;
        }
        "#
    );

    html! {
        <div class={style}>
            <table aria-label="The four searches compared">
                <thead>
                    <tr>
                        for heading in ["Search", "Squares expanded", "Largest frontier", "Moves found"] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (algorithm, effort) in &comparison.0 {
                        <tr class={classes!((*algorithm == chosen).then_some("chosen"))}>
                            <th scope="row">{ algorithm.name() }</th>
                            <td>{ grouped(effort.expanded) }</td>
                            <td>{ grouped(effort.largest_frontier) }</td>
                            <td>{ effort.moves().map_or("none".into(), grouped) }</td>
                        </tr>
                    }
                </tbody>
            </table>
            <p>{ comparison.conclusion(chosen) }</p>
        </div>
    }
}
