//! Step 6: each route is given the heading and the claim that are about it.

use super::doubt::{Choices, Doubt};
use super::error::Cause;
use super::passage::{Item, Nothing, Passage, Shape, next_series};
use super::words::Label;
use super::written::Written;
use crate::board::Square;

/// What the text says about a route, apart from the route itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Stated<'a> {
    pub from: Option<Written<'a>>,
    pub to: Option<Written<'a>>,
    pub claimed: Option<usize>,
}

/// A call's answer, with its squares still as they were written.
pub(super) struct Draft<'a> {
    pub line: usize,
    /// Empty if the call gave nothing.
    pub squares: Vec<Written<'a>>,
    pub stated: Stated<'a>,
    /// It looks like a value that was returned: a bare list, or `undefined`.
    is_bare_value: bool,
}

pub(super) fn drafts<'a>(items: &[Item<'a>], choices: &mut Choices) -> Result<Vec<Draft<'a>>, Cause> {
    let has_series = items.iter().filter_map(Item::passage).any(|passage| !passage.is_lone());
    let mut builder = Builder { done: Vec::new(), ahead: Stated::default(), heading: None, route_row: None, choices };
    for (at, item) in items.iter().enumerate() {
        let following = &items[at + 1..];
        match item {
            Item::Passage(passage) if is_heading(passage, following) => builder.heading(passage, following),
            Item::Passage(lone) if lone.is_lone() && !builder.is_answer(lone, has_series) => {
                builder.mention(lone, following)
            }
            Item::Passage(route) => builder.route(route)?,
            &Item::Claim { moves, introduces, row } => {
                let next_row = following.first().and_then(Item::passage).map(|next| next.place.first_row);
                let is_nearer_next =
                    builder.route_row.is_some_and(|above| above + 1 < row) && next_row == Some(row + 1);
                builder.claim(moves, builder.route_row != Some(row) && (introduces || is_nearer_next));
            }
            Item::Nothing(nothing) => builder.nothing(*nothing),
            Item::Rule => builder.route_row = None,
        }
    }
    let has_heading = builder.heading.is_some();
    builder.drop_heading();
    match without_echoes(builder.done, choices) {
        drafts if !drafts.is_empty() => Ok(drafts),
        _ => Err(if has_heading { Cause::OnlyEndpoints } else { Cause::NoRoute }),
    }
}

/// Whether two squares are the question, and not a route of one move.
fn is_heading(passage: &Passage, following: &[Item]) -> bool {
    if passage.elision.is_some() && following.is_empty() {
        return false;
    }
    let next = following.iter().take(2).find_map(Item::passage).filter(|next| next.first() == passage.first());
    let is_answered = next.is_some_and(|next| match passage.shape {
        Shape::Row if next.shape == Shape::Column || passage.distance_to(next) == 0 => true,
        _ => !passage.is_chain() && next.last() == passage.last() && next.squares.len() > 2,
    });
    let ends_in_colon = passage.colon_after && passage.shape == Shape::Row;
    passage.is_pair() && (matches!(passage.shape, Shape::Call | Shape::Sentence) || ends_in_colon || is_answered)
}

struct Builder<'i, 'a> {
    done: Vec<Draft<'a>>,
    /// What has been said about the route to come.
    ahead: Stated<'a>,
    /// The passage that named both its ends.
    heading: Option<&'i Passage<'a>>,
    /// Where the last route ended, while more may still be said about it.
    route_row: Option<usize>,
    choices: &'i mut Choices,
}

impl<'i, 'a> Builder<'i, 'a> {
    fn above(&mut self) -> Option<&mut Draft<'a>> {
        self.route_row.and(self.done.last_mut())
    }

    fn claim(&mut self, moves: usize, is_for_next: bool) {
        match self.above() {
            Some(above) if above.stated.claimed.is_none() && !is_for_next => above.stated.claimed = Some(moves),
            _ => (self.ahead.claimed, self.route_row) = (Some(moves), None),
        }
    }

    fn heading(&mut self, heading: &'i Passage<'a>, following: &[Item]) {
        let [from, to] = [Some(heading.squares[0]), Some(heading.squares[1])];
        let heads_next = next_series(following).is_some_and(|next| next.ends() == heading.ends());
        if let Some(above) = self.above().filter(|above| above.stated.from.is_none() && heading.shape != Shape::Call)
            && above.starts_on(heading.first())
            && (above.ends_on(heading.last()) || !heads_next)
        {
            above.stated = Stated { from, to, claimed: above.stated.claimed.or(heading.claimed) };
            return;
        }
        if self.heading.is_some_and(|earlier| earlier.ends() != heading.ends()) {
            self.drop_heading();
        }
        self.ahead = Stated { from, to, claimed: heading.claimed.or(self.ahead.claimed) };
        (self.heading, self.route_row) = (Some(heading), None);
    }

    /// No route came under the heading. "From b1 to c3" is then the route itself.
    fn drop_heading(&mut self) {
        let Some(heading) = self.heading.take() else { return };
        let (stated, line) = (std::mem::take(&mut self.ahead), heading.place.line);
        if heading.shape == Shape::Sentence && heading.is_chain() && stated.claimed.is_none() {
            self.done.push(Draft { line, squares: heading.squares.clone(), stated, is_bare_value: false });
        } else {
            self.choices.notes.add(line, "a start and a target are named, but no route follows");
        }
    }

    /// Whether a square by itself is a route of no moves.
    fn is_answer(&self, lone: &Passage, has_series: bool) -> bool {
        let is_asked =
            [self.ahead.from, self.ahead.to].iter().all(|end| end.is_some_and(|end| end.square == lone.first()));
        let is_labelled = matches!(lone.label, Some(Label::Start | Label::Target | Label::To));
        let is_bare = lone.lead.is_empty() && !lone.link_after && !lone.colon_after;
        is_asked || self.ahead.claimed == Some(0) || !is_labelled && (is_bare || !has_series || lone.elision.is_some())
    }

    /// A square that is spoken of. With a label, it is an end of the route above or of the next.
    fn mention(&mut self, lone: &Passage<'a>, following: &[Item]) {
        let (written, square) = (Some(lone.squares[0]), lone.first());
        let ends_next = next_series(following).is_some_and(|next| next.last() == square);
        let ends_above = self.above().is_some_and(|above| above.ends_on(square));
        match (lone.label, self.above()) {
            (Some(Label::Start), Some(above)) if above.stated.from.is_none() && above.starts_on(square) => {
                above.stated.from = written;
            }
            (Some(Label::Start), _) => (self.ahead.from, self.route_row) = (written, None),
            (Some(Label::Target), Some(above)) if above.stated.to.is_none() && (ends_above || !ends_next) => {
                above.stated.to = written;
            }
            (Some(Label::Target | Label::To), _) if !ends_above || ends_next => {
                (self.ahead.to, self.route_row) = (written, None);
            }
            _ => self.choices.notes.add(lone.place.line, "a square in a sentence was not read as part of a route"),
        }
        if let Some(moves) = lone.claimed {
            self.claim(moves, ends_next && !ends_above);
        }
    }

    fn route(&mut self, route: &Passage<'a>) -> Result<(), Cause> {
        if let Some(line) = route.elision {
            return Err(Cause::Elided { line });
        }
        let mut stated = std::mem::take(&mut self.ahead);
        if let Some(heading) = self.heading.take().filter(|heading| may_be_remark(heading, route))
            && (heading.distance_to(route) > 2 || self.choices.second_guess(Doubt::Heading, heading.place.line))
        {
            self.choices.notes.add(heading.place.line, "these two squares were not read as the ends of a route");
            (stated.from, stated.to) = (None, None);
        }
        stated.claimed = route.claimed.or(stated.claimed);
        let is_bare_value = route.shape == Shape::List && route.lead.is_empty() && stated.claimed.is_none();
        self.done.push(Draft { line: route.place.line, squares: route.squares.clone(), stated, is_bare_value });
        self.route_row = Some(route.place.last_row);
        Ok(())
    }

    fn nothing(&mut self, Nothing { line, is_void, has_subject }: Nothing) {
        if !has_subject || self.heading.is_some() {
            let stated = Stated { claimed: None, ..std::mem::take(&mut self.ahead) };
            self.done.push(Draft { line, squares: Vec::new(), stated, is_bare_value: is_void });
            (self.heading, self.route_row) = (None, None);
        }
    }
}

/// "Squares go from a1 to h8" names no end of the route, even allowing for the usual slips.
fn may_be_remark(heading: &Passage, route: &Passage) -> bool {
    let slips = |end: Square| [end, end.offset((1, 1)), end.offset((-1, -1)), Square::new(end.y, end.x)];
    let is_related = heading.ends().into_iter().flat_map(slips).any(|square| route.ends().contains(&square));
    let is_plain_sentence = heading.shape == Shape::Sentence && !heading.colon_after && heading.claimed.is_none();
    is_plain_sentence && !heading.speaks_of_route() && !is_related && !route.squares[0].is_san()
}

/// Drops the `undefined` that a console adds when a function prints its route and returns nothing.
fn without_echoes<'a>(mut drafts: Vec<Draft<'a>>, choices: &mut Choices) -> Vec<Draft<'a>> {
    let is_void = |draft: &Draft| draft.squares.is_empty() && draft.is_bare_value && draft.stated.from.is_none();
    let routes = || (0..drafts.len()).filter(|&at| !drafts[at].squares.is_empty());
    let Some(first) = routes().next() else { return drafts };
    if routes().all(|at| drafts[at].stated.from.is_some()) {
        drafts.retain(|draft| !is_void(draft));
    } else if routes().all(|at| drafts.get(at + 1).is_some_and(is_void))
        && !(drafts[first].is_bare_value && choices.second_guess(Doubt::Void, drafts[first + 1].line))
    {
        let mut follows_route = false;
        drafts.retain(|draft| !(std::mem::replace(&mut follows_route, !draft.squares.is_empty()) && is_void(draft)));
    }
    drafts
}

impl Draft<'_> {
    fn starts_on(&self, square: Square) -> bool {
        self.squares.first().is_some_and(|first| first.square == square)
    }

    fn ends_on(&self, square: Square) -> bool {
        self.squares.last().is_some_and(|last| last.square == square)
    }
}
