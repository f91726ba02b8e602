//! The tab's screens, and what each action does on them.

use std::rc::Rc;

use fastrand::Rng;

use super::attempts::Attempts;
use super::chooser::Chooser;
use super::maker::SetMaker;
use super::sets::SetProgress;
use super::tour::{tour_problem, why_no_tour};
use crate::app::actions::{ExerciseAction, MakerAction, MenuAction, PracticeAction, ScoreAction};
use crate::app::browser::Environment;
use crate::app::browser::sound::Sound;
use crate::app::document::{HistoryEntry, Problem};
use crate::app::effect::{Clipping, Effect};
use crate::app::stored::Slot;
use crate::app::stored::records::{self, RecordsChange};
use crate::app::workspace::{Discarded, DiscardedKind, FieldName, Workspace};
use crate::board::{Obstacle, Square};
use crate::practice::{Attempt, Day, Exercise, ExerciseSet, HopError, Records, Score, Standing};
use crate::tour::NoTour;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct PracticeTab {
    pub screen: Screen,
    /// The attempt on the board stays there behind the menu and the score.
    pub(super) attempts: Attempts,
    pub chooser: Chooser,
    pub sets: SetProgress,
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
    NoTour(NoTour),
    /// The current attempt. There is always one.
    Exercise,
    /// The end of this set.
    Score(Rc<ExerciseSet>),
    Maker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PracticeError {
    Hop(Square, HopError),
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
            PracticeAction::Score(action) => self.update_score(action, workspace),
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
            MenuAction::StartDaily => {
                self.continue_set(Rc::new(ExerciseSet::daily(self.today)), 0, workspace)
            }
            MenuAction::NewExercise => self.begin_at_random(rng, workspace),
            MenuAction::StartDrill if workspace.refused.get(FieldName::Queen).is_some() => {
                Vec::new()
            }
            MenuAction::StartDrill => {
                let drill = Exercise::queen_drill(self.chooser.queen(workspace.problem()));
                drill.map(|drill| self.begin(drill, workspace)).unwrap_or_default()
            }
            MenuAction::TypeQueen(text) => {
                self.chooser.type_queen(&text, &mut workspace.refused);
                Vec::new()
            }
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
        let Some(attempt) = &mut self.attempts.current else { return Vec::new() };
        let score = match action {
            ExerciseAction::TakeBack => {
                attempt.undo();
                None
            }
            ExerciseAction::Hint => attempt.ask_hint(),
            ExerciseAction::GiveUp => attempt.give_up(),
            ExerciseAction::TryAgain => {
                *attempt = Attempt::new(attempt.exercise.clone(), Standing::Repeat);
                None
            }
            ExerciseAction::Next => {
                return match self.place_in_set() {
                    Some((set, index)) => self.continue_set(set.clone(), index, workspace),
                    None => self.begin_at_random(rng, workspace),
                };
            }
        };
        self.save(score)
    }

    fn update_score(&mut self, action: ScoreAction, workspace: &mut Workspace) -> Vec<Effect> {
        let Screen::Score(set) = self.screen.clone() else { return Vec::new() };
        match action {
            ScoreAction::GoTo(index) => self.go_to(&set, index, workspace),
            ScoreAction::Copy => {
                let card = self.sets.card(&set);
                let text = format!("{}\n{}\n{}", set.heading(), card.marks(), card.summary());
                vec![workspace.copy(Clipping::Text(text), "Score copied")]
            }
        }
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
            MakerAction::Show(index) => match maker.set.exercises.get(index) {
                Some(exercise) => set_problem(Problem::from(&**exercise), workspace),
                None => Vec::new(),
            },
            MakerAction::TryIt => self.continue_set(self.maker.set.clone(), 0, workspace),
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
        let Some(attempt) = &mut self.attempts.current else {
            return self.begin_tour(Some(square), workspace);
        };
        self.screen = Screen::Exercise;
        let goals_before = attempt.goals_reached();
        match attempt.hop(square, environment.now) {
            Ok(score) => {
                let has_arrived = attempt.goals_reached() > goals_before;
                let mut effects = self.save(score);
                effects.push(Effect::Play(if has_arrived { Sound::Arrive } else { Sound::Hop }));
                effects
            }
            Err(error) => {
                self.error = Some(PracticeError::Hop(square, error));
                Vec::new()
            }
        }
    }

    /// Takes up a link. Returns its own problem or, from its set, the first that is not finished.
    pub fn open(&mut self, set: Option<Rc<ExerciseSet>>, problem: Problem) -> Problem {
        self.screen = Screen::Exercise;
        self.sets.current = set.clone();
        let Some(set) = set else { return problem };
        let linked =
            set.exercises.iter().position(|exercise| Problem::from(&**exercise) == problem);
        let open = self.sets.card(&set).next_open(0);
        let problem = Problem::from(&*set.exercises[linked.or(open).unwrap_or(0)]);
        self.attempts.turn_to(&problem);
        if open.is_none() {
            self.screen = Screen::Score(set);
        }
        problem
    }

    /// Another problem on the board is another exercise, if it can be solved.
    pub fn show(&mut self, problem: &Problem, today: Day) -> Vec<Effect> {
        self.today = today;
        self.error = None;
        if self.screen == Screen::Maker {
            return self.note_help();
        }
        let is_same_exercise =
            self.attempt().is_some_and(|attempt| Problem::from(&*attempt.exercise) == *problem);
        self.attempts.turn_to(problem);
        if self.attempts.current.is_none() {
            self.screen = why_no_tour(problem).map_or(Screen::Menu, Screen::NoTour);
        } else if !is_same_exercise {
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
    }

    fn turn_to(&mut self, screen: Screen, problem: &Problem) -> Vec<Effect> {
        self.attempts.turn_to(problem);
        self.screen = screen;
        let mut effects = self.show(problem, self.today);
        effects.push(Effect::ShowAddress(HistoryEntry::Same));
        effects
    }

    fn begin_at_random(&mut self, rng: &mut Rng, workspace: &mut Workspace) -> Vec<Effect> {
        match self.chooser.random_exercise(workspace.problem(), &self.attempts, rng) {
            Some(exercise) => self.begin(exercise, workspace),
            None => {
                self.error = Some(PracticeError::NoMove);
                Vec::new()
            }
        }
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
                let on_wall = |wall| PracticeError::Hop(wall, HopError::Barred(Obstacle::Wall));
                self.error = Some(start.map_or(PracticeError::NoMove, on_wall));
                Vec::new()
            }
        }
    }

    fn begin(&mut self, exercise: Exercise, workspace: &mut Workspace) -> Vec<Effect> {
        let problem = Problem::from(&exercise);
        self.attempts.begin(exercise);
        self.put_on_the_board(problem, workspace)
    }

    /// To the first exercise of `set`, from `index` on, that is not finished, or else to the score.
    fn continue_set(
        &mut self,
        set: Rc<ExerciseSet>,
        index: usize,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let open = self.sets.card(&set).next_open(index);
        let effects = self.go_to(&set, open.unwrap_or(index), workspace);
        if open.is_none() && !set.exercises.is_empty() {
            self.screen = Screen::Score(set);
        }
        effects
    }

    fn go_to(
        &mut self,
        set: &Rc<ExerciseSet>,
        index: usize,
        workspace: &mut Workspace,
    ) -> Vec<Effect> {
        let Some(exercise) = set.exercises.get(index) else { return Vec::new() };
        self.sets.current = Some(set.clone());
        self.chooser.note_walls_of(exercise);
        self.put_on_the_board(Problem::from(&**exercise), workspace)
    }

    fn put_on_the_board(&mut self, problem: Problem, workspace: &mut Workspace) -> Vec<Effect> {
        self.screen = Screen::Exercise;
        workspace.close_editor();
        let mut effects = set_problem(problem, workspace);
        effects.extend(self.show(workspace.problem(), self.today));
        effects.extend([Effect::Play(Sound::Place), Effect::RevealBoard]);
        effects
    }

    /// Stores the attempts, and adds to the records and the scorecard what the latest has earned.
    fn save(&mut self, score: Option<Score>) -> Vec<Effect> {
        let mut effects = vec![self.store_attempts()];
        effects.extend(score.map(|score| self.change_records(RecordsChange::Add(score))));
        if let Some(attempt) = &self.attempts.current
            && let Some(stored) = self.sets.mark(attempt)
        {
            effects.push(stored);
            if let Some(day) = self.sets.finished_day(self.today) {
                effects.push(self.change_records(RecordsChange::Add(Score::Daily(day))));
            }
        }
        effects
    }

    fn store_attempts(&self) -> Effect {
        Effect::Store(Slot::Attempts, self.attempts.write())
    }

    /// The page's own copy changes too, for where nothing can be stored.
    fn change_records(&mut self, change: RecordsChange) -> Effect {
        change.apply(Rc::make_mut(&mut self.records));
        Effect::ChangeRecords(change)
    }
}

fn set_problem(problem: Problem, workspace: &mut Workspace) -> Vec<Effect> {
    let change = workspace.document.set_problem(problem);
    workspace.clear_errors(change);
    change.history_entry.map(Effect::ShowAddress).into_iter().collect()
}
