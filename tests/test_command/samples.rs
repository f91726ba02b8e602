//! The programs in `tests/cases/`, each with its right verdict. Those are model-labelled.

use serde_json::json;

use super::*;

fn assert_verdicts(set: &str, is_chosen: impl Fn(&str) -> bool) {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(set);
    let lines = std::fs::read_to_string(cases.join("cases.jsonl")).unwrap();
    assert!(lines.lines().any(&is_chosen));
    for line in lines.lines().filter(|line| is_chosen(line)) {
        let case: Value = serde_json::from_str(line).unwrap();
        let strings = |key: &str| -> Vec<String> { serde_json::from_value(case[key].clone()).unwrap_or_default() };
        let folder = case["folder"].as_str().unwrap();
        let mut command = test_command();
        command.arg("--json").args(strings("args")).current_dir(cases.join(folder));
        let question: &[&str] = match folder {
            "typescript" => &["Compile it"],
            "returns-every-route" => &["nothing that reads as one route", "returned: { grid:"],
            "squares-as-other-strings" => &["\"[{x1},{y1}]\"", "crashed: Error: no such square"],
            _ => &[],
        };
        if !question.is_empty() {
            assert_says(said(&mut command), 2, question);
            continue;
        }
        let report = parsed(command.output().unwrap());
        let is_named = |cause: &String| report["causes"].as_array().unwrap().contains(&json!(cause));
        assert_eq!(report["passed"] == 4096, case["right"] == "pass", "{case}: {report}");
        if let Ok([first, last]) = serde_json::from_value::<[u64; 2]>(case["line"].clone()) {
            assert!((first..=last).contains(&report["first"]["line"].as_u64().unwrap()), "{case}: {report}");
        }
        assert!(strings("causes").iter().all(is_named) && !strings("not").iter().any(is_named), "{case}: {report}");
    }
}

#[test]
fn programs_of_many_shapes_get_their_verdicts() {
    assert_verdicts("programs", |_| true);
}

#[test]
fn programs_that_invite_a_wrong_inference_get_their_verdicts() {
    assert_verdicts("verdicts", |case| !case.contains("slow-on"));
}

#[test]
fn a_beginners_bug_is_named_from_its_trace() {
    assert_verdicts("stuck", |case| !case.contains("overwrites-parents"));
}

#[test]
fn parents_that_form_a_circle_are_named_with_the_line_of_their_loop() {
    assert_verdicts("stuck", |case| case.contains("overwrites-parents"));
}

#[test]
fn slow_programs_pass() {
    assert_verdicts("verdicts", |case| case.contains("slow-on"));
}
