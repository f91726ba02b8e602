//! All four searches on one problem.

use std::rc::Rc;

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::document::Problem;
use crate::notation::{counted, grouped};
use crate::search::{Algorithm, Effort, Graph};

#[derive(PartialEq, Eq)]
pub(crate) struct Comparison(Vec<(Algorithm, Effort)>);

impl Comparison {
    /// `None` until the problem has both ends.
    pub fn of(problem: &Problem) -> Option<Self> {
        let graph = Graph::new(&problem.knight()?, Some(problem.ends.to?));
        Some(Self(
            Algorithm::VARIANTS
                .iter()
                .map(|&algorithm| (algorithm, algorithm.measure(&graph)))
                .collect(),
        ))
    }

    pub fn lesson(&self) -> String {
        let effort = |algorithm: Algorithm| &self.0[algorithm as usize].1;
        let bfs = effort(Algorithm::Bfs);
        let astar = effort(Algorithm::Astar);
        match (bfs.moves(), effort(Algorithm::Dfs).moves()) {
            (Some(0), _) => "The knight is on its target, so no search has anything to do.".into(),
            (Some(best), Some(deep)) if deep > best => {
                format!("Depth-first took {} moves where {best} will do.", grouped(deep))
            }
            (Some(_), _) if astar.expanded < bfs.expanded => format!(
                "Depth-first was lucky here, but A* is sure of its route after {}, and \
                 breadth-first after {}.",
                counted(astar.expanded, "square"),
                bfs.expanded
            ),
            (Some(_), _) => {
                "Depth-first was lucky here: only the other three promise a shortest route.".into()
            }
            (None, _) => format!(
                "With no route, a search from the start has to expand all that it can reach: {}.",
                counted(bfs.expanded, "square")
            ),
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub comparison: Rc<Comparison>,
    pub chosen: Algorithm,
}

#[component]
pub(super) fn ComparisonTable(Props { comparison, chosen }: &Props) -> Html {
    let style = use_style!(
        r#"
        table {
            width: 100%;
            border-collapse: collapse;
            font-size: 0.8125rem;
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
            font-size: 0.75rem;
            line-height: 1.15;
            vertical-align: bottom;
        }
        .chosen {
            background: var(--wash);
            font-weight: 700;
        }
        p {
            margin-top: 0.3rem;
            font-size: 0.875rem;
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
                        <tr class={classes!((algorithm == chosen).then_some("chosen"))}>
                            <th scope="row">{ algorithm.name() }</th>
                            <td>{ grouped(effort.expanded) }</td>
                            <td>{ grouped(effort.largest_frontier) }</td>
                            <td>{ effort.moves().map_or("none".into(), grouped) }</td>
                        </tr>
                    }
                </tbody>
            </table>
            <p>{ comparison.lesson() }</p>
        </div>
    }
}
