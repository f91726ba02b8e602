use yew::prelude::*;

use crate::board::Square;
use crate::diagram::MAX_DRAWN_HOPS;
use crate::notation::Spelling;

/// Says how the route's arrows look on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Whose {
    Own,
    Best,
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub title: &'static str,
    pub whose: Whose,
    pub route: Vec<Square>,
    pub spelling: Spelling,
    #[prop_or_default]
    pub wrong_hop: Option<usize>,
}

/// A route as a titled line of squares.
#[component]
pub(crate) fn RouteLine(props: &Props) -> Html {
    let (shown, left_out) = props.route.split_at(props.route.len().min(MAX_DRAWN_HOPS + 1));
    html! {
        <div class="route-line">
            <span class={classes!((props.whose == Whose::Best).then_some("best"))}>{ props.title }</span>
            <ol class="squares" aria-label={props.title}>
                for (hop, square) in shown.iter().enumerate() {
                    <li class={classes!((props.wrong_hop == Some(hop)).then_some("wrong"))}>{ props.spelling.write(*square) }</li>
                }
                if !left_out.is_empty() {
                    <li>{ format!("and {} more", left_out.len()) }</li>
                }
            </ol>
        </div>
    }
}
