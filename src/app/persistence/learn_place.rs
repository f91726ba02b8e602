//! Where the visitor is in the Learn tab.

use strum::{Display, EnumString, VariantArray};

use super::{Fields, write_fields};
use crate::app::document::link::PartNumber;
use crate::board::Square;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
pub(crate) enum Half {
    #[default]
    Lesson,
    Explore,
}

/// What moves a part of the lesson on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Tap(Square),
    /// The button at this index.
    Choice(usize),
    /// The timer has fired, while a search plays.
    Tick,
}

pub(crate) struct LearnPlace {
    pub half: Half,
    pub part: PartNumber,
    /// Those that the part has accepted.
    pub answers: Vec<Answer>,
}

impl LearnPlace {
    pub fn read(text: &str) -> Self {
        let fields = Fields(text);
        let answers: String = fields.get("answers").unwrap_or_default();
        Self {
            half: fields.get("half").unwrap_or_default(),
            part: fields.get("part").and_then(PartNumber::new).unwrap_or_default(),
            answers: answers.split(' ').filter_map(read_answer).collect(),
        }
    }

    pub fn write(&self) -> String {
        let answers: Vec<String> = self.answers.iter().map(write_answer).collect();
        write_fields(&[
            ("half", self.half.to_string()),
            ("part", self.part.to_string()),
            ("answers", answers.join(" ")),
        ])
    }
}

fn read_answer(word: &str) -> Option<Answer> {
    if word == "tick" {
        return Some(Answer::Tick);
    }
    word.parse().map(Answer::Choice).or_else(|_| word.parse().map(Answer::Tap)).ok()
}

fn write_answer(answer: &Answer) -> String {
    match answer {
        Answer::Tap(square) => square.to_string(),
        Answer::Choice(index) => index.to_string(),
        Answer::Tick => "tick".into(),
    }
}
