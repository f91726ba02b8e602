//! A square as a program wrote it, before the run around it settles what it means.

use crate::board::{Size, Square};
use crate::notation::{named_square, split_run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Written<'a> {
    pub square: Square,
    pub form: Form<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form<'a> {
    Name,
    /// Two numbers, which may count from 0 or from 1.
    Pair,
    /// A pair labelled as a column and a row, held with the column as x.
    ColumnRow,
    /// A knight's move, with the letters before its rank. On a board with two-letter files `Nab3`
    /// may go to b3 or to ab3.
    San(&'a str),
}

impl<'a> Written<'a> {
    /// Adds the squares of `e4`, `e4f6` or `Nxf6` to `names`, and says whether `word` is such a
    /// word.
    pub fn read_names(word: &'a str, size: Size, names: &mut Vec<Self>) -> bool {
        let file_letters = 1 + usize::from(size.width() > 24) + usize::from(size.width() > 700);
        let Some((letters, rank, rest)) = split_name(word) else { return false };
        let plain = |letters: &str, rank| {
            let square = named_square(letters, rank).filter(|_| letters.len() <= file_letters)?;
            Some(Self { square, form: Form::Name })
        };
        let second = split_name(rest).filter(|(.., rest)| rest.is_empty());
        if !rest.is_empty() && second.is_none() {
            return false;
        }
        let first = plain(letters, rank);
        let is_on_board = first.is_some_and(|name| size.contains(name.square));
        let looks_like_san = letters.starts_with('N')
            && (second.is_some() || letters.ends_with(|c: char| c.is_ascii_lowercase()));
        if looks_like_san || !is_on_board && letters.len() > 1 && letters.starts_with(['N', 'n']) {
            let (letters, rank) =
                second.map_or((&letters[1..], rank), |(letters, rank, _)| (letters, rank));
            // At most a file to tell knights apart, an x, and the file arrived at.
            let fits =
                letters.len() <= 2 * file_letters + usize::from(letters.contains(['x', 'X']));
            let mut readings = endings(letters, rank).filter(|_| fits);
            let Some(shortest) = readings.next() else { return false };
            let square =
                readings.filter(|&square| size.contains(square)).last().unwrap_or(shortest);
            names.push(Self { square, form: Form::San(letters) });
            return true;
        }
        let last = second.map(|(letters, rank, _)| {
            plain(letters, rank).or_else(|| plain(letters.strip_prefix('x')?, rank))
        });
        match (first, last) {
            (Some(first), None) => names.push(first),
            (Some(first), Some(Some(last))) => names.extend([first, last]),
            _ => return false,
        }
        true
    }

    pub fn at_start_of(word: &str) -> Option<Self> {
        let (letters, rank, _) =
            split_name(word).filter(|(letters, _, rest)| letters.len() == 1 && !rest.is_empty())?;
        Some(Self { square: named_square(letters, rank)?, form: Form::Name })
    }

    /// The square meant, given what its pairs count from and the square before it.
    pub fn resolve(self, base: i32, previous: Option<Square>, size: Size) -> Square {
        match self.form {
            Form::Name => self.square,
            Form::Pair | Form::ColumnRow => self.square.offset((-base, -base)),
            Form::San(letters) => endings(letters, self.square.y + 1)
                .find(|&square| {
                    size.contains(square) && previous.is_some_and(|from| square.is_hop_from(from))
                })
                .unwrap_or(self.square),
        }
    }

    pub fn is_pair(self) -> bool {
        matches!(self.form, Form::Pair | Form::ColumnRow)
    }

    pub fn is_san(self) -> bool {
        matches!(self.form, Form::San(_))
    }

    /// Whether `b1` and `(1,0)`, or `(2,1)`, are one square written twice.
    pub fn is_spelled_otherwise(self, other: Self) -> bool {
        let (pair, name) = if self.is_pair() { (self, other) } else { (other, self) };
        let is_mixed = pair.is_pair() && name.form == Form::Name;
        is_mixed && [name.square, name.square.offset((1, 1))].contains(&pair.square)
    }
}

fn split_name(word: &str) -> Option<(&str, i32, &str)> {
    let (letters, rest) = split_run(word, u8::is_ascii_alphabetic);
    let (digits, rest) = split_run(rest, u8::is_ascii_digit);
    Some((letters, digits.parse().ok()?, rest)).filter(|_| !letters.is_empty())
}

/// The squares whose file is the last one, two or three of `letters`.
fn endings(letters: &str, rank: i32) -> impl Iterator<Item = Square> {
    (1..=letters.len().min(3))
        .filter_map(move |length| named_square(&letters[letters.len() - length..], rank))
}
