//! The whole state, and the pure function that changes it.

use std::rc::Rc;

use fastrand::Rng;
use strum::VariantArray;

use super::action::Action;
use super::context::{Outside, UpdateContext};
use super::document::Entry;
use super::document::link::{self, Viewing};
use super::effects::Effect;
use super::preferences::Preferences;
use super::scene::{BoardInput, Pointing, Scene};
use super::stored::Slot;
use super::tabs::{Showing, Tab, TabModel, Tabs};
use super::workspace::{Tool, Workspace};
use crate::board::Square;
use crate::diagram::Subject;

/// It is copied for each action, so all that is large is behind an `Rc`.
#[derive(Clone)]
pub(crate) struct App {
    pub workspace: Rc<Workspace>,
    pub tab: Tab,
    pub tabs: Tabs,
    /// A change of address that the browser refused, and that is still to be made.
    pub refused_address: Option<Entry>,
    pointing: Option<Pointing>,
    rng: Rng,
}

impl App {
    /// The app at the start of a visit, with what was stored and the link that was opened.
    pub fn start(seed: u64, stored: Vec<(Slot, String)>, fragment: &str, outside: Outside) -> (Self, Vec<Effect>) {
        let mut app = Self {
            workspace: Rc::default(),
            tab: Tab::Route,
            tabs: Tabs::default(),
            refused_address: None,
            pointing: None,
            rng: Rng::with_seed(seed),
        };
        for (slot, text) in stored {
            app.update(Action::Stored(slot, text), outside);
        }
        let effects = app.update(Action::Open(fragment.into()), outside);
        Rc::make_mut(&mut app.workspace).document.forget_history();
        (app, effects)
    }

    #[cfg(any(test, fuzzing))]
    pub fn opened_at(fragment: &str) -> Self {
        Self::start(1, Vec::new(), fragment, Outside::default()).0
    }

    /// Takes the clicks that were made on the static shell. They must not replace a problem that the
    /// visitor was sent and has not seen yet.
    pub fn catch_up(&mut self, picks: &[Square], outside: Outside) -> Vec<Effect> {
        if self.workspace.document.problem().ends.to.is_some() {
            return Vec::new();
        }
        picks.iter().flat_map(|&square| self.update(Action::Board(BoardInput::Pick(square)), outside)).collect()
    }

    pub fn update(&mut self, action: Action, outside: Outside) -> Vec<Effect> {
        let mut context = UpdateContext::new(Workspace::clone(&self.workspace), self.rng.fork(), outside);
        self.handle(action, &mut context);
        if let Some(showing) = context.showing {
            self.bring_tabs_up_to_date(showing, &mut context);
        }
        self.workspace = Rc::new(context.workspace);
        if let Some(entry) = context.entry {
            let entry = entry.merged_with(self.refused_address.take());
            // A frame shares its history with the page around it.
            let entry = if self.workspace.is_embedded { Entry::Same } else { entry };
            context.effects.push(Effect::ShowAddress { fragment: self.fragment(), entry });
        }
        context.effects
    }

    fn handle(&mut self, action: Action, context: &mut UpdateContext) {
        let workspace = &mut context.workspace;
        match action {
            Action::Board(input) => self.handle_board(input, context),
            Action::ShowTab(tab) if tab == self.tab => {}
            Action::ShowTab(tab) => {
                (self.tab, workspace.alert) = (tab, None);
                workspace.close_editor();
                (context.showing, context.entry) = (Some(Showing::Arrived), Some(Entry::Same));
            }
            Action::Tab(message) => self.tabs.update(message, context),

            Action::Select(selection) => context.select(selection),
            Action::Edit(edit) => context.edit(edit),
            Action::Type(field, text) => context.read_field(field, &text),
            Action::Undo => match self.current_tab().undo(workspace) {
                Some(action) => self.handle(action, context),
                None => context.undo(),
            },
            Action::Redo => context.redo(),

            Action::UseTool(tool) => workspace.tool = tool,
            Action::Flip => workspace.is_flipped = !workspace.is_flipped,
            Action::Zoom(zoom) => workspace.zoom = zoom,
            Action::ToggleEditor if workspace.is_editing => workspace.close_editor(),
            Action::ToggleEditor => workspace.is_editing = true,
            Action::ToggleDistances => workspace.shows_distances = !workspace.shows_distances,
            Action::ToggleWorksheet => workspace.is_worksheet = !workspace.is_worksheet,
            Action::Prefer(preference) => {
                workspace.preferences.set(preference);
                context.effects.push(Effect::Store(Slot::Preferences, workspace.preferences.write()));
            }
            Action::Export(export) => export.carry_out(self, context),

            Action::Open(fragment) => {
                let mut link = link::read(&fragment);
                let Viewing { tab, lesson, set, is_embedded } = link.viewing.clone();
                (self.tab, self.refused_address, workspace.is_embedded) = (tab, None, is_embedded);
                match tab {
                    Tab::Learn => self.tabs.learn.open(lesson),
                    Tab::Practice => link.problem = self.tabs.practice.open(set, link.problem),
                    Tab::Route | Tab::Test => {}
                }
                context.open(link);
            }
            Action::AddressRefused(entry) => self.refused_address = Some(entry.merged_with(self.refused_address)),
            Action::RetryAddress => context.entry = self.refused_address,
            Action::Stored(Slot::Preferences, text) => workspace.preferences = Preferences::read(&text),
            Action::Stored(Slot::Positions, text) => workspace.positions.load(&text),
            Action::Stored(slot, text) => {
                Tab::VARIANTS.iter().for_each(|&tab| self.tabs.get_mut(tab).load(slot, &text));
            }
            Action::Confirm(text) => workspace.confirm(text),
            Action::DismissConfirmation => workspace.confirmation = None,
            Action::Warn(alert) => workspace.alert = Some(alert),
            Action::DismissAlert => workspace.alert = None,
        }
    }

    /// The editor's tools work alike in every tab. Anything else is for the tab to interpret.
    fn handle_board(&mut self, input: BoardInput, context: &mut UpdateContext) {
        let action = match input {
            BoardInput::Point(pointing) => return self.pointing = pointing,
            BoardInput::Zoom(zoom) => Some(Action::Zoom(zoom)),
            BoardInput::Paint(square) => return context.paint(square),
            BoardInput::EndStroke => return context.end_stroke(),
            BoardInput::Pick(square) if self.workspace.tool != Tool::Pick => {
                self.workspace.tool.edit(square).map(Action::Edit)
            }
            _ => self.current_tab().interpret(input),
        };
        if let Some(action) = action {
            self.handle(action, context);
        }
    }

    fn bring_tabs_up_to_date(&mut self, showing: Showing, context: &mut UpdateContext) {
        for &tab in Tab::VARIANTS {
            let model = self.tabs.get_mut(tab);
            if tab == self.tab { model.show(showing, context) } else { model.hide(context) }
        }
    }

    pub fn current_tab(&self) -> &dyn TabModel {
        self.tabs.get(self.tab)
    }

    pub fn fragment(&self) -> String {
        let viewing = Viewing {
            tab: self.tab,
            lesson: self.tabs.learn.lesson(),
            set: self.tabs.practice.place_in_set().map(|(set, _)| set.clone()),
            is_embedded: self.workspace.is_embedded,
        };
        link::write(&self.workspace.document.bookmark(), viewing)
    }

    pub fn can_undo(&self) -> bool {
        self.workspace.document.can_undo() || self.current_tab().undo(&self.workspace).is_some()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of_board(&self.workspace, self.pointing);
        self.current_tab().stage(&mut scene, &self.workspace);
        scene
    }

    /// What a download or a printed worksheet would show.
    pub fn subject(&self) -> Subject {
        let subject = self.current_tab().subject(&self.workspace);
        if self.workspace.is_worksheet { subject.into_worksheet() } else { subject }
    }
}
