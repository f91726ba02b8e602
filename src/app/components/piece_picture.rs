use yew::prelude::*;

use super::drawing;
use crate::board::Piece;
use crate::diagram::PieceSet;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub piece: Piece,
    pub set: PieceSet,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn PiecePicture(props: &Props) -> Html {
    html! {
        <svg
            class={classes!("piece", props.class.clone())}
            viewBox="0 0 100 100"
            aria-hidden="true"
        >
            { drawing(props.set.draw(props.piece).into()) }
        </svg>
    }
}
