//! The `test` command, with the real interpreters, on right programs and on programs with one bug each.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};

const JS: &str = include_str!("programs/knight.js");
const PYTHON: &str = include_str!("programs/knight.py");
const RUBY: &str = include_str!("programs/knight.rb");
const EXAMPLE: &str = "console.log(knightMoves([0, 0], [3, 3]));";

fn save(name: &str, source: &str) -> PathBuf {
    let file = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("programs").join(name);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(&file, source).unwrap();
    file
}

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replace(from, to)
    })
}

fn test_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-travails"));
    command.arg("test");
    command
}

fn parsed(output: Output) -> Value {
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.code(), Some(i32::from(report["passed"] != report["pairs"])));
    report
}

fn report(name: &str, source: &str, flags: &[&str]) -> Value {
    parsed(test_command().arg("--json").args(flags).arg(save(name, source)).output().unwrap())
}

fn text(name: &str, source: &str) -> (Option<i32>, String) {
    let output = test_command().arg(save(name, source)).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn right_programs_pass_however_they_are_written() {
    let printing = "{ console.log(`From ${start} to ${end}: ${route.length - 1} moves`); route.forEach((square) => console.log(square)); return console.log(`Arrived at ${end}!`); }";
    let method = [("function knightMoves(start, end) {", "class Board { findWay(start, end) {"), (EXAMPLE, "}")];
    save("right/lib/jumps.mjs", &changed(JS.lines().nth(1).unwrap(), &[("const JUMPS =", "export default")]));
    let module = [
        ("const JUMPS", "import {\n  default as JUMPS, // all eight\n} from './lib/jumps.mjs';\nconst unused"),
        ("function", "export function"),
    ];
    for (name, source) in [
        ("plain; echo $(injected).js", JS.into()),
        ("printing.js", changed(JS, &[("return route;", printing)])),
        ("string.js", changed(JS, &[("return route;", "return route.join(' -> ');")])),
        ("object.cjs", changed(JS, &[("return route;", "return { moves: route.length - 1, path: route };")])),
        (
            "helper-first.mjs",
            changed(
                JS,
                &[
                    ("function knightMoves", "const findPaths = (a, b) => [a, b, JUMPS];\nexport default function "),
                    (EXAMPLE, ""),
                ],
            ),
        ),
        ("method.js", changed(JS, &method)),
        ("module.mjs", changed(JS, &module)),
        ("from-one.js", changed(JS, &[("n >= 0 && n < 8", "n >= 1 && n <= 8")])),
        ("plain.py", PYTHON.into()),
        ("class.rb", RUBY.into()),
    ] {
        let report = report(&format!("right/{name}"), &source, &[]);
        assert_eq!(
            (&report["passed"], &report["first"], &report["causes"]),
            (&json!(4096), &Value::Null, &json!([])),
            "{name}"
        );
    }
}

#[test]
fn each_bug_is_named_and_no_other() {
    let seen = "  const seen = new Set([String(start)]);\n";
    let shared_seen = [(seen, ""), ("function", "const seen = new Set();\nfunction")];
    let miscount = "return { moves: route.length, path: route };";
    let late_test = "route.length > 1 && x === end[0]";
    for (changes, causes) in [
        (&[("[-2, 1], ", "")][..], json!(["missing_move"])),
        (&[("[-2, 1]", "[-2, 2]")], json!(["wrong_move", "missing_move"])),
        (&[("n < 8", "n <= 8")], json!(["leaves_board"])),
        (&[("n < 8", "n < 7")], json!(["misses_edge"])),
        (&[("shift()", "pop()")], json!(["not_breadth_first"])),
        (&shared_seen, json!(["leftover_state"])),
        (&[("x === end[0]", late_test)], json!(["same_square"])),
        (&[("return route;", miscount)], json!(["count_off_by_one"])),
        (&[("return route;", "return route.reverse();")], json!(["backwards"])),
        (&[("return route;", "return route.slice(1);")], json!(["start_left_out"])),
        (&[("return route;", "return x === 3 && y === 4 ? null : route;")], json!([])),
    ] {
        assert_eq!(report("bug.js", &changed(JS, changes), &[])["causes"], causes, "{changes:?}");
    }
}

#[test]
fn the_same_square_does_not_hide_a_commoner_failure() {
    let changes = [
        ("x === end[0]", "route.length > 1 && x === end[0]"),
        ("return route;", "return route[3] ? route.no.such : route;"),
    ];
    let (_, said) = text("two-bugs.js", &changed(JS, &changes));
    assert!(
        said.starts_with("It passes") && said.contains("crashed: TypeError") && said.contains("start is the target"),
        "{said}"
    );
}

#[test]
fn nothing_of_rubys_own_is_taken_for_the_program() {
    let file = save("library/helpers.rb", "require 'fileutils'\nclass Queue\n  def peek = nil\nend\n");
    for folder in [file.parent().unwrap(), "/".as_ref()] {
        let said = test_command().arg(&file).current_dir(folder).output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&said).contains("Nothing in the program gave a route"));
    }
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
fn errors_have_the_students_own_line() {
    for (name, source, code, message) in [
        ("crash.js", changed(JS, &[("return route;", "return route.no.such;")]), 1, "(at line 10)"),
        ("syntax.js", changed(JS, &[("route.at(-1);", "route.at(-1));")]), 2, "(at line 9)"),
        ("crash.py", changed(PYTHON, &[("routes[tuple(end)]", "routes[end[0]]")]), 1, "(at line 15)"),
        ("syntax.py", changed(PYTHON, &[("in queue:", "in queue")]), 2, "(at line 9)"),
        ("nothing.js", "function add(a, b) { return a + b; }".into(), 2, "Give the call"),
        ("notes.txt", String::new(), 2, "give a command after --"),
    ] {
        let (exit, said) = text(name, &source);
        assert!(exit == Some(code) && said.contains(message), "{name}: {said}");
    }
}

#[test]
fn a_hang_a_flood_and_an_exit_each_cost_one_pair() {
    let mischief = "const at = `${start}${end}`.replaceAll(',', '');
        while (at === '3456');
        while (at === '1234') console.log('again');
        if (at === '7654') process.exit(3);
        const queue";
    let report = report("mischief.js", &changed(JS, &[("const queue", mischief)]), &[]);
    assert_eq!([&report["passed"], &report["failures"]["timed_out"], &report["failures"]["crashed"]], [4093, 1, 2]);
}

#[test]
fn a_call_can_be_given() {
    let source = changed(JS, &[("knightMoves(start, end)", "go({ start, end })"), (EXAMPLE, "")]);
    assert_eq!(report("call.js", &source, &["--call", "go({ start: {from}, end: [{x2}, {y2}] })"])["passed"], 4096);
}

#[test]
fn several_files_give_a_table_and_a_missing_interpreter_is_named() {
    let files = [save("table/a.js", JS), save("table/b.js", &changed(JS, &[("shift()", "pop()")]))];
    let table = String::from_utf8(test_command().args(&files).output().unwrap().stdout).unwrap();
    let rows: Vec<&str> = table.lines().collect();
    assert!(
        rows.len() == 2 && rows[0].ends_with("4,096 of 4,096 pairs  Right.") && rows[1].ends_with("a stack?"),
        "{table}"
    );

    let output = test_command().arg(&files[0]).env("PATH", "").output().unwrap();
    assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("node was not found"));
}

#[cfg(unix)]
#[test]
fn any_command_is_run_for_each_pair() {
    // It echoes its two squares, which is a right route for the 336 pairs that are one move apart.
    let by_arguments = parsed(test_command().args(["--json", "--", "echo", "{from}", "{to}"]).output().unwrap());
    assert_eq!([&by_arguments["pairs"], &by_arguments["passed"]], [4096, 336]);
    let script = "read x1 y1 x2 y2; echo [$x1,$y1] [$x2,$y2]";
    let by_input = parsed(test_command().args(["--json", "--", "sh", "-c", script]).output().unwrap());
    assert_eq!(by_input["passed"], by_arguments["passed"]);
}

#[cfg(unix)]
#[test]
fn a_failing_command_is_shown_as_it_was_run() {
    let output = test_command().args(["--", "echo", "{from}", "{to}"]).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("The smallest failing call, echo a1 a3,"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_the_run() {
    let noted = save("children/noted", "");
    let script = format!(
        "sleep 600 >/dev/null 2>&1 & echo $! >> '{}'; read x1 y1 x2 y2; [ $x1$y1 != 12 ] && [ $x1$y1 != 76 ] || exit; wait",
        noted.display()
    );
    let report = parsed(test_command().args(["--json", "--", "sh", "-c", &script]).output().unwrap());
    assert!(report["failures"]["timed_out"].as_u64() > Some(0));
    let children = std::fs::read_to_string(noted).unwrap();
    // A child that has been ended, but not yet reaped, has no command line.
    let is_running =
        |id: &&str| std::fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| line.starts_with(b"sleep"));
    assert_eq!((children.is_empty(), children.lines().rev().skip(1).find(is_running)), (false, None));
}
