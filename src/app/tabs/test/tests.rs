use crate::app::actions::{Action, Counting, TestAction};
use crate::app::document::Edit;
use crate::app::tests::{Visit, square};
use crate::app::workspace::WorkspaceAction;

fn paste<'a>(visit: &'a mut Visit, text: &str) -> &'a mut Visit {
    visit.act(TestAction::SetText(text.into()))
}

#[test]
fn a_tap_on_the_empty_board_requires_no_ends() {
    let mut visit = Visit::to("tab=check");
    assert!(paste(visit.click("e4"), "a1 b3").status().starts_with("Shortest"));
    assert!(visit.act(TestAction::ToggleRequiredEnds).status().starts_with("Wrong endpoints"));
    visit.act(TestAction::Clear).act(Action::Edit(Edit::Reset)).click("e4");
    assert!(paste(&mut visit, "a1 b3").status().starts_with("Shortest"));
}

#[test]
fn the_text_and_its_reading_outlast_a_reload() {
    let text = "100% sure & v=2\r\n(1,1) + (2,3) ✓";
    let mut visit = Visit::to("tab=check");
    let status = paste(&mut visit, text).act(TestAction::SetCounting(Counting::FromOne)).status();
    assert!(status.contains("Shortest: [1,1] to [2,3]"), "{status}");
    assert_eq!((visit.reload().status(), &*visit.app.test.text), (status, text));
}

#[test]
fn clearing_is_undone_in_its_turn() {
    let mut visit = Visit::to("tab=check");
    paste(&mut visit, "a1 b3")
        .act(TestAction::Clear)
        .act(Action::Edit(Edit::ToggleWall(square("h8"))));
    assert_eq!(visit.act(Action::Undo).link(), "tab=check");
    assert_eq!(&*visit.app.test.text, "");
    assert_eq!(&*visit.act(Action::Undo).app.test.text, "a1 b3");
}

#[test]
fn a_caption_gives_the_verdict_on_a_pasted_route() {
    let long = "a1 b3 ".repeat(200);
    for (text, caption) in [
        ("a1 b3", "a1 to b3 in 1 move"),
        ("a1 h8", "Illegal at hop 1: not a route from a1 to h8"),
        ("knightMoves([0,0],[7,7])\n[0,0] [1,2]", "Wrong endpoints: not a route from a1 to h8"),
        (&long, "Too long: 399 moves from a1 to b3"),
    ] {
        assert_eq!(paste(&mut Visit::to("tab=check"), text).caption(), caption);
    }
    let mut visit = Visit::to("size=3x3&tab=check");
    assert_eq!(
        paste(&mut visit, "a1 b2").act(WorkspaceAction::ToggleWorksheet).caption(),
        "No route from a1 to b2"
    );
}

#[test]
fn trying_the_example_does_not_lose_what_was_cleared() {
    let mut visit = Visit::to("tab=check");
    paste(&mut visit, "a1 b3").act(TestAction::Clear);
    paste(&mut visit, super::model::EXAMPLE).act(TestAction::Clear).act(TestAction::UndoClear);
    assert_eq!(&*visit.app.test.text, "a1 b3");
}
