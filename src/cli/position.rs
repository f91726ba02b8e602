//! The position that `--fen` or `--game` gives, with `--ply`.

use std::path::Path;

use super::input::{Input, unreadable};
use super::{CommandError, remark};
use crate::board::Size;
use crate::notation::{Fen, Game, GameError, Games, counted};

impl From<GameError> for CommandError {
    fn from(error: GameError) -> Self {
        Self::Input(error.to_string())
    }
}

/// With no `ply`, it is the position that the page would open on. With no `size`, it sets the size.
pub(super) fn of_game(
    file: &Path,
    ply: Option<usize>,
    size: Option<Size>,
) -> Result<Fen, CommandError> {
    let text = Input::open(Some(file)).and_then(Input::text);
    let text = text.map_err(|error| unreadable(Some(file), &error))?;
    let game = first_game(&Games::read(&text)?, size.unwrap_or(Size::STANDARD))?;
    if ply.is_none() && game.is_set_up && game.opening_ply == 0 {
        note_unplayed_moves(&game);
    }
    position_in(&game, ply.unwrap_or(game.opening_ply), size)
}

/// With no `ply`, no move is played.
pub(super) fn of_fen(text: &str, ply: Option<usize>, size: Size) -> Result<Fen, CommandError> {
    let position = match ply {
        Some(ply) => after_playing(text, ply, size),
        None => without_playing(text, size),
    };
    let path = Path::new(text.trim());
    let is_file = path.is_file() || path.extension().is_some_and(|it| it == "pgn" || it == "fen");
    position.map_err(|failure| match failure {
        _ if is_file => CommandError::Input(format!(
            "--fen takes the text of a position, and no file. Use --game {}",
            path.display()
        )),
        failure => failure,
    })
}

fn first_game(games: &Games, size: Size) -> Result<Game, CommandError> {
    let first = games.first();
    if games.count() > 1 {
        let (count, name) = (games.count(), games.name(first));
        let note = format!("Of {count} games, this is the first with a move or a position: {name}");
        remark("note", &note);
    }
    Ok(games.play(first, size)?)
}

fn after_playing(text: &str, ply: usize, size: Size) -> Result<Fen, CommandError> {
    let game = first_game(&Games::read(text)?, size)?;
    position_in(&game, ply, Some(size))
}

fn without_playing(text: &str, size: Size) -> Result<Fen, CommandError> {
    let games = Games::read(text)?;
    // It may be in a tag other than FEN, such as the CurrentPosition of chess.com.
    let stated = (games.count() == 1).then(|| Fen::read(text, size));
    match (first_game(&games, size), stated) {
        (Ok(game), Some(Ok(stated))) if !game.is_set_up => Ok(stated),
        (Ok(game), _) if !game.is_set_up => Err(CommandError::Input(format!(
            "This game has only moves. Add --ply to choose the position after 0 to {} half-moves.",
            game.moves.len()
        ))),
        // A position of the wrong size is best described by the reader of FEN.
        (Ok(game), Some(Err(error))) if game.positions[0].board.size() != size => Err(error.into()),
        (Ok(game), _) => {
            note_unplayed_moves(&game);
            position_in(&game, 0, Some(size))
        }
        (Err(_), Some(Ok(stated))) => Ok(stated),
        (Err(failure), _) => Err(failure),
    }
}

fn note_unplayed_moves(game: &Game) {
    if !game.moves.is_empty() {
        let moves = counted(game.moves.len(), "half-move");
        let note = format!("Took the FEN tag, with {moves} not played. Add --ply to play on.");
        remark("note", &note);
    }
}

fn position_in(game: &Game, ply: usize, size: Option<Size>) -> Result<Fen, CommandError> {
    let own_size = game.positions[0].board.size();
    if let Some(size) = size.filter(|&size| size != own_size) {
        return Err(CommandError::Input(format!(
            "This is played on the {own_size} board, not on {size}."
        )));
    }
    let Some(position) = game.positions.get(ply) else {
        let length = counted(game.moves.len(), "half-move");
        return Err(CommandError::Input(match &game.fault {
            Some(fault) => format!("{fault} The game can be followed for only {length}."),
            None if game.moves.is_empty() => "--ply needs a game, and this has no moves.".into(),
            None => format!("--ply {ply} is past the end of the game, which has {length}."),
        }));
    };
    if !game.remarks().is_empty() {
        remark("note", &game.remarks());
    }
    Ok(position.clone())
}
