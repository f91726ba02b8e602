//! Where a text can be read in two ways, and what is said about the way it was read.

/// A question that the layout and the knight's moves leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// An 8 between the ends of a route.
    Counting,
    OneRoute,
    /// A square on a line of its own kind, next to the route but no knight's move from it.
    Mention,
    Dump,
    /// "From a1 to h8", above a route that has nothing to do with either.
    Heading,
    /// `undefined` under a list.
    Void,
}

impl Doubt {
    /// The reading that is tried first, and the other.
    pub fn readings(self) -> [&'static str; 2] {
        match self {
            Self::Counting => ["Counted from 0", "Counted from 1"],
            Self::OneRoute => ["As one route", "As separate runs"],
            Self::Mention => ["Without that square", "With that square as a step"],
            Self::Dump => ["As squares that the search visited", "As a route"],
            Self::Heading => ["As the ends that were asked for", "As a remark"],
            Self::Void => ["As the value of the call that printed the route", "As a call that gave nothing"],
        }
    }

    /// How to leave no doubt.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Counting => "Say what the numbers count from.",
            Self::OneRoute | Self::Mention => "Put each route in brackets, or a line of dashes between runs.",
            Self::Dump | Self::Heading => "Take out what is not part of the answer.",
            Self::Void => "Print each call above its answer.",
        }
    }

    /// Whether the stated ends and counts can settle it. The other readings would always fit them better.
    pub(super) fn yields_to_fit(self) -> bool {
        matches!(self, Self::OneRoute | Self::Mention | Self::Dump)
    }
}

/// What was chosen in one reading of the text.
#[derive(Default)]
pub(super) struct Choices {
    /// The doubts that are to be read in their second way.
    pub reversed: Vec<Doubt>,
    /// Each doubt that came up, with its first line.
    pub met: Vec<(Doubt, usize)>,
    pub notes: Notes,
}

impl Choices {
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
