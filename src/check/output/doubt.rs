//! Where a text can be read in two ways, and what is said about the way it was read.

/// A question that the layout and the knight's moves leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// An 8 between the ends of a route.
    Counting,
    /// Squares labelled with a row and a column.
    Axes,
    OneRoute,
    /// Squares that are no knight's moves apart, but are printed like a route or next to one.
    Stray,
    /// "From a1 to h8", above a route that has nothing to do with either.
    Ends,
    /// "d5 is 2 moves from b1", which is as true of either direction.
    Direction,
    /// `undefined` under a list.
    Void,
}

impl Doubt {
    /// The reading that is tried first, and the other.
    pub fn readings(self) -> [&'static str; 2] {
        match self {
            Self::Counting => ["Counted from 0", "Counted from 1"],
            Self::Axes => ["With the column as x", "With the row as x"],
            Self::OneRoute => ["As one route", "As separate runs"],
            Self::Stray => ["Without the squares on that line", "With them"],
            Self::Ends => ["As the ends that were asked for", "As a remark"],
            Self::Direction => ["From the square that is named last", "From the one named first"],
            Self::Void => {
                ["As the value of the call that printed the route", "As a call that gave nothing"]
            }
        }
    }

    /// How to leave no doubt.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Counting => "Say what the numbers count from.",
            Self::Axes => "Print x and y.",
            Self::OneRoute => "Put each route in brackets, or a line of dashes between runs.",
            Self::Stray | Self::Ends => "Take out what is not part of the answer.",
            Self::Direction | Self::Void => "Print each call above its answer.",
        }
    }

    /// Whether the stated ends and counts can settle it. The other readings would always fit them
    /// better.
    pub(super) fn yields_to_fit(self) -> bool {
        matches!(self, Self::Axes | Self::OneRoute | Self::Stray | Self::Direction)
    }
}

/// What was chosen in one reading of the text.
#[derive(Default)]
pub(super) struct ReadingChoices {
    /// The doubts that are to be read in their second way.
    pub reversed: Vec<Doubt>,
    /// Each doubt that came up, with its first line.
    pub met: Vec<(Doubt, usize)>,
    pub notes: Notes,
}

impl ReadingChoices {
    /// Records the doubt, and says whether to take its second reading.
    pub fn second_guess(&mut self, doubt: Doubt, line: usize) -> bool {
        if self.met.iter().all(|&(known, _)| known != doubt) {
            self.met.push((doubt, line));
        }
        self.reversed.contains(&doubt)
    }
}

/// Choices made in reading that the user might not expect. Each is kept once, with its first line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(Vec<(usize, &'static str)>);

impl Notes {
    pub(super) fn add(&mut self, line: usize, note: &'static str) {
        if self.0.iter().all(|&(_, known)| known != note) {
            self.0.push((line, note));
        }
    }

    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(line, note)| format!("Line {line}: {note}."))
    }
}
