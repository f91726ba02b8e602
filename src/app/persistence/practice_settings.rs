use super::{Fields, write_fields};
use crate::exercises::{ExerciseKind, Recipe};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PracticeSettings {
    pub recipe: Recipe,
    /// Dots mark the squares that the knight may hop to.
    pub shows_hops: bool,
}

impl PracticeSettings {
    pub fn read(text: &str) -> Self {
        let fields = Fields(text);
        let kind = fields
            .get("kind")
            .or((fields.get("enemies") == Some(true)).then_some(ExerciseKind::Enemies));
        let recipe = Recipe {
            kind: kind.unwrap_or_default(),
            difficulty: fields.get("difficulty").unwrap_or_default(),
        };
        Self { recipe, shows_hops: fields.get("dots").unwrap_or_default() }
    }

    pub fn write(self) -> String {
        let Recipe { kind, difficulty } = self.recipe;
        write_fields(&[
            ("difficulty", difficulty.to_string()),
            ("kind", kind.to_string()),
            ("dots", self.shows_hops.to_string()),
        ])
    }
}
