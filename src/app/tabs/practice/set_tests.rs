//! Stars and mazes as exercises, and making a set.

use crate::app::actions::{
    Action, ExerciseAction, MakerAction, MenuAction, PracticeAction, SetToOpen,
};
use crate::app::document::link::write_exercises;
use crate::app::persistence::Slot;
use crate::app::persistence::practice_settings::PracticeSettings;
use crate::app::scene::Mark;
use crate::app::tab::Tab;
use crate::app::tests::{Visit, square};
use crate::app::workspace::FieldName;
use crate::board::Board;
use crate::diagram::LineKind;
use crate::exercises::{Day, Difficulty, ExerciseKind, ExerciseSet, Recipe};

const TITLE: &str = "<b>Week 1</b> & 50% ~ \"é\" #+;!?";

impl Visit {
    fn make(&mut self, action: MakerAction) -> &mut Self {
        self.act(action)
    }

    /// The title of each of "My sets", and how many exercises it has.
    fn sets(&self) -> Vec<(&str, usize)> {
        let sets = self.app.practice.maker.my_sets();
        sets.iter().map(|set| (set.title.as_str(), set.exercise_count())).collect()
    }

    fn id_of(&self, title: &str) -> String {
        let sets = self.app.practice.maker.my_sets();
        sets.iter().find(|set| set.title == title).unwrap().id.clone()
    }

    fn own_set(&self) -> ExerciseSet {
        ExerciseSet::clone(&self.app.practice.maker.set)
    }

    fn make_titled(&mut self, title: &str, count: usize) -> &mut Self {
        self.make(MakerAction::NewSet).make(MakerAction::Retitle(title.into()));
        self.make(MakerAction::Generate(count))
    }

    pub(super) fn choose(&mut self, kind: ExerciseKind, shows_hops: bool) -> &mut Self {
        self.act(PracticeAction::ChangeSettings(PracticeSettings {
            recipe: Recipe { kind, ..Recipe::default() },
            shows_hops,
        }))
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
    for kind in [ExerciseKind::Maze, ExerciseKind::Enemies, ExerciseKind::Stars] {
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
    let scene = visit.choose(ExerciseKind::Pair, true).click("b3").app.scene();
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
    assert_eq!((set.tasks.len(), set.title.as_str()), (19, TITLE));
    assert_eq!(coach.reload().app.practice.maker.set, set);
    let encoded =
        percent_encoding::utf8_percent_encode(&coach.clipboard, percent_encoding::NON_ALPHANUMERIC);
    for link in
        [coach.clipboard.clone(), encoded.to_string(), coach.clipboard.replace('&', "&amp;") + ")."]
    {
        let pupil = Visit::to(&link);
        assert_eq!((&pupil.homework().set, pupil.alert()), (&set, String::new()));
    }
}

#[test]
fn a_set_is_reordered_and_removals_can_be_undone() {
    let mut coach = coach();
    let before = coach.app.practice.maker.set.tasks.clone();
    coach
        .make(MakerAction::MoveDown(0))
        .make(MakerAction::Remove(2))
        .make(MakerAction::Remove(5))
        .make(MakerAction::UndoRemoval);
    assert_eq!(
        coach.reload().app.practice.maker.set.tasks[..3],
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
fn sets_are_begun_copied_removed_and_restored_and_each_step_outlasts_the_tab() {
    let mut coach = Visit::to("tab=practice&maker=1");
    let week_1 = coach.make_titled("Week 1", 2).own_set();
    assert_eq!(coach.make(MakerAction::NewSet).in_a_new_tab().own_set(), ExerciseSet::default());
    let id = coach.make_titled("Week 2", 3).id_of("Week 1");
    coach.make(MakerAction::CopySet(id.clone())).make(MakerAction::Remove(0));
    assert_eq!(coach.reload().sets(), [("Week 1 (copy)", 1), ("Week 2", 3), ("Week 1", 2)]);
    assert_eq!(coach.make(MakerAction::OpenSet(id.clone())).in_a_new_tab().own_set(), week_1);

    let mut later = coach.make(MakerAction::RemoveSet(id)).in_a_new_tab();
    assert_eq!(later.sets(), [("Week 1 (copy)", 1), ("Week 2", 3)]);
    assert_eq!(later.make(MakerAction::RestoreSet).reload().own_set(), week_1);
}

#[test]
fn sets_that_two_tabs_make_at_once_are_both_kept() {
    let mut first = Visit::to("tab=practice&maker=1");
    let mut second = first.act(Action::CheckDate).in_a_new_tab();
    first.make_titled("Juniors", 1);
    second.make_titled("Seniors", 2);
    assert_eq!(first.hear_from(&mut second, Slot::Set).own_set().title, "Juniors");
    assert_eq!(first.reload().sets().len(), 2);
}

#[test]
fn the_set_of_the_last_release_is_the_first_of_my_sets() {
    let mut coach = Visit::to("tab=practice&maker=1");
    *coach.stored(Slot::Set) = "v=1&title=Week+1&set=1%21to%3Ab3%3Bfrom%3Aa1".into();
    assert_eq!(write_exercises(&coach.reload().own_set()), "1!to:b3;from:a1");
    assert_eq!(coach.make_titled("Week 2", 3).reload().sets(), [("Week 2", 3), ("Week 1", 1)]);
}

#[test]
fn an_exercise_is_replaced_where_it_stands_and_that_can_be_undone_after_a_new_title() {
    let mut coach = coach();
    let before = coach.own_set().tasks;
    for index in 0..before.len() {
        let after = coach.make(MakerAction::Regenerate(index)).own_set().tasks;
        assert_ne!(after[index], before[index]);
        assert_eq!(after[index].stars.is_empty(), before[index].stars.is_empty());
        assert_eq!(after[index + 1..], before[index + 1..]);
    }
    coach.go_to("from=a1&to=b3").make(MakerAction::ReplaceWithProblem(3));
    assert_eq!(coach.own_set().tasks[3].target, Some(square("b3")));
    assert!(coach.make(MakerAction::ReplaceWithProblem(4)).alert().contains("already"));
    coach.make(MakerAction::Retitle("Week 2".into()));
    for _ in 0..=before.len() {
        coach.make(MakerAction::UndoRemoval);
    }
    assert_eq!((coach.own_set().tasks, coach.own_set().title.as_str()), (before, "Week 2"));
}

#[test]
fn a_generated_set_rises_unless_the_coach_has_put_it_in_another_order() {
    let mut coach = Visit::to("tab=practice");
    coach
        .choose(ExerciseKind::Maze, false)
        .make(MakerAction::Generate(6))
        .make(MakerAction::Generate(6));
    let pars: Vec<_> = coach.own_set().tasks.iter().map(|task| task.par()).collect();
    assert!(pars.is_sorted() && pars[0] < pars[11], "{pars:?}");
    for index in 0..11 {
        coach.make(MakerAction::MoveDown(index));
    }
    let own_order = coach.own_set().tasks;
    assert_eq!(coach.make(MakerAction::Generate(6)).own_set().tasks[..12], own_order);
}

#[test]
fn a_pupils_link_leaves_the_set_that_is_being_made_alone() {
    let mut coach = coach();
    let own = coach.stored(Slot::Set).clone();
    coach.go_to("title=Homework&set=1!to:b3;from:a1").solve().reload();
    assert_eq!(*coach.stored(Slot::Set), own);
}

#[test]
fn the_maker_outlasts_a_reload_and_a_trial_of_the_set() {
    let mut coach = coach();
    coach.act(Action::ShowTab(Tab::Practice)).act(MenuAction::ShowMaker);
    assert!(coach.reload().app.practice.is_making_a_set());
    assert!(coach.act(Action::OpenHomework(SetToOpen::Own)).app.homework.is_some());
    assert!(coach.act(Action::LeaveHomework).app.practice.is_making_a_set());
}

#[test]
fn a_title_that_is_too_long_stays_in_its_field_and_holds_back_the_link() {
    let mut coach = coach();
    coach.clipboard.clear();
    coach.make(MakerAction::Retitle("x".repeat(81))).make(MakerAction::CopyLink);
    assert_eq!(coach.app.workspace().refused.get(FieldName::SetTitle).unwrap().len(), 81);
    assert_eq!(coach.clipboard, "");
    coach.make(MakerAction::Retitle("x".repeat(80))).make(MakerAction::CopyLink);
    assert!(coach.clipboard.contains(&"x".repeat(80)));
}

#[test]
fn a_coachs_link_opens_in_the_maker_however_it_was_carried_and_costs_no_other_set() {
    let first = coach();
    let address = format!("https://example.org/knight/#{}", first.clipboard);
    let encoded =
        percent_encoding::utf8_percent_encode(&address, percent_encoding::NON_ALPHANUMERIC);
    for text in [
        address.clone(),
        first.clipboard.clone(),
        format!("Week #1:\u{a0}<{address}>. Enjoy! #chess"),
        format!("{}\r\n{}\r\n", &address[..70], &address[70..]),
        format!("{address}\nSee you on Monday"),
        format!("https://mail.example.org/?url={encoded}&data=5"),
    ] {
        let mut coach = Visit::to("from=a1&to=b3");
        coach.make(MakerAction::AddProblem).make(MakerAction::OpenLink(text.clone()));
        assert_eq!(coach.app.practice.maker.set, first.app.practice.maker.set, "{text}");
        assert_eq!(coach.make(MakerAction::OpenLink(text)).reload().sets(), [(TITLE, 19), ("", 1)]);
    }
    let mut coach = coach();
    for (text, alert) in
        [(&address[..400], "not opened. It was cut short"), ("#from=a1", "not a set's link")]
    {
        assert!(coach.make(MakerAction::OpenLink(text.into())).alert().contains(alert));
        assert_eq!(coach.app.practice.maker.set, first.app.practice.maker.set);
    }
}

#[test]
fn a_link_of_24_mazes_is_short_and_whole() {
    let mut coach = Visit::to("tab=practice");
    coach
        .choose(ExerciseKind::Maze, false)
        .make(MakerAction::Generate(24))
        .make(MakerAction::CopyLink);
    assert!(coach.clipboard.len() < 1000, "{}", coach.clipboard);
    assert_eq!(Visit::to(&coach.clipboard).homework().set, coach.app.practice.maker.set);
}

#[test]
fn a_wall_map_counts_from_a1_and_must_be_whole() {
    assert_eq!(Visit::to("size=3x3&wallmap=901").link(), "size=3x3&walls=a1,a2,c3");
    for damaged in ["90", "9011", "9g1"] {
        assert!(Visit::to(&format!("size=3x3&wallmap={damaged}")).alert().contains("hexadecimal"));
    }
}

#[test]
fn a_beginner_has_one_hop_with_its_l_and_its_dots() {
    for kind in [ExerciseKind::Pair, ExerciseKind::Maze, ExerciseKind::Enemies, ExerciseKind::Stars]
    {
        let recipe = Recipe { kind, difficulty: Difficulty::Beginner };
        let mut visit = Visit::to("tab=practice");
        visit.act(PracticeAction::ChangeSettings(PracticeSettings { recipe, shows_hops: false }));
        let [from, to] = visit.reload().act(MenuAction::NewExercise).best_route()[..] else {
            panic!("more than one hop");
        };
        let scene = visit.app.scene();
        assert_eq!(scene.contents(to).mark, Mark::Reachable);
        assert_eq!(scene.lines[0].kind, LineKind::Guide);
        let [[start, corner], [_, end]] = scene.lines[0].hops[..] else { panic!("no L") };
        assert_eq!((start, end), (from, to));
        assert_eq!(from.x.abs_diff(corner.x) + from.y.abs_diff(corner.y), 2);
        assert!(from.x == corner.x || from.y == corner.y);
    }
}

#[test]
fn a_damaged_or_oversized_link_loads_what_it_can_and_names_the_rest() {
    let thirty: String = (0..30).map(|at| format!("!to:h8;from:{},{}", at % 8, at / 8)).collect();
    for (set, kept, alert) in [
        ("3!to:b3;from:a1!to:z9;from:a1!to:c2;from:a1".into(), 2, "Exercise 2 is damaged at to:"),
        (
            "2!size:3x3;to:b2;from:a1!to:c2;from:a1".into(),
            1,
            "Exercise 1: A set takes a pair or stars that can be solved",
        ),
        (
            "4!to:b3;from:a1!walls:c2,d".into(),
            1,
            "It was cut short, and has lost 3 exercises from its end.",
        ),
        (format!("30{thirty}"), 24, "It has 6 exercises more than the limit of 24."),
        (format!("2!to:b3;from:a1!walls:{}", "c2,".repeat(400_000)), 1, "has lost 1 exercise"),
        (format!("1!to:b3;from:a1&title={}", "x".repeat(81)), 1, "title: A title has at most 80"),
    ] {
        let pupil = Visit::to(&format!("set={set}"));
        assert!(
            pupil.homework().set.tasks.len() == kept && pupil.alert().contains(alert),
            "{}",
            pupil.alert()
        );
    }
}

#[test]
fn a_mazes_walls_never_become_the_visitors_own() {
    let in_a_maze = || {
        let mut visit = Visit::to("tab=practice");
        visit
            .choose(ExerciseKind::Maze, false)
            .act(MenuAction::NewExercise)
            .act(MenuAction::NewExercise);
        assert!(visit.choose(ExerciseKind::Pair, false).back().link().contains("walls="));
        visit.in_a_new_tab()
    };
    for action in [MenuAction::NewExercise, MenuAction::StartTour] {
        assert_eq!(*in_a_maze().act(action).app.workspace().problem().board, Board::default());
    }
    let mut builder = Visit::to("walls=d4&tab=practice");
    assert!(builder.act(MenuAction::NewExercise).link().contains("walls=d4"));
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
