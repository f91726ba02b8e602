//! The layout of the page with its four tabs.

use stylist::css;
use yew::prelude::*;

use super::panels::{Header, Panel, PrintedWorksheet, Toolbar};
use super::reducer::App;
use super::tab::Tab;
use super::tabs::{GameStepper, LearnView, PracticeView, RouteView, Sheets, TestView, Workbench};

pub(super) fn full_site(app: &App, board: Html) -> Html {
    let workspace = app.workspace();
    let set_to_print = app.set_to_print();
    let prints_set = set_to_print.is_some();
    let worksheet = (app.is_worksheet() && !prints_set).then(|| app.subject());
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
