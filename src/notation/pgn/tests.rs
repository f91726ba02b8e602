use cozy_chess::util::display_san_move;
use fastrand::Rng;

use super::*;

fn read(text: &str) -> Result<Game, GameError> {
    let games = Games::read(text)?;
    games.play(games.first(), Size::STANDARD)
}

fn game(text: &str) -> Game {
    read(text).unwrap_or_else(|error| panic!("{error} in {text}"))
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
            "Move 501. \"Nf3\" is past the limit of 1,000 half-moves.",
        ),
    ] {
        let game = game(text);
        assert_eq!((game.moves.len(), game.fault.as_deref()), (kept, Some(fault)));
    }
}

#[test]
fn a_move_is_understood_whole_or_named() {
    for written in ["Кf6", "Ιf6", "Pf6", "Cf6", "%f6", "f6é", "馬f6", "Nf6x", "f66"] {
        let game = game(&format!("1. d4 {written} 2. c4"));
        assert_eq!(game.moves, ["d4"], "{written}");
        assert!(game.remarks().starts_with(&format!("Move 1… \"{written}\" is not")), "{written}");
    }
    assert!(read("1. Pf3 Pf6").unwrap_err().to_string().contains("\"Pf3\" is not clear"));
}

#[test]
fn a_stray_letter_never_makes_another_move() {
    const MOVES: [&str; 7] = ["e4", "d5", "exd5", "Nf6", "Bb5+", "c6", "Nc3"];
    let whole = game(&format!("1. {}", MOVES.join(" ")));
    let mut rng = Rng::with_seed(28);
    for _ in 0..2000 {
        let mut moves = MOVES.map(String::from);
        let spoiled = rng.usize(1..MOVES.len());
        let place = rng.usize(..=moves[spoiled].len());
        moves[spoiled]
            .insert(place, rng.choice("КФЛСΙΠΡΒéß馬%@&~".chars().collect::<Vec<_>>()).unwrap());
        let text = format!("1. {}", moves.join(" "));
        let game = game(&text);
        assert_eq!(game.positions, whole.positions[..=spoiled], "{text}");
        assert!(game.fault.is_some(), "{text}");
    }
}

#[test]
fn other_ways_to_write_a_game_are_read() {
    for (text, plain) in [
        ("1. d4 e6 2. c4 ♝b4+ 3. ♘c3", "1. d4 e6 2. c4 Bb4+ 3. Nc3"),
        ("1. e4 a6 2. e5 f5 3. exf6ep", "1. e4 a6 2. e5 f5 3. exf6"),
        ("[Variant \"Classical\"] 1. e4", "1. e4"),
        ("[Variant \"Freestyle\"] 1. e4", "1. e4"),
        ("https://lichess.org/analysis/pgn/e4_e5_Nf3", "1. e4 e5 2. Nf3"),
        ("lichess.org/analysis/pgn/1.e4+e5+2.Nf3?color=black", "1. e4 e5 2. Nf3"),
    ] {
        assert_eq!(end_of(text), end_of(plain), "{text}");
    }
    assert_eq!(game("lichess.org/analysis/pgn/e4_e5_Nf3#1").opening_ply, 1);
    assert!(read("[Variant \"Atomic\"] 1. e4").unwrap_err().to_string().contains("\"Atomic\""));
}

#[test]
fn a_fen_tag_is_found_however_the_standard_lets_it_be_written() {
    const FEN: &str = "4k3/pppppppp/8/8/8/8/PPPPPPPP/1N2K3 w - - 0 1";
    for tags in [
        format!("[ FEN \"{FEN}\" ]"),
        format!("[FEN\n\"{FEN}\"]"),
        format!("[Site \"C:\\\\games\\\\\"]\n[FEN \"{FEN}\"]"),
    ] {
        let game = game(&format!("{tags}\n\n1. e4 e5 *"));
        assert_eq!((game.positions[0].to_string().as_str(), game.moves.len()), (FEN, 2), "{tags}");
    }
}

#[test]
fn moves_that_punctuation_hides_get_a_note() {
    for (text, note) in
        [("1. e4 e5; 2. Nf3 Nc6", "semicolon"), ("1. e4 e5 (2. Nf3", "never closed")]
    {
        let game = game(text);
        assert!(game.moves.len() == 2 && game.remarks().contains(note), "{text}");
    }
}

#[test]
fn each_of_several_games_keeps_its_own_tags_and_moves() {
    let games = Games::read(
        "[Event \"Intro\"] { Welcome } *\n\n\
         [White \"Rook\"] [Black \"Pawn\"] [FEN \"4k3/8/8/8/8/8/8/1N2K3 w - - 0 1\"] *\n\n\
         [Event \"?\"] 1. e4 e5 1-0\n\n1. d4 *",
    )
    .unwrap();
    let names: Vec<String> = (0..games.count()).map(|index| games.name(index)).collect();
    assert_eq!(names, ["1. Intro", "2. Rook – Pawn", "Game 3", "Game 4"]);
    assert_eq!(games.first(), 1);
    let shape = |index| {
        let game = games.play(index, Size::STANDARD).unwrap();
        (game.is_set_up, game.moves.len())
    };
    assert_eq!([0, 1, 2, 3].map(shape), [(false, 0), (true, 0), (false, 2), (false, 1)]);
}

#[test]
fn a_position_is_a_game_of_no_moves() {
    for text in [START, &format!("{START} e4"), "8/8/8/8/8/8/8/N7 w - - bm Nb3; id \"1. e4\";"] {
        assert_eq!(game(text).positions, [Fen::read(text, Size::STANDARD).unwrap()], "{text}");
    }
    assert!(read("a1 h8").is_err() && read("").is_err());
    assert!(read("[Event \"A\"] *").unwrap_err().to_string().contains("no move and no position"));
}

#[test]
fn a_route_reads_back_from_its_pgn() {
    let squares = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect();
    let mut position = Fen::read(START, Size::STANDARD).unwrap();
    position.board.add_wall("a3".parse().unwrap()).unwrap();
    let pgn = RoutePgn { position, stars: squares("c3 d5"), route: squares("b1 c3 d5") };
    let text = pgn.to_string();
    assert!(text.ends_with(&format!("[FEN \"{START}\"]\n\n{{ [%cal Gb1c3,Gc3d5] }} *\n")));
    assert_eq!(game(&text).route, Some(pgn));
    assert!(RoutePgn::is_untouched_export(&text));
    for changed in [text.replace("*\n", "1. e4 *"), text.replace("{ ", "{ Mine "), text.repeat(2)] {
        assert!(!RoutePgn::is_untouched_export(&changed), "{changed}");
    }
}
