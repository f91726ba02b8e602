use super::ready_boards::READY_BOARDS;
use super::replay::Replay;
use crate::app::actions::{Action, ExploreAction, Export};
use crate::app::document::Method;
use crate::app::playback::Control;
use crate::app::tests::Visit;
use crate::search::{Heuristic, Moment, SearchStatus};

#[test]
fn the_link_holds_the_algorithm_and_the_step() {
    let mut visit = Visit::to("from=a1&to=h8&tab=search");
    visit
        .act(ExploreAction::Choose(Method::Astar))
        .act(ExploreAction::Playback(Control::GoTo(3)))
        .act(ExploreAction::ShowTree(true));
    assert_eq!(visit.link(), "from=a1&to=h8&tab=search&algo=astar&step=3&tree=1");
    let status = visit.status();
    assert_eq!(visit.reload().status(), status);
    assert_eq!(visit.caption(), "A* search from a1 to h8, step 3 of 13");

    visit
        .act(ExploreAction::Playback(Control::PlayPause))
        .act(ExploreAction::Playback(Control::Tick));
    assert!(visit.link().contains("step=3") && visit.copy(Export::Link).contains("step=4"));
}

#[test]
fn a_link_with_only_an_algorithm_opens_this_tab_and_a_damaged_one_says_why() {
    assert_eq!(
        Visit::to("from=a1&to=b3&algo=DFS&step=999").link(),
        "from=a1&to=b3&tab=search&algo=dfs&step=3"
    );
    let alert = Visit::to("from=a1&algo=dijkstra&step=-1&tab=search").alert();
    assert!(
        alert.contains("algo: \"dijkstra\" is not bfs") && alert.contains("step: \"-1\""),
        "{alert}"
    );
}

#[test]
fn an_embedded_page_adds_nothing_to_the_history_of_the_page_around_it() {
    assert_eq!(
        Visit::to("algo=bfs&embed=1").click("c3 d5").addresses,
        ["from=c3&to=d5&tab=search&embed=1"]
    );
}

#[test]
fn the_first_visit_has_an_example_that_changes_no_problem() {
    let mut visit = Visit::to("tab=search");
    assert!(visit.status().starts_with("Breadth-first search from a1 to h8: press Play"));
    assert!(
        visit
            .act(ExploreAction::Playback(Control::Last))
            .status()
            .ends_with("6 moves from a1 to h8.")
    );
    assert_eq!(visit.click("c3 d5").link(), "from=c3&to=d5&tab=search");
}

#[test]
fn a_stray_tap_keeps_the_step_and_undo_brings_it_back() {
    let mut visit = Visit::to("from=a1&to=h8&tab=search&step=2");
    assert!(visit.click("g2 d4").status().starts_with("d4: queued, depth 2, parent b3."));
    assert_eq!(visit.link(), "from=a1&to=h8&tab=search&step=2");
    assert_eq!(visit.click("d4 e6").link(), "from=d4&to=e6&tab=search");
    assert_eq!(visit.act(Action::Undo).link(), "from=a1&to=h8&tab=search&step=2");
}

#[test]
fn the_conclusion_fits_what_the_table_shows() {
    for (link, conclusion) in [
        ("from=a1&to=c2&algo=dfs", "moves where 1 will do."),
        ("from=a1&to=b3&algo=dfs", "Depth-first was lucky"),
        ("from=a1&to=c5", "Breadth-first is sure of its route after 3 squares."),
        ("from=a1&to=c5&algo=astar", "after 2 squares, and breadth-first after 3."),
        ("from=b2&to=h5&algo=astar&heuristic=manhattan", "A* took 5 moves where 3 will do."),
        ("from=a1&to=a1", "on its target"),
        ("from=a1&to=b2&size=3x3", "all that it can reach: 8 squares."),
    ] {
        let learn = Visit::to(&format!("{link}&tab=search")).app.learn.explore;
        let said =
            learn.comparison.unwrap().conclusion(learn.experiment.method.algorithm().unwrap());
        assert!(said.contains(conclusion), "{link}: {said}");
    }
}

#[test]
fn a_tour_ends_on_the_tour_or_on_why_there_is_none() {
    for (link, ending) in [
        ("from=a1", "tour: every square once, in 63 moves."),
        ("from=d4&closed=1", "A closed tour: every square once, and home to d4, in 64 moves."),
        ("from=b1&size=5x5", "No tour: each move changes colour"),
        ("from=b2&size=12x4&walls=l1,l2,l3,l4", "gave up"),
    ] {
        let status = Visit::to(&format!("{link}&algo=tour&step=99999")).status();
        assert!(status.contains(ending), "{link}: {status}");
    }
}

#[test]
fn the_heuristic_is_in_the_link() {
    let mut visit = Visit::to("from=a1&to=h8&algo=astar");
    visit.act(ExploreAction::ChooseHeuristic(Heuristic::Rough));
    assert_eq!(visit.link(), "from=a1&to=h8&tab=search&algo=astar&heuristic=rough");
    assert!(visit.reload().status().ends_with("has 0 + 4."));
    assert!(Visit::to("heuristic=best").alert().contains("is not zero, rough"));
}

#[test]
fn each_ready_board_makes_its_point_and_can_be_undone() {
    let [plain, backtracks, fronts, wall, overestimate, no_route] = READY_BOARDS.map(|board| {
        let mut visit = Visit::to("from=d4&to=e6&tab=search");
        assert_eq!(visit.act(Action::OpenExample(board.link)).reload().status(), board.point);
        assert!(visit.clone().back().link().starts_with("from=d4&to=e6"));
        let Some(Replay::Search(trace, _)) = visit.app.learn.explore.replay.clone() else {
            panic!()
        };
        let conclusion =
            visit.app.learn.explore.comparison.as_ref().unwrap().conclusion(trace.algorithm);
        (trace, conclusion, visit.act(ExploreAction::Playback(Control::Last)).status())
    });
    assert_eq!(plain.0.last_step(), 15);
    let dead_ends = (0..backtracks.0.last_step()).map(|step| backtracks.0.at(step).moment);
    assert_eq!(dead_ends.filter(|&moment| moment == Moment::BackUp).count(), 2);
    assert!(fronts.1.ends_with("after 45 squares, and breadth-first after 140."));
    assert!(wall.1.starts_with("A* found a shortest route"));
    let wall_route = wall.0.route.as_ref().unwrap();
    assert!(wall.0.at(wall.0.last_step()).count(SearchStatus::Finished) > 2 * wall_route.len());
    assert!(overestimate.2.contains("5 moves from b2 to h5, where 3 will do"));
    assert!(no_route.2.contains("No route"));
}

#[test]
fn the_square_where_two_searches_meet_is_counted_once() {
    let visit = Visit::to("from=a1&to=h8&algo=bidirectional&step=999");
    let Some(Replay::Search(_, snapshot)) = visit.app.learn.explore.replay else { panic!() };
    assert_eq!(snapshot.count(SearchStatus::OnRoute), 7);
}
