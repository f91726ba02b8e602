//! The whole state, and the pure function that changes it.

mod board_input;
mod export;
mod fields;
mod homework;
mod opening;
mod positions;
mod queries;

use std::rc::Rc;

use fastrand::Rng;

use super::actions::{Action, ExerciseAction, Export};
use super::browser::Environment;
use super::browser::sound::Sound;
use super::document::{Change, Document, Edit, End, HistoryEntry, Selection, Tab};
use super::effect::Effect;
use super::homework::{Homework, RecentSets};
use super::scene::Pointing;
use super::stored::Slot;
use super::stored::preferences::Preference;
use super::tabs::{LearnTab, PracticeTab, RouteTab, Screen, TestTab};
use super::workspace::{AlertLocation, AlertMessage, FieldName, ProblemField, Tool, Workspace};
use crate::board::Square;

/// It is copied for each action, so all that is large is behind an `Rc`.
#[derive(Clone)]
pub(crate) struct App {
    /// What the tabs share: the document with its problem and route, preferences, the alert.
    pub workspace: Rc<Workspace>,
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
    rng: Rng,
}

impl App {
    /// Changes the state, and returns what the browser should do about it.
    pub fn update(&mut self, action: Action, environment: Environment) -> Vec<Effect> {
        let workspace = Rc::make_mut(&mut self.workspace);
        workspace.today = environment.today;
        match action {
            Action::Pick(square) => self.pick(square, environment),
            Action::Board(input) => self.take_board_input(input, environment),

            Action::Select(selection) => self.select(selection, environment),
            Action::Edit(Edit::PlayMoves) => self.play_moves(environment),
            Action::Edit(edit) => self.edit(edit, environment),
            Action::Type(field, text) => self.type_in(field, &text, environment),
            Action::AskForPosition => {
                workspace.is_editing = true;
                vec![Effect::Focus("fen".into())]
            }
            Action::Paste(text) => self.paste(&text, environment),
            Action::ShowPly(ply) => self.show_ply(ply, environment),
            Action::StepGame(plies) => self.step_game(plies, environment),
            Action::ChooseGame(index) => self.choose_game(index, environment),
            Action::Undo => self.undo(environment),
            Action::Redo => self.redo(environment),

            Action::ShowTab(tab) => self.show_tab(tab),
            Action::Route(action) => self.route.update(action, workspace),
            Action::Learn(action) => self.learn.update(action, workspace),
            Action::Test(action) => self.test.update(action, workspace),
            Action::Practice(action) => {
                let mut effects = self.practice.update(action, workspace, &mut self.rng);
                effects.extend(self.count_board_as_help());
                effects
            }
            Action::Exercise(action) if self.homework.is_some() => self
                .change_homework(|homework, workspace| homework.update_exercise(action, workspace)),
            Action::Exercise(action) => {
                let mut effects = self.practice.update_exercise(action, workspace, &mut self.rng);
                effects.extend(self.count_board_as_help());
                effects
            }

            Action::OpenHomework(wanted) => self.open_homework(wanted),
            Action::Homework(action) => {
                self.change_homework(|homework, workspace| homework.update(action, workspace))
            }
            Action::LeaveHomework => self.leave_homework(),

            Action::Workspace(action) => {
                workspace.update(action);
                Vec::new()
            }
            Action::Prefer(preference) => self.prefer(preference),
            Action::Export(Export::Print) => {
                let mut effects = self.count_printed_key_as_help();
                effects.extend(self.export(Export::Print));
                effects
            }
            Action::Export(export) => self.export(export).into_iter().collect(),

            Action::Open(fragment) => self.open(&fragment, Document::set_problem, environment),
            Action::OpenExample(fragment) => {
                let mut effects = vec![Effect::ShowAddress(HistoryEntry::New)];
                effects.extend(self.open(fragment, Document::set_problem, environment));
                effects
            }
            Action::Revisit(fragment) => {
                let mut effects = self.open(&fragment, Document::revisit, environment);
                effects.extend(self.return_to_game());
                effects
            }
            Action::Load(slot, text) => self.load(slot, &text).into_iter().collect(),
            // Like any action, it has set the date.
            Action::CheckDate => Vec::new(),
        }
    }

    /// A pick chooses the start or the target, unless a tool or the tab has its own use for it.
    fn pick(&mut self, square: Square, environment: Environment) -> Vec<Effect> {
        if self.is_showing_an_exercise() && self.workspace.tool == Tool::Pick {
            return self.hop(square, environment);
        }
        let workspace = Rc::make_mut(&mut self.workspace);
        if let Some(edit) = workspace.tool.edit(square) {
            return self.edit(edit, environment);
        }
        match self.tab {
            Tab::Learn if self.learn.would_inspect(square) => self.learn.inspect(square),
            Tab::Learn if self.learn.is_tour() => {
                self.select(Selection::Set(End::Start, Some(square)), environment)
            }
            // The board has the visitor's own route on it, so a new start would not be seen.
            Tab::Test => Vec::new(),
            Tab::Practice if self.practice.is_refusing_a_tour() => {
                self.practice.begin_tour(Some(square), workspace)
            }
            _ => self.select(Selection::Pick(square), environment),
        }
    }

    fn hop(&mut self, square: Square, environment: Environment) -> Vec<Effect> {
        let now = environment.now;
        if self.homework.is_some() {
            self.change_homework(|homework, workspace| homework.pick(square, now, workspace))
        } else {
            self.practice.hop(square, now, Rc::make_mut(&mut self.workspace))
        }
    }

    fn select(&mut self, selection: Selection, environment: Environment) -> Vec<Effect> {
        let workspace = Rc::make_mut(&mut self.workspace);
        match workspace.document.select(selection, &mut self.rng) {
            Ok(change) => {
                let mut effects = self.follow(change, environment);
                effects.push(Effect::Play(Sound::Place));
                effects
            }
            Err(error) => {
                workspace.warn(AlertMessage::EditError(error));
                Vec::new()
            }
        }
    }

    /// Brings the tab in view, and the address, up to date with a change to the document.
    fn follow(&mut self, change: Change, environment: Environment) -> Vec<Effect> {
        self.workspace_mut().clear_errors(change);
        let knight_travels = change.knight_travels && !environment.prefers_reduced_motion;
        let mut effects = self.show_problem(knight_travels);
        effects.extend(change.history_entry.map(Effect::ShowAddress));
        effects
    }

    fn show_problem(&mut self, knight_travels: bool) -> Vec<Effect> {
        let mut effects = Vec::from_iter(self.count_board_as_help());
        let workspace = Rc::make_mut(&mut self.workspace);
        match self.tab {
            Tab::Route if knight_travels => self.route.travel(&workspace.document),
            Tab::Route => self.route.show_arrived(&workspace.document),
            Tab::Learn => self.learn.show(workspace),
            Tab::Test => effects.extend(self.test.show(workspace)),
            Tab::Practice => effects.extend(self.practice.show(workspace.problem())),
        }
        effects
    }

    fn show_tab(&mut self, tab: Tab) -> Vec<Effect> {
        if tab == self.tab {
            return Vec::new();
        }
        let workspace = self.workspace_mut();
        workspace.alert = None;
        workspace.refused.forget(FieldName::RouteNumber);
        workspace.close_editor();

        let mut effects = self.switch_to(tab);
        effects.extend(self.show_problem(false));
        effects.push(Effect::ShowAddress(HistoryEntry::Same));
        effects
    }

    /// Stops what the other tabs were doing.
    fn switch_to(&mut self, tab: Tab) -> Vec<Effect> {
        self.tab = tab;
        if tab != Tab::Learn {
            self.learn.pause();
        }
        if tab != Tab::Test {
            self.test.abandon_run();
        }
        // Any other tab can show the answer to an exercise.
        if tab != Tab::Practice { self.practice.note_help() } else { Vec::new() }
    }

    fn edit(&mut self, edit: Edit, environment: Environment) -> Vec<Effect> {
        if edit == Edit::Reset {
            let workspace = self.workspace_mut();
            workspace.tool = Tool::Pick;
            workspace.refused.forget(FieldName::Problem(ProblemField::Position));
            if self.tab == Tab::Practice && self.practice.screen == Screen::Exercise {
                return self.update(ExerciseAction::TryAgain.into(), environment);
            }
        }
        let sound = edit.is_on_one_square().then_some(Effect::Play(Sound::Place));
        match self.try_edit(edit, AlertLocation::Status, environment) {
            Ok(mut effects) => {
                effects.extend(sound);
                effects
            }
            Err(error) => {
                self.workspace_mut().warn(AlertMessage::EditError(error));
                Vec::new()
            }
        }
    }

    fn undo(&mut self, environment: Environment) -> Vec<Effect> {
        if let Some(action) = self.undo_within_tab() {
            return self.update(action, environment);
        }
        self.move_in_history(Document::undo, environment)
    }

    fn redo(&mut self, environment: Environment) -> Vec<Effect> {
        if self.homework.is_some() {
            return Vec::new();
        }
        self.move_in_history(Document::redo, environment)
    }

    fn move_in_history(
        &mut self,
        step: fn(&mut Document) -> Option<Change>,
        environment: Environment,
    ) -> Vec<Effect> {
        let Some(change) = step(&mut self.workspace_mut().document) else { return Vec::new() };
        let mut effects = self.follow(change, environment);
        effects.extend(self.return_to_game());
        effects
    }

    fn prefer(&mut self, preference: Preference) -> Vec<Effect> {
        self.workspace_mut().preferences.set(preference);
        self.test.follow_spelling(&self.workspace);
        vec![Effect::Store(Slot::Preferences, self.workspace.preferences.write())]
    }

    /// Copies the workspace first, if an earlier render still holds it.
    fn workspace_mut(&mut self) -> &mut Workspace {
        Rc::make_mut(&mut self.workspace)
    }
}
