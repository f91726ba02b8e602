/// What a change to the document did. Whoever made it has the page follow.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    /// If there is a route, the knight should hop along it, and not just stand at its end.
    pub knight_travels: bool,
    /// `None` while the address should wait.
    pub history_entry: Option<HistoryEntry>,
    /// The board has other pieces, and not only because it has another size.
    pub has_new_pieces: bool,
}

/// Whether a change is a new step, for Undo and for the browser's Back, or part of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HistoryEntry {
    Same,
    New,
}

impl Change {
    /// The problem is as it was, though it may be shown another way.
    pub const SAME_PROBLEM: Self = Self {
        knight_travels: false,
        history_entry: Some(HistoryEntry::Same),
        has_new_pieces: false,
    };
}
