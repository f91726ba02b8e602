//! Which of the shortest routes a position opens on.

use fastrand::Rng;

use super::{Visit, square};
use crate::app::actions::{Action, RouteAction};
use crate::app::document::{Document, Ends, Problem};
use crate::app::scene::{BoardInput, Mark, Pointing};
use crate::app::workspace::WorkspaceAction;
use crate::board::{Board, Color, Piece, Role, Spelling, Square};
use crate::notation::listed;

/// The last position of the game in `docs/page.md`.
const NAJDORF: &str = "fen=rn1qk2r/1p2bppp/p2pbn2/4p3/4P3/1NN1BP2/PPP3PP/R2QKB1R_w";

fn route(visit: &Visit) -> String {
    listed(&visit.app.workspace().document.route().unwrap().squares, Spelling::Name, " ")
}

#[test]
fn a_pick_opens_on_the_safest_and_an_old_link_on_the_first() {
    let mut visit = Visit::to(NAJDORF);
    visit.click("b3");
    visit.act(Action::Board(BoardInput::Point(Some(Pointing {
        square: square("d5"),
        carrying: None,
    }))));
    let scene = visit.app.scene();
    let preview: Vec<Square> = scene.arrows.iter().map(|arrow| arrow.to).collect();
    assert_eq!(listed(&preview, Spelling::Name, " "), "d2 c4 b6 d5");
    assert_eq!(scene.contents(square("d2")).mark, Mark::Reachable);
    assert!(scene.marked().iter().all(|(marked, _)| !preview.contains(marked)));

    visit.click("d5");
    assert_eq!(route(&visit), "b3 d2 c4 b6 d5");
    assert!(visit.link().contains("&route="));
    assert_eq!(route(visit.reload()), "b3 d2 c4 b6 d5");

    for number in ["", "&route=999"] {
        let old = Visit::to(&format!("from=b3&to=d5&{NAJDORF}{number}"));
        assert!(route(&old).starts_with("b3 c5 d7"));
    }
    // Route 1 has no number in a link, and must come back all the same.
    visit.act(RouteAction::TypeNumber("1".into())).click("h4").act(Action::Undo);
    assert!(route(&visit).starts_with("b3 c5 d7"));
    assert!(route(visit.reload()).starts_with("b3 c5 d7"));
}

#[test]
fn a_longer_route_that_is_safe_is_offered() {
    let mut visit = Visit::to("fen=8/8/8/8/p7/3p4/8/8_w");
    let offer = |visit: &Visit| visit.app.workspace().document.moves_of_safe_route();
    assert_eq!(offer(visit.click("a1 d4")), None, "both ways out of the corner lose");
    assert_eq!(offer(visit.click("c1 a5")), Some(4));
    visit.act(Action::ShowSafeRoute);
    assert_eq!((visit.status().as_str(), offer(&visit)), ("c1 to a5: 4 moves", None));
    assert!(
        visit.link().ends_with("&trades=1") && visit.app.diagram().svg().contains("url(#hatching)")
    );
    assert!(visit.act(WorkspaceAction::ToggleWorksheet).app.diagram().hatched.is_empty());

    let mut as_short = Visit::to(&format!("from=b3&to=d5&{NAJDORF}"));
    assert!(as_short.act(Action::ShowSafeRoute).link().ends_with("_w&route=8"));
}

#[test]
fn in_random_positions_it_is_the_one_that_listing_them_all_would_give() {
    let mut rng = Rng::with_seed(33);
    let mut not_the_first = 0;
    for _ in 0..400 {
        let mut board = Board::default();
        let mut squares: Vec<Square> = board.size().squares().collect();
        rng.shuffle(&mut squares);
        for &square in &squares[2..rng.usize(3..14)] {
            let color = if rng.u8(..3) == 0 { Color::White } else { Color::Black };
            board.put_piece(square, Piece::new(color, Role::ALL[rng.usize(..5)])).unwrap();
        }
        let ends = Ends { from: Some(squares[0]), to: Some(squares[1]) };
        let problem = Problem { board: board.into(), ends, ..Problem::default() };
        let knight = problem.knight().unwrap();
        let routes = knight.routes_to(squares[1]).unwrap();
        let safest = routes.iter().zip(1..).min_by_key(|(route, _)| knight.losses(route).len());

        let mut document = Document::default();
        let _ = document.set_problem(problem.clone());
        let shown =
            document.route().map(|route| (route.squares.clone(), route.number.to_u64().unwrap()));
        assert_eq!(shown, safest);
        not_the_first += usize::from(safest.is_some_and(|(_, number)| number > 1));
    }
    assert!(not_the_first > 50, "{not_the_first}");
}
