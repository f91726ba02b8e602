use std::rc::Rc;

use super::attempts::Attempts;
use super::maker::{Maker, MakerMessage};
use super::records::RecordsChange;
use super::scores::Scores;
use super::settings::Settings;
use super::tour::tour_problem;
use crate::app::alert::{Place, Trouble};
use crate::app::context::UpdateContext;
use crate::app::document::{Entry, Problem};
use crate::app::effects::{Clip, Effect, Sound};
use crate::app::stored::Slot;
use crate::app::tabs::Showing;
use crate::board::{Board, Obstacle, Square};
use crate::practice::{
    Attempt, BadHop, Day, Drill, Exercise, ExerciseSet, Kind, QueenError, Records, Score, Standing, read_queen,
};
use crate::tour::NoTour;

const USUAL_QUEEN: Square = Square::new(3, 4);

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Model {
    pub screen: Screen,
    pub(super) attempts: Attempts,
    pub settings: Settings,
    /// The set that was last begun.
    pub set: Option<Rc<ExerciseSet>>,
    pub scores: Rc<Scores>,
    pub maker: Maker,
    pub today: Day,
    /// The last board whose walls were an exercise's, and not the visitor's.
    pub(super) maze: Option<Rc<Board>>,
    pub queen: Queen,
    pub records: Rc<Records>,
    /// Kept so that clearing can be undone.
    pub cleared_records: Option<Rc<Records>>,
    pub refusal: Option<Refusal>,
    /// Why the tour that was asked for cannot be played.
    pub(super) no_tour: Option<NoTour>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Screen {
    /// The exercise on the board or, while there is none, the menu.
    #[default]
    Exercise,
    Menu,
    Maker,
    /// The end of a set.
    Score,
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
    Hop(Square, BadHop),
    #[error("This board leaves the knight no move. Enlarge it or clear some walls.")]
    NoExercise,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Turn(Screen),
    NewExercise,
    /// The set's next exercise or, outside a set, a new one.
    Next,
    StartDaily,
    TryOwnSet,
    /// To this place in the set.
    GoTo(usize),
    CopyScore,
    Maker(MakerMessage),
    StartDrill,
    /// From this square, or else from the knight's.
    StartTour(Option<Square>),
    Hop(Square),
    TakeBack,
    Hint,
    GiveUp,
    TryAgain,
    Set(Settings),
    TypeQueen(String),
    ClearRecords,
    UndoClear,
}

impl Model {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempts.current.as_ref().filter(|_| self.screen != Screen::Maker)
    }

    pub fn set_to_print(&self) -> Option<Rc<ExerciseSet>> {
        (self.screen == Screen::Maker && !self.maker.set.exercises.is_empty()).then(|| self.maker.set.clone())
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
            Message::Turn(screen) => {
                self.attempts.turn_to(context.problem());
                (self.screen, context.showing, context.entry) = (screen, Some(Showing::Arrived), Some(Entry::Same));
            }
            Message::NewExercise => self.begin_at_random(context),
            Message::Next => match self.place_in_set() {
                Some((set, place)) => self.go_on(set.clone(), place, context),
                None => self.begin_at_random(context),
            },
            Message::StartDaily => self.go_on(ExerciseSet::daily(context.outside.today).into(), 0, context),
            Message::TryOwnSet => self.go_on(self.maker.set.clone(), 0, context),
            Message::GoTo(place) => self.go_to(place, context),
            Message::CopyScore => {
                if let Some(set) = &self.set {
                    let card = self.scores.card(set);
                    context.copy(
                        Clip::Text(format!("{}\n{}\n{}", set.heading(), card.marks(), card.summary())),
                        "Score copied",
                    );
                }
            }
            Message::Maker(message) => {
                if let Err(error) = self.maker.update(message, self.settings.recipe, context) {
                    context.warn(Place::Answer, Trouble::Set(error));
                }
            }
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
            Message::Set(settings) => {
                self.settings = settings;
                context.effects.push(Effect::Store(Slot::PracticeSettings, settings.write()));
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

    fn begin_at_random(&mut self, context: &mut UpdateContext) {
        let terrain = self.terrain(context.problem());
        let mut made = std::iter::repeat_with(|| self.settings.recipe.make(&terrain, &mut context.rng))
            .take(10)
            .map_while(|made| made);
        // A small board may have only exercises that have been tried already.
        let Some(first) = made.next() else { return self.refusal = Some(Refusal::NoExercise) };
        let exercise = [first.clone()].into_iter().chain(made).find(|it| !self.attempts.include(it)).unwrap_or(first);
        if self.settings.recipe.kind == Kind::Maze {
            self.maze = Some(exercise.course().board.clone());
        }
        self.begin(exercise, context);
    }

    /// The board's size, and the walls that the visitor has built.
    fn terrain(&self, problem: &Problem) -> Board {
        let mut terrain = if self.maze.as_ref() == Some(&problem.board) {
            Board::new(problem.size())
        } else {
            (*problem.board).clone()
        };
        terrain.clear_pieces();
        terrain
    }

    fn start_tour(&mut self, start: Option<Square>, context: &mut UpdateContext) {
        let problem = tour_problem(self.terrain(context.problem()), start.or(context.problem().ends.from));
        match problem.knight().map(|knight| Exercise::tour(problem.board.clone(), &knight)) {
            Some(Ok(tour)) => self.begin(tour, context),
            // It goes on the board all the same, where `show` says why and another start can be picked.
            Some(Err(_)) => {
                context.set_problem(problem);
                context.effects.push(Effect::RevealBoard);
            }
            None => {
                self.refusal =
                    Some(start.map_or(Refusal::NoExercise, |wall| Refusal::Hop(wall, BadHop::Barred(Obstacle::Wall))))
            }
        }
    }

    fn begin(&mut self, exercise: Exercise, context: &mut UpdateContext) {
        self.put_on_the_board(&exercise, context);
        self.attempts.begin(exercise);
    }

    pub(super) fn put_on_the_board(&mut self, exercise: &Exercise, context: &mut UpdateContext) {
        self.screen = Screen::Exercise;
        context.workspace.close_editor();
        context.set_problem(Problem::from(exercise));
        context.play(Sound::Place);
        context.effects.push(Effect::RevealBoard);
    }

    fn hop(&mut self, to: Square, context: &mut UpdateContext) {
        let Some(attempt) = &mut self.attempts.current else { return };
        self.screen = Screen::Exercise;
        let goals_before = attempt.goals_reached();
        match attempt.hop(to, context.outside.now) {
            Ok(score) => {
                context.play(if attempt.goals_reached() > goals_before { Sound::Arrive } else { Sound::Hop });
                self.keep(score, context);
            }
            Err(fault) => self.refusal = Some(Refusal::Hop(to, fault)),
        }
    }

    fn change_attempt(&mut self, context: &mut UpdateContext, change: fn(&mut Attempt) -> Option<Score>) {
        let score = self.attempts.current.as_mut().and_then(change);
        self.keep(score, context);
    }

    /// Stores the attempts, and adds to the records what the latest has earned.
    pub(super) fn keep(&mut self, score: Option<Score>, context: &mut UpdateContext) {
        context.effects.push(Effect::Store(Slot::Attempts, self.attempts.write()));
        if let Some(score) = score {
            self.change_records(RecordsChange::Add(score), context);
        }
        self.mark_scorecard(context);
    }

    /// The page's own copy changes too, for where nothing can be stored.
    pub(super) fn change_records(&mut self, change: RecordsChange, context: &mut UpdateContext) {
        change.apply(Rc::make_mut(&mut self.records));
        context.effects.push(Effect::ChangeRecords(change));
    }
}
