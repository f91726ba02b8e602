//! Several exercises under one title, and how a pupil did on them.

use std::rc::Rc;

use fastrand::Rng;

use super::{Day, Difficulty, ExerciseKind, Recipe, Task};

pub(crate) const MAX_EXERCISES: usize = 24;
pub(crate) const MAX_TITLE: usize = 80;
const TRIES_FOR_THE_SAME_PAR: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExerciseSet {
    pub title: String,
    /// No two alike.
    pub tasks: Vec<Rc<Task>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetError {
    #[error("A set holds at most {MAX_EXERCISES} exercises.")]
    Full,
    #[error("That exercise is in the set already.")]
    Repeated,
    #[error("The set has no room to bring that exercise back. Remove another first.")]
    NoRoomToRestore,
    #[error("A set takes a pair or stars that can be solved, in one move or more.")]
    NotAnExercise,
    #[error("A title has at most {MAX_TITLE} characters, and this one has {0}.")]
    LongTitle(usize),
    #[error("That is not a set's link, which has \"set=\" in it.")]
    NotALink,
    #[error("Exercise {0} of that link cannot be solved, so the link was not opened.")]
    Unsolvable(usize),
}

/// How the first finished attempt at an exercise went. It prints and parses as its mark in a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
pub(crate) enum Grade {
    /// In the fewest moves, with no help.
    #[strum(serialize = "★")]
    Best,
    #[strum(serialize = "✓")]
    Solved,
    #[strum(serialize = "✗")]
    GaveUp,
}

impl ExerciseSet {
    /// The five for a date, the shortest first. They depend on nothing else.
    pub fn daily(day: Day) -> Self {
        let mut rng = Rng::with_seed(day.0.into());
        let mut set = Self { title: daily_title(day), tasks: Vec::new() };
        for (kind, difficulty) in [
            (ExerciseKind::Pair, Difficulty::Easy),
            (ExerciseKind::Enemies, Difficulty::Medium),
            (ExerciseKind::Maze, Difficulty::Medium),
            (ExerciseKind::Enemies, Difficulty::Hard),
            (ExerciseKind::Stars, Difficulty::Hard),
        ] {
            set.generate(1, Recipe { kind, difficulty }, &mut rng);
        }
        set
    }

    /// The day whose five these are, if they still count. Yesterday's may be finished today.
    pub fn day(&self, today: Day) -> Option<Day> {
        let is_for = |&day: &Day| self.title == daily_title(day) && *self == Self::daily(day);
        [today, today.previous()].into_iter().find(is_for)
    }

    pub fn add(&mut self, task: Option<Task>) -> Result<(), SetError> {
        let task = self.admit(task)?;
        if self.is_full() {
            return Err(SetError::Full);
        }
        self.tasks.push(task);
        Ok(())
    }

    pub fn replace(&mut self, index: usize, task: Option<Task>) -> Result<(), SetError> {
        self.tasks[index] = self.admit(task)?;
        Ok(())
    }

    fn admit(&self, task: Option<Task>) -> Result<Rc<Task>, SetError> {
        let task = Rc::new(task.ok_or(SetError::NotAnExercise)?);
        if self.tasks.contains(&task) { Err(SetError::Repeated) } else { Ok(task) }
    }

    pub fn is_full(&self) -> bool {
        self.tasks.len() == MAX_EXERCISES
    }

    /// Adds `count` new exercises, or as many as there is room for, the shortest first. A set that
    /// rises in difficulty goes on rising. In any other, the order is the coach's, and they go last.
    pub fn generate(&mut self, count: usize, recipe: Recipe, rng: &mut Rng) {
        let is_rising = self.tasks.is_sorted_by_key(|task| task.par());
        let first_to_sort = if is_rising { 0 } else { self.tasks.len() };
        let wanted = MAX_EXERCISES.min(self.tasks.len() + count);
        while self.tasks.len() < wanted {
            // One that the set has already is simply made again.
            let _ = self.add(recipe.make_for_a_set(rng).and_then(Task::of));
        }
        self.tasks[first_to_sort..].sort_by_cached_key(|task| task.par());
    }

    /// Replaces an exercise with a new one of its kind, and of its par if a few tries find one.
    pub fn regenerate(&mut self, index: usize, rng: &mut Rng) {
        let Some(old) = self.tasks[index].exercise().cloned() else { return };
        let recipe = Recipe::like(&old);
        let mut tries = 0;
        loop {
            tries += 1;
            let task = recipe.make_for_a_set(rng).and_then(Task::of);
            let has_same_par = task.as_ref().and_then(Task::par) == Some(old.course().best_moves());
            if (has_same_par || tries >= TRIES_FOR_THE_SAME_PAR)
                && self.replace(index, task).is_ok()
            {
                return;
            }
        }
    }

    pub fn retitle(&mut self, text: &str) -> Result<(), SetError> {
        let title = one_line(text);
        let length = title.chars().count();
        if length > MAX_TITLE {
            return Err(SetError::LongTitle(length));
        }
        self.title = title;
        Ok(())
    }

    pub fn heading(&self) -> &str {
        if self.title.is_empty() { "Knight exercises" } else { &self.title }
    }
}

/// A title or a name, with single spaces for any line breaks and control characters.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn daily_title(day: Day) -> String {
    format!("Today's five, {day}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_has_five_of_its_own_that_grow_longer() {
        let days: Vec<ExerciseSet> =
            (20_800..20_860).map(|day| ExerciseSet::daily(Day(day))).collect();
        for pair in days.windows(2) {
            let pars: Vec<usize> = pair[0].tasks.iter().filter_map(|task| task.par()).collect();
            assert!(
                pars.len() == 5 && pars.is_sorted() && pars[0] == 2 && pars[4] >= 8,
                "{pars:?}"
            );
            assert_ne!(pair[0].tasks, pair[1].tasks);
        }
    }
}
