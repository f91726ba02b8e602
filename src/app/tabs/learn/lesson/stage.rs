//! The lesson's board and, in one part, its graph.

use stylist::css;
use yew::prelude::*;

use super::Lesson;
use super::page::GraphPicture;
use crate::app::actions::Action;
use crate::app::breakpoints::SIDE_BY_SIDE;
use crate::app::hooks::Dispatch;
use crate::board::Square;
use crate::diagram::Point;

/// The corners of an octagon, as percentages of the picture's side.
const RING: [Point; 8] =
    [(22, 78), (11, 50), (22, 22), (50, 11), (78, 22), (89, 50), (78, 78), (50, 89)];
const MIDDLE: Point = (50, 50);

pub(crate) fn lesson_stage(lesson: &Lesson, board: Html, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        --room: calc(100vw - 1rem);
        --board-side: var(--side);
        display: flex;
        grid-area: stage;
        align-items: center;
        justify-content: center;
        gap: 0.5rem;
        height: calc(var(--side) + var(--gutter));
        @media ${side_by_side} {
            --room: calc(var(--side) - 0.5rem);
            --board-side: min(var(--side), 36rem);
            --name-size: 14px;
            align-items: flex-start;
        }
        &.with-graph {
            --board-side: min(var(--room) * 0.42, var(--side));
            --name-size: 19px;
            align-items: center;
            --graph-side: min(var(--room) * 0.56, var(--side));
        }
        .stage {
            --side: var(--board-side);
            flex: none;
            margin: 0;
        }
        .graph {
            position: relative;
            flex: none;
            width: var(--graph-side);
            height: var(--graph-side);
        }
        .edges {
            width: 100%;
            height: 100%;
        }
        .edge {
            stroke: var(--edge);
            stroke-width: 2px;
            vector-effect: non-scaling-stroke;
            transition: transform 1.2s ease-in-out;
        }
        .edge.walked {
            stroke: var(--accent);
            stroke-width: 6px;
        }
        .vertex {
            position: absolute;
            width: 20%;
            height: 20%;
            margin: -10%;
            border: 2px solid var(--edge);
            border-radius: 50%;
            background: var(--card);
            font-size: calc(var(--graph-side) * 0.058);
            font-weight: 600;
            transition: left 1.2s ease-in-out, top 1.2s ease-in-out;
        }
        .vertex.walked {
            border-color: var(--accent);
        }
        .vertex.target {
            border: 5px double var(--accent);
        }
        .vertex[aria-current] {
            background: var(--accent);
            color: var(--on-accent);
        }
        @media (prefers-reduced-motion: reduce) {
            .edge, .vertex {
                transition: none;
            }
        }
        "#,
        side_by_side = SIDE_BY_SIDE
    );
    let picture = lesson.page().graph;

    html! {
        <div class={classes!(style, picture.is_some().then_some("with-graph"))}>
            { board.clone() }
            { picture.map(|picture| graph(&picture, dispatch)) }
        </div>
    }
}

fn graph(picture: &GraphPicture, dispatch: &Dispatch) -> Html {
    let GraphPicture { ring, isolated, walk, .. } = picture;
    let edges = ring.iter().zip(ring.iter().cycle().skip(1));
    html! {
        <div class="graph" role="group" aria-label="Graph">
            <svg class="edges" viewBox="0 0 100 100" aria-hidden="true">
                for (&from, &to) in edges {
                    { edge(picture, from, to) }
                }
            </svg>
            for &square in ring.iter().chain(isolated) {
                <button
                    type="button"
                    class={classes!(
                        "vertex",
                        walk.contains(&square).then_some("walked"),
                        (picture.target == Some(square)).then_some("target"),
                    )}
                    style={vertex_style(place(picture, square))}
                    aria-label={describe(picture, square)}
                    aria-current={(walk.last() == Some(&square)).then_some("true")}
                    onclick={dispatch.on_click(Action::Pick(square))}
                >
                    { square.pair() }
                </button>
            }
        </div>
    }
}

/// Not every browser can animate a line's ends. So each edge is the same diagonal, which a
/// transform moves and stretches into place.
fn edge(picture: &GraphPicture, from: Square, to: Square) -> Html {
    let (x, y) = place(picture, from);
    let (to_x, to_y) = place(picture, to);
    let style = format!("transform:translate({x}px,{y}px) scale({},{})", to_x - x, to_y - y);
    let is_walked = picture.walk.windows(2).any(|hop| hop == [from, to] || hop == [to, from]);
    html! { <path class={classes!("edge", is_walked.then_some("walked"))} d="M0 0 1 1" {style} /> }
}

fn vertex_style((x, y): Point) -> String {
    format!("left:{x}%;top:{y}%")
}

fn place(picture: &GraphPicture, square: Square) -> Point {
    if picture.is_apart {
        picture.ring.iter().position(|&it| it == square).map_or(MIDDLE, |index| RING[index])
    } else {
        (17 + 33 * square.x, 83 - 33 * square.y)
    }
}

fn describe(picture: &GraphPicture, square: Square) -> String {
    let neighbours = picture.ring.iter().filter(|other| other.is_hop_from(square));
    let names: Vec<String> = neighbours.map(|neighbour| neighbour.pair()).collect();
    let joined_to = if names.is_empty() { "nothing".into() } else { names.join(" and ") };
    format!("{}, joined to {joined_to}", square.pair())
}
