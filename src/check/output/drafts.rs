//! Step 7: each run is given the ends and the claim that are about it.

use super::doubt::{Doubt, Notes, ReadingChoices};
use super::error::OutputErrorKind;
use super::passage::{Item, Passage, PassageRole, PassageShape, next_series};
use super::words::{self, Label};
use super::written::{Form, Written};
use super::{Base, Given};
use crate::board::Square;

/// What the text says about a route, apart from the route itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Stated<'a> {
    pub from: Option<Written<'a>>,
    pub to: Option<Written<'a>>,
    pub claimed: Option<usize>,
}

impl<'a> Stated<'a> {
    fn by(heading: &Passage<'a>) -> Self {
        let first = Some(heading.squares[0]);
        let (from, to) = match heading.label {
            Some(Label::Target | Label::To) if heading.is_lone() => (None, first),
            _ => (first, heading.squares.get(1).copied()),
        };
        Self { from, to, claimed: heading.claimed }
    }

    /// The ends that the user gave, as the program would write them.
    fn given(given: &Given) -> Self {
        let base = given.base.map_or(0, Base::first);
        let write = |end: Square| Written { square: end.offset((base, base)), form: Form::Pair };
        Self { from: given.from.map(write), to: given.to.map(write), claimed: None }
    }

    fn or(self, other: Self) -> Self {
        Self {
            from: self.from.or(other.from),
            to: self.to.or(other.to),
            claimed: self.claimed.or(other.claimed),
        }
    }

    /// How many of its two ends the squares start and finish on.
    fn ends_met(self, squares: &[Written]) -> usize {
        let ends = [self.from.zip(squares.first()), self.to.zip(squares.last())];
        ends.into_iter().flatten().filter(|(stated, end)| stated.square == end.square).count()
    }

    /// The ends that both of them name.
    fn shared_ends(self, other: Self) -> impl Iterator<Item = (Written<'a>, Written<'a>)> {
        self.from.zip(other.from).into_iter().chain(self.to.zip(other.to))
    }
}

/// A call's answer, with its squares still as they were written.
pub(super) struct DraftAnswer<'a> {
    pub line: usize,
    /// Empty if the call gave nothing.
    pub squares: Vec<Written<'a>>,
    pub stated: Stated<'a>,
}

pub(super) fn drafts<'a>(
    items: &[Item<'a>],
    given: &Given,
    choices: &mut ReadingChoices,
) -> Result<Vec<DraftAnswer<'a>>, OutputErrorKind> {
    let passages =
        |role| items.iter().filter_map(Item::passage).filter(move |passage| passage.role == role);
    let runs = passages(PassageRole::Run).count();
    let strays = passages(PassageRole::Stray).filter(|stray| !is_spoken_of(stray)).count();
    let is_only_stray = runs == 0 && strays == 1 && choices.notes == Notes::default();
    let names_calls = runs + strays > 0 && passages(PassageRole::Ends).next().is_some();
    let voids =
        items.iter().filter(|item| matches!(item, Item::Nothing { is_void: true, .. })).count();
    let mut builder =
        Builder { done: Vec::new(), above: None, ahead: Stated::default(), heading: None, choices };
    for (at, item) in items.iter().enumerate() {
        let following = &items[at + 1..];
        let asked = Stated::given(given).or(builder.ahead);
        match *item {
            Item::Passage(ref passage) => match passage.role {
                _ if passage.is_lone() && asked.ends_met(&passage.squares) == 2 => {
                    builder.route(passage)?
                }
                PassageRole::Ends => builder.heading(passage, following),
                PassageRole::Run => builder.route(passage)?,
                PassageRole::Stray if is_only_stray && may_be_wrong_route(passage) => {
                    builder.route(passage)?
                }
                PassageRole::Stray if builder.is_answer(passage, following, asked, runs > 0) => {
                    builder.route(passage)?
                }
                PassageRole::Stray => builder.pass_over(passage),
            },
            Item::Claim { moves, introduces } => builder.claim(moves, introduces),
            Item::Nothing { has_subject: true, .. } if builder.heading.is_none() => {}
            Item::Nothing { line, is_void, .. } => {
                let is_echo =
                    is_void && builder.is_echo(line, following, names_calls, voids >= runs);
                if !is_echo {
                    builder.nothing(line);
                }
            }
            Item::Rule => builder.above = None,
        }
    }
    let has_both_ends = builder.ahead.from.and(builder.ahead.to).is_some();
    builder.drop_heading();
    if builder.done.is_empty() {
        return Err(if has_both_ends {
            OutputErrorKind::OnlyEndpoints
        } else {
            OutputErrorKind::NoRoute
        });
    }
    Ok(builder.done)
}

struct Builder<'i, 'a> {
    done: Vec<DraftAnswer<'a>>,
    /// The last route, while more may still be said about it.
    above: Option<&'i Passage<'a>>,
    /// What has been said about the route to come.
    ahead: Stated<'a>,
    /// The passage that last named an end of it.
    heading: Option<&'i Passage<'a>>,
    choices: &'i mut ReadingChoices,
}

impl<'i, 'a> Builder<'i, 'a> {
    fn claim(&mut self, moves: usize, is_for_next: bool) {
        match self.above.and(self.done.last_mut()) {
            Some(above) if above.stated.claimed.is_none() && !is_for_next => {
                above.stated.claimed = Some(moves)
            }
            _ => (self.ahead.claimed, self.above) = (Some(moves), None),
        }
    }

    /// Ends belong to the route above if it lacks them, and meets them at least as well as the
    /// next.
    fn heading(&mut self, heading: &'i Passage<'a>, following: &[Item]) {
        let stated = Stated::by(heading);
        let met_below = next_series(following).map_or(0, |next| stated.ends_met(&next.squares));
        if let Some(above) =
            self.above.and(self.done.last_mut()).filter(|_| heading.shape != PassageShape::Call)
        {
            let met = stated.ends_met(&above.squares);
            let is_lacking = above.stated.shared_ends(stated).next().is_none();
            let completes =
                is_lacking && met >= met_below && (met > 0 || heading.label == Some(Label::Target));
            if completes || heading.is_lone() && met > met_below {
                above.stated = above.stated.or(stated);
                return;
            }
        }
        if stated.shared_ends(self.ahead).any(|(new, old)| new.square != old.square) {
            self.drop_heading();
        }
        self.ahead = stated.or(self.ahead);
        self.heading = Some(heading);
        self.above = None;
    }

    /// No route came under the heading. "From b1 to c3" is then the route itself.
    fn drop_heading(&mut self) {
        let Some(heading) = self.heading.take() else { return };
        let stated = std::mem::take(&mut self.ahead);
        if heading.shape == PassageShape::Sentence && heading.is_route() && stated.claimed.is_none()
        {
            self.done.push(DraftAnswer {
                line: heading.line,
                squares: heading.squares.clone(),
                stated,
            });
        } else {
            self.choices
                .notes
                .add(heading.line, "a start or a target is named, but no route follows");
        }
    }

    /// Whether stray squares answer what was asked: they make the moves claimed, or meet ends that
    /// no run does.
    fn is_answer(
        &self,
        stray: &Passage,
        following: &[Item],
        asked: Stated,
        has_runs: bool,
    ) -> bool {
        let next = following
            .iter()
            .take(4)
            .filter_map(Item::passage)
            .find(|it| !it.is_lone() || it.role == PassageRole::Ends);
        let is_last = next.is_none_or(|next| next.role == PassageRole::Ends);
        let is_unanswered = !has_runs || is_last && self.heading.is_some();
        let is_counted = stray.claimed.or(self.ahead.claimed) == Some(stray.squares.len() - 1);
        match asked.ends_met(&stray.squares) {
            2 if is_unanswered => stray.could_be_route() || stray.first() != stray.last(),
            1 if is_unanswered && may_be_wrong_route(stray) => stray.could_be_route(),
            _ => is_counted && stray.could_be_route(),
        }
    }

    fn pass_over(&mut self, stray: &Passage) {
        // Our own JSON repeats the path as SAN, which needs no remark.
        if !stray.squares[0].is_san() {
            self.choices.notes.add(stray.line, "squares that do not form a route were passed over");
        }
        if let Some(moves) = stray.claimed.filter(|_| stray.is_lone()) {
            self.claim(moves, false);
        }
    }

    fn route(&mut self, route: &'i Passage<'a>) -> Result<(), OutputErrorKind> {
        if let Some(line) = route.elision {
            return Err(OutputErrorKind::Elided { line });
        }
        let mut stated = std::mem::take(&mut self.ahead);
        if let Some(heading) = self.heading.take()
            && stated.ends_met(&route.squares) == 0
            && may_be_remark(heading, route)
            && (heading.distance_to(route) > 2
                || self.choices.second_guess(Doubt::Ends, heading.line))
        {
            self.choices
                .notes
                .add(heading.line, "these squares were not read as the ends of a route");
            stated.from = None;
            stated.to = None;
        }
        stated.claimed = route.claimed.or(stated.claimed);
        self.done.push(DraftAnswer { line: route.line, squares: route.squares.clone(), stated });
        self.above = Some(route);
        Ok(())
    }

    /// Whether an `undefined` is a console's value for a statement, or for a call that printed its
    /// route.
    fn is_echo(
        &mut self,
        line: usize,
        following: &[Item],
        names_calls: bool,
        is_after_each: bool,
    ) -> bool {
        if self.heading.is_some() {
            let next = following.first().and_then(Item::passage);
            return next.is_some_and(|next| {
                next.role == PassageRole::Run && self.ahead.ends_met(&next.squares) == 2
            });
        }
        let Some((above, draft)) = self.above.take().zip(self.done.last()) else {
            return names_calls;
        };
        let may_be_value = above.shape == PassageShape::List
            && above.lead.is_empty()
            && draft.stated.claimed.is_none();
        names_calls
            || is_after_each && !(may_be_value && self.choices.second_guess(Doubt::Void, line))
    }

    fn nothing(&mut self, line: usize) {
        self.done.push(DraftAnswer {
            line,
            squares: Vec::new(),
            stated: std::mem::take(&mut self.ahead),
        });
        self.heading = None;
        self.above = None;
    }
}

fn is_spoken_of(stray: &Passage) -> bool {
    stray.is_lone()
        && !stray.lead.is_empty()
        && stray.label != Some(Label::Route)
        && stray.elision.is_none()
}

/// More squares than a route takes on 8x8 are a board or a queue.
fn may_be_wrong_route(stray: &Passage) -> bool {
    !is_spoken_of(stray) && stray.squares.len() <= 8
}

/// Whether ends that the route does not meet may be none of its own, as in "Squares go from a1 to
/// h8".
fn may_be_remark(heading: &Passage, route: &Passage) -> bool {
    let is_backwards = heading.ends() == [route.last(), route.first()];
    let introduces =
        heading.colon_after || heading.claimed.is_some() || words::has(&heading.lead, words::ROUTE);
    match heading.label {
        _ if heading.shape == PassageShape::Call || route.squares[0].is_san() => false,
        Some(Label::Target) => false,
        Some(Label::Start | Label::To) => !is_backwards && !introduces,
        _ => true,
    }
}
