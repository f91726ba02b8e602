use crate::board::Square;
use crate::notation::Fen;

/// A game of no moves from `position`, with an arrow for each hop. The hops cannot be its moves,
/// since the other side never replies.
pub(crate) fn write_route_as_pgn(position: &Fen, route: &[Square]) -> String {
    let arrows: Vec<String> =
        route.windows(2).map(|hop| format!("G{}{}", hop[0], hop[1])).collect();
    let comment = if arrows.is_empty() {
        String::new()
    } else {
        format!("{{ [%cal {}] }} ", arrows.join(","))
    };
    format!(
        "[Event \"Knight's Travails\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
         [White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n[SetUp \"1\"]\n[FEN \"{position}\"]\n\n{comment}*\n"
    )
}
