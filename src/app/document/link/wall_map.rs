//! Walls as a bit for each square, which is shorter than their names once there are many.

use super::error::KeyError;
use crate::board::{Board, Square};
use crate::notation::Excerpt;

/// A hexadecimal digit for every four squares, rank by rank from a1. The first is the lowest bit.
pub(super) fn write_wall_map(board: &Board) -> String {
    let squares: Vec<Square> = board.size().squares().collect();
    let mut map = String::new();
    for four in squares.chunks(4) {
        let bits =
            four.iter().rfold(0, |bits, &square| bits * 2 + u32::from(board.is_wall(square)));
        map.extend(char::from_digit(bits, 16));
    }
    map
}

pub(super) fn add_wall_map(map: &str, board: &mut Board) -> Result<(), KeyError> {
    let squares: Vec<Square> = board.size().squares().collect();
    let digits: Vec<u32> = map.chars().filter_map(|digit| digit.to_digit(16)).collect();
    if digits.len() != map.len() || digits.len() != squares.len().div_ceil(4) {
        return Err(KeyError::NotAWallMap(Excerpt::of(map)));
    }
    for (index, &square) in squares.iter().enumerate() {
        if digits[index / 4] & (1 << (index % 4)) != 0 {
            board.add_wall(square)?;
        }
    }
    Ok(())
}
