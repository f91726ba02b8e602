//! Links, the address and exports.

use super::Visit;
use crate::app::actions::{Action, Export, TestAction};
use crate::app::components::FieldText;
use crate::app::tab::Tab;
use crate::app::workspace::{ProblemField, WorkspaceAction};

#[test]
fn released_links_open_and_are_written_back_unchanged() {
    for fragment in [
        "",
        "from=a1&to=h8",
        "from=a1&to=h8&size=10x12&walls=c2,d4&route=2&tab=search",
        "from=a1&to=d5&fen=8/8/8/3q4/8/8/8/N7_w&safe=1&tab=practice",
        "fen=8/8/8/8/8/8/8/8_b&tab=check",
        "drill=d5&tab=practice",
    ] {
        let visit = Visit::to(fragment);
        assert_eq!((visit.app.fragment().as_str(), visit.alert().as_str()), (fragment, ""));
    }
}

#[test]
fn a_link_survives_the_programs_that_carry_it() {
    for fragment in [
        "#to=H8&future=1&from=a1&walls=b3%2Cd4",
        "from=0,0&amp;to=h8&amp;walls=[1,2],[3,3]",
        "from%3Da1%26to%3Dh8%26walls%3Db3+d4.",
    ] {
        let visit = Visit::to(fragment);
        assert_eq!((visit.link(), visit.alert().as_str()), ("from=a1&to=h8&walls=b3,d4", ""));
    }
}

#[test]
fn a_link_opens_with_the_punctuation_that_followed_it() {
    for link in [
        "from=a1&to=h8&route=2",
        "from=a1&size=9x9",
        "to=a1&safe=1",
        "drill=d5&tab=practice",
        "from=a1&to=h8",
    ] {
        for mark in [".", ",", ")", ").", "%29", "!\""] {
            let visit = Visit::to(&format!("{link}{mark}"));
            assert_eq!((visit.link(), visit.alert().as_str()), (link, ""));
        }
    }
}

#[test]
fn undo_goes_on_from_where_back_has_led() {
    let mut visit = Visit::to("");
    visit.click("a1 h8 b1 c3 d4 e6").back();
    assert_eq!(visit.act(Action::Undo).link(), "from=a1&to=h8");
    assert_eq!(visit.act(Action::Redo).act(Action::Redo).link(), "from=d4&to=e6");
    assert!(!visit.reload().back().app.can_undo());
}

#[test]
fn a_refused_side_is_quoted_alone_and_goes_with_its_alert() {
    let mut visit = Visit::to("size=10x12");
    assert!(
        visit.enter(ProblemField::Width, "abc").alert().starts_with("The width \"abc\" is not")
    );
    visit.enter(ProblemField::To, "z99").act(WorkspaceAction::DismissAlert);
    assert_eq!(
        visit.app.workspace().field_text(ProblemField::To),
        FieldText::Accepted(String::new())
    );
}

#[test]
fn what_is_copied_is_what_the_tab_shows() {
    let mut visit = Visit::to("from=a1&to=c5&tab=practice");
    assert_eq!(visit.copy(Export::Moves), "", "the exercise is still open");
    visit.act(Action::ShowTab(Tab::Test)).act(TestAction::SetText("b1 c3 d5".into()));
    assert_eq!(visit.copy(Export::Moves), "1. Nc3 2. Nd5");
    assert_eq!(visit.copy(Export::ExerciseLink), "from=b1&to=d5&tab=practice");
}

#[test]
fn a_damaged_link_keeps_the_rest_and_names_the_loss() {
    for (damage, cause) in [
        ("size=65x65", "64x64"),
        ("walls=b3,??,z9", "1 other square had"),
        ("fen=8/8", "2 ranks"),
        ("safe=maybe", "neither"),
        ("route=999", "from 1 to 54"),
        ("route=0", "from 1 to 54"),
        ("tab=<b>", "is not route"),
        ("drill=k9", "no k9"),
    ] {
        let visit = Visit::to(&format!("from=a1&to=h8&walls=b3&{damage}"));
        assert_eq!(visit.link(), "from=a1&to=h8&walls=b3");
        let key = damage.split_once('=').unwrap().0;
        let alert = visit.alert();
        assert!(alert.contains(&format!("dropped. {key}: ")) && alert.contains(cause), "{alert}");
    }
    assert!(Visit::to(&"walls=a1,".repeat(200_000)).alert().contains("1 MB"));
}

#[test]
fn only_a_worksheet_leaves_out_that_there_is_no_route() {
    let mut visit = Visit::to("from=a1&to=b2&size=3x3&tab=search");
    for tab in [Tab::Route, Tab::Learn, Tab::Practice] {
        assert_eq!(
            visit.act(Action::ShowTab(tab)).act(WorkspaceAction::ToggleWorksheet).caption(),
            "Take the knight from a1 to b2"
        );
        let answer = if tab == Tab::Learn {
            "Breadth-first search from a1 to b2"
        } else {
            "No route from a1 to b2"
        };
        assert!(visit.act(WorkspaceAction::ToggleWorksheet).caption().starts_with(answer));
    }
}
