//! The tab's screens, and what each action does on them.

use std::rc::Rc;

use fastrand::Rng;

use super::attempts::Attempts;
use super::chooser::Chooser;
use super::homework::{Homework, LatestSet, Scores};
use super::maker::SetMaker;
use super::tour::{TourRefusal, tour_problem};
use crate::app::actions::{ExerciseAction, MakerAction, MenuAction, PracticeAction};
use crate::app::browser::Environment;
use crate::app::browser::sound::Sound;
use crate::app::document::link;
use crate::app::document::{HistoryEntry, Problem, Tab};
use crate::app::effect::Effect;
use crate::app::stored::records::{self, RecordsChange};
use crate::app::stored::{Slot, fingerprint};
use crate::app::workspace::{AlertMessage, Discarded, DiscardedKind, FieldName, Workspace};
use crate::board::Square;
use crate::practice::{Attempt, Day, Exercise, Kind, Records, Score, Standing, read_queen};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct PracticeTab {
    pub screen: Screen,
    /// The attempt on the board stays there behind the menu.
    pub(super) attempts: Attempts,
    pub chooser: Chooser,
    pub(super) scores: Scores,
    pub(super) latest_set: Option<LatestSet>,
    pub maker: SetMaker,
    pub records: Rc<Records>,
    pub(super) today: Day,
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
    Homework(Homework),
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
        environment: Environment,
    ) -> Vec<Effect> {
        self.prepare(workspace, environment);
        match action {
            PracticeAction::ShowMenu => self.turn_to(Screen::Menu, workspace.problem()),
            PracticeAction::ChangeSettings(settings) => {
                self.chooser.settings = settings;
                vec![Effect::Store(Slot::PracticeSettings, settings.write())]
            }
            PracticeAction::Menu(action) => self.update_menu(action, rng, workspace),
            PracticeAction::Exercise(action) => self.update_exercise(action, rng, workspace),
            PracticeAction::Homework(action) => self.update_homework(action, workspace),
            PracticeAction::LeaveSet => self.leave_set(workspace.problem()),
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
            MenuAction::StartDaily => self.begin_daily(self.today, workspace),
            MenuAction::FinishYesterdays => self.begin_daily(self.today.previous(), workspace),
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
                workspace.trash.replace(Discarded::Records(self.records.clone()));
                workspace.confirm("Records cleared");
                vec![self.change_records(RecordsChange::Clear)]
            }
            MenuAction::UndoClear => match workspace.trash.take(DiscardedKind::Records) {
                Some(Discarded::Records(cleared)) => {
                    vec![self.change_records(RecordsChange::Restore(Records::clone(&cleared)))]
                }
                _ => Vec::new(),
            },
        }
    }

    fn update_exercise(
        &mut self,
        action: ExerciseAction,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let score = match (action, self.attempt_mut()) {
            (ExerciseAction::Next, _) => return self.go_on(rng, workspace),
            (_, None) => return Vec::new(),
            (ExerciseAction::TakeBack, Some(attempt)) => {
                attempt.undo();
                None
            }
            (ExerciseAction::Hint, Some(attempt)) => attempt.ask_hint(),
            (ExerciseAction::GiveUp, Some(attempt)) => attempt.give_up(),
            (ExerciseAction::TryAgain, Some(attempt)) => {
                *attempt = Attempt::new(attempt.exercise.clone(), Standing::Repeat);
                None
            }
        };
        self.save(score)
    }

    fn go_on(&mut self, rng: &mut Rng, workspace: &mut Workspace) -> Vec<Effect> {
        let Screen::Homework(homework) = &mut self.screen else {
            return self.begin_at_random(rng, workspace);
        };
        let mut effects = homework.go_on();
        effects.extend(self.note_place_in_set());
        effects
    }

    fn update_maker(
        &mut self,
        action: MakerAction,
        rng: &mut Rng,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let maker = &mut self.maker;
        match action {
            MakerAction::AddProblem => maker.add_problem(workspace),
            MakerAction::Generate(count) => {
                maker.generate(count, self.chooser.settings.recipe, rng, workspace)
            }
            MakerAction::Retitle(text) => maker.retitle(&text, workspace),
            MakerAction::Swap(index) => maker.swap(index, workspace),
            MakerAction::Remove(index) => maker.remove(index, workspace),
            MakerAction::Clear => maker.clear(workspace),
            MakerAction::UndoRemoval => maker.undo_removal(workspace),
            MakerAction::CopyLink => maker.copy_link(workspace),
            MakerAction::OpenLink(text) => maker.open_link(&text, workspace),
            MakerAction::Show(index) => {
                let Some(task) = maker.set.tasks.get(index) else { return Vec::new() };
                let mut effects = set_problem(Problem::from(&**task), workspace);
                effects.extend(self.chooser.borrow_walls(&task.board));
                effects
            }
            MakerAction::TryIt => self.try_own_set(workspace),
        }
    }

    /// A pick is a hop or, where the tour cannot be played, another start for it.
    pub fn pick(
        &mut self,
        square: Square,
        workspace: &mut Workspace,
        environment: Environment,
    ) -> Vec<Effect> {
        // Players click a piece before they move it.
        if self.attempt().is_some_and(|attempt| !attempt.is_open() || attempt.square() == square) {
            return Vec::new();
        }
        self.prepare(workspace, environment);
        if self.screen == Screen::Menu {
            self.screen = Screen::Exercise;
        }
        if matches!(self.screen, Screen::NoTour(_)) {
            return self.begin_tour(Some(square), workspace);
        }
        let Some(attempt) = self.attempt_mut() else { return Vec::new() };
        let goals_before = attempt.goals_reached();
        let score = attempt.hop(square, environment.now);
        if attempt.refused.is_some() {
            return Vec::new();
        }
        let has_arrived = attempt.goals_reached() > goals_before;
        let mut effects = self.save(score);
        effects.push(Effect::Play(if has_arrived { Sound::Arrive } else { Sound::Hop }));
        effects
    }

    /// Takes up a link that has no set.
    pub fn open(&mut self, tab: Tab, is_making_a_set: bool) {
        match tab {
            Tab::Practice if is_making_a_set => self.screen = Screen::Maker,
            Tab::Practice => self.screen = Screen::Exercise,
            _ if self.homework().is_some() => self.screen = Screen::Menu,
            _ => {}
        }
    }

    /// Another problem on the board is another exercise, if it can be solved.
    pub fn show(&mut self, problem: &Problem, today: Day) -> Vec<Effect> {
        self.today = today;
        self.error = None;
        match self.screen {
            Screen::Homework(_) => return Vec::new(),
            Screen::Maker => return self.note_help(),
            Screen::Menu | Screen::NoTour(_) | Screen::Exercise => {}
        }
        let is_same_exercise =
            self.attempt().is_some_and(|attempt| Problem::from(&*attempt.exercise) == *problem);
        self.attempts.turn_to(problem);
        if self.attempts.current.is_none() {
            self.screen = TourRefusal::of(problem).map_or(Screen::Menu, Screen::NoTour);
        } else if !is_same_exercise || matches!(self.screen, Screen::NoTour(_)) {
            self.screen = Screen::Exercise;
        }
        self.save(None)
    }

    /// The answer has been in sight.
    pub fn note_help(&mut self) -> Vec<Effect> {
        if self.attempts.note_help() { vec![self.store_attempts()] } else { Vec::new() }
    }

    pub fn load_records(&mut self, text: &str) {
        self.records = Rc::new(records::read(text));
    }

    pub fn load_attempts(&mut self, text: &str) {
        self.attempts = Attempts::read(text);
    }

    fn prepare(&mut self, workspace: &mut Workspace, environment: Environment) {
        self.today = environment.today;
        self.error = None;
        workspace.alert = None;
        workspace.refused.forget(FieldName::Queen);
    }

    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match &mut self.screen {
            Screen::Homework(homework) => homework.attempt.as_mut(),
            _ => self.attempts.current.as_mut(),
        }
    }

    pub(super) fn turn_to(&mut self, screen: Screen, problem: &Problem) -> Vec<Effect> {
        self.attempts.turn_to(problem);
        self.screen = screen;
        let mut effects = self.show(problem, self.today);
        effects.push(Effect::ShowAddress(HistoryEntry::Same));
        effects
    }

    fn begin_at_random(&mut self, rng: &mut Rng, workspace: &mut Workspace) -> Vec<Effect> {
        let is_tried = |exercise: &Exercise| {
            self.attempts.include(exercise) || self.records.counted.contains(&key_of(exercise))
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
    fn begin_tour(&mut self, start: Option<Square>, workspace: &mut Workspace) -> Vec<Effect> {
        let terrain = self.chooser.terrain(workspace.problem());
        let problem = tour_problem(terrain, start.or(workspace.problem().ends.from));
        match problem.knight().map(|knight| Exercise::tour(problem.board.clone(), &knight)) {
            Some(Ok(tour)) => self.begin(tour, workspace),
            // It goes on the board all the same, where another start can be picked.
            Some(Err(_)) => {
                let mut effects = set_problem(problem, workspace);
                effects.extend(self.show(workspace.problem(), self.today));
                effects.push(Effect::RevealBoard);
                effects
            }
            None => {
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
        effects.extend(self.show(workspace.problem(), self.today));
        effects.extend([Effect::Play(Sound::Place), Effect::RevealBoard]);
        effects
    }

    /// Stores the attempt, and adds to the records what it has earned.
    fn save(&mut self, score: Option<Score>) -> Vec<Effect> {
        let mut effects = match &mut self.screen {
            Screen::Homework(homework) => homework.save(&mut self.scores),
            _ => vec![self.store_attempts()],
        };
        if let (Some(score), Some(attempt)) = (score, self.attempt()) {
            let change = RecordsChange::Earn(score, key_of(&attempt.exercise));
            effects.push(self.change_records(change));
        }
        effects.extend(self.count_finished_day());
        effects
    }

    fn store_attempts(&self) -> Effect {
        Effect::Store(Slot::Attempts, self.attempts.write())
    }

    /// The page's own copy changes too, for where nothing can be stored.
    pub(super) fn change_records(&mut self, change: RecordsChange) -> Effect {
        change.apply(Rc::make_mut(&mut self.records));
        Effect::ChangeRecords(change)
    }
}

fn set_problem(problem: Problem, workspace: &mut Workspace) -> Vec<Effect> {
    let change = workspace.document.set_problem(problem);
    workspace.clear_errors(change);
    change.history_entry.map(Effect::ShowAddress).into_iter().collect()
}

/// What the records know an exercise by.
fn key_of(exercise: &Exercise) -> u32 {
    fingerprint(&link::write_exercise(Problem::from(exercise))) as u32
}
