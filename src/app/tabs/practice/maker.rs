//! The set that the visitor is making. No link ever changes it.

use std::rc::Rc;

use crate::app::context::UpdateContext;
use crate::app::document::{Problem, link};
use crate::app::effects::{Clip, Effect};
use crate::app::stored::{Fields, Slot, write_fields};
use crate::practice::{ExerciseSet, MAX_EXERCISES, Recipe, SetError};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Maker {
    pub set: Rc<ExerciseSet>,
    /// The set before each removal since the last other change, for bringing it back.
    pub before_removals: Vec<Rc<ExerciseSet>>,
    pub refused_title: Option<Rc<str>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MakerMessage {
    AddProblem,
    Generate(usize),
    Retitle(String),
    /// The exercise at this place changes places with the next.
    Swap(usize),
    Remove(usize),
    Clear,
    PutBack,
    Show(usize),
    CopyLink,
}

impl Maker {
    pub fn update(
        &mut self,
        message: MakerMessage,
        recipe: Recipe,
        context: &mut UpdateContext,
    ) -> Result<(), SetError> {
        let mut set = ExerciseSet::clone(&self.set);
        let is_removal = matches!(message, MakerMessage::Remove(_) | MakerMessage::Clear);
        match message {
            MakerMessage::AddProblem => {
                set.add(context.problem().exercise())?;
                context.workspace.confirm("Added to your set");
            }
            MakerMessage::Generate(_) if set.exercises.len() == MAX_EXERCISES => return Err(SetError::Full),
            MakerMessage::Generate(count) => set.generate(count, recipe, &mut context.rng),
            MakerMessage::Retitle(text) => {
                let retitled = set.retitle(&text);
                self.refused_title = retitled.is_err().then(|| text.into());
                retitled?;
            }
            MakerMessage::Swap(place) if place + 1 < set.exercises.len() => set.exercises.swap(place, place + 1),
            MakerMessage::Remove(place) if place < set.exercises.len() => _ = set.exercises.remove(place),
            MakerMessage::Swap(_) | MakerMessage::Remove(_) => {}
            MakerMessage::Clear => set = ExerciseSet::default(),
            MakerMessage::PutBack => {
                self.set = self.before_removals.pop().unwrap_or(self.set.clone());
                self.store(context);
                return Ok(());
            }
            MakerMessage::Show(place) => {
                if let Some(exercise) = set.exercises.get(place) {
                    context.set_problem(Problem::from(&**exercise));
                }
            }
            MakerMessage::CopyLink => {
                context.copy(Clip::Link(link::write_set(self.set.clone())), "Link to the set copied")
            }
        }
        if set != *self.set {
            let before = std::mem::replace(&mut self.set, Rc::new(set));
            if is_removal {
                self.before_removals.push(before)
            } else {
                self.before_removals.clear()
            }
            self.store(context);
        }
        Ok(())
    }

    pub fn read(text: &str) -> Self {
        let mut set = ExerciseSet { title: Fields(text).get("title").unwrap_or_default(), exercises: Vec::new() };
        link::read_exercises(&Fields(text).get::<String>("set").unwrap_or_default(), &mut set);
        Self { set: Rc::new(set), ..Self::default() }
    }

    fn store(&self, context: &mut UpdateContext) {
        let text = write_fields(&[("title", self.set.title.clone()), ("set", link::write_exercises(&self.set))]);
        context.effects.push(Effect::Store(Slot::Set, text));
    }
}
