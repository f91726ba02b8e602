use std::rc::Rc;

use super::{Edit, End, Selection};
use crate::app::actions::{Action, Export, RouteAction};
use crate::app::components::FieldText;
use crate::app::scene::BoardInput;
use crate::app::tests::{Visit, square};
use crate::app::workspace::{ProblemField, Tool, WorkspaceAction};
use crate::board::Spelling;

const TWO_KNIGHTS: &str = "fen=r5k1/8/2np4/4p3/4P3/5N2/6P1/6K1_w";

fn stroke<'a>(visit: &'a mut Visit, names: &str) -> &'a mut Visit {
    for name in names.split(' ') {
        let before = visit.link().to_owned();
        assert_eq!(visit.act(Action::Board(BoardInput::Paint(square(name)))).link(), before);
    }
    visit.act(Action::Board(BoardInput::EndStroke))
}

#[test]
fn a_pair_is_one_step_for_undo_and_for_back() {
    let mut visit = Visit::to("");
    assert_eq!(visit.click("a1 h8 b1 c3").addresses, ["", "from=a1&to=h8", "from=b1&to=c3"]);
    assert_eq!(visit.status(), "b1 to c3: 1 move");
    assert_eq!(visit.act(Action::Undo).link(), "from=a1&to=h8");
    assert_eq!(visit.act(Action::Redo).link(), "from=b1&to=c3");
}

#[test]
fn a_stroke_is_one_step_and_passes_over_the_ends() {
    let mut visit = Visit::to("from=a1&to=h8");
    visit.act(WorkspaceAction::UseTool(Tool::Wall));
    assert_eq!(stroke(&mut visit, "b1 a1 a2 b1").link(), "from=a1&to=h8&walls=b1,a2");
    assert_eq!(stroke(&mut visit, "a2 a3").link(), "from=a1&to=h8&walls=b1");
    assert_eq!(visit.act(Action::Undo).act(Action::Undo).link(), "from=a1&to=h8");
}

#[test]
fn a_target_picked_after_a_stroke_is_a_step_of_its_own() {
    let mut visit = Visit::to("");
    visit.click("a1").act(WorkspaceAction::UseTool(Tool::Wall));
    stroke(&mut visit, "b1").act(WorkspaceAction::UseTool(Tool::Pick)).click("h8");
    assert_eq!(visit.act(Action::Undo).link(), "from=a1&walls=b1");
}

#[test]
fn resizing_keeps_what_fits_and_names_the_rest() {
    let mut visit = Visit::to("from=a1&to=h8&walls=b3,g2,h2&fen=8/8/8/8/8/8/8/1p5R_w");
    assert_eq!(
        visit.enter(ProblemField::Width, "5").link(),
        "from=a1&size=5x8&walls=b3&fen=5/5/5/5/5/5/5/1p3_w"
    );
    assert!(visit.alert().contains("the target h8, 2 walls, 1 piece"));

    assert_eq!(
        visit.go_to("from=h8&to=a1").enter(ProblemField::Width, "6").link(),
        "to=a1&size=6x8"
    );
    assert!(visit.alert().contains("fits: the start h8. Undo"));
}

#[test]
fn a_refused_position_waits_in_its_field_while_the_board_is_resized() {
    let mut visit = Visit::to("");
    assert!(visit.enter(ProblemField::Position, "N7/8/8").alert().contains("3 ranks"));
    visit.enter(ProblemField::Height, "3");
    assert_eq!(
        visit.app.workspace().field_text(ProblemField::Position),
        FieldText::Refused("N7/8/8".into())
    );
    assert_eq!(visit.enter(ProblemField::Position, "N7/8/8").link(), "size=8x3&fen=N7/8/8_w");
}

/// In a position, the route that opens may not be the first.
fn without_route(link: &str) -> &str {
    link.split("&route=").next().unwrap()
}

#[test]
fn a_knight_of_the_position_keeps_travelling_until_another_is_clicked() {
    let mut visit = Visit::to(TWO_KNIGHTS);
    for (click, ends, route) in [
        ("f3", "from=f3", ""),
        ("d5", "from=f3&to=d5", "&route=4"),
        ("a8", "from=f3&to=a8", ""),
        ("f3", "from=f3", ""),
        ("c6", "from=f3&to=c6", ""),
        ("c6", "from=c6", ""),
    ] {
        assert_eq!(visit.click(click).link(), format!("{ends}&{TWO_KNIGHTS}{route}"));
    }
}

#[test]
fn swap_random_and_dragging_leave_a_position_as_it_is() {
    let mut visit = Visit::to(&format!("from=f3&to=d5&{TWO_KNIGHTS}"));
    assert!(
        visit.act(Action::Select(Selection::Swap)).alert().contains("f3 is part of the position")
    );
    visit.act(Action::Board(BoardInput::Drop(End::Start, square("b4"))));
    assert_eq!(visit.link(), format!("from=f3&to=b4&{TWO_KNIGHTS}"));
    assert_eq!(
        visit.act(Action::Select(Selection::RandomKnight)).link(),
        format!("from=c6&to=b4&{TWO_KNIGHTS}")
    );
    for _ in 0..20 {
        let link = without_route(visit.act(Action::Select(Selection::RandomPair)).link());
        assert!(
            (link.starts_with("from=f3&to=") || link.starts_with("from=c6&to="))
                && link.ends_with(TWO_KNIGHTS)
        );
    }
}

#[test]
fn the_journey_goes_on_from_a_capture_once_the_moves_are_played() {
    let mut visit = Visit::to("fen=8/8/8/3q4/8/8/8/1N4N1_w");
    assert_eq!(
        visit.click("g1 b1 d5").app.workspace().document.route().unwrap().san,
        ["Nc3", "Nxd5"]
    );
    assert_eq!(
        visit.act(Action::Edit(Edit::PlayMoves)).link(),
        "from=d5&fen=8/8/8/3N4/8/8/8/6N1_w"
    );
}

#[test]
fn pins_and_checks_are_mentioned_but_do_not_bind() {
    for (fen, caveat) in [
        ("8/8/8/8/1b6/2N5/8/4K3", "pinned to its king by the bishop on b4"),
        ("4r3/8/8/8/8/2N5/8/4K3", "in check"),
    ] {
        let visit = Visit::to(&format!("from=c3&to=d5&fen={fen}&safe=1"));
        let knight = visit.app.workspace().problem().knight().unwrap();
        assert!(knight.caveat().unwrap().describe(Spelling::Name).contains(caveat));
        assert_eq!(visit.status(), "c3 to d5: 1 move");
    }
}

#[test]
fn a_copied_fen_has_the_put_down_knight_and_the_pasted_fields_until_an_edit() {
    let pasted = "r3k2r/8/8/8/4P3/8/8/R3K2R b KQkq e3 0 12";
    let with_knight = "r3k2r/8/8/3n4/4P3/8/8/R3K2R b KQkq e3 0 12";
    let mut visit = Visit::to("");
    assert_eq!(visit.enter(ProblemField::Position, pasted).copy(Export::Fen), pasted);
    assert_eq!(visit.click("d5 h4").copy(Export::Fen), with_knight);
    assert_eq!(
        visit.enter(ProblemField::Position, pasted).copy(Export::Fen),
        with_knight,
        "Enter in the unchanged field"
    );
    visit.act(Action::Edit(Edit::Erase(square("h8"))));
    assert_eq!(visit.copy(Export::Fen), "r3k3/8/8/3n4/4P3/8/8/R3K2R b - - 0 1");
    assert_eq!(visit.act(Action::Undo).reload().copy(Export::Fen), with_knight);
}

#[test]
fn another_route_is_not_another_search() {
    let mut visit = Visit::to("from=a1&to=h8");
    let solution = visit.app.workspace().document.solution.clone();
    visit.act(RouteAction::NextRoute).act(RouteAction::TypeNumber("108".into()));
    assert_eq!(visit.link(), "from=a1&to=h8&route=108");
    assert!(Rc::ptr_eq(&solution, &visit.app.workspace().document.solution));
}

#[test]
fn stars_are_placed_solved_linked_and_played() {
    let mut visit = Visit::to("from=a1&fen=8/8/8/2p5/8/8/8/N6k_w");
    visit.act(WorkspaceAction::UseTool(Tool::Star)).click("c5 d7 e4 e4 h1");
    assert!(visit.alert().contains("h1 holds a king"));
    assert_eq!(
        (visit.status().as_str(), visit.caption().as_str()),
        ("2 stars: 3 moves", "2 stars from a1 in 3 moves")
    );
    assert_eq!(visit.copy(Export::Moves), "1. Nb3 2. Nxc5 3. Nd7");
    assert_eq!(
        visit.copy(Export::ExerciseLink),
        "from=a1&stars=c5,d7&fen=8/8/8/2p5/8/8/8/N6k_w&tab=practice"
    );
    assert_eq!(visit.act(Action::Edit(Edit::PlayMoves)).link(), "from=d7&fen=8/3N4/8/8/8/8/8/7k_w");
    assert!(visit.act(Action::Undo).enter(ProblemField::Height, "6").alert().contains("1 star"));
}

#[test]
fn picking_the_enemy_king_asks_for_check() {
    let position = "fen=4k3/4p3/8/8/8/2N5/8/8_w";
    assert_eq!(Visit::to(position).click("c3 e8").status(), "c3 to d6: 2 moves, check");
    assert_eq!(
        Visit::to(&format!("{position}&safe=1")).click("c3 e8").status(),
        "c3 to c7: 2 moves, check"
    );
    let walled = Visit::to(&format!("from=c3&to=e8&{position}&safe=1&walls=c7,g7")).status();
    assert!(walled.ends_with("it would check the king on e8."), "{walled}");
}

#[test]
fn a_pgn_with_two_positions_says_which_was_taken() {
    let mut visit = Visit::to("");
    visit.enter(
        ProblemField::Position,
        "[FEN \"8/8/8/8/8/8/8/N7 w\"]\n[CurrentPosition \"8/8/8/8/8/1N6/8/8 b\"]",
    );
    assert!(
        visit.link() == "fen=8/8/8/8/8/8/8/N7_w" && visit.alert().starts_with("Took the FEN tag")
    );
}
