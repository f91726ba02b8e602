//! No wrong program passes, and no right one fails.

use serde_json::json;

use super::*;

const FROM_ONE: (&str, &str) = ("n >= 0 && n < 8", "n > 0 && n <= 8");
const BARE_EXAMPLE: (&str, &str) = (EXAMPLE, "knightMoves([0, 0], [3, 3]);");

#[test]
fn an_example_with_a_zero_counts_from_zero() {
    let later_zero = "knightMoves([3, 3], [4, 3]);\nknightMoves([0, 0], [3, 3]);";
    for (source, flags) in [
        (changed(JS, &[FROM_ONE, (EXAMPLE, later_zero)]), &[][..]),
        (changed(JS, &[FROM_ONE]), &["--call", "knightMoves"]),
    ] {
        assert_eq!(report("zero/wrong.js", &source, flags)["causes"][0], "leaves_board", "{source}");
    }
    let overruled = report("zero/overruled.js", &changed(JS, &[FROM_ONE]), &["--one-based"]);
    assert_eq!(overruled["passed"], 4096);

    let refusal = "knightMoves([1, 1], [8, 8]);\nknightMoves([0, 0], [3, 3]);";
    let right = changed(JS, &[FROM_ONE, (EXAMPLE, refusal)]);
    assert_says(text("zero/right.js", &right, &[]), 0, &["taken to count from 1, since it reaches [8,8]"]);
    let unclear = changed(JS, &[("n >= 0", "n > 0"), ("[0, 0]", "[1, 1]")]);
    assert_says(text("zero/unclear.js", &unclear, &[]), 1, &["Nothing shows what its squares count from"]);
}

#[test]
fn what_is_printed_and_what_is_returned_are_both_judged() {
    let wrong_print = "What it returns is right, but what it prints is not.";
    for (printed, returned, example, verdict) in [
        ("route.toReversed()", "route", EXAMPLE, wrong_print),
        ("route.toReversed()", "route", BARE_EXAMPLE.1, wrong_print),
        ("route.slice(1)", "route", "", wrong_print),
        ("route.slice(1, -1)", "route", EXAMPLE, wrong_print),
        ("route.map(([x, y]) => [y, x])", "route", EXAMPLE, wrong_print),
        ("route.slice(0, 6)", "route", EXAMPLE, wrong_print),
        ("'looking\\n'.repeat(300), route.toReversed()", "route", BARE_EXAMPLE.1, wrong_print),
        ("route", "route.toReversed()", BARE_EXAMPLE.1, "What it prints is right, but what it returns is not."),
        ("route", "{ path: route.toReversed() }", BARE_EXAMPLE.1, "what it returns is not."),
    ] {
        let ending = format!("{{ console.log({printed}); return {returned}; }}");
        let source = changed(JS, &[("return route;", &ending), (EXAMPLE, example)]);
        assert_says(text("both.js", &source, &[]), 1, &[verdict]);
    }
}

#[test]
fn a_garbled_print_beside_a_right_route_is_no_pass() {
    for (printed, question) in [
        ("route.map((at) => ({ at })).join(' ')", "objects in which no squares can be seen"),
        ("route.lenght - 1, 'moves:', route", "a count of moves that is no number"),
    ] {
        let ending = format!("{{ console.log({printed}); return route; }}");
        assert_says(text("garbled.js", &changed(JS, &[("return route;", &ending), BARE_EXAMPLE]), &[]), 2, &[question]);
    }
}

#[test]
fn a_log_and_a_value_on_its_way_to_be_printed_are_no_answers() {
    let names = "{ console.log(route.map(([row, column]) => 'abcdefgh'[column] + (8 - row))); return route; }";
    let parent = "{ console.log('Found', end, 'next to', route.at(-2) ?? start); return route; }";
    let turned = "console.log(knightMoves([0, 0], [3, 3]).toReversed());";
    for (index, changes) in [
        &[("const [x, y]", "console.log(route);\nconst [x, y]")][..],
        &[("const [x, y]", "console.log('At', route.at(-1));\nconst [x, y]"), BARE_EXAMPLE],
        &[("return route;", names), BARE_EXAMPLE],
        &[("return route;", parent)],
        &[("return route;", "return route.reverse();"), (EXAMPLE, turned)],
    ]
    .into_iter()
    .enumerate()
    {
        assert_passes(&format!("logs/{index}.js"), &changed(JS, changes));
    }
    assert_passes(
        "logs/last-value.rb",
        &changed(RUBY, &[("@routes[@finish].each", "@routes[@finish].reverse.reverse_each")]),
    );
}

#[test]
fn a_working_helper_is_no_pass_for_the_code_that_calls_it() {
    let outer = |name: &str, body: &str, is_called: bool| {
        let example = if is_called { format!("{name}([0, 0], [3, 3]);") } else { String::new() };
        let caller = format!("const {name} = (a, b) => {{ const all = search(a, b).map(String); {body} }};\n{example}");
        let source = changed(JS, &[("function knightMoves", "function search"), (EXAMPLE, &caller)]);
        text("helper.js", &source, &[])
    };
    let by_itself = "search([x1, y1], [x2, y2]) gave a route by itself";
    assert_says(outer("go", "", true), 1, &["It passes 0 of", by_itself]);
    assert_says(outer("go", "all.no.such;", true), 1, &["crashed: TypeError"]);
    assert_says(outer("knightMoves", "console.log('No luck');", true), 1, &["No route could be read in what it gave"]);
    assert_says(outer("go", "console.log(all.reverse());", false), 1, &["backwards"]);
    assert_says(outer("knightMoves", "all.no.such;", false), 2, &["knightMoves, which calls it, gave none"]);

    // This may be a right route, in a form that is not known.
    let cells = "console.log(search(a, b).map(([x, y]) => `cell ${x * 8 + y + 100}`).join('\\n'));";
    assert_says(outer("go", cells, true), 2, &["does not read as one route", "printed: cell 1", by_itself]);
}

#[test]
fn a_crash_on_the_way_to_the_example_is_no_pass() {
    let source = changed(JS, &[(EXAMPLE, &format!("null.start();\n{EXAMPLE}"))]);
    assert_says(text("early-crash.js", &source, &[]), 2, &["could not be loaded. TypeError", "line 21"]);
}

#[test]
fn an_example_that_shows_its_route_later_is_not_called_silent() {
    let later = "let found;\nknightMoves([0, 0], [3, 3]);\nconsole.log(found);";
    let source = changed(JS, &[("return route;", "return void (found = route);"), (EXAMPLE, later)]);
    assert_says(text("later/shown.js", &source, &[]), 2, &["Its example could not be repeated"]);
    let call = ["--call", "knightMoves({from}, {to}); found"];
    assert_eq!(report("later/shown.js", &source, &call)["passed"], 4096);
}

#[test]
fn a_missing_gem_is_named() {
    let in_call = changed(RUBY, &[("moves!\"", "moves!\".green")]);
    let in_loading = changed(RUBY, &[("class Journey", "class Journey < Painter::Window")]);
    for source in [in_call, in_loading] {
        let (code, said) = text("gem.rb", &format!("require 'no_such_painter'\n{source}"), &[]);
        assert!(code == 2 && said.lines().next().unwrap().contains("the gem no_such_painter"), "{said}");
    }
}

#[test]
fn a_call_may_be_several_statements_as_a_report_writes_them() {
    let js = "const a = [0, 0], b = [3, 3];\nconst path = knightMoves(a, b);\nconsole.log(path);";
    let python = "a = [0, 0]\nb = [3, 3]\nprint(knight_moves(a, b))";
    let ruby = "journey = Journey.new([0, 0], [3, 3])\njourney.travel";
    for (name, source) in [
        ("several.js", changed(JS, &[(EXAMPLE, js)])),
        ("several.py", changed(PYTHON, &[(PYTHON_EXAMPLE, python)])),
        ("several.rb", changed(RUBY, &[(RUBY_EXAMPLE, ruby)])),
    ] {
        let call = assert_passes(name, &source)["call"].as_str().unwrap().to_owned();
        assert!(call.contains("; "), "{call}");
        assert_eq!(report(name, &source, &["--call", &call])["passed"], 4096, "{call}");
        let (code, said) = text(name, &source, &["--call", "a = {from}; go(a {to}"]);
        assert!(
            code == 2 && said.contains("SyntaxError") && !said.contains("loaded") && !said.contains("at line"),
            "{said}"
        );
    }

    let constants = "const start = [0, 0];\nconst end = [3, 3];\nfunction knightMoves()";
    let source = changed(JS, &[("function knightMoves(start, end)", constants), (EXAMPLE, "knightMoves();")]);
    let call = ["--call", "start = {from}; end = {to}; const path = knightMoves()"];
    assert_eq!(report("constants.js", &source, &call)["passed"], 4096);
}

#[test]
fn a_program_may_read_a_pages_storage() {
    let reading = "const earlier = JSON.parse(localStorage.getItem('routes')) ?? [];\n";
    // Node.js 25 and later have the name, and nothing behind it.
    let preload = save(
        "storage/preload.cjs",
        "Object.defineProperty(globalThis, 'localStorage', { get() {}, configurable: true });",
    );
    for source in [format!("{reading}{JS}"), changed(JS, &[("const queue", &format!("{reading}const queue"))])] {
        let mut command = test_command();
        command.arg(save("storage/k.js", &source)).env("NODE_OPTIONS", format!("--require {preload:?}"));
        assert_says(said(&mut command), 0, &["4,096 of 4,096"]);
    }
}

#[test]
fn a_hint_takes_in_every_bug_that_the_routes_allow() {
    let (_, said) = text("skips.js", &changed(JS, &[("of JUMPS", "of JUMPS.slice(1)")]), &[]);
    assert!(said.contains("how you go through them") && !said.contains("list of moves"), "{said}");
}

#[test]
fn endless_recursion_ends_the_run_early() {
    let recursion = "def knight_moves(a, b):\n    return knight_moves(b, a)\nknight_moves([0, 0], [3, 3])";
    let report = report("recursion.py", recursion, &[]);
    assert_eq!([&report["pairs"], &report["failures"]["crashed"]], [&json!(3); 2]);
}

#[test]
fn a_run_that_is_out_of_time_has_no_verdict() {
    let never_ends = changed(JS, &[("const queue", "while (end[0] === 7);\nconst queue")]);
    let (code, said) = text("out-of-time.js", &never_ends, &["--seconds", "1", "--csv"]);
    let row = said.lines().find(|line| line.contains("out-of-time.js,,,")).unwrap_or_default();
    assert!(code == 2 && row.contains("The time for the run is up, so there is no verdict"), "{said}");
}
