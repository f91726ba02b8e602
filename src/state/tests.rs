use fastrand::Rng;

use super::*;
use crate::board::{Color, Piece, Role, Size};
use crate::notation::{Spelling, listed};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

impl State {
    fn at(fragment: &str) -> Self {
        let mut state = Self::new(1);
        state.act(Action::Open(fragment.into()));
        state
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.update(action, Outside { now: self.outside.now + 500, reduced_motion: false });
        self
    }

    fn click(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |state, name| state.act(Action::Pick(square(name))))
    }

    fn enter(&mut self, field: Field, text: &str) -> &mut Self {
        self.act(Action::Type(field, text.into()))
    }

    fn link(&self) -> String {
        self.fragment().unwrap()
    }

    fn complaint(&self) -> &str {
        &self.alert.as_ref().unwrap().message
    }
}

#[test]
fn a_pair_is_one_step_for_undo_and_for_back() {
    let mut state = State::at("");
    state.click("a1 h8 b1 c3");
    assert_eq!((state.entry, state.status().as_str()), (2, "b1 to c3: 1 move"));
    assert_eq!(state.act(Action::Undo).link(), "from=a1&to=h8");
    assert_eq!(state.act(Action::Redo).link(), "from=b1&to=c3");
}

#[test]
fn a_stroke_is_one_step_and_passes_over_the_ends() {
    let mut state = State::at("from=a1&to=h8");
    state.act(Action::UseTool(Tool::Wall));
    for name in ["b1", "a1", "a2", "b1"] {
        assert_eq!(state.act(Action::Stroke(square(name))).fragment(), None);
    }
    assert_eq!(state.act(Action::EndStroke).link(), "from=a1&to=h8&walls=b1,a2");
    state.act(Action::Stroke(square("a2"))).act(Action::Stroke(square("a3"))).act(Action::EndStroke);
    assert_eq!(state.link(), "from=a1&to=h8&walls=b1");
    assert_eq!(state.act(Action::Undo).act(Action::Undo).link(), "from=a1&to=h8");
}

#[test]
fn a_target_picked_after_a_stroke_is_a_step_of_its_own() {
    let mut state = State::at("from=a1");
    state.act(Action::UseTool(Tool::Wall)).act(Action::Stroke(square("b1"))).act(Action::EndStroke);
    state.act(Action::UseTool(Tool::Route)).click("h8");
    assert_eq!(state.act(Action::Undo).link(), "from=a1&walls=b1");
}

#[test]
fn resizing_keeps_what_fits_and_names_the_rest() {
    let mut state = State::at("from=a1&to=h8&walls=b3,g2,h2&fen=8/8/8/8/8/8/8/1p5R_w");
    assert_eq!(state.enter(Field::Width, "5").link(), "from=a1&size=5x8&walls=b3&fen=5/5/5/5/5/5/5/1p3_w");
    assert!(state.complaint().contains("the target h8, 2 walls, 1 piece"));
}

#[test]
fn a_refused_position_waits_in_its_field_while_the_board_is_resized() {
    let mut state = State::at("");
    assert!(state.enter(Field::Fen, "N7/8/8").complaint().contains("3 ranks"));
    assert_eq!(state.enter(Field::Height, "3").field(Field::Fen), ("N7/8/8".into(), true));
    assert_eq!(state.enter(Field::Fen, "N7/8/8").link(), "size=8x3&fen=N7/8/8_w");
}

#[test]
fn the_journey_goes_on_from_a_capture() {
    let mut state = State::at("fen=8/8/8/3q4/8/8/8/1N4N1_w");
    assert_eq!(state.click("g1 b1 d5").solution.san, ["Nc3", "Nxd5"]);
    state.act(Action::Playback(Control::Last)).click("d5");
    assert_eq!(state.link(), "from=d5&fen=8/8/8/3N4/8/8/8/6N1_w");
}

#[test]
fn pins_and_checks_are_mentioned_but_do_not_bind() {
    for (fen, caveat) in
        [("8/8/8/8/1b6/2N5/8/4K3", "pinned to its king by the bishop on b4"), ("4r3/8/8/8/8/2N5/8/4K3", "in check")]
    {
        let state = State::at(&format!("from=c3&to=d5&fen={fen}&safe=1"));
        assert!(state.solution.caveat.as_ref().unwrap().contains(caveat));
        assert_eq!(state.solution.moves(), 1);
    }
}

#[test]
fn only_an_unaided_first_try_extends_the_streak() {
    let streak_after = |steps: &[Practice], hops: &str| {
        let mut state = State::at("from=a1&to=d4&tab=practice");
        state.click("b3 d4").act(Action::Open("from=a1&to=c5&tab=practice".into()));
        for &step in steps {
            state.act(Action::Practice(step));
        }
        state.click(hops).records.streak
    };
    assert_eq!(streak_after(&[], "b3 c5"), 2);
    assert_eq!(streak_after(&[], "c2 a1 b3 c5"), 0);
    assert_eq!(streak_after(&[Practice::Hint], "b3 c5"), 0);
    assert_eq!(streak_after(&[Practice::GiveUp, Practice::Retry], "b3 c5"), 0);
}

#[test]
fn a_look_at_the_answer_counts_as_help() {
    let mut state = State::at("from=a1&to=b3&tab=practice");
    state.act(Action::ShowTab(Tab::Route)).act(Action::ShowTab(Tab::Practice)).click("b3");
    assert_eq!((state.records.solved, state.records.streak), (1, 0));
}

#[test]
fn a_position_that_displaces_the_start_begins_a_new_pair() {
    let mut state = State::at("from=a1&to=h8");
    assert_eq!(state.enter(Field::Fen, "8/8/8/8/8/8/8/RN6").click("b1").status(), "Knight on b1. Now pick its target.");
}

#[test]
fn the_drill_is_timed_from_its_first_hop_and_recorded() {
    let mut state = State::at("drill=d5&tab=practice");
    assert_eq!(state.click("f7").complaint(), "f7 is guarded by the queen on d5.");
    let best = state.attempt.clone().unwrap().exercise.best[1..].to_vec();
    state.click(&listed(&best, Spelling::Name, " "));
    assert_eq!(state.status(), "Solved in 158 moves and 1:18: the best possible.");
    assert_eq!(state.records.write(), "v=1&solved=0&streak=0&longest=0&drill.d5=158,78500");
}

fn random_action(state: &State, rng: &mut Rng) -> Action {
    let size = state.problem.size();
    let mut any_square = || Square::new(rng.i32(0..size.width()), rng.i32(0..size.height()));
    let (here, there) = (any_square(), any_square());
    let piece = Piece::new(rng.choice([Color::White, Color::Black]).unwrap(), rng.choice(Role::ALL).unwrap());
    let hint = state.attempt_in_view().and_then(|attempt| attempt.hint);
    let text = rng.choice(["", "0", "2", "5", "9", "65", "E4", "z9", "?", "8/8/8/3q4/8/8/8/N7 b", "N2/3/2k"]).unwrap();
    let fields = [Field::From, Field::To, Field::Width, Field::Height, Field::Fen, Field::RouteNumber, Field::Queen];
    let edits = [
        Edit::Swap,
        Edit::RandomKnight,
        Edit::RandomPair,
        Edit::ToggleSafe,
        Edit::SetTurn(piece.color),
        Edit::ClearWalls,
        Edit::ClearPieces,
        Edit::Reset,
    ];
    let steps = [
        Practice::Random,
        Practice::Drill,
        Practice::Undo,
        Practice::Hint,
        Practice::Hint,
        Practice::GiveUp,
        Practice::Retry,
    ];
    let controls = [
        Control::PlayPause,
        Control::First,
        Control::Back,
        Control::Forward,
        Control::Last,
        Control::GoTo(rng.usize(..90)),
    ];
    match rng.u8(0..24) {
        0..5 => Action::Pick(hint.unwrap_or(here)),
        5 | 6 => Action::Tick,
        7 => Action::Stroke(here),
        8 => Action::EndStroke,
        9 => Action::Edit(Edit::Drop(rng.choice([End::Start, End::Target]).unwrap(), here)),
        10 | 11 => Action::Edit(Edit::Apply(
            rng.choice([Tool::Wall, Tool::Erase, Tool::Piece(piece), Tool::Piece(piece)]).unwrap(),
            here,
        )),
        12 => Action::Edit(rng.choice(edits).unwrap()),
        13 | 14 => Action::Type(rng.choice(fields).unwrap(), text.into()),
        15 => rng.choice([Action::Undo, Action::Redo, Action::ToggleBoardEnds, Action::ShowRun(1)]).unwrap(),
        16 => rng.choice([Action::PreviousRoute, Action::NextRoute, Action::PreviousLayer, Action::NextLayer]).unwrap(),
        17 => Action::Playback(rng.choice(controls).unwrap()),
        18 => Action::ShowTab(rng.choice(Tab::CHOICES).unwrap().0),
        19 => Action::Toggle(
            rng.choice([Switch::Flipped, Switch::Distances, Switch::AllRoutes, Switch::Enemies]).unwrap(),
        ),
        20 => Action::Paste(format!(
            "{} {text}\n---\n{here} {there} [-3,99]",
            listed(&state.solution.route, Spelling::Pair, " ")
        )),
        21 => Action::Open(format!("from={here}&to={there}&route={text}&size={text}")),
        _ => Action::Practice(rng.choice(steps).unwrap()),
    }
}

/// The shortest distance by `pathfinding`, hop by hop through the rules.
fn oracle_moves(problem: &Problem) -> Option<usize> {
    let (knight, to) = (problem.knight()?, problem.to?);
    let next = |&at: &Square| at.hops().filter(|&next| knight.obstacle(next, next == to).is_none());
    pathfinding::prelude::bfs(&knight.start, next, |&at| at == to).map(|route| route.len() - 1)
}

fn assert_invariants(state: &State) {
    let (problem, route) = (&state.problem, &state.solution.route);
    assert_eq!(problem.from.is_some(), problem.knight().is_some());
    assert_eq!(route.len().checked_sub(1), oracle_moves(problem));
    if let Some(knight) = problem.knight().filter(|_| !route.is_empty()) {
        assert_eq!([route.first(), route.last()], [problem.from.as_ref(), problem.to.as_ref()]);
        assert!(route.windows(2).all(|hop| knight.refusal(hop[0], hop[1], Some(hop[1]) == problem.to).is_none()));
    }
    assert!(state.journey.step <= state.journey.last && state.journey.last == state.solution.moves());

    let reopened = link::read(&link::write(problem, state.tab));
    assert_eq!((&reopened.problem, reopened.tab, reopened.dropped), (problem, state.tab, vec![]));

    let (scene, looks) = (state.scene(), state.looks());
    assert!(scene.knight.is_none_or(|(at, _)| problem.size().contains(at)));
    if state.hides_answer() {
        assert!(scene.arrows.len() <= state.attempt.as_ref().map_or(0, Attempt::moves));
        assert!(state.web().is_empty() && state.diagram().route.is_empty());
        assert!(looks.iter().all(|look| look.hop.is_none() && !matches!(look.mark, Mark::Distance { .. })));
    }
    assert!(!state.status().is_empty());
}

#[test]
fn random_actions_keep_the_route_shortest_and_the_link_faithful() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut state = State::at("");
        state.click("a1");
        for _ in 0..400 {
            let action = random_action(&state, &mut rng);
            let (status, entry, was_playing) = (state.status(), state.entry, state.searching.playing);
            assert_invariants(state.act(action.clone()));
            if action == Action::Tick {
                assert!(state.entry == entry && (state.status() == status || was_playing));
            }
        }
        while state.can_undo() {
            assert_invariants(state.act(Action::Undo));
        }
        assert_eq!((state.problem.size(), &state.problem), (Size::STANDARD, &Problem::default()));
    }
}
