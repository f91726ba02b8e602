//! A program in any language, given as a command.
#![cfg(unix)]

use super::*;

/// It answers the 336 pairs that are one move apart, and no others.
const ONE_MOVE: &str =
    "[ $(( (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2) )) = 5 ] && echo [[$x1,$y1],[$x2,$y2]]; true";

fn report_on_command(words: &[&str]) -> Value {
    parsed(test_command().args(["--json", "--"]).args(words).output().unwrap())
}

#[test]
fn it_is_run_for_each_pair_with_arguments_or_input() {
    let by_arguments =
        report_on_command(&["sh", "-c", &format!("x1={{x1}} y1={{y1}} x2={{x2}} y2={{y2}}; {ONE_MOVE}")]);
    assert_eq!([&by_arguments["pairs"], &by_arguments["passed"]], [4096, 336]);
    assert_eq!(report_on_command(&["sh", "-c", &format!("read x1 y1 x2 y2; {ONE_MOVE}")])["passed"], 336);
}

#[test]
fn an_echo_of_its_arguments_is_no_route_and_it_is_shown_as_it_was_run() {
    let parts = ["It passes 0 of 4,096 pairs", "The smallest failing call, echo a1 b3:", "printed   a1 b3"];
    assert_says(said(test_command().args(["--", "echo", "{from}", "{to}"])), 1, &parts);
}
