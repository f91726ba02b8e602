//! The top of the page. It owns the store, and renders again after every action.

use std::rc::Rc;

use stylist::css;
use yew::prelude::*;

use super::actions::Action;
use super::browser::double_tap::DoubleTapGuard;
use super::browser::{self, dom};
use super::components::{Board, TreeView};
use super::contexts::Dispatch;
use super::document::Tab;
use super::homework::HomeworkView;
use super::panels::{Header, Panel, PrintedWorksheet, Toast, Toolbar};
use super::reducer::App;
use super::shortcuts::{action_for_key, action_for_paste};
use super::store::use_store;
use super::tabs::{GameStepper, LearnView, PracticeView, RouteView, Sheets, TestView, Workbench};
use super::workspace::Workspace;

#[component]
pub(super) fn Root() -> Html {
    // This is Yew's `use_reducer`: whatever is sent to `dispatch` goes to `App::update`.
    let (store, dispatch) = use_store();
    let app = &store.app;
    let workspace = &app.workspace;
    use_page_attributes(workspace);
    use_double_tap_guard();

    // The tab in view describes the board. On Route, that is `RouteTab::draw`.
    let scene = Rc::new(app.scene());
    // The same callbacks each time, so that the board renders only when its scene has changed.
    let on_pick =
        use_callback(dispatch.clone(), |square, dispatch| dispatch.send(Action::Pick(square)));
    let on_input =
        use_callback(dispatch.clone(), |input, dispatch| dispatch.send(Action::Board(input)));
    use_shortcuts(app, &dispatch);

    let board = match &scene.tree {
        Some(sketch) => html! { <TreeView {sketch} spelling={workspace.spelling()} /> },
        None => html! { <Board scene={&scene} {on_pick} {on_input} /> },
    };

    let page = match &app.homework {
        Some(homework) => html! {
            <div class="page">
                <HomeworkView model={homework.clone()} status={app.status()} {board} />
            </div>
        },
        None => full_site(app, board),
    };

    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <ContextProvider<Rc<Workspace>> context={workspace.clone()}>
                { page }
                <Toast />
            </ContextProvider<Rc<Workspace>>>
        </ContextProvider<Dispatch>>
    }
}

fn full_site(app: &App, board: Html) -> Html {
    let workspace = &app.workspace;
    let set_to_print = app.set_to_print();
    let prints_set = set_to_print.is_some();
    let worksheet = (workspace.is_worksheet && !prints_set).then(|| app.subject());
    let game = html! {
        if app.tab == Tab::Route && !workspace.is_embedded {
            <GameStepper />
        }
    };
    let style = css!(
        r#"
        @media print {
            &.prints-set {
                max-width: none;
                padding: 0;
            }
            &.prints-set > header, &.prints-set > main, &.prints-worksheet > main {
                display: none;
            }
        }
        "#
    );
    let class = classes!(
        "page",
        style,
        (app.tab == Tab::Test).then_some("has-code"),
        prints_set.then_some("prints-set"),
        worksheet.is_some().then_some("prints-worksheet")
    );

    html! {
        <div {class}>
            if !workspace.is_embedded {
                <Header
                    shareable={app.shareable()}
                    way_back={app.way_back_to_homework().map(String::from)}
                />
            }
            <Sheets set={set_to_print} pieces={workspace.preferences.pieces} />
            <PrintedWorksheet subject={worksheet} />
            <main>
                if app.tab == Tab::Test {
                    <Workbench model={app.test.clone()} {board} />
                } else {
                    { board }
                    if !workspace.is_embedded {
                        <Toolbar
                            takes_random_pairs={!app.is_showing_an_exercise()}
                            can_undo={app.can_undo()}
                        />
                    }
                }
                <Panel tab={app.tab} status={app.status()} {game}>
                    { tab_view(app) }
                </Panel>
            </main>
        </div>
    }
}

/// `RouteView` hands its model's playback to `Notation` and `Controls`, and sends what they report
/// as `RouteAction::Playback`.
fn tab_view(app: &App) -> Html {
    match app.tab {
        Tab::Route => html! { <RouteView model={app.route.clone()} /> },
        Tab::Learn => html! { <LearnView model={app.learn.clone()} /> },
        Tab::Test => html! { <TestView model={app.test.clone()} /> },
        Tab::Practice => html! { <PracticeView model={app.practice.clone()} /> },
    }
}

/// The style sheets look for these on `<html>`.
#[hook]
fn use_page_attributes(workspace: &Workspace) {
    let preferences = workspace.preferences;
    let attributes = (preferences.theme, preferences.scheme, workspace.is_embedded);
    use_effect_with(attributes, |(theme, scheme, is_embedded)| {
        browser::mark_page("data-board", &theme.to_string());
        browser::mark_page("data-scheme", &scheme.to_string());
        browser::set_theme_color(&scheme.to_string());
        browser::mark_page("data-embed", &is_embedded.to_string());
    });
}

/// After each render, what has come under the last tap is shielded from a second.
#[hook]
fn use_double_tap_guard() {
    let guard = use_mut_ref(|| None);
    use_effect(move || guard.borrow_mut().get_or_insert_with(DoubleTapGuard::start).check());
}

#[hook]
fn use_shortcuts(app: &App, dispatch: &Dispatch) {
    // The listeners stay for the whole visit, and look here for the latest state.
    let latest = use_mut_ref(|| app.clone());
    latest.replace(app.clone());
    use_effect_with(dispatch.clone(), move |dispatch| {
        let dispatch = dispatch.clone();
        let send = move |event: &Event, action: Option<Action>| {
            if let Some(action) = action {
                event.prevent_default();
                dispatch.send(action);
            }
        };
        let keys = dom::on_key({
            let latest = latest.clone();
            let send = send.clone();
            move |event| send(event, action_for_key(event, &latest.borrow()))
        });
        let pastes =
            dom::on_paste(move |event| send(event, action_for_paste(event, &latest.borrow())));
        move || drop([keys, pastes])
    });
}
