//! Getting the problem out of the page. The reducer works out what to copy, so it is never stale.

use super::App;
use super::alert::Place;
use super::context::UpdateContext;
use super::document::link;
use super::effects::{Clip, Effect, ImageFormat};
use super::tabs::Tab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Link,
    ExerciseLink,
    Fen,
    Download(ImageFormat),
    Print,
}

impl Export {
    pub fn carry_out(self, app: &App, context: &mut UpdateContext) {
        let workspace = &app.workspace;
        match self {
            Self::Link => context.copy(Clip::Link(app.fragment()), "Link copied", Place::Answer),
            Self::ExerciseLink => {
                let fragment = link::write(&workspace.document.bookmark(), Tab::Practice);
                context.copy(Clip::Link(fragment), "Exercise link copied", Place::Export);
            }
            Self::Fen => {
                let mut fen = workspace.positions.fen_of(&workspace.document.problem().board);
                fen.board = fen.board.with_knight_put_down(app.subject().start());
                context.copy(Clip::Text(fen.to_string()), "FEN copied", Place::Position);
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
