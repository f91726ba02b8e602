//! What can go wrong with the problem or an export, and where the page says so.

use crate::app::document::link::LinkError;
use crate::app::document::{EditError, Loss};
use crate::board::Spelling;
use crate::diagram::{MOST_MOVES_IN_A_GIF, MOST_PIECES_IN_A_GIF};
use crate::exercises::{QueenError, SetError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alert {
    pub location: AlertLocation,
    pub message: AlertMessage,
}

/// An alert appears beside what caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AlertLocation {
    Status,
    SizeFields,
    PositionField,
    SetLinkField,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AlertMessage {
    EditError(EditError),
    SetError(SetError),
    QueenError(QueenError),
    /// It was not opened in the maker.
    DamagedSetLink(LinkError),
    LinkErrors(Vec<LinkError>),
    Losses(Vec<Loss>),
    /// Part of a pasted text was not used, and this says which.
    PassedOver(String),
    /// Why the files that were chosen are not shown.
    NotOpened(String),
    NotCopied(String),
    PngNotDrawn,
    /// The route has so many moves.
    GifTooLong(usize),
    /// The position has so many pieces.
    GifTooCrowded(usize),
    GifNotMade,
}

impl AlertMessage {
    pub fn describe(&self, spelling: Spelling) -> String {
        match self {
            Self::EditError(error) => error.describe(spelling),
            Self::SetError(error) => error.to_string(),
            Self::QueenError(error) => error.to_string(),
            Self::DamagedSetLink(error) => format!("That link was not opened. {error}"),
            Self::LinkErrors(errors) => {
                let errors: Vec<String> = errors.iter().map(LinkError::to_string).collect();
                format!("Part of this link was dropped. {}", errors.join(" "))
            }
            Self::Losses(losses) => {
                let losses: Vec<String> =
                    losses.iter().map(|loss| loss.describe(spelling)).collect();
                format!("Dropped what no longer fits: {}. Undo brings it back.", losses.join(", "))
            }
            Self::PassedOver(remark) => remark.clone(),
            Self::NotOpened(cause) => cause.clone(),
            Self::NotCopied(_) => {
                "The browser did not allow copying. Select this and copy it by hand:".into()
            }
            Self::PngNotDrawn => {
                "The browser would not draw the PNG. The SVG may still work.".into()
            }
            Self::GifTooLong(moves) => {
                format!(
                    "A GIF shows up to {MOST_MOVES_IN_A_GIF} moves, and this route has {moves}."
                )
            }
            Self::GifTooCrowded(pieces) => {
                format!(
                    "A GIF shows up to {MOST_PIECES_IN_A_GIF} pieces, and this board has {pieces}."
                )
            }
            Self::GifNotMade => {
                "The GIF could not be made. Check your connection and try again, or reload.".into()
            }
        }
    }

    /// Whether what the visitor asked for was not done at all.
    pub fn is_error(&self) -> bool {
        matches!(
            self,
            Self::EditError(_) | Self::SetError(_) | Self::QueenError(_) | Self::NotOpened(_)
        )
    }

    pub fn text_to_copy(&self) -> Option<&str> {
        match self {
            Self::NotCopied(text) => Some(text),
            _ => None,
        }
    }
}
