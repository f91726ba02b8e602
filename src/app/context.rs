//! What the reducer and the tabs work with while they handle one action.

use std::rc::Rc;

use fastrand::Rng;

use super::alert::{Alert, Place, Trouble};
use super::document::link::{Fault, Link};
use super::document::{Edit, EditError, End, Entry, MAX_SIDE, Problem, Selection};
use super::effects::{Clip, Effect, Sound};
use super::stored::Slot;
use super::tabs::Showing;
use super::workspace::{FieldName, FieldText, Tool, Workspace};
use crate::board::{Board, Square};
use crate::notation::{Fen, read_size};
use crate::practice::Day;
use crate::search::Count;

/// The world outside, at the time of an action.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outside {
    /// In milliseconds.
    pub now: u64,
    /// By the visitor's own clock.
    pub today: Day,
    pub reduced_motion: bool,
}

/// Holds the workspace while it is changed, and collects what should follow from the change.
pub(crate) struct UpdateContext {
    pub workspace: Workspace,
    pub rng: Rng,
    pub outside: Outside,
    pub effects: Vec<Effect>,
    /// Set once the tab in view has something new to show.
    pub showing: Option<Showing>,
    /// Set once the address has to follow.
    pub entry: Option<Entry>,
    board_before: Rc<Board>,
}

impl UpdateContext {
    pub fn new(workspace: Workspace, rng: Rng, outside: Outside) -> Self {
        let board_before = workspace.document.problem().board.clone();
        Self { workspace, rng, outside, effects: Vec::new(), showing: None, entry: None, board_before }
    }

    pub fn problem(&self) -> &Problem {
        self.workspace.document.problem()
    }

    pub fn play(&mut self, sound: Sound) {
        if self.workspace.preferences.sound {
            self.effects.push(Effect::Play(sound));
        }
    }

    pub fn copy(&mut self, clip: Clip, confirmation: &'static str) {
        // A second copy is then confirmed, and read out, anew.
        self.workspace.confirmation = None;
        self.effects.push(Effect::Copy { clip, confirmation });
    }

    pub fn warn(&mut self, place: Place, trouble: Trouble) {
        self.workspace.alert = Some(Alert { place, trouble });
    }

    pub fn select(&mut self, selection: Selection) {
        match self.try_select(selection) {
            Ok(()) => self.play(Sound::Place),
            Err(error) => self.warn(Place::Answer, Trouble::Refused(error)),
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let is_on_a_square =
            matches!(edit, Edit::ToggleWall(_) | Edit::ToggleStar(_) | Edit::Erase(_) | Edit::TogglePiece(..));
        if edit == Edit::Reset {
            (self.workspace.tool, self.workspace.refused) = (Tool::Pick, Vec::new());
        }
        match self.try_edit(edit, Place::Answer) {
            Ok(()) if is_on_a_square => self.play(Sound::Place),
            Ok(()) => {}
            Err(error) => self.warn(Place::Answer, Trouble::Refused(error)),
        }
    }

    pub fn set_problem(&mut self, problem: Problem) {
        let entry = self.workspace.document.set_problem(problem);
        self.changed(Some(entry), Showing::Arrived);
    }

    pub fn choose_route(&mut self, number: &Count) -> Result<(), EditError> {
        self.workspace.document.choose_route(number)?;
        self.changed(Some(Entry::Same), Showing::Arrived);
        Ok(())
    }

    pub fn undo(&mut self) {
        if self.workspace.document.undo() {
            self.changed(Some(Entry::New), Showing::Arrived);
        }
    }

    pub fn redo(&mut self) {
        if self.workspace.document.redo() {
            self.changed(Some(Entry::New), Showing::Arrived);
        }
    }

    /// The address waits for the end of the stroke, since browsers ration changes to it.
    pub fn paint(&mut self, square: Square) {
        if self.workspace.document.paint(square, self.workspace.tool == Tool::Erase) {
            self.changed(None, Showing::Arrived);
        }
    }

    pub fn end_stroke(&mut self) {
        self.entry = Some(self.workspace.document.end_stroke());
    }

    pub fn open(&mut self, Link { problem, route, position, mut faults, .. }: Link) {
        self.workspace.refused.clear();
        self.workspace.document.set_problem(Problem { ends: problem.aimed(problem.ends), ..problem });
        faults.extend(self.workspace.document.choose_route(&route).err().map(Fault::of_route));
        if let Some(position) = position {
            self.remember(position);
        }
        // The browser has made the entry already. It is only tidied.
        self.changed(Some(Entry::Same), Showing::Travel);
        if !faults.is_empty() {
            self.warn(Place::Answer, Trouble::DamagedLink(faults));
        }
    }

    pub fn read_field(&mut self, field: FieldName, text: &str) {
        let place = match field {
            FieldName::From | FieldName::To => Place::Answer,
            FieldName::Width | FieldName::Height => Place::Size,
            FieldName::Position => Place::Position,
        };
        self.workspace.refused.retain(|(refused, _)| *refused != field);
        if let Err(error) = self.try_field(field, text.trim(), place) {
            self.workspace.refused.push((field, text.into()));
            self.warn(place, Trouble::Refused(error));
        }
    }

    fn try_field(&mut self, field: FieldName, text: &str, place: Place) -> Result<(), EditError> {
        let size = self.problem().size();
        let square = || (!text.is_empty()).then(|| size.parse_square(text)).transpose();
        match field {
            FieldName::From => self.try_select(Selection::Set(End::Start, square()?)),
            FieldName::To => self.try_select(Selection::Set(End::Target, square()?)),
            FieldName::Width => {
                self.try_edit(Edit::Resize(read_size(&format!("{text}x{}", size.height()), MAX_SIDE)?), place)
            }
            FieldName::Height => {
                self.try_edit(Edit::Resize(read_size(&format!("{}x{text}", size.width()), MAX_SIDE)?), place)
            }
            FieldName::Position if self.workspace.field_text(field) == FieldText::Accepted(text.into()) => {
                self.workspace.alert = None;
                Ok(())
            }
            FieldName::Position if text.is_empty() => self.try_edit(Edit::ClearPieces, place),
            FieldName::Position => {
                let position = Fen::read(text, size)?;
                self.try_edit(Edit::SetPosition(position.board.clone()), place)?;
                self.remember(position);
                if let Some(remark) = Fen::remark_on(text).filter(|_| self.workspace.alert.is_none()) {
                    self.warn(place, Trouble::PassedOver(remark));
                }
                Ok(())
            }
        }
    }

    fn try_select(&mut self, selection: Selection) -> Result<(), EditError> {
        let entry = self.workspace.document.select(selection, &mut self.rng)?;
        self.changed(Some(entry), Showing::Travel);
        Ok(())
    }

    fn try_edit(&mut self, edit: Edit, place: Place) -> Result<(), EditError> {
        let (entry, losses) = self.workspace.document.edit(edit)?;
        self.changed(Some(entry), Showing::Arrived);
        if !losses.is_empty() {
            self.warn(place, Trouble::Dropped(losses));
        }
        Ok(())
    }

    fn remember(&mut self, position: Fen) {
        self.workspace.positions.remember(position);
        self.effects.push(Effect::Store(Slot::Positions, self.workspace.positions.write()));
    }

    fn changed(&mut self, entry: Option<Entry>, showing: Showing) {
        (self.entry, self.showing, self.workspace.alert) = (entry, Some(showing), None);
        // A refused position waits to be mended, or for a board of its size, until other pieces are set.
        let board = &self.problem().board;
        let has_new_pieces = board.size() == self.board_before.size() && board.pieces() != self.board_before.pieces();
        self.workspace.refused.retain(|(field, _)| *field == FieldName::Position && !has_new_pieces);
    }
}
