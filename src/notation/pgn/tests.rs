use cozy_chess::util::display_san_move;
use fastrand::Rng;

use super::*;

fn game(text: &str) -> Game {
    Game::read(text).unwrap().unwrap_or_else(|| panic!("no game in {text}"))
}

fn end_of(text: &str) -> String {
    let game = game(text);
    assert_eq!(game.fault, None, "{text}");
    game.positions.last().unwrap().to_string()
}

fn legal_moves(board: &cozy_chess::Board) -> Vec<cozy_chess::Move> {
    let mut moves = Vec::new();
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}

#[test]
fn random_games_reach_cozy_chesss_positions() {
    let mut rng = Rng::with_seed(23);
    let mut all_moves = String::new();
    for round in 0..300 {
        let is_960 = round % 3 == 0;
        let fen = |board: &cozy_chess::Board| {
            if is_960 { format!("{board:#}") } else { board.to_string() }
        };
        let mut board =
            cozy_chess::Board::chess960_startpos(if is_960 { rng.u32(..960) } else { 518 });
        let mut expected = vec![fen(&board)];
        let mut text = format!("[FEN \"{}\"]", fen(&board));
        while let Some(chosen) = rng.choice(legal_moves(&board))
            && expected.len() < 160
            && board.halfmove_clock() < 99
        {
            text += &format!(" {}", display_san_move(&board, chosen));
            board.play(chosen);
            expected.push(fen(&board));
        }
        let read: Vec<String> = game(&text).positions.iter().map(Fen::to_string).collect();
        assert_eq!(read, expected, "{text}");
        all_moves += &text;
    }
    for sign in [" O-O ", " O-O-O", "=N", "#"] {
        assert!(all_moves.contains(sign), "no game has {sign}");
    }
}

#[test]
fn a_move_is_played_only_if_cozy_chess_allows_it() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..12 {
        let mut board = cozy_chess::Board::default();
        for _ in 0..100 {
            let position = Fen::read(&board.to_string(), Size::STANDARD).unwrap();
            let legal = legal_moves(&board);
            let mut tried = Vec::new();
            for from in board.colors(board.side_to_move()) {
                for to in cozy_chess::Square::ALL {
                    tried.extend([format!("{from}{to}"), format!("{from}{to}q")]);
                }
            }
            let played = tried.iter().filter(|written| position.after(written).is_ok()).count();
            let is_tried = |it: &&cozy_chess::Move| {
                it.promotion.is_none_or(|to| to == cozy_chess::Piece::Queen)
            };
            assert_eq!(played, legal.iter().filter(is_tried).count(), "{board}");
            let Some(chosen) = rng.choice(legal) else { break };
            board.play(chosen);
        }
    }
}

#[test]
fn each_programs_way_of_writing_gives_the_same_game() {
    let expected = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 6 5";
    for text in [
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 0-0 Nf6",
        "[Event \"Rated [blitz] \\\"game\\\"\"]\n[Variant \"Standard\"]\n\n1. e4 { [%eval 0.2] [%clk 0:03:00] } \
         1... e5 2. Nf3?! { (0.3 → -0.1) Best was (d4 } (2. d4 exd4 (2... d6 {a} ) 3. c3) 2... Nc6 \
         3. Bc4 Bc5 4. O-O Nf6 1/2-1/2",
        "[Site \"Chess.com\"]\r\n[CurrentPosition \"8/8/8/8/8/8/8/N7 w\"]\r\n\r\n1. e4 {[%clk 0:09:58.1]} 1... e5 \
         2. Nf3 $1 Nc6 $6 3. Bc4\r\nBc5 4. O-O Nf6 0-1",
        "\u{feff}[Event \"?\"]\n\n{[%evp 0,8,19]} 1.e4 e5 2.Nf3$1 Nc6 ; a remark\n3.Bc4!! +- Bc5 ± (3...-- 4.Ng5) 4.0–0 N Nf6 *",
        "My game from round 1. Enjoy:\n\n1. e4 e5 2. ♘f3 Nc6 3. ♗c4 Bc5 4. O-O 4…Nf6 1-0\n\nWhat went wrong?",
        "1. e2-e4 e7e5 2. Ng1-f3 b8c6 3. Bf1-c4 Bf8-c5 4. e1g1 Ng8-f6",
        "1\te4\te5\n2\tNf3\tNc6\n3\tBc4\tBc5\n4\tO-O\tNf6",
    ] {
        assert_eq!(
            (end_of(text).as_str(), game(text).remarks().as_str()),
            (expected, ""),
            "{text}"
        );
    }
}

#[test]
fn en_passant_promotion_and_a_pinned_rival() {
    assert!(
        end_of("1. e4 a6 2. e5 d5 3. exd6 e.p. a5 4. dxc7 a4 5. cxb8Q")
            .starts_with("rQbqkbnr/1p2pppp/8/8/p7/")
    );
    assert!(
        end_of("1. d4 e6 2. e3 a6 3. Nc3 Bb4 4. Ne2")
            .ends_with("2N1P3/PPP1NPPP/R1BQKB1R b KQkq - 3 4")
    );
}

#[test]
fn a_move_that_cannot_be_played_is_named_and_the_game_is_kept_up_to_it() {
    for (text, kept, fault) in [
        ("1. e4 e5 2. Nf3 Nf3 3. d4", 3, "Move 2… \"Nf3\" is not legal there."),
        (
            "1. d4 e6 2. e3 a6 3. Nc3 a5 4. Ne2",
            6,
            "Move 4. \"Ne2\" could be made by more than one piece.",
        ),
        ("1. e4 e5 2. Sf3", 2, "Move 2. \"Sf3\" is not a move in English algebraic notation."),
        ("1. e4 d5 2. d5", 2, "Move 2. \"d5\" is not legal there."),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Re1g1", 6, "Move 4. \"Re1g1\" is not legal there."),
        (
            &"1. Nf3 Nf6 Ng1 Ng8 ".repeat(300),
            1000,
            "Move 501. \"Nf3\" is past the limit of 1000 half-moves.",
        ),
    ] {
        let game = game(text);
        assert_eq!((game.moves.len(), game.fault.as_deref()), (kept, Some(fault)));
    }
}

#[test]
fn a_game_with_stray_marks_reads_back_from_its_main_line() {
    let pasted = game("1.%e4 e5 2.>Nf3 Nc6");
    assert_eq!(pasted.moves.len(), 4);
    assert_eq!(game(&pasted.main_line()), Game { is_set_up: true, ..pasted });
}

#[test]
fn of_several_games_the_first_is_taken() {
    for text in
        ["1. e4 e5 1-0\n\n1. d4 d5 *", "[Event \"a\"] 1. e4 e5 [Event \"b\"] [FEN \"8/8\"] 1. d4"]
    {
        let game = game(text);
        assert_eq!((game.moves.join(" ").as_str(), game.has_more_games), ("e4 e5", true));
    }
}

#[test]
fn a_position_or_a_route_is_no_game() {
    let route = ["b1", "d2", "f3"].map(|name| name.parse().unwrap());
    let pgn = write_route_as_pgn(&Fen::read(START, Size::STANDARD).unwrap(), &route);
    assert!(pgn.ends_with(&format!("[FEN \"{START}\"]\n\n{{ [%cal Gb1d2,Gd2f3] }} *\n")));
    for text in [
        &pgn,
        START,
        &format!("{START} e4"),
        "8/8/8/8/8/8/8/N7 w - - bm Nb3; id \"1. e4\";",
        "a1 h8",
        "",
    ] {
        assert_eq!(Game::read(text), Ok(None), "{text}");
    }
    let atomic = Game::read("[Variant \"Atomic\"] 1. e4").unwrap_err();
    assert!(atomic.to_string().contains("\"Atomic\""));
}
