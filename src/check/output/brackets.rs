//! Step 3: what the brackets and the spelling of neighbouring squares show.

use super::tokens::{Token, TokenKind};

/// Brackets that hold a series of squares, and no other such brackets.
#[derive(Clone, Copy)]
pub(super) struct List {
    /// The place of its closing bracket.
    pub close: usize,
    /// How many brackets surround each of its squares, its own included. Deeper ones are a square's
    /// parent or the like.
    pub depth: usize,
}

/// For each token, the list that it opens.
pub(super) fn lists(tokens: &[Token]) -> Vec<Option<List>> {
    let mut lists = vec![None; tokens.len()];
    // Each open bracket's place, and how many squares came before it.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut depths: Vec<usize> = Vec::new();
    let mut last_list = None;
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            TokenKind::Open(_) => open.push((at, depths.len())),
            TokenKind::Square(_) => depths.push(open.len()),
            TokenKind::Close(shape) => {
                let Some((start, earlier)) = open.pop() else { continue };
                let is_list = match depths[earlier..] {
                    [] => false,
                    [depth] => shape == b'[' && depth == open.len() + 2 && at - start == 4,
                    [first, second, ..] => first == second,
                };
                if is_list && last_list.is_none_or(|inner| inner < start) {
                    lists[start] = Some(List { close: at, depth: depths[earlier] - open.len() });
                    last_list = Some(start);
                }
            }
            _ => {}
        }
    }
    lists
}

/// Blanks the example in a request for input, as in `Start (e.g. a1): b1`.
pub(super) fn drop_examples(tokens: &mut [Token]) {
    for line in tokens.split_mut(|token| token.kind == TokenKind::LineEnd) {
        let Some(colon) = line.iter().rposition(|token| token.kind == TokenKind::Colon) else {
            continue;
        };
        let (request, typed) = line.split_at_mut(colon);
        let Some(open) = request.iter().rposition(|token| token.kind == TokenKind::Open(b'('))
        else {
            continue;
        };
        if let [_, example @ .., Token { kind: TokenKind::Close(b'('), .. }] = &mut request[open..]
            && example
                .iter()
                .any(|token| matches!(token.kind, TokenKind::Word(_) | TokenKind::Link))
            && typed.iter().filter(|token| matches!(token.kind, TokenKind::Square(_))).count() == 1
        {
            example.iter_mut().for_each(|token| token.kind = TokenKind::Other);
        }
    }
}

/// Blanks the second writing of a square in `b1 (1,0)`, and in a series of hops: `b1-c3 c3-d5`.
pub(super) fn drop_second_writings(tokens: &mut [Token]) {
    for line in tokens.split_mut(|token| token.kind == TokenKind::LineEnd) {
        let squares: Vec<_> =
            (0..line.len()).filter_map(|at| Some((at, line[at].square()?))).collect();
        let between = |index: usize| {
            squares.get(index + 1).map_or(0..0, |&(next, _)| squares[index].0 + 1..next)
        };
        let has = |index, test: fn(TokenKind) -> bool| {
            line[between(index)].iter().any(|token| test(token.kind))
        };
        let leads_on = |index| has(index, |kind| kind == TokenKind::Link);
        let second_writing = |index: usize| {
            let [(first_at, first), (second_at, second)] = [squares[index], squares[index + 1]];
            if first.is_spelled_otherwise(second)
                && !has(index, |kind| matches!(kind, TokenKind::Word(_)))
            {
                return Some(if first.is_pair() { first_at } else { second_at });
            }
            let ends_hop = index > 0 && leads_on(index - 1) && (index < 2 || !leads_on(index - 2));
            let starts_hop =
                !has(index, |kind| matches!(kind, TokenKind::Link | TokenKind::Claim(_)))
                    && leads_on(index + 1);
            (first.square == second.square && ends_hop && starts_hop).then_some(second_at)
        };
        let blanks: Vec<usize> =
            (0..squares.len().saturating_sub(1)).filter_map(second_writing).collect();
        blanks.into_iter().for_each(|at| line[at].kind = TokenKind::Other);
    }
}
