//! A game in, and a route out.

use percent_encoding::percent_decode_str;

use super::Visit;
use crate::app::actions::{Action, Export};
use crate::app::document::Edit;
use crate::app::persistence::Slot;
use crate::app::workspace::{ProblemField, Tool, WorkspaceAction};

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
    assert_eq!(visit.app.workspace().ply(), Some(6));
    assert_eq!(visit.act(Action::ShowPly(4)).link(), format!("fen={AFTER_NC6}_w"));
    assert_eq!(visit.reload().click("f3 e5").status(), "f3 to e5: 1 move");
    assert_eq!(visit.copy(Export::Fen), format!("{AFTER_NC6} w KQkq - 2 3"));
    assert_eq!(visit.back().back().app.workspace().ply(), Some(6));
}

#[test]
fn a_repeated_position_keeps_its_place_in_the_game() {
    let mut visit = Visit::to("");
    visit.act(Action::Paste("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3".into()));
    for ply in [4, 0, 5, 1] {
        assert_eq!(visit.act(Action::ShowPly(ply)).reload().app.workspace().ply(), Some(ply));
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
        assert_eq!(visit.app.workspace().ply(), Some(6));
    }
}

#[test]
fn playing_the_moves_keeps_the_castling_rights_of_the_rooks_that_stay() {
    let mut visit = with_game();
    visit.click("f3 h8").act(Action::Edit(Edit::PlayMoves));
    assert!(visit.reload().copy(Export::Fen).ends_with(" w KQq - 4 4"), "{}", visit.clipboard);
    assert_eq!(visit.app.workspace().ply(), None);
}

#[test]
fn a_route_goes_out_as_arrows_and_its_position_to_lichess() {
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
        address_of("from=a1&fen=7k/8/8/8/8/8/8/8_w").unwrap(),
        "https://lichess.org/editor/7k/8/8/8/8/8/8/N7_w_-_-_0_1"
    );
    for refused in ["fen=P3k3/8/8/8/8/8/8/1N2K3_w", "fen=R3k3/8/8/8/8/8/8/1N2K3_w"] {
        assert!(address_of(refused).unwrap().contains("/editor/"), "{refused}");
    }
    assert!(address_of("fen=R3k3/8/8/8/8/8/8/1N2K3_b").unwrap().contains("/analysis/"));
    assert_eq!(
        ["fen=7k/8/8/8/8/8/8/8_w&walls=d4", "size=3x3&fen=2k/3/3_w", "from=a1"].map(address_of),
        [None, None, None]
    );
}

#[test]
fn a_paste_gives_its_position_alone_and_undo_brings_the_old_one_back() {
    for (text, link) in [
        ("1. e4 e5 2. Nf3 Nc6", format!("fen={AFTER_NC6}_w")),
        (AFTER_NC6, format!("fen={AFTER_NC6}_w")),
        ("N2/3/2k b", "size=3x3&fen=N2/3/2k_b".into()),
    ] {
        let mut visit = Visit::to("from=a1&to=h8&size=10x10&walls=d4&stars=c5");
        let before = visit.link().to_owned();
        visit.act(Action::ToggleEditor).act(WorkspaceAction::UseTool(Tool::Wall));
        assert_eq!(visit.enter(ProblemField::Position, text).link(), link);
        assert_eq!(
            (visit.app.workspace().is_editing, visit.app.workspace().tool),
            (false, Tool::Pick)
        );
        assert_eq!(visit.act(Action::Undo).link(), before);
    }
    let too_large = format!("N64{}", "/65".repeat(64));
    assert!(Visit::to("").act(Action::Paste(too_large)).alert().contains("up to 64x64"));
}

#[test]
fn undo_redo_and_back_bring_back_the_game_that_a_paste_replaced() {
    for next in ["1. d4 d5", "8/8/8/8/8/8/8/N7"] {
        let mut visit = with_game();
        let ply_of_next =
            visit.act(Action::ShowPly(4)).act(Action::Paste(next.into())).app.workspace().ply();
        assert_eq!(visit.clone().back().app.workspace().ply(), Some(4));
        assert_eq!(visit.act(Action::Undo).app.workspace().ply(), Some(4));
        assert_eq!(visit.clone().reload().act(Action::StepGame(1)).app.workspace().ply(), Some(5));
        assert_eq!(visit.act(Action::Redo).app.workspace().ply(), ply_of_next);
    }
}

#[test]
fn any_game_of_a_file_can_be_chosen_past_one_that_is_refused() {
    let file =
        format!("[Event \"Intro\"] * [Variant \"Atomic\"] 1. e4 * [Event \"Italian\"] {GAME} *");
    let mut visit = Visit::to("from=a1");
    assert!(visit.act(Action::Paste(file)).alert().contains("Atomic"));
    assert_eq!(visit.link(), "from=a1");
    assert_eq!(visit.act(Action::ChooseGame(2)).alert(), "");
    assert_eq!(visit.reload().app.workspace().ply(), Some(6));
    assert!(visit.act(Action::ChooseGame(0)).link().starts_with("fen=rnbqkbnr/pppppppp/"));
}

#[test]
fn a_game_that_an_earlier_release_stored_opens() {
    let mut visit = Visit::to("fen=4k3/8/8/8/8/5N2/8/4K3_b");
    *visit.stored(Slot::Game) =
        "v=1&pgn=[FEN+\"4k3/8/8/8/8/8/8/4K1N1+w+-+-+0+1\"]+Nf3&ply=1".into();
    assert_eq!(visit.reload().app.workspace().ply(), Some(1));
}

#[test]
fn our_own_pgn_pasted_back_shows_its_route_with_or_without_worksheet() {
    for link in [
        "from=a1&to=h8&route=77",
        "from=a1&to=h8&walls=b3,d4&route=3",
        "from=a1&stars=c5,h2,e7",
        "from=a1&to=h8&stars=c5,h2",
        "from=a1&to=d5&fen=8/8/8/3q4/8/8/8/N7_w&safe=1",
        "from=g8&to=a1&fen=6n1/8/8/3Q4/8/8/8/8_w&safe=1",
    ] {
        let mut visit = Visit::to(link);
        let route = visit.app.subject().route().to_vec();
        assert!(!route.is_empty() && visit.alert().is_empty(), "{link}");
        let pgn = visit.copy(Export::Pgn).to_owned();
        assert_eq!(visit.act(WorkspaceAction::ToggleWorksheet).copy(Export::Pgn), pgn);

        let mut other = Visit::to("size=5x5&tab=search");
        other.act(Action::Paste(pgn)).reload();
        assert_eq!((other.app.subject().route(), other.alert()), (&route[..], String::new()));
    }
    let detour = "[FEN \"8/8/8/8/8/8/8/N7 w\"] { [%cal Ga1c2,Gc2d4,Gd4b3] } *";
    let mut visit = Visit::to("");
    assert!(visit.act(Action::Paste(detour.into())).alert().contains("not a shortest route"));
    assert_eq!(visit.status(), "a1 to b3: 1 move");
}

#[test]
fn a_worksheet_does_not_tell_that_there_is_no_route_or_tour() {
    for (link, task) in [
        ("from=a1&to=b2&size=3x3", "Take the knight from a1 to b2"),
        ("from=a1&stars=b2&size=3x3", "Collect 1 star from a1"),
        ("from=a1&size=4x4&tab=search&algo=tour", "From a1, land on every square once"),
    ] {
        let mut visit = Visit::to(link);
        assert_eq!(visit.act(WorkspaceAction::ToggleWorksheet).caption(), task);
        assert!(!visit.app.shareable().has_exercise, "{link}");
    }
}
