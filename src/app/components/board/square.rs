use yew::prelude::*;

use crate::app::components::PiecePicture;
use crate::app::scene::{Face, Star};
use crate::board;
use crate::diagram::PieceSet;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub square: board::Square,
    pub face: Face,
    pub pieces: PieceSet,
    pub is_tab_stop: bool,
}

/// Its mark is only named here. `Marks` draws them all in one picture.
#[component]
pub(super) fn Square(&Props { square, face, pieces, is_tab_stop }: &Props) -> Html {
    let class = classes!(
        "square",
        square.is_dark().then_some("dark"),
        face.is_wall.then_some("wall"),
        face.attacker.is_some().then_some("attacked"),
        face.handle.is_some().then_some("held"),
        (face.star == Some(Star::Collected)).then_some("taken"),
        face.is_start.then_some("start"),
    );

    html! {
        <div
            role="gridcell"
            {class}
            data-square={square.to_string()}
            aria-label={face.describe(square)}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
        >
            if let Some(piece) = face.piece {
                <PiecePicture {piece} set={pieces} />
            }
        </div>
    }
}
