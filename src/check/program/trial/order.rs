//! The order in which the pairs are asked. A slow program may get through only its beginning.

use crate::board::{HOPS, Square};
use crate::check::program::pair::{ALL_PAIRS, Pair};

/// So many pairs come first: the telling ones, among others that are spread over the board.
pub(super) const FIRST_ROUND: usize = 128;

/// A kind of pair on which some common bug shows.
#[derive(Clone, Copy)]
enum Telling {
    OneMove((i32, i32)),
    /// The edge is a rank or a file, by its number.
    ToFile(i32),
    ToRank(i32),
    /// The shortest way between a corner and its diagonal neighbour lies off the board.
    CornerDiagonal,
    OppositeEdges,
}

impl Telling {
    /// Each kind, with how many of its pairs it takes to name a cause.
    fn wanted() -> Vec<(Self, usize)> {
        let mut wanted = vec![(Self::CornerDiagonal, 8), (Self::OppositeEdges, 8)];
        wanted.extend(HOPS.map(|hop| (Self::OneMove(hop), 3)));
        for edge in [0, 7] {
            wanted.push((Self::ToFile(edge), 4));
            wanted.push((Self::ToRank(edge), 4));
        }
        wanted
    }

    fn has(self, Pair { from, to }: Pair) -> bool {
        let is_corner = |square: Square| square.x % 7 == 0 && square.y % 7 == 0;
        let across = from.x.abs_diff(to.x);
        let up = from.y.abs_diff(to.y);
        match self {
            Self::OneMove(hop) => from.offset(hop) == to,
            Self::ToFile(x) => to.x == x,
            Self::ToRank(y) => to.y == y,
            Self::CornerDiagonal => (across, up) == (1, 1) && (is_corner(from) || is_corner(to)),
            Self::OppositeEdges => across.max(up) == 7,
        }
    }
}

/// Many programs hang when the start is the target, and a hang costs seconds. So the first round
/// has two such pairs, and the others come last.
pub(super) fn all_pairs_in_order() -> Vec<Pair> {
    let (same, apart): (Vec<Pair>, Vec<Pair>) = spread().partition(|pair| pair.is_same_square());

    let mut chosen: Vec<Pair> = Vec::new();
    for (kind, count) in Telling::wanted() {
        let unchosen = apart.iter().filter(|&&pair| kind.has(pair) && !chosen.contains(&pair));
        let more: Vec<Pair> = unchosen.copied().take(count).collect();
        chosen.extend(more);
    }
    let unchosen = apart.iter().filter(|pair| !chosen.contains(pair));
    let filling: Vec<Pair> = unchosen.copied().take(FIRST_ROUND - 2 - chosen.len()).collect();
    chosen.extend(filling);

    let (mut pairs, later): (Vec<Pair>, Vec<Pair>) =
        apart.into_iter().partition(|pair| chosen.contains(pair));
    pairs.insert(10, same[0]);
    pairs.insert(20, same[1]);
    pairs.extend(later);
    pairs.extend(&same[2..]);
    pairs
}

/// Every pair, in an order whose every beginning is spread over the board.
fn spread() -> impl Iterator<Item = Pair> {
    let square = |index: usize| [index as i32 % 8, index as i32 / 8 % 8];
    // Any odd stride visits each pair once. This one is near the golden section, which spreads
    // best.
    let indices = (1..=ALL_PAIRS).map(|step| step * 2531 % ALL_PAIRS);
    indices.map(move |index| Pair::new(square(index / 64), square(index)))
}

#[test]
fn each_pair_is_asked_once_and_the_telling_ones_first() {
    let pairs = all_pairs_in_order();
    let distinct: std::collections::HashSet<_> =
        pairs.iter().map(|pair| (pair.from, pair.to)).collect();
    assert_eq!((pairs.len(), distinct.len()), (ALL_PAIRS, ALL_PAIRS));

    let first_round = &pairs[..FIRST_ROUND];
    for (kind, count) in Telling::wanted() {
        assert!(first_round.iter().filter(|&&pair| kind.has(pair)).count() >= count);
    }
    assert_eq!(first_round.iter().filter(|pair| pair.is_same_square()).count(), 2);
}
