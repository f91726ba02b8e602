//! A route as PGN, out and back in.

use std::fmt;

use super::Games;
use super::text::GameText;
use crate::board::{Size, Spelling, Square};
use crate::notation::{Fen, listed, read_squares};

/// It prints as a game of no moves, with an arrow for each hop. The hops cannot be its moves, since
/// the other side never replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoutePgn {
    /// Its board may have walls. They and the stars go in tags of our own.
    pub position: Fen,
    pub stars: Vec<Square>,
    pub route: Vec<Square>,
}

impl RoutePgn {
    /// The route of a game that has no moves, and arrows that go from hop to hop.
    pub(super) fn in_game(text: &GameText, position: &Fen) -> Option<Self> {
        if !text.moves.is_empty() {
            return None;
        }
        let size = position.board.size();
        let squares_in = |tag| {
            let written = read_squares(text.tag(tag).unwrap_or_default(), size).unwrap_or_default();
            written.into_iter().map(|(square, _)| square)
        };
        let mut position = position.clone();
        for wall in squares_in("walls") {
            position.board.add_wall(wall).ok()?;
        }
        let route = route_of_arrows(&text.introduction).unwrap_or_default();
        Some(Self { position, stars: squares_in("stars").collect(), route })
    }

    /// Whether `text` is just as we wrote it, so that nothing of anyone's is lost with it.
    pub fn is_untouched_export(text: &str) -> bool {
        let game = Games::read(text).ok().and_then(|games| games.play(0, Size::STANDARD).ok());
        let written = game.and_then(|game| game.route).map(|route| route.to_string());
        written.is_some_and(|written| written.split_whitespace().eq(text.split_whitespace()))
    }
}

fn route_of_arrows(comment: &str) -> Option<Vec<Square>> {
    let (_, arrows) = comment.split_once("[%cal ")?;
    let mut route = Vec::new();
    for arrow in arrows.split(']').next()?.split(',') {
        // Its first letter is its colour.
        let square = |span| Size::STANDARD.parse_square(arrow.trim().get(span)?).ok();
        let (from, to) = (square(1..3)?, square(3..5)?);
        if route.is_empty() {
            route.push(from);
        }
        if route.last() != Some(&from) || !to.is_hop_from(from) {
            return None;
        }
        route.push(to);
    }
    Some(route)
}

impl fmt::Display for RoutePgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "[Event \"Knight's Travails\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
             [White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n",
        )?;
        let walls: Vec<Square> = self.position.board.walls().collect();
        for (tag, squares) in [("Stars", &self.stars), ("Walls", &walls)] {
            if !squares.is_empty() {
                writeln!(f, "[{tag} \"{}\"]", listed(squares, Spelling::Name, ","))?;
            }
        }
        write!(f, "[SetUp \"1\"]\n[FEN \"{}\"]\n\n", self.position)?;
        let hops = self.route.windows(2);
        let arrows: Vec<String> = hops.map(|hop| format!("G{}{}", hop[0], hop[1])).collect();
        if !arrows.is_empty() {
            write!(f, "{{ [%cal {}] }} ", arrows.join(","))?;
        }
        writeln!(f, "*")
    }
}
