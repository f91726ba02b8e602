//! The tab's screens, and what each action does on them.

use fastrand::Rng;

use super::attempts::Attempts;
use super::chooser::Chooser;
use super::maker::SetMaker;
use super::tour::{TourRefusal, tour_problem};
use crate::app::actions::{ExerciseAction, MakerAction, MenuAction, PracticeAction};
use crate::app::browser::sound::Sound;
use crate::app::document::{HistoryEntry, Problem, Tab};
use crate::app::effect::Effect;
use crate::app::exercise::{self, earn, key_of};
use crate::app::stored::Slot;
use crate::app::stored::records::RecordsChange;
use crate::app::workspace::{AlertMessage, Discarded, DiscardedKind, FieldName, Workspace};
use crate::board::{Board, Size, Square, Traveller};
use crate::practice::{Exercise, Kind, Records, read_queen};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct PracticeTab {
    pub screen: Screen,
    /// The attempt on the board stays there behind the menu.
    pub(super) attempts: Attempts,
    pub chooser: Chooser,
    pub maker: SetMaker,
    pub(super) error: Option<PracticeError>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    Menu,
    /// The menu, with the reason that the tour on the board cannot be played.
    NoTour(TourRefusal),
    /// The current attempt. There is always one.
    Exercise,
    Maker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PracticeError {
    TourFromWall(Square),
    NoMove,
}

impl PracticeTab {
    pub fn update(
        &mut self,
        action: PracticeAction,
        workspace: &mut Workspace,
        rng: &mut Rng,
    ) -> Vec<Effect> {
        self.clear_errors(workspace);
        match action {
            PracticeAction::ShowMenu => self.turn_to(Screen::Menu, workspace.problem()),
            PracticeAction::ChangeSettings(settings) => {
                self.chooser.settings = settings;
                vec![Effect::Store(Slot::PracticeSettings, settings.write())]
            }
            PracticeAction::Menu(action) => self.update_menu(action, rng, workspace),
            PracticeAction::ResizeTour(size) => self.resize_tour(size, workspace),
            PracticeAction::UndoRestart => {
                let discarded = workspace.trash.take(DiscardedKind::Attempt);
                if let (Some(attempt), Some(Discarded::Attempt(before))) =
                    (&mut self.attempts.current, discarded)
                {
                    attempt.undo_restart(before);
                }
                vec![self.store_attempts()]
            }
            PracticeAction::Maker(action) => self.update_maker(action, rng, workspace),
        }
    }

    fn update_menu(
        &mut self,
        action: MenuAction,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        match action {
            MenuAction::NewExercise => self.begin_at_random(rng, workspace),
            MenuAction::StartDrill => self.begin_drill(workspace),
            MenuAction::TypeQueen(text) => match read_queen(&text) {
                Ok(queen) => {
                    self.chooser.choose_queen(queen);
                    self.begin_drill(workspace)
                }
                Err(error) => {
                    workspace.refused.keep(FieldName::Queen, &text);
                    workspace.warn(AlertMessage::QueenError(error));
                    Vec::new()
                }
            },
            MenuAction::StartTour => self.begin_tour(None, workspace),
            MenuAction::ShowMaker => self.turn_to(Screen::Maker, workspace.problem()),
            MenuAction::Continue => self.turn_to(Screen::Exercise, workspace.problem()),
            MenuAction::ClearRecords => {
                workspace.trash.replace(Discarded::Records(workspace.records.clone()));
                workspace.confirm("Records cleared");
                vec![workspace.change_records(RecordsChange::Clear)]
            }
            MenuAction::UndoClear => match workspace.trash.take(DiscardedKind::Records) {
                Some(Discarded::Records(cleared)) => {
                    vec![workspace.change_records(RecordsChange::Restore(Records::clone(&cleared)))]
                }
                _ => Vec::new(),
            },
        }
    }

    pub fn update_exercise(
        &mut self,
        action: ExerciseAction,
        workspace: &mut Workspace,
        rng: &mut Rng,
    ) -> Vec<Effect> {
        self.clear_errors(workspace);
        if action == ExerciseAction::Next {
            return self.begin_at_random(rng, workspace);
        }
        let Some(attempt) = &mut self.attempts.current else { return Vec::new() };
        let mut score = None;
        match action {
            ExerciseAction::TakeBack => attempt.undo(),
            ExerciseAction::Hint => score = attempt.ask_hint(),
            ExerciseAction::GiveUp => score = attempt.give_up(),
            ExerciseAction::TryAgain => {
                if attempt.is_open() && attempt.moves() > 0 {
                    workspace.trash.replace(Discarded::Attempt(attempt.clone()));
                }
                attempt.restart();
            }
            ExerciseAction::Next => {}
        }
        let mut effects = Vec::from_iter(earn(score, attempt, workspace));
        effects.push(self.store_attempts());
        effects
    }

    fn update_maker(
        &mut self,
        action: MakerAction,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let MakerAction::Show(index) = action else {
            return self.maker.update(action, self.chooser.settings.recipe, rng, workspace);
        };
        let Some(task) = self.maker.set.tasks.get(index).cloned() else { return Vec::new() };
        let mut effects = set_problem(Problem::from(&*task), workspace);
        effects.extend(self.chooser.borrow_walls(&task.board));
        effects.extend(self.show(workspace.problem()));
        self.maker.shown = Some(task);
        effects
    }

    pub fn hop(&mut self, square: Square, now: u64, workspace: &mut Workspace) -> Vec<Effect> {
        self.clear_errors(workspace);
        let Some(attempt) = &mut self.attempts.current else { return Vec::new() };
        if attempt.is_open() && attempt.square() != square {
            self.screen = Screen::Exercise;
        }
        let Some(mut effects) = exercise::hop(attempt, square, now, workspace) else {
            return Vec::new();
        };
        effects.push(self.store_attempts());
        effects
    }

    /// Takes up a link that has no set.
    pub fn open(&mut self, tab: Tab, is_making_a_set: bool) {
        match tab {
            Tab::Practice if is_making_a_set => self.screen = Screen::Maker,
            Tab::Practice => self.screen = Screen::Exercise,
            _ => {}
        }
    }

    /// Another problem on the board is another exercise, if it can be solved.
    pub fn show(&mut self, problem: &Problem) -> Vec<Effect> {
        self.error = None;
        if self.screen == Screen::Maker {
            return self.note_help();
        }
        let is_same_exercise =
            self.attempt().is_some_and(|attempt| Problem::from(&*attempt.exercise) == *problem);
        self.attempts.turn_to(problem);
        if self.attempts.current.is_none() {
            self.screen = TourRefusal::of(problem).map_or(Screen::Menu, Screen::NoTour);
        } else if !is_same_exercise || matches!(self.screen, Screen::NoTour(_)) {
            self.screen = Screen::Exercise;
        }
        vec![self.store_attempts()]
    }

    /// The answer has been in sight.
    pub fn note_help(&mut self) -> Vec<Effect> {
        if self.attempts.note_help() { vec![self.store_attempts()] } else { Vec::new() }
    }

    pub fn load_attempts(&mut self, text: &str) {
        self.attempts = Attempts::read(text);
    }

    fn clear_errors(&mut self, workspace: &mut Workspace) {
        self.error = None;
        workspace.alert = None;
        workspace.refused.forget(FieldName::Queen);
    }

    pub fn turn_to(&mut self, screen: Screen, problem: &Problem) -> Vec<Effect> {
        self.attempts.turn_to(problem);
        self.screen = screen;
        let mut effects = self.show(problem);
        effects.push(Effect::ShowAddress(HistoryEntry::Same));
        effects
    }

    fn begin_at_random(&mut self, rng: &mut Rng, workspace: &mut Workspace) -> Vec<Effect> {
        let is_tried = |exercise: &Exercise| {
            self.attempts.include(exercise) || workspace.records.counted.contains(&key_of(exercise))
        };
        let Some(exercise) = self.chooser.random_exercise(workspace.problem(), is_tried, rng)
        else {
            self.error = Some(PracticeError::NoMove);
            return Vec::new();
        };
        let mut effects = self.begin(exercise, workspace);
        if self.chooser.settings.recipe.kind == Kind::Maze {
            effects.extend(self.chooser.borrow_walls(&workspace.problem().board));
        }
        effects
    }

    fn begin_drill(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        let drill = Exercise::queen_drill(self.chooser.queen(workspace.problem()));
        drill.map(|drill| self.begin(drill, workspace)).unwrap_or_default()
    }

    /// From `start`, or else from the knight's square.
    pub fn begin_tour(&mut self, start: Option<Square>, workspace: &mut Workspace) -> Vec<Effect> {
        let terrain = self.chooser.terrain(workspace.problem());
        let problem = tour_problem(terrain, start.or(workspace.problem().ends.from));
        self.begin_tour_of(problem, workspace)
    }

    /// A tour of the empty board of that size, from the same start if it has one from there.
    pub fn resize_tour(&mut self, size: Size, workspace: &mut Workspace) -> Vec<Effect> {
        if size == workspace.problem().size() {
            return Vec::new();
        }
        let board = Board::new(size);
        let has_tour = |&start: &Square| {
            Traveller::new(&board, start).is_ok_and(|knight| knight.tour().is_ok())
        };
        let start = workspace.problem().ends.from.filter(has_tour);
        // Its Width may have been typed, with its Height still to come.
        let is_editing = workspace.is_editing;
        let effects = self.begin_tour_of(tour_problem(board, start), workspace);
        workspace.is_editing = is_editing;
        effects
    }

    fn begin_tour_of(&mut self, problem: Problem, workspace: &mut Workspace) -> Vec<Effect> {
        match problem.knight().map(|knight| Exercise::tour(problem.board.clone(), &knight)) {
            Some(Ok(tour)) => self.begin(tour, workspace),
            // It goes on the board all the same, where another start can be picked.
            Some(Err(_)) => {
                let mut effects = set_problem(problem, workspace);
                effects.extend(self.show(workspace.problem()));
                effects.push(Effect::RevealBoard);
                effects
            }
            None => {
                let start = problem.ends.from;
                self.error = Some(start.map_or(PracticeError::NoMove, PracticeError::TourFromWall));
                Vec::new()
            }
        }
    }

    fn begin(&mut self, exercise: Exercise, workspace: &mut Workspace) -> Vec<Effect> {
        let problem = Problem::from(&exercise);
        self.attempts.begin(exercise);
        self.screen = Screen::Exercise;
        workspace.close_editor();
        let mut effects = set_problem(problem, workspace);
        effects.extend(self.show(workspace.problem()));
        effects.extend([Effect::Play(Sound::Place), Effect::RevealBoard]);
        effects
    }

    fn store_attempts(&self) -> Effect {
        Effect::Store(Slot::Attempts, self.attempts.write())
    }
}

fn set_problem(problem: Problem, workspace: &mut Workspace) -> Vec<Effect> {
    let change = workspace.document.set_problem(problem);
    workspace.clear_errors(change);
    change.history_entry.map(Effect::ShowAddress).into_iter().collect()
}
