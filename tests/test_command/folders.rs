//! Which of a folder's files are run, and what is said of the others.

use super::*;

fn said_of(name: &str, files: &[(&str, &str)]) -> (i32, String) {
    said(test_command().arg(save_folder(&format!("sifted/{name}"), files)))
}

#[test]
fn a_right_file_beside_a_wrong_entry_is_no_pass() {
    let silent = changed(JS, &[("knightMoves", "go"), ("return route;", "return;")]);
    let crashing = changed(JS, &[("return route;", "return route.no.such;")]);
    let without_example = changed(JS, &[("shift()", "pop()"), (EXAMPLE, "")]);
    for (name, wrong) in [("silent", &silent), ("crashing", &crashing)] {
        let said = said_of(name, &[("main.js", wrong), ("second.js", JS)]);
        assert_says(said, 1, &["It was started from main.js, and not from second.js."]);
    }
    let said = said_of("draft", &[("knight.js", &without_example), ("knight-old.js", JS)]);
    assert_says(said, 1, &["It was started from knight.js.", "Left out: knight-old.js (a draft)."]);
}

#[test]
fn a_name_alone_never_leaves_a_folder_with_no_program() {
    for name in ["test.js", "knight copy.js", "config.js", "setup.js", "min.js"] {
        assert_says(said_of(name, &[(name, JS)]), 0, &[&format!("It was started from {name}.")]);
    }
}

#[test]
fn a_bundle_is_known_by_its_code() {
    let bundle = format!("{}\n", "var a=1;".repeat(1000));
    let said = said_of("bundle", &[("main.js", &bundle), ("src/knight.js", JS), ("src/knight.test.js", "")]);
    assert_says(said, 0, &["Left out: src/knight.test.js (a test), main.js (made by a build)."]);
}

#[test]
fn an_entry_that_cannot_be_read_is_not_passed_over() {
    let huge = format!("{JS}//{}", "x".repeat(1_100_000));
    assert_says(said_of("huge", &[("main.js", &huge), ("second.js", JS)]), 2, &["main.js", "1 MB"]);
}
