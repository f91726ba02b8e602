//! Each bug is named in Ruby and in Python by the first pairs that are asked, as the page names it.
//! These tests need both interpreters.

use indicatif::MultiProgress;

use super::progress::ProgressDisplay;
use super::runner::Runner;
use super::submission::Submission;

const PYTHON: &str = include_str!("../../../tests/programs/knight.py");
const RUBY: &str = include_str!("../../../tests/programs/knight.rb");

/// Each of `changes` is a text and what takes its place.
fn assert_named(bug: &str, name: &str, source: &str, changes: &[(&str, &str)]) {
    let mut source = source.to_string();
    for (from, to) in changes {
        assert!(source.contains(from), "{from}");
        source = source.replacen(from, to, 1);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();

    let submission = Submission::read(&path).unwrap();
    let mut runner = Runner::new(None, 900, ProgressDisplay::new(name, &MultiProgress::new()));
    let mut trial = runner.new_trial(&submission, None).unwrap();
    while let Some(job) = trial.next_job() {
        if trial.report_so_far().is_some_and(|report| report.finding.contains(bug)) {
            return;
        }
        runner.run_job(&job, &mut trial, &submission).unwrap();
    }
    panic!("\"{bug}\" was not named before the end: {:?}", trial.report());
}

#[test]
fn in_ruby() {
    let route = "@routes[@finish].each";
    let shared = "@routes = ($routes ||= {}).merge!(start => [start])";
    for (bug, change) in [
        ("left over from one call", ("@routes = { start => [start] }", shared)),
        ("come out backwards", (route, "@routes[@finish].reverse!.each")),
        ("leave out the start", (route, "@routes[@finish].drop(1).each")),
        ("start square twice", ("=> [start]", "=> [start, start]")),
        ("gives no route", ("@routes[@finish].each { |square| p square }", "@routes = nil")),
        ("runs off one edge", ("[x + dx, y + dy]", "[(x + dx) % 8, (y + dy) % 8]")),
        ("not a knight's move", ("[-2, 1]", "[-2, 2]")),
        ("never moves (-2,+1)", ("[-2, 1], ", "")),
        ("leaves the board at 8", ("> 7", "> 8")),
        ("never reaches the edge", ("> 7", "> 6")),
        ("not breadth-first", ("queue.each do |x, y|", "while (x, y = queue.pop)")),
        ("off by one", (".size - 1", ".size")),
    ] {
        assert_named(bug, "knight.rb", RUBY, &[change]);
    }
}

#[test]
fn in_python() {
    let route = "return routes[tuple(end)]";
    let miscount = "print(len(routes[tuple(end)]), 'moves:', routes[tuple(end)])";
    for (bug, change) in [
        ("come out backwards", (route, "return routes[tuple(end)][::-1]")),
        ("leave out the start", (route, "return routes[tuple(end)][1:]")),
        ("start square twice", (": [tuple(start)]", ": [tuple(start)] * 2")),
        ("gives no route", (route, "return len(routes[tuple(end)]) - 1")),
        ("runs off one edge", ("(x + dx, y + dy)", "((x + dx) % 8, (y + dy) % 8)")),
        ("not a knight's move", ("(-2, 1)", "(-2, 2)")),
        ("never moves (-2,+1)", ("(-2, 1), ", "")),
        ("leaves the board at 8", ("< 8", "<= 8")),
        ("never reaches the edge", ("< 8", "< 7")),
        ("not breadth-first", ("for x, y in queue:", "while queue:\n        x, y = queue.pop()")),
        ("off by one", (route, miscount)),
    ] {
        assert_named(bug, "knight.py", PYTHON, &[change]);
    }
    let shared_default = [
        ("(start, end):", "(start, end, routes={}):"),
        ("routes = {tuple(start): [tuple(start)]}", "routes[tuple(start)] = [tuple(start)]"),
    ];
    assert_named("left over from one call", "knight.py", PYTHON, &shared_default);
}
