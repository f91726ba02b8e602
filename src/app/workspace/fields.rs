//! The text fields, and what has been typed in them and refused.

use std::rc::Rc;

use crate::app::components::FieldText;

/// The fields that change the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProblemField {
    From,
    To,
    Width,
    Height,
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldName {
    Problem(ProblemField),
    RouteNumber,
    SetTitle,
    SetLink,
    Queen,
}

/// Text that was refused stays in its field, to be mended.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct RefusedTexts(Vec<(FieldName, Rc<str>)>);

impl RefusedTexts {
    pub fn keep(&mut self, field: FieldName, text: &str) {
        self.forget(field);
        self.0.push((field, text.into()));
    }

    pub fn forget(&mut self, field: FieldName) {
        self.0.retain(|(refused, _)| *refused != field);
    }

    pub fn get(&self, field: FieldName) -> Option<&Rc<str>> {
        self.0.iter().find(|(refused, _)| *refused == field).map(|(_, text)| text)
    }

    /// What `field` shows: its refused text if it has any, and otherwise `accepted`.
    pub fn text_or(&self, field: FieldName, accepted: String) -> FieldText {
        match self.get(field) {
            Some(text) => FieldText::Refused(text.clone()),
            None => FieldText::Accepted(accepted),
        }
    }
}
