//! The layout of the page with its four tabs.

use stylist::css;
use yew::prelude::*;

use super::breakpoints::{PHONE, SIDE_BY_SIDE};
use super::hooks::Dispatch;
use super::panels::{Header, Panel, PrintedWorksheet, Toolbar};
use super::reducer::App;
use super::tab::Tab;
use super::tabs::{
    ExploreView, GameStepper, LessonView, RouteView, Sheets, TestView, Workbench, learn_heading,
    lesson_stage, practice_view,
};

pub(super) fn full_site(app: &App, board: Html, dispatch: &Dispatch) -> Html {
    let workspace = app.workspace();
    let set_to_print = app.set_to_print();
    let prints_set = set_to_print.is_some();
    let worksheet = (app.is_worksheet() && !prints_set).then(|| app.subject());
    let game = html! {
        if app.tab == Tab::Route && !workspace.is_embedded {
            <GameStepper />
        }
    };
    let is_in_lesson = app.is_in_lesson();
    let heading = html! {
        if app.tab == Tab::Learn {
            { learn_heading(&app.learn, workspace, dispatch) }
        }
    };
    let style = css!(
        r#"
        /* Learn has more to keep in view under the board. */
        @media ${phone} {
            &.in-explore > main {
                --side: clamp(14rem, 100svh - 22.25rem, 100vw - 0.625rem);
            }
            &.in-lesson > main {
                --side: clamp(13rem, 100svh - 25.625rem, 100vw - 0.625rem);
                grid-template-rows: auto 0.375rem auto;
            }
        }
        /* In a frame, or on a phone that lies on its side, the lesson's words need the width. */
        @media ${side_by_side} and (max-width: 1099px) {
            &.in-lesson {
                --tools: 2.25rem;
                --panel: clamp(20rem, 52vw, 26rem);
                --side: min(100vw - var(--panel) - 3rem, 100svh - var(--header) - 2rem);
            }
            &.in-lesson > main {
                grid-template-rows: auto 0;
            }
            &.in-lesson .panel {
                max-height: calc(100svh - var(--header) - 0.5rem);
            }
        }
        @media print {
            &.prints-set {
                max-width: none;
                padding: 0;
            }
            &.prints-set > header, &.prints-set > main, &.prints-worksheet > main {
                display: none;
            }
        }
        "#,
        phone = PHONE,
        side_by_side = SIDE_BY_SIDE
    );
    let class = classes!(
        "page",
        style,
        is_in_lesson.then_some("in-lesson"),
        (app.tab == Tab::Learn && !is_in_lesson && !workspace.is_embedded).then_some("in-explore"),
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
                } else if is_in_lesson {
                    { lesson_stage(&app.learn.lesson, board, dispatch) }
                } else {
                    { board }
                    if app.has_toolbar() {
                        <Toolbar
                            takes_random_pairs={!app.is_showing_an_exercise()}
                            can_undo={app.can_undo()}
                        />
                    }
                }
                <Panel tab={app.tab} status={app.status()} {heading} {game}>
                    { tab_view(app, dispatch) }
                </Panel>
            </main>
        </div>
    }
}

/// `RouteView` hands its model's playback to `Notation` and `Controls`, and sends what they report
/// as `RouteAction::Playback`.
fn tab_view(app: &App, dispatch: &Dispatch) -> Html {
    match app.tab {
        Tab::Route => html! { <RouteView model={app.route.clone()} /> },
        Tab::Learn if app.is_in_lesson() => {
            html! { <LessonView lesson={app.learn.lesson.clone()} /> }
        }
        Tab::Learn => html! { <ExploreView model={app.learn.explore.clone()} /> },
        Tab::Test => html! { <TestView model={app.test.clone()} /> },
        Tab::Practice => practice_view(&app.practice, app.workspace(), dispatch),
    }
}
