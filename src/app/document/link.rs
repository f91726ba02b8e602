//! The problem as the address's fragment. The format is in `docs/formats.md`.

use std::rc::Rc;

use strum::VariantArray;

use super::{Bookmark, EditError, End, MAX_SIDE, Problem};
use crate::app::tabs::Tab;
use crate::app::tabs::learn::{Lesson, Method};
use crate::board::{Board, Color, Error, Size, Square};
use crate::notation::{
    Excerpt, Fen, MAX_TEXT, ParseError, Spelling, counted, listed, percent_decoded, read_size, read_squares,
};
use crate::practice::{Drill, Exercise, QueenError, read_queen};
use crate::search::Count;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewing {
    pub tab: Tab,
    /// Only the Learn tab has one.
    pub lesson: Lesson,
    pub is_embedded: bool,
}

impl From<Tab> for Viewing {
    fn from(tab: Tab) -> Self {
        Self { tab, lesson: Lesson::default(), is_embedded: false }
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
    Safe,
    Drill,
    Route,
    Algo,
    Step,
    Tree,
    Closed,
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
    #[error("{first} {} had faults too.", counted(*.others, "other wall"))]
    Walls { first: ParseError, others: usize },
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
pub(crate) fn write(Bookmark { problem, route }: &Bookmark, Viewing { tab, lesson, is_embedded }: Viewing) -> String {
    let Problem { board, ends, safe, drill } = problem;
    let walls: Vec<Square> = board.walls().collect();
    let has_position = !board.pieces().is_empty() || board.turn != Color::White;
    let flag = |is_set: bool| is_set.then(|| "1".to_owned());
    let mut fields = match drill {
        Some(Drill::Queen(_)) => Vec::new(),
        Some(Drill::Tour) | None => vec![
            (Key::From, ends.from.map(|from| from.to_string())),
            (Key::To, ends.to.map(|to| to.to_string())),
            (Key::Size, (board.size() != Size::STANDARD).then(|| board.size().to_string())),
            (Key::Walls, (!walls.is_empty()).then(|| listed(&walls, Spelling::Name, ","))),
            (Key::Fen, has_position.then(|| format!("{}_{}", board.placement(), board.turn_letter()))),
            (Key::Safe, flag(*safe)),
        ],
    };
    fields.push((Key::Drill, drill.map(|drill| drill.to_string())));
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
    let fields: Vec<String> = fields.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?))).collect();
    fields.join("&")
}

/// Loads what it can of a fragment.
pub(crate) fn read(fragment: &str) -> Link {
    let mut link = Link {
        problem: Problem::default(),
        route: 1.into(),
        viewing: Tab::Route.into(),
        position: None,
        faults: vec![],
    };
    if fragment.len() > MAX_TEXT {
        link.faults.push(Fault::TooLong);
        return link;
    }
    // Some mail and chat programs encode the whole fragment, or its ampersands.
    let fragment = percent_decoded(fragment.trim_start_matches('#')).replace("&amp;", "&").replace('+', " ");
    // A link at the end of a sentence, or in brackets, often takes the punctuation with it.
    let fragment = fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', ' ']);
    for &key in Key::VARIANTS {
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
        let Problem { board, ends, safe, .. } = &mut self.problem;
        let Viewing { tab, lesson, is_embedded } = &mut self.viewing;
        match key {
            Key::Size => *board = Rc::new(Board::new(read_size(value, MAX_SIDE)?)),
            Key::Fen => {
                let fen = Fen::read(value, board.size())?;
                *board = Rc::new(fen.board.clone());
                self.position = Some(fen).filter(|fen| *fen != Fen::of(fen.board.clone()));
            }
            Key::Walls => add_walls(Rc::make_mut(board), value)?,
            Key::From => *ends = ends.with(End::Start, value.parse()?, board)?,
            Key::To => *ends = ends.with(End::Target, value.parse()?, board)?,
            Key::Safe => *safe = read_flag(value)?,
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
        (self.problem.drill, self.problem.ends.to) = (Some(Drill::Tour), None);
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

fn add_walls(board: &mut Board, list: &str) -> Result<(), Cause> {
    let walls: Vec<Result<Square, ParseError>> = match read_squares(list) {
        Ok(squares) => squares.into_iter().map(|(square, _)| Ok(square)).collect(),
        // A list that does not read as a whole is read item by item, to keep the good ones.
        Err(_) => list.split(',').filter(|item| !item.is_empty()).map(str::parse).collect(),
    };
    let mut faults = walls.into_iter().filter_map(|wall| wall.and_then(|wall| Ok(board.add_wall(wall)?)).err());
    match (faults.next(), faults.count()) {
        (None, _) => Ok(()),
        (Some(only), 0) => Err(only.into()),
        (Some(first), others) => Err(Cause::Walls { first, others }),
    }
}
