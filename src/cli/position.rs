//! The position that `--fen` and `--ply` give, and the one that `--pgn` writes.

use std::path::Path;

use super::{Failure, Output, Setting, remark};
use crate::board::{Size, Square};
use crate::notation::{Fen, Game, counted, write_route_as_pgn};

pub(super) fn read(text: &str, ply: Option<usize>, size: Size) -> Result<Fen, Failure> {
    let Some(ply) = ply else { return read_without_playing(text, size) };
    match Game::read(text).map_err(|error| Failure::Input(error.to_string()))? {
        Some(_) if size != Size::STANDARD => {
            Err(Failure::Input(format!("--ply plays a game on the 8x8 board, not on {size}.")))
        }
        Some(game) => position_in(&game, ply),
        None if ply == 0 => read_without_playing(text, size),
        None => Err(Failure::Input("--ply needs a game, and --fen has no moves.".into())),
    }
}

fn read_without_playing(text: &str, size: Size) -> Result<Fen, Failure> {
    if let Some(text) = Fen::remark_on(text) {
        remark("note", text);
    }
    Fen::read(text, size).map_err(|error| match Game::read(text) {
        Ok(Some(game)) => Failure::Input(format!(
            "This game has only moves. Add --ply to choose the position after 0 to {} half-moves.",
            game.moves.len()
        )),
        _ => error.into(),
    })
}

fn position_in(game: &Game, ply: usize) -> Result<Fen, Failure> {
    let Some(position) = game.positions.get(ply) else {
        let length = counted(game.moves.len(), "half-move");
        return Err(Failure::Input(match &game.fault {
            Some(fault) => format!("{fault} The game can be followed for only {length}."),
            None => format!("--ply {ply} is past the end of the game, which has {length}."),
        }));
    };
    if !game.remarks().is_empty() {
        remark("note", &game.remarks());
    }
    Ok(position.clone())
}

/// With no `--fen`, the position is the knight alone.
pub(super) fn write_pgn(
    file: Option<&Path>,
    setting: &Setting,
    start: Square,
    route: Option<&[Square]>,
    out: &mut Output,
) -> Result<(), Failure> {
    let Some(file) = file else { return Ok(()) };
    let lone_knight = || Fen::of(setting.board.with_knight_put_down(Some(start)));
    let position = setting.position.clone().unwrap_or_else(lone_knight);
    out.write_file(file, &write_route_as_pgn(&position, route.unwrap_or_default()))
}
