use std::rc::Rc;

use strum::VariantArray;

use super::fault::{Cause, Fault};
use super::set::{read_exercises, read_title};
use super::{Key, Link, Viewing};
use crate::app::document::{End, MAX_SIDE, Problem};
use crate::app::tabs::Tab;
use crate::app::tabs::learn::Method;
use crate::board::{Board, Safety, Size, Square};
use crate::notation::{Excerpt, Fen, MAX_TEXT, ParseError, percent_decoded, read_size, read_squares};
use crate::practice::{Drill, Exercise, ExerciseSet, read_queen};
use crate::search::Stars;

/// Loads what it can of a fragment.
pub(crate) fn read(fragment: &str) -> Link {
    if fragment.len() <= MAX_TEXT {
        return read_keys(fragment, Key::VARIANTS);
    }
    // The exercises of a set that end within the limit are whole, and it says itself how many it lacks.
    let last_whole = fragment.as_bytes()[..MAX_TEXT].iter().rposition(|&byte| byte == b'!');
    let link = read_keys(&fragment[..last_whole.unwrap_or(0)], Key::VARIANTS);
    if link.viewing.set.is_some() { link } else { Link { faults: vec![Fault::TooLong], ..read("") } }
}

/// A problem that is whole, or else its first fault.
pub(super) fn read_problem(fragment: &str) -> Result<Problem, Fault> {
    let Link { problem, faults, .. } = read_keys(fragment, &Key::VARIANTS[..=Key::Trades as usize]);
    faults.into_iter().next().map_or(Ok(problem), Err)
}

fn read_keys(fragment: &str, keys: &[Key]) -> Link {
    let mut link = Link {
        problem: Problem::default(),
        route: 1.into(),
        viewing: Tab::Route.into(),
        position: None,
        faults: vec![],
    };
    // Some mail and chat programs encode the whole fragment, or its ampersands.
    let fragment = percent_decoded(fragment.trim_start_matches('#')).replace("&amp;", "&").replace('+', " ");
    // A link at the end of a sentence, or in brackets, often takes the punctuation with it.
    let fragment = fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', ' ']);
    for &key in keys {
        let name = key.to_string();
        let mut fields = fragment.split('&').filter_map(|field| field.split_once('='));
        if let Some((_, value)) = fields.rfind(|(given, _)| given.trim().eq_ignore_ascii_case(&name))
            && !value.is_empty()
            && let Err(cause) = link.apply(key, value.trim())
        {
            link.faults.push(Fault::Field(key, cause));
        }
    }
    link
}

impl Link {
    fn apply(&mut self, key: Key, value: &str) -> Result<(), Cause> {
        let Problem { board, ends, stars, safety, .. } = &mut self.problem;
        let Viewing { tab, lesson, set, is_embedded } = &mut self.viewing;
        let size = board.size();
        match key {
            Key::Size => *board = Rc::new(Board::new(read_size(value, MAX_SIDE)?)),
            Key::Fen => {
                let fen = Fen::read(value, size)?;
                *board = Rc::new(fen.board.clone());
                self.position = Some(fen).filter(|fen| *fen != Fen::of(fen.board.clone()));
            }
            Key::Walls => for_each_square(value, size, |wall| Ok(Rc::make_mut(board).add_wall(wall)?))?,
            Key::From => *ends = ends.with(End::Start, size.parse_square(value)?, board)?,
            Key::To => *ends = ends.with(End::Target, size.parse_square(value)?, board)?,
            Key::Stars => for_each_square(value, size, |star| Ok(stars.add(star, board)?))?,
            Key::Safe if read_flag(value)? => *safety = Safety::NeverAttacked,
            Key::Trades if read_flag(value)? => *safety = Safety::EvenTrades,
            Key::Safe | Key::Trades => {}
            Key::Drill if value.eq_ignore_ascii_case("tour") => self.set_tour()?,
            Key::Drill => {
                if let Some(drill) = Exercise::queen_drill(read_queen(value)?) {
                    self.problem = Problem::from(&drill);
                }
            }
            Key::Route => self.route = value.parse()?,
            Key::Algo => {
                lesson.method =
                    value.to_ascii_lowercase().parse().map_err(|_| Cause::NoSuchMethod(Excerpt::of(value)))?
            }
            Key::Step => lesson.step = value.parse().map_err(|_| Cause::NotAStep(Excerpt::of(value)))?,
            Key::Tree => lesson.shows_tree = read_flag(value)?,
            Key::Closed => lesson.is_closed = read_flag(value)?,
            Key::Set => {
                let mut read = ExerciseSet::default();
                self.faults.extend(read_exercises(value, &mut read).into_iter().map(Fault::Set));
                (*set, *tab) = ((!read.exercises.is_empty()).then(|| read.into()), Tab::Practice);
            }
            Key::Title => set.as_mut().map_or(Ok(()), |set| Rc::make_mut(set).retitle(&read_title(value)))?,
            Key::Tab => {
                *tab = value.to_ascii_lowercase().parse().map_err(|_| Cause::NoSuchTab(Excerpt::of(value)))?;
                if (*tab, lesson.method) == (Tab::Practice, Method::Tour) {
                    self.set_tour()?;
                }
            }
            Key::Embed => *is_embedded = read_flag(value)?,
        }
        // These keys need no `tab`, which is read after them and may still say otherwise.
        if matches!(key, Key::Algo | Key::Step | Key::Tree | Key::Closed) {
            self.viewing.tab = Tab::Learn;
        }
        Ok(())
    }

    fn set_tour(&mut self) -> Result<(), Cause> {
        self.problem.ends.from.ok_or(Cause::TourWithoutStart)?;
        (self.problem.drill, self.problem.ends.to, self.problem.stars) = (Some(Drill::Tour), None, Stars::default());
        Ok(())
    }
}

fn read_flag(value: &str) -> Result<bool, Cause> {
    match value {
        "1" | "true" => Ok(true),
        "0" | "false" => Ok(false),
        _ => Err(Cause::NotAFlag(Excerpt::of(value))),
    }
}

fn for_each_square(list: &str, size: Size, mut add: impl FnMut(Square) -> Result<(), Cause>) -> Result<(), Cause> {
    let squares: Vec<Result<Square, ParseError>> = match read_squares(list, size) {
        Ok(squares) => squares.into_iter().map(|(square, _)| Ok(square)).collect(),
        // A list that does not read as a whole is read item by item, to keep the good ones.
        Err(_) => list.split(',').filter(|item| !item.is_empty()).map(|item| size.parse_square(item)).collect(),
    };
    let mut faults = squares.into_iter().filter_map(|square| square.map_err(Cause::from).and_then(&mut add).err());
    match (faults.next(), faults.count()) {
        (None, _) => Ok(()),
        (Some(only), 0) => Err(only),
        (Some(first), others) => Err(Cause::List { first: Box::new(first), others }),
    }
}
