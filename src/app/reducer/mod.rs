//! The whole state, and the pure function that changes it.

mod board_input;
mod export;
mod fields;
mod homework;
mod learn;
mod opening;
mod pasting;
mod queries;

use super::actions::{Action, ExerciseAction, WatchAction};
use super::browser::Environment;
use super::browser::sound::Sound;
use super::document::{Change, Document, Edit, HistoryEntry, Route, Selection};
use super::effect::Effect;
use super::homework::{Homework, RecentSets};
use super::panels::EDIT_BUTTON_ID;
use super::persistence::Slot;
use super::persistence::preferences::Preference;
use super::scene::Pointing;
use super::tab::Tab;
use super::tabs::{LearnTab, PracticeTab, RouteTab, Screen, TestTab};
use super::update_context::UpdateContext;
use super::workspace::{AlertLocation, AlertMessage, FieldName, ProblemField, Tool, Workspace};
use crate::board::{Safety, Square};

/// It is copied for each action, so all that is large is behind an `Rc`.
#[derive(Clone)]
pub(crate) struct App {
    /// It has the workspace, which is what the tabs share.
    context: UpdateContext,
    /// The tab in view. The others keep their models.
    pub tab: Tab,
    pub route: RouteTab,
    pub learn: LearnTab,
    pub test: TestTab,
    pub practice: PracticeTab,
    /// While a set is open, it has the whole page.
    pub homework: Option<Homework>,
    recent_sets: RecentSets,
    pointing: Option<Pointing>,
}

impl App {
    /// Changes the state, and returns what the browser should do about it.
    pub fn update(&mut self, action: Action, environment: Environment) -> Vec<Effect> {
        self.context.set_environment(environment);
        self.handle(action);
        self.context.take_effects()
    }

    pub fn workspace(&self) -> &Workspace {
        &self.context.workspace
    }

    fn handle(&mut self, action: Action) {
        let is_in_lesson = self.is_in_lesson();
        let context = &mut self.context;
        match action {
            Action::Pick(square) => self.pick(square),
            Action::Board(input) => self.take_board_input(input),

            Action::Select(selection) => self.select(selection),
            Action::Edit(Edit::PlayMoves) => self.play_moves(),
            Action::Edit(Edit::Reset) => self.reset(),
            Action::Edit(edit) => self.edit(edit),
            Action::ShowSafeRoute => self.show_safe_route(),
            Action::Type(field, text) => self.type_in(field, &text),
            Action::AskForPosition => {
                context.workspace.is_editing = true;
                context.ask(Effect::Focus("fen".into()));
            }
            Action::Paste(text) => self.paste(&text),
            Action::ShowPly(ply) => self.show_ply(ply),
            Action::StepGame(plies) => self.step_game(plies),
            Action::ChooseGame(index) => self.choose_game(index),
            Action::Undo | Action::Redo if is_in_lesson => {}
            Action::Undo => match self.undo_within_tab() {
                Some(action) => self.handle(action),
                None => self.move_in_history(Document::undo),
            },
            Action::Redo if self.homework.is_some() => {}
            Action::Redo => self.move_in_history(Document::redo),

            Action::ShowTab(tab) => self.show_tab(tab),
            Action::Route(action) => self.route.update(action, context),
            Action::ShowHalf(half) => self.show_half(half),
            Action::Lesson(action) => self.update_lesson(action),
            Action::Explore(action) => self.learn.explore.update(action, context),
            Action::StartProgram(language) => self.start_program(language),
            Action::Test(action) => self.test.update(action, context),
            Action::Practice(action) => {
                self.practice.update(action, context);
                self.count_board_as_help();
            }
            Action::Exercise(action) => self.update_exercise(action),

            Action::OpenHomework(wanted) => self.open_homework(wanted),
            Action::Homework(action) => {
                self.change_homework(|homework, context| homework.update(action, context));
            }
            Action::LeaveHomework => self.leave_homework(),

            Action::Workspace(action) => context.workspace.update(action),
            Action::ToggleEditor => {
                context.workspace.toggle_editor();
                // In the set maker, one such button takes the place of another.
                context.ask(Effect::Focus(EDIT_BUTTON_ID.into()));
            }
            Action::ToggleView(view) => {
                context.workspace.toggle_view(view);
                context.show_address(HistoryEntry::Same);
            }
            Action::Prefer(preference) => self.prefer(preference),
            Action::Export(export) => self.export(export),

            Action::Open(fragment) => self.open(&fragment, Document::set_problem),
            Action::OpenExample(fragment) => {
                context.show_address(HistoryEntry::New);
                self.open(fragment, Document::set_problem);
            }
            Action::Revisit(fragment) => {
                self.open(&fragment, Document::revisit);
                self.return_to_game();
            }
            Action::Load(slot, text) => self.load(slot, &text),
            // Like any action, it has come with the date.
            Action::CheckDate => {}
        }
    }

    /// A pick chooses the start or the target, unless a tool or the tab has its own use for it.
    fn pick(&mut self, square: Square) {
        if let Some(edit) = self.workspace().tool.edit(square) {
            return self.edit(edit);
        }
        match self.tab {
            Tab::Route => self.select(Selection::Pick(square)),
            Tab::Learn => self.pick_in_learn(square),
            Tab::Test => self.handle(WatchAction::GoToSquare(square).into()),
            Tab::Practice if self.is_showing_an_exercise() => self.hop(square),
            Tab::Practice if self.practice.is_refusing_a_tour() => {
                self.practice.begin_tour(Some(square), &mut self.context);
            }
            Tab::Practice => self.select(Selection::Pick(square)),
        }
    }

    fn select(&mut self, selection: Selection) {
        let UpdateContext { workspace, rng, .. } = &mut self.context;
        match workspace.document.select(selection, rng) {
            Ok(change) => {
                self.follow(change);
                self.context.play(Sound::Place);
            }
            Err(error) => workspace.warn(AlertMessage::EditError(error)),
        }
    }

    /// Brings the tab in view, and the address, up to date with a change to the document.
    fn follow(&mut self, change: Change) {
        self.context.workspace.clear_errors(change);
        let allows_motion = !self.context.environment.prefers_reduced_motion;
        self.update_tab_in_view(change.knight_travels && allows_motion);
        if self.tab == Tab::Test {
            self.test.follow_ends(&mut self.context);
        }
        if let Some(history_entry) = change.history_entry {
            self.context.show_address(history_entry);
        }
    }

    fn update_tab_in_view(&mut self, knight_travels: bool) {
        // The new problem may give away an exercise of the visitor's homework.
        self.count_board_as_help();
        let context = &mut self.context;
        match self.tab {
            Tab::Route if knight_travels => self.route.travel(&context.workspace.document),
            Tab::Route => self.route.show_arrived(&context.workspace.document),
            Tab::Learn => self.learn.explore.show(context.problem()),
            Tab::Test => self.test.show(context),
            Tab::Practice => self.practice.show(context),
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        if tab == self.tab {
            return;
        }
        let workspace = &mut self.context.workspace;
        workspace.alert = None;
        workspace.refused.forget(FieldName::RouteNumber);
        workspace.close_editor();

        self.switch_to(tab);
        self.update_tab_in_view(false);
        self.context.show_address(HistoryEntry::Same);
    }

    /// Stops what the other tabs were doing.
    fn switch_to(&mut self, tab: Tab) {
        self.tab = tab;
        if tab != Tab::Learn {
            self.learn.explore.pause();
        }
        if tab != Tab::Test {
            self.test.leave();
        }
        // Any other tab can show the answer to an exercise.
        if tab != Tab::Practice {
            self.practice.note_help(&mut self.context);
        }
    }

    fn reset(&mut self) {
        let workspace = &mut self.context.workspace;
        workspace.tool = Tool::Pick;
        workspace.view = None;
        workspace.refused.forget(FieldName::Problem(ProblemField::Position));
        if self.tab == Tab::Practice && self.practice.screen == Screen::Exercise {
            self.update_exercise(ExerciseAction::TryAgain);
        } else {
            self.edit(Edit::Reset);
        }
    }

    fn edit(&mut self, edit: Edit) {
        let is_on_one_square = edit.is_on_one_square();
        match self.try_edit(edit, AlertLocation::Status) {
            Ok(()) if is_on_one_square => self.context.play(Sound::Place),
            Ok(()) => {}
            Err(error) => self.context.warn(AlertMessage::EditError(error)),
        }
    }

    /// Safety is turned on only if the safe route is longer.
    fn show_safe_route(&mut self) {
        let document = &mut self.context.workspace.document;
        if document.moves_of_safe_route() == document.route().map(Route::moves) {
            document.show_safest_route();
            self.follow(Change::SAME_PROBLEM);
        } else {
            self.edit(Edit::SetSafety(Safety::EvenTrades));
        }
        // The button that had the focus is gone.
        self.context.ask(Effect::FocusGameOrBoard);
    }

    fn move_in_history(&mut self, step: fn(&mut Document) -> Option<Change>) {
        if let Some(change) = step(&mut self.context.workspace.document) {
            self.follow(change);
            self.return_to_game();
        }
    }

    fn prefer(&mut self, preference: Preference) {
        self.context.workspace.preferences.set(preference);
        self.context.save(Slot::Preferences, self.workspace().preferences.write());
        self.test.follow_spelling(&self.context.workspace);
    }
}
