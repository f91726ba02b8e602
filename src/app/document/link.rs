//! The problem as the address's fragment. The format is in `docs/formats.md`.

use std::rc::Rc;

use strum::VariantArray;

use super::set_link::{self, SetFault};
use super::{Bookmark, EditError, End, MAX_SIDE, Problem};
use crate::app::tabs::Tab;
use crate::app::tabs::learn::{Lesson, Method};
use crate::board::{Board, Color, Error, Safety, Size, Square};
use crate::notation::{
    Excerpt, Fen, MAX_TEXT, ParseError, Spelling, counted, listed, percent_decoded, read_size, read_squares,
};
use crate::practice::{Drill, Exercise, ExerciseSet, QueenError, SetError, read_queen};
use crate::search::{Count, StarError, Stars};

pub(crate) struct Link {
    pub problem: Problem,
    /// Whether the problem has such a route is known only once it is solved.
    pub route: Count,
    pub viewing: Viewing,
    /// The link's FEN, if it has more fields than our own links do.
    pub position: Option<Fen>,
    pub faults: Vec<Fault>,
}

/// How the problem is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Viewing {
    pub tab: Tab,
    /// Only the Learn tab has one.
    pub lesson: Lesson,
    /// Only the Practice tab has one.
    pub set: Option<Rc<ExerciseSet>>,
    pub is_embedded: bool,
}

impl From<Tab> for Viewing {
    fn from(tab: Tab) -> Self {
        Self { tab, lesson: Lesson::default(), set: None, is_embedded: false }
    }
}

/// In the order they are read: each may depend on those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Key {
    Size,
    Fen,
    Walls,
    From,
    To,
    Stars,
    Safe,
    Trades,
    Drill,
    Route,
    Algo,
    Step,
    Tree,
    Closed,
    Set,
    Title,
    Tab,
    Embed,
}

/// A part of a link that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("All of it: it is longer than the limit of 1 MB.")]
    TooLong,
    #[error("{0}: {1}")]
    Field(Key, Cause),
    #[error(transparent)]
    Set(SetFault),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Board(#[from] Error),
    #[error(transparent)]
    Queen(#[from] QueenError),
    #[error(transparent)]
    Route(#[from] EditError),
    #[error(transparent)]
    Star(#[from] StarError),
    #[error(transparent)]
    Set(#[from] SetError),
    #[error("{first} {} had faults too.", counted(*.others, "other square"))]
    List { first: Box<Cause>, others: usize },
    #[error("{0} is neither 1 nor 0.")]
    NotAFlag(Excerpt),
    #[error("{0} is not route, search, check or practice.")]
    NoSuchTab(Excerpt),
    #[error("{0} is not bfs, dfs, bidirectional, astar or tour.")]
    NoSuchMethod(Excerpt),
    #[error("{0} is not a step. Steps count from 0.")]
    NotAStep(Excerpt),
    #[error("A tour needs a square to start from.")]
    TourWithoutStart,
}

impl Fault {
    pub fn of_route(error: EditError) -> Self {
        Self::Field(Key::Route, error.into())
    }
}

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
        fields.push((Key::Title, (!set.title.is_empty()).then(|| set_link::write_title(&set.title))));
        fields.push((Key::Set, Some(set_link::write_exercises(&set))));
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
                self.faults.extend(set_link::read_exercises(value, &mut read).into_iter().map(Fault::Set));
                (*set, *tab) = ((!read.exercises.is_empty()).then(|| read.into()), Tab::Practice);
            }
            Key::Title => set.as_mut().map_or(Ok(()), |set| Rc::make_mut(set).retitle(&set_link::read_title(value)))?,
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
