//! The board and the options that every command shares, and reading squares of that board.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::args::SharedArgs;
use super::{CommandError, position, remark};
use crate::board::{Board, Safety, Size, Spell, Spelling, Square, Traveller};
use crate::check::{Base, Reading};
use crate::notation::{Fen, read_square, read_squares};

pub(super) struct Setting {
    pub board: Rc<Board>,
    pub safety: Safety,
    pub base: Base,
    pub json: bool,
    /// As `--fen` or `--game` gave it.
    pub position: Option<Fen>,
    /// The board field as read, if a position was given.
    pub placement: Option<String>,
    warned_starts: RefCell<HashSet<Square>>,
}

/// A square of the board, and how it was written.
pub(super) type Typed = (Square, Reading);

impl Setting {
    /// Takes the flags from `before` a command and from `after` it together.
    pub fn new(before: &SharedArgs, after: Option<&SharedArgs>) -> Result<Self, CommandError> {
        let both = || [Some(before), after].into_iter().flatten();
        let size = one_value("--size", both().map(|args| &args.size))?;
        let given_size = size.map(|text| text.parse()).transpose()?;
        let size = given_size.unwrap_or(Size::STANDARD);
        let fen = one_value("--fen", both().map(|args| &args.fen))?;
        let game = one_value("--game", both().map(|args| &args.game))?;
        let ply = one_value("--ply", both().map(|args| &args.ply))?.copied();
        let position = match (fen, game) {
            (Some(_), Some(_)) => {
                return Err(CommandError::Input("Give --fen or --game, not both.".into()));
            }
            (Some(text), None) => Some(position::of_fen(text, ply, size)?),
            (None, Some(file)) => Some(position::of_game(file, ply, given_size)?),
            (None, None) if ply.is_some() => {
                return Err(CommandError::Input("--ply needs a game. Give it with --game.".into()));
            }
            (None, None) => None,
        };
        let board = position.as_ref().map_or_else(|| Board::new(size), |fen| fen.board.clone());
        let safety = match (both().any(|args| args.trades), both().any(|args| args.safe)) {
            (true, _) => Safety::EvenTrades,
            (false, true) => Safety::NeverAttacked,
            (false, false) => Safety::Off,
        };
        let mut setting = Self {
            placement: position.as_ref().map(|_| board.placement()),
            warned_starts: RefCell::default(),
            position,
            board: Rc::new(board),
            safety,
            base: if both().any(|args| args.one_based) { Base::One } else { Base::Zero },
            json: both().any(|args| args.json),
        };
        for wall in setting.list("--walls", both().flat_map(|args| &args.walls))? {
            Rc::make_mut(&mut setting.board)
                .add_wall(wall)
                .map_err(|error| CommandError::Input(format!("--walls: {error}")))?;
        }
        Ok(setting)
    }

    pub fn knight(&self, start: Square) -> Result<Traveller<'_>, CommandError> {
        Ok(Traveller::new(&self.board, start)?.with_safety(self.safety))
    }

    /// Says, once for each start, if the knight is pinned or its king is in check.
    pub fn note_caveat(&self, knight: &Traveller) {
        if self.position.is_some()
            && self.warned_starts.borrow_mut().insert(knight.start)
            && let Some(caveat) = knight.caveat()
        {
            remark("note", &format!("From {}: {}", knight.start, caveat.describe(Spelling::Name)));
        }
    }

    /// A square on which a route may start or end.
    pub fn endpoint(&self, text: &str) -> Result<Typed, CommandError> {
        let typed =
            self.place(read_square(text, self.board.size())?).map_err(CommandError::Input)?;
        self.board.require_open(typed.0)?;
        Ok(typed)
    }

    /// The squares in all the `values` of one flag.
    pub fn list<'a>(
        &self,
        flag: &str,
        values: impl IntoIterator<Item = &'a String>,
    ) -> Result<Vec<Square>, CommandError> {
        let refuse = |cause: String| CommandError::Input(format!("{flag}: {cause}"));
        let mut squares = Vec::new();
        for text in values {
            for written in
                read_squares(text, self.board.size()).map_err(|error| refuse(error.to_string()))?
            {
                squares.push(self.place(written).map_err(refuse)?.0);
            }
        }
        Ok(squares)
    }

    /// Finds on the board a square as it was written.
    pub fn place(&self, (written, spelling): (Square, Spelling)) -> Result<Typed, String> {
        let size = self.board.size();
        let numbers = Reading::Pairs(self.base);
        let (square, reading) = match spelling {
            Spelling::Name => (written, Reading::Names),
            Spelling::Pair => (written.offset((-self.base.first(), -self.base.first())), numbers),
        };
        if size.contains(square) {
            return Ok((square, reading));
        }
        let fits_from_one =
            reading == Reading::Pairs(Base::Zero) && size.contains(written.offset((-1, -1)));
        Err(format!(
            "{} is off the {size} board. Squares run from a1 to {}, or from {} to {}.{}",
            spelling.write(written),
            size.last(),
            numbers.write(Square::new(0, 0)),
            numbers.write(size.last()),
            if fits_from_one { " If your numbers count from 1, add --one-based." } else { "" }
        ))
    }
}

fn one_value<'a, T: PartialEq>(
    flag: &str,
    values: impl Iterator<Item = &'a Option<T>>,
) -> Result<Option<&'a T>, CommandError> {
    let mut given = values.filter_map(Option::as_ref);
    match (given.next(), given.next()) {
        (Some(first), Some(second)) if first != second => Err(CommandError::Input(format!(
            "{flag} has one value before the command and another after it. Give just one."
        ))),
        (first, _) => Ok(first),
    }
}
