//! All the English that the reader knows. Everything else it takes from layout and from knight's
//! moves.

pub(super) const ROUTE: &str = "path route solution";
pub(super) const MOVES: &str = "moves steps hops jumps turns";
pub(super) const X: &str = "x file col column c first item1";
pub(super) const Y: &str = "y rank row r second item2";
/// What a function that returns no value prints as.
pub(super) const VOID: &str = "undefined none nil";
/// `List((0,0), (1,2))` looks just like a call.
pub(super) const CONTAINERS: &str = "list vector seq array of path route";
const START: &str = "from start starting source src origin between";
const TARGET: &str = "end ending target goal destination dest finish";
/// What may form a chain of knight's moves by chance, and still be no route.
const ASIDE: &str = "visited explored seen queue walls blocked obstacles size board san";

/// What the words before a square say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Start,
    Target,
    /// "To" without a colon, which may just as well lead to the next hop.
    To,
    Route,
    Aside,
}

/// Whether `word`, or the last part of `snake_case` or `camelCase`, is in the space-separated list.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    let tail = word
        .rfind(|c: char| !c.is_ascii_lowercase())
        .map_or(word, |at| word[at..].trim_start_matches(['_', '.']));
    list.split(' ').any(|known| {
        known.eq_ignore_ascii_case(word) || known.len() > 1 && known.eq_ignore_ascii_case(tail)
    })
}

/// The "moves" of `movesann`, a word that runs on into something else.
pub(super) fn unit_at_start_of(word: &str) -> Option<&'static str> {
    let singulars = MOVES.split(' ').map(|unit| unit.trim_end_matches('s'));
    let unit = MOVES.split(' ').chain(singulars).find(|unit| word.starts_with(unit))?;
    (unit != word).then_some(unit)
}

pub(super) fn has(words: &[&str], list: &str) -> bool {
    words.iter().any(|word| is_among(word, list))
}

pub(super) fn label(lead: &[&str], ends_in_colon: bool) -> Option<Label> {
    let last = |count: usize| &lead[lead.len().saturating_sub(count)..];
    if has(last(1), "to") {
        Some(if ends_in_colon { Label::Target } else { Label::To })
    } else if has(last(1), "from") {
        Some(Label::Start)
    } else if has(last(2), ASIDE) && !has(last(1), ROUTE) {
        Some(Label::Aside)
    } else if ends_in_colon && has(lead, ROUTE) {
        Some(Label::Route)
    } else {
        match (has(lead, START), has(lead, TARGET)) {
            (true, false) => Some(Label::Start),
            (false, true) => Some(Label::Target),
            _ => None,
        }
    }
}

/// "No path", "no valid route", "path not found".
pub(super) fn denies_route(words: &[&str]) -> bool {
    (0..words.len()).filter(|&at| is_among(words[at], ROUTE)).any(|at| {
        has(&words[at.saturating_sub(2)..at], "no")
            || matches!(words[at + 1..], ["not" | "Not", "found" | "Found", ..])
    })
}
