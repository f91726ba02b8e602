//! Step 4: phrases that only their neighbours can explain.

use super::Notes;
use super::phrases::{Meaning, Phrase, Stretch};

pub(super) fn in_context<'a>(phrases: Vec<Phrase<'a>>, notes: &mut Notes) -> Vec<Phrase<'a>> {
    let mut phrases = join_hops(without_mentions(phrases, notes), notes);
    find_headings(&mut phrases);
    phrases
}

/// Drops the square in "You reached [3,3]!", unless sentences are all that the text has.
fn without_mentions<'a>(mut phrases: Vec<Phrase<'a>>, notes: &mut Notes) -> Vec<Phrase<'a>> {
    let is_mention = |stretch: &Stretch| stretch.is_in_sentence && stretch.squares.len() == 1;
    if phrases.iter().all(|phrase| phrase.stretch().is_none_or(is_mention)) {
        return phrases;
    }
    // "Result: b1" may open the lines under it, and "then at last d5" may close those above.
    for at in 0..phrases.len() {
        let line_at = |at: usize| {
            phrases
                .get(at)?
                .stretch()
                .filter(|line| line.squares.len() == 1 && !is_mention(line))
                .map(|line| line.squares[0])
        };
        let belongs = phrases[at].stretch().is_some_and(|stretch| {
            let own = stretch.squares[0];
            stretch.ends_heading && line_at(at + 1).is_some_and(|next| next != own)
                || line_at(at.wrapping_sub(1)).is_some_and(|last| own.square.is_hop_from(last.square))
        });
        if let (true, Meaning::Stretch(stretch)) = (belongs, &mut phrases[at].meaning) {
            stretch.is_in_sentence = false;
        }
    }
    let mut opened_line = false;
    phrases.retain_mut(|phrase| {
        phrase.follows_on_line &= !opened_line;
        let is_dropped = phrase.stretch().is_some_and(is_mention);
        opened_line = is_dropped && !phrase.follows_on_line;
        if is_dropped {
            notes.add(phrase.line, "a square in a sentence was not read as part of a route");
        }
        !is_dropped
    });
    phrases
}

/// Makes one route of hops that each begin where the last ended: "b1 to c3", "c3 to d5".
fn join_hops<'a>(phrases: Vec<Phrase<'a>>, notes: &mut Notes) -> Vec<Phrase<'a>> {
    let hop = |phrase: &Phrase<'a>| match &phrase.meaning {
        &Meaning::Endpoints { from, to, is_call: false } if from != to => Some([from, to]),
        Meaning::Stretch(stretch) => stretch.squares[..].try_into().ok(),
        _ => None,
    };
    let chains = phrases
        .chunk_by(|a, b| matches!((hop(a), hop(b)), (Some([_, end]), Some([start, _])) if end.square == start.square));
    chains
        .map(|chain| match chain {
            [first, _, ..] => {
                notes.add(first.line, "hops that each begin where the last ended were read as one route");
                let landings = chain.iter().filter_map(hop).map(|[_, end]| end);
                let squares = hop(first).map(|[start, _]| start).into_iter().chain(landings).collect();
                Phrase { meaning: Meaning::Stretch(Stretch { squares, is_list: true, ..Stretch::default() }), ..*first }
            }
            _ => chain[0].clone(),
        })
        .collect()
}

/// "b1 -> d5" is a heading if a route from b1 follows, written in another way or at greater length.
fn find_headings(phrases: &mut [Phrase]) {
    for at in 0..phrases.len() {
        let Some(&[from, to]) = phrases[at].stretch().map(|stretch| &stretch.squares[..]) else { continue };
        let is_answer = at > 0 && matches!(phrases[at - 1].meaning, Meaning::Endpoints { .. } | Meaning::Target(_));
        let next = phrases[at + 1..].iter().take(2).find(|next| !matches!(next.meaning, Meaning::Claim { .. }));
        let is_heading = match next.and_then(Phrase::stretch).map(|stretch| &stretch.squares[..]) {
            Some(&[first]) => first == from && from != to,
            Some(&[first, _, .., last]) => [first, last] == [from, to] && !to.square.is_hop_from(from.square),
            _ => false,
        };
        if is_heading && !is_answer {
            phrases[at].meaning = Meaning::Endpoints { from, to, is_call: false };
        }
    }
}
