//! Reading positions, and routing through them, against `cozy-chess`'s attack tables.

use cozy_chess::{BitBoard, Color, Square as Cozy};
use fastrand::Rng;
use knights_travails::{Board, Error, Size, Square, Traveller};
use pathfinding::prelude::bfs;

const FOUR_KNIGHTS: &str = "r1bqkb1r/pppp1ppp/2n2n2/4p3/4P3/2N2N2/PPPP1PPP/R1BQKB1R";

fn read(text: &str) -> Result<Board, String> {
    Board::from_fen(text, Size::STANDARD).map_err(|error| error.to_string())
}

fn san(fen: &str, squares: &str) -> String {
    let board = read(fen).unwrap();
    let route: Vec<Square> = squares.split(' ').map(|name| name.parse().unwrap()).collect();
    Traveller::new(&board, route[0]).unwrap().san(&route).join(" ")
}

/// A letter or `1` for each square, rank by rank from a1.
fn random_squares(rng: &mut Rng, area: usize) -> Vec<char> {
    let density = rng.u8(2..40);
    (0..area)
        .map(|_| {
            if rng.u8(0..100) < density {
                rng.choice("pnbrqkPNBRQK".as_bytes()).map_or('1', |&c| c.into())
            } else {
                '1'
            }
        })
        .collect()
}

fn placement(squares: &[char], width: usize) -> String {
    let run = |run: &[char]| if run[0] == '1' { run.len().to_string() } else { run.iter().collect() };
    let ranks = squares.chunks(width).rev().map(|rank| rank.chunk_by(|a, b| a == b).map(run).collect::<String>());
    ranks.collect::<Vec<_>>().join("/")
}

fn attacked_by(color: Color, squares: &[char]) -> BitBoard {
    let occupied: BitBoard = Cozy::ALL.into_iter().filter(|&square| squares[square as usize] != '1').collect();
    let own = |square: &Cozy| squares[*square as usize].is_ascii_uppercase() == (color == Color::White);
    occupied.iter().filter(own).fold(BitBoard::EMPTY, |all, square| {
        let (rook, bishop) =
            (cozy_chess::get_rook_moves(square, occupied), cozy_chess::get_bishop_moves(square, occupied));
        all | match squares[square as usize].to_ascii_lowercase() {
            'p' => cozy_chess::get_pawn_attacks(square, color),
            'n' => cozy_chess::get_knight_moves(square),
            'b' => bishop,
            'r' => rook,
            'q' => rook | bishop,
            _ => cozy_chess::get_king_moves(square),
        }
    })
}

fn ours(square: Cozy) -> Square {
    Square::new(square.file() as i32, square.rank() as i32)
}

#[test]
fn routes_distances_and_checks_agree_with_cozy_chess() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..400 {
        let mut squares = random_squares(&mut rng, 64);
        let (start, white, safe) = (Cozy::index(rng.usize(..64)), rng.bool(), rng.bool());
        let (letter, color) = if white { ('N', Color::White) } else { ('n', Color::Black) };
        squares[start as usize] = if rng.bool() { letter } else { '1' };
        let board = read(&format!("{} {color}", placement(&squares, 8))).unwrap();
        let knight = Traveller::new(&board, ours(start)).unwrap().safe(safe);
        let distances = knight.distances();

        squares[start as usize] = '1';
        let avoided = if safe { attacked_by(!color, &squares) } else { BitBoard::EMPTY };
        let prey = if white { "pnbrq" } else { "PNBRQ" };
        for target in Cozy::ALL {
            let may_land = |&square: &Cozy| {
                let there = squares[square as usize];
                !avoided.has(square) && (there == '1' || square == target && prey.contains(there))
            };
            let expected =
                bfs(&start, |&at| cozy_chess::get_knight_moves(at).iter().filter(may_land), |&at| at == target);
            let moves = expected.map(|route| route.len() - 1);
            let route = knight.route_to(ours(target)).unwrap();
            assert_eq!(route.as_ref().map(|route| route.len() - 1), moves, "{} {start} {target}", board.placement());
            assert_eq!(distances.get(ours(target)), moves);

            if let Some(last) = route.and_then(|route| knight.san(&route).pop()) {
                let mut after = squares.clone();
                after[target as usize] = letter;
                let king = if white { 'k' } else { 'K' };
                assert_eq!(
                    last.ends_with('+'),
                    attacked_by(color, &after).iter().any(|square| after[square as usize] == king)
                );
            }
        }
    }
}

#[test]
fn san_has_captures_checks_and_disambiguation() {
    assert_eq!(san("8/8/8/3q4/8/8/8/1N6", "b1 c3 d5"), "Nc3 Nxd5");
    assert_eq!(san("4k3/8/8/8/4N3/8/8/8", "e4 f6"), "Nf6+");
    assert_eq!(san("6rk/6pp/8/6N1/8/8/8/8", "g5 f7"), "Nf7+", "mate is never claimed");
    assert_eq!(san("4k3/8/8/8/4N3/8/8/4R3", "e4 c3"), "Nc3+", "a discovered check");
    assert_eq!(san("8/8/8/8/8/5N2/8/1N6", "b1 d2 e4"), "Nbd2 Ne4");
    assert_eq!(san("8/8/8/8/8/1N6/8/1N6", "b1 d2"), "N1d2");
    assert_eq!(san("8/8/8/8/8/1N6/8/1N3N2", "b1 d2"), "Nb1d2");
    assert_eq!(san("8/8/8/8/8/5n2/8/1N6", "b1 d2"), "Nd2", "an enemy knight is no rival");
    assert_eq!(san("5r2/8/8/8/8/5N2/8/1N3K2", "b1 d2"), "Nd2", "a pinned knight is no rival");
    assert_eq!(san("5r2/8/8/8/8/5N2/5P2/1N3K2", "b1 d2"), "Nbd2", "a pawn breaks the pin");
    assert_eq!(san("5r2/8/8/8/8/5N2/8/1N3K2", "b1 d2 e4 f6 h5 f4 e2 d4"), "Nd2 Ne4 Nf6 Nh5 Nf4 Ne2 Nd4");
    assert_eq!(san("5r2/8/8/5N2/8/5N2/8/5K2", "f5 d4"), "N5d4", "so does the traveller, until it has moved");
    assert_eq!(san("4k3/8/8/4p3/8/3N4/8/4R3", "d3 e5 c4"), "Nxe5 Nc4+", "a capture opens a line");
    assert_eq!(san("8/8/8/8/8/8/8/1N6", "b1 c3 b1"), "Nc3 Nb1", "nor is the traveller itself");
}

#[test]
fn only_a_knight_or_an_empty_square_can_be_the_start() {
    let board = read(FOUR_KNIGHTS).unwrap();
    assert_eq!(Traveller::new(&board, Square::new(0, 0)).unwrap_err(), Error::NotAKnight(Square::new(0, 0)));
}

#[test]
fn placements_round_trip_on_any_size() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..2000 {
        let (width, height) = (rng.usize(1..30), rng.usize(1..12));
        let field = placement(&random_squares(&mut rng, width * height), width);
        let size = Size::new(width as i32, height as i32).unwrap();
        for text in [field.clone(), format!("{field} b - - 0 1"), format!("{field}_w")] {
            assert_eq!(Board::from_fen(&text, size).unwrap().placement(), field);
        }
    }
}

#[test]
fn the_sample_pastes() {
    for line in include_str!("cases/pasted-positions.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        match read(case["text"].as_str().unwrap()) {
            Ok(board) => assert_eq!(board.placement(), case["placement"], "{line}"),
            Err(message) => {
                let gist = case["error"].as_str().unwrap();
                assert!(message.contains(gist), "{line}: {message}");
            }
        }
    }
}

#[test]
fn wrappers_and_suffixes_change_neither_pieces_nor_turn() {
    let expected = read(&format!("{FOUR_KNIGHTS} b")).unwrap();
    assert_ne!(expected, read(FOUR_KNIGHTS).unwrap());
    let encoded = FOUR_KNIGHTS.replace('/', "%2F");
    for text in [
        format!("FEN: “{FOUR_KNIGHTS}\u{a0}b\u{2003}KQkq – 4 4”"),
        format!("\u{feff}position fen {FOUR_KNIGHTS}\tB\r\n"),
        format!("Black to move: {FOUR_KNIGHTS}"),
        format!("{FOUR_KNIGHTS}[Qn] b KQkq - 4 4 +0+0"),
        format!("{FOUR_KNIGHTS}[b] b KQkq - 4 4"),
        format!("{FOUR_KNIGHTS}/Qn b KQkq - 3+3 4 4"),
        format!("{FOUR_KNIGHTS}/ b KQkq - 4 4"),
        format!("{} b", FOUR_KNIGHTS.replace('/', " / ")),
        format!("{} b", FOUR_KNIGHTS.replace('/', "/\n")),
        format!("{} b", FOUR_KNIGHTS.replace("Q", "Q~").replace("4p3", "1111p111")),
        format!("{{\"fen\":\"{} b\"}}", FOUR_KNIGHTS.replace('/', "\\/")),
        format!("[Site \"https://lichess.org/a1b2c3\"]\n[Date \"2024/01/02\"]\n[FEN \"{FOUR_KNIGHTS} b\"]\n1/2-1/2"),
        format!("https://www.chess.com/analysis?tab=analysis&fen={encoded}%20b%20KQkq"),
        format!("lichess.org/editor/{FOUR_KNIGHTS}_b_KQkq_-_0_1?color=white"),
        format!("https://lichess.org/analysis/chess960/{FOUR_KNIGHTS}_b"),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&expected), "{text}");
    }
    for text in [format!("https://lichess.org/editor/{FOUR_KNIGHTS}?color=black"), format!("{FOUR_KNIGHTS}[b] w")] {
        assert_eq!(read(&text), read(FOUR_KNIGHTS), "{text}");
    }
}

#[test]
fn real_faults_are_named() {
    for (text, cause) in [
        ("", "no position"),
        ("https://lichess.org/a1b2c3d4", "no position"),
        ("https://www.chess.com/game/live/123456", "no position"),
        ("8/8/8/8/8/8/8/8/RNBQKBNR", "9 ranks"),
        ("10/8/8/8/8/8/8/8", "rank 8 has 10 squares"),
        ("8/8/8/8/8/8/8/N6", "rank 1 has 7 squares"),
        ("8/8/8/8/8/8/8/N7\n8/8/8/8/8/8/8/7N", "more than one"),
        (&"8/".repeat(600_000), "1 MB"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
