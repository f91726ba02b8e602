use std::rc::Rc;

use super::set::{write_exercises, write_title};
use super::{Key, Viewing};
use crate::app::document::{Bookmark, Problem};
use crate::app::tabs::Tab;
use crate::app::tabs::learn::Method;
use crate::board::{Color, Safety, Size, Square};
use crate::notation::{Spelling, listed};
use crate::practice::{Drill, ExerciseSet};

/// The fragment, without its `#`. Defaults are left out.
pub(crate) fn write(
    Bookmark { problem, route }: &Bookmark,
    Viewing { tab, lesson, set, is_embedded }: Viewing,
) -> String {
    let mut fields = problem_fields(problem);
    fields.push((Key::Route, (*route != 1.into()).then(|| route.to_string())));
    fields.push((Key::Tab, (tab != Tab::Route).then(|| tab.to_string())));
    if tab == Tab::Learn {
        fields.extend([
            (Key::Algo, (lesson.method != Method::default()).then(|| lesson.method.to_string())),
            (Key::Step, (lesson.step > 0).then(|| lesson.step.to_string())),
            (Key::Tree, flag(lesson.shows_tree)),
            (Key::Closed, flag(lesson.is_closed)),
        ]);
    }
    fields.push((Key::Embed, flag(is_embedded)));
    if let Some(set) = set.filter(|_| tab == Tab::Practice) {
        fields.push((Key::Title, (!set.title.is_empty()).then(|| write_title(&set.title))));
        fields.push((Key::Set, Some(write_exercises(&set))));
    }
    let fields: Vec<String> = fields.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?))).collect();
    fields.join("&")
}

/// The link that a pupil is sent.
pub(crate) fn write_set(set: Rc<ExerciseSet>) -> String {
    write(
        &Bookmark { problem: Problem::default(), route: 1.into() },
        Viewing { set: Some(set), ..Tab::Practice.into() },
    )
}

pub(super) fn problem_fields(Problem { board, ends, stars, safety, drill }: &Problem) -> Vec<(Key, Option<String>)> {
    let list = |squares: &[Square]| (!squares.is_empty()).then(|| listed(squares, Spelling::Name, ","));
    let has_position = !board.pieces().is_empty() || board.turn() != Color::White;
    let mut fields = match drill {
        Some(Drill::Queen(_)) => Vec::new(),
        Some(Drill::Tour) | None => vec![
            (Key::From, ends.from.map(|from| from.to_string())),
            (Key::To, ends.to.map(|to| to.to_string())),
            (Key::Size, (board.size() != Size::STANDARD).then(|| board.size().to_string())),
            (Key::Walls, list(&board.walls().collect::<Vec<_>>())),
            (Key::Stars, list(stars)),
            (Key::Fen, has_position.then(|| format!("{}_{}", board.placement(), board.turn_letter()))),
            (Key::Safe, flag(*safety == Safety::NeverAttacked)),
            (Key::Trades, flag(*safety == Safety::EvenTrades)),
        ],
    };
    fields.push((Key::Drill, drill.map(|drill| drill.to_string())));
    fields
}

fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "1".into())
}
