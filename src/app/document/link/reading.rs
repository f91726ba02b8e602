use std::rc::Rc;

use strum::VariantArray;

use super::PartNumber;
use super::error::{KeyError, LinkError};
use super::keys::{Fragment, Key};
use super::page_state::{PageState, SetPage};
use super::problem::{LinkedProblem, read_flag};
use super::set::{read_exercises, read_title};
use crate::app::document::{Method, Problem};
use crate::app::tab::Tab;
use crate::exercises::{Drill, Exercise, ExerciseSet, read_queen};
use crate::notation::{Excerpt, Fen, MAX_TEXT};
use crate::search::{Count, Stars};

pub(crate) struct Link {
    pub problem: Problem,
    /// Whether the problem has such a route is known only once it is solved.
    pub route: Count,
    pub page_state: PageState,
    /// The link's FEN, if it has more fields than our own links do.
    pub position: Option<Fen>,
    pub errors: Vec<LinkError>,
}

/// Loads what it can of a fragment.
pub(crate) fn read(fragment: &str) -> Link {
    if fragment.len() <= MAX_TEXT {
        return Link::read(fragment);
    }
    // A set's exercises that end within the limit are whole, and it says how many it lacks.
    let last_whole = fragment.as_bytes()[..MAX_TEXT].iter().rposition(|&byte| byte == b'!');
    let link = Link::read(&fragment[..last_whole.unwrap_or(0)]);
    if link.page_state.set.is_some() {
        link
    } else {
        Link { errors: vec![LinkError::TooLong], ..Link::read("") }
    }
}

impl Link {
    fn read(fragment: &str) -> Self {
        let fragment = Fragment::new(fragment);
        let LinkedProblem { problem, position, errors } = LinkedProblem::read(&fragment);
        let mut link =
            Self { problem, route: 1.into(), page_state: PageState::default(), position, errors };
        for &key in Key::VARIANTS {
            if let Some(value) = fragment.value(key)
                && let Err(error) = link.apply(key, value)
            {
                link.errors.push(LinkError::Key(key, error));
            }
        }
        link
    }

    fn apply(&mut self, key: Key, value: &str) -> Result<(), KeyError> {
        let PageState { tab, view, learn, lesson, set, set_page, is_making_a_set, is_embedded } =
            &mut self.page_state;
        let excerpt = || Excerpt::of(value);
        match key {
            Key::Drill if value.eq_ignore_ascii_case("tour") => self.set_tour()?,
            Key::Drill => {
                if let Some(drill) = Exercise::queen_drill(read_queen(value)?) {
                    self.problem = Problem::from(&drill);
                }
            }
            Key::Route => self.route = value.parse()?,
            Key::View => {
                let named = value.to_ascii_lowercase().parse();
                *view = Some(named.map_err(|_| KeyError::NoSuchView(excerpt()))?);
            }
            Key::Algo => {
                let method = value.to_ascii_lowercase().parse();
                learn.method = method.map_err(|_| KeyError::NoSuchMethod(excerpt()))?;
            }
            Key::Heuristic => {
                let heuristic = value.to_ascii_lowercase().parse();
                learn.heuristic = heuristic.map_err(|_| KeyError::NoSuchHeuristic(excerpt()))?;
            }
            Key::Step => learn.step = value.parse().map_err(|_| KeyError::NotAStep(excerpt()))?,
            Key::Tree => learn.shows_tree = read_flag(value)?,
            Key::Closed => learn.is_closed = read_flag(value)?,
            Key::Lesson => {
                // A part that the lesson does not have opens its first, with the error.
                let part = value.parse().ok().and_then(PartNumber::new);
                *lesson = Some(part.unwrap_or_default());
                *tab = Tab::Learn;
                part.ok_or_else(|| KeyError::NoSuchPart(excerpt()))?;
            }
            Key::Set => {
                let mut linked_set = ExerciseSet::default();
                self.errors.extend(read_exercises(value, &mut linked_set));
                *set = (!linked_set.tasks.is_empty()).then(|| Rc::new(linked_set));
                *tab = Tab::Practice;
            }
            Key::Title => {
                if let Some(set) = set {
                    Rc::make_mut(set).retitle(&read_title(value))?;
                }
            }
            Key::Exercise => {
                if let Some(set) = set {
                    *set_page = Some(read_set_page(value, set)?);
                }
            }
            Key::Maker => *is_making_a_set = read_flag(value)?,
            Key::Tab => {
                let named = value.to_ascii_lowercase().parse();
                *tab = named.map_err(|_| KeyError::NoSuchTab(excerpt()))?;
                if *tab == Tab::Practice && learn.method == Method::Tour {
                    self.set_tour()?;
                }
            }
            Key::Embed => *is_embedded = read_flag(value)?,
            // These are the problem's.
            Key::Size | Key::Fen | Key::Walls | Key::WallMap | Key::From | Key::To => {}
            Key::Stars | Key::Safe | Key::Trades => {}
        }
        // These keys need no `tab`, which is read after them and may still say otherwise.
        if matches!(key, Key::Algo | Key::Heuristic | Key::Step | Key::Tree | Key::Closed) {
            self.page_state.tab = Tab::Learn;
        }
        Ok(())
    }

    fn set_tour(&mut self) -> Result<(), KeyError> {
        self.problem.ends.from.ok_or(KeyError::TourWithoutStart)?;
        self.problem.drill = Some(Drill::Tour);
        self.problem.ends.to = None;
        self.problem.stars = Stars::default();
        Ok(())
    }
}

fn read_set_page(value: &str, set: &ExerciseSet) -> Result<SetPage, KeyError> {
    match value.parse::<usize>() {
        Ok(number) if (1..=set.tasks.len()).contains(&number) => Ok(SetPage::Exercise(number - 1)),
        _ if value == "score" => Ok(SetPage::Score),
        _ => Err(KeyError::NoSuchExercise(Excerpt::of(value))),
    }
}
