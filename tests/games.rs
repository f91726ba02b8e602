//! Games into the command line, and routes out of it as PGN.

mod command;

use std::fs;
use std::path::Path;

use command::{encodings, pipe, run};
use serde_json::json;

const GAME: &str = "[Event \"Club\"]\n\n1. e4 e5 2. Nf3 Nc6 *\n";

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/cases/games/{name}.pgn", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn in_scratch(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))
}

#[test]
fn each_sample_gives_its_position_or_names_its_fault() {
    const AFTER_NC6: &str = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R";
    const SET_UP: &str = "4k3/pppppppp/8/8/8/8/PPPPPPPP/1N2K3";
    for (name, knight, placement, note) in [
        ("backslash-tag", "b1", SET_UP, "not played"),
        ("spaced-tag", "b1", SET_UP, "not played"),
        ("latin1", "b1", AFTER_NC6, ""),
        ("figurine-bishop", "g1", "rnbqk1nr/pppp1ppp/4p3/8/1bPP4/2N5/PP2PPPP/R1BQKBNR", ""),
        ("variant-classical", "b1", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR", ""),
        ("cyrillic", "b1", "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR", "\"Кf6\" is not a move"),
        ("study-intro", "b1", AFTER_NC6, "2. Study: Game"),
        ("study-intro-fen", "g1", "4k3/8/8/8/8/8/8/4K1N1", "2. Study: 2"),
        ("study-two-positions", "b1", "4k3/8/8/8/8/8/8/1N2K3", "1. Study: 1"),
    ] {
        let ran = pipe(&format!("{knight} h5 --game - --json"), sample(name));
        assert_eq!(ran.field("placement"), [placement], "{name}");
        assert!(ran.err.contains(note) && ran.err.is_empty() == note.is_empty(), "{name}: {}", ran.err);
    }
    let ran = pipe("b1 h5 --game -", sample("dutch"));
    assert!(ran.code == 2 && ran.err.contains("\"Pf3\""), "{}", ran.err);
}

#[test]
fn a_game_is_read_in_each_encoding_and_a_fen_sets_the_size() {
    for bytes in encodings(GAME) {
        assert_eq!(pipe("f3 e5 --game - --json", &bytes).field("san"), [json!(["Nxe5"])], "{bytes:?}");
    }
    assert_eq!(pipe("f3 e5 --game - --ply 1 --json", GAME).field("san"), [json!(["Ne5"])]);
    assert_eq!(pipe("a3 c1 --game - --json", "N2/3/3 w").field("placement"), ["N2/3/3"]);
    for (args, cause) in [("f3 e5 --game missing.pgn", "missing.pgn"), ("- --game -", "needs a file")] {
        let ran = pipe(args, GAME);
        assert!(ran.code == 2 && ran.err.contains(cause), "{args}: {}", ran.err);
    }
}

#[test]
fn ply_chooses_a_position_of_a_game() {
    let game = "--fen 1.e4{x}e5{x}2.Nf3{x}Nc6{x}3.Bb6";
    assert_eq!(run(&format!("f3 e5 {game} --ply 4 --json")).field("san"), [json!(["Nxe5"])]);
    assert_eq!(run(&format!("f3 e5 {game} --ply 1 --json")).field("san"), [json!(["Ne5"])]);
    for (flags, cause) in [
        (game.to_string(), "Add --ply"),
        (format!("{game} --ply 5"), "Move 3. \"Bb6\" is not legal"),
        ("--fen 1.e4 --ply 2".into(), "past the end of the game, which has 1 half-move"),
        ("--fen 8/8/8/8/8/8/8/8 --ply 1".into(), "has no moves"),
        ("--ply 0".into(), "needs a game"),
    ] {
        let ran = run(&format!("f3 e5 {flags}"));
        assert!(ran.code == 2 && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}

#[test]
fn what_the_page_says_beside_a_route_goes_to_standard_error() {
    for (args, note) in [
        ("e2 c3 --fen 4r3/8/8/8/8/8/4N3/4K3_w", "pinned"),
        ("b1 c3 --fen 4r3/8/8/8/8/8/8/1N2K3_w", "in check"),
        ("g1 f3 --fen [FEN\"4k3/8/8/8/8/8/8/4K1N1_w\"]1.Nh3", "not played"),
    ] {
        let ran = run(&format!("{args} --json"));
        assert!(ran.field("moves") == [1] && ran.err.contains(note), "{args}: {}", ran.err);
    }
}

#[test]
fn moves_after_a_fen_tag_are_not_left_out_in_silence() {
    let game = "[FEN \"4k3/8/8/8/8/8/8/4K1N1 w - - 0 1\"]\n\n1. Nh3 Kd8";
    assert!(pipe("g1 f3 --game -", game).err.contains("2 half-moves not played"));
    assert_eq!(pipe("g1 f3 --game - --ply 0", game).err, "");
}

#[test]
fn pgn_has_the_fen_as_given_the_knight_put_down_and_the_route_as_arrows() {
    let out = run("a1 c5 --fen r3k3/8/8/8/8/8/8/4K2R_b_Kq_-_3_9 --pgn -").out;
    assert!(out.ends_with("[FEN \"r3k3/8/8/8/8/8/8/n3K2R b Kq - 3 9\"]\n\n{ [%cal Ga1b3,Gb3c5] } *\n"), "{out}");
    assert!(run("a1 c5 --size 9x9 --pgn -").err.contains("8x8"));
}

#[test]
fn no_file_is_replaced_but_an_empty_one_or_our_own() {
    let file = in_scratch("mine.pgn");
    for bytes in encodings(GAME) {
        fs::write(&file, &bytes).unwrap();
        for (flag, advice) in [("--pgn", "--game mine.pgn"), ("--fen", "--game mine.pgn"), ("--svg", "did not draw")] {
            let ran = run(&format!("f3 f5 {flag} mine.pgn"));
            assert!(ran.code == 2 && ran.err.contains(advice), "{flag}: {}", ran.err);
            assert_eq!(fs::read(&file).unwrap(), bytes);
        }
    }
    fs::write(&file, "").unwrap();
    for target in ["b3", "c2"] {
        assert_eq!(run(&format!("a1 {target} --pgn mine.pgn")).code, 0);
        assert!(fs::read_to_string(&file).unwrap().contains(&format!("Ga1{target}")));
    }
    assert_eq!(run("a1 b3 --svg both.txt --pgn ./both.txt").code, 2);
    assert!(!Path::new(&in_scratch("both.txt")).exists());
}

#[test]
fn svg_replaces_a_diagram_of_ours_but_no_other_drawing() {
    let file = in_scratch("drawing.svg");
    let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>"#;
    fs::write(&file, drawing).unwrap();
    let refused = run("a1 b3 --svg drawing.svg");
    assert!(refused.code == 2 && refused.err.contains("did not draw"), "{}", refused.err);
    assert_eq!(fs::read_to_string(&file).unwrap(), drawing);

    fs::remove_file(&file).unwrap();
    for job in ["a1 b3", "tour a1", "a1 h8 --size 20x9 --worksheet", "a1 c2"] {
        assert_eq!(run(&format!("{job} --svg drawing.svg")).code, 0, "{job}");
    }
    assert!(fs::read_to_string(&file).unwrap().contains("a1 to c2"));
}
