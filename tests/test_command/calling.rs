//! Which call is tested, and when the answer is a question.

use serde_json::json;

use super::*;

#[test]
fn an_example_is_repeated_as_it_is_written() {
    let by_name = "const at = (name) => [name.charCodeAt(0) - 65, name[1] - 1];
        const solve = (a, b) => knightMoves(at(a), at(b));";
    let node = "class Spot { constructor(x, y) { this.x = x; this.y = y; } }
        const solve = (a, b) => knightMoves([a.x, a.y], [b.x, b.y]);";
    let knight = "class Knight { constructor(at) { this.at = at; } goTo(end) { return knightMoves(this.at, end); } }";
    for (index, (example, call)) in [
        (
            "const a = [0, 0], b = [3, 3];\nconsole.log(knightMoves(a, b));",
            "a = [x1, y1]; b = [x2, y2]; knightMoves(a, b)",
        ),
        ("const go = (n, a, b, c, d) => knightMoves([a, b], [c, d]); go(8, 0, 0, 7, 7);", "go(8, x1, y1, x2, y2)"),
        (
            "const go = ({ to, from }) => knightMoves(from, to); go({ to: [3, 3], from: [0, 0] });",
            "go({ to: [x2, y2], from: [x1, y1] })",
        ),
        (
            "function go(target, start) { return knightMoves(start, target); } go([3, 3], [0, 0]);",
            "go([x2, y2], [x1, y1])",
        ),
        (&format!("{by_name} solve('A1', 'D4');"), "solve('{FROM}', '{TO}')"),
        (&format!("{node} solve(new Spot(0, 0), new Spot(3, 3));"), "solve(new Spot(x1, y1), new Spot(x2, y2))"),
        (
            &format!("{knight} const k = new Knight([0, 0]); k.goTo([3, 3]);"),
            "k = new Knight([x1, y1]); k.goTo([x2, y2])",
        ),
        (
            "async function main() { await 0; console.log(knightMoves([0, 0], [3, 3])); } main();",
            "knightMoves([x1, y1], [x2, y2])",
        ),
        // What is said of the example's own squares is not said of others.
        (
            "const path = knightMoves([0, 0], [3, 3]);\nconsole.log('Expected 2 moves', path[2][0]);",
            "knightMoves([x1, y1], [x2, y2])",
        ),
        ("console.log('2 moves:', knightMoves([0, 0], [3, 3]));", "knightMoves([x1, y1], [x2, y2])"),
        (
            "const link = (a, b) => {}; link([0, 0], [1, 2]); knightMoves([0, 0], [3, 3]);",
            "knightMoves([x1, y1], [x2, y2])",
        ),
    ]
    .into_iter()
    .enumerate()
    {
        let report = assert_passes(&format!("examples/{index}.js"), &changed(JS, &[(EXAMPLE, example)]));
        assert_eq!(report["call"], call);
    }
}

#[test]
fn what_follows_the_call_is_part_of_the_example() {
    let backwards = [("return route;", "return route.reverse();")];
    let turned =
        "const path = knightMoves([0, 0], [3, 3]);\npath.reverse();\npath.forEach((square) => console.log(square));";
    assert_passes("follows/turned.js", &changed(&changed(JS, &backwards), &[(EXAMPLE, turned)]));

    let miscounted = "def main():\n    path = knight_moves([0, 0], [3, 3])\n    if path:\n        print(len(path), 'moves')\n    else:\n        print('No path')\n\n\nif __name__ == '__main__':\n    main()";
    let report = report("follows/miscounted.py", &changed(PYTHON, &[(PYTHON_EXAMPLE, miscounted)]), &[]);
    assert_eq!(report["causes"], json!(["count_off_by_one"]));
}

#[test]
fn state_is_cleared_or_made_anew_only_where_the_author_does_so() {
    let seen = "  const seen = new Set([String(start)]);\n";
    let board =
        "class Board { seen = new Set(); clear() { this.seen.clear(); }\nfind(start, end) { const { seen } = this;";
    let with_examples = |examples: &str| {
        changed(JS, &[(seen, ""), ("function knightMoves(start, end) {", board), (EXAMPLE, &format!("}}\n{examples}"))])
    };
    let first = "const one = new Board();\none.find([0, 0], [3, 3]);\n";
    assert_passes("state/cleared.js", &with_examples(&format!("{first}one.clear();\none.find([1, 1], [3, 3]);")));
    assert_passes(
        "state/anew.js",
        &with_examples(&format!("{first}const two = new Board();\ntwo.find([1, 1], [3, 3]);")),
    );
    let reused = report("state/reused.js", &with_examples(&format!("{first}one.find([1, 1], [3, 3]);")), &[]);
    assert_eq!(reused["causes"], json!(["leftover_state"]));
}

#[test]
fn the_examples_own_run_takes_none_of_the_time() {
    let changes = [("const queue", "while (end[0] === 99);\nconst queue"), (EXAMPLE, "knightMoves([0, 0], [99, 0]);")];
    assert_passes("slow-example.js", &format!("{}\n{EXAMPLE}", changed(JS, &changes)));
}

#[test]
fn squares_may_come_back_in_another_notation() {
    let as_names = "return route.map(([row, column]) => 'abcdefgh'[column] + (8 - row));";
    assert_passes("notation/rows.js", &changed(JS, &[("return route;", as_names)]));

    let letters = "def go(a, b):\n    at = lambda square: (ord(square[0]) - 97, square[1] - 1)\n    return [(chr(97 + x), y + 1) for x, y in knight_moves(at(a), at(b))]\ngo(('a', 1), ('d', 4))";
    let report = assert_passes("notation/letters.py", &changed(PYTHON, &[(PYTHON_EXAMPLE, letters)]));
    assert_eq!(report["call"], "go(('{file1}', {rank1}), ('{file2}', {rank2}))");
}

#[test]
fn a_program_that_asks_for_its_squares_is_told_them() {
    let asking = "a = input('From (such as a1): ')\nb = input('To: ')\nprint(go(a, b, 8))\ninput('Again?')";
    let go = "def go(a, b, size):\n    at = lambda name: (ord(name[0]) - 97, int(name[1]) - 1)\n    return search(size, at(a), at(b))\n";
    let changes = [("def knight_moves(", "def search(size, "), (PYTHON_EXAMPLE, &format!("{go}{asking}"))];
    let report = assert_passes("asks.py", &changed(PYTHON, &changes));
    assert_eq!(report["call"], "the whole program, with the input \"{from}\", \"{to}\"");
}

#[test]
fn a_guess_that_gives_no_route_is_a_question() {
    let neighbours = "const knightMoves = (x, y) => [[x + 1, y + 2]];\nfunction draw(a, b) { return a.no.such; }";
    let parts =
        ["Give the call", "It defines knightMoves, draw.", "draw([2, 3], [5, 6]) crashed", "line 2 of guess.js"];
    assert_says(text("questions/guess.js", neighbours, &[]), 2, &parts);

    let steps = "const Knight = (at) => ({ move(to) {}, moveTo(to) {} });\nconst knight = Knight([0, 0]);\n\
                 knight.move([2, 1]);\nknight.move([0, 2]);\nknight.moveTo([7, 7]);";
    assert_says(text("questions/cut.js", steps, &[]), 2, &["could not be loaded without its example calls"]);

    let hang = "def go(a, b):\n    while type(a) is tuple:\n        pass\n";
    assert_says(text("questions/hang.py", hang, &[]), 2, &["go((2, 3), (5, 6)) did not finish", "endless loop"]);
}

#[test]
fn a_failure_that_may_not_be_the_programs_is_a_question() {
    let larger = [("(start, end)", "(start, end, size)"), ("n < 8", "n < size"), ("[3, 3]", "[3, 3], 30")];
    assert_says(text("doubts/size.js", &changed(JS, &larger), &[]), 2, &["passes 30", "8x8"]);

    let package = [("x === end[0] && y === end[1]", "require('not-installed').isEqual([x, y], end) === true")];
    assert_says(text("doubts/package.js", &changed(JS, &package), &[]), 2, &["the module not-installed"]);

    let caller = "const seen = new Set();\nfunction onClick() { seen.clear(); search(...picked); }\nfunction search";
    let helper = [("  const seen = new Set([String(start)]);\n", ""), ("function knightMoves", caller), (EXAMPLE, "")];
    assert_says(text("doubts/helper.js", &changed(JS, &helper), &[]), 2, &["what calls it may see to those"]);

    let unprepared = [
        ("function knightMoves", "class Board {\n  prepare() { this.isReady = true; }\n  knightMoves"),
        ("return route;", "return this.isReady || x + y !== 1 ? route : [];"),
        (EXAMPLE, "}"),
    ];
    assert_says(text("doubts/object.js", &changed(JS, &unprepared), &[]), 2, &["may not be set up"]);
}

#[test]
fn a_call_can_be_given() {
    let source = changed(JS, &[("knightMoves(start, end)", "go({ start, end })"), (EXAMPLE, "")]);
    for call in ["go({ start: {from}, end: [{x2}, {y2}] })", "go({ start: [x1, y1], end: JSON.parse(`[{x2},{y2}]`) });"]
    {
        assert_eq!(report("call.js", &source, &["--call", call])["passed"], 4096);
    }
    assert_eq!(report("call.rb", RUBY, &["--call", "Journey.new([x1, y1], {to}).travel"])["passed"], 4096);
}

#[test]
fn a_call_that_cannot_be_made_is_told_why() {
    for (call, message) in [
        ("knightMoves(start, end)", "as in knightMoves({from}, {to})"),
        ("knightMoves({from}, [3, 3])", "only one of the two squares"),
        ("knightMove", "knightMove is not defined"),
        ("knightMoves({from} {to}", "SyntaxError"),
    ] {
        assert_says(text("miscalled.js", JS, &["--call", call]), 2, &[message]);
    }
}

#[test]
fn nothing_of_rubys_own_is_taken_for_the_program() {
    let file = save("library/helpers.rb", "require 'fileutils'\nclass Queue\n  def peek = nil\nend\ndef own = nil\n");
    for folder in [file.parent().unwrap(), "/".as_ref()] {
        let parts = ["no function that was tried gave one whole route", "It defines own."];
        assert_says(said(test_command().arg(&file).current_dir(folder)), 2, &parts);
    }
}
