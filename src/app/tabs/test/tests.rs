use crate::app::actions::{Action, TestAction};
use crate::app::document::Edit;
use crate::app::persistence::Slot;
use crate::app::persistence::draft::Counting;
use crate::app::tests::{Visit, square};
use crate::app::workspace::WorkspaceAction;
use crate::checker::messages::{OpenedFiles, TextFile, TextKind};

fn paste<'a>(visit: &'a mut Visit, text: &str) -> &'a mut Visit {
    visit.act(TestAction::SetText(text.into()))
}

fn opened(files: &[TextFile]) -> TestAction {
    TestAction::Opened(Ok(OpenedFiles { files: files.to_vec(), left_out: "Left out: a.".into() }))
}

#[test]
fn the_problems_ends_are_required_only_when_asked() {
    let mut visit = Visit::to("from=e4&tab=check");
    assert!(paste(&mut visit, "a1 b3").status().starts_with("Shortest"));
    assert!(visit.act(TestAction::ToggleRequiredEnds).status().starts_with("Wrong endpoints"));
    visit.act(TestAction::Clear).act(Action::Edit(Edit::Reset));
    assert!(paste(&mut visit, "a1 b3").status().starts_with("Shortest"));
}

#[test]
fn the_text_and_its_reading_outlast_a_reload() {
    let text = "100% sure & v=2\r\n(1,1) + (2,3) ✓";
    let mut visit = Visit::to("tab=check");
    let status = paste(&mut visit, text).act(TestAction::SetCounting(Counting::FromOne)).status();
    assert!(status.contains("Shortest: [1,1] to [2,3]"), "{status}");
    assert_eq!((visit.reload().status(), &**visit.app.test.draft.text()), (status, text));
}

#[test]
fn clearing_is_undone_in_its_turn() {
    let mut visit = Visit::to("tab=check");
    paste(&mut visit, "a1 b3")
        .act(TestAction::Clear)
        .act(Action::Edit(Edit::ToggleWall(square("h8"))));
    assert_eq!(visit.act(Action::Undo).link(), "tab=check");
    assert_eq!(&**visit.app.test.draft.text(), "");
    assert_eq!(&**visit.act(Action::Undo).app.test.draft.text(), "a1 b3");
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
    let mut visit = Visit::to("tab=check");
    assert_eq!(
        paste(&mut visit, "a1 b3").act(WorkspaceAction::ToggleWorksheet).caption(),
        "a1 to b3 in 1 move"
    );
}

#[test]
fn trying_the_example_does_not_lose_what_was_cleared() {
    let mut visit = Visit::to("tab=check");
    paste(&mut visit, "a1 b3").act(TestAction::Clear);
    paste(&mut visit, super::model::EXAMPLE).act(TestAction::Clear).act(TestAction::UndoClear);
    assert_eq!(&**visit.app.test.draft.text(), "a1 b3");
}

const JAVASCRIPT: &str = include_str!("../../../../tests/programs/knight.js");
const RUBY: &str = include_str!("../../../../tests/programs/knight.rb");

#[test]
fn a_call_and_a_language_last_through_edits_and_not_to_the_next_program() {
    let mut visit = Visit::to("tab=check");
    paste(&mut visit, JAVASCRIPT)
        .act(TestAction::SetCall("go({from}, {to})".into()))
        .act(TestAction::SetKind(TextKind::JavaScript));
    let mended = format!("// Mended.\n{}// Twice.", JAVASCRIPT.replace("seen", "visited"));
    for text in [&mended, "", JAVASCRIPT] {
        assert_eq!(&*paste(&mut visit, text).reload().app.test.draft.call, "go({from}, {to})");
    }
    let test = &paste(&mut visit, RUBY).app.test;
    assert_eq!((&*test.draft.call, test.report.kind()), ("", Some(TextKind::Ruby)));
}

#[test]
fn files_outlast_a_reload_and_an_earlier_releases_text_still_opens() {
    let file = |path: &str, text: &str| TextFile { path: path.into(), text: text.into() };
    let files = vec![file("k/main.rb", RUBY), file("k/lib/é &.rb", "")];
    let mut visit = Visit::to("tab=check");
    assert_eq!(visit.act(opened(&files)).reload().app.test.draft.files, files);

    *visit.stored(Slot::Output) = "v=1&counting=1&ends=false&call=go&text=1%2C1+2%2C3".into();
    let draft = &visit.reload().app.test.draft;
    assert_eq!((&draft.files[..], &*draft.call), (&[file("", "1,1 2,3")][..], "go"));
}

#[test]
fn a_page_that_went_down_in_a_run_says_so() {
    let mut visit = Visit::to("tab=check");
    *paste(&mut visit, JAVASCRIPT).stored(Slot::Running) = "v=1".into();
    assert!(visit.reload().error().contains("went down"));
    assert!(paste(&mut visit, RUBY).status().starts_with("Press Run"));
}

#[test]
fn opening_files_over_a_text_can_be_undone() {
    let mut visit = Visit::to("tab=check");
    let files = vec![TextFile { path: "k.rb".into(), text: RUBY.into() }];
    paste(&mut visit, "a1 b3").act(opened(&files)).act(TestAction::UndoClear);
    assert_eq!(&**visit.app.test.draft.text(), "a1 b3");
}

#[test]
fn a_verdict_names_any_board_but_the_empty_standard_one() {
    let mut visit = Visit::to("size=5x5&walls=c3,d4,c5&tab=check");
    assert_eq!(
        paste(&mut visit, "[0,0] [1,2] [3,3]").status(),
        "Illegal at hop 2: [3,3] is a wall. That is on the 5x5 board with 3 walls."
    );
    let status = visit.act(Action::Edit(Edit::EmptyStandardBoard)).status();
    assert_eq!(status, "Shortest: [0,0] to [3,3] in 2 moves, one of 2 shortest routes.");
    assert!(visit.act(Action::Undo).status().ends_with("3 walls."));
}

#[test]
fn counting_from_one_lasts_through_an_addition_and_not_to_the_next_text() {
    let mut visit = Visit::to("tab=check");
    paste(&mut visit, "1,1 2,3").act(TestAction::SetCounting(Counting::FromOne));
    let longer = "1,1 2,3\n---\n(4,4) (5,6) (7,7)";
    assert_eq!(paste(&mut visit, longer).app.test.draft.counting, Counting::FromOne);
    assert!(paste(&mut visit, "[0,0] [1,2] [3,3]").status().starts_with("Shortest"));
}

#[test]
fn a_whole_new_program_replaces_an_open_folder_and_an_edit_does_not() {
    let file = |path: &str, text: &str| TextFile { path: path.into(), text: text.into() };
    let files = [file("k/main.rb", "require_relative 'journey'"), file("k/journey.rb", RUBY)];
    let rewritten = format!("require './journey'\n{}", "puts 'One more line'\n".repeat(9));
    for (text, count) in [("p", 2), (&rewritten, 2), (JAVASCRIPT, 1)] {
        let mut visit = Visit::to("tab=check");
        paste(visit.act(opened(&files)), "");
        assert_eq!(paste(&mut visit, text).app.test.draft.files.len(), count, "{text}");
    }

    let mut visit = Visit::to("tab=check");
    paste(paste(visit.act(opened(&files)), ""), JAVASCRIPT);
    assert_eq!(visit.app.test.report.kind(), Some(TextKind::JavaScript));
    let draft = &visit.act(TestAction::UndoClear).reload().app.test.draft;
    assert_eq!((&draft.files[..], &*draft.left_out), (&files[..], "Left out: a."));
}

#[test]
fn a_new_tab_starts_with_the_latest_text_and_an_open_one_keeps_its_own() {
    let mut first = Visit::to("tab=check");
    let mut second = paste(&mut first, JAVASCRIPT).in_a_new_tab();
    assert_eq!(&**second.app.test.draft.text(), JAVASCRIPT);
    first.hear_from(paste(&mut second, RUBY), Slot::Program);
    assert_eq!(&**first.app.test.draft.text(), JAVASCRIPT);
    assert_eq!(&**first.reload().app.test.draft.text(), JAVASCRIPT);
    assert_eq!(&**first.in_a_new_tab().app.test.draft.text(), RUBY);
    assert!(first.act(TestAction::Clear).in_a_new_tab().app.test.draft.is_empty());
}
