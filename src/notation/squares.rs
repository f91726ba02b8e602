//! Reading squares, sizes and route numbers.

use std::str::FromStr;

use super::error::{ParseError, ParseErrorDetail, SizeError};
use super::{Excerpt, clean, split_run};
use crate::board::{File, Size, Spelling, Square};
use crate::search::Count;

/// The square with these file letters, in either case, and this rank, counted from 1.
pub(crate) fn named_square(letters: &str, rank: i32) -> Option<Square> {
    let file = letters.bytes().try_fold(0i32, |file, letter| {
        file.checked_mul(26)?.checked_add(i32::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    (file > 0).then(|| Square::new(file - 1, rank.saturating_sub(1)))
}

fn not_a_square(text: &str) -> ParseError {
    ParseErrorDetail::NotASquare(Excerpt::of(text)).into()
}

/// Splits a whole number, perhaps negative, off the start of `text`.
fn split_number(text: &str) -> Result<Option<(i32, &str)>, ParseError> {
    let unsigned = text.strip_prefix('-');
    let (digits, rest) = split_run(unsigned.unwrap_or(text), u8::is_ascii_digit);
    if digits.is_empty() {
        return Ok(None);
    }
    let number: i32 =
        digits.parse().map_err(|_| ParseErrorDetail::HugeCoordinate(Excerpt::of(digits)))?;
    // Spreadsheets and data frames save a whole number as 7.0.
    let fraction = rest.strip_prefix('.').map(|decimals| split_run(decimals, u8::is_ascii_digit));
    let rest = match fraction {
        Some((zeros, after)) if !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0') => {
            after
        }
        _ => rest,
    };
    Ok(Some((if unsigned.is_some() { -number } else { number }, rest)))
}

/// Splits one square, without its brackets, off the start of `text`.
fn split_square(text: &str) -> Result<Option<(Square, Spelling, &str)>, ParseError> {
    let (letters, rest) = split_run(text, u8::is_ascii_alphabetic);
    let Some((first, rest)) = split_number(rest.trim_ascii_start())? else { return Ok(None) };
    if !letters.is_empty() {
        if first < 1 {
            return Err(ParseErrorDetail::RankBelowOne(Excerpt::of(
                &text[..text.len() - rest.len()],
            ))
            .into());
        }
        return Ok(named_square(letters, first).map(|square| (square, Spelling::Name, rest)));
    }
    let (gap, rest) = split_run(rest, |byte| b" ,;'\"".contains(byte));
    let second = split_number(rest)?.filter(|_| !gap.is_empty());
    Ok(second.map(|(second, rest)| (Square::new(first, second), Spelling::Pair, rest)))
}

/// Reads any number of squares, in any spelling, with any of the usual marks between them.
///
/// On a board that has no file nf, `Nf3` is the knight's move to f3.
pub(crate) fn read_squares(text: &str, size: Size) -> Result<Vec<(Square, Spelling)>, ParseError> {
    let mut squares = read_as_written(text)?;
    for (square, _) in squares.iter_mut().filter(|(_, spelling)| *spelling == Spelling::Name) {
        *square = square_of_move(*square, size).unwrap_or(*square);
    }
    Ok(squares)
}

pub(crate) fn read_square(text: &str, size: Size) -> Result<(Square, Spelling), ParseError> {
    only_square(&read_squares(text, size)?, text)
}

/// The square meant, if `named` is beyond the last file and its name reads as a knight's move.
fn square_of_move(named: Square, size: Size) -> Option<Square> {
    let letters = (named.x >= size.width()).then(|| File(named.x).to_string())?;
    let files = [letters.strip_prefix('n'), letters.strip_prefix("nx")].into_iter().flatten();
    files.filter_map(|file| named_square(file, named.y + 1)).find(|square| square.x < size.width())
}

fn read_as_written(text: &str) -> Result<Vec<(Square, Spelling)>, ParseError> {
    let text = clean(text)?;
    let mut squares = Vec::new();
    let mut rest = text.as_str();
    let mut after_square = false;
    while let Some(first) = rest.bytes().next() {
        let is_sign = first == b'-'
            && !after_square
            && rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        let is_full_stop = rest.trim_ascii_end() == ".";
        if !is_sign && (is_full_stop || b" \n,;|[](){}'\"`->".contains(&first)) {
            after_square &= b"])".contains(&first);
            rest = &rest[1..];
        } else if let Some(after) = rest.strip_prefix("to ").filter(|_| !squares.is_empty()) {
            rest = after;
        } else {
            let (square, spelling, after) =
                split_square(rest)?.ok_or_else(|| not_a_square(rest))?;
            squares.push((square, spelling));
            // A move may end in the sign for check.
            rest = after.strip_prefix('+').filter(|_| spelling == Spelling::Name).unwrap_or(after);
            after_square = true;
        }
    }
    Ok(squares)
}

fn only_square(
    squares: &[(Square, Spelling)],
    text: &str,
) -> Result<(Square, Spelling), ParseError> {
    match *squares {
        [square] => Ok(square),
        _ => Err(not_a_square(text)),
    }
}

impl Size {
    /// Reads a square of a board of this size. Unless the board has a file nf, `Nf3` is f3.
    ///
    /// # Errors
    /// A [`ParseError`] if the text is not one square, or the board has no such square.
    ///
    /// ```
    /// use knights_travails::{Size, Square};
    ///
    /// assert_eq!(Size::STANDARD.parse_square("Nf3")?, Square::new(5, 2));
    /// assert!(Size::STANDARD.parse_square("i9").is_err());
    /// # Ok::<(), knights_travails::ParseError>(())
    /// ```
    pub fn parse_square(self, text: &str) -> Result<Square, ParseError> {
        let (square, _) = read_square(text, self)?;
        self.require(square)?;
        Ok(square)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    /// Reads `e4`, `E4`, `4,3`, `[4, 3]` or `(4,3)`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(only_square(&read_as_written(text)?, text)?.0)
    }
}

/// Reads `10x12`, or `10` for a square board, with each side at most `max_side`.
pub(crate) fn read_size(text: &str, max_side: i32) -> Result<Size, ParseError> {
    let refuse = |fault| ParseErrorDetail::BadSize { text: Excerpt::of(text), fault, max_side };
    let side = |text| side_in(text, max_side).map_err(refuse);
    let cleaned = clean(text)?;
    let cleaned = cleaned.trim_ascii();
    let separator = ['x', 'X', '*', ',', ' '].into_iter().find_map(|mark| cleaned.split_once(mark));
    let (width, height) = separator.unwrap_or((cleaned, cleaned));
    Ok(Size::new(side(width)?, side(height)?)?)
}

/// Reads a width or a height alone.
pub(crate) fn read_side(text: &str, max_side: i32) -> Option<i32> {
    side_in(&clean(text).ok()?, max_side).ok()
}

fn side_in(text: &str, max_side: i32) -> Result<i32, SizeError> {
    let digits = text.trim_ascii();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(SizeError::NotNumbers);
    }
    match digits.parse() {
        Ok(0) => Err(SizeError::Zero),
        Ok(side) if side <= max_side => Ok(side),
        _ => Err(SizeError::TooLarge),
    }
}

impl FromStr for Size {
    type Err = ParseError;

    /// Reads `10x12`, or `10` for a square board.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_size(text, Self::MAX_SIDE)
    }
}

impl FromStr for Count {
    type Err = ParseError;

    /// Reads up to 10,000 decimal digits, which may be grouped in threes by commas or spaces.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cleaned = clean(text)?;
        let not_a_number = || ParseErrorDetail::NotANumber(Excerpt::of(text));
        let mut digits = String::new();
        for (place, group) in cleaned.trim_ascii().split([',', ' ']).enumerate() {
            let well_grouped = if place == 0 { !group.is_empty() } else { group.len() == 3 };
            if !well_grouped || !group.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(not_a_number().into());
            }
            digits.push_str(group);
        }
        if digits.len() > 10_000 {
            return Err(ParseErrorDetail::TooManyDigits(Excerpt::of(text)).into());
        }
        Ok(Self(digits.parse().map_err(|_| not_a_number())?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_square_reads_alike() {
        for text in [
            "e4",
            "E4",
            " e 4 ",
            "4,3",
            "[4, 3]",
            "(4,3)",
            "4 3",
            "\u{feff}e4\r\n",
            "４，３",
            "“e4”",
            "4,\u{a0}3",
            "e4.",
            "(4.0, 3.00)",
        ] {
            assert_eq!(text.parse(), Ok(Square::new(4, 3)), "{text:?}");
        }
    }

    #[test]
    fn a_knights_move_is_its_square_unless_the_board_has_that_file() {
        for text in ["Nf3", "nf3", "Nxf3", "Nf3+", "♘f3"] {
            assert_eq!(Size::STANDARD.parse_square(text), Ok(Square::new(5, 2)), "{text}");
        }
        for (width, x) in [(369, 5), (370, 369)] {
            assert_eq!(Size::new(width, 8).unwrap().parse_square("Nf3"), Ok(Square::new(x, 2)));
        }
        for off_board in ["Ni3", "Bf3", "369,2"] {
            assert!(Size::STANDARD.parse_square(off_board).is_err(), "{off_board}");
        }
    }

    #[test]
    fn names_round_trip_across_all_files() {
        for x in 0..Size::MAX_SIDE {
            let square = Square::new(x, Size::MAX_SIDE - 1 - x);
            assert_eq!(square.to_string().parse(), Ok(square));
            assert_eq!(square.pair().parse(), Ok(square));
        }
        assert_eq!(
            [25, 26, 27, 701, 702].map(|x| Square::new(x, 0).to_string()),
            ["z1", "aa1", "ab1", "zz1", "aaa1"]
        );
    }

    #[test]
    fn a_bad_square_names_its_fault() {
        for (text, cause) in [
            ("", "not a square"),
            ("e", "not a square"),
            ("43", "not a square"),
            ("4.3", "not a square"),
            ("4.5,3", "not a square"),
            ("4.03,3", "not a square"),
            ("4-3", "not a square"),
            ("e4 e5", "not a square"),
            ("zzzzzzzzzzzzzzz1", "not a square"),
            ("a0", "ranks start at 1"),
            ("99999999999999999999,0", "too large"),
        ] {
            let message = text.parse::<Square>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text:?}: {message}");
        }
    }

    #[test]
    fn a_dash_separates_squares_unless_it_is_a_sign() {
        let read = |text| {
            read_as_written(text)
                .unwrap()
                .iter()
                .map(|&(square, _)| square.into())
                .collect::<Vec<[i32; 2]>>()
        };
        for text in [
            "a1-h8",
            "0,0-7,7",
            "a1 -> h8",
            "a1 to h8",
            "0 0 7 7",
            "[0, 0]\t(7, 7)",
            "\"a1\";\"h8\"",
            "a1h8",
        ] {
            assert_eq!(read(text), [[0, 0], [7, 7]], "{text:?}");
        }
        assert_eq!(read("0,0 -1,2"), [[0, 0], [-1, 2]]);
    }

    #[test]
    fn sizes_are_read_or_refused_with_the_limit() {
        for text in ["10x12", "10 X 12", "10×12", " 10,12 ", "10 12"] {
            assert_eq!(text.parse(), Ok(Size::new(10, 12).unwrap()), "{text:?}");
        }
        assert_eq!("8".parse(), Ok(Size::STANDARD));
        for (text, cause) in [
            ("0x8", "zero"),
            ("65x8", "too large"),
            ("99999999999x1", "too large"),
            ("-1x8", "whole"),
        ] {
            let message = read_size(text, 64).unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains("64x64"), "{message}");
        }
    }

    #[test]
    fn counts_round_trip_at_any_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 1..120 {
            let digits: String =
                std::iter::once('7').chain((1..length).map(|_| rng.digit(10))).collect();
            assert_eq!(format!("00{digits}").parse::<Count>().unwrap().to_string(), digits);
        }
        assert_eq!("1,344".parse(), Ok(Count::from(1344)));
        assert!("1,5".parse::<Count>().is_err());
    }
}
