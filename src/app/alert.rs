//! What can go wrong with the problem or an export, and where the page says so.

use std::fmt;

use super::document::{EditError, Loss, link};
use crate::board::Error;
use crate::notation::Spelling;
use crate::practice::SetError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alert {
    pub place: Place,
    pub trouble: Trouble,
}

/// An alert appears beside what caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Answer,
    Size,
    Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Refused(EditError),
    Dropped(Vec<Loss>),
    DamagedLink(Vec<link::Fault>),
    /// Part of a pasted text was not used, and this says which.
    PassedOver(&'static str),
    Set(SetError),
    NotCopied(String),
    PngNotDrawn,
}

impl Trouble {
    /// A message that quotes the visitor, or explains both spellings, is left as it is.
    pub fn describe(&self, spelling: Spelling) -> String {
        match self {
            Self::Refused(EditError::Text(_) | EditError::Board(Error::OffBoard { .. })) | Self::DamagedLink(_) => {
                self.to_string()
            }
            _ => spelling.respell(&self.to_string()),
        }
    }

    pub fn text_to_copy(&self) -> Option<&str> {
        match self {
            Self::NotCopied(text) => Some(text),
            _ => None,
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(error) => error.fmt(f),
            Self::Dropped(losses) => {
                let losses: Vec<String> = losses.iter().map(Loss::to_string).collect();
                write!(f, "Dropped what no longer fits: {}. Undo brings it back.", losses.join(", "))
            }
            Self::DamagedLink(faults) => {
                f.write_str("Part of this link was dropped.")?;
                faults.iter().try_for_each(|fault| write!(f, " {fault}"))
            }
            Self::PassedOver(remark) => f.write_str(remark),
            Self::Set(error) => error.fmt(f),
            Self::NotCopied(_) => f.write_str("The browser did not allow copying. Select this and copy it by hand:"),
            Self::PngNotDrawn => f.write_str("The browser would not draw the PNG. The SVG may still work."),
        }
    }
}
