//! The rows of the grid.

use std::rc::Rc;

use yew::prelude::*;

use super::square::Square;
use crate::app::browser::dom;
use crate::app::scene::{DrawnVariable, Scene, SquareContents};
use crate::app::use_timeout::use_timeout;
use crate::board;
use crate::diagram::{Palette, PieceSet};

/// About 15 ms of rendering. Any change to a board of up to 32x32 is made at once.
const SQUARES_AT_A_TIME: usize = 1024;

#[derive(Properties, PartialEq)]
pub(super) struct RanksProps {
    pub scene: Rc<Scene>,
    pub cursor: board::Square,
    pub grid: NodeRef,
}

/// Renaming every square of the largest board would hold up the page, so a large change is made a
/// few ranks at a time, with a pause for the browser between them.
#[component]
pub(super) fn Ranks(RanksProps { scene, cursor, grid }: &RanksProps) -> Html {
    let wanted: Vec<RankProps> = (0..scene.geometry.size.height())
        .map(|row| RankProps::of_row(scene, row, *cursor))
        .collect();
    // Pieces cost more than squares, so even at first they come no faster than any other change.
    let shown = use_mut_ref(|| wanted.iter().map(RankProps::without_pieces).collect());
    let is_behind = catch_up(&mut shown.borrow_mut(), wanted);

    let pauses = use_state(|| 0);
    let count = *pauses;
    use_timeout(count, is_behind.then_some(0), Callback::from(move |()| pauses.set(count + 1)));
    use_effect({
        let grid = grid.clone();
        move || {
            if !is_behind {
                dom::keep_focus_on_tab_stop(&grid);
            }
        }
    });

    let ranks = shown.borrow().clone();
    html! {
        for rank in ranks {
            <Rank ..rank />
        }
    }
}

/// Brings some of the `shown` ranks up to date, and says whether others are left.
fn catch_up(shown: &mut Vec<RankProps>, wanted: Vec<RankProps>) -> bool {
    shown.resize_with(wanted.len(), RankProps::default);
    let mut changed = 0;
    for (shown, wanted) in shown.iter_mut().zip(wanted) {
        changed += shown.squares_changed_by(&wanted);
        if changed > SQUARES_AT_A_TIME {
            return true;
        }
        *shown = wanted;
    }
    false
}

#[derive(Clone, Default, Properties, PartialEq)]
struct RankProps {
    /// From left to right.
    squares: Rc<Vec<(board::Square, SquareContents)>>,
    variables: Vec<DrawnVariable>,
    palette: Palette,
    pieces: PieceSet,
    /// The keyboard's square, if it is on this rank.
    cursor: Option<board::Square>,
}

impl RankProps {
    fn squares_changed_by(&self, next: &Self) -> usize {
        let has_same_colours = self.palette == next.palette;
        let is_kept = |at, square| has_same_colours && self.squares.get(at) == Some(square);
        next.squares.iter().enumerate().filter(|&(at, square)| !is_kept(at, square)).count()
    }

    fn without_pieces(&self) -> Self {
        let emptied = |&(square, contents)| (square, SquareContents { piece: None, ..contents });
        Self { squares: Rc::new(self.squares.iter().map(emptied).collect()), ..self.clone() }
    }

    /// `row` counts from the top.
    fn of_row(scene: &Scene, row: i32, cursor: board::Square) -> Self {
        let geometry = scene.geometry;
        let squares = (0..geometry.size.width()).map(|column| geometry.square_at(column, row));
        Self {
            squares: Rc::new(squares.map(|square| (square, scene.contents(square))).collect()),
            variables: scene.variables.clone(),
            palette: scene.look.palette,
            pieces: scene.look.pieces,
            cursor: Some(cursor).filter(|&cursor| geometry.place(cursor).1 == row),
        }
    }
}

/// Most changes leave most ranks as they were, so their squares are not even visited.
#[component]
fn Rank(props: &RankProps) -> Html {
    let Palette { light, dark, wall, ink, .. } = props.palette;
    let colours = format!("--light:{light};--dark:{dark};--wall:{wall};--ink:{ink}");
    html! {
        <div role="row" class="rank" style={colours}>
            for &(square, contents) in props.squares.iter() {
                <Square
                    {square}
                    {contents}
                    holders={props.variables.iter().filter_map(|it| it.describe(square)).collect::<Vec<_>>()}
                    pieces={props.pieces}
                    is_tab_stop={props.cursor == Some(square)}
                />
            }
        </div>
    }
}
