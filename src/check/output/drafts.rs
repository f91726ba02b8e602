//! Step 5: phrases are grouped into runs.

use super::Notes;
use super::error::Cause;
use super::phrases::{Meaning, Phrase, Stretch};
use super::written::Written;
use crate::board::Square;

/// A run whose squares are still as they were written.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub line: usize,
    pub squares: Vec<Written<'a>>,
    pub from: Option<Written<'a>>,
    pub to: Option<Written<'a>>,
    pub claimed: Option<usize>,
    /// The stretch that was added last.
    last: Stretch<'a>,
    /// How many empty lines it has between squares, once that is known.
    spacing: Option<usize>,
    /// "Start: b1" was the first of its lines, so "End: d5" may be the last.
    has_labelled_ends: bool,
    /// "From b1 to c3" is the route itself, if no other follows.
    may_be_a_hop: bool,
    /// The number of its first line, as in "Step 1:".
    first_number: Option<i32>,
}

/// Whether a stretch goes on with the route before it.
enum Continuation {
    Yes,
    Probably,
    No,
}

impl<'a> Draft<'a> {
    fn continuation(&self, next: &Stretch, gap: usize, stands_alone: bool) -> Continuation {
        let (Some(first), Some(last)) = (self.squares.first(), self.squares.last()) else { return Continuation::Yes };
        let head = next.squares[0];
        let is_hop = head.square.is_hop_from(last.square) && head != *first;
        let is_at_target = self.to.is_some_and(|to| to.square == last.square);
        let falls_short =
            self.to.is_some() && !is_at_target || self.claimed.is_some_and(|moves| moves > self.squares.len());
        let are_single = self.last.squares.len() == 1 && next.squares.len() == 1;
        let keeps_spacing = self.spacing.map_or(gap == 0 || is_hop || stands_alone, |spacing| gap <= spacing);
        let may_wrap = gap == 0
            && !is_at_target
            && (next.link_before || self.last.link_after || !self.last.is_punctuated && !next.is_punctuated);
        let numbers_restart =
            next.number.is_some() && next.number == self.first_number && next.number != self.last.number;
        // A loop that prints an arrow after each square ends each of its lines with one.
        let dangles = next.link_after && !are_single;
        if self.last.is_list || next.is_list || numbers_restart {
            Continuation::No
        } else if self.last.link_after && gap == 0 && !dangles || are_single && keeps_spacing {
            Continuation::Yes
        } else if is_hop && (falls_short || may_wrap) {
            Continuation::Probably
        } else {
            Continuation::No
        }
    }

    fn extend(&mut self, stretch: &Stretch<'a>, gap: usize, line: usize) {
        if self.squares.is_empty() {
            (self.line, self.first_number) = (line, stretch.number);
        } else {
            self.spacing.get_or_insert(gap);
        }
        self.squares.extend(&stretch.squares);
        self.last = stretch.clone();
    }

    /// Its squares and endpoints that were written as numbers.
    pub fn pairs(&self) -> impl Iterator<Item = Square> {
        self.squares
            .iter()
            .chain(&self.from)
            .chain(&self.to)
            .filter(|written| written.is_pair())
            .map(|written| written.square)
    }

    fn has_endpoints(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }
}

struct Builder<'a, 'n> {
    done: Vec<Draft<'a>>,
    draft: Draft<'a>,
    notes: &'n mut Notes,
}

pub(super) fn drafts<'a>(phrases: &[Phrase<'a>], notes: &mut Notes) -> Result<Vec<Draft<'a>>, Cause> {
    let mut builder = Builder { done: Vec::new(), draft: Draft::default(), notes };
    let mut gap = 0;
    for (at, phrase) in phrases.iter().enumerate() {
        let previous = phrases.get(at.wrapping_sub(1)).map(|previous| &previous.meaning);
        let next_stretch = phrases.get(at + 1).filter(|next| next.stretch().is_some());
        builder.take(phrase, gap, previous, next_stretch)?;
        gap = if matches!(phrase.meaning, Meaning::Gap) { gap + 1 } else { 0 };
    }
    builder.finish();

    let has = |test: fn(&Meaning) -> bool| phrases.iter().any(|phrase| test(&phrase.meaning));
    if !builder.done.is_empty() {
        return Ok(builder.done);
    }
    Err(if has(|meaning| matches!(meaning, Meaning::Hidden)) {
        Cause::CoordinatesHidden
    } else if has(|meaning| matches!(meaning, Meaning::Endpoints { .. })) {
        Cause::OnlyEndpoints
    } else {
        Cause::NoRoute
    })
}

impl<'a> Builder<'a, '_> {
    fn take(
        &mut self,
        phrase: &Phrase<'a>,
        gap: usize,
        previous: Option<&Meaning>,
        next_stretch: Option<&Phrase>,
    ) -> Result<(), Cause> {
        let has_route = !self.draft.squares.is_empty();
        let is_open = has_route && !self.draft.last.is_list;
        // Endpoints right under a route that has none, and that fit it, are its summary.
        let ends = [self.draft.squares.first().copied(), self.draft.squares.last().copied()];
        let may_sum_up = gap == 0 && self.draft.from.is_none();
        match phrase.meaning {
            Meaning::Endpoints { from, to, is_call: false } if may_sum_up && ends == [Some(from), Some(to)] => {
                (self.draft.from, self.draft.to, self.draft.last.is_list) = (Some(from), Some(to), true);
            }
            Meaning::Start(square) if may_sum_up && ends[0] == Some(square) => self.draft.from = Some(square),
            Meaning::Stretch(ref stretch) => {
                self.stretch(
                    stretch,
                    phrase.line,
                    gap,
                    matches!(previous, Some(Meaning::Start(_))),
                    next_stretch.is_none(),
                );
            }
            Meaning::Endpoints { from, to, is_call } => {
                let is_repeat = [self.draft.from, self.draft.to] == [Some(from), Some(to)];
                if has_route || self.draft.has_endpoints() && !is_repeat {
                    self.finish();
                }
                (self.draft.from, self.draft.to, self.draft.line) = (Some(from), Some(to), phrase.line);
                self.draft.may_be_a_hop = !is_call && to.square.is_hop_from(from.square);
            }
            Meaning::Start(square) => {
                if self.draft.from.is_some_and(|from| has_route || from != square)
                    || has_route && !phrase.follows_on_line
                {
                    self.finish();
                }
                if self.draft.squares.is_empty() {
                    self.draft.line = phrase.line;
                }
                self.draft.from = Some(square);
            }
            Meaning::Target(square) => self.target(square),
            Meaning::Claim { moves, introduces } => {
                let is_heading = self.draft.claimed.is_some() || introduces || gap > 0 && next_stretch.is_some();
                if has_route
                    && is_heading
                    && (!phrase.follows_on_line || self.draft.last.is_list && self.draft.claimed.is_some())
                {
                    self.finish();
                }
                self.draft.claimed = Some(moves);
                // A count on a line of its own closes the route above it.
                self.draft.last.is_list |= !phrase.follows_on_line && !self.draft.squares.is_empty();
            }
            Meaning::Ellipsis if is_open || next_stretch.is_some_and(|next| next.follows_on_line) => {
                return Err(Cause::Elided { line: phrase.line });
            }
            Meaning::Hidden if is_open && phrase.follows_on_line && matches!(previous, Some(Meaning::Stretch(_))) => {
                return Err(Cause::Elided { line: phrase.line });
            }
            Meaning::Hidden => {
                self.notes.add(phrase.line, "the console printed [Array] or [Object] in place of squares")
            }
            Meaning::Rule if has_route => self.finish(),
            _ => {}
        }
        Ok(())
    }

    fn stretch(&mut self, stretch: &Stretch<'a>, line: usize, gap: usize, follows_start: bool, stands_alone: bool) {
        match self.draft.continuation(stretch, gap, stands_alone) {
            Continuation::Yes => {}
            Continuation::Probably => {
                if !stretch.link_before && !stretch.squares[0].is_san() {
                    self.notes
                        .add(line, "read as going on with the route before it; a line of dashes keeps runs apart");
                }
            }
            Continuation::No => self.finish(),
        }
        if let (Some(start), [first], true) = (self.draft.from, &stretch.squares[..], follows_start)
            && self.draft.squares.is_empty()
            && start.square != first.square
        {
            self.draft.extend(&Stretch { squares: vec![start], ..Stretch::default() }, 0, self.draft.line);
            self.draft.has_labelled_ends = true;
        }
        self.draft.extend(stretch, gap, line);
    }

    fn target(&mut self, square: Written<'a>) {
        if self.draft.to.is_some_and(|to| to != square) {
            self.finish();
        }
        let is_led_to = self.draft.last.link_after && self.draft.from.is_none() && !self.draft.last.is_list;
        if (self.draft.has_labelled_ends || is_led_to) && self.draft.squares.last() != Some(&square) {
            self.draft.squares.push(square);
        }
        self.draft.to = Some(square);
    }

    fn finish(&mut self) {
        let mut draft = std::mem::take(&mut self.draft);
        if draft.squares.is_empty() && draft.may_be_a_hop && draft.claimed.is_none() {
            draft.squares.extend(draft.from.into_iter().chain(draft.to));
        }
        if !draft.squares.is_empty() {
            // A list of hops names each square between the ends twice: b1c3 c3d5.
            let inner = draft.squares.get(1..draft.squares.len() - 1).unwrap_or_default();
            let is_repeated_name = |twice: &[Written]| matches!(twice, [a, b] if a.square == b.square && !a.is_pair());
            if !inner.is_empty() && inner.chunks(2).all(is_repeated_name) {
                draft.squares.dedup_by_key(|written| written.square);
            }
            return self.done.push(draft);
        }
        // A summary may follow the route that it is about.
        let is_summary = |run: &&mut Draft| draft.from.as_ref() == run.squares.first() && !run.has_endpoints();
        if let Some(run) = self.done.last_mut().filter(is_summary) {
            (run.from, run.to, run.claimed) = (draft.from, draft.to, run.claimed.or(draft.claimed));
        } else if draft.has_endpoints() {
            self.notes.add(draft.line.max(1), "a start or target is named, but no route follows");
        }
    }
}
