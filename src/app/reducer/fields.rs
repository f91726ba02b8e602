//! What is typed in the fields that change the problem.

use std::rc::Rc;

use super::App;
use crate::app::browser::Environment;
use crate::app::components::FieldText;
use crate::app::document::{Edit, EditError, End, MAX_SIDE, Selection, Tab};
use crate::app::effect::Effect;
use crate::app::workspace::{AlertLocation, AlertMessage, FieldName, ProblemField};
use crate::board::Size;
use crate::notation::{Excerpt, read_side};
use crate::practice::Drill;

pub(super) type EditResult = Result<Vec<Effect>, EditError>;

impl App {
    pub(super) fn type_in(
        &mut self,
        field: ProblemField,
        text: &str,
        environment: Environment,
    ) -> Vec<Effect> {
        self.workspace_mut().refused.forget(FieldName::Problem(field));
        let size = self.workspace.problem().size();
        let typed = text.trim();
        let result = match field {
            ProblemField::From => self.type_end(End::Start, typed, environment),
            ProblemField::To => self.type_end(End::Target, typed, environment),
            ProblemField::Width => side_in_field("width", typed)
                .and_then(|width| self.resize(width, size.height(), environment)),
            ProblemField::Height => side_in_field("height", typed)
                .and_then(|height| self.resize(size.width(), height, environment)),
            ProblemField::Position => self.type_position(typed, environment),
        };
        result.unwrap_or_else(|error| {
            let location = match field {
                ProblemField::From | ProblemField::To => AlertLocation::Status,
                ProblemField::Width | ProblemField::Height => AlertLocation::SizeFields,
                ProblemField::Position => AlertLocation::PositionField,
            };
            let workspace = self.workspace_mut();
            workspace.refused.keep(FieldName::Problem(field), text);
            workspace.warn_at(location, AlertMessage::EditError(error));
            Vec::new()
        })
    }

    fn type_end(&mut self, end: End, text: &str, environment: Environment) -> EditResult {
        let document = &mut Rc::make_mut(&mut self.workspace).document;
        let square = if text.is_empty() {
            None
        } else {
            Some(document.problem().size().parse_square(text)?)
        };
        let change = document.select(Selection::Set(end, square), &mut self.rng)?;
        Ok(self.follow(change, environment))
    }

    fn resize(&mut self, width: i32, height: i32, environment: Environment) -> EditResult {
        let size = Size::new(width, height)?;
        if self.tab == Tab::Practice && self.workspace.problem().drill == Some(Drill::Tour) {
            return Ok(self.practice.resize_tour(size, Rc::make_mut(&mut self.workspace)));
        }
        self.try_edit(Edit::Resize(size), AlertLocation::SizeFields, environment)
    }

    fn type_position(&mut self, text: &str, environment: Environment) -> EditResult {
        let location = AlertLocation::PositionField;
        if self.workspace.field_text(ProblemField::Position) == FieldText::Accepted(text.into()) {
            self.workspace_mut().alert = None;
            return Ok(Vec::new());
        }
        if text.is_empty() {
            return self.try_edit(Edit::ClearPieces, location, environment);
        }
        self.take_position_or_game(text, environment)
    }

    /// What the edit leaves no room for is named at `location`.
    pub(super) fn try_edit(
        &mut self,
        edit: Edit,
        location: AlertLocation,
        environment: Environment,
    ) -> EditResult {
        let (change, losses) = self.workspace_mut().document.edit(edit)?;
        let effects = self.follow(change, environment);
        if !losses.is_empty() {
            self.workspace_mut().warn_at(location, AlertMessage::Losses(losses));
        }
        Ok(effects)
    }
}

fn side_in_field(name: &'static str, text: &str) -> Result<i32, EditError> {
    read_side(text, MAX_SIDE).ok_or_else(|| EditError::BadSide { name, text: Excerpt::of(text) })
}
