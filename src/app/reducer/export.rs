//! Getting the problem out of the page. The reducer works out what to copy, so it is never stale.

use super::App;
use crate::app::actions::Export;
use crate::app::document::{Ends, Problem, Tab, link};
use crate::app::effect::{Clipping, Effect};
use crate::board::Spelling;
use crate::diagram::{Answer, Subject};
use crate::notation::student_form;
use crate::search::Stars;

impl App {
    /// `None` if there is nothing of that kind to export.
    pub(super) fn export(&mut self, export: Export) -> Option<Effect> {
        let (clipping, confirmation) = match export {
            Export::Link => (Clipping::Link(self.fragment()), "Link copied"),
            Export::ExerciseLink => {
                let fragment = link::write_exercise(self.exercise_to_share()?);
                (Clipping::Link(fragment), "Exercise link copied")
            }
            Export::Moves => (Clipping::Text(self.written_moves()?), "Moves copied"),
            Export::Fen => (Clipping::Text(self.written_fen()), "FEN copied"),
            Export::Download(format) => {
                let subject = self.subject();
                let file_stem = subject.file_stem();
                let svg = self.workspace.diagram(subject).svg();
                return Some(Effect::Download { file_stem, svg, format });
            }
            Export::Print => return Some(Effect::Print),
        };
        Some(self.workspace_mut().copy(clipping, confirmation))
    }

    fn written_fen(&self) -> String {
        let mut fen = self.workspace.positions.fen_of(&self.workspace.problem().board);
        fen.board = fen.board.with_knight_put_down(self.subject().start());
        fen.to_string()
    }

    /// The drill, pair or stars that the tab in view shows, if it can be solved.
    pub fn exercise_to_share(&self) -> Option<Problem> {
        let problem = self.workspace.problem();
        if problem.drill.is_some() && self.tab == Tab::Practice {
            return self.practice.attempt().map(|_| problem.clone());
        }
        let (from, to, stars) = match self.subject().into_worksheet() {
            Subject::Pair { from, to, answer: Answer::Withheld } => {
                (from, Some(to), Stars::default())
            }
            Subject::Stars { from, stars, to, answer: Answer::Withheld } => (from, to, stars),
            _ => return None,
        };
        Some(Problem { ends: Ends { from: Some(from), to }, stars, drill: None, ..problem.clone() })
    }

    pub fn has_moves_to_copy(&self) -> bool {
        self.subject_with_answer().is_legal_route()
    }

    fn written_moves(&self) -> Option<String> {
        let subject = Some(self.subject_with_answer()).filter(Subject::is_legal_route)?;
        let route = subject.route();
        let spelling = self.workspace.spelling();
        let san = self.workspace.problem().knight_on(route[0])?.san(route);
        // A route of no moves has no SAN.
        Some(if spelling == Spelling::Name && !san.is_empty() {
            numbered(&san)
        } else {
            student_form(route, spelling)
        })
    }
}

/// `1. Nb3 2. Nc5`.
fn numbered(san: &[String]) -> String {
    let moves: Vec<String> =
        san.iter().zip(1usize..).map(|(hop, number)| format!("{number}. {hop}")).collect();
    moves.join(" ")
}
