//! Which bugs are named, and what is shown of them.

use serde_json::json;

use super::*;

const SEEN: &str = "  const seen = new Set([String(start)]);\n";

#[test]
fn each_bug_is_named_and_no_other() {
    let shared_seen = [(SEEN, ""), ("function", "const seen = new Set();\nfunction")];
    let miscount = "return { moves: route.length, path: route };";
    let late_test = "route.length > 1 && x === end[0]";
    let shuffled = "[...JUMPS].sort(() => Math.random() - 0.5)";
    for (changes, causes) in [
        (&[("[-2, 1], ", "")][..], json!(["missing_move"])),
        (&[("[-2, 1]", "[-2, 2]")], json!(["wrong_move", "missing_move"])),
        (&[("n < 8", "n <= 8")], json!(["leaves_board"])),
        (&[("n < 8", "n < 7")], json!(["misses_edge"])),
        (&[("shift()", "pop()")], json!(["not_breadth_first"])),
        (&[("shift()", "pop()"), ("of JUMPS", &format!("of {shuffled}"))], json!(["not_breadth_first"])),
        (&shared_seen, json!(["leftover_state"])),
        (&[&shared_seen[..], &[("n < 8", "n <= 8")]].concat(), json!(["leftover_state", "leaves_board"])),
        (&[("x === end[0]", late_test)], json!(["same_square"])),
        (&[("return route;", miscount)], json!(["count_off_by_one"])),
        (&[("return route;", "return route.reverse();")], json!(["backwards"])),
        (&[("return route;", "return route.slice(1);")], json!(["start_left_out"])),
        (&[("return route;", "return [start, ...route];")], json!(["start_repeated"])),
        (&[("return route;", "return route.length - 1;")], json!(["count_only"])),
        (&[("return route;", "return console.log(`It takes ${route.length - 1} moves.`);")], json!(["count_only"])),
        (&[("[x + dx, y + dy]", "[(x + dx + 8) % 8, (y + dy + 8) % 8]")], json!(["wraps_around"])),
        (&[("return route;", "return x === 3 && y === 4 ? null : route;")], json!([])),
    ] {
        assert_eq!(report("bug.js", &changed(JS, changes), &[])["causes"], causes, "{changes:?}");
    }
}

#[test]
fn a_call_that_earlier_ones_spoilt_is_not_shown_as_failing_alone() {
    let shared_seen = changed(JS, &[(SEEN, ""), ("function", "const seen = new Set();\nfunction")]);
    assert_says(text("spoilt.js", &shared_seen, &[]), 1, &["That was after other calls"]);
}

#[test]
fn success_is_said_first_and_plainly() {
    let (code, said) = text("success.js", JS, &[]);
    assert_eq!((code, said.lines().next()), (0, Some("Right: it passes 4,096 of 4,096 pairs.")));
}

#[test]
fn each_kind_of_failure_has_a_call_of_its_own() {
    let changes = [
        ("[-2, 1], ", ""),
        ("const queue", "if (String(start) === String(end)) return console.log('You are already here');\nconst queue"),
        ("return route;", "return route[5] ? route.no.such : route;"),
    ];
    let parts = [
        "It never moves (-2,+1).",
        "Look at how you make a square's moves",
        "The smallest failing call, knightMoves([0, 0], [0, 2]):\n    printed   [[0,0], [1,2], ",
        "Hop 1, [0,0] to [1,2]",
        "It crashed: TypeError",
        "(at line 11 of kinds.js)",
        "knightMoves([0, 0], [0, 0]):\n    printed   You are already here",
    ];
    assert_says(text("kinds.js", &changed(JS, &changes), &[]), 1, &parts);
}

#[test]
fn the_same_square_does_not_hide_a_commoner_failure() {
    let changes = [
        ("x === end[0]", "route.length > 1 && x === end[0]"),
        ("return route;", "return route[3] ? route.no.such : route;"),
    ];
    let (_, said) = text("two-bugs.js", &changed(JS, &changes), &[]);
    assert!(
        said.starts_with("It passes") && said.contains("crashed: TypeError") && said.contains("start is the target"),
        "{said}"
    );
}

#[test]
fn a_returned_nodes_own_square_is_not_its_route() {
    let changes = [
        ("x === end[0]", "route.length > 1 && x === end[0]"),
        ("!seen.has(String(next))", "(!seen.has(String(next)) || String(next) === String(end))"),
        ("return route;", "{ console.log(route); return { square: end, route }; }"),
        (EXAMPLE, "knightMoves([0, 0], [3, 3]);"),
    ];
    assert_says(text("node.js", &changed(JS, &changes), &[]), 1, &["Too long: 64 pairs"]);
}

#[test]
fn the_three_languages_get_the_same_report() {
    let reports = [("same.js", JS, "[-2, 1], "), ("same.py", PYTHON, "(-2, 1), "), ("same.rb", RUBY, "[-2, 1], ")]
        .map(|(name, source, jump)| report(name, &changed(source, &[(jump, "")]), &[]));
    for report in &reports {
        assert_eq!((&report["passed"], &report["causes"]), (&reports[0]["passed"], &json!(["missing_move"])));
        assert_eq!(
            [&report["first"]["from"], &report["first"]["to"], &report["first"]["kind"]],
            ["c1", "a2", "too_long"]
        );
    }
}

#[test]
fn errors_have_the_students_own_file_and_line() {
    let after_example = format!(
        "const path = knightMoves([0, 0], [3, 3]);\n\nshow(path);\n\n{}",
        "function show(path) { path.no.such; }"
    );
    for (name, source, line) in [
        ("crash.js", changed(JS, &[("return route;", "return route.no.such;")]), 10),
        ("later.js", changed(JS, &[(EXAMPLE, &after_example)]), 25),
        ("crash.py", changed(PYTHON, &[("routes[tuple(end)]", "routes[end[0]]")]), 15),
        ("crash.rb", changed(RUBY, &[("@routes.keys", "@routes.no_such")]), 11),
    ] {
        assert_says(text(name, &source, &[]), 1, &[&format!("(at line {line} of {name})")]);
    }
}

#[test]
fn a_hang_a_flood_and_an_exit_each_cost_one_pair() {
    let mischief = "const at = `${start}${end}`.replaceAll(',', '');
        while (at === '3456');
        while (at === '1234') console.log('again');
        if (at === '7654') process.exit(3);
        const queue";
    let parts = [
        "knightMoves([3, 4], [5, 6]) seems to be in an endless loop, at line 7. It passes 4,093 of",
        "Crashed: 2 pairs",
    ];
    assert_says(text("mischief.js", &changed(JS, &[("const queue", mischief)]), &[]), 1, &parts);
}

#[test]
fn a_route_is_found_after_a_long_log() {
    let logging = "{ if (x + y === 0) console.log('looking\\n'.repeat(40_000)); return console.log(route); }";
    assert_passes("log.js", &changed(JS, &[("return route;", logging)]));
}

#[test]
fn a_route_is_found_in_the_middle_of_a_long_log() {
    let js = |printed: &str| {
        let log = "x + y === 0 && console.log('looking\\n'.repeat(1800))";
        changed(JS, &[("return route;", &format!("{{ {log}; console.log({printed}); {log}; return; }}"))])
    };
    let log = "print('looking\\n' * 1800 * (sum(end) == 0))";
    let python = changed(PYTHON, &[("return routes[tuple(end)]", &format!("{log}; print(routes[tuple(end)]); {log}"))]);
    let log = "puts \"looking\\n\" * 1800 if @finish.sum.zero?";
    let ruby =
        changed(RUBY, &[("puts \"You", &format!("{log}; puts \"You")), ("p square }", &format!("p square }}; {log}"))]);
    for (name, source) in [("middle.js", js("route")), ("middle.py", python), ("middle.rb", ruby)] {
        assert_passes(name, &source);
    }
    assert_eq!(report("middle.js", &js("route.reverse()"), &[])["causes"], json!(["backwards"]));
}

#[test]
fn a_right_search_with_no_memory_is_told_of_its_extra_work_and_one_with_a_memory_is_not() {
    let forgetful = changed(JS, &[(" && !seen.has(String(next))", "")]);
    assert_says(
        text("forgetful.js", &forgetful, &[]),
        0,
        &["4,096 of 4,096", "times the work of a search that remembers"],
    );
    let twice =
        changed(JS, &[(EXAMPLE, "const go = (a, b) => knightMoves(a, b) && knightMoves(a, b);\ngo([0, 0], [3, 3]);")]);
    let in_place = "const moves = JUMPS.map(([x, y]) => ({ x, y }));\nfor (const move of moves) {\nmove.x += x;\nmove.y += y;\n}\nfor (";
    for source in [JS.into(), twice, changed(JS, &[("for (", in_place)])] {
        let (code, said) = text("remembers.js", &source, &[]);
        assert!(code == 0 && !said.contains("times the work"), "{said}");
    }
}

#[test]
fn a_crash_has_its_line_in_the_json() {
    let crashing = changed(JS, &[("return route;", "return route.no.such;")]);
    assert_eq!(report("crash-line.js", &crashing, &[])["first"]["line"], 10);
}

#[test]
fn beginners_bugs_are_named_in_other_shapes_too() {
    let whole_list = changed(PYTHON, &[("return routes[tuple(end)]", "return queue[: queue.index(tuple(end)) + 3]")]);
    let last_route = changed(
        JS,
        &[("x === end[0] && y === end[1]", "route.at(-1) === end || queue.length === 0 && seen.size === 64")],
    );
    let from_the_front = changed(
        JS,
        &[
            ("const queue", "const parents = new Map();\n  const queue"),
            (
                "return route;",
                "for (let at = end, trail = []; ; at = parents.get(String(at))) {\n trail.unshift(at);\n}",
            ),
            ("if (next.every(", "parents.set(String(next), [x, y]);\n      if (next.every("),
        ],
    );
    for (name, source, cause) in [
        ("whole-list.py", whole_list, "visit_order"),
        ("last-route.js", last_route, "target_not_noticed"),
        ("from-the-front.js", from_the_front, "parent_cycle"),
    ] {
        let report = report(name, &source, &[]);
        assert_eq!(report["causes"][0], cause, "{report}");
    }
}
