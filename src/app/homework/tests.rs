use super::Homework;
use super::emblem::owner;
use super::pictures::Award;
use crate::app::actions::{
    Action, ExerciseAction, Export, HomeworkAction, MakerAction, MenuAction, RouteAction, SetToOpen,
};
use crate::app::document::link::{self, SetPage};
use crate::app::persistence::Slot;
use crate::app::scene::{BoardInput, Mark, Pose, Shortcut};
use crate::app::tab::Tab;
use crate::app::tests::{Visit, square};
use crate::exercises::{Day, ExerciseSet};

const TODAYS: Action = Action::OpenHomework(SetToOpen::Todays);
const TWO: &str = "tab=practice&set=2!to:c2;from:a1!to:h8;from:a1";
const THREE: &str = "title=Homework&set=3!to:b3;from:a1!to:c5;from:a1!stars:c2;from:a1";

impl Visit {
    pub(crate) fn homework(&self) -> &Homework {
        self.app.homework.as_ref().unwrap()
    }

    fn next(&mut self) -> &mut Self {
        self.act(ExerciseAction::Next)
    }

    pub(super) fn report(&mut self) -> &str {
        &self.act(HomeworkAction::CopyScore).clipboard
    }

    fn marks(&self) -> String {
        self.homework().card.marks()
    }

    fn sign(&mut self, name: &str) -> &mut Self {
        self.act(HomeworkAction::TypeName(name.into())).act(HomeworkAction::FinishName(name.into()))
    }

    /// Each card of the open set, as its owner and its marks.
    fn cards(&self) -> Vec<String> {
        let cards = self.homework().cards(&self.app.workspace().scores);
        cards.iter().map(|card| format!("{} {}", owner(card), card.marks())).collect()
    }

    fn finish_set(&mut self) -> &mut Self {
        while self.homework().page != SetPage::Score {
            self.solve().next();
        }
        self
    }

    fn day_streak(&mut self) -> u64 {
        let today = self.today;
        self.reload().app.workspace().records.days.current(today)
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
        pupil.act(HomeworkAction::TypeName(" Zoë\tA & B ".into())).reload().report(),
        "Zoë A & B\nHomework\n·✗✓\n1 of 3 solved, 0 in the fewest moves with no help.\n\
         Gave up on 2.\nThen went back and solved 2.\nHas not finished 1."
    );
    assert_eq!(pupil.next().solve().next().marks(), "★✗✓");
    assert!(Award::of(&pupil.homework().card.entries[1]) == Some(Award::SolvedAfterGivingUp));
    assert_eq!(pupil.homework().page, SetPage::Score);
}

#[test]
fn each_child_has_a_card_and_they_are_copied_together() {
    let mut first = Visit::to(TWO);
    first.solve().sign("Ada");
    let mut second = first.in_a_new_tab();
    assert!(second.homework().may_be_anothers_card);
    assert_eq!(second.act(HomeworkAction::NewCard).reload().marks(), "··");
    second.next().act(ExerciseAction::GiveUp).act(HomeworkAction::CopyAllScores);
    assert_eq!(
        second.clipboard,
        "Ada\nKnight exercises\n★·\n1 of 2 solved, 1 in the fewest moves with no help.\n\
         Has not finished 2.\n\n\
         Yellow sun\nKnight exercises\n·✗\n0 of 2 solved, 0 in the fewest moves with no help.\n\
         Gave up on 2.\nHas not finished 1."
    );
    assert_eq!(second.in_a_new_tab().marks(), "·✗");
    assert_eq!(first.hear_from(&mut second, Slot::Scores).reload().marks(), "★·");
}

#[test]
fn a_signed_card_with_marks_takes_another_name_only_after_rename() {
    let mut pupil = Visit::to(TWO);
    assert_eq!(pupil.sign("Ad").sign("Ada").solve().sign("Ben").cards(), ["Ada ★·"]);
    assert_eq!(pupil.act(HomeworkAction::Rename).sign("Ada L").cards(), ["Ada L ★·"]);
}

#[test]
fn a_removed_card_stays_removed_in_every_tab_until_it_is_restored() {
    let mut first = Visit::to(TWO);
    first.solve().sign("Ada").act(HomeworkAction::NewCard).sign("Ben");
    let mut second = first.in_a_new_tab();
    first.act(HomeworkAction::RemoveCard(0)).act(HomeworkAction::RemoveCard(1));
    assert!(first.homework().card.is_blank());
    assert_eq!(second.hear_from(&mut first, Slot::Scores).sign("Cy").cards(), ["Cy ··"]);
    let mut later = second.in_a_new_tab();
    assert_eq!(later.act(HomeworkAction::RestoreCard).cards(), ["Ben ··", "Cy ··"]);
    assert_eq!(later.act(HomeworkAction::RestoreCard).cards(), ["Ada ★·", "Ben ··", "Cy ··"]);
}

#[test]
fn no_card_gives_way_to_later_ones_and_the_first_64_look_different() {
    let mut club = Visit::to(TWO);
    for _ in 0..120 {
        club.solve().act(HomeworkAction::NewCard);
    }
    let cards = club.reload().cards();
    assert_eq!(cards.len(), 120);
    assert_eq!(cards[..64].iter().collect::<std::collections::BTreeSet<_>>().len(), 64);
}

#[test]
fn two_tabs_that_write_over_each_other_keep_both_marks() {
    let mut first = Visit::to(TWO);
    let mut second = first.in_a_new_tab();
    first.solve();
    second.next().act(ExerciseAction::GiveUp);
    assert_eq!(first.hear_from(&mut second, Slot::Scores).in_a_new_tab().marks(), "★✗");
    assert_eq!(second.hear_from(&mut first, Slot::Scores).marks(), "★✗");
    assert_eq!(first.stored(Slot::Scores), second.stored(Slot::Scores));
}

#[test]
fn a_tab_that_was_not_told_of_a_mark_does_not_write_over_it() {
    let mut first = Visit::to(TWO);
    let mut asleep = first.in_a_new_tab();
    *asleep.stored(Slot::Scores) = first.act(ExerciseAction::GiveUp).stored(Slot::Scores).clone();
    assert_eq!(asleep.solve().next().solve().in_a_new_tab().marks(), "✗★");
}

#[test]
fn a_trial_marks_nothing_even_after_a_reload_and_the_link_is_still_homework() {
    let mut coach = Visit::to(TWO);
    coach.act(ExerciseAction::GiveUp).go_to("tab=practice&maker=1");
    coach.act(MakerAction::OpenLink(TWO.into()));
    let before = [Slot::Scores, Slot::Records].map(|slot| coach.stored(slot).clone());
    assert_eq!(coach.act(Action::OpenHomework(SetToOpen::Own)).solve().next().marks(), "★·");
    assert!(coach.reload().solve().sign("Coach").homework().is_a_trial);
    assert_eq!([Slot::Scores, Slot::Records].map(|slot| coach.stored(slot).clone()), before);
    assert!(!coach.in_a_new_tab().homework().is_a_trial);
    assert!(coach.act(Action::LeaveHomework).app.practice.is_making_a_set());
    assert_eq!(coach.go_to(TWO).solve().reload().marks(), "✗★");
}

#[test]
fn an_answer_in_the_maker_or_in_its_key_is_help() {
    for (look, marks) in
        [(MakerAction::Show(1).into(), "★✓"), (Action::Export(Export::Print), "✓✓")]
    {
        let mut pupil = Visit::to(TWO);
        pupil.act(Action::LeaveHomework).act(MenuAction::ShowMaker);
        pupil.act(MakerAction::OpenLink(TWO.into())).act(look);
        assert_eq!(pupil.go_to(TWO).finish_set().marks(), marks);
    }
}

#[test]
fn the_card_that_the_last_release_put_away_is_a_card_again() {
    let mut pupil = Visit::to("");
    *pupil.stored(Slot::Scores) = "v=1&set=213412d26c68a24d+·✓·&name=Ben&help=010&hops=c2,b3+c5,\
        &set=213412d26c68a24d-cleared+★··&name=Ada+%26set%3D&help=000&hops=b3,,"
        .into();
    assert_eq!(pupil.reload().go_to(THREE).status(), "Hop the knight from c2 to b3.");
    assert!(pupil.report().contains("Had help on 2."));
    pupil.act(ExerciseAction::GiveUp);
    assert!(pupil.stored(Slot::Scores).starts_with("v=2&"));
    assert_eq!(pupil.in_a_new_tab().cards(), ["Ben ✗✓·", "Ada &set= ★··"]);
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
    pupil.next().act(Action::LeaveHomework).act(Action::ShowTab(Tab::Route));
    assert_eq!(pupil.link(), "");
    pupil.reload().click("d4 e6 a1 h8").act(RouteAction::NextRoute);
    let way_back = pupil.app.way_back_to_homework().unwrap().to_string();
    assert_eq!(pupil.go_to(&way_back).solve().next().next().solve().marks(), "★✓");
    assert_eq!(pupil.act(Action::LeaveHomework).app.way_back_to_homework(), None);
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
        assert_eq!(pupil.app.workspace().problem().ends.to, Some(square("e6")));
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
    first.act(ExerciseAction::Hint);
    assert_eq!(second.hear_from(&mut first, Slot::Scores).solve().marks(), "·✓");
}

#[test]
fn todays_five_keep_a_day_streak_and_their_result_gives_no_answer_away() {
    let mut visit = Visit::to("tab=practice");
    let streaks = [20_812, 20_812, 20_813, 20_815].map(|day| {
        visit.today = Day(day);
        visit.act(TODAYS).finish_set().day_streak()
    });
    assert_eq!(streaks, [1, 1, 2, 1]);
    let result =
        "Today's five, 2026-12-28\n★★★★★\n5 of 5 solved, 5 in the fewest moves with no help.";
    let link = link::write_set(ExerciseSet::daily(visit.today).into(), None);
    assert_eq!(visit.report(), format!("{result}\n#{link}"));
    assert_eq!(visit.app.way_back_to_homework(), None);
}

#[test]
fn yesterdays_five_can_be_finished_after_todays() {
    let mut visit = Visit::to("tab=practice");
    visit.act(TODAYS).finish_set().today.0 += 1;
    visit.act(TODAYS).solve().today.0 += 1;
    assert_eq!(visit.act(TODAYS).finish_set().day_streak(), 1);
    assert_eq!(visit.act(Action::OpenHomework(SetToOpen::Yesterdays)).marks(), "★····");
    assert_eq!(visit.finish_set().day_streak(), 3);
}

#[test]
fn today_can_be_earned_again_after_the_records_are_cleared() {
    let mut visit = Visit::to("tab=practice");
    visit.act(TODAYS).finish_set().act(Action::LeaveHomework);
    assert_eq!(visit.act(MenuAction::ClearRecords).day_streak(), 0);
    assert_eq!(visit.act(TODAYS).day_streak(), 1);
}
