//! Taking in a position or a game, and keeping a FEN's other fields.

use std::rc::Rc;

use super::App;
use crate::app::document::{Bookmark, Edit, EditError, MAX_SIDE, PastedGame, Problem};
use crate::app::effect::Effect;
use crate::app::persistence::Slot;
use crate::app::tab::Tab;
use crate::app::workspace::{AlertMessage, FieldName, ProblemField};
use crate::notation::{Fen, Game, Games};

const ARROWS_NOT_SHOWN: &str =
    "Its arrows are not a shortest route. One is shown between the same squares, if there is one.";

impl App {
    /// For text that was pasted outside the position's field.
    pub(super) fn paste(&mut self, text: &str) {
        if let Err(error) = self.take_position_or_game(text) {
            self.context.warn(AlertMessage::EditError(error));
        }
    }

    pub(super) fn take_position_or_game(&mut self, text: &str) -> Result<(), EditError> {
        let file = Rc::new(Games::read(text)?);
        let index = file.first();
        let has_choice = file.count() > 1;
        let played = self.play_game(&file, index);
        if let (Err(error), false) = (&played, has_choice) {
            return Err(error.clone());
        }
        let is_game = has_choice || played.as_ref().is_ok_and(|game| !game.moves.is_empty());

        let workspace = &mut self.context.workspace;
        let was_editing = workspace.is_editing;
        workspace.close_editor();
        workspace.refused.forget(FieldName::Problem(ProblemField::Position));
        let pasted = PastedGame { text: text.into(), file, index, game: None, ply: 0 };
        workspace.games.replace_open(is_game.then_some(pasted));

        let has_route = played.as_ref().is_ok_and(|game| game.has_route());
        let tab = if is_game || has_route { Tab::Route } else { self.tab };
        self.show_tab(tab);
        self.open_game(played);
        // The field that had the focus is gone.
        if was_editing {
            self.context.ask(Effect::FocusGameOrBoard);
        }
        self.context.ask(Effect::RevealBoard);
        Ok(())
    }

    /// Opens another game of the pasted text.
    pub(super) fn choose_game(&mut self, index: usize) {
        let open = self.context.workspace.games.open.clone();
        let Some(open) = open.filter(|open| index < open.file.count()) else { return };
        let played = self.play_game(&open.file, index);
        let chosen = PastedGame { index, game: None, ply: 0, ..open };
        self.context.workspace.games.replace_open(Some(chosen));
        self.open_game(played)
    }

    fn play_game(&self, file: &Games, index: usize) -> Result<Rc<Game>, EditError> {
        let game = file.play(index, self.context.problem().size())?;
        let size = game.positions[0].board.size();
        if size.width().max(size.height()) > MAX_SIDE {
            return Err(EditError::PositionTooLarge(size));
        }
        Ok(Rc::new(game))
    }

    /// Puts its opening position on the board, with nothing left of the problem before it.
    fn open_game(&mut self, played: Result<Rc<Game>, EditError>) {
        let game = match played {
            Ok(game) => game,
            Err(error) => {
                self.context.warn(AlertMessage::EditError(error));
                return self.save_game();
            }
        };
        let position = game.positions[game.opening_ply].clone();
        let mut remarks = game.remarks();
        let bookmark = match &game.route {
            Some(pgn) if game.has_route() => Bookmark::showing_route_of(pgn).unwrap_or_else(|| {
                remarks = ARROWS_NOT_SHOWN.into();
                Problem::of_pgn(pgn).into()
            }),
            Some(pgn) => Problem::of_pgn(pgn).into(),
            None => Problem { board: Rc::new(position.board.clone()), ..Problem::default() }.into(),
        };

        let workspace = &mut self.context.workspace;
        if let Some(pasted) = &mut workspace.games.open {
            pasted.ply = game.opening_ply;
            pasted.game = Some(game);
        }
        let change = workspace.document.set_problem(bookmark.problem);
        workspace.document.show_route(&bookmark.route);
        self.follow(change);
        self.save_game();
        self.remember_position(position);
        if !remarks.is_empty() {
            self.context.warn(AlertMessage::PassedOver(remarks));
        }
    }

    /// Counts from the position on the board now, so that fast repeats of a key lose no step.
    pub(super) fn step_game(&mut self, plies: isize) {
        if let Some(ply) = self.workspace().ply().and_then(|ply| ply.checked_add_signed(plies)) {
            self.show_ply(ply);
        }
    }

    pub(super) fn show_ply(&mut self, ply: usize) {
        let Some(pasted) = &mut self.context.workspace.games.open else { return };
        let position = pasted.game.as_ref().and_then(|game| game.positions.get(ply));
        let Some(position) = position.cloned() else { return };
        pasted.ply = ply;
        self.edit(Edit::SetPosition(position.board.clone()));
        self.save_game();
        self.remember_position(position);
    }

    /// After Undo, Redo or Back, the game that goes with the board is open again.
    pub(super) fn return_to_game(&mut self) {
        let workspace = &mut self.context.workspace;
        if workspace.games.return_to_game_left_at(&workspace.document.problem().board) {
            self.save_game();
        }
    }

    fn save_game(&mut self) {
        self.context.save(Slot::Game, self.context.workspace.games.write())
    }

    /// The kings and rooks that stay where they are may still castle.
    pub(super) fn play_moves(&mut self) {
        let before = self.context.workspace.positions.fen_of(&self.context.problem().board);
        self.edit(Edit::PlayMoves);
        let after = before.after_moves(self.context.problem().board.as_ref().clone());
        self.remember_position(after);
    }

    pub(super) fn remember_position(&mut self, position: Fen) {
        self.context.workspace.positions.remember(position);
        self.context.save(Slot::Positions, self.workspace().positions.write());
    }
}
