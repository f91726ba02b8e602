use super::Homework;
use crate::app::actions::{
    Action, ExerciseAction, HomeworkAction, MenuAction, PracticeAction, RouteAction,
};
use crate::app::document::Tab;
use crate::app::document::link::SetPage;
use crate::app::scene::{BoardInput, Mark, Pose, Shortcut};
use crate::app::stored::Slot;
use crate::app::tests::{Visit, square};
use crate::practice::Day;

const TWO: &str = "tab=practice&set=2!to:c2;from:a1!to:h8;from:a1";
const THREE: &str = "title=Homework&set=3!to:b3;from:a1!to:c5;from:a1!stars:c2;from:a1";

impl Visit {
    pub(crate) fn homework(&self) -> &Homework {
        self.app.practice.homework().unwrap()
    }

    fn next(&mut self) -> &mut Self {
        self.act(ExerciseAction::Next)
    }

    fn report(&mut self) -> &str {
        &self.act(HomeworkAction::CopyScore).clipboard
    }

    fn marks(&self) -> String {
        self.homework().card.marks()
    }

    fn finish_set(&mut self) -> &mut Self {
        while self.homework().page != SetPage::Score {
            self.solve().next();
        }
        self
    }

    fn day_streak(&mut self) -> u64 {
        let today = self.today;
        self.reload().app.practice.records.days.current(today)
    }
}

#[test]
fn help_and_hops_outlast_the_browser_tab() {
    let mut first = Visit::to(TWO);
    first.solve().next().act(ExerciseAction::Hint).click("b3");
    let mut second = first.in_a_new_tab();
    assert_eq!(second.go_to(TWO).status(), "Hop the knight from b3 to h8.");
    assert_eq!(
        second.click("c5 d7 f8 g6 h8").report(),
        "Knight exercises\n★✓\n2 of 2 solved, 1 in the fewest moves with no help.\nHad help on 2."
    );
}

#[test]
fn a_pupil_skips_comes_back_and_hands_in_part() {
    let mut pupil = Visit::to(THREE);
    assert_eq!(pupil.next().reload().homework().page, SetPage::Exercise(1));
    pupil.act(ExerciseAction::GiveUp).act(ExerciseAction::TryAgain).solve().next();
    assert_eq!(pupil.click("b3 d4 c2").next().homework().page, SetPage::Score);
    assert_eq!(
        pupil.act(HomeworkAction::Sign(" Zoë\tA & B ".into())).reload().report(),
        "Zoë A & B\nHomework\n·✗✓\n1 of 3 solved, 0 in the fewest moves with no help.\n\
         Gave up on 2.\nHas not finished 1."
    );
    assert_eq!(pupil.next().solve().next().marks(), "★✗✓");
    assert_eq!(pupil.homework().page, SetPage::Score);
}

#[test]
fn starting_again_loses_neither_childs_work() {
    let mut pupil = Visit::to(THREE);
    pupil.act(HomeworkAction::Sign("Ada".into())).solve().next().act(ExerciseAction::Hint);
    let adas = pupil.report().to_string();
    pupil.act(HomeworkAction::StartAgain).act(HomeworkAction::StartAgain);
    assert_eq!(pupil.solve().marks(), "·★·");
    let bens = pupil.report().to_string();
    assert!(!bens.contains("Ada"));
    assert_eq!(pupil.in_a_new_tab().act(HomeworkAction::UndoStartAgain).report(), adas);
    pupil.act(HomeworkAction::UndoStartAgain);
    assert_eq!(pupil.act(HomeworkAction::UndoStartAgain).report(), bens);
}

#[test]
fn scores_and_addresses_of_the_last_release_open_whole() {
    let mut pupil = Visit::to("");
    *pupil.stored(Slot::Scores) =
        "v=1&set=1+%C2%B7&set=213412d26c68a24d+%E2%98%85%E2%9C%97%C2%B7".into();
    assert_eq!(pupil.reload().go_to(THREE).marks(), "★✗·");
    assert_eq!(pupil.homework().page, SetPage::Exercise(2));
    let second = format!("from=a1&to=c5&tab=practice&{THREE}");
    assert_eq!(pupil.go_to(&second).homework().page, SetPage::Exercise(1));
}

#[test]
fn the_full_site_leads_back_and_counts_as_help_only_if_it_shows_the_exercise() {
    let mut pupil = Visit::to(TWO);
    pupil.next().act(PracticeAction::LeaveSet).act(Action::ShowTab(Tab::Route));
    assert_eq!(pupil.link(), "");
    pupil.reload().click("d4 e6 a1 h8").act(RouteAction::NextRoute);
    let way_back = pupil.app.practice.way_back_to_homework().unwrap().to_string();
    assert_eq!(pupil.go_to(&way_back).solve().next().next().solve().marks(), "★✓");
}

#[test]
fn a_wrong_pick_shakes_the_knight_and_shows_its_hops_at_no_cost() {
    let mut pupil = Visit::to(TWO);
    let scene = pupil.next().click("a2 h8").app.scene();
    assert_eq!(scene.knight.unwrap().pose, Pose::Shaking(2));
    assert_eq!(
        ["b3", "c2", "h8", "a2"].map(|name| scene.contents(square(name)).mark),
        [Mark::Reachable, Mark::Reachable, Mark::Refused, Mark::None]
    );
    assert_eq!(pupil.solve().marks(), "·★");
}

#[test]
fn keys_cannot_lead_out_of_the_homework() {
    let mut pupil = Visit::to("from=d4&to=e6");
    pupil.click("b1").act(Action::Undo).go_to(TWO);
    let random_pair = Action::Board(BoardInput::Shortcut(Shortcut::RandomPair, square("e4")));
    for action in [Action::Undo, Action::Redo, random_pair] {
        assert_eq!(pupil.act(action).status(), "Hop the knight from a1 to c2.");
        assert_eq!(pupil.app.workspace.problem().ends.to, Some(square("e6")));
    }
}

#[test]
fn stars_are_solved_only_when_they_are_reached() {
    // Each star is in reach, but each of the two rooks guards the other.
    let stars = "stars:h7,h8;safe:1;fen:7r/7r/8/8/8/8/8/8_w;from:a1";
    let mut pupil = Visit::to(&format!("set=2!to:b3;from:a1!{stars}"));
    assert!(!pupil.homework().set.tasks[1].has_been_solved());
    assert_eq!(
        pupil.solve().next().click("b3").status(),
        "This exercise cannot be solved. Skip it."
    );
    assert_eq!(pupil.next().homework().page, SetPage::Score);
}

#[test]
fn a_second_browser_tab_follows_the_first() {
    let mut first = Visit::to(TWO);
    let mut second = first.next().in_a_new_tab();
    let scores = first.act(ExerciseAction::Hint).stored(Slot::Scores).clone();
    assert_eq!(second.act(Action::Load(Slot::Scores, scores)).solve().marks(), "·✓");
}

#[test]
fn todays_five_keep_a_day_streak_and_their_result_gives_no_answer_away() {
    let mut visit = Visit::to("tab=practice");
    let streaks = [20_812, 20_812, 20_813, 20_815].map(|day| {
        visit.today = Day(day);
        visit.act(MenuAction::StartDaily).finish_set().day_streak()
    });
    assert_eq!(streaks, [1, 1, 2, 1]);
    let result =
        "Today's five, 2026-12-28\n★★★★★\n5 of 5 solved, 5 in the fewest moves with no help.";
    assert_eq!(visit.report(), result);
    assert_eq!(visit.app.practice.way_back_to_homework(), None);
}

#[test]
fn yesterdays_five_can_be_finished_after_todays() {
    let mut visit = Visit::to("tab=practice");
    visit.act(MenuAction::StartDaily).finish_set().today.0 += 1;
    visit.act(MenuAction::StartDaily).solve().today.0 += 1;
    assert_eq!(visit.act(MenuAction::StartDaily).finish_set().day_streak(), 1);
    assert_eq!(visit.act(MenuAction::FinishYesterdays).marks(), "★····");
    assert_eq!(visit.finish_set().day_streak(), 3);
}

#[test]
fn today_can_be_earned_again_after_the_records_are_cleared() {
    let mut visit = Visit::to("tab=practice");
    visit.act(MenuAction::StartDaily).finish_set().act(PracticeAction::LeaveSet);
    assert_eq!(visit.act(MenuAction::ClearRecords).day_streak(), 0);
    assert_eq!(visit.act(MenuAction::StartDaily).day_streak(), 1);
}
