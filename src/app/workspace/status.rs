//! What the head of the panel says.

use crate::app::document::{Document, Ends, Impasse, Route, Solution};
use crate::board::{Spell, Spelling};
use crate::notation::counted;

/// A screen reader is told each new `announced` text, so a tick of the timer must not change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// A few words, which are set large.
    Answer(String),
    Sentence(String),
    /// What is `shown` changes too fast to be read out.
    Commentary {
        announced: String,
        shown: String,
    },
    /// Something is wrong with the visitor's latest input.
    Error {
        announced: String,
        error: String,
    },
}

impl Status {
    /// The answer or, until there is one, what to do next.
    pub fn of_document(document: &Document, spelling: Spelling) -> Self {
        let problem = document.problem();
        let moves = counted(document.route().map_or(0, Route::moves), "move");
        match document.solution() {
            Solution::Unreachable(Impasse::NoRoute(reason), _) => {
                Self::Sentence(reason.sentence(spelling))
            }
            Solution::Unreachable(Impasse::NoCheck(king), _) => Self::Sentence(format!(
                "No route: the knight cannot reach any square \
                 from which it would check the king on {}.",
                spelling.write(*king)
            )),
            Solution::Collected(..) => {
                let stars = counted(problem.stars.len(), "star");
                let to = problem.ends.to.map(|to| format!(" to {}", spelling.write(to)));
                Self::Answer(format!("{stars}{}: {moves}", to.unwrap_or_default()))
            }
            _ => Self::of_ends(document, &moves, spelling),
        }
    }

    fn of_ends(document: &Document, moves: &str, spelling: Spelling) -> Self {
        let Ends { from, to } = document.problem().ends;
        let has_pieces = !document.problem().board.pieces().is_empty();
        let start =
            if has_pieces { "a knight or an empty square" } else { "a square for the knight" };
        match (from.map(|from| spelling.write(from)), to.map(|to| spelling.write(to))) {
            (Some(from), Some(to)) => {
                let gives_check = document.route().is_some_and(|route| route.gives_check);
                let check = if gives_check { ", check" } else { "" };
                Self::Answer(format!("{from} to {to}: {moves}{check}"))
            }
            (Some(from), None) => Self::Sentence(format!("Knight on {from}. Now pick its target.")),
            (None, Some(to)) => Self::Sentence(format!("The target is {to}. Now pick {start}.")),
            (None, None) => Self::Sentence(format!("Pick {start}, then a target.")),
        }
    }

    pub fn announced(&self) -> &str {
        match self {
            Self::Answer(text) | Self::Sentence(text) => text,
            Self::Commentary { announced, .. } | Self::Error { announced, .. } => announced,
        }
    }

    #[must_use]
    pub fn with_error(self, error: Option<String>) -> Self {
        match error {
            Some(error) => Self::Error { announced: self.announced().into(), error },
            None => self,
        }
    }
}
