//! A score as a pupil hands it in. It gives no answer away.

use super::emblem::owner;
use crate::app::persistence::scorecard::{Entry, Scorecard};
use crate::exercises::Grade;

pub(super) fn summary(card: &Scorecard) -> String {
    let count = |grade| card.entries.iter().filter(|entry| entry.grade == Some(grade)).count();
    let best = count(Grade::Best);
    let solved = best + count(Grade::Solved);
    let all = card.entries.len();
    format!("{solved} of {all} solved, {best} in the fewest moves with no help.")
}

pub(super) fn report(card: &Scorecard, title: &str) -> String {
    report_under(card.name.clone(), card, title)
}

/// A card that has no name goes by its picture.
pub(super) fn report_all(cards: &[Scorecard], title: &str) -> String {
    let reports: Vec<String> =
        cards.iter().map(|card| report_under(owner(card), card, title)).collect();
    reports.join("\n\n")
}

fn report_under(name: String, card: &Scorecard, title: &str) -> String {
    let mut lines = vec![
        name,
        title.into(),
        card.marks(),
        summary(card),
        list(card, "Had help on", |entry| entry.had_help),
        list(card, "Gave up on", |entry| entry.grade == Some(Grade::GaveUp)),
        list(card, "Then went back and solved", |entry| entry.was_solved_after_giving_up),
        list(card, "Has not finished", |entry| entry.grade.is_none()),
    ];
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

/// "Gave up on 2, 5.", or nothing if no exercise is of that kind.
fn list(card: &Scorecard, opening: &str, is_listed: fn(&Entry) -> bool) -> String {
    let listed = card.entries.iter().zip(1..).filter(|(entry, _)| is_listed(entry));
    let numbers: Vec<String> = listed.map(|(_, number): (_, usize)| number.to_string()).collect();
    if numbers.is_empty() { String::new() } else { format!("{opening} {}.", numbers.join(", ")) }
}
