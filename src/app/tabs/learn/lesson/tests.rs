use fastrand::Rng;
use pathfinding::prelude::bfs;

use super::page::Figure;
use crate::app::actions::{Action, Export, LessonAction, TestAction};
use crate::app::document::link::PartNumber;
use crate::app::persistence::Slot;
use crate::app::persistence::learn_place::{Answer, Half};
use crate::app::scene::{BoardInput, Shortcut};
use crate::app::tab::Tab;
use crate::app::tests::{Visit, square};
use crate::board::{Size, Square};
use crate::checker::messages::TextKind;

fn part(number: usize) -> Visit {
    Visit::to(&format!("lesson={number}"))
}

fn choose(visit: &mut Visit, index: usize) -> &mut Visit {
    visit.act(LessonAction::Answer(Answer::Choice(index)))
}

fn is_done(visit: &Visit) -> bool {
    visit.app.learn.lesson.right_answer().is_none()
}

/// All the words that are on the screen.
fn words(visit: &Visit) -> String {
    let lesson = &visit.app.learn.lesson;
    let page = lesson.page();
    [lesson.title(), page.idea, &visit.status(), &page.choices.join(" ")].join(" ")
}

fn chips(visit: &Visit) -> Vec<String> {
    let Figure::List { chips, .. } = visit.app.learn.lesson.page().figure else { panic!() };
    chips.iter().map(|chip| format!("{} {}", chip.text, chip.note).trim().into()).collect()
}

fn oracle_moves(side: i32, to: Square) -> usize {
    let size = Size::new(side, side).unwrap();
    let next = |at: &Square| at.hops().filter(|&next| size.contains(next)).collect::<Vec<_>>();
    bfs(&Square::new(0, 0), next, |&at| at == to).unwrap().len() - 1
}

#[test]
fn show_me_finishes_every_part_in_few_words_and_names_no_search_too_soon() {
    for number in 1..=8 {
        let mut visit = part(number);
        for _ in 0..20 {
            let words = words(&visit);
            assert!(words.split_whitespace().count() < 80, "{words}");
            let may_name = number > 4 || number == 4 && is_done(&visit);
            assert!(may_name || !words.to_lowercase().contains("-first"), "{words}");
            visit.act(LessonAction::ShowMe);
        }
        assert!(is_done(&visit), "part {number}");
    }
}

#[test]
fn any_answers_at_all_get_a_reply_can_be_finished_and_outlast_a_reload() {
    for seed in 0..70 {
        let mut rng = Rng::with_seed(seed);
        let mut visit = part(1 + seed as usize % 7);
        for _ in 0..40 {
            let squares: Vec<Square> = visit.app.scene().geometry.size.squares().collect();
            let tapped = rng.choice(squares).unwrap();
            match rng.u8(..8) {
                0 => visit.act(LessonAction::ShowMe),
                1 => choose(&mut visit, rng.usize(..5)),
                2 => visit.act(LessonAction::Answer(Answer::Tick)),
                _ => {
                    let answers = visit.app.learn.lesson.answers.len();
                    let lesson = &visit.act(Action::Pick(tapped)).app.learn.lesson;
                    let is_refused = lesson.answers.len() == answers && !lesson.is_playing();
                    assert!(!is_refused || visit.status().contains(&tapped.pair()), "{seed}");
                    &mut visit
                }
            };
        }
        assert_eq!(visit.in_a_new_tab().app.learn.lesson.answers, visit.app.learn.lesson.answers);
        for _ in 0..40 {
            visit.act(LessonAction::ShowMe);
        }
        assert!(is_done(&visit), "{seed}");
    }
}

#[test]
fn one_move_shows_the_offsets_and_which_fall_off() {
    let mut visit = part(1);
    assert!(visit.click("c5").status().starts_with("[2,2] to [2,4] is 0 in x and 2 in y"));
    assert_eq!(
        visit.click("a4").status(),
        "[2,2] plus the offset [-2,+1] is [0,3]. 7 more to find."
    );
    assert!(visit.click("a4").status().starts_with("You have found [0,3] already."));
    choose(visit.click("b5 d5 e4 e2 d1 b1 a2"), 0).click("c2 d3");
    let chips = chips(&visit);
    assert_eq!(chips.iter().filter(|chip| chip.ends_with("off")).count(), 6);
    assert_eq!([&chips[0], &chips[7]], ["[+1,+2] [5,2] off", "[-1,+2] [3,2]"]);
}

#[test]
fn the_graph_is_a_ring_that_can_be_walked_either_way() {
    for route in ["b3 c1 a2 c3", "c2 a3 c2 a3 b1 c3"] {
        let mut visit = part(2);
        assert!(choose(&mut visit, 0).click("b2").status().starts_with("[1,1] has no edge"));
        assert!(visit.click(route).status().ends_with("after 4 edges."));
        let ring = visit.app.learn.lesson.page().graph.unwrap().ring;
        assert!((0..8).all(|index| ring[index].is_hop_from(ring[(index + 1) % 8])));
    }
}

#[test]
fn the_search_circles_until_its_squares_are_marked() {
    let mut visit = part(3);
    choose(&mut visit, 0).act(LessonAction::ShowMe);
    assert_eq!(chips(&visit).concat(), "[0,0][1,2][3,3][2,1]".repeat(2) + "[0,0]");
    assert!(choose(&mut visit, 0).click("a1 b3 d4 c2").status().starts_with("[0,0] has a mark"));
    assert!(is_done(visit.click("a3")));
}

#[test]
fn each_prediction_is_judged_by_the_two_searches() {
    let best = oracle_moves(4, square("d2"));
    for (prediction, verdict) in
        [(0, "You picked “The stack”."), (1, "You were right."), (2, "You picked “No difference”.")]
    {
        let mut visit = part(4);
        choose(choose(&mut visit, prediction).act(LessonAction::ShowMe), 0)
            .act(LessonAction::ShowMe);
        let said = visit.status();
        assert!(
            said.starts_with(&format!("{verdict} The queue's route has {best} moves")),
            "{said}"
        );
    }
}

#[test]
fn the_queue_is_in_the_order_that_the_learner_gave_it() {
    let mut visit = part(5);
    assert_eq!(chips(visit.click("a1 c2 b3")), ["[2,1]", "[1,2]"]);
    assert!(visit.click("b3").status().starts_with("[1,2] must wait: [2,1]"));
    assert!(visit.click("c2 a1").status().contains("joined the queue before"));
    visit.click("d4 b4 a3 b3 c1 d2");
    assert!(!is_done(&visit));
    let moves = oracle_moves(4, square("d4"));
    assert!(visit.click("d4").status().contains(&format!("It is {moves} moves away")));
}

#[test]
fn only_the_true_layer_is_taken() {
    let right = oracle_moves(5, square("b1"));
    for layer in 1..=4 {
        let mut visit = part(6);
        choose(choose(choose(&mut visit, 0), 0), layer - 1);
        assert_eq!(is_done(&visit), layer == right);
        assert!(visit.status().contains("[1,0]"));
    }
}

#[test]
fn parents_lead_to_the_start_until_one_is_overwritten() {
    let mut visit = part(7);
    assert!(visit.click("c3").status().starts_with("In the table, the square under [1,0] is not"));
    assert!(visit.click("d2 b3 a1").status().ends_with("[0,0] [1,2] [3,1] [1,0]."));
    assert!(choose(&mut visit, 0).click("d2 b3 a1").status().contains("is not [0,0]"));
    assert!(visit.click("d2").status().contains("round for ever"));
    assert_eq!(chips(choose(&mut visit, 0))[3], "[0,0] [1,2] [3,1] [1,0]");
}

#[test]
fn learn_opens_on_the_lesson_and_then_where_you_were() {
    let mut visit = Visit::to("from=d4&to=e6");
    assert_eq!(visit.act(Action::ShowTab(Tab::Learn)).link(), "from=d4&to=e6&lesson=1");
    visit.act(LessonAction::Open(PartNumber::new(5).unwrap())).click("a1");
    assert_eq!(visit.copy(Export::Link), "lesson=5");
    assert_eq!(visit.copy(Export::Embed), "lesson=5&embed=1");
    assert_eq!(visit.stored(Slot::Learn), "v=1&half=Lesson&part=5&answers=a1");

    let mut later = visit.go_to("").in_a_new_tab();
    assert!(later.act(Action::ShowTab(Tab::Learn)).status().starts_with("You took [0,0]"));
    assert_eq!(later.act(Action::ShowHalf(Half::Explore)).link(), "tab=search");
    assert_eq!(
        later.go_to("").in_a_new_tab().act(Action::ShowTab(Tab::Learn)).link(),
        "tab=search"
    );
}

#[test]
fn back_finds_a_part_as_it_was_left() {
    let mut visit = part(5);
    visit.click("a1 c2").go_to("lesson=6").go_to("lesson=5");
    assert_eq!(chips(&visit), ["[2,1]"]);
    assert_eq!(chips(visit.act(LessonAction::StartAgain)), ["[0,0]"]);
}

#[test]
fn a_frame_begins_its_part_and_keeps_no_place() {
    let mut visit = part(5);
    let place = visit.click("a1").stored(Slot::Learn).clone();
    let mut frame = visit.go_to("lesson=5&embed=1").in_a_new_tab();
    assert_eq!(frame.app.learn.lesson.answers, []);
    assert_eq!(*frame.click("a1 b3").stored(Slot::Learn), place);
}

#[test]
fn a_part_that_is_not_there_says_so_and_damaged_storage_opens() {
    for value in ["0", "9", "x"] {
        let visit = Visit::to(&format!("lesson={value}"));
        assert!(visit.alert().contains("They run from 1 to 8") && visit.link() == "lesson=1");
    }
    let mut visit = Visit::to("");
    *visit.stored(Slot::Learn) = "v=1&half=?&part=5&answers=z99+7+tick+%3F+a1".into();
    assert_eq!(visit.reload().app.learn.lesson.answers, [Answer::Tap(square("a1"))]);
}

#[test]
fn the_lesson_leaves_the_visitors_board_alone() {
    let mut visit = Visit::to("walls=c3");
    visit.click("a1 h8").act(Action::ShowTab(Tab::Learn)).click("d5 a1").act(Action::Undo);
    visit.act(Action::Board(BoardInput::Shortcut(Shortcut::Wall, square("b2"))));
    assert_eq!(visit.reload().act(Action::ShowTab(Tab::Route)).link(), "from=a1&to=h8&walls=c3");
}

#[test]
fn your_turn_gives_an_empty_function_and_never_replaces_a_program() {
    let mut visit = part(8);
    visit.act(Action::StartProgram(TextKind::Ruby)).go_to("lesson=8");
    visit.act(Action::StartProgram(TextKind::Python));
    assert_eq!(visit.link(), "tab=check");
    assert!(visit.app.test.draft.text().contains("def knight_moves(start, target):"));
    assert_eq!(visit.stored(Slot::Program), "");

    let own = visit.app.test.draft.text().replace("pass", "queue = []");
    visit.act(TestAction::SetText(own.clone())).go_to("lesson=8");
    let mut later = visit.in_a_new_tab();
    later.act(Action::StartProgram(TextKind::JavaScript));
    assert_eq!(**later.app.test.draft.text(), own);
    assert!(later.app.workspace().confirmation.unwrap().contains("nothing was replaced"));
}
