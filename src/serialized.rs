//! The serde forms of the types that have rules to keep. What is read goes through their own
//! checks.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Color, Count, Error, Placed, Size, Square};

#[derive(Deserialize)]
pub(crate) struct Sides {
    width: i32,
    height: i32,
}

impl TryFrom<Sides> for Size {
    type Error = Error;

    fn try_from(Sides { width, height }: Sides) -> Result<Self, Error> {
        Self::new(width, height)
    }
}

#[derive(Serialize, Deserialize)]
struct Contents {
    size: Size,
    walls: Vec<Square>,
    pieces: Vec<Placed>,
    turn: Color,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let walls = self.walls().collect();
        let pieces = self.pieces().to_vec();
        Contents { size: self.size(), walls, pieces, turn: self.turn() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Contents { size, walls, pieces, turn } = Contents::deserialize(deserializer)?;
        let mut board = Self::new(size);
        board.set_turn(turn);
        for Placed { square, piece } in pieces {
            board.put_piece(square, piece).map_err(D::Error::custom)?;
        }
        for wall in walls {
            board.add_wall(wall).map_err(D::Error::custom)?;
        }
        Ok(board)
    }
}

/// A decimal string, since most formats have no number that is large enough.
impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
