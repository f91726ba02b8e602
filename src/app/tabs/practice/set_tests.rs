//! Stars as an exercise, sets, and today's five.

use super::model::Screen;
use crate::app::actions::{
    Action, ExerciseAction, MakerAction, MenuAction, PracticeAction, ScoreAction,
};
use crate::app::document::link::write_exercises;
use crate::app::scene::Mark;
use crate::app::stored::Slot;
use crate::app::stored::practice_settings::PracticeSettings;
use crate::app::tests::{Visit, square};
use crate::practice::{Day, ExerciseSet, Kind, Recipe};

const TITLE: &str = "<b>Week 1</b> & 50% ~ \"é\" #+;!?";

impl Visit {
    fn make(&mut self, action: MakerAction) -> &mut Self {
        self.act(action)
    }

    fn choose(&mut self, kind: Kind, shows_hops: bool) -> &mut Self {
        self.act(PracticeAction::ChangeSettings(PracticeSettings {
            recipe: Recipe { kind, ..Recipe::default() },
            shows_hops,
        }))
    }

    fn place(&self) -> Option<(usize, usize)> {
        self.app.practice.place_in_set().map(|(set, index)| (index + 1, set.exercises.len()))
    }
}

/// With a set of a position of the coach's own, and six of each kind but one.
fn coach() -> Visit {
    let mut visit = Visit::to("from=a1&to=h8&walls=b3&stars=d4&fen=8/8/8/2p5/3p4/8/8/8_w&trades=1");
    visit.make(MakerAction::AddProblem);
    assert!(visit.alert().contains("can be solved"));
    visit
        .go_to("from=a1&to=h8&walls=b3&stars=c5,d4&fen=8/8/8/2p5/3p4/8/8/8_w&trades=1")
        .make(MakerAction::AddProblem);
    for kind in [Kind::Maze, Kind::Enemies, Kind::Stars] {
        visit.choose(kind, false).make(MakerAction::Generate(6));
    }
    visit.make(MakerAction::Retitle(TITLE.into())).make(MakerAction::CopyLink);
    visit
}

#[test]
fn stars_are_an_exercise_with_hints_and_dots() {
    let mut visit =
        Visit::to("from=a1&to=a1&stars=c5,d4&fen=8/8/8/2p5/3p4/8/8/8_w&safe=1&tab=practice");
    assert_eq!(visit.status(), "Collect 2 stars, then go to a1, avoiding attacked squares.");
    let scene = visit.choose(Kind::Pair, true).click("b3").app.scene();
    assert_eq!(
        ["c5", "d4"].map(|name| scene.contents(square(name)).mark),
        [Mark::Reachable, Mark::None]
    );
    assert_eq!(
        visit.click("c5").reload().status(),
        "Collect 1 more star, then go to a1, avoiding attacked squares."
    );
    assert_eq!(visit.act(ExerciseAction::Hint).status(), "Hint: hop to b3.");
    assert_eq!(visit.click("b3 d4 c2 a1").status(), "Solved in 6 moves: the best possible.");
}

#[test]
fn a_hint_at_a_dead_end_says_to_take_a_hop_back() {
    // The start is attacked, so the knight cannot return to it, and c2's other ways are walls.
    let mut visit =
        Visit::to("from=a1&to=c5&walls=e1,e3,d4,b4&fen=r7/8/8/8/8/8/8/8_w&safe=1&tab=practice");
    assert!(visit.click("c2").act(ExerciseAction::Hint).status().contains("Take a hop back"));
    assert_eq!(visit.act(Action::Undo).act(ExerciseAction::Hint).status(), "Hint: hop to b3.");
}

#[test]
fn the_set_outlasts_a_reload_and_its_link_holds_all_of_it_however_it_is_encoded() {
    let mut coach = coach();
    let set = coach.app.practice.maker.set.clone();
    assert_eq!((set.exercises.len(), set.title.as_str()), (19, TITLE));
    assert_eq!(coach.reload().app.practice.maker.set, set);
    let encoded =
        percent_encoding::utf8_percent_encode(&coach.clipboard, percent_encoding::NON_ALPHANUMERIC);
    for link in
        [coach.clipboard.clone(), encoded.to_string(), coach.clipboard.replace('&', "&amp;") + ")."]
    {
        let pupil = Visit::to(&link);
        assert_eq!(
            (pupil.app.practice.sets.current.as_ref(), pupil.alert()),
            (Some(&set), String::new())
        );
    }
}

#[test]
fn a_set_is_reordered_and_removals_can_be_undone() {
    let mut coach = coach();
    let before = coach.app.practice.maker.set.exercises.clone();
    coach
        .make(MakerAction::Swap(0))
        .make(MakerAction::Remove(2))
        .make(MakerAction::Clear)
        .make(MakerAction::UndoRemoval);
    assert_eq!(
        coach.reload().app.practice.maker.set.exercises[..3],
        [1, 0, 3].map(|at| before[at].clone())
    );
    assert!(
        coach
            .make(MakerAction::Generate(12))
            .make(MakerAction::Generate(6))
            .alert()
            .contains("at most 24")
    );
}

#[test]
fn a_pupil_can_leave_and_come_back_and_their_own_set_is_untouched() {
    let mut pupil = coach();
    let own = pupil.stored(Slot::Set).clone();
    let link = "title=Homework&set=3!to:b3;from:a1!to:c5;from:a1!stars:c2;from:a1";
    assert_eq!(pupil.go_to(link).solve().act(ExerciseAction::Next).reload().place(), Some((2, 3)));
    pupil.act(ExerciseAction::GiveUp).act(ExerciseAction::TryAgain).solve().go_to("from=h1");
    pupil.stored(Slot::Attempts).clear();
    assert_eq!(pupil.reload().go_to(link).place(), Some((3, 3)));
    pupil.click("b3 d4 c2").act(ExerciseAction::Next).act(ScoreAction::Copy);
    assert_eq!(
        pupil.clipboard,
        "Homework\n★✗✓\n2 of 3 solved, 1 in the fewest moves with no help."
    );
    assert!(matches!(pupil.reload().app.practice.screen, Screen::Score(_)));
    assert_eq!(*pupil.stored(Slot::Set), own);
}

#[test]
fn a_damaged_or_oversized_link_loads_what_it_can_and_names_the_rest() {
    let thirty: String = (0..30).map(|at| format!("!to:h8;from:{},{}", at % 8, at / 8)).collect();
    for (set, kept, alert) in [
        ("3!to:b3;from:a1!to:z9;from:a1!to:c2;from:a1".into(), 2, "Exercise 2, for its to:"),
        (
            "2!size:3x3;to:b2;from:a1!to:c2;from:a1".into(),
            1,
            "Exercise 1: A set takes a pair or stars that can be solved",
        ),
        (
            "4!to:b3;from:a1!walls:c2,d".into(),
            1,
            "2 exercises at its end, since the link was cut short.",
        ),
        (format!("30{thirty}"), 24, "6 exercises past the limit of 24."),
        (format!("2!to:b3;from:a1!walls:{}", "c2,".repeat(400_000)), 1, "1 exercise at its end"),
        (format!("1!to:b3;from:a1&title={}", "x".repeat(81)), 1, "title: A title has at most 80"),
    ] {
        let pupil = Visit::to(&format!("set={set}"));
        assert!(
            pupil.place() == Some((1, kept)) && pupil.alert().contains(alert),
            "{}",
            pupil.alert()
        );
    }
}

#[test]
fn todays_five_keep_a_day_streak_and_their_result_gives_no_answer_away() {
    let mut visit = Visit::to("tab=practice");
    let streaks = [20_812, 20_812, 20_813, 20_815].map(|day| {
        visit.today = Day(day);
        visit.act(MenuAction::StartDaily);
        while !matches!(visit.app.practice.screen, Screen::Score(_)) {
            visit.solve().act(ExerciseAction::Next);
        }
        visit.reload().app.practice.records.days.current(Day(day))
    });
    assert_eq!(streaks, [1, 1, 2, 1]);
    let result =
        "Today's five, 2026-12-28\n★★★★★\n5 of 5 solved, 5 in the fewest moves with no help.";
    assert_eq!(visit.act(ScoreAction::Copy).clipboard, result);
}

#[test]
fn a_mazes_walls_do_not_stay_for_the_next_kind() {
    let mut visit = Visit::to("tab=practice");
    assert!(visit.choose(Kind::Maze, false).act(MenuAction::NewExercise).link().contains("walls="));
    assert!(
        !visit.choose(Kind::Pair, false).act(MenuAction::NewExercise).link().contains("walls=")
    );
}

/// Everyone gets these, in every release, and a stored score is found by them.
#[test]
fn the_five_for_christmas_2026_are_these() {
    let five = write_exercises(&ExerciseSet::daily(Day(20_812)));
    let expected = [
        "to:c2;from:e6",
        "safe:1;fen:8/8/8/3q4/8/1r6/3b2q1/8_w;to:f8;from:g8",
        "walls:a1,b1,f1,a2,e2,f2,h2,a3,b3,e3,a4,b4,c4,d4,e4,f4,h4,d5,a6,b6,c6,d6,e6,f6,e7,f7,g7,\
         b8,d8,e8,h8;to:g5;from:g8",
        "safe:1;fen:4r3/5r2/8/n7/1r6/8/8/8_w;to:d1;from:b8",
        "stars:c7,g2,g6,g7,g8;from:b5",
    ];
    assert_eq!(five.split('!').skip(1).collect::<Vec<_>>(), expected);
}
