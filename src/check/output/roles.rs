//! Step 6: which passages are runs, which name the ends of one, and which are neither.
//!
//! Squares that are not mostly knight's moves apart, and are not printed in the form of a real
//! route, are no run.

use std::collections::{HashMap, HashSet};

use super::doubt::{Doubt, ReadingChoices};
use super::passage::{Item, Passage, PassageRole, PassageShape};
use super::words::Label;

pub(super) fn assign(items: &mut [Item], choices: &mut ReadingChoices) {
    let mut passages = items.iter_mut().filter_map(Item::passage_mut).peekable();
    let mut series = Vec::new();
    while let Some(passage) = passages.next() {
        if names_ends(passage, passages.peek().map(|next| &**next)) {
            passage.role = PassageRole::Ends;
        } else if !passage.is_lone() {
            series.push(passage);
        }
    }
    let is_aside = |passage: &Passage| passage.label == Some(Label::Aside);
    let has_route = series.iter().any(|passage| passage.is_route() && !is_aside(passage));
    series.retain(|passage| !is_aside(passage) || passage.is_route() && !has_route);
    mark_runs(without_attempts(series), choices);
}

fn mark_runs(series: Vec<&mut Passage>, choices: &mut ReadingChoices) {
    // For each form: the margin of all that is printed in it, and whether a real route is.
    let mut forms: HashMap<_, (isize, bool)> = HashMap::new();
    for passage in &series {
        let (margin, has_route) = forms.entry(passage.form()).or_default();
        *margin += passage.margin();
        *has_route |= passage.is_route();
    }
    let has_clean_form = forms.values().any(|&(margin, has_route)| margin >= 0 && has_route);
    let answered: HashSet<_> =
        series.iter().filter(|it| it.is_route()).map(|route| route.ends()).collect();
    for passage in series.into_iter().filter(|passage| passage.could_be_route()) {
        let (margin, has_route) = forms[&passage.form()];
        let is_like_route = has_route && (margin >= 0 || !has_clean_form);
        let is_half_right = passage.margin() == 0 && passage.squares.len() > 1;
        // Among many squares, two are a knight's move apart by chance.
        let is_real = passage.is_route() && (is_like_route || !passage.is_pair());
        let is_mistake =
            has_route && margin >= 0 && (is_half_right || !answered.contains(&passage.ends()));
        let is_certain = is_real || is_mistake || passage.label == Some(Label::Route);
        if is_certain
            || (is_like_route || is_half_right) && choices.second_guess(Doubt::Stray, passage.line)
        {
            passage.role = PassageRole::Run;
        }
    }
}

/// Whether the squares are the question, and not a route of one move or none.
fn names_ends(passage: &Passage, next: Option<&Passage>) -> bool {
    if passage.is_lone() {
        return matches!(passage.label, Some(Label::Start | Label::Target | Label::To));
    }
    if !passage.is_pair() || passage.elision.is_some() && next.is_none() {
        return false;
    }
    let ends_in_colon = passage.colon_after && passage.shape == PassageShape::Row;
    matches!(passage.shape, PassageShape::Call | PassageShape::Sentence)
        || ends_in_colon
        || next.is_some_and(|next| is_answered_by(passage, next))
}

/// Whether `next` is the route between two squares that have no words to say so.
fn is_answered_by(pair: &Passage, next: &Passage) -> bool {
    let is_row = pair.shape == PassageShape::Row;
    let starts_alike = next.first() == pair.first();
    let heads_next = is_row
        && starts_alike
        && (next.shape == PassageShape::Column || pair.distance_to(next) == 0);
    if pair.is_route() {
        return heads_next && next.is_route();
    }
    let meets_target = next.squares.len() > 2 && next.ends().contains(&pair.last());
    next.could_be_route() && (heads_next || meets_target && (is_row || starts_alike))
}

/// Leaves out the partial routes, or nodes with their parents, that a search printed as it went.
/// Each adds at most one square to those before it, and the last adds the target of the route that
/// follows.
fn without_attempts<'p, 'a>(series: Vec<&'p mut Passage<'a>>) -> Vec<&'p mut Passage<'a>> {
    const FEWEST_SQUARES: usize = 6;
    let mut kept = Vec::new();
    let mut first_attempt = 0;
    let mut tree = HashSet::new();
    let mut root_and_tip = None;
    for passage in series {
        let squares = passage.squares.iter().map(|written| written.square);
        let new: Vec<_> = squares.clone().filter(|square| !tree.contains(square)).collect();
        if tree.len() >= FEWEST_SQUARES && root_and_tip == Some(passage.ends()) {
            kept.truncate(first_attempt);
            root_and_tip = None;
        } else if let Some([_, tip]) =
            root_and_tip.as_mut().filter(|_| new.len() < 2 && passage.is_route())
        {
            *tip = new.first().copied().unwrap_or(*tip);
            tree.extend(new);
        } else {
            first_attempt = kept.len();
            tree = squares.collect();
            root_and_tip = (tree.len() <= 2).then(|| passage.ends());
        }
        kept.push(passage);
    }
    kept
}
