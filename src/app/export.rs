//! Getting the problem out of the page. The reducer works out what to copy, so it is never stale.

use super::App;
use super::context::UpdateContext;
use super::document::{Bookmark, Ends, Problem, link};
use super::effects::{Clip, Effect, ImageFormat};
use super::tabs::Tab;
use crate::diagram::{Answer, Subject};
use crate::notation::{Spelling, student_form};
use crate::search::Stars;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Link,
    ExerciseLink,
    Moves,
    Fen,
    Download(ImageFormat),
    Print,
}

impl Export {
    pub fn carry_out(self, app: &App, context: &mut UpdateContext) {
        let workspace = &app.workspace;
        match self {
            Self::Link => context.copy(Clip::Link(app.fragment()), "Link copied"),
            Self::ExerciseLink => {
                if let Some(problem) = app.exercise_to_share() {
                    let fragment = link::write(&Bookmark { problem, route: 1.into() }, Tab::Practice.into());
                    context.copy(Clip::Link(fragment), "Exercise link copied");
                }
            }
            Self::Moves => {
                if let Some(moves) = app.written_moves() {
                    context.copy(Clip::Text(moves), "Moves copied");
                }
            }
            Self::Fen => {
                let mut fen = workspace.positions.fen_of(&workspace.document.problem().board);
                fen.board = fen.board.with_knight_put_down(app.subject().start());
                context.copy(Clip::Text(fen.to_string()), "FEN copied");
            }
            Self::Download(format) => {
                let subject = app.subject();
                let (file_stem, svg) = (subject.file_stem(), workspace.diagram(subject).svg());
                context.effects.push(Effect::Download { file_stem, svg, format });
            }
            Self::Print => context.effects.push(Effect::Print),
        }
    }
}

impl App {
    /// The drill, pair or stars that the tab in view shows, if it can be solved.
    pub fn exercise_to_share(&self) -> Option<Problem> {
        let problem = self.workspace.document.problem();
        if problem.drill.is_some() && self.tab == Tab::Practice {
            return self.tabs.practice.attempt().map(|_| problem.clone());
        }
        let (from, to, stars) = match self.subject().into_worksheet() {
            Subject::Pair { from, to, answer: Answer::Withheld } => (from, Some(to), Stars::default()),
            Subject::Stars { from, stars, to, answer: Answer::Withheld } => (from, to, stars),
            _ => return None,
        };
        Some(Problem { ends: Ends { from: Some(from), to }, stars, drill: None, ..problem.clone() })
    }

    pub fn has_moves_to_copy(&self) -> bool {
        self.current_tab().subject(&self.workspace).is_legal_route()
    }

    fn written_moves(&self) -> Option<String> {
        let subject = Some(self.current_tab().subject(&self.workspace)).filter(Subject::is_legal_route)?;
        let (route, spelling) = (subject.route(), self.workspace.preferences.notation);
        let san = self.workspace.document.problem().knight_on(route[0])?.san(route);
        // A route of no moves has no SAN.
        Some(if spelling == Spelling::Name && !san.is_empty() { numbered(&san) } else { student_form(route, spelling) })
    }
}

/// `1. Nb3 2. Nc5`.
fn numbered(san: &[String]) -> String {
    let moves: Vec<String> = san.iter().zip(1usize..).map(|(hop, number)| format!("{number}. {hop}")).collect();
    moves.join(" ")
}
