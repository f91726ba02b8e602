use std::rc::Rc;

use yew::prelude::*;

use super::action::Action;
use super::browser::{self, dom};
use super::components::{Board, TreeView};
use super::hooks::{use_address, use_stored};
use super::panels::{Editor, Header, Message, PrintedWorksheet, TabList, Toolbar};
use super::store::{Dispatch, use_store};
use super::tabs::Tab;
use super::tabs::practice::Sheets;
use super::workspace::Workspace;

/// Owns the store, and lays out the page.
#[component]
pub(super) fn Root() -> Html {
    let (store, dispatch) = use_store();
    let app = &store.app;
    use_address(app.refused_address.is_some(), &dispatch);
    use_stored(&dispatch);

    let (workspace, tab) = (&app.workspace, app.current_tab());
    let preferences = workspace.preferences;
    use_effect_with((preferences.theme, preferences.scheme), |(theme, scheme)| {
        browser::mark_page("data-board", &theme.to_string());
        browser::mark_page("data-scheme", &scheme.to_string());
    });
    let is_whole_page = !workspace.is_embedded;
    use_effect_with(workspace.is_embedded, |is_embedded| browser::mark_page("data-embed", &is_embedded.to_string()));
    let sheets = app.tabs.practice.set_to_print().filter(|_| app.tab == Tab::Practice);
    let scene = Rc::new(app.scene());
    // The same callback each time, so that the board renders only when its scene has changed.
    let on_input = use_callback(dispatch.clone(), |input, dispatch| dispatch.send(Action::Board(input)));
    let onkeydown = use_callback(dispatch.clone(), undo_by_keyboard);

    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <ContextProvider<Rc<Workspace>> context={workspace.clone()}>
                <div class={classes!("page", sheets.is_some().then_some("has-sheets"))} {onkeydown}>
                    if is_whole_page {
                        <Header has_moves={app.has_moves_to_copy()} has_exercise={app.exercise_to_share().is_some()} />
                    }
                    if let Some(set) = sheets.clone() {
                        <Sheets {set} pieces={preferences.pieces} />
                    } else if workspace.is_worksheet {
                        <PrintedWorksheet subject={app.subject()} />
                    }
                    <main>
                        if let Some(sketch) = &scene.tree {
                            <TreeView {sketch} spelling={preferences.notation} />
                        } else {
                            <Board scene={&scene} {on_input} />
                        }
                        if is_whole_page {
                            <Toolbar takes_random_pairs={tab.takes_random_pairs()} can_undo={app.can_undo()} />
                        }
                        <div class="panel">
                            if is_whole_page {
                                <TabList current={app.tab} />
                            }
                            <div
                                role={is_whole_page.then_some("tabpanel")}
                                id="tabpanel"
                                aria-labelledby={is_whole_page.then(|| format!("{}-tab", app.tab))}
                                data-tab={app.tab.to_string()}
                            >
                                <Message
                                    status={tab.status(workspace)}
                                    commentary={tab.commentary(workspace)}
                                    complaint={tab.complaint(workspace)}
                                />
                                if workspace.is_editing {
                                    <Editor />
                                }
                                <div class="stack tab">{ app.tabs.view(app.tab) }</div>
                            </div>
                        </div>
                    </main>
                </div>
            </ContextProvider<Rc<Workspace>>>
        </ContextProvider<Dispatch>>
    }
}

/// A text field keeps Ctrl+Z for its own text.
fn undo_by_keyboard(event: KeyboardEvent, dispatch: &Dispatch) {
    if (event.ctrl_key() || event.meta_key()) && dom::key(&event).eq_ignore_ascii_case("z") && !dom::is_typing(&event) {
        event.prevent_default();
        dispatch.send(if event.shift_key() { Action::Redo } else { Action::Undo });
    }
}
