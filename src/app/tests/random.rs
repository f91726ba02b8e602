//! What must hold after any actions at all.

use fastrand::Rng;
use strum::VariantArray;

use super::Visit;
use crate::app::App;
use crate::app::actions::{
    Action, ExerciseAction, ExploreAction, HomeworkAction, LessonAction, MakerAction, MenuAction,
    PracticeAction, RouteAction, SetToOpen, TestAction,
};
use crate::app::document::link::PartNumber;
use crate::app::document::{Edit, End, Method, Problem, Selection, View};
use crate::app::persistence::learn_place::Half;
use crate::app::playback::Control;
use crate::app::scene::{BoardInput, Mark, Pointing, Shortcut};
use crate::app::tab::Tab;
use crate::app::tabs::Screen;
use crate::app::workspace::{ProblemField, WorkspaceAction};
use crate::board::{Color, Piece, Role, Safety, Spelling, Square};
use crate::diagram::LineKind;
use crate::notation::listed;

const TEXTS: [&str; 13] = [
    "",
    "0",
    "2",
    "5",
    "9",
    "65",
    "E4",
    "z9",
    "?",
    "8/8/2n5/3q4/8/8/8/N6N b",
    "N2/3/2k",
    "1. e4 e5 2. Nf3 * 1. e4 e4 * 1. d4",
    "[FEN \"8/8/8/8/8/8/8/N7 w\"] { [%cal Ga1c2,Gc2d4] } *",
];

fn any<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    rng.choice(choices).unwrap().clone()
}

fn random_action(app: &App, rng: &mut Rng) -> Action {
    if app.homework.is_some() {
        return random_homework_action(app, rng);
    }
    let document = &app.workspace().document;
    let squares: Vec<Square> = document.problem().size().squares().collect();
    let here = any(rng, &squares);
    let there = any(rng, &squares);
    let end = any(rng, &[End::Start, End::Target]);
    let piece = Piece::new(any(rng, &[Color::White, Color::Black]), any(rng, &Role::ALL));
    let hint = app
        .practice
        .attempt()
        .and_then(|attempt| attempt.hint?.square())
        .filter(|hint| squares.contains(hint));
    let text = any(rng, &TEXTS);
    let step = Control::GoTo(rng.usize(..90));
    let control = any(
        rng,
        &[Control::PlayPause, Control::First, Control::Back, Control::Forward, Control::Last, step],
    );
    let route =
        document.route().map_or(String::new(), |route| listed(&route.squares, Spelling::Pair, " "));
    let choices = match rng.u8(0..12) {
        0..3 => vec![Action::Pick(hint.unwrap_or(here))],
        3 => [
            BoardInput::Drop(end, here),
            BoardInput::Paint(here),
            BoardInput::EndStroke,
            BoardInput::Point(Some(Pointing { square: here, carrying: rng.bool().then_some(end) })),
            BoardInput::Shortcut(Shortcut::Playback(control), here),
            BoardInput::Shortcut(Shortcut::Playback(Control::Tick), here),
        ]
        .map(Action::Board)
        .into(),
        4 => [Selection::Swap, Selection::RandomKnight, Selection::RandomPair]
            .map(Action::Select)
            .into(),
        5 => [
            Edit::ToggleWall(here),
            Edit::Erase(here),
            Edit::TogglePiece(here, piece),
            Edit::ToggleStar(here),
            Edit::SetSafety(any(rng, Safety::VARIANTS)),
        ]
        .map(Action::Edit)
        .into(),
        6 => [
            Edit::SetTurn(piece.color),
            Edit::PlayMoves,
            Edit::ClearStars,
            Edit::ClearWalls,
            Edit::ClearPieces,
            Edit::Reset,
        ]
        .map(Action::Edit)
        .into(),
        7 => [
            ProblemField::From,
            ProblemField::To,
            ProblemField::Width,
            ProblemField::Height,
            ProblemField::Position,
        ]
        .map(|field| Action::Type(field, text.into()))
        .into(),
        8 => vec![
            Action::Undo,
            Action::Redo,
            Action::StepGame(rng.isize(-1..=1)),
            Action::ChooseGame(rng.usize(..4)),
            WorkspaceAction::Flip.into(),
            Action::ToggleView(any(rng, &[View::Routes, View::Distances])),
            Action::ShowTab(any(rng, Tab::VARIANTS)),
            Action::ShowTab(any(rng, Tab::VARIANTS)),
            Action::Open(format!("from={here}&to={there}&route={text}&size={text}")),
        ],
        _ => tab_actions(app.tab, text, format!("{route} {text}\n---\n{here} {there} [-3,99]")),
    };
    any(rng, &choices)
}

fn tab_actions(tab: Tab, typed: &str, output: String) -> Vec<Action> {
    match tab {
        Tab::Route => {
            use RouteAction::*;
            [PreviousRoute, NextRoute, TypeNumber(typed.into())].map(Action::from).into()
        }
        Tab::Learn => {
            use ExploreAction::*;
            let choices = Method::VARIANTS.iter().map(|&method| Choose(method));
            choices
                .chain([
                    PreviousMilestone,
                    NextMilestone,
                    ShowTree(true),
                    ShowTree(false),
                    ToggleClosed,
                ])
                .map(Action::from)
                .chain([Half::Lesson, Half::Explore, Half::Explore].map(Action::ShowHalf))
                .chain(
                    [LessonAction::ShowMe, LessonAction::Open(PartNumber::LAST)].map(Action::from),
                )
                .collect()
        }
        Tab::Test => {
            use TestAction::*;
            [SetText(output), Clear, UndoClear, ToggleRequiredEnds, ShowRun(1)]
                .map(Action::from)
                .into()
        }
        Tab::Practice => {
            use ExerciseAction::*;
            use MenuAction::*;
            let menu =
                [NewExercise, StartDrill, StartTour, ShowMaker, Continue, TypeQueen(typed.into())];
            let exercise = [TakeBack, Hint, Hint, GiveUp, TryAgain, Next];
            let maker = [
                MakerAction::AddProblem,
                MakerAction::Show(0),
                MakerAction::ReplaceWithProblem(0),
                MakerAction::Remove(1),
                MakerAction::UndoRemoval,
                MakerAction::NewSet,
            ];
            let mut actions = vec![PracticeAction::ShowMenu.into()];
            actions.extend([SetToOpen::Todays, SetToOpen::Own].map(Action::OpenHomework));
            actions.extend(menu.map(Action::from));
            actions.extend(exercise.map(Action::from));
            actions.extend(maker.map(Action::from));
            actions
        }
    }
}

/// The shortest distance by `pathfinding`, hop by hop through the rules.
fn oracle_moves(problem: &Problem) -> Option<usize> {
    let knight = problem.knight()?;
    let to = problem.ends.to?;
    let landings = knight.landings();
    let next =
        |&at: &Square| at.hops().filter(|&next| landings.obstacle(next, next == to).is_none());
    pathfinding::prelude::bfs(&knight.start, next, |&at| at == to).map(|route| route.len() - 1)
}

/// A set has the whole page, so there is little else to do.
fn random_homework_action(app: &App, rng: &mut Rng) -> Action {
    use ExerciseAction::*;
    let attempt = app.homework.as_ref().and_then(|homework| homework.attempt.as_ref());
    let here = attempt.map_or(Square::new(0, 0), |attempt| attempt.square());
    let mut actions = vec![Action::Undo, Action::Redo, Action::LeaveHomework];
    actions.extend([Hint, GiveUp, TryAgain, Next].map(Action::from));
    actions.extend([HomeworkAction::NewCard, HomeworkAction::RemoveCard(0)].map(Action::from));
    actions.extend(here.hops().map(Action::Pick));
    rng.choice(actions).unwrap()
}

fn assert_invariants(visit: &Visit) {
    let app = &visit.app;
    let document = &visit.app.workspace().document;
    let problem = document.problem();
    assert_eq!(problem.ends.from.is_some(), problem.knight().is_some());
    assert!(
        !problem.stars.is_empty()
            || document.route().map(|route| route.moves()) == oracle_moves(problem)
    );
    if let Some(route) = document.route().filter(|_| problem.stars.is_empty()) {
        let landings = problem.knight().unwrap().landings();
        let squares = &route.squares;
        assert_eq!(problem.ends.both(), Some((squares[0], squares[route.moves()])));
        let is_legal = |hop: &[Square]| {
            landings.refusal(hop[0], hop[1], Some(hop[1]) == problem.ends.to).is_none()
        };
        assert!(squares.windows(2).all(is_legal));
    }

    let reopened = App::opened_at(&app.fragment());
    match app.homework.as_ref() {
        Some(homework) => assert_eq!(reopened.homework.as_ref().unwrap().set, homework.set),
        None => assert_eq!(reopened.workspace().document.bookmark(), document.bookmark()),
    }
    assert_eq!(reopened.tab, app.tab);
    assert_eq!((reopened.fragment(), &reopened.workspace().alert), (app.fragment(), &None));

    let scene = app.scene();
    assert!(scene.knight.is_none_or(|knight| scene.geometry.size.contains(knight.square)));
    let attempt = visit.attempt();
    let is_coach = app.practice.screen == Screen::Maker;
    if app.tab == Tab::Practice && !is_coach && attempt.is_none_or(|attempt| attempt.is_open()) {
        assert!(scene.arrows.len() <= attempt.map_or(0, |attempt| attempt.moves()));
        let own = attempt
            .filter(|attempt| attempt.exercise.is_tour())
            .map_or(&[][..], |attempt| attempt.path());
        // A set has no Share.
        assert!(app.homework.is_some() || app.subject().route() == own, "{}", visit.link());
        assert!(
            scene
                .lines
                .iter()
                .filter(|lines| !matches!(lines.kind, LineKind::Guide | LineKind::Threat))
                .flat_map(|lines| &lines.hops)
                .flatten()
                .all(|square| own.contains(square))
        );
        let mut squares = problem.size().squares().map(|square| scene.contents(square));
        assert!(
            squares
                .all(|contents| contents.hop.is_none()
                    && !matches!(contents.mark, Mark::Distance(_)))
        );
    }
    assert!(!visit.status().is_empty());
}

#[test]
fn random_actions_keep_the_route_shortest_the_position_whole_and_the_link_faithful() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut visit = Visit::to("");
        for _ in 0..400 {
            let action = random_action(&visit.app, &mut rng);
            let before = visit.app.clone();
            let status = visit.status();
            let entries = visit.addresses.len();
            assert_invariants(visit.act(action.clone()));
            match action {
                Action::Select(_) | Action::Pick(_) | Action::Board(BoardInput::Drop(..)) => {
                    assert_eq!(
                        visit.app.workspace().problem().board,
                        before.workspace().problem().board
                    );
                }
                Action::Board(BoardInput::Shortcut(Shortcut::Playback(Control::Tick), _)) => {
                    assert!(
                        visit.app.workspace() == before.workspace()
                            && visit.addresses.len() == entries
                    );
                    assert!(visit.status() == status || before.learn.explore.playback.is_playing);
                }
                _ => {}
            }
        }
        visit.act(Action::LeaveHomework);
        visit.act(Action::Board(BoardInput::EndStroke)).act(Action::ShowTab(Tab::Route));
        while visit.app.can_undo() {
            assert_invariants(visit.act(Action::Undo));
        }
        // Like the board's theme, a view is no step for Undo.
        let view = visit.app.workspace().view.map(|view| format!("view={view}"));
        assert_eq!(visit.link(), view.unwrap_or_default());
    }
}
