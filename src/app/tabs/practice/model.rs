use std::rc::Rc;

use super::attempts::Attempts;
use super::records::{self, RecordsChange};
use super::staging::{attempt_status, stage_attempt};
use super::tour::{self, stage_tour, tour_problem, tour_status};
use crate::app::action::Action;
use crate::app::context::UpdateContext;
use crate::app::document::Problem;
use crate::app::effects::{Effect, Sound};
use crate::app::scene::{BoardInput, Scene};
use crate::app::stored::{Fields, Slot, write_fields};
use crate::app::tabs::{Showing, TabModel};
use crate::app::workspace::Workspace;
use crate::board::{Obstacle, Square};
use crate::diagram::{Answer, Subject};
use crate::practice::{Attempt, Difficulty, Drill, Exercise, QueenError, Records, Score, Standing, read_queen};
use crate::tour::NoTour;

const USUAL_QUEEN: Square = Square::new(3, 4);

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Model {
    attempts: Attempts,
    pub difficulty: Difficulty,
    pub with_enemies: bool,
    pub queen: Queen,
    pub records: Rc<Records>,
    /// Kept so that clearing can be undone.
    pub cleared_records: Option<Rc<Records>>,
    pub refusal: Option<Refusal>,
    /// Why the tour that was asked for cannot be played.
    no_tour: Option<NoTour>,
}

/// What is in the field for the drill's queen.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum Queen {
    #[default]
    Untouched,
    On(Square),
    Refused(Rc<str>, QueenError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0} {1}.")]
    Hop(Square, Obstacle),
    #[error("This board leaves the knight no move. Enlarge it or clear some walls.")]
    NoExercise,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    NewExercise,
    StartDrill,
    /// From this square, or else from the knight's.
    StartTour(Option<Square>),
    Hop(Square),
    TakeBack,
    Hint,
    GiveUp,
    TryAgain,
    SetDifficulty(Difficulty),
    ToggleEnemies,
    TypeQueen(String),
    ClearRecords,
    UndoClear,
}

impl Model {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempts.current.as_ref()
    }

    /// Where the next drill's queen will stand.
    pub fn queen_square(&self, problem: &Problem) -> Square {
        match (&self.queen, problem.drill) {
            (&Queen::On(queen), _) | (_, Some(Drill::Queen(queen))) => queen,
            _ => USUAL_QUEEN,
        }
    }

    pub fn has_drill_under_way(&self, problem: &Problem) -> bool {
        let wanted = self.queen_square(problem);
        self.attempts.is_under_way(|exercise| matches!(*exercise, Exercise::Drill { queen, .. } if queen == wanted))
    }

    pub fn update(&mut self, message: Message, context: &mut UpdateContext) {
        (self.refusal, context.workspace.alert) = (None, None);
        match message {
            Message::NewExercise => match self.unseen_exercise(context) {
                Some(exercise) => self.begin(exercise, context),
                None => self.refusal = Some(Refusal::NoExercise),
            },
            Message::StartDrill if matches!(self.queen, Queen::Refused(..)) => {}
            Message::StartDrill => {
                if let Some(drill) = Exercise::queen_drill(self.queen_square(context.problem())) {
                    self.begin(drill, context);
                }
            }
            Message::StartTour(start) => self.start_tour(start, context),
            Message::Hop(to) => self.hop(to, context),
            Message::TakeBack => self.change_attempt(context, |attempt| {
                attempt.undo();
                None
            }),
            Message::Hint => self.change_attempt(context, Attempt::ask_hint),
            Message::GiveUp => self.change_attempt(context, Attempt::give_up),
            Message::TryAgain => self.change_attempt(context, |attempt| {
                *attempt = Attempt::new(attempt.exercise.clone(), Standing::Repeat);
                None
            }),
            Message::SetDifficulty(difficulty) => {
                self.difficulty = difficulty;
                self.store_settings(context);
            }
            Message::ToggleEnemies => {
                self.with_enemies = !self.with_enemies;
                self.store_settings(context);
            }
            Message::TypeQueen(text) => {
                self.queen = read_queen(&text).map_or_else(|error| Queen::Refused(text.into(), error), Queen::On);
            }
            Message::ClearRecords => {
                self.cleared_records = Some(self.records.clone());
                self.change_records(RecordsChange::Clear, context);
                context.workspace.confirm("Records cleared");
            }
            Message::UndoClear => {
                if let Some(cleared) = self.cleared_records.take() {
                    self.change_records(RecordsChange::Restore(Records::clone(&cleared)), context);
                }
            }
        }
    }

    /// A small board may have only exercises that have been tried already.
    fn unseen_exercise(&self, context: &mut UpdateContext) -> Option<Exercise> {
        let board = context.problem().board.clone();
        let mut random = || Exercise::random(&board, self.difficulty, self.with_enemies, &mut context.rng);
        let mut exercise = random()?;
        for _ in 0..10 {
            if self.attempts.include(&exercise) {
                exercise = random()?;
            }
        }
        Some(exercise)
    }

    fn start_tour(&mut self, start: Option<Square>, context: &mut UpdateContext) {
        let problem = tour_problem(context.problem(), start);
        match problem.knight().map(|knight| Exercise::tour(problem.board.clone(), &knight)) {
            Some(Ok(tour)) => self.begin(tour, context),
            // It goes on the board all the same, where `show` says why and another start can be picked.
            Some(Err(_)) => {
                context.set_problem(problem);
                context.effects.push(Effect::RevealBoard);
            }
            None => self.refusal = Some(start.map_or(Refusal::NoExercise, |wall| Refusal::Hop(wall, Obstacle::Wall))),
        }
    }

    fn begin(&mut self, exercise: Exercise, context: &mut UpdateContext) {
        context.workspace.close_editor();
        context.set_problem(Problem::from(&exercise));
        context.play(Sound::Place);
        context.effects.push(Effect::RevealBoard);
        self.attempts.begin(exercise);
    }

    fn hop(&mut self, to: Square, context: &mut UpdateContext) {
        let Some(attempt) = &mut self.attempts.current else { return };
        let goals_before = attempt.goals_reached();
        match attempt.hop(to, context.outside.now) {
            Ok(score) => {
                context.play(if attempt.goals_reached() > goals_before { Sound::Arrive } else { Sound::Hop });
                self.keep(score, context);
            }
            Err(obstacle) => self.refusal = Some(Refusal::Hop(to, obstacle)),
        }
    }

    fn change_attempt(&mut self, context: &mut UpdateContext, change: fn(&mut Attempt) -> Option<Score>) {
        let score = self.attempts.current.as_mut().and_then(change);
        self.keep(score, context);
    }

    /// Stores the attempts, and adds to the records what the latest has earned.
    fn keep(&mut self, score: Option<Score>, context: &mut UpdateContext) {
        context.effects.push(Effect::Store(Slot::Attempts, self.attempts.write()));
        if let Some(score) = score {
            self.change_records(RecordsChange::Add(score), context);
        }
    }

    /// The page's own copy changes too, for where nothing can be stored.
    fn change_records(&mut self, change: RecordsChange, context: &mut UpdateContext) {
        change.apply(Rc::make_mut(&mut self.records));
        context.effects.push(Effect::ChangeRecords(change));
    }

    fn store_settings(&self, context: &mut UpdateContext) {
        let fields = [("difficulty", self.difficulty.to_string()), ("enemies", self.with_enemies.to_string())];
        context.effects.push(Effect::Store(Slot::PracticeSettings, write_fields(&fields)));
    }
}

impl TabModel for Model {
    fn show(&mut self, _: Showing, context: &mut UpdateContext) {
        let problem = context.problem();
        self.attempts.turn_to(problem);
        let tourist = problem.knight().filter(|_| problem.drill == Some(Drill::Tour) && self.attempt().is_none());
        self.no_tour = tourist.and_then(|knight| Exercise::tour(problem.board.clone(), &knight).err());
        self.refusal = None;
        self.keep(None, context);
    }

    /// Any other tab can show the answer.
    fn hide(&mut self, context: &mut UpdateContext) {
        if self.attempts.note_help() {
            self.keep(None, context);
        }
    }

    fn stage(&self, scene: &mut Scene, workspace: &Workspace) {
        match self.attempt() {
            Some(attempt) if attempt.exercise.is_tour() => stage_tour(attempt, scene),
            Some(attempt) => stage_attempt(attempt, scene, workspace),
            None => scene.show_movable_ends(workspace.document.problem()),
        }
    }

    fn status(&self, workspace: &Workspace) -> String {
        if let Some(no_tour) = self.no_tour {
            return format!("{no_tour} Pick another start, or edit the board.");
        }
        match self.attempt() {
            Some(attempt) if attempt.exercise.is_tour() => tour_status(attempt),
            Some(attempt) => attempt_status(attempt),
            None if workspace.document.problem().ends.from.is_none() => {
                "Choose an exercise, or pick two squares to set your own.".into()
            }
            None => workspace.document.summary(),
        }
    }

    fn complaint(&self, workspace: &Workspace) -> Option<String> {
        self.refusal.map(|refusal| workspace.respell(&refusal.to_string()))
    }

    fn interpret(&self, input: BoardInput) -> Option<Action> {
        let attempt = match (self.attempt(), input) {
            (Some(attempt), _) => attempt,
            (None, BoardInput::Pick(start)) if self.no_tour.is_some() => {
                return Some(Message::StartTour(Some(start)).into());
            }
            (None, _) => return input.usual_action(),
        };
        match input {
            // Players click a piece before they move it.
            BoardInput::Pick(square) | BoardInput::Drop(_, square) => {
                (attempt.is_open() && square != attempt.square()).then(|| Message::Hop(square).into())
            }
            // A stray key must not change an exercise away, any more than a stray tap.
            _ => input.usual_action().filter(|action| !matches!(action, Action::Select(_) | Action::Edit(_))),
        }
    }

    fn undo(&self, _: &Workspace) -> Option<Action> {
        let begun = self.attempt().filter(|attempt| attempt.is_open() && (attempt.moves() > 0 || attempt.used_undo));
        let is_just_cleared = self.cleared_records.is_some() && *self.records == Records::default();
        match begun {
            Some(_) => Some(Message::TakeBack.into()),
            None => is_just_cleared.then(|| Message::UndoClear.into()),
        }
    }

    fn subject(&self, workspace: &Workspace) -> Subject {
        let Some(attempt) = self.attempt() else { return workspace.document.subject() };
        if attempt.exercise.is_tour() {
            return Subject::Sketch(tour::sketch(attempt).into());
        }
        let answer = if attempt.is_open() { Answer::Withheld } else { Answer::Route(attempt.best_leg().to_vec()) };
        Subject::Pair { from: attempt.leg()[0], to: attempt.leg_goal(), answer }
    }

    fn load(&mut self, slot: Slot, text: &str) {
        match slot {
            Slot::Records => self.records = Rc::new(records::read(text)),
            Slot::Attempts => self.attempts = Attempts::read(text),
            Slot::PracticeSettings => {
                self.difficulty = Fields(text).get("difficulty").unwrap_or_default();
                self.with_enemies = Fields(text).get("enemies").unwrap_or_default();
            }
            _ => {}
        }
    }

    fn takes_random_pairs(&self) -> bool {
        self.attempt().is_none()
    }
}
