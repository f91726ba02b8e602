//! The keys that make up a problem.

use std::rc::Rc;

use strum::VariantArray;

use super::error::{KeyError, LinkError};
use super::keys::{Fragment, Key, Values};
use super::wall_map::add_wall_map;
use crate::app::document::{End, MAX_SIDE, Problem};
use crate::board::{Board, Color, Safety, Size, Spelling, Square};
use crate::exercises::Drill;
use crate::notation::{Excerpt, Fen, ParseError, listed, read_size, read_squares};

/// What could be read of a problem, and what could not.
#[derive(Default)]
pub(super) struct LinkedProblem {
    pub problem: Problem,
    /// The link's FEN, if it has more fields than our own links do.
    pub position: Option<Fen>,
    pub errors: Vec<LinkError>,
}

impl LinkedProblem {
    pub fn read(fragment: &Fragment) -> Self {
        let mut linked = Self::default();
        for &key in Key::VARIANTS {
            if let Some(value) = fragment.value(key)
                && let Err(error) = linked.apply(key, value)
            {
                linked.errors.push(LinkError::Key(key, error));
            }
        }
        linked
    }

    fn apply(&mut self, key: Key, value: &str) -> Result<(), KeyError> {
        let Problem { board, ends, stars, safety, drill: _ } = &mut self.problem;
        let size = board.size();
        match key {
            Key::Size => *board = Rc::new(Board::new(read_size(value, MAX_SIDE)?)),
            Key::Fen => {
                let fen = Fen::read(value, size)?;
                *board = Rc::new(fen.board.clone());
                self.position = Some(fen).filter(|fen| *fen != Fen::of(fen.board.clone()));
            }
            Key::Walls => {
                for_each_square(value, size, |wall| Ok(Rc::make_mut(board).add_wall(wall)?))?
            }
            Key::WallMap => add_wall_map(value, Rc::make_mut(board))?,
            Key::From => *ends = ends.with(End::Start, size.parse_square(value)?, board)?,
            Key::To => *ends = ends.with(End::Target, size.parse_square(value)?, board)?,
            Key::Stars => for_each_square(value, size, |star| Ok(stars.add(star, board)?))?,
            Key::Safe if read_flag(value)? => *safety = Safety::NeverAttacked,
            Key::Trades if read_flag(value)? => *safety = Safety::EvenTrades,
            Key::Safe | Key::Trades => {}
            // These are the page's.
            Key::Drill | Key::Route | Key::View | Key::Algo | Key::Heuristic | Key::Step => {}
            Key::Tree | Key::Closed | Key::Lesson | Key::Set | Key::Title | Key::Exercise => {}
            Key::Maker | Key::Tab | Key::Embed => {}
        }
        Ok(())
    }
}

pub(super) fn problem_values(problem: &Problem) -> Values {
    let Problem { board, ends, stars, safety, drill } = problem;
    let list =
        |squares: &[Square]| (!squares.is_empty()).then(|| listed(squares, Spelling::Name, ","));
    let mut values = Values::default();
    // The queen's square says all there is to say of her drill.
    if !matches!(drill, Some(Drill::Queen(_))) {
        let walls: Vec<Square> = board.walls().collect();
        let has_position = !board.pieces().is_empty() || board.turn() != Color::White;
        let fen = has_position.then(|| format!("{}_{}", board.placement(), board.turn_letter()));
        values.add(Key::From, ends.from);
        values.add(Key::To, ends.to);
        values.add(Key::Size, Some(board.size()).filter(|&size| size != Size::STANDARD));
        values.add(Key::Walls, list(&walls));
        values.add(Key::Stars, list(stars));
        values.add(Key::Fen, fen);
        values.add_flag(Key::Safe, *safety == Safety::NeverAttacked);
        values.add_flag(Key::Trades, *safety == Safety::EvenTrades);
    }
    values.add(Key::Drill, *drill);
    values
}

pub(super) fn read_flag(value: &str) -> Result<bool, KeyError> {
    match value {
        "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(KeyError::NotAFlag(Excerpt::of(value))),
    }
}

fn for_each_square(
    list: &str,
    size: Size,
    mut add: impl FnMut(Square) -> Result<(), KeyError>,
) -> Result<(), KeyError> {
    let squares: Vec<Result<Square, ParseError>> = match read_squares(list, size) {
        Ok(squares) => squares.into_iter().map(|(square, _)| Ok(square)).collect(),
        // A list that does not read as a whole is read item by item, to keep the good ones.
        Err(_) => list
            .split(',')
            .filter(|item| !item.is_empty())
            .map(|item| size.parse_square(item))
            .collect(),
    };
    let mut errors = squares
        .into_iter()
        .filter_map(|square| square.map_err(KeyError::from).and_then(&mut add).err());
    match (errors.next(), errors.count()) {
        (None, _) => Ok(()),
        (Some(only), 0) => Err(only),
        (Some(first), others) => Err(KeyError::List { first: Box::new(first), others }),
    }
}
