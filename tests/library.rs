//! The library's boards, values and reasons, as a caller uses them.

use knights_travails::{
    Board, Color, Count, Error, NoRoute, Obstacle, ParseErrorKind, Piece, Placed, Role, Size, Square, Traveller,
    Verdict,
};

const QUEEN: Piece = Piece::new(Color::Black, Role::Queen);

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(square).collect()
}

#[test]
fn a_position_is_edited_and_written_back() {
    let mut board = Board::from_fen("4k3/8/8/3q4/8/8/8/N7 b", Size::STANDARD).unwrap();
    assert_eq!((board.remove_piece(square("d5")), board.piece_at(square("d5"))), (Some(QUEEN), None));
    assert_eq!(board.put_piece(square("a1"), QUEEN), Ok(Some(Piece::new(Color::White, Role::Knight))));
    board.add_wall(square("b3")).unwrap();
    assert_eq!(board.put_piece(square("b3"), QUEEN), Err(Error::Wall(square("b3"))));
    assert!(matches!(board.put_piece(square("i1"), QUEEN), Err(Error::OffBoard { .. })));
    assert_eq!(board.walls().collect::<Vec<_>>(), squares("b3"));
    assert_eq!(["b3", "b3", "z9"].map(|name| board.remove_wall(square(name))), [true, false, false]);
    assert_eq!(board.fen(), "4k3/8/8/8/8/8/8/q7 b - - 0 1");
    assert_eq!(Board::from_fen(&board.fen(), Size::STANDARD), Ok(board));
}

#[test]
fn values_are_padded_as_strings_and_numbers_are() {
    let (e4, count) = (square("e4"), Count::from(108));
    assert_eq!(
        format!("{e4:>4}|{:<5}|{count:5}|{QUEEN:^13}|{:7}|", Size::STANDARD, Square::new(-1, 0)),
        "  e4|8x8  |  108| black queen |[-1,0] |"
    );
    let (placed, error) = (Placed { piece: QUEEN, square: e4 }, "".parse::<Size>().unwrap_err());
    for padded in [format!("{placed:200}"), format!("{error:200}"), format!("{:200}", Error::Wall(e4))] {
        assert_eq!(padded.len(), 200);
    }
}

#[test]
fn a_count_becomes_a_number_only_if_it_fits() {
    let past_u64: Count = "18446744073709551616".parse().unwrap();
    assert_eq!((past_u64.to_u64(), past_u64.to_u128()), (None, Some(1 << 64)));
    assert_eq!("9".repeat(39).parse::<Count>().unwrap().to_u128(), None);
}

#[test]
fn refused_text_has_a_kind() {
    for (text, kind) in [
        ("1. e4 e5", ParseErrorKind::NoPosition),
        ("8/8/8/8/8/8/8", ParseErrorKind::RankCount(7)),
        ("8/8/8/3z4/8/8/8/8", ParseErrorKind::BadRank(5)),
        ("8/8/8/8/8/8/8/N7\n8/8/8/8/8/8/8/7N", ParseErrorKind::SeveralPositions),
        (&" ".repeat(1_000_001), ParseErrorKind::TooLong),
    ] {
        assert_eq!(Board::from_fen(text, Size::STANDARD).unwrap_err().kind(), kind);
    }
    assert_eq!("a0".parse::<Square>().unwrap_err().kind(), ParseErrorKind::NotASquare);
    assert_eq!("0x8".parse::<Size>().unwrap_err().kind(), ParseErrorKind::BadSize);
    assert_eq!("1.5".parse::<Count>().unwrap_err().kind(), ParseErrorKind::NotANumber);
    let off_board = Error::OffBoard { square: square("i9"), size: Size::STANDARD };
    assert_eq!(Size::STANDARD.parse_square("i9").unwrap_err().kind(), ParseErrorKind::Board(off_board));
}

#[test]
fn any_square_at_all_gets_a_reason_or_a_verdict() {
    let board = Board::from_fen("4k3/8/8/8/8/8/8/4R2K", Size::STANDARD).unwrap();
    let (a1, knight) = (square("a1"), Traveller::new(&board, square("a1")).unwrap().safe(true));
    for off in [Square::new(8, 0), Square::new(i32::MIN, i32::MAX), Square::new(i32::MAX, i32::MIN)] {
        assert_eq!(knight.route_or_reason(off), Err(NoRoute::TargetBarred(off, Obstacle::OffBoard)));
        assert_eq!(knight.collect_stars(&[off], None), Err(NoRoute::StarBarred(off, Obstacle::OffBoard)));
        assert_eq!(knight.collect_stars(&[], Some(off)), Err(NoRoute::TargetBarred(off, Obstacle::OffBoard)));
        assert_eq!(knight.judge(&[a1, off], off), Verdict::Illegal { hop: 1, obstacle: Obstacle::NotAHop(a1) });
        assert!(matches!(knight.judge(&[off, a1], a1), Verdict::BadStart(Error::OffBoard { .. })));
        assert_eq!((knight.distances().get(off), knight.san(&[off, a1, off]).len()), (None, 2));
    }
    for (route, target) in [("", "a1"), ("b3 a1", "b3"), ("a1 b3", "c2")] {
        assert_eq!(knight.judge(&squares(route), square(target)), Verdict::WrongEndpoints);
    }
    assert_eq!(knight.collect_stars(&[square("b3"); 20], None), Ok(squares("a1 b3")));
    assert_eq!(knight.collect_stars(&board.size().squares().collect::<Vec<_>>(), None), Err(NoRoute::TooManyStars));
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_values_whole_and_refuses_invalid_ones() {
    use serde_json::{from_value, json, to_value};

    let mut board = Board::from_fen("3/q2 b", "3x2".parse().unwrap()).unwrap();
    board.add_wall(square("c2")).unwrap();
    let values = (board, Count::from(108), Verdict::TooLong { best: 2 }, NoRoute::StartBoxedIn(square("a1")));
    let mut written = json!([
        {
            "size": {"width": 3, "height": 2}, "walls": [[2, 1]], "turn": "black",
            "pieces": [{"piece": {"color": "black", "role": "queen"}, "square": [0, 0]}],
        },
        "108", {"too_long": {"best": 2}}, {"start_boxed_in": [0, 0]},
    ]);
    assert_eq!(to_value(&values).unwrap(), written);
    assert_eq!(from_value(written.clone()).ok(), Some(values));

    written[0]["walls"] = json!([[0, 0]]);
    assert!(from_value::<Board>(written[0].clone()).unwrap_err().to_string().contains("holds a piece"));
    assert!(from_value::<Size>(json!({"width": 0, "height": 2})).is_err());
}
