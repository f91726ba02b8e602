//! Several exercises under one title, and how a pupil did on them.

use std::rc::Rc;

use fastrand::Rng;

use super::{Day, Difficulty, Exercise, Kind, Recipe};
use crate::sorting::sorted_by_key;

pub(crate) const MAX_EXERCISES: usize = 24;
pub(crate) const MAX_TITLE: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExerciseSet {
    pub title: String,
    /// Pairs and stars, no two alike.
    pub exercises: Vec<Rc<Exercise>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetError {
    #[error("A set holds at most {MAX_EXERCISES} exercises.")]
    Full,
    #[error("That exercise is in the set already.")]
    Repeated,
    #[error("A set takes a pair or stars that can be solved, in one move or more.")]
    NotAnExercise,
    #[error("A title has at most {MAX_TITLE} characters.")]
    LongTitle,
}

/// How the first finished attempt at an exercise went. It prints and parses as its mark in a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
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
        let mut set = Self { title: daily_title(day), exercises: Vec::new() };
        for (kind, difficulty) in [
            (Kind::Pair, Difficulty::Easy),
            (Kind::Enemies, Difficulty::Medium),
            (Kind::Maze, Difficulty::Medium),
            (Kind::Enemies, Difficulty::Hard),
            (Kind::Stars, Difficulty::Hard),
        ] {
            set.generate(1, Recipe { kind, difficulty }, &mut rng);
        }
        set.exercises = sorted_by_key(set.exercises, |exercise| exercise.course().best_moves());
        set
    }

    pub fn is_daily_for(&self, day: Day) -> bool {
        self.title == daily_title(day) && *self == Self::daily(day)
    }

    pub fn add(&mut self, exercise: Option<Exercise>) -> Result<(), SetError> {
        let is_fit =
            |it: &Exercise| !it.is_drill() && !it.is_tour() && it.course().best_moves() > 0;
        let exercise = exercise.filter(is_fit).ok_or(SetError::NotAnExercise)?;
        if self.place_of(&exercise).is_some() {
            return Err(SetError::Repeated);
        } else if self.exercises.len() == MAX_EXERCISES {
            return Err(SetError::Full);
        }
        self.exercises.push(Rc::new(exercise));
        Ok(())
    }

    /// Adds `count` new exercises, or as many as there is room for.
    pub fn generate(&mut self, count: usize, recipe: Recipe, rng: &mut Rng) {
        let wanted = MAX_EXERCISES.min(self.exercises.len() + count);
        while self.exercises.len() < wanted {
            // One that the set has already is simply made again.
            let _ = self.add(recipe.make_for_a_set(rng));
        }
    }

    /// The title is one line of plain text.
    pub fn retitle(&mut self, text: &str) -> Result<(), SetError> {
        let words: Vec<&str> = text
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        let title = words.join(" ");
        if title.chars().count() > MAX_TITLE {
            return Err(SetError::LongTitle);
        }
        self.title = title;
        Ok(())
    }

    pub fn heading(&self) -> &str {
        if self.title.is_empty() { "Knight exercises" } else { &self.title }
    }

    pub fn place_of(&self, exercise: &Exercise) -> Option<usize> {
        self.exercises.iter().position(|member| **member == *exercise)
    }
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
            let pars: Vec<usize> =
                pair[0].exercises.iter().map(|it| it.course().best_moves()).collect();
            assert!(
                pars.len() == 5 && pars.is_sorted() && pars[0] == 2 && pars[4] >= 8,
                "{pars:?}"
            );
            assert_ne!(pair[0].exercises, pair[1].exercises);
        }
    }
}
