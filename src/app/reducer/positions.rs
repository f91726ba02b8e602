//! Taking in a position or a game, and keeping a FEN's other fields.

use std::rc::Rc;

use super::App;
use super::fields::EditResult;
use crate::app::browser::Environment;
use crate::app::document::{Bookmark, Edit, EditError, MAX_SIDE, PastedGame, Problem, Tab};
use crate::app::effect::Effect;
use crate::app::stored::Slot;
use crate::app::workspace::{AlertLocation, AlertMessage, FieldName, ProblemField};
use crate::notation::{Fen, Game, Games};

const ARROWS_NOT_SHOWN: &str =
    "Its arrows are not a shortest route. One is shown between the same squares, if there is one.";

impl App {
    /// For text that was pasted outside the position's field.
    pub(super) fn paste(&mut self, text: &str, environment: Environment) -> Vec<Effect> {
        self.take_position_or_game(text, environment).unwrap_or_else(|error| {
            self.workspace_mut().warn(AlertMessage::EditError(error));
            Vec::new()
        })
    }

    pub(super) fn take_position_or_game(
        &mut self,
        text: &str,
        environment: Environment,
    ) -> EditResult {
        let file = Rc::new(Games::read(text)?);
        let index = file.first();
        let has_choice = file.count() > 1;
        let played = self.play_game(&file, index);
        if let (Err(error), false) = (&played, has_choice) {
            return Err(error.clone());
        }
        let is_game = has_choice || played.as_ref().is_ok_and(|game| !game.moves.is_empty());

        let workspace = self.workspace_mut();
        let was_editing = workspace.is_editing;
        workspace.close_editor();
        workspace.refused.forget(FieldName::Problem(ProblemField::Position));
        let pasted = PastedGame { text: text.into(), file, index, game: None, ply: 0 };
        workspace.games.replace_open(is_game.then_some(pasted));

        let has_route = played.as_ref().is_ok_and(|game| game.has_route());
        let tab = if is_game || has_route { Tab::Route } else { self.tab };
        let mut effects = self.show_tab(tab);
        effects.extend(self.open_game(played, environment));
        // The field that had the focus is gone.
        effects.extend(was_editing.then_some(Effect::FocusGameOrBoard));
        effects.push(Effect::RevealBoard);
        Ok(effects)
    }

    /// Opens another game of the pasted text.
    pub(super) fn choose_game(&mut self, index: usize, environment: Environment) -> Vec<Effect> {
        let open = self.workspace.games.open.clone();
        let Some(open) = open.filter(|open| index < open.file.count()) else { return Vec::new() };
        let played = self.play_game(&open.file, index);
        let chosen = PastedGame { index, game: None, ply: 0, ..open };
        self.workspace_mut().games.replace_open(Some(chosen));
        self.open_game(played, environment)
    }

    fn play_game(&self, file: &Games, index: usize) -> Result<Rc<Game>, EditError> {
        let game = file.play(index, self.workspace.problem().size())?;
        let size = game.positions[0].board.size();
        if size.width().max(size.height()) > MAX_SIDE {
            return Err(EditError::PositionTooLarge(size));
        }
        Ok(Rc::new(game))
    }

    /// Puts its opening position on the board, with nothing left of the problem before it.
    fn open_game(
        &mut self,
        played: Result<Rc<Game>, EditError>,
        environment: Environment,
    ) -> Vec<Effect> {
        let game = match played {
            Ok(game) => game,
            Err(error) => {
                self.workspace_mut().warn(AlertMessage::EditError(error));
                return vec![self.store_game()];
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

        let workspace = self.workspace_mut();
        if let Some(pasted) = &mut workspace.games.open {
            pasted.ply = game.opening_ply;
            pasted.game = Some(game);
        }
        let change = workspace.document.set_problem(bookmark.problem);
        workspace.document.show_route(&bookmark.route);
        let mut effects = self.follow(change, environment);
        effects.extend([self.store_game(), self.remember_position(position)]);
        if !remarks.is_empty() {
            self.workspace_mut().warn(AlertMessage::PassedOver(remarks));
        }
        effects
    }

    /// Counts from the position on the board now, so that fast repeats of a key lose no step.
    pub(super) fn step_game(&mut self, plies: isize, environment: Environment) -> Vec<Effect> {
        match self.workspace.ply().and_then(|ply| ply.checked_add_signed(plies)) {
            Some(ply) => self.show_ply(ply, environment),
            None => Vec::new(),
        }
    }

    pub(super) fn show_ply(&mut self, ply: usize, environment: Environment) -> Vec<Effect> {
        let Some(pasted) = &mut self.workspace_mut().games.open else { return Vec::new() };
        let position = pasted.game.as_ref().and_then(|game| game.positions.get(ply));
        let Some(position) = position.cloned() else { return Vec::new() };
        pasted.ply = ply;
        let edit = Edit::SetPosition(position.board.clone());
        let mut effects =
            self.try_edit(edit, AlertLocation::Status, environment).unwrap_or_default();
        effects.extend([self.store_game(), self.remember_position(position)]);
        effects
    }

    /// After Undo, Redo or Back, the game that goes with the board is open again.
    pub(super) fn return_to_game(&mut self) -> Option<Effect> {
        let workspace = self.workspace_mut();
        let has_returned =
            workspace.games.return_to_game_left_at(&workspace.document.problem().board);
        has_returned.then(|| self.store_game())
    }

    fn store_game(&self) -> Effect {
        Effect::Store(Slot::Game, self.workspace.games.write())
    }

    /// The kings and rooks that stay where they are may still castle.
    pub(super) fn play_moves(&mut self, environment: Environment) -> Vec<Effect> {
        let before = self.workspace.positions.fen_of(&self.workspace.problem().board);
        let mut effects = self.edit(Edit::PlayMoves, environment);
        let after = before.after_moves(self.workspace.problem().board.as_ref().clone());
        effects.push(self.remember_position(after));
        effects
    }

    pub(super) fn remember_position(&mut self, position: Fen) -> Effect {
        let positions = &mut self.workspace_mut().positions;
        positions.remember(position);
        Effect::Store(Slot::Positions, positions.write())
    }
}
