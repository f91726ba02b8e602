//! The attempt on the board and those before it, and how they outlast a reload.

use std::rc::Rc;

use crate::app::document::{Problem, link};
use crate::app::persistence::{Fields, write_fields};
use crate::board::{Spelling, Square};
use crate::exercises::{Attempt, Exercise, Hint, Progress, Standing};
use crate::notation::listed;

const KEPT: usize = 20;

/// An exercise that leaves the board keeps its attempt. So Back, Undo or a reload finds it as it
/// was left, and never as a fresh first try.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Attempts {
    pub current: Option<Attempt>,
    /// Oldest first.
    earlier: Rc<Vec<Attempt>>,
}

impl Attempts {
    /// Makes the attempt at `problem` the current one, beginning it if need be.
    pub fn turn_to(&mut self, problem: &Problem) {
        let is_at_problem = |attempt: &Attempt| Problem::from(&*attempt.exercise) == *problem;
        if self.current.as_ref().is_some_and(is_at_problem) {
            return;
        }
        let next = match self.earlier.iter().position(is_at_problem) {
            Some(index) => Some(Rc::make_mut(&mut self.earlier).remove(index)),
            None => problem
                .exercise()
                .map(|exercise| Attempt::new(Rc::new(exercise), Standing::Friendly)),
        };
        self.replace_current(next);
    }

    /// Begins `exercise` afresh, unless an attempt at it is under way: that one is taken up again.
    pub fn begin(&mut self, exercise: Exercise) {
        if self.is_under_way(|begun| *begun == exercise) {
            self.turn_to(&Problem::from(&exercise));
            return;
        }
        let standing = match exercise {
            _ if self.include(&exercise) => Standing::Repeat,
            Exercise::Pair(_) | Exercise::Stars { .. } => Standing::Ranked,
            Exercise::Drill { .. } | Exercise::Tour(_) => Standing::Friendly,
        };
        self.replace_current(None);
        Rc::make_mut(&mut self.earlier).retain(|attempt| *attempt.exercise != exercise);
        self.current = Some(Attempt::new(Rc::new(exercise), standing));
    }

    pub fn is_under_way(&self, is_wanted: impl Fn(&Exercise) -> bool) -> bool {
        self.iter()
            .any(|attempt| attempt.is_open() && attempt.moves() > 0 && is_wanted(&attempt.exercise))
    }

    pub fn include(&self, exercise: &Exercise) -> bool {
        self.iter().any(|attempt| *attempt.exercise == *exercise)
    }

    /// Counts every open attempt as helped, and says whether that changed any.
    pub fn note_help(&mut self) -> bool {
        let is_unhelped = |attempt: &Attempt| attempt.is_open() && !attempt.had_help;
        let has_unhelped = self.iter().any(is_unhelped);
        if has_unhelped {
            for attempt in Rc::make_mut(&mut self.earlier).iter_mut().chain(&mut self.current) {
                attempt.had_help |= attempt.is_open();
            }
        }
        has_unhelped
    }

    fn replace_current(&mut self, next: Option<Attempt>) {
        let Some(mut left) = std::mem::replace(&mut self.current, next) else { return };
        left.set_aside();
        // Painting walls passes through many problems, which must not push real work out.
        if left.moves() > 0 || left.had_help || !left.is_open() {
            let earlier = Rc::make_mut(&mut self.earlier);
            if earlier.len() == KEPT {
                earlier.remove(0);
            }
            earlier.push(left);
        }
    }

    fn iter(&self) -> impl Iterator<Item = &Attempt> {
        self.earlier.iter().chain(&self.current)
    }

    pub fn read(text: &str) -> Self {
        let fields = Fields(text);
        let earlier =
            fields.all("earlier").filter_map(|attempt| read_attempt(&attempt)).take(KEPT).collect();
        Self {
            current: fields.all("current").find_map(|attempt| read_attempt(&attempt)),
            earlier: Rc::new(earlier),
        }
    }

    pub fn write(&self) -> String {
        let earlier = self.earlier.iter().map(|attempt| ("earlier", write_attempt(attempt)));
        let current = self.current.iter().map(|attempt| ("current", write_attempt(attempt)));
        write_fields(&earlier.chain(current).collect::<Vec<_>>())
    }
}

fn write_attempt(attempt: &Attempt) -> String {
    let mut fields = vec![
        ("link", link::write_exercise(Problem::from(&*attempt.exercise))),
        ("hops", listed(&attempt.path()[1..], Spelling::Name, " ")),
        ("standing", attempt.standing.to_string()),
        ("help", attempt.had_help.to_string()),
        ("undo", attempt.used_undo.to_string()),
        ("gave-up", (attempt.progress() == Progress::GaveUp).to_string()),
    ];
    fields.extend(attempt.hint.and_then(Hint::square).map(|hint| ("hint", hint.to_string())));
    if let Some((first, latest)) = attempt.times {
        fields.extend([("first", first.to_string()), ("latest", latest.to_string())]);
    }
    write_fields(&fields)
}

fn read_attempt(text: &str) -> Option<Attempt> {
    let fields = Fields(text);
    let exercise = link::read(&fields.get::<String>("link")?).problem.exercise()?;
    let hops = fields.get::<String>("hops")?;
    let hops: Vec<Square> = hops.split(' ').filter_map(|hop| hop.parse().ok()).collect();
    let mut attempt = Attempt::new(Rc::new(exercise), fields.get("standing")?).after_hops(&hops)?;
    if fields.get("gave-up")? {
        attempt.give_up();
    }
    attempt.had_help = fields.get("help")?;
    attempt.used_undo = fields.get("undo")?;
    attempt.hint = fields.get("hint").map(Hint::Hop);
    attempt.times = fields.get("first").zip(fields.get("latest"));
    Some(attempt)
}
