//! Links, the address and exports.

use super::{Visit, square};
use crate::app::action::Action;
use crate::app::export::Export;
use crate::app::tabs::{Tab, route, test};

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
        assert_eq!((visit.app.fragment().as_str(), visit.complaint().as_str()), (fragment, ""));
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
        assert_eq!((visit.link(), visit.complaint().as_str()), ("from=a1&to=h8&walls=b3,d4", ""));
    }
}

#[test]
fn a_link_opens_with_the_punctuation_that_followed_it() {
    for link in ["from=a1&to=h8&route=2", "from=a1&size=9x9", "to=a1&safe=1", "drill=d5&tab=practice", "from=a1&to=h8"]
    {
        for mark in [".", ",", ")", ").", "%29", "!\""] {
            let visit = Visit::to(&format!("{link}{mark}"));
            assert_eq!((visit.link(), visit.complaint().as_str()), (link, ""));
        }
    }
}

#[test]
fn early_clicks_count_unless_they_would_replace_a_shared_problem() {
    for (link, expected) in
        [("", "from=b1&to=c3"), ("size=9x9", "from=b1&to=c3&size=9x9"), ("from=a1&to=h8", "from=a1&to=h8")]
    {
        let mut visit = Visit::to(link);
        visit.app.catch_up(&[square("b1"), square("c3")], visit.outside());
        assert_eq!(visit.app.fragment(), expected);
    }
}

#[test]
fn what_is_copied_is_what_the_tab_shows() {
    let mut visit = Visit::to("from=a1&to=c5&tab=practice");
    assert_eq!(visit.copy(Export::Moves), "", "the exercise is still open");
    visit.act(Action::ShowTab(Tab::Test)).act(test::Message::SetText("b1 c3 d5".into()));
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
        let (key, complaint) = (damage.split_once('=').unwrap().0, visit.complaint());
        assert!(complaint.contains(&format!("dropped. {key}: ")) && complaint.contains(cause), "{complaint}");
    }
    assert!(Visit::to(&"walls=a1,".repeat(200_000)).complaint().contains("1 MB"));
}

#[test]
fn a_refused_address_is_shown_later_and_still_makes_its_entry() {
    let mut visit = Visit::to("from=a1&to=b3");
    visit.refuses_addresses = true;
    visit.click("a1 h8").act(route::Message::NextRoute).act(Action::RetryAddress);
    assert_eq!(visit.addresses, ["from=a1&to=b3"]);
    visit.refuses_addresses = false;
    assert_eq!(visit.act(Action::RetryAddress).addresses, ["from=a1&to=b3", "from=a1&to=h8&route=2"]);
    assert_eq!(visit.app.refused_address, None);
}

#[test]
fn share_copies_the_route_just_typed_whatever_the_address_says() {
    let mut visit = Visit::to("from=a1&to=h8");
    visit.refuses_addresses = true;
    assert_eq!(visit.act(route::Message::TypeNumber("77".into())).copy(Export::Link), "from=a1&to=h8&route=77");
}

#[test]
fn a_problem_with_no_route_is_never_exported_as_a_task() {
    let mut visit = Visit::to("from=a1&to=b2&size=3x3");
    for tab in [Tab::Route, Tab::Learn, Tab::Test, Tab::Practice] {
        assert_eq!(visit.act(Action::ShowTab(tab)).act(Action::ToggleWorksheet).caption(), "No route from a1 to b2");
        let answer = if tab == Tab::Learn { "Breadth-first search from a1 to b2" } else { "No route from a1 to b2" };
        assert!(visit.act(Action::ToggleWorksheet).caption().starts_with(answer));
    }
}
