//! Taking in a position or a game, and keeping a FEN's other fields.

use std::rc::Rc;

use super::App;
use super::fields::EditResult;
use crate::app::browser::Environment;
use crate::app::document::{Edit, EditError, PastedGame, Tab};
use crate::app::effect::Effect;
use crate::app::stored::Slot;
use crate::app::workspace::{AlertLocation, AlertMessage};
use crate::notation::{Fen, Game, ParseErrorKind};

impl App {
    /// For text that was pasted outside the position's field.
    pub(super) fn paste(&mut self, text: &str, environment: Environment) -> Vec<Effect> {
        match self.take_position_or_game(text, AlertLocation::Status, environment) {
            Ok(effects) => effects,
            Err(error) => {
                self.workspace_mut().warn(AlertMessage::EditError(error));
                Vec::new()
            }
        }
    }

    /// What is left out is named at `location`.
    pub(super) fn take_position_or_game(
        &mut self,
        text: &str,
        location: AlertLocation,
        environment: Environment,
    ) -> EditResult {
        let position = Fen::read(text, self.workspace.problem().size());
        let (effects, remarks) = match (Game::read(text), position) {
            (Ok(Some(game)), _) if !game.moves.is_empty() => {
                let remarks = game.remarks();
                (self.take_game(game, environment), remarks)
            }
            (game, Ok(position)) => {
                let fault = game.ok().flatten().and_then(|game| game.fault);
                let remark = fault.or(Fen::remark_on(text).map(String::from));
                (self.set_position(position, location, environment)?, remark.unwrap_or_default())
            }
            (Ok(Some(game)), _) => {
                return Err(EditError::NoMovePlayed(game.fault.unwrap_or_default()));
            }
            (Err(error), _) => return Err(EditError::Game(error)),
            (_, Err(error)) if error.kind() == ParseErrorKind::NoPosition => {
                return Err(EditError::NoPositionOrGame);
            }
            (_, Err(error)) => return Err(error.into()),
        };
        if !remarks.is_empty() {
            self.workspace_mut().warn_at(location, AlertMessage::PassedOver(remarks));
        }
        Ok(effects)
    }

    /// A game opens on its FEN tag if it has one, and otherwise where it ends.
    fn take_game(&mut self, game: Game, environment: Environment) -> Vec<Effect> {
        let ply = if game.is_set_up { 0 } else { game.moves.len() };
        self.workspace_mut().game = Some(PastedGame { game: Rc::new(game), ply });
        let mut effects = self.show_tab(Tab::Route, environment);
        effects.extend(self.show_ply(ply, environment));
        effects.push(Effect::RevealBoard);
        effects
    }

    pub(super) fn show_ply(&mut self, ply: usize, environment: Environment) -> Vec<Effect> {
        let Some(pasted) = &mut self.workspace_mut().game else { return Vec::new() };
        let Some(position) = pasted.game.positions.get(ply).cloned() else { return Vec::new() };
        pasted.ply = ply;
        let mut effects = vec![Effect::Store(Slot::Game, pasted.write())];
        let shown = self.set_position(position, AlertLocation::Status, environment);
        effects.extend(shown.unwrap_or_default());
        effects
    }

    fn set_position(
        &mut self,
        position: Fen,
        location: AlertLocation,
        environment: Environment,
    ) -> EditResult {
        let edit = Edit::SetPosition(position.board.clone());
        let mut effects = self.try_edit(edit, location, environment)?;
        effects.push(self.remember_position(position));
        Ok(effects)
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
