//! What is typed in the fields that change the problem.

use super::App;
use crate::app::components::FieldText;
use crate::app::document::{Edit, EditError, End, MAX_SIDE, Selection};
use crate::app::tab::Tab;
use crate::app::workspace::{AlertLocation, AlertMessage, FieldName, ProblemField};
use crate::board::Size;
use crate::exercises::Drill;
use crate::notation::{Excerpt, read_side};

impl App {
    pub(super) fn type_in(&mut self, field: ProblemField, text: &str) {
        self.context.workspace.refused.forget(FieldName::Problem(field));
        let size = self.context.problem().size();
        let typed = text.trim();
        let result =
            match field {
                ProblemField::From => self.type_end(End::Start, typed),
                ProblemField::To => self.type_end(End::Target, typed),
                ProblemField::Width => side_in_field("width", typed)
                    .and_then(|width| self.resize(width, size.height())),
                ProblemField::Height => side_in_field("height", typed)
                    .and_then(|height| self.resize(size.width(), height)),
                ProblemField::Position => self.type_position(typed),
            };
        if let Err(error) = result {
            let location = match field {
                ProblemField::From | ProblemField::To => AlertLocation::Status,
                ProblemField::Width | ProblemField::Height => AlertLocation::SizeFields,
                ProblemField::Position => AlertLocation::PositionField,
            };
            let workspace = &mut self.context.workspace;
            workspace.refused.keep(FieldName::Problem(field), text);
            workspace.warn_at(location, AlertMessage::EditError(error));
        }
    }

    fn type_end(&mut self, end: End, text: &str) -> Result<(), EditError> {
        let document = &mut self.context.workspace.document;
        let square = if text.is_empty() {
            None
        } else {
            Some(document.problem().size().parse_square(text)?)
        };
        let change = document.select(Selection::Set(end, square), &mut self.context.rng)?;
        self.follow(change);
        Ok(())
    }

    fn resize(&mut self, width: i32, height: i32) -> Result<(), EditError> {
        let size = Size::new(width, height)?;
        if self.tab == Tab::Practice && self.context.problem().drill == Some(Drill::Tour) {
            self.practice.resize_tour(size, &mut self.context);
            return Ok(());
        }
        self.try_edit(Edit::Resize(size), AlertLocation::SizeFields)
    }

    fn type_position(&mut self, text: &str) -> Result<(), EditError> {
        let location = AlertLocation::PositionField;
        if self.context.workspace.field_text(ProblemField::Position)
            == FieldText::Accepted(text.into())
        {
            self.context.workspace.alert = None;
            return Ok(());
        }
        if text.is_empty() {
            return self.try_edit(Edit::ClearPieces, location);
        }
        self.take_position_or_game(text)
    }

    /// What the edit leaves no room for is named at `location`.
    pub(super) fn try_edit(
        &mut self,
        edit: Edit,
        location: AlertLocation,
    ) -> Result<(), EditError> {
        let (change, losses) = self.context.workspace.document.edit(edit)?;
        self.follow(change);
        if !losses.is_empty() {
            self.context.workspace.warn_at(location, AlertMessage::Losses(losses));
        }
        Ok(())
    }
}

fn side_in_field(name: &'static str, text: &str) -> Result<i32, EditError> {
    read_side(text, MAX_SIDE).ok_or_else(|| EditError::BadSide { name, text: Excerpt::of(text) })
}
