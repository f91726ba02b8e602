//! Texts as programs print them, each with how it is read.

use super::*;
use crate::board::{Board, Safety, Spelling};
use crate::check::{Finding, Judgement, Review, Reviewed, review};
use crate::notation::listed;

/// Each run as "from>to: path", with "=claim" if it has one. Two readings whose verdicts differ
/// have "OR" between.
fn summary(text: &str, given: &Given) -> String {
    let line = |finding: &Finding| {
        let ends = finding.ends().map_or(String::new(), |(from, to)| format!("{from}>{to}: "));
        let Some(Judgement { run, .. }) = finding.judgement() else {
            return format!("{ends}nothing");
        };
        let claim = run.claimed.map_or(String::new(), |moves| format!(" ={moves}"));
        format!("{ends}{}{claim}", listed(&run.path, Spelling::Name, " "))
    };
    let lines = |review: &Review| review.findings.iter().map(line).collect::<Vec<_>>().join(" | ");
    match review(text, given, &Board::new(given.size), Safety::Off) {
        Ok(Reviewed::Certain(review)) => lines(&review),
        Ok(Reviewed::Doubtful(dilemma)) => dilemma.reviews.each_ref().map(lines).join(" OR "),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let read = |text| summary(text, &Given::size(Size::STANDARD));
    let wrong: Vec<String> = cases
        .iter()
        .filter(|(text, expected)| read(text) != *expected)
        .map(|(text, _)| format!("{text:?}\n    {}", read(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn assert_all_read(expected: &str, texts: &[&str]) {
    assert_reads(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
}

const ROUTE: &str = "b1>d5: b1 c3 d5";

#[test]
fn a_count_is_read_when_a_prompt_is_glued_to_it() {
    let counts = ["\n3 moves", " in 3 steps", "\nMoves: 3", "\nIt took 3 moves.", " (3 moves)"];
    let prompts = [
        "ann@lab:~/a2$ ",
        "\nann@lab:~/a2$ ",
        "ann@lab ~ % ",
        "[ann@lab knight]$ ",
        "Anns-MacBook:knight ann$ ",
        "PS C:\\Users\\ann> ",
        "C:\\Users\\ann>",
        "$ ",
    ];
    for count in counts {
        for prompt in prompts {
            assert_reads(&[(&format!("b1 c3 d5{count}{prompt}"), "b1>d5: b1 c3 d5 =3")]);
        }
    }
}

#[test]
fn a_distance_has_no_direction_and_a_journey_has() {
    assert_reads(&[
        ("d5 is 2 moves away from b1:\nb1 c3 d5", "b1>d5: b1 c3 d5 =2"),
        ("d5 is 2 moves away from b1:\nd5 c3 b1", "d5>b1: d5 c3 b1 =2"),
        ("To d5 from b1:\nd5 c3 b1", "b1>d5: d5 c3 b1"),
    ]);
}

#[test]
fn the_ways_languages_print_a_list() {
    assert_all_read(
        ROUTE,
        &[
            "[(1, 0), (2, 2), (3, 4)]",
            "[[1 0] [2 2] [3 4]]",
            "[{1 0} {2 2} {3 4}]",
            "{{1,0},{2,2},{3,4}}",
            "[(1, 0); (2, 2); (3, 4)]",
            "((1 . 0) (2 . 2) (3 . 4))",
            "<1,0> <2,2> <3,4>",
            "[ '1,0', '2,2', '3,4' ]",
            "[[\"1\",\"0\"],[\"2\",\"2\"],[\"3\",\"4\"]]",
            "[[1. 0.]\n [2. 2.]\n [3. 4.]]",
            "[[1.0, 0.0], [2.0, 2.0], [3.0, 4.0]]",
            "[(np.int64(1), np.int64(0)), (np.int64(2), np.int64(2)), (np.int64(3), np.int64(4))]",
            "deque([(1, 0), (2, 2), (3, 4)])",
            "List((1,0), (2,2), (3,4))",
            "Some([Pos { x: 1, y: 0 }, Pos { x: 2, y: 2 }, Pos { x: 3, y: 4 }])",
            "[Point(1, 0), Point(2, 2), Point(3, 4)]",
            "Point(1, 0) Point(2, 2) Point(3, 4)",
            "[java.awt.Point[x=1,y=0], java.awt.Point[x=2,y=2], java.awt.Point[x=3,y=4]]",
            "[#<struct Pos x=1, y=0>, #<struct Pos x=2, y=2>, #<struct Pos x=3, y=4>]",
            "[{\"y\":0,\"x\":1},{\"y\":2,\"x\":2},{\"y\":4,\"x\":3}]",
            "[{row: 0, col: 1}, {row: 2, col: 2}, {row: 4, col: 3}]",
            "[{x: 1, y: 0, moves: 0, visited: true}, {x: 2, y: 2, moves: 1, visited: true}, {x: 3, y: 4, moves: 2, visited: true}]",
            "[\n  [\n    1,\n    0,\n  ],\n  [\n    2,\n    2\n  ],\n  [\n    3,\n    4\n  ]\n]",
            "(3) [Array(2), Array(2), Array(2)]\n0: (2) [1, 0]\n1: (2) [2, 2]\n2: (2) [3, 4]\nlength: 3",
            "│ (index) │ 0 │ 1 │\n│ 0 │ 1 │ 0 │\n│ 1 │ 2 │ 2 │\n│ 2 │ 3 │ 4 │",
            "1\n0\n2\n2\n3\n4",
            "2\n1 0\n2 2\n3 4",
            "1 0 2 2 3 4",
            "[1, 0, 2, 2, 3, 4]",
            "x,y\n1,0\n2,2\n3,4",
            "['b1', 'c3', 'd5']",
            "[{:x=>1, :y=>0}, {:x=>2, :y=>2}, {\"x\"=>3, \"y\"=>4}]",
            "Node { pos: [1, 0], parent: Node { pos: [2, 2], parent: Node { pos: [3, 4], parent: null } } }",
            "go([1,0],[3,4])\n[{row: 1, col: 0}, {row: 2, col: 2}, {row: 3, col: 4}]",
        ],
    );
}

#[test]
fn arrows_numbering_and_hops() {
    assert_all_read(
        ROUTE,
        &[
            "1,0-2,2-3,4",
            "1,0 - 2,2 – 3,4",
            "1 0 -> 2 2 -> 3 4",
            "b1 → c3 ⇒ d5",
            "b1/c3/d5",
            "b1 to c3 to d5",
            "from b1 to c3 to d5",
            "b1 ->\nc3 -> d5",
            "b1 -> c3\n-> d5",
            "b1 c3\nd5",
            "1. [1,0]\n2. [2,2]\n3. [3,4]",
            "1) 1,0\n2) 2,2\n3) 3,4",
            "1\t1,0\n2\t2,2\n3\t3,4",
            "- 1,0\n- 2,2\n- 3,4",
            "Step 0: (1, 0)\nStep 1: (2, 2)\nStep 2: (3, 4)",
            "Step 0:\n(1, 0)\nStep 1:\n(2, 2)\nStep 2:\n(3, 4)",
            "Start: [1,0]\nMove 1: [2,2]\nMove 2: [3,4]",
            "Start: [1,0]\n[2,2]\nEnd: [3,4]",
            "Start at b1\nMove to c3\nMove to d5",
            "b1 (start) c3 d5 (end)",
            "b1 (1,0)\nc3 (2,2)\nd5 (3,4)",
            "(2,1) b1 -> (3,3) c3 -> (4,5) d5",
            "Move 1: b1 to c3\nMove 2: c3 to d5",
            "[1,0] -> [2,2]\n[2,2] -> [3,4]",
            "[((1,0),(2,2)), ((2,2),(3,4))]",
            "b1c3 c3d5",
            "Start: b1 -> c3 -> End: d5",
            "b1\nKnight moves to c3\nKnight moves to d5",
            "Position: b1\nPosition: c3\nPosition: d5",
            "1. Nb1-c3 2. Nc3-d5",
            "b1 1. Nbc3 2. Nxd5+",
            "From b1: 1... ♘c3 2... ♘d5",
        ],
    );
}

#[test]
fn noise_around_the_route() {
    assert_all_read(
        ROUTE,
        &[
            "[ [ \x1b[33m1\x1b[39m, \x1b[33m0\x1b[39m ], [ \x1b[33m2\x1b[39m, \x1b[33m2\x1b[39m ], [3, 4] ]\x1b[0K",
            "[ [ [33m1[39m, [33m0[39m ], [ ^[[33m2^[[39m, 2 ], [3, 4] ]",
            "\u{feff}[1,0]\r\n[2,2]\r\n[3,4]\r\n",
            "[1,0]\r\r\n[2,2]\r\r\n[3,4]",
            "[1,\u{a0}0]\n\n[2,\u{a0}2]\n\n[3,\u{a0}4]",
            "me@h1:~/a2$ node a1.js\n[1,0] [2,2] [3,4]\nme@h1:~/a2$ ",
            "PS C:\\Users\\a1\\b2> python3 k.py\nb1 c3 d5",
            "Node.js v20.1.0\nSearching...\n[1,0] [2,2] [3,4] :)\nTook 0.25 ms, 1,024 nodes on 8x8",
            "[2024-01-02 10:15:30,123] (1,0)\n[2024-01-02 10:15:30,124] (2,2)\n[2024-01-02 10:15:30,125] (3,4)",
            "Knight is at [1,0]\n[1,0]\n[2,2]\n[3,4]\nYou reached [3,4]!\nInvalid position: [8,8]",
            "Welcome! Squares go from a1 to h8.\nEnter a square (e.g. a1): b1\nQ1:\nb1 c3 d5",
            "Python 3.11.4 (main, Jun  7 2023, 10:13:09)\nChecked 37 moves in 0,52 ms\n[1,0] [2,2] [3,4]",
            "// Here it is: [1,0]\n// [2,2]\n// and finally [3,4]",
            "# b1\n# c3\n# d5",
            "/* b1, c3, d5 */",
            "Board: (8, 8)\nWalls: a3, h1\nPath: b1 c3 d5\nVisited: [[1,0],[0,2],[3,1]]",
            "Visited:\n[1,0]\n[0,2]\nPath:\n[1,0]\n[2,2]\n[3,4]",
            "<b>b1</b> <script>c3</script> d5",
        ],
    );
}

#[test]
fn endpoints_come_from_calls_and_headings() {
    assert_all_read(
        "b1>d5: b1 c3",
        &[
            "knightMoves([1,0],[3,4])\n[1,0]\n[2,2]",
            ">>> knight_moves((1, 0), (3, 4))\n[(1, 0), (2, 2)]",
            "console.log(knightMoves([1,0],[3,4])); // [[1,0],[2,2]]",
            "solve(1, 0, 3, 4) == 1,0 2,2",
            "irb(main):001:0> knight_moves('b1', 'd5')\n=> [\"b1\", \"c3\"]",
            "$ ./knight b1 d5\nb1\nc3",
            "Start: b1\nEnd: d5\nPath: b1, c3",
            "Start square = b1, target square = d5\nb1 c3",
            "Shortest path between b1 and d5 is: b1 c3",
            "Path to d5: b1 c3",
            "$ ./knight 1 0 3 4\n(1, 0) -> (2, 2)",
            "Enter start (e.g. 0,0): 1 0\nEnter the target square (a1-h8): 3 4\n[1,0]\n[2,2]",
            "[1,0] -> [3,4]:\n[1,0]\n[2,2]",
            "[1,0] -> [3,4]\n[1,0]\n[2,2]",
            "Searching from b1 to d5...\nb1 c3",
            "b1 c3\nThat was from b1 to d5.",
            "{\"path\":[[1,0],[2,2]],\"start\":[1,0],\"end\":[3,4]}",
        ],
    );
}

#[test]
fn claims_and_several_runs() {
    assert_all_read(
        "b1>d5: b1 c3 d5 =2",
        &[
            "2 moves: 1,0 2,2 3,4",
            "1,0,2,2,3,4, 2 moves",
            "b1 c3 d5\n\nNumber of moves is 2",
            "To get from b1 to d5 takes 2 knight moves.\nb1 c3 d5",
            "You made it to [3,4] in 2 moves! Here's your path:\n[1,0]\n[2,2]\n[3,4]",
            "[1,0] -> [3,4]\nYou made it in 2 moves! Here's your path:\n[1,0]\n[2,2]\n[3,4]",
            "Test 1 moves: 2\nb1 c3 d5",
            "Moves: 2\nPath: b1 c3 d5",
            "{ totalMoves: 2, path: [[1,0],[2,2],[3,4]] }",
            "b1 moves: 0\nc3 moves: 1\nd5 moves: 2",
        ],
    );
    assert_all_read(
        "b1>d5: b1 c3 d5 | e7>g8: e7 g8",
        &[
            "b1\nc3\nd5\n\ne7\ng8",
            "b1\n\nc3\n\nd5\n\n\n\ne7\n\ng8",
            "Test 1\nb1\nc3\nd5\nTest 2\ne7\ng8",
            "b1 -> c3 -> d5\ne7 -> g8",
            "b1 -> c3 -> d5 -> END\ne7 -> g8 -> END",
            "Step 1: b1\nStep 2: c3\nStep 3: d5\nStep 1: e7\nStep 2: g8",
            "Path: [b1, c3, d5]\nStart: b1 End: d5\nPath: [e7, g8]\nStart: e7 End: g8",
            "Move 1: from b1 to c3\nMove 2: from c3 to d5\n\nMove 1: from e7 to g8",
            "(3) [Array(2), Array(2)]\n0: b1\n1: c3\n2: d5\n(2) [Array(2), Array(2)]\n0: e7\n1: g8",
            "[[1,0],[2,2],[3,4]]\n[[4,6],[6,7]]",
            "[[[1,0],[2,2],[3,4]],[[4,6],[6,7]]]",
            "Path 1: b1 c3 d5 Path 2: e7, g8",
        ],
    );
    assert_all_read(
        "b1>d5: b1 c3 d5 =2 | e7>g8: e7 g8 =1",
        &[
            "2 moves\nb1\nc3\nd5\n1 move\ne7\ng8",
            "b1\nc3\nd5\n2 moves\ne7\ng8\n1 move",
            "b1 c3 d5\nIt went from b1 to d5 in 2 moves.\n\ne7 g8\nIt went from e7 to g8 in 1 move.",
            "b1 c3 d5 (2 moves)\ne7, g8 (1 move)",
            "[{moves: 2, path: [b1, c3, d5]}, {moves: 1, path: [e7, g8]}]",
        ],
    );
    assert_reads(&[(
        "b1 c3\nYou made it in 1 move! Here's your path:\ne7\ng8",
        "b1>c3: b1 c3 | e7>g8: e7 g8 =1",
    )]);
}

#[test]
fn mistakes_are_read_as_they_were_made() {
    assert_reads(&[
        ("[0,0] [-1,2] [1,3]", "a1>b4: a1 [-1,2] b4"),
        ("0,0\n-1,2\n1,3", "a1>b4: a1 [-1,2] b4"),
        ("Step 1: g8\nStep 2: z9\nStep 3: h8", "g8>h8: g8 z9 h8"),
        ("[[0,0],[1,2],[1,2],[3,3]]", "a1>d4: a1 b3 b3 d4"),
        ("a1 a1 b3", "a1>b3: a1 a1 b3"),
        ("[0,7] [1,9]", "a8>b10: a8 b10"),
    ]);
}

#[test]
fn pairs_count_from_one_only_when_they_must_or_are_said_to() {
    let given = Given::size(Size::STANDARD);
    assert_eq!(summary("(2,1) (3,3)", &given), "c2>d4: c2 d4");
    assert_eq!(summary("(2,1) (3,3)", &Given { base: Some(Base::One), ..given }), "b1>c3: b1 c3");
    assert_eq!(summary("(6,6) (8,7)", &given), "f6>h7: f6 h7");
    assert_eq!(summary("(6,6) (8,7)", &Given { base: Some(Base::Zero), ..given }), "g7>i8: g7 i8");
    assert_eq!(
        summary("(6,6) (8,7)", &Given { from: Some(Square::new(6, 6)), ..given }),
        "g7>i8: g7 i8"
    );
    assert_eq!(summary("[(0,0) (1,2)] [(7,7) (8,5)]", &given), "a1>b3: a1 b3 | h8>i6: h8 i6");
    assert_eq!(summary("[(8,8) (7,6)] [(1,1) (2,3)]", &given), "h8>g6: h8 g6 | a1>b3: a1 b3");
    assert_eq!(summary("go((6,6),(8,8))\n(6,6) (7,4)", &given), "f6>h8: f6 g4");
}

#[test]
fn routes_that_a_search_printed_as_it_went_are_no_answers() {
    let tried = ["b1", "b1 d2", "b1 a3", "b1 c3", "b1 d2 b1", "b1 d2 f3", "b1 c3 d5"];
    let squares =
        |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<Square>>();
    let as_list = |names| format!("[{}]\n", listed(&squares(names), Spelling::Pair, ", "));
    let as_node = |names| {
        let node =
            |parent, at: &Square| format!("{{ parent: {parent}, x: {}, y: {} }}", at.x, at.y);
        squares(names).iter().fold("undefined".into(), node) + "\n"
    };
    for dump in [tried.map(as_list), tried.map(as_node)] {
        assert_reads(&[(&format!("{}Your route: [1,0], [2,2], [3,4]", dump.concat()), ROUTE)]);
    }
}

#[test]
fn sentences_dumps_and_prompts_are_no_part_of_the_route() {
    assert_all_read(
        ROUTE,
        &[
            "Looking for [3,4]\n[1,0]\n[2,2]\n[3,4]\nThe knight left [1,0] behind.",
            "Gefunden: ein Weg nach d5\nb1\nc3\nd5",
            "At b1\nAt c3\nAt d5\nStopped at d5",
            "Squares visited: b1 c3 d5",
            "The only possible way: b1, c3, d5",
            "going from 1,0 to\n3,4\n[1,0]\n[2,2]\n[3,4]",
            "b1\nd5\nPath: b1 c3 d5",
            "b1,d5,b1 c3 d5",
            "Trying b1\nTrying c3\nTrying d2\nTrying a3\nTrying d5\nb1 -> c3 -> d5",
            "Q = [[2,2],[3,1],[0,2]]\nQ = [[3,1],[0,2],[3,4],[4,3]]\n[[1,0],[2,2],[3,4]]",
            "b1 -> c3 -> d5\nOrder: [b1, c3, d2, a3, d5]",
            "[{at: [1,0], parent: null}, {at: [2,2], parent: [1,0]}, {at: [3,4], parent: [2,2]}]",
            "b1 via nothing\nc3 via b1\nd5 via c3",
            "((1,0),(2,2))\n((2,2),(3,4))",
            "b1-c3, c3-d5",
            "b1 c3 d5ann@lab:~/a2$ ",
            "b1\nc3\nd5ann@lab ~ % ",
            "1,0 2,2 3,4ann@lab:~$ ls",
            "[[1,0],[2,2],[3,4]]PS C:\\a1> ",
            "[[1,0],[2,2],[3,4]]%",
            "Walls: []\nParent: null\nb1 c3 d5",
        ],
    );
}

#[test]
fn a_call_that_gave_nothing_is_a_run_but_a_consoles_echo_is_not() {
    assert_all_read(
        "nothing",
        &["null", "undefined\n", "None", "[]", "=> nil", "No path", "Path not found!", "Route: []"],
    );
    assert_all_read(
        "b1>d5: nothing",
        &[
            "knightMoves([1,0],[3,4])\nundefined",
            "knightMoves([1,0],[3,4]) => []",
            "No route from b1 to d5: c3 is a wall.",
            "From b1 to d5:\nThere is no valid path.",
            "{\"from\":\"b1\",\"to\":\"d5\",\"moves\":null,\"path\":null,\"san\":null}",
        ],
    );
    assert_all_read(
        ROUTE,
        &["[1,0]\n[2,2]\n[3,4]\nundefined", "> go([1,0],[3,4])\n[[1,0],[2,2],[3,4]]\nNone"],
    );
    assert_reads(&[
        ("b1 c3\nNone\ne7 g8", "b1>c3: b1 c3 | nothing | e7>g8: e7 g8"),
        ("b1\nc3\nundefined\nundefined", "b1>c3: b1 c3 | nothing"),
        ("b1\nc3\n[]", "b1>c3: b1 c3 | nothing"),
    ]);
}

#[test]
fn two_readings_are_offered_only_if_nothing_settles_them_and_the_verdicts_differ() {
    assert_reads(&[
        ("[5,6] [6,8] [4,7]", "f7>e8: f7 g9 e8 OR e6>d7: e6 f8 d7"),
        ("go([5,6],[4,7])\n[5,6] [6,8]", "f7>e8: f7 g9 OR e6>d7: e6 f8"),
        ("a1\nb3\nd4\nd4\nb3\na1", "a1>a1: a1 b3 d4 d4 b3 a1 OR a1>d4: a1 b3 d4 | d4>a1: d4 b3 a1"),
        ("a1\nb3\nh8\ng6", "a1>g6: a1 b3 h8 g6 OR a1>b3: a1 b3 | h8>g6: h8 g6"),
        ("3 moves:\na1\nb3\nh8\ng6", "a1>g6: a1 b3 h8 g6 =3"),
        ("a1\nb3\nb3\nd4", "a1>d4: a1 b3 b3 d4 OR a1>b3: a1 b3 | b3>d4: b3 d4"),
        ("go(a1, d4)\na1\nb3\nb3\nd4", "a1>d4: a1 b3 b3 d4"),
        ("a1\nb3\nd5\nf6", "a1>f6: a1 b3 d5 f6 OR a1>b3: a1 b3 | d5>f6: d5 f6"),
        ("a1\nb3\nd5\ne6\ng7", "a1>g7: a1 b3 d5 e6 g7"),
        (
            "a1 -> b3\nb3 -> d4\nd4 -> c2",
            "a1>c2: a1 b3 d4 c2 OR a1>b3: a1 b3 | b3>d4: b3 d4 | d4>c2: d4 c2",
        ),
        ("1. a1 -> b3\n2. b3 -> d4\n3. d4 -> c2", "a1>c2: a1 b3 d4 c2"),
        ("Nach d4 von a1\na1 b3 d4", "d4>a1: a1 b3 d4 OR a1>d4: a1 b3 d4"),
        ("From a1 to d4\nd4 b3 a1", "a1>d4: d4 b3 a1"),
        ("a1 b3 d4\nc2 a1", "a1>a1: a1 b3 d4 c2 a1 OR a1>d4: a1 b3 d4 | c2>a1: c2 a1"),
        ("a1 -> b3\nb3 -> a1", "a1>a1: a1 b3 a1 OR a1>b3: a1 b3 | b3>a1: b3 a1"),
        ("Result: b1\nc4\nd6", "c4>d6: c4 d6 OR b1>d6: b1 c4 d6"),
        ("Result: b1\nc4\nd6\n2 moves", "b1>d6: b1 c4 d6 =2"),
        (
            "[b1, c3, d2, d5]\n[b1, c3, d5]",
            "b1>d5: b1 c3 d5 OR b1>d5: b1 c3 d2 d5 | b1>d5: b1 c3 d5",
        ),
        ("Squares go from a1 to h8.\nb1 c3", "a1>h8: b1 c3 OR b1>c3: b1 c3"),
        ("Route from a1 to h8\nb1 c3", "a1>h8: b1 c3"),
        ("[b1, c3]\nundefined", "b1>c3: b1 c3 OR b1>c3: b1 c3 | nothing"),
    ]);
}

#[test]
fn squares_that_are_no_knights_moves_apart_are_no_run() {
    assert_all_read(
        ROUTE,
        &[
            "Where to?\n3,4\nYour path: [[1,0],[2,2],[3,4]]",
            "The knight can reach d5 from b1.\nb1 c3 d5",
            "a1 b1 c1 d1\na2 b2 c2 d2\nb1 c3 d5",
            "Offsets: [[1,2],[2,1],[-1,2],[-2,1]]\n[[1,0],[2,2],[3,4]]",
            "[[null, null, 1], [null, 2, null]]\n[[1,0],[2,2],[3,4]]",
            "Open: [[2,2],[3,1], ... 5 more items]\n[[1,0],[2,2],[3,4]]",
            "> const route = go([1,0],[3,4])\nundefined\n> route\n[[1,0],[2,2],[3,4]]",
        ],
    );
    assert_reads(&[
        ("a1", "a1>a1: a1"),
        ("go(d4, d4)\nStart at d4", "d4>d4: d4"),
        ("[{from: a1, to: d4, path: null}]", "a1>d4: nothing"),
        ("[a1, b3, d4, e6]\n[h8, h7, f6, a1]", "a1>e6: a1 b3 d4 e6 | h8>a1: h8 h7 f6 a1"),
        ("a1 c3 d4\nArrived at d4!", "a1>d4: a1 c3 d4"),
        ("a1 -> e6\nMoves: 2\nb3 d4 e6", "a1>e6: b3 d4 e6 =2"),
        ("a1 b2 c3 d4", "a1>d4: a1 b2 c3 d4"),
        ("[a1, b3, d4]\n[a1, h8]", "a1>d4: a1 b3 d4 | a1>h8: a1 h8"),
        ("Path: a1 b3\nOther path: a1 h8", "a1>b3: a1 b3 | a1>h8: a1 h8"),
        ("go(a1, b3)\na1 b3\ngo(a1, d4)\na1 b2 c3 d4", "a1>b3: a1 b3 | a1>d4: a1 b2 c3 d4"),
        ("1 move:\na1\nb2\n1 move:\nc3\nd4", "a1>b2: a1 b2 =1 | c3>d4: c3 d4 =1"),
        ("go(a1, b3)\na1\nb3\ngo(d4, d4)\nd4", "a1>b3: a1 b3 | d4>d4: d4"),
        ("It reaches d5 in 2 moves.\nThe path is:\nb1 c3 d5", "b1>d5: b1 c3 d5 =2"),
    ]);
}

#[test]
fn what_cannot_be_read_says_why() {
    for (text, cause) in [
        ("", "holds no route"),
        ("[I@1b6d3586", "holds no route"),
        ("To get from e2 to e4 takes 2 knight moves.", "names a start and a target"),
        ("{ path: [ [Object], [Object] ] }", "JSON.stringify"),
        ("[0,0] -> ... -> [7,7]", "elided"),
        ("[0,0]\n[1,2]\n…\n[7,7]", "line 3 is elided"),
        ("[[0,0], [1,2], ... 5 more items]", "elided"),
        ("{x: 3, y: 4, parent: {x: 2, y: 2, parent: [Object]}}", "elided"),
        ("[[0,0,0],[1,2,1]]", "3 numbers in a row"),
        ("0 0 0\n1 2 1", "not read as squares"),
        ("[0,0]\n[NaN,2]\n[3,3]", "Line 2 has a square with NaN"),
        ("[[0,0],[1.5,2],[3,3]]", "a fraction"),
        ("[0,0] [1,] [3,3]", "a gap"),
        ("0,0\n1,undefined\n3,3", "Line 2 has a square with NaN"),
        ("[[0,0],[1,2],[3", "line 1 ends in the middle of a square"),
        ("0,0\n1,2\n3,", "line 3 ends in the middle of a square"),
        ("0,0,1,2,NaN,NaN,4,5", "a square with NaN"),
        ("Your square: a1", "holds no route"),
        ("[a1, b1, c1]\n[a2, b2, c2]", "Line 1: squares that do not form a route"),
        ("[0,0] [99999999999,1]", "too large"),
        ("1. Nc3 2. Nd5", "where the knight starts"),
        (&"a1 ".repeat(400_000), "1 MB"),
    ] {
        let message = summary(text, &Given::size(Size::STANDARD));
        assert!(message.contains(cause), "{text:.60}: {message}");
    }
}

#[test]
fn an_objects_address_is_no_square() {
    assert_reads(&[(
        "[7,1] from None\n[5,2] from <Node at 0x12e4b8>\n[6,0] from <Node at 0x7fa3>",
        "h2>g1: h2 f3 g1",
    )]);
}
