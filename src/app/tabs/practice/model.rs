//! The tab's screens, and what each action does on them.

use super::attempts::Attempts;
use super::chooser::Chooser;
use super::maker::SetMaker;
use super::tour::{TourRefusal, tour_problem};
use crate::app::actions::{ExerciseAction, MakerAction, MenuAction, PracticeAction};
use crate::app::browser::sound::Sound;
use crate::app::document::{HistoryEntry, Problem};
use crate::app::effect::Effect;
use crate::app::persistence::Slot;
use crate::app::persistence::records::RecordsChange;
use crate::app::solving::{self, earn, key_of};
use crate::app::tab::Tab;
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{AlertMessage, FieldName};
use crate::board::{Board, Size, Square, Traveller};
use crate::exercises::{Attempt, Exercise, ExerciseKind, Records, read_queen};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct PracticeTab {
    pub screen: Screen,
    /// The attempt on the board stays there behind the menu.
    pub(super) attempts: Attempts,
    pub chooser: Chooser,
    pub maker: SetMaker,
    /// Undo brings these two back.
    pub(super) before_restart: Option<Attempt>,
    pub(super) cleared_records: Option<Records>,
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
    pub fn update(&mut self, action: PracticeAction, context: &mut UpdateContext) {
        self.clear_errors(context);
        match action {
            PracticeAction::ShowMenu => self.turn_to(Screen::Menu, context),
            PracticeAction::ChangeSettings(settings) => {
                self.chooser.settings = settings;
                context.save(Slot::PracticeSettings, settings.write());
            }
            PracticeAction::Menu(action) => self.update_menu(action, context),
            PracticeAction::ResizeTour(size) => self.resize_tour(size, context),
            PracticeAction::UndoRestart => {
                if let (Some(attempt), Some(before)) =
                    (&mut self.attempts.current, self.before_restart.take())
                {
                    attempt.undo_restart(before);
                }
                self.save_attempts(context);
            }
            PracticeAction::Maker(action) => self.update_maker(action, context),
        }
    }

    fn update_menu(&mut self, action: MenuAction, context: &mut UpdateContext) {
        match action {
            MenuAction::NewExercise => self.begin_at_random(context),
            MenuAction::StartDrill => self.begin_drill(context),
            MenuAction::TypeQueen(text) => match read_queen(&text) {
                Ok(queen) => {
                    self.chooser.choose_queen(queen);
                    self.begin_drill(context)
                }
                Err(error) => {
                    context.workspace.refused.keep(FieldName::Queen, &text);
                    context.warn(AlertMessage::QueenError(error));
                }
            },
            MenuAction::StartTour => self.begin_tour(None, context),
            MenuAction::ShowMaker => self.turn_to(Screen::Maker, context),
            MenuAction::Continue => self.turn_to(Screen::Exercise, context),
            MenuAction::ClearRecords => {
                self.cleared_records = Some(Records::clone(&context.workspace.records));
                context.workspace.confirm("Records cleared");
                context.change_records(RecordsChange::Clear);
            }
            MenuAction::UndoClear => {
                if let Some(cleared) = self.cleared_records.take() {
                    context.change_records(RecordsChange::Restore(cleared));
                }
            }
        }
    }

    pub fn update_exercise(&mut self, action: ExerciseAction, context: &mut UpdateContext) {
        self.clear_errors(context);
        if action == ExerciseAction::Next {
            return self.begin_at_random(context);
        }
        let Some(attempt) = &mut self.attempts.current else { return };
        let mut score = None;
        match action {
            ExerciseAction::TakeBack => attempt.undo(),
            ExerciseAction::Hint => score = attempt.ask_hint(),
            ExerciseAction::GiveUp => score = attempt.give_up(),
            ExerciseAction::TryAgain => {
                if attempt.is_open() && attempt.moves() > 0 {
                    self.before_restart = Some(attempt.clone());
                }
                attempt.restart();
            }
            ExerciseAction::Next => {}
        }
        earn(score, attempt, context);
        self.save_attempts(context);
    }

    fn update_maker(&mut self, action: MakerAction, context: &mut UpdateContext) {
        let MakerAction::Show(index) = action else {
            return self.maker.update(action, self.chooser.settings.recipe, context);
        };
        let Some(task) = self.maker.set.tasks.get(index).cloned() else { return };
        set_problem(Problem::from(&*task), context);
        self.chooser.borrow_walls(context);
        self.show(context);
        self.maker.shown = Some(task);
    }

    pub fn hop(&mut self, square: Square, context: &mut UpdateContext) {
        self.clear_errors(context);
        let Some(attempt) = &mut self.attempts.current else { return };
        if attempt.is_open() && attempt.square() != square {
            self.screen = Screen::Exercise;
        }
        if solving::hop(attempt, square, context) {
            self.save_attempts(context);
        }
    }

    /// Takes up a link that has no set.
    pub fn open(&mut self, tab: Tab, is_making_a_set: bool) {
        match tab {
            Tab::Practice if is_making_a_set => self.screen = Screen::Maker,
            Tab::Practice => self.screen = Screen::Exercise,
            Tab::Route | Tab::Learn | Tab::Test => {}
        }
    }

    /// Another problem on the board is another exercise, if it can be solved.
    pub fn show(&mut self, context: &mut UpdateContext) {
        self.error = None;
        if self.screen == Screen::Maker {
            return self.note_help(context);
        }
        let problem = context.problem();
        let is_same_exercise =
            self.attempt().is_some_and(|attempt| Problem::from(&*attempt.exercise) == *problem);
        self.attempts.turn_to(problem);
        if self.attempts.current.is_none() {
            self.screen = TourRefusal::of(problem).map_or(Screen::Menu, Screen::NoTour);
        } else if !is_same_exercise || matches!(self.screen, Screen::NoTour(_)) {
            self.screen = Screen::Exercise;
        }
        self.save_attempts(context);
    }

    /// The answer has been in sight.
    pub fn note_help(&mut self, context: &mut UpdateContext) {
        if self.attempts.note_help() {
            self.save_attempts(context);
        }
    }

    pub fn load_attempts(&mut self, text: &str) {
        self.attempts = Attempts::read(text);
    }

    fn clear_errors(&mut self, context: &mut UpdateContext) {
        self.error = None;
        context.workspace.alert = None;
        context.workspace.refused.forget(FieldName::Queen);
    }

    pub fn turn_to(&mut self, screen: Screen, context: &mut UpdateContext) {
        self.attempts.turn_to(context.problem());
        self.screen = screen;
        self.show(context);
        context.show_address(HistoryEntry::Same);
    }

    fn begin_at_random(&mut self, context: &mut UpdateContext) {
        let UpdateContext { workspace, rng, .. } = context;
        let is_tried = |exercise: &Exercise| {
            self.attempts.include(exercise) || workspace.records.counted.contains(&key_of(exercise))
        };
        let Some(exercise) = self.chooser.random_exercise(workspace.problem(), is_tried, rng)
        else {
            self.error = Some(PracticeError::NoMove);
            return;
        };
        self.begin(exercise, context);
        if self.chooser.settings.recipe.kind == ExerciseKind::Maze {
            self.chooser.borrow_walls(context);
        }
    }

    fn begin_drill(&mut self, context: &mut UpdateContext) {
        let drill = Exercise::queen_drill(self.chooser.queen(context.problem()));
        if let Some(drill) = drill {
            self.begin(drill, context);
        }
    }

    /// From `start`, or else from the knight's square.
    pub fn begin_tour(&mut self, start: Option<Square>, context: &mut UpdateContext) {
        let terrain = self.chooser.terrain(context.problem());
        let problem = tour_problem(terrain, start.or(context.problem().ends.from));
        self.begin_tour_of(problem, context)
    }

    /// A tour of the empty board of that size, from the same start if it has one from there.
    pub fn resize_tour(&mut self, size: Size, context: &mut UpdateContext) {
        if size == context.problem().size() {
            return;
        }
        let board = Board::new(size);
        let has_tour = |&start: &Square| {
            Traveller::new(&board, start).is_ok_and(|knight| knight.tour().is_ok())
        };
        let start = context.problem().ends.from.filter(has_tour);
        // Its Width may have been typed, with its Height still to come.
        let is_editing = context.workspace.is_editing;
        self.begin_tour_of(tour_problem(board, start), context);
        context.workspace.is_editing = is_editing;
    }

    fn begin_tour_of(&mut self, problem: Problem, context: &mut UpdateContext) {
        match problem.knight().map(|knight| Exercise::tour(problem.board.clone(), &knight)) {
            Some(Ok(tour)) => self.begin(tour, context),
            // It goes on the board all the same, where another start can be picked.
            Some(Err(_)) => {
                set_problem(problem, context);
                self.show(context);
                context.ask(Effect::RevealBoard);
            }
            None => {
                let start = problem.ends.from;
                self.error = Some(start.map_or(PracticeError::NoMove, PracticeError::TourFromWall));
            }
        }
    }

    fn begin(&mut self, exercise: Exercise, context: &mut UpdateContext) {
        let problem = Problem::from(&exercise);
        self.attempts.begin(exercise);
        self.screen = Screen::Exercise;
        context.workspace.close_editor();
        set_problem(problem, context);
        self.show(context);
        context.play(Sound::Place);
        context.ask(Effect::RevealBoard);
    }

    fn save_attempts(&self, context: &mut UpdateContext) {
        context.save(Slot::Attempts, self.attempts.write())
    }
}

fn set_problem(problem: Problem, context: &mut UpdateContext) {
    let change = context.workspace.document.set_problem(problem);
    context.workspace.clear_errors(change);
    if let Some(history_entry) = change.history_entry {
        context.show_address(history_entry);
    }
}
