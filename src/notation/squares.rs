//! Reading squares, sizes and route numbers.

use std::str::FromStr;

use super::error::{Cause, ParseError, SizeFault};
use super::{Excerpt, clean, split_run};
use crate::board::{Size, Square};
use crate::search::Count;

/// The two ways to write a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
pub(crate) enum Spelling {
    #[default]
    #[strum(serialize = "san")]
    Name,
    #[strum(serialize = "xy")]
    Pair,
}

impl Spelling {
    pub fn write(self, square: Square) -> String {
        match self {
            Self::Name => square.to_string(),
            Self::Pair => square.pair(),
        }
    }

    /// One of our own sentences, which name their squares, with the squares in this spelling.
    pub fn respell(self, sentence: &str) -> String {
        if self == Self::Name { sentence.into() } else { respell(sentence, |square| square) }
    }
}

/// The sentence with a pair in place of each square's name. `recount` gives the pair's numbers.
pub(crate) fn respell(sentence: &str, recount: impl Fn(Square) -> Square) -> String {
    let mut respelled = String::new();
    let mut rest = sentence;
    while let Some(next) = rest.chars().next() {
        let (word, after) = split_run(rest, u8::is_ascii_alphanumeric);
        let (letters, digits) = split_run(word, u8::is_ascii_lowercase);
        if let Some(square) = digits.parse().ok().and_then(|rank| named_square(letters, rank)) {
            respelled += &recount(square).pair();
            // The sentence may give both spellings.
            rest = after.strip_prefix(&format!(" {}", square.pair())).unwrap_or(after);
        } else {
            let (kept, after) = rest.split_at(word.len().max(next.len_utf8()));
            respelled += kept;
            rest = after;
        }
    }
    respelled
}

/// The square with these file letters, in either case, and this rank, counted from 1.
pub(crate) fn named_square(letters: &str, rank: i32) -> Option<Square> {
    let file = letters.bytes().try_fold(0i32, |file, letter| {
        file.checked_mul(26)?.checked_add(i32::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    (file > 0).then(|| Square::new(file - 1, rank.saturating_sub(1)))
}

fn not_a_square(text: &str) -> ParseError {
    Cause::NotASquare(Excerpt::of(text)).into()
}

/// Splits a whole number, perhaps negative, off the start of `text`.
fn split_number(text: &str) -> Result<Option<(i32, &str)>, ParseError> {
    let unsigned = text.strip_prefix('-');
    let (digits, rest) = split_run(unsigned.unwrap_or(text), u8::is_ascii_digit);
    if digits.is_empty() {
        return Ok(None);
    }
    let number: i32 = digits.parse().map_err(|_| Cause::HugeCoordinate(Excerpt::of(digits)))?;
    Ok(Some((if unsigned.is_some() { -number } else { number }, rest)))
}

/// Splits one square, without its brackets, off the start of `text`.
fn split_square(text: &str) -> Result<Option<(Square, Spelling, &str)>, ParseError> {
    let (letters, rest) = split_run(text, u8::is_ascii_alphabetic);
    let Some((first, rest)) = split_number(rest.trim_ascii_start())? else { return Ok(None) };
    if !letters.is_empty() {
        if first < 1 {
            return Err(Cause::RankBelowOne(Excerpt::of(&text[..text.len() - rest.len()])).into());
        }
        return Ok(named_square(letters, first).map(|square| (square, Spelling::Name, rest)));
    }
    let (gap, rest) = split_run(rest, |byte| b" ,;'\"".contains(byte));
    let second = split_number(rest)?.filter(|_| !gap.is_empty());
    Ok(second.map(|(second, rest)| (Square::new(first, second), Spelling::Pair, rest)))
}

/// Reads any number of squares, in any spelling, with any of the usual marks between them.
pub(crate) fn read_squares(text: &str) -> Result<Vec<(Square, Spelling)>, ParseError> {
    let text = clean(text)?;
    let mut squares = Vec::new();
    let mut rest = text.as_str();
    let mut after_square = false;
    while let Some(first) = rest.bytes().next() {
        let is_sign = first == b'-' && !after_square && rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        let is_full_stop = rest.trim_ascii_end() == ".";
        if !is_sign && (is_full_stop || b" \n,;|[](){}'\"`->".contains(&first)) {
            after_square &= b"])".contains(&first);
            rest = &rest[1..];
        } else if let Some(after) = rest.strip_prefix("to ").filter(|_| !squares.is_empty()) {
            rest = after;
        } else {
            let (square, spelling, after) = split_square(rest)?.ok_or_else(|| not_a_square(rest))?;
            squares.push((square, spelling));
            (rest, after_square) = (after, true);
        }
    }
    Ok(squares)
}

pub(crate) fn read_square(text: &str) -> Result<(Square, Spelling), ParseError> {
    match read_squares(text)?[..] {
        [square] => Ok(square),
        _ => Err(not_a_square(text)),
    }
}

impl FromStr for Square {
    type Err = ParseError;

    /// Reads `e4`, `E4`, `4,3`, `[4, 3]` or `(4,3)`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(read_square(text)?.0)
    }
}

/// Reads `10x12`, or `10` for a square board, with each side at most `max_side`.
pub(crate) fn read_size(text: &str, max_side: i32) -> Result<Size, ParseError> {
    let refuse = |fault| Cause::BadSize { text: Excerpt::of(text), fault, max_side };
    let side = |side: &str| match side.trim_ascii() {
        digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(refuse(SizeFault::NotNumbers))
        }
        digits => match digits.parse() {
            Ok(0) => Err(refuse(SizeFault::Zero)),
            Ok(side) if side <= max_side => Ok(side),
            _ => Err(refuse(SizeFault::TooLarge)),
        },
    };
    let cleaned = clean(text)?;
    let cleaned = cleaned.trim_ascii();
    let separator = ['x', 'X', '*', ',', ' '].into_iter().find_map(|mark| cleaned.split_once(mark));
    let (width, height) = separator.unwrap_or((cleaned, cleaned));
    Ok(Size::new(side(width)?, side(height)?)?)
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
        let not_a_number = || Cause::NotANumber(Excerpt::of(text));
        let mut digits = String::new();
        for (place, group) in cleaned.trim_ascii().split([',', ' ']).enumerate() {
            let well_grouped = if place == 0 { !group.is_empty() } else { group.len() == 3 };
            if !well_grouped || !group.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(not_a_number().into());
            }
            digits.push_str(group);
        }
        if digits.len() > 10_000 {
            return Err(Cause::TooManyDigits(Excerpt::of(text)).into());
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
        ] {
            assert_eq!(text.parse(), Ok(Square::new(4, 3)), "{text:?}");
        }
    }

    #[test]
    fn a_sentence_is_respelled_square_by_square() {
        let sentence = "Hop 2 (a1 to bl64) leaves the 8x8 board… h7 [7,6] is a wall, in 3 moves: e4.";
        let expected = "Hop 2 ([0,0] to [63,63]) leaves the 8x8 board… [7,6] is a wall, in 3 moves: [4,3].";
        assert_eq!(Spelling::Pair.respell(sentence), expected);
        assert_eq!(Spelling::Name.respell(sentence), sentence);
    }

    #[test]
    fn names_round_trip_across_all_files() {
        for x in 0..Size::MAX_SIDE {
            let square = Square::new(x, Size::MAX_SIDE - 1 - x);
            assert_eq!(square.to_string().parse(), Ok(square));
            assert_eq!(square.pair().parse(), Ok(square));
        }
        assert_eq!([25, 26, 27, 701, 702].map(|x| Square::new(x, 0).to_string()), ["z1", "aa1", "ab1", "zz1", "aaa1"]);
    }

    #[test]
    fn a_bad_square_names_its_fault() {
        for (text, cause) in [
            ("", "not a square"),
            ("e", "not a square"),
            ("43", "not a square"),
            ("4.3", "not a square"),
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
        let read =
            |text| read_squares(text).unwrap().iter().map(|&(square, _)| square.into()).collect::<Vec<[i32; 2]>>();
        for text in ["a1-h8", "0,0-7,7", "a1 -> h8", "a1 to h8", "0 0 7 7", "[0, 0]\t(7, 7)", "\"a1\";\"h8\"", "a1h8"] {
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
        for (text, cause) in [("0x8", "zero"), ("65x8", "too large"), ("99999999999x1", "too large"), ("-1x8", "whole")]
        {
            let message = read_size(text, 64).unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains("64x64"), "{message}");
        }
    }

    #[test]
    fn counts_round_trip_at_any_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 1..120 {
            let digits: String = std::iter::once('7').chain((1..length).map(|_| rng.digit(10))).collect();
            assert_eq!(format!("00{digits}").parse::<Count>().unwrap().to_string(), digits);
        }
        assert_eq!("1,344".parse(), Ok(Count::from(1344)));
        assert!("1,5".parse::<Count>().is_err());
    }
}
