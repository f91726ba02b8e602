//! The grid. A rank, and within it a square, renders again only when its look changes.

use std::rc::Rc;

use yew::prelude::*;

use super::piece_picture;
use crate::board::Square;
use crate::diagram::{PieceSet, View};
use crate::state::{BANDS, Look, Mark};
use crate::ui::controls::{class_list, span};

pub(crate) const BAND_CLASSES: [&str; BANDS] = ["band0", "band1", "band2", "band3", "band4", "band5", "band6", "band7"];
/// Indexed by `Visit`.
pub(crate) const VISIT_CLASSES: [&str; 3] = ["mark queued", "mark current", "mark finished"];
/// Indexed by `Candidate`.
pub(crate) const CANDIDATE_SIGNS: [&str; 4] = ["+", "=", "×", "–"];

#[derive(Clone, Copy, Properties, PartialEq)]
struct CellProps {
    square: Square,
    look: Look,
    pieces: PieceSet,
    has_cursor: bool,
}

#[component]
fn Cell(&CellProps { square, look, pieces, has_cursor }: &CellProps) -> Html {
    let is_covered = look.piece.is_some() || look.knight.is_some() || look.is_target;
    let mut content = Vec::from_iter(look.piece.map(|piece| piece_picture(pieces, piece)));
    let mark = match look.mark {
        Mark::None => "",
        Mark::Reachable => "reachable",
        Mark::Hint => "hint",
        Mark::Done => "done",
        Mark::Distance { moves, band } => {
            content.push(if is_covered { span("corner", &moves.to_string()) } else { moves.to_string().into() });
            BAND_CLASSES[usize::from(band)]
        }
        Mark::Searched { visit, depth, .. } => {
            content.push(span(VISIT_CLASSES[visit as usize], &depth.to_string()));
            ""
        }
    };
    let class = class_list(
        "square",
        &[
            (square.is_dark(), "dark"),
            // Positioning every square would give the browser 4,096 layers to paint.
            (is_covered || look.candidate.is_some(), "layered"),
            (look.wall, "wall"),
            (look.attacker.is_some(), "attacked"),
            (look.is_held, "held"),
            (look.is_start, "start"),
            (!mark.is_empty(), mark),
        ],
    );
    content.extend(look.candidate.map(|candidate| span("candidate", CANDIDATE_SIGNS[candidate as usize])));
    html! {
        <div role="gridcell" ~className={class} data-square={square.to_string()} aria-label={look.describe(square)}
            tabindex={if has_cursor { "0" } else { "-1" }}>{ content }</div>
    }
}

#[derive(Properties, PartialEq)]
struct RankProps {
    view: View,
    row: i32,
    /// From the a-file on.
    looks: Vec<Look>,
    pieces: PieceSet,
    cursor: Option<Square>,
}

#[component]
fn Rank(&RankProps { view, row, ref looks, pieces, cursor }: &RankProps) -> Html {
    let cells = (0..view.size.width()).map(|column| {
        let square = view.square_at(column, row);
        html! { <Cell {square} look={looks[square.x as usize]} {pieces} has_cursor={cursor == Some(square)} /> }
    });
    html! { <div role="row" class="rank">{ cells.collect::<Vec<Html>>() }</div> }
}

#[derive(Properties)]
pub(super) struct RanksProps {
    pub view: View,
    pub looks: Rc<Vec<Look>>,
    pub pieces: PieceSet,
    pub cursor: Square,
}

impl PartialEq for RanksProps {
    /// The looks are made anew whenever the view or the pieces change, so their address stands for all three.
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.looks, &other.looks) && self.cursor == other.cursor
    }
}

#[component]
pub(super) fn Ranks(&RanksProps { view, ref looks, pieces, cursor }: &RanksProps) -> Html {
    let width = view.size.width() as usize;
    (0..view.size.height())
        .map(|row| {
            let y = view.square_at(0, row).y;
            let looks = looks[y as usize * width..][..width].to_vec();
            html! { <Rank {view} {row} {looks} {pieces} cursor={(cursor.y == y).then_some(cursor)} /> }
        })
        .collect()
}
