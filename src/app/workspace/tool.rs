use crate::app::document::Edit;
use crate::app::scene::Dragging;
use crate::board::{Piece, Square};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Pick,
    Wall,
    Star,
    Erase,
    Piece(Piece),
}

impl Tool {
    pub fn edit(self, square: Square) -> Option<Edit> {
        match self {
            Self::Pick => None,
            Self::Wall => Some(Edit::ToggleWall(square)),
            Self::Star => Some(Edit::ToggleStar(square)),
            Self::Erase => Some(Edit::Erase(square)),
            Self::Piece(piece) => Some(Edit::TogglePiece(square, piece)),
        }
    }

    pub fn dragging(self) -> Dragging {
        match self {
            Self::Pick => Dragging::Carries,
            Self::Wall | Self::Erase => Dragging::Paints,
            Self::Star | Self::Piece(_) => Dragging::Nothing,
        }
    }
}
