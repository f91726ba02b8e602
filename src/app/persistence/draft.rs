//! What the visitor has put into the Test tab, and has said about it.

use std::rc::Rc;

use strum::{Display, EnumString, VariantArray};

use super::{Fields, write_fields};
use crate::check::Base;
use crate::checker::messages::{TextFile, TextKind};

/// In bytes. More would take the room that scores and sets need in local storage.
const LONGEST_LASTING_TEXT: usize = 300_000;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Draft {
    /// There is always one.
    pub files: Vec<TextFile>,
    pub shown_file: usize,
    /// A sentence on the files of an opened folder that are not here. It may be empty.
    pub left_out: Rc<str>,
    /// Only if the visitor has chosen it.
    pub kind: Option<TextKind>,
    /// How to call the program, if the visitor has said.
    pub call: Rc<str>,
    pub counting: Counting,
    /// Whether From and To overrule the ends in the text. Only its checkbox turns this on.
    pub requires_ends: bool,
    /// The shown file's latest text that was not blank.
    pub last_text: Rc<str>,
}

/// What the pairs of numbers in the text count from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub(crate) enum Counting {
    #[default]
    #[strum(serialize = "auto")]
    WhicheverFits,
    #[strum(serialize = "0")]
    FromZero,
    #[strum(serialize = "1")]
    FromOne,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of_files(vec![TextFile::default()])
    }
}

impl Draft {
    pub fn of_files(files: Vec<TextFile>) -> Self {
        Self {
            last_text: files[0].text.clone(),
            files,
            shown_file: 0,
            left_out: Rc::default(),
            kind: None,
            call: Rc::default(),
            counting: Counting::default(),
            requires_ends: false,
        }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.files[self.shown_file].text
    }

    pub fn is_empty(&self) -> bool {
        self.files.len() == 1 && self.text().is_empty()
    }

    pub fn is_too_long_to_last(&self) -> bool {
        self.files.iter().map(|file| file.text.len()).sum::<usize>() > LONGEST_LASTING_TEXT
    }

    pub fn base(&self) -> Option<Base> {
        match self.counting {
            Counting::WhicheverFits => None,
            Counting::FromZero => Some(Base::Zero),
            Counting::FromOne => Some(Base::One),
        }
    }

    pub fn set_text(&mut self, text: Rc<str>) {
        if !text.trim().is_empty() {
            self.last_text = text.clone();
        }
        self.files[self.shown_file].text = text;
    }

    pub fn show_file(&mut self, file: usize) {
        self.shown_file = file;
        self.last_text = self.text().clone();
    }

    /// Puts back the shown file's text, if it was emptied to make way for a paste.
    pub fn restore_last_text(&mut self) {
        self.set_text(self.last_text.clone());
    }

    /// Drops what was said about the last program, and must not be taken for the next.
    pub fn forget_program(&mut self) {
        self.files[0].path = Rc::default();
        self.left_out = Rc::default();
        self.kind = None;
        self.call = Rc::default();
        self.counting = Counting::default();
    }

    pub fn write(&self) -> String {
        let mut fields = vec![
            ("counting", self.counting.to_string()),
            ("ends", self.requires_ends.to_string()),
            ("call", self.call.to_string()),
            ("left_out", self.left_out.to_string()),
        ];
        fields.extend(self.kind.map(|kind| ("language", kind.to_string())));
        for file in &self.files {
            fields.push(("path", file.path.to_string()));
            fields.push(("text", file.text.to_string()));
        }
        write_fields(&fields)
    }

    /// An earlier release stored one text, with no path.
    pub fn read(stored: &str) -> Self {
        let fields = Fields(stored);
        let mut paths = fields.all("path");
        let mut path = || paths.next().unwrap_or_default().into();
        let files: Vec<TextFile> =
            fields.all("text").map(|text| TextFile { path: path(), text: text.into() }).collect();
        Self {
            kind: fields.get("language"),
            call: fields.get::<String>("call").unwrap_or_default().into(),
            left_out: fields.get::<String>("left_out").unwrap_or_default().into(),
            counting: fields.get("counting").unwrap_or_default(),
            requires_ends: fields.get("ends").unwrap_or_default(),
            ..if files.is_empty() { Self::default() } else { Self::of_files(files) }
        }
    }
}
