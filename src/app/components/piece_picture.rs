use yew::prelude::*;

use super::drawing;
use crate::board::Piece;
use crate::diagram::PieceSet;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub piece: Piece,
    pub set: PieceSet,
}

#[component]
pub(crate) fn PiecePicture(props: &Props) -> Html {
    html! {
        <svg class="piece" viewBox="0 0 100 100" aria-hidden="true">{ drawing(props.set.draw(props.piece)) }</svg>
    }
}
