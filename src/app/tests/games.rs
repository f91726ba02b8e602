//! A game in, and a route out.

use percent_encoding::percent_decode_str;

use super::Visit;
use crate::app::actions::{Action, Export};
use crate::app::document::Edit;
use crate::app::workspace::ProblemField;

const GAME: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6";
const AFTER_NC6: &str = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R";

fn with_game() -> Visit {
    let mut visit = Visit::to("size=10x10");
    visit.act(Action::Paste(GAME.into()));
    visit
}

#[test]
fn a_game_opens_at_its_end_outlasts_a_reload_and_follows_back() {
    let mut visit = with_game();
    assert_eq!(visit.app.workspace.ply(), Some(6));
    assert_eq!(visit.act(Action::ShowPly(4)).link(), format!("fen={AFTER_NC6}_w"));
    assert_eq!(visit.reload().click("f3 e5").status(), "f3 to e5: 1 move");
    assert_eq!(visit.copy(Export::Fen), format!("{AFTER_NC6} w KQkq - 2 3"));
    assert_eq!(visit.back().back().app.workspace.ply(), Some(6));
}

#[test]
fn a_repeated_position_keeps_its_place_in_the_game() {
    let mut visit = Visit::to("");
    visit.act(Action::Paste("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3".into()));
    for ply in [4, 0, 5, 1] {
        assert_eq!(visit.act(Action::ShowPly(ply)).reload().app.workspace.ply(), Some(ply));
    }
}

#[test]
fn a_game_with_a_fen_tag_opens_there_and_a_bad_move_is_named() {
    let mut visit = Visit::to("tab=search");
    visit.enter(ProblemField::Position, &format!("[FEN \"{AFTER_NC6} w KQkq - 2 3\"] 3. Bb5 Bb5"));
    assert_eq!(visit.link(), format!("fen={AFTER_NC6}_w"));
    assert_eq!(visit.alert(), "Move 3… \"Bb5\" is not legal there. The game is kept up to there.");
}

#[test]
fn text_that_is_refused_leaves_the_game_as_it_was() {
    let mut visit = with_game();
    for (text, alert) in [
        ("https://lichess.org/abcd1234", "games are not fetched"),
        ("1. e5 e4", "Move 1. \"e5\" is not legal"),
        ("[Variant \"Atomic\"] 1. e4", "Atomic"),
        ("8/8/8/8/8/8/8/7", "rank 1 has 7"),
    ] {
        assert!(visit.act(Action::Paste(text.into())).alert().contains(alert), "{}", visit.alert());
        assert_eq!(visit.app.workspace.ply(), Some(6));
    }
}

#[test]
fn playing_the_moves_keeps_the_castling_rights_of_the_rooks_that_stay() {
    let mut visit = with_game();
    visit.click("f3 h8").act(Action::Edit(Edit::PlayMoves));
    assert!(visit.reload().copy(Export::Fen).ends_with(" w KQq - 4 4"), "{}", visit.clipboard);
    assert_eq!(visit.app.workspace.ply(), None);
}

#[test]
fn a_route_goes_out_as_arrows_where_lichess_can_show_it() {
    let mut visit = with_game();
    let pgn = visit.act(Action::ShowPly(4)).click("b1 d5").copy(Export::Pgn).to_string();
    assert!(
        pgn.ends_with(&format!(
            "[FEN \"{AFTER_NC6} w KQkq - 2 3\"]\n\n{{ [%cal Gb1c3,Gc3d5] }} *\n"
        ))
    );
    let address = visit.app.shareable().lichess_address.unwrap();
    let encoded = address.strip_prefix("https://lichess.org/analysis/pgn/").unwrap();
    assert_eq!(percent_decode_str(encoded).decode_utf8_lossy(), pgn);

    let address_of = |link| Visit::to(link).app.shareable().lichess_address;
    assert_eq!(
        address_of("from=a1").unwrap(),
        "https://lichess.org/editor/8/8/8/8/8/8/8/N7_w_-_-_0_1"
    );
    assert_eq!(["from=a1&walls=d4", "from=a1&size=9x9", ""].map(address_of), [None, None, None]);
}
