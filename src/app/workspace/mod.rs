//! What all the tabs share.

mod alert;
mod fields;
mod status;
mod tool;

pub(crate) use alert::{Alert, AlertLocation, AlertMessage};
pub(crate) use fields::{FieldName, ProblemField, RefusedTexts};
pub(crate) use status::Status;
pub(crate) use tool::Tool;

use std::rc::Rc;

use super::components::FieldText;
use super::document::{Change, Document, PastedGames, PastedPositions, Problem, View};
use super::persistence::Slot;
use super::persistence::preferences::Preferences;
use super::persistence::scores::Scores;
use super::scene::{BoardLook, Scene, Zoom};
use crate::board::{Board, Spell, Spelling, Square};
use crate::diagram::{Diagram, Geometry, Subject};
use crate::exercises::{Day, Records};

/// No tick of the timer changes it, so what reads only this is not rendered again during playback.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Workspace {
    pub document: Document,
    pub positions: PastedPositions,
    pub games: PastedGames,
    pub preferences: Preferences,
    pub records: Rc<Records>,
    pub scores: Scores,
    /// As of the latest action.
    pub today: Day,
    pub is_editing: bool,
    pub tool: Tool,
    pub is_flipped: bool,
    pub zoom: Zoom,
    pub view: Option<View>,
    pub is_worksheet: bool,
    /// The page is a frame in someone's notes, with only the board, the status and the controls.
    pub is_embedded: bool,
    pub refused: RefusedTexts,
    /// What the browser has refused to store, because its storage is full or blocked.
    pub unstored: Vec<Slot>,
    pub alert: Option<Alert>,
    pub confirmation: Option<&'static str>,
    /// While a GIF is being made, how much of it is, as a percentage.
    pub gif_progress: Option<usize>,
}

/// A change to the workspace from which nothing else follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WorkspaceAction {
    UseTool(Tool),
    Flip,
    Zoom(Zoom),
    ToggleWorksheet,
    NoteGifProgress(Option<usize>),
    Confirm(&'static str),
    DismissConfirmation,
    Warn(AlertMessage),
    DismissAlert,
    NoteStored(Slot),
    NoteNotStored(Slot),
}

impl Workspace {
    pub fn update(&mut self, action: WorkspaceAction) {
        match action {
            WorkspaceAction::UseTool(tool) => self.tool = tool,
            WorkspaceAction::Flip => self.is_flipped = !self.is_flipped,
            WorkspaceAction::Zoom(zoom) => self.zoom = zoom,
            WorkspaceAction::NoteGifProgress(percent) => self.gif_progress = percent,
            WorkspaceAction::ToggleWorksheet => self.is_worksheet = !self.is_worksheet,
            WorkspaceAction::Confirm(text) => self.confirm(text),
            WorkspaceAction::DismissConfirmation => self.confirmation = None,
            WorkspaceAction::Warn(message) => self.warn(message),
            WorkspaceAction::DismissAlert => {
                self.clear_errors(Change::SAME_PROBLEM);
                self.refused.forget(FieldName::Queen);
            }
            WorkspaceAction::NoteStored(slot) => self.unstored.retain(|&other| other != slot),
            WorkspaceAction::NoteNotStored(slot) => self.unstored.push(slot),
        }
    }

    pub fn problem(&self) -> &Problem {
        self.document.problem()
    }

    /// The half-move of the pasted game whose position is on the board.
    pub fn ply(&self) -> Option<usize> {
        self.games.open.as_ref()?.ply_on(&self.problem().board)
    }

    pub fn spelling(&self) -> Spelling {
        self.preferences.spelling
    }

    /// Turning one view on turns the other off.
    pub fn toggle_view(&mut self, view: View) {
        self.view = if self.view == Some(view) { None } else { Some(view) };
    }

    pub fn toggle_editor(&mut self) {
        if self.is_editing {
            self.close_editor();
        } else {
            self.is_editing = true;
        }
    }

    /// A tool that is out of sight must not go on painting.
    pub fn close_editor(&mut self) {
        self.is_editing = false;
        self.tool = Tool::Pick;
    }

    pub fn warn(&mut self, message: AlertMessage) {
        self.warn_at(AlertLocation::Status, message);
    }

    pub fn warn_at(&mut self, location: AlertLocation, message: AlertMessage) {
        self.alert = Some(Alert { location, message });
    }

    /// What was wrong before a change to the problem no longer matters.
    pub fn clear_errors(&mut self, change: Change) {
        self.alert = None;
        self.refused.forget(FieldName::RouteNumber);
        for field in
            [ProblemField::From, ProblemField::To, ProblemField::Width, ProblemField::Height]
        {
            self.refused.forget(FieldName::Problem(field));
        }
        // A refused position waits to be mended, or for a board of its size.
        if change.has_new_pieces {
            self.refused.forget(FieldName::Problem(ProblemField::Position));
        }
    }

    pub fn confirm(&mut self, text: &'static str) {
        self.alert.take_if(|alert| alert.message.text_to_copy().is_some());
        self.confirmation = Some(text);
    }

    pub fn field_text(&self, field: ProblemField) -> FieldText {
        let problem = self.problem();
        let write = |end: Option<Square>| {
            end.map(|square| self.spelling().write(square)).unwrap_or_default()
        };
        let accepted = match field {
            ProblemField::From => write(problem.ends.from),
            ProblemField::To => write(problem.ends.to),
            ProblemField::Width => problem.size().width().to_string(),
            ProblemField::Height => problem.size().height().to_string(),
            ProblemField::Position if problem.board.pieces().is_empty() => String::new(),
            ProblemField::Position => self.positions.fen_of(&problem.board).to_string(),
        };
        self.refused.text_or(FieldName::Problem(field), accepted)
    }

    /// The walls and pieces of `board`, as the visitor likes to see them.
    pub fn scene_of(&self, board: &Board) -> Scene {
        let whole = self.unzoomed_geometry(board);
        let can_zoom = whole.is_crowded();
        let zoom = if can_zoom { self.zoom } else { Zoom::Whole };
        let look = BoardLook {
            zoom,
            can_zoom,
            palette: self.preferences.theme.palette(),
            pieces: self.preferences.pieces,
            glide_millis: (self.preferences.speed.step_millis() * 3 / 4).min(400),
        };
        let geometry = Geometry { zoomed: zoom.has_roomy_squares(), ..whole };
        Scene::new(board, geometry, look, self.tool.dragging())
    }

    pub fn can_zoom(&self) -> bool {
        self.unzoomed_geometry(&self.problem().board).is_crowded()
    }

    fn unzoomed_geometry(&self, board: &Board) -> Geometry {
        Geometry {
            size: board.size(),
            flipped: self.is_flipped,
            zoomed: false,
            spelling: self.spelling(),
        }
    }

    pub fn diagram(&self, subject: Subject) -> Diagram<'_> {
        let problem = self.document.problem();
        Diagram {
            safety: problem.safety,
            theme: self.preferences.theme,
            pieces: self.preferences.pieces,
            flipped: self.is_flipped,
            spelling: self.preferences.spelling,
            ..Diagram::new(&problem.board, subject)
        }
    }
}
