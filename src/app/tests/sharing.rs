//! What is shared is what is on the screen.

use super::Visit;
use crate::app::actions::{Action, Export, HomeworkAction, MenuAction, SetToOpen};
use crate::app::document::{Edit, View};
use crate::app::tab::Tab;
use crate::app::workspace::WorkspaceAction;

#[test]
fn the_view_goes_into_the_link_and_the_pictures_but_not_a_worksheet() {
    let mut visit = Visit::to("from=a1&to=h8");
    for (view, words) in
        [(View::Routes, "all 108 shortest routes"), (View::Distances, "id=\"key\"")]
    {
        visit.act(Action::ToggleView(view));
        assert_eq!(visit.addresses, [format!("from=a1&to=h8&view={view}")]);
        assert_eq!(visit.copy(Export::Embed), format!("from=a1&to=h8&view={view}&embed=1"));
        assert_eq!(visit.in_a_new_tab().app.workspace().view, Some(view));
        assert!(visit.app.diagram().svg().contains(words));

        let mut sheet = visit.clone();
        assert!(sheet.act(WorkspaceAction::ToggleWorksheet).app.diagram().backdrop.is_none());
        assert_eq!(sheet.copy(Export::ExerciseLink), "from=a1&to=h8&tab=practice");
    }
    assert_eq!(visit.clone().act(Action::ShowTab(Tab::Test)).link(), "from=a1&to=h8&tab=check");
    assert_eq!(visit.clone().act(Action::Edit(Edit::Reset)).link(), "");
    assert_eq!(visit.go_to("from=b1").app.workspace().view, None);
    assert_eq!(visit.back().app.workspace().view, Some(View::Distances));
}

#[test]
fn a_view_never_gives_an_exercise_away_and_an_unknown_one_is_named() {
    assert!(
        Visit::to("from=a1&to=h8&tab=practice&view=distances").app.diagram().backdrop.is_none()
    );
    let visit = Visit::to("from=a1&to=h8&view=heat");
    assert_eq!(visit.status(), "a1 to h8: 6 moves");
    assert!(
        visit.alert().ends_with("view: \"heat\" is not routes or distances."),
        "{}",
        visit.alert()
    );
}

#[test]
fn share_offers_only_what_applies() {
    let offers = |fragment| {
        let shareable = Visit::to(fragment).app.shareable();
        [
            shareable.has_pgn,
            shareable.lichess_address.is_some(),
            shareable.has_gif,
            shareable.is_embeddable,
        ]
    };
    assert_eq!(offers(""), [false; 4]);
    assert_eq!(offers("from=a1&to=h8"), [false, false, true, true]);
    assert_eq!(offers("from=a1&to=a1"), [false, false, false, true]);
    assert_eq!(offers("from=a1&to=h8&fen=8/8/8/3q4/8/8/8/8_w"), [true; 4]);
    assert_eq!(offers("from=a1&to=h8&tab=practice"), [false; 4]);
}

#[test]
fn a_gif_past_a_limit_is_refused_at_once() {
    let ask = |fragment: &str| {
        let mut visit = Visit::to(fragment);
        visit.act(Action::Export(Export::Gif));
        (visit.app.workspace().gif_progress, visit.alert())
    };
    assert_eq!(ask("from=a1&to=bl64&size=64x64"), (Some(0), String::new()));
    let long = ask("from=a1&to=bl1&stars=a64&size=64x64");
    assert_eq!(long, (None, "A GIF shows up to 60 moves, and this route has 75.".into()));
    let pawns = vec!["P".repeat(20); 13].join("/");
    let crowded = ask(&format!("from=a1&to=b3&size=20x16&fen={pawns}/20/20/20_w"));
    assert_eq!(crowded, (None, "A GIF shows up to 256 pieces, and this board has 260.".into()));
}

#[test]
fn only_the_days_five_put_their_link_in_the_score() {
    let mut visit = Visit::to("tab=practice");
    visit.act(Action::OpenHomework(SetToOpen::Todays)).act(HomeworkAction::CopyScore);
    let (_, fragment) = visit.clipboard.split_once("\n#").unwrap();
    let friend = Visit::to(fragment);
    assert_eq!(friend.app.homework.unwrap().day, Some(visit.today));

    let mut pupil = Visit::to("set=1!to:b3;from:a1");
    assert!(pupil.act(HomeworkAction::CopyScore).clipboard.ends_with("Has not finished 1."));
}

#[test]
fn practice_has_the_boards_tools_only_in_an_exercise_or_the_editor() {
    let mut visit = Visit::to("tab=practice");
    assert!(!visit.app.has_toolbar());
    assert!(visit.clone().act(MenuAction::NewExercise).app.has_toolbar());
    assert!(!visit.act(MenuAction::ShowMaker).app.has_toolbar());
    assert!(visit.act(Action::ToggleEditor).app.has_toolbar());
}
