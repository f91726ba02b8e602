//! What all the tabs share.

use std::rc::Rc;

use super::alert::Alert;
use super::document::{Document, Edit, PastedPositions};
use super::preferences::Preferences;
use super::scene::Zoom;
use crate::board::{Piece, Square};
use crate::diagram::{Diagram, Subject, View};

/// No tick of the timer changes it, so what reads only this is not rendered again during playback.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Workspace {
    pub document: Document,
    pub positions: PastedPositions,
    pub preferences: Preferences,
    pub is_editing: bool,
    pub tool: Tool,
    pub is_flipped: bool,
    pub zoom: Zoom,
    pub shows_distances: bool,
    pub is_worksheet: bool,
    /// The page is a frame in someone's notes, with only the board, the message and the controls.
    pub is_embedded: bool,
    /// Text that was refused stays in its field, to be mended.
    pub refused: Vec<(FieldName, Rc<str>)>,
    pub alert: Option<Alert>,
    pub confirmation: Option<&'static str>,
}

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

/// The text fields that change the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldName {
    From,
    To,
    Width,
    Height,
    Position,
}

/// What a text field shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FieldText {
    Accepted(String),
    Refused(Rc<str>),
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
}

impl Workspace {
    pub fn view(&self) -> View {
        View { zoomed: self.zoom().has_roomy_squares(), ..self.whole_view() }
    }

    fn whole_view(&self) -> View {
        let size = self.document.problem().size();
        View { size, flipped: self.is_flipped, zoomed: false, spelling: self.preferences.notation }
    }

    pub fn can_zoom(&self) -> bool {
        self.whole_view().is_crowded()
    }

    pub fn zoom(&self) -> Zoom {
        if self.can_zoom() { self.zoom } else { Zoom::Whole }
    }

    /// A tool that is out of sight must not go on painting.
    pub fn close_editor(&mut self) {
        (self.is_editing, self.tool) = (false, Tool::Pick);
    }

    /// One of our sentences, with its squares written as the visitor likes them.
    pub fn respell(&self, sentence: &str) -> String {
        self.preferences.notation.respell(sentence)
    }

    pub fn field_text(&self, field: FieldName) -> FieldText {
        if let Some((_, text)) = self.refused.iter().find(|(refused, _)| *refused == field) {
            return FieldText::Refused(text.clone());
        }
        let problem = self.document.problem();
        let name =
            |square: Option<Square>| square.map(|square| self.preferences.notation.write(square)).unwrap_or_default();
        FieldText::Accepted(match field {
            FieldName::From => name(problem.ends.from),
            FieldName::To => name(problem.ends.to),
            FieldName::Width => problem.size().width().to_string(),
            FieldName::Height => problem.size().height().to_string(),
            FieldName::Position if problem.board.pieces().is_empty() => String::new(),
            FieldName::Position => self.positions.fen_of(&problem.board).to_string(),
        })
    }

    pub fn diagram(&self, subject: Subject) -> Diagram<'_> {
        let problem = self.document.problem();
        Diagram {
            board: &problem.board,
            subject,
            safety: problem.safety,
            theme: self.preferences.theme,
            pieces: self.preferences.pieces,
            flipped: self.is_flipped,
            spelling: self.preferences.notation,
        }
    }

    pub fn confirm(&mut self, text: &'static str) {
        self.alert.take_if(|alert| alert.trouble.text_to_copy().is_some());
        self.confirmation = Some(text);
    }
}
