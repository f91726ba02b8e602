//! Getting the problem out of the page. The reducer works out what to copy, so it is never stale.

use super::App;
use super::alert::Place;
use super::document::link;
use super::effects::{Clip, Effect, ImageFormat};
use super::tabs::Tab;
use super::update::Update;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Link,
    ExerciseLink,
    Fen,
    Download(ImageFormat),
    Print,
}

impl Export {
    pub fn carry_out(self, app: &App, update: &mut Update) {
        let workspace = &app.workspace;
        match self {
            Self::Link => update.copy(Clip::Link(app.fragment()), "Link copied", Place::Answer),
            Self::ExerciseLink => {
                let fragment = link::write(&workspace.document.bookmark(), Tab::Practice);
                update.copy(Clip::Link(fragment), "Exercise link copied", Place::Export);
            }
            Self::Fen => {
                let mut fen = workspace.positions.fen_of(&workspace.document.problem().board);
                fen.board = fen.board.with_knight_put_down(app.subject().start());
                update.copy(Clip::Text(fen.to_string()), "FEN copied", Place::Position);
            }
            Self::Download(format) => {
                let subject = app.subject();
                let (file_stem, svg) = (subject.file_stem(), workspace.diagram(subject).svg());
                update.effects.push(Effect::Download { file_stem, svg, format });
            }
            Self::Print => update.effects.push(Effect::Print),
        }
    }
}
