use crate::app::actions::{Action, ExerciseAction, MenuAction, PracticeAction, RouteAction};
use crate::app::document::Edit;
use crate::app::persistence::Slot;
use crate::app::persistence::practice_settings::PracticeSettings;
use crate::app::scene::{BoardInput, Shortcut};
use crate::app::tab::Tab;
use crate::app::tests::{Visit, square};
use crate::app::workspace::{ProblemField, WorkspaceAction};
use crate::board::{Safety, Size, Square};
use crate::exercises::{Difficulty, ExerciseKind, Hint, Recipe};

impl Visit {
    pub(crate) fn best_route(&self) -> Vec<Square> {
        self.attempt().unwrap().course().best_route()
    }

    pub(crate) fn hop(&mut self, squares: &[Square]) -> &mut Self {
        squares.iter().fold(self, |visit, &square| visit.act(Action::Pick(square)))
    }

    pub(crate) fn solve(&mut self) -> &mut Self {
        self.hop(&self.best_route()[1..])
    }

    fn look_at(&mut self, tab: Tab) -> &mut Self {
        self.act(Action::ShowTab(tab)).act(Action::ShowTab(Tab::Practice))
    }

    /// Without the fingerprints of the solved exercises.
    fn stored_records(&mut self) -> &str {
        self.stored(Slot::Records).split("&counted=").next().unwrap()
    }

    fn streak(&self) -> u64 {
        self.app.workspace().records.streak
    }
}

/// With a streak of 1, at the start of a second exercise.
fn on_a_streak() -> Visit {
    let mut visit = Visit::to("tab=practice");
    visit.act(MenuAction::NewExercise).solve().act(MenuAction::NewExercise);
    visit
}

#[test]
fn an_unaided_first_try_extends_the_streak_even_across_a_reload() {
    assert_eq!(on_a_streak().solve().streak(), 2);
    let mut visit = on_a_streak();
    let best = visit.best_route();
    assert_eq!(visit.hop(&best[1..2]).reload().hop(&best[2..]).streak(), 2);
}

#[test]
fn an_exercise_that_is_solved_in_a_duplicated_browser_tab_too_counts_once() {
    let mut first = on_a_streak();
    let mut duplicate = first.clone();
    *duplicate.stored(Slot::Records) = first.solve().stored(Slot::Records).clone();
    assert_eq!(duplicate.solve().stored_records(), "v=2&solved=2&streak=2&longest=2");
}

#[test]
fn the_queen_is_moved_from_within_the_drill() {
    let mut visit = Visit::to("tab=practice");
    visit.act(MenuAction::StartDrill).act(MenuAction::TypeQueen("z9".into()));
    assert_eq!((visit.link(), visit.alert().contains("z9")), ("drill=d5&tab=practice", true));
    assert_eq!(visit.act(MenuAction::TypeQueen("E4".into())).link(), "drill=e4&tab=practice");
}

#[test]
fn the_worksheets_of_the_tour_and_the_drill_state_their_task() {
    for (link, task) in [
        ("from=a1&drill=tour&tab=practice", "From a1, land on every square once"),
        (
            "from=a1&algo=tour&closed=1",
            "From a1, land on every square once, and end a move from there",
        ),
        (
            "drill=d5&tab=practice",
            "From h8, visit each safe square, right to left and top to bottom, avoiding attacked squares",
        ),
    ] {
        assert_eq!(Visit::to(link).act(WorkspaceAction::ToggleWorksheet).caption(), task);
    }
}

#[test]
fn a_detour_an_undo_a_hint_or_a_look_elsewhere_ends_the_streak() {
    let best = on_a_streak().best_route();
    assert_eq!(on_a_streak().hop(&[best[1], best[0]]).solve().streak(), 0);
    assert_eq!(on_a_streak().hop(&[best[1]]).act(Action::Undo).reload().solve().streak(), 0);
    assert_eq!(on_a_streak().act(ExerciseAction::Hint).solve().streak(), 0);
    for tab in [Tab::Route, Tab::Learn, Tab::Test] {
        assert_eq!(on_a_streak().look_at(tab).reload().solve().streak(), 0);
    }
    let mut visit = on_a_streak();
    visit
        .act(Action::ShowTab(Tab::Route))
        .act(RouteAction::NextRoute)
        .act(Action::ShowTab(Tab::Practice));
    assert_eq!(visit.solve().streak(), 0);
}

#[test]
fn leaving_after_a_hint_ends_the_streak() {
    assert_eq!(on_a_streak().act(ExerciseAction::Hint).act(MenuAction::NewExercise).streak(), 0);
}

#[test]
fn giving_up_cannot_be_walked_away_from() {
    let mut visit = on_a_streak();
    assert!(visit.act(ExerciseAction::GiveUp).reload().status().starts_with("The best takes"));
    assert!(visit.act(MenuAction::NewExercise).back().status().starts_with("The best takes"));
    assert_eq!(visit.act(ExerciseAction::TryAgain).reload().solve().streak(), 0);
}

#[test]
fn an_exercise_that_left_the_board_is_no_longer_at_stake() {
    let mut visit = on_a_streak();
    visit
        .act(Action::Edit(Edit::SetSafety(Safety::NeverAttacked)))
        .act(ExerciseAction::GiveUp)
        .back();
    assert_eq!(visit.solve().streak(), 1);
}

#[test]
fn a_pair_that_the_app_did_not_set_leaves_the_streak_alone_and_is_solved_once() {
    let mut visit = on_a_streak();
    for _ in 0..2 {
        visit
            .go_to("from=a1&to=b3&tab=practice")
            .click("b3")
            .act(ExerciseAction::TryAgain)
            .click("b3")
            .reload();
    }
    visit.go_to("from=a1&to=c2&tab=practice").act(ExerciseAction::Hint).act(ExerciseAction::GiveUp);
    visit.act(MenuAction::StartDrill).act(ExerciseAction::Hint).act(ExerciseAction::GiveUp);
    assert_eq!(visit.stored_records(), "v=2&solved=2&streak=1&longest=1");
}

#[test]
fn a_board_with_few_pairs_cannot_be_farmed() {
    // The 3x2 board has two knight's moves, each of which can be made both ways.
    let mut visit = Visit::to("size=3x2&tab=practice");
    for _ in 0..20 {
        visit.act(MenuAction::NewExercise).solve();
    }
    assert_eq!(visit.streak(), 4);
}

#[test]
fn taps_and_keys_leave_a_finished_exercise_alone() {
    for finish in [ExerciseAction::GiveUp.into(), Action::Pick(square("b3"))] {
        let mut visit = Visit::to("from=a1&to=b3&tab=practice");
        let status = visit.act(finish).status();
        visit
            .click("e4 b3 a1")
            .act(Action::Board(BoardInput::Shortcut(Shortcut::RandomPair, square("e4"))));
        assert_eq!((visit.status(), visit.link()), (status, "from=a1&to=b3&tab=practice"));
    }
}

#[test]
fn the_drill_is_timed_from_its_first_hop_outlasts_reload_and_back_and_is_recorded() {
    let mut visit = Visit::to("drill=d5&tab=practice");
    assert_eq!(visit.click("f7").error(), "f7 is guarded by the queen on d5.");
    let best = visit.best_route();
    visit
        .hop(&best[1..50])
        .reload()
        .hop(&best[50..100])
        .act(MenuAction::NewExercise)
        .back()
        .hop(&best[100..]);
    assert_eq!(visit.status(), "Solved in 158 moves and 1:19: the best possible.");
    assert_eq!(visit.stored_records(), "v=2&solved=0&streak=0&longest=0&drill.d5=158,79500");
}

#[test]
fn clearing_the_records_can_be_undone() {
    let mut visit = on_a_streak();
    assert_eq!(
        visit.act(MenuAction::ClearRecords).stored_records(),
        "v=2&solved=0&streak=0&longest=0"
    );
    assert_eq!(visit.act(Action::Undo).reload().streak(), 1);
    visit.act(MenuAction::ClearRecords).solve().act(MenuAction::UndoClear);
    assert_eq!(visit.stored_records(), "v=2&solved=2&streak=1&longest=1");
}

#[test]
fn the_difficulty_is_remembered() {
    let mut visit = Visit::to("tab=practice");
    let settings = PracticeSettings {
        recipe: Recipe { kind: ExerciseKind::Enemies, difficulty: Difficulty::Hard },
        shows_hops: false,
    };
    assert_eq!(
        visit.act(PracticeAction::ChangeSettings(settings)).reload().app.practice.chooser.settings,
        settings
    );
    assert_eq!(PracticeSettings::read("v=1&difficulty=hard&enemies=true"), settings);
}

#[test]
fn a_damaged_attempt_is_begun_again() {
    let mut visit = Visit::to("from=a1&to=c5&tab=practice");
    let attempts = visit.click("b3").stored(Slot::Attempts);
    *attempts = attempts.replace("b3", "h8");
    assert_eq!(visit.reload().status(), "Hop the knight from a1 to c5.");
}

#[test]
fn a_drill_under_way_outlasts_its_own_button_and_an_edit_that_is_undone() {
    let mut visit = Visit::to("drill=d5&tab=practice");
    let status = visit.click("g6 f8 h7").status();
    assert_eq!(visit.act(MenuAction::StartDrill).status(), status);
    assert_ne!(visit.act(Action::Edit(Edit::ToggleWall(square("a1")))).status(), status);
    assert_eq!(visit.act(Action::Undo).status(), status);
}

#[test]
fn a_tour_can_be_played_by_its_hints_and_outlasts_a_reload() {
    let mut visit = Visit::to("size=5x5&tab=practice");
    assert_eq!(visit.act(MenuAction::StartTour).link(), "from=a1&size=5x5&drill=tour&tab=practice");
    visit.click("c2 a1");
    assert_eq!(visit.error(), "a1 has been visited already.");
    assert!(visit.reload().status().ends_with("The knight is on c2, with 23 squares to go."));
    while let Some(Hint::Hop(hint)) =
        visit.act(ExerciseAction::Hint).app.practice.attempt().unwrap().hint
    {
        visit.hop(&[hint]);
    }
    assert_eq!(
        (visit.status().as_str(), visit.app.workspace().records.solved),
        ("A tour: all 25 squares, once each.", 1)
    );
}

#[test]
fn a_tour_tells_of_a_dead_end_and_undo_leads_out() {
    let mut visit = Visit::to("from=b3&algo=tour&tab=practice");
    assert_eq!(
        visit.click("d4 c2 a1").status(),
        "Dead end on a1, with 60 squares to go. Undo takes a hop back."
    );
    assert!(
        visit
            .act(Action::Undo)
            .click("e3")
            .act(ExerciseAction::Hint)
            .status()
            .starts_with("Hint: no way to finish")
    );
    assert!(
        visit
            .act(Action::Undo)
            .act(Action::Undo)
            .act(ExerciseAction::Hint)
            .status()
            .starts_with("Hint: hop to")
    );
}

#[test]
fn a_start_with_no_tour_says_why_and_takes_another() {
    let mut visit = Visit::to("from=b1&size=5x5&tab=practice");
    let refusal = visit.act(MenuAction::StartTour).status();
    assert!(refusal.starts_with("No tour: each move changes colour"), "{refusal}");
    assert!(refusal.ends_with("There is one from a1."), "{refusal}");
    assert!(visit.click("c3").status().ends_with("on c3, with 24 squares to go."));
    let on_4x4 = Visit::to("from=b1&size=4x4&drill=tour&tab=practice").status();
    assert!(on_4x4.ends_with("on only one colour."), "{on_4x4}");
}

#[test]
fn a_hint_at_a_tours_dead_end_says_how_far_to_go_back_until_that_is_done() {
    let mut visit = Visit::to("from=d4&drill=tour&tab=practice");
    visit.click("f5 e3 c2 b4 d3 c5 b3 a1").act(ExerciseAction::Hint);
    assert_eq!(
        visit.status(),
        "Hint: no way to finish was found from here. Undo 5 hops, back to c2."
    );
    // From c2 it must go to a1, which has the wrong colour to be the last square.
    visit.act(Action::Undo).act(Action::Undo).act(Action::Undo);
    assert!(visit.act(Action::Undo).status().ends_with("Undo 1 hop, back to c2."));
    assert!(visit.act(Action::Undo).status().starts_with("Land on every square"));
    assert!(visit.act(ExerciseAction::Hint).status().starts_with("Hint: hop to"));
}

#[test]
fn reset_starts_the_exercise_again_and_undo_brings_the_hops_back() {
    for link in ["from=a1&to=h8&walls=d4&tab=practice", "from=a1&drill=tour&tab=practice"] {
        let mut visit = Visit::to(link);
        let at_start = visit.status();
        let after_two = visit.click("b3 c5").status();
        assert_eq!(visit.act(Action::Edit(Edit::Reset)).status(), at_start);
        assert_eq!(visit.link(), link);
        assert_eq!(visit.act(Action::Undo).status(), after_two);
        visit.act(ExerciseAction::GiveUp).act(Action::Edit(Edit::Reset));
        assert_eq!(visit.reload().status(), at_start);
        assert_eq!(
            visit.act(PracticeAction::ShowMenu).act(Action::Edit(Edit::Reset)).link(),
            "tab=practice"
        );
    }
}

#[test]
fn reset_cannot_save_a_streak() {
    let mut visit = on_a_streak();
    let first_hop = visit.best_route()[1];
    assert_eq!(visit.hop(&[first_hop]).act(Action::Edit(Edit::Reset)).solve().streak(), 0);
}

#[test]
fn a_tour_that_is_resized_is_still_a_tour() {
    let mut visit = Visit::to("from=b1&drill=tour&tab=practice");
    let resize = |side| PracticeAction::ResizeTour(Size::new(side, side).unwrap());
    assert!(visit.act(resize(6)).status().ends_with("on b1, with 35 squares to go."));
    // The 5x5 board has no tour from b1.
    assert!(visit.act(resize(5)).status().ends_with("on a1, with 24 squares to go."));
    assert!(visit.enter(ProblemField::Width, "6").status().ends_with("with 29 squares to go."));
}
