//! The files that `--svg` and `--pgn` write. Neither takes the place of someone's own work.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::{CommandError, Output, Setting};
use crate::board::Square;
use crate::notation::{Fen, RoutePgn};

/// Call this before anything is written.
pub(super) fn refuse_to_lose_work(
    svg: Option<&Path>,
    pgn: Option<&Path>,
) -> Result<(), CommandError> {
    let mistake = match (svg, pgn) {
        (Some(svg), Some(pgn)) if svg == Path::new("-") && svg == pgn => {
            "Only one of --pgn and --svg can go to standard output.".into()
        }
        (Some(svg), Some(pgn)) if resolved(svg) == resolved(pgn) => {
            format!(
                "--svg and --pgn would both write {}. Give each a file of its own.",
                pgn.display()
            )
        }
        (_, Some(file)) if !may_replace(file, RoutePgn::is_untouched_export) => format!(
            "--pgn writes a file, and would replace {0}, which it did not write. To read a game, \
             use --game {0}",
            file.display()
        ),
        (Some(file), _) if !may_replace(file, is_our_diagram) => format!(
            "--svg would replace {}, which it did not draw. Give another name, or delete the file.",
            file.display()
        ),
        _ => return Ok(()),
    };
    Err(CommandError::Input(mistake))
}

/// Each of our diagrams opens in this way. A drawing program that saves one rewrites the line.
fn is_our_diagram(text: &str) -> bool {
    let opening = text.lines().next().unwrap_or_default();
    opening.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" width="#)
        && opening.contains(r#"font-family="Helvetica, Arial, sans-serif" role="img"><title>"#)
}

/// A device or a pipe holds nothing to lose.
fn may_replace(file: &Path, is_replaceable: impl Fn(&str) -> bool) -> bool {
    if file == Path::new("-") || !file.is_file() {
        return true;
    }
    let text = Input::open(Some(file)).and_then(Input::text);
    text.is_ok_and(|text| text.trim().is_empty() || is_replaceable(&text))
}

/// The same for all ways to name a file, which need not exist yet.
fn resolved(file: &Path) -> PathBuf {
    let whole = Path::new(".").join(file);
    let in_folder = || Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?));
    whole.canonicalize().ok().or_else(in_folder).unwrap_or(whole.clone())
}

pub(super) fn write_pgn(
    file: Option<&Path>,
    setting: &Setting,
    start: Square,
    stars: &[Square],
    route: Option<&[Square]>,
    out: &mut Output,
) -> Result<(), CommandError> {
    let Some(file) = file else { return Ok(()) };
    let board = setting.board.with_knight_put_down(Some(start));
    let position = match setting.position.clone() {
        Some(given) => Fen { board, ..given },
        None => Fen::of(board),
    };
    let pgn = RoutePgn { position, stars: stars.into(), route: route.unwrap_or_default().into() };
    out.write_file(file, &pgn.to_string())
}
