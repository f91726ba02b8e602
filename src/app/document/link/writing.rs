use std::rc::Rc;

use super::PartNumber;
use super::keys::Key;
use super::page_state::{PageState, SetPage};
use super::problem::problem_values;
use super::set::{write_exercises_for_link, write_title};
use crate::app::document::{Bookmark, LinkedExperiment, Method, Problem};
use crate::app::tab::Tab;
use crate::exercises::ExerciseSet;
use crate::search::Heuristic;

/// The fragment, without its `#`.
pub(crate) fn write(bookmark: &Bookmark, page_state: PageState) -> String {
    let PageState { tab, view, learn, lesson, set, set_page, is_making_a_set, is_embedded } =
        page_state;
    let mut values = problem_values(&bookmark.problem);
    values.add(Key::Route, Some(&bookmark.route).filter(|&route| *route != 1.into()));
    values.add(Key::View, view.filter(|_| tab == Tab::Route));
    values.add(Key::Lesson, lesson);
    values.add(Key::Tab, Some(tab).filter(|&tab| tab != Tab::Route && lesson.is_none()));
    if tab == Tab::Learn && lesson.is_none() {
        let LinkedExperiment { method, heuristic, step, shows_tree, is_closed } = learn;
        values.add(Key::Algo, Some(method).filter(|&method| method != Method::Bfs));
        values.add(Key::Heuristic, Some(heuristic).filter(|&it| it != Heuristic::Exact));
        values.add(Key::Step, Some(step).filter(|&step| step > 0));
        values.add_flag(Key::Tree, shows_tree);
        values.add_flag(Key::Closed, is_closed);
    }
    values.add_flag(Key::Embed, is_embedded);
    values.add_flag(Key::Maker, is_making_a_set && tab == Tab::Practice);
    if let Some(set) = set {
        let page = set_page.map(|page| match page {
            SetPage::Exercise(index) => (index + 1).to_string(),
            SetPage::Score => "score".into(),
        });
        values.add(Key::Exercise, page);
        values.add(Key::Title, (!set.title.is_empty()).then(|| write_title(&set.title)));
        values.add(Key::Set, Some(write_exercises_for_link(&set)));
    }
    let fields: Vec<String> =
        values.0.iter().map(|(key, value)| format!("{key}={value}")).collect();
    fields.join("&")
}

/// A link that sets `problem` as an exercise.
pub(crate) fn write_exercise(problem: Problem) -> String {
    write(&problem.into(), PageState { tab: Tab::Practice, ..PageState::default() })
}

pub(crate) fn write_lesson(part: PartNumber) -> String {
    format!("{}={part}", Key::Lesson)
}

/// With no page, this is the link that a pupil is sent.
pub(crate) fn write_set(set: Rc<ExerciseSet>, set_page: Option<SetPage>) -> String {
    let page_state =
        PageState { tab: Tab::Practice, set: Some(set), set_page, ..PageState::default() };
    write(&Problem::default().into(), page_state)
}
