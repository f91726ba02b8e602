//! Starting a visit, opening a link, and taking in what is stored.

use std::rc::Rc;

use super::App;
use crate::app::browser::Environment;
use crate::app::document::link::{self, Key, KeyError, Link, LinkError, PageState, SetPage};
use crate::app::document::{Change, Document, HistoryEntry, Problem};
use crate::app::effect::Effect;
use crate::app::homework::RecentSets;
use crate::app::persistence::draft::Draft;
use crate::app::persistence::learn_place::LearnPlace;
use crate::app::persistence::preferences::Preferences;
use crate::app::persistence::{Slot, records};
use crate::app::tab::Tab;
use crate::app::tabs::{LearnTab, PracticeTab, RouteTab, TestTab};
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{AlertMessage, FieldName, ProblemField};
use crate::exercises::ExerciseSet;

impl App {
    /// The app at the start of a visit, with what was stored and the link that was opened.
    pub fn start(
        seed: u64,
        stored: Vec<(Slot, String)>,
        fragment: &str,
        environment: Environment,
    ) -> (Self, Vec<Effect>) {
        let mut app = Self {
            context: UpdateContext::new(seed, environment),
            tab: Tab::Route,
            route: RouteTab::new(),
            learn: LearnTab::default(),
            test: TestTab::default(),
            practice: PracticeTab::default(),
            homework: None,
            recent_sets: RecentSets::default(),
            pointing: None,
        };
        for (slot, text) in stored {
            match slot {
                Slot::Program => app.test.draft = Draft::read(&text),
                Slot::Learn => app.learn = LearnTab::at(LearnPlace::read(&text)),
                _ => app.load(slot, &text),
            }
        }
        app.open(fragment, Document::set_problem);
        app.context.workspace.document.forget_history();
        let effects = app.context.take_effects();
        (app, effects)
    }

    pub fn opened_at(fragment: &str) -> Self {
        Self::start(1, Vec::new(), fragment, Environment::default()).0
    }

    /// `take_problem` gives the link's problem to the document.
    pub(super) fn open(
        &mut self,
        fragment: &str,
        take_problem: fn(&mut Document, Problem) -> Change,
    ) {
        let mut link = link::read(fragment);
        self.switch_to(link.page_state.tab);
        let mut errors = std::mem::take(&mut link.errors);
        match link.page_state.set.take() {
            Some(set) if self.tab == Tab::Practice => self.open_set(set, &link),
            _ => self.open_problem(link, take_problem, &mut errors),
        }
        if !errors.is_empty() {
            self.context.warn(AlertMessage::LinkErrors(errors));
        }
    }

    fn open_set(&mut self, set: Rc<ExerciseSet>, link: &Link) {
        // Earlier releases named the exercise by its squares.
        let by_squares = set.tasks.iter().position(|task| Problem::from(&**task) == link.problem);
        let page = link.page_state.set_page.or(by_squares.map(SetPage::Exercise));
        self.open_linked_homework(set, page)
    }

    fn open_problem(
        &mut self,
        link: Link,
        take_problem: fn(&mut Document, Problem) -> Change,
        errors: &mut Vec<LinkError>,
    ) {
        let PageState { tab, view, learn, lesson, is_making_a_set, is_embedded, .. } =
            link.page_state;
        self.homework = None;
        self.practice.open(tab, is_making_a_set);
        let problem = link.problem;

        let workspace = &mut self.context.workspace;
        workspace.is_embedded = is_embedded;
        if tab == Tab::Route {
            workspace.view = view;
        }
        workspace.refused.forget(FieldName::Problem(ProblemField::Position));
        let change = take_problem(&mut workspace.document, problem.with_ends(problem.ends));
        if let Err(error) = workspace.document.choose_route(&link.route) {
            workspace.document.show_route(&1.into());
            errors.push(LinkError::Key(Key::Route, KeyError::Route(error)));
        }
        if tab == Tab::Learn {
            self.open_learn(lesson, learn);
        }
        if let Some(position) = link.position {
            self.remember_position(position);
        }

        // The browser has made the history entry already. It is only tidied.
        let history_entry = Some(HistoryEntry::Same);
        let change = Change { knight_travels: true, history_entry, ..change };
        self.follow(change);
    }

    /// If another browser tab has written over a list, what that lost is stored again.
    pub(super) fn load(&mut self, slot: Slot, text: &str) {
        let workspace = &mut self.context.workspace;
        match slot {
            Slot::Preferences => {
                workspace.preferences = Preferences::read(text);
                self.test.follow_spelling(workspace);
            }
            Slot::Positions => workspace.positions.load(text),
            Slot::Game => workspace.games.load(text),
            Slot::Output if !text.is_empty() => self.test.draft = Draft::read(text),
            // Once it has started, each browser tab keeps to its own text and place.
            Slot::Output | Slot::Program | Slot::Learn => {}
            Slot::Running => self.test.has_page_crashed = !text.is_empty(),
            Slot::Records => workspace.records = Rc::new(records::read(text)),
            Slot::Attempts => self.practice.load_attempts(text),
            Slot::PracticeSettings => self.practice.chooser.load_settings(text),
            Slot::Scores => {
                let lacks_our_work = workspace.scores.load(text);
                if let Some(homework) = &mut self.homework {
                    homework.catch_up(&workspace.scores);
                }
                if lacks_our_work {
                    self.context.save_scores();
                }
            }
            Slot::Mazes => self.practice.chooser.load_mazes(text),
            Slot::Homework => self.recent_sets = RecentSets::read(text),
            Slot::Set => self.practice.maker.load(text, &mut self.context),
            Slot::Typed | Slot::RefusedAddress => {}
        }
    }
}
