use yew::prelude::*;

use crate::app::components::PiecePicture;
use crate::app::scene::{KnightFigure, Pose};
use crate::board::Placed;
use crate::diagram::{Geometry, PieceSet, Point, UNIT};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub geometry: Geometry,
    pub figure: KnightFigure,
    pub pieces: PieceSet,
    /// Where the pointer holds it, during a drag.
    pub carried_to: Option<Point>,
}

/// The travelling knight. It lies above the squares and moves by a transform, which the browser
/// animates.
#[component]
pub(super) fn Knight(&Props { geometry, figure, pieces, carried_to }: &Props) -> Html {
    let pose = match (carried_to, figure.pose) {
        (Some(_), _) => Some("carried"),
        (None, Pose::Standing) => None,
        (None, Pose::Gliding) => Some("glides"),
        // Another class, so that each refusal starts an animation.
        (None, Pose::Shaking(count)) if count % 2 == 0 => Some("shakes-again"),
        (None, Pose::Shaking(_)) => Some("shakes"),
        (None, Pose::Aside) => Some("aside"),
    };

    html! {
        <>
            if figure.square != figure.start {
                { ghost(geometry, Placed { piece: figure.piece, square: figure.start }, pieces, "departed", None) }
            }
            <div
                class={classes!("knight", pose)}
                style={centred_on(carried_to.unwrap_or(geometry.centre(figure.square)))}
                data-knight={figure.square.to_string()}
            >
                <PiecePicture piece={figure.piece} set={pieces} />
            </div>
        </>
    }
}

/// A faint knight that is not really there.
pub(super) fn ghost(
    geometry: Geometry,
    knight: Placed,
    pieces: PieceSet,
    class: &'static str,
    carried_to: Option<Point>,
) -> Html {
    html! {
        <div
            class={classes!("knight", "ghost", class, carried_to.map(|_| "carried"))}
            style={centred_on(carried_to.unwrap_or(geometry.centre(knight.square)))}
        >
            <PiecePicture piece={knight.piece} set={pieces} />
        </div>
    }
}

/// The knight is one square wide, so a hundredth of its width is one of the picture's units.
fn centred_on((x, y): Point) -> String {
    format!("transform:translate({}%,{}%)", x - UNIT / 2, y - UNIT / 2)
}
