//! Seeded random routes, printed in many ways and read back.

use super::*;
use crate::board::{Board, Color, HOPS, Piece, Role, Safety, Spell, Spelling, Traveller};
use crate::check::{Reviewed, review};
use crate::notation::{listed, student_form};

#[test]
fn a_route_with_a_mistake_never_passes_however_it_is_printed() {
    let mut rng = fastrand::Rng::with_seed(11);
    let board = Board::default();
    let frames = [
        ("", "\n", ""),
        ("[", ", ", "]\nundefined"),
        ("Found a path to {to}\n", "\n", "\nArrived at {to}!"),
        ("> go({from},{to})\nHere: ", " -> ", "me@lab:~$ "),
        ("Start at ", "\nMove to ", ""),
        ("Result: ", "\n", ""),
        ("First ", ", then ", "."),
        ("{ at: {to}, trail: [", ",\n", "] }"),
    ];
    for _ in 0..3000 {
        let mut square = || Square::new(rng.i32(0..8), rng.i32(0..8));
        let from = square();
        let to = square();
        let stray = square();
        let right = Traveller::new(&board, from).unwrap().route_to(to).unwrap().unwrap();
        if right.len() < 3 {
            continue;
        }
        let mut wrong = right.clone();
        let at = rng.usize(1..right.len() - 1);
        wrong[at] = stray;
        let (before, between, after) = rng.choice(frames).unwrap();
        let spelling = rng.choice([Spelling::Name, Spelling::Pair]).unwrap();
        let fill = |frame: &str| {
            frame.replace("{from}", &spelling.write(from)).replace("{to}", &spelling.write(to))
        };
        let passes = |route: &[Square]| {
            let text =
                format!("{}{}{}", fill(before), listed(route, spelling, between), fill(after));
            let reviewed = review(&text, &Given::size(Size::STANDARD), &board, Safety::Off);
            (
                matches!(reviewed, Ok(Reviewed::Certain(review)) if review.failures().next().is_none()),
                text,
            )
        };
        let (right_passes, text) = passes(&right);
        assert!(right_passes || after.ends_with("undefined"), "{text}");
        let (wrong_passes, text) = passes(&wrong);
        assert!(
            !wrong_passes || stray.is_hop_from(right[at - 1]) && stray.is_hop_from(right[at + 1]),
            "{text}"
        );
    }
}

/// What a program may print besides its route, while it searches from `from`.
fn debugging_output(from: Square, to: Square, rng: &mut fastrand::Rng) -> Vec<String> {
    let board = Board::default();
    let distances = Traveller::new(&board, from).unwrap().distances();
    let mut visited: Vec<Square> = Size::STANDARD.squares().collect();
    visited.sort_by_key(|&square| distances.get(square));
    let pairs = |squares: &[Square], between| listed(squares, Spelling::Pair, between);
    let grid = |cell: &dyn Fn(Square) -> String, [open, between, close]: [&str; 3]| {
        let row = |y| (0..8).map(|x| cell(Square::new(x, y))).collect::<Vec<_>>().join(between);
        (0..8).map(|y| format!("{open}{}{close}", row(y))).collect::<Vec<_>>().join("\n")
    };
    let distance = |square| distances.get(square).unwrap().to_string();
    let near = |square, far: &str| {
        if distances.get(square) < Some(3) { distance(square) } else { far.into() }
    };
    let knight = |square, empty: &str| {
        if square == from || square == to { "K".into() } else { empty.to_string() }
    };
    let seen = &visited[..rng.usize(6..=64)];
    let each = |line: &dyn Fn(Square) -> String| {
        seen.iter().map(|&it| line(it)).collect::<Vec<_>>().join("\n")
    };
    vec![
        String::new(),
        grid(&distance, ["", " ", ""]),
        grid(&distance, ["| ", " | ", " |"]),
        format!("[\n{}\n]", grid(&distance, ["[", ", ", "],"])),
        grid(&|square| near(square, "null"), ["[", ", ", "]"]),
        grid(&|square| near(square, "-1"), ["[", ", ", "]"]),
        grid(&|square| near(square, "."), ["", " ", ""]),
        grid(&|square| knight(square, "0"), ["", " ", ""]),
        grid(&|square| knight(square, "."), ["", "", ""]),
        grid(&|square| knight(square, " "), ["[", "][", "]"]),
        format!("  0 1 2 3 4 5 6 7\n{}", grid(&|square| knight(square, "-"), ["", " ", ""])),
        grid(&|square| pairs(&[square], ""), ["", " ", ""]),
        format!("Set(9) {{ {} }}", pairs(seen, ", ")),
        seen.windows(5)
            .map(|queue| format!("Q: [{}]", pairs(queue, ", ")))
            .collect::<Vec<_>>()
            .join("\n"),
        each(&|square| format!("Trying {}", pairs(&[square], ""))),
        each(&|square| format!("{} {} {}", square.x, square.y, distance(square))),
        each(&|square| format!("[{}, {}, {}]", square.x, square.y, distance(square))),
    ]
}

#[test]
fn a_calls_route_is_found_among_debugging_output_whether_it_is_right_or_wrong() {
    let mut rng = fastrand::Rng::with_seed(5);
    let board = Board::default();
    let frames =
        [("", "\n", ""), ("[", ", ", "]"), ("", " -> ", ""), ("Here's your path:\n", "\n", "")];
    for _ in 0..60 {
        let [from, to] = [(); 2].map(|()| Square::new(rng.i32(0..8), rng.i32(0..8)));
        let given = Given {
            base: Some(Base::Zero),
            from: Some(from),
            to: Some(to),
            ..Given::size(Size::STANDARD)
        };
        let right = Traveller::new(&board, from).unwrap().route_to(to).unwrap().unwrap();
        let backwards = right.iter().rev().copied().collect();
        let without_start = right[usize::from(from != to)..].to_vec();
        let start_doubled = [&[from], &right[..]].concat();
        let bad_hop =
            [&[from, Square::new(from.x, 7 - from.y)], &right[right.len().min(2)..]].concat();
        let noises = debugging_output(from, to, &mut rng);
        let wrong = [backwards, without_start, start_doubled, bad_hop, vec![from, to]];
        // A wrong route of one square cannot be told from the noise.
        for route in wrong.into_iter().filter(|wrong| wrong.len() > 1).chain([right.clone()]) {
            for noise in &noises {
                let (before, between, after) = rng.choice(frames).unwrap();
                let printed = format!("{before}{}{after}", listed(&route, Spelling::Pair, between));
                let is_noise_last = route == right && rng.bool();
                let text = if is_noise_last {
                    format!("{printed}\n{noise}")
                } else {
                    format!("{noise}\n{printed}")
                };
                let (read, _) =
                    read_output(&text, &given).unwrap_or_else(|error| panic!("{text}\n{error}"));
                assert!(read.runs().any(|run| run.path == route), "{text}");
                assert!(route != right || read.runs().all(|run| run.path == right), "{text}");
            }
        }
    }
}

#[test]
fn what_the_page_copies_reads_back_as_the_same_route() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..1500 {
        let size = Size::new(rng.choice([4, 8, 26, 30, 64, 750]).unwrap(), rng.i32(4..20)).unwrap();
        let mut square = || Square::new(rng.i32(0..size.width()), rng.i32(0..size.height()));
        let (from, to) = (square(), square());
        let mut board = Board::new(size);
        for role in [Role::Knight, Role::Knight, Role::King] {
            let color = if role == Role::King { Color::Black } else { Color::White };
            _ = board.put_piece(to.offset(HOPS[square().x as usize % 8]), Piece::new(color, role));
        }
        board.put_piece(to, Piece::new(Color::Black, Role::Rook)).unwrap();
        board.remove_piece(from);
        let knight = Traveller::new(&board, from).unwrap();
        let Some(route) = knight.route_to(to).unwrap() else { continue };

        let mut texts =
            vec![student_form(&route, Spelling::Name), student_form(&route, Spelling::Pair)];
        let moves = knight
            .san(&route)
            .into_iter()
            .zip(1..)
            .map(|(hop, number)| format!("{number}. {hop} "));
        texts.extend((route.len() > 1).then(|| moves.collect()));
        for text in texts {
            let (read, _) =
                read_output(&text, &Given { san_start: Some(from), ..Given::size(size) }).unwrap();
            assert_eq!(
                read.runs().map(|run| &run.path).collect::<Vec<_>>(),
                [&route],
                "{size}: {text}"
            );
        }
    }
}
