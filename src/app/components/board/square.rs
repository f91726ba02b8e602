use yew::prelude::*;

use crate::app::components::PiecePicture;
use crate::app::scene::{Face, Mark};
use crate::board;
use crate::diagram::PieceSet;
use crate::search::{Candidate, Visit};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub square: board::Square,
    pub face: Face,
    pub pieces: PieceSet,
    pub is_tab_stop: bool,
}

#[component]
pub(super) fn Square(&Props { square, face, pieces, is_tab_stop }: &Props) -> Html {
    let is_covered = face.piece.is_some() || face.knight.is_some() || face.is_target;
    let (background, number) = match face.mark {
        Mark::None => (None, Html::default()),
        Mark::Reachable => (Some("reachable".into()), Html::default()),
        Mark::Hint => (Some("hint".into()), Html::default()),
        Mark::Visited => (Some("done".into()), Html::default()),
        Mark::Distance { moves, band } if is_covered => {
            (Some(format!("band{band}")), html! { <span class="corner">{ moves }</span> })
        }
        Mark::Distance { moves, band } => (Some(format!("band{band}")), html! { { moves } }),
        Mark::Searched { visit, depth, .. } => (None, html! { <span class={visit_class(visit)}>{ depth }</span> }),
    };
    let class = classes!(
        "square",
        square.is_dark().then_some("dark"),
        // Positioning every square would give the browser 4,096 layers to paint.
        (is_covered || face.candidate.is_some()).then_some("layered"),
        face.is_wall.then_some("wall"),
        face.attacker.is_some().then_some("attacked"),
        face.handle.is_some().then_some("held"),
        face.is_start.then_some("start"),
        background,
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
            { number }
            if let Some(candidate) = face.candidate {
                <span class="candidate">{ candidate_sign(candidate) }</span>
            }
        </div>
    }
}

pub(crate) fn visit_class(visit: Visit) -> &'static str {
    match visit {
        Visit::Queued => "mark queued",
        Visit::Current => "mark current",
        Visit::Finished => "mark finished",
    }
}

pub(crate) fn candidate_sign(candidate: Candidate) -> &'static str {
    match candidate {
        Candidate::Added => "+",
        Candidate::Seen => "=",
        Candidate::Blocked => "×",
        Candidate::OffBoard => "–",
    }
}
