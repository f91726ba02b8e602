use yew::prelude::*;

use super::square::Square;
use crate::app::scene::{Face, Scene};
use crate::board;
use crate::diagram::PieceSet;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    /// From left to right.
    squares: Vec<(board::Square, Face)>,
    pieces: PieceSet,
    /// The keyboard's square, if it is on this rank.
    cursor: Option<board::Square>,
}

impl Props {
    /// `row` counts from the top.
    pub fn of_row(scene: &Scene, row: i32, cursor: board::Square) -> Self {
        let view = scene.view;
        let squares = (0..view.size.width()).map(|column| view.square_at(column, row));
        Self {
            squares: squares.map(|square| (square, scene.face(square))).collect(),
            pieces: scene.pieces,
            cursor: Some(cursor).filter(|&cursor| view.place(cursor).1 == row),
        }
    }
}

/// One row of the grid. Most changes leave most ranks as they were, so their squares are not even visited.
#[component]
pub(super) fn Rank(props: &Props) -> Html {
    html! {
        <div role="row" class="rank">
            for &(square, face) in &props.squares {
                <Square {square} {face} pieces={props.pieces} is_tab_stop={props.cursor == Some(square)} />
            }
        </div>
    }
}
