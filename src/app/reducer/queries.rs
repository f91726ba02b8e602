//! What the page shows, which depends on the tab in view.

use std::rc::Rc;

use super::App;
use crate::app::actions::Action;
use crate::app::document::HistoryEntry;
use crate::app::document::link::{self, PageState};
use crate::app::homework::Homework;
use crate::app::scene::Scene;
use crate::app::tab::Tab;
use crate::app::tabs::Screen;
use crate::app::workspace::Status;
use crate::diagram::{Diagram, Subject};
use crate::exercises::ExerciseSet;

impl App {
    /// What the board is to draw.
    pub fn scene(&self) -> Scene {
        let workspace = self.workspace();
        if self.is_in_lesson() {
            return self.learn.lesson.scene(workspace);
        }
        let homework_board = self.homework.as_ref().and_then(Homework::board);
        let mut scene = workspace.scene_of(homework_board.unwrap_or(&workspace.problem().board));
        scene.pointing = self.pointing;
        if let Some(homework) = &self.homework {
            homework.draw(&mut scene, self.practice.chooser.settings.shows_hops);
            return scene;
        }
        match self.tab {
            Tab::Route => self.route.draw(&mut scene, workspace),
            Tab::Learn => self.learn.explore.draw(&mut scene),
            Tab::Test => self.test.draw(&mut scene, workspace),
            Tab::Practice => self.practice.draw(&mut scene, workspace),
        }
        scene
    }

    pub fn status(&self) -> Status {
        let workspace = self.workspace();
        if let Some(homework) = &self.homework {
            return homework.status(workspace);
        }
        match self.tab {
            Tab::Route => Status::of_document(&workspace.document, workspace.spelling()),
            Tab::Learn if self.is_in_lesson() => self.learn.lesson.status(),
            Tab::Learn => self.learn.explore.status(workspace),
            Tab::Test => self.test.status(self.context.problem()),
            Tab::Practice => self.practice.status(workspace),
        }
    }

    /// What a download would show.
    pub fn diagram(&self) -> Diagram<'_> {
        let workspace = self.workspace();
        let diagram = workspace.diagram(self.subject());
        if self.is_worksheet() {
            return diagram;
        }
        let backdrop = match self.tab {
            Tab::Route => workspace.document.backdrop(workspace.view),
            Tab::Practice => self.practice.distance_map(workspace),
            Tab::Learn | Tab::Test => None,
        };
        Diagram { backdrop, hatched: self.scene().hatched_squares(), ..diagram }
    }

    /// What a download or a printed worksheet is of.
    pub fn subject(&self) -> Subject {
        if !self.is_worksheet() {
            return self.subject_with_answer();
        }
        let challenge = match self.tab {
            Tab::Route | Tab::Test => None,
            Tab::Learn => self.learn.explore.challenge(),
            Tab::Practice => self.practice.challenge(),
        };
        challenge.unwrap_or_else(|| self.subject_with_answer().into_worksheet())
    }

    /// Test and the lesson have no checkbox for it, so there it must not linger.
    pub fn is_worksheet(&self) -> bool {
        self.workspace().is_worksheet && self.tab != Tab::Test && !self.is_in_lesson()
    }

    pub(super) fn subject_with_answer(&self) -> Subject {
        let own_subject = match self.tab {
            Tab::Route => None,
            Tab::Learn => self.learn.explore.subject(),
            Tab::Test => self.test.subject(self.context.problem()),
            Tab::Practice => self.practice.subject(),
        };
        own_subject.unwrap_or_else(|| self.workspace().document.subject())
    }

    /// The link to what is shown, without its `#`.
    pub fn fragment(&self) -> String {
        if let Some(homework) = &self.homework {
            return homework.fragment();
        }
        let page_state = PageState {
            tab: self.tab,
            view: self.workspace().view,
            learn: self.learn.explore.linked_experiment(),
            lesson: self.lesson_part(),
            is_making_a_set: self.practice.is_making_a_set(),
            is_embedded: self.workspace().is_embedded,
            set: None,
            set_page: None,
        };
        link::write(&self.workspace().document.bookmark(), page_state)
    }

    /// A frame shares its history with the page around it, so it adds nothing to that.
    pub fn history_entry(&self, wanted: HistoryEntry) -> HistoryEntry {
        if self.workspace().is_embedded { HistoryEntry::Same } else { wanted }
    }

    pub fn can_undo(&self) -> bool {
        self.workspace().document.can_undo() || self.undo_within_tab().is_some()
    }

    /// What Undo means just now, if not the last change to the problem.
    pub(super) fn undo_within_tab(&self) -> Option<Action> {
        if let Some(homework) = &self.homework {
            return Some(homework.undo_action());
        }
        match self.tab {
            Tab::Route | Tab::Learn => None,
            Tab::Test => self.test.undo_action(self.workspace()).map(Action::Test),
            Tab::Practice => self.practice.undo_action(self.workspace()),
        }
    }

    pub fn is_showing_an_exercise(&self) -> bool {
        self.homework.is_some() || self.tab == Tab::Practice && self.practice.attempt().is_some()
    }

    /// Practice's menu and its maker have no use for the board's tools, until the editor is open.
    pub fn has_toolbar(&self) -> bool {
        let workspace = self.workspace();
        let is_choosing = self.tab == Tab::Practice && self.practice.screen != Screen::Exercise;
        !workspace.is_embedded && (!is_choosing || workspace.is_editing)
    }

    /// The fragment that leads from the full site to the set that the pupil left.
    pub fn way_back_to_homework(&self) -> Option<&str> {
        self.recent_sets.way_back(&self.workspace().scores)
    }

    /// While the maker is in view, printing gives its sheets.
    pub fn set_to_print(&self) -> Option<Rc<ExerciseSet>> {
        let set = &self.practice.maker.set;
        let is_in_view = self.tab == Tab::Practice && self.practice.is_making_a_set();
        (is_in_view && !set.tasks.is_empty()).then(|| set.clone())
    }
}
