use yew::prelude::*;

use crate::app::components::PiecePicture;
use crate::app::scene::{SquareContents, Star};
use crate::board::{self, Spelling};
use crate::diagram::PieceSet;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub square: board::Square,
    pub contents: SquareContents,
    /// What to say of each variable that holds it, in a program that is watched.
    pub holders: Vec<String>,
    pub pieces: PieceSet,
    pub is_tab_stop: bool,
}

/// One cell of the grid. It renders only when its props change. A hop changes few, since the
/// knight, the arrows and the marks are pictures above the squares.
#[component]
pub(super) fn Square(
    &Props { square, contents, ref holders, pieces, is_tab_stop }: &Props,
) -> Html {
    let class = classes!(
        "square",
        square.is_dark().then_some("dark"),
        contents.is_tinted.then_some("tinted"),
        contents.is_wall.then_some("wall"),
        contents.attacker.is_some().then_some("attacked"),
        contents.handle.is_some().then_some("held"),
        (contents.star == Some(Star::Collected)).then_some("taken"),
        contents.is_start.then_some("start"),
    );
    let mut label = if contents.tells_pair {
        vec![square.to_string(), contents.describe(square, Spelling::Pair)]
    } else {
        vec![contents.describe(square, Spelling::Name)]
    };
    label.extend_from_slice(holders);

    html! {
        <div
            role="gridcell"
            {class}
            data-square={square.to_string()}
            aria-label={label.join(", ")}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
        >
            if let Some(piece) = contents.piece {
                <PiecePicture {piece} set={pieces} />
            }
        </div>
    }
}
