//! Several programs at once, and the limits on them.

use super::*;

/// The exit code and standard output. On a busy machine, standard error has notes on the time left.
fn printed(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn several_programs_give_a_table_in_their_order() {
    let slow = changed(JS, &[("const queue", "for (let spin = 0; spin < 2e5; spin++);\nconst queue")]);
    let files = [save("table/a.js", &slow), save("table/b.js", &changed(JS, &[("shift()", "pop()")]))];
    let (_, table) = printed(test_command().args(&files));
    let rows: Vec<&str> = table.lines().collect();
    assert!(
        rows.len() == 2 && rows[0].ends_with("4,096 of 4,096 pairs  Right.") && rows[1].ends_with("not breadth-first."),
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

#[cfg(target_os = "linux")]
#[test]
fn a_class_is_marked_whatever_its_folders_are_called() {
    use std::os::unix::ffi::OsStrExt;
    let class = save_folder("Class [2026]", &[("Zoë/knight.js", JS)]);
    let from_old_archive = class.join(std::ffi::OsStr::from_bytes(b"Jos\xe9"));
    std::fs::create_dir_all(&from_old_archive).unwrap();
    std::fs::write(from_old_archive.join("knight.py"), PYTHON).unwrap();
    let mut command = test_command();
    command.args(["--csv", "Class [2026]/*/"]).current_dir(class.parent().unwrap());
    let (code, piped) = printed(&mut command);
    assert!(code == 0 && piped.starts_with("file,") && piped.matches(",4096,4096,").count() == 2, "{piped}");

    // Excel needs the mark in a file with accents, and a program is better off without it.
    let saved = |command: &mut Command| {
        let sheet = save("marks.csv", "");
        command.stdout(std::fs::File::create(&sheet).unwrap()).output().unwrap();
        std::fs::read_to_string(sheet).unwrap()
    };
    assert_eq!(saved(&mut command), format!("\u{feff}{piped}"));
    assert!(saved(test_command().args(["--csv", "gone.js"])).starts_with("file,"));
}

#[cfg(unix)]
#[test]
fn a_files_name_does_not_drive_the_terminal() {
    let name = "a\x1b[2J\u{9b}1m.js";
    let folder = save_folder("escapes", &[(name, &changed(JS, &[("return route;", "route.no.such;")]))]);
    let gone = format!("gone{name}");
    for arguments in [
        &["test", name][..],
        &["test", ".", &gone],
        &["test", "--json", name],
        &["test", "--csv", name, &gone],
        &["check", &gone],
        &["check", "one", &gone],
        &[&gone],
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knights-travails"));
        let (_, said) = said(command.args(arguments).current_dir(&folder).env("CLICOLOR_FORCE", "1"));
        assert!(said.contains(".js") && !said.contains(['\x1b', '\u{9b}']), "{said:?}");
    }
}

#[test]
fn help_has_only_the_flags_that_apply() {
    let (_, help) = said(test_command().arg("--help"));
    assert!(["--call", "--csv", "--seconds", "--json", "--one-based"].iter().all(|flag| help.contains(flag)), "{help}");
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
    assert_says(text("greedy.py", &greedy, &[]), 1, &["MemoryError", "4,032 of 4,037"]);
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
    for (signal, code) in
        [("INT", Some(130)), ("QUIT", Some(130)), ("TERM", Some(130)), ("HUP", Some(130)), ("KILL", None)]
    {
        // The child holds a pipe open, so reading that to its end is waiting for the child's end.
        let pipe = save_folder("signals", &[]).join(signal);
        let _ = std::fs::remove_file(&pipe);
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let script = format!("exec 3>'{}'; kill -{signal} $PPID; sleep 20; echo survived >&3", pipe.display());
        let mut tester = test_command().args(["--", "sh", "-c", &script]).spawn().unwrap();
        assert_eq!((std::fs::read_to_string(pipe).unwrap(), tester.wait().unwrap().code()), (String::new(), code));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_pauses_with_us_and_ends_if_we_are_killed_meanwhile() {
    use std::io::{BufRead, BufReader};
    let pipe = save_folder("signals", &[]).join("TSTP");
    let _ = std::fs::remove_file(&pipe);
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("exec 3>'{}'; echo $$ >&3; kill -TSTP $PPID; while :; do :; done", pipe.display());
    let mut tester = test_command().args(["--", "sh", "-c", &script]).spawn().unwrap();
    let mut lines = BufReader::new(std::fs::File::open(pipe).unwrap()).lines();
    let child = lines.next().unwrap().unwrap();
    // Without the pause, the child's time runs out and its status is gone.
    while !std::fs::read_to_string(format!("/proc/{child}/status")).unwrap().contains("T (stopped)") {
        std::thread::yield_now();
    }
    tester.kill().unwrap();
    tester.wait().unwrap();
    assert!(lines.next().is_none());
}
