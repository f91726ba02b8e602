//! Several programs at once, and the limits on them.

use super::*;

#[test]
fn several_programs_give_a_table_in_their_order() {
    let slow = changed(JS, &[("const queue", "for (let spin = 0; spin < 2e5; spin++);\nconst queue")]);
    let files = [save("table/a.js", &slow), save("table/b.js", &changed(JS, &[("shift()", "pop()")]))];
    let (_, table) = said(test_command().args(&files));
    let rows: Vec<&str> = table.lines().collect();
    assert!(
        rows.len() == 2 && rows[0].ends_with("4,096 of 4,096 pairs  Right.") && rows[1].ends_with("a stack?"),
        "{table}"
    );
}

#[test]
fn a_spreadsheet_has_a_row_for_each_path_and_no_formula() {
    let folder = save_folder("sheet", &[("=1+1.js", JS), ("@b;=2.js", &changed(JS, &[("[-2, 1], ", "")]))]);
    let output = test_command().args(["--csv", "=1+1.js", "@b;=2.js", "gone.js"]).current_dir(folder).output().unwrap();
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(&output.stdout[..]).into_records();
    let rows: Vec<csv::StringRecord> = rows.map(Result::unwrap).collect();
    assert_eq!((output.status.code(), rows.len()), (Some(2), 4));
    assert_eq!(rows[0], vec!["file", "pairs", "passed", "causes", "call", "error"]);
    assert_eq!(rows[1], vec!["'=1+1.js", "4096", "4096", "", "knightMoves([x1, y1], [x2, y2])", ""]);
    assert_eq!([&rows[2][0], &rows[2][3]], ["'@b;=2.js", "missing_move"]);
    assert!(rows[3][1].is_empty() && rows[3][5].contains("could not be read"));
}

#[test]
fn a_wildcard_that_the_shell_left_is_expanded() {
    let folder = save_folder("wildcard", &[("ada.js", JS), ("ben.js", JS)]);
    let (code, said) = said(test_command().args(["--csv", "*.js", "*.rb"]).current_dir(folder));
    assert!(code == 2 && ["ada.js,4096", "ben.js,4096", "*.rb,,"].iter().all(|row| said.contains(row)), "{said}");
}

#[test]
fn help_has_only_the_flags_that_apply() {
    let (_, help) = said(test_command().arg("--help"));
    assert!(["--call", "--csv", "--json", "--one-based"].iter().all(|flag| help.contains(flag)), "{help}");
    assert!(!["--size", "--walls", "--fen", "--safe", "--trades"].iter().any(|flag| help.contains(flag)), "{help}");
}

#[test]
fn a_missing_interpreter_is_named() {
    assert_says(said(test_command().arg(save("alone.js", JS)).env("PATH", "")), 2, &["node was not found"]);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_limited() {
    let greedy = changed(PYTHON, &[("    queue =", "    bytes(3 << 30 if start == end else 0)\n    queue =")]);
    assert_says(text("greedy.py", &greedy, &[]), 1, &["MemoryError", "4,032 of 4,096"]);
}

/// A child that has been ended, but not yet reaped, has no command line.
#[cfg(target_os = "linux")]
fn is_sleeping(id: &str) -> bool {
    std::fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| line.starts_with(b"sleep"))
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_the_run() {
    let noted = save("children/noted", "");
    let script = format!(
        "sleep 600 >/dev/null 2>&1 & echo $! >> '{}'; read x1 y1 x2 y2; [ $x1$y1$x2$y2 = 3456 ] && wait",
        noted.display()
    );
    let report = parsed(test_command().args(["--json", "--", "sh", "-c", &script]).output().unwrap());
    assert_eq!(report["failures"]["timed_out"], 1);
    let children = std::fs::read_to_string(noted).unwrap();
    assert_eq!((children.is_empty(), children.lines().rev().skip(1).find(|id| is_sleeping(id))), (false, None));
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_a_signal() {
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        // The child holds a pipe open, so reading that to its end is waiting for the child's end.
        let pipe = save_folder("signals", &[]).join(signal);
        let _ = std::fs::remove_file(&pipe);
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let script = format!("exec 3>'{}'; kill -{signal} $PPID; sleep 20; echo survived >&3", pipe.display());
        let mut tester = test_command().args(["--", "sh", "-c", &script]).spawn().unwrap();
        assert_eq!((std::fs::read_to_string(pipe).unwrap(), tester.wait().unwrap().code()), (String::new(), Some(130)));
    }
}
