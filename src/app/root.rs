//! The top of the page. It owns the store, and renders again after every action.

use std::rc::Rc;

use yew::prelude::*;

use super::actions::Action;
use super::browser::double_tap::use_double_tap_guard;
use super::components::{Board, TreeView};
use super::full_site::full_site;
use super::homework::HomeworkView;
use super::hooks::Dispatch;
use super::page_keys::use_page_keys;
use super::panels::{Toast, use_page_attributes};
use super::store::use_store;
use super::workspace::Workspace;

#[component]
pub(super) fn Root() -> Html {
    // This is Yew's `use_reducer`: whatever is sent to `dispatch` goes to `App::update`.
    let (store, dispatch) = use_store();
    let app = &store.app;
    let workspace = app.workspace();
    use_page_attributes(workspace);
    use_double_tap_guard(store.is_rendering.clone());
    use_page_keys(app, &dispatch);

    // The tab in view describes the board. On Route, that is `RouteTab::draw`.
    let scene = Rc::new(app.scene());
    // The same callbacks each time, so that the board renders only when its scene has changed.
    let on_pick =
        use_callback(dispatch.clone(), |square, dispatch| dispatch.send(Action::Pick(square)));
    let on_input =
        use_callback(dispatch.clone(), |input, dispatch| dispatch.send(Action::Board(input)));
    let board = match &scene.tree {
        Some(sketch) => html! { <TreeView {sketch} spelling={workspace.spelling()} /> },
        None => html! { <Board scene={&scene} {on_pick} {on_input} /> },
    };

    html! {
        <ContextProvider<Dispatch> context={dispatch.clone()}>
            <ContextProvider<Rc<Workspace>> context={Rc::new(workspace.clone())}>
                if let Some(model) = app.homework.clone() {
                    <HomeworkView {model} status={app.status()} {board} />
                } else {
                    { full_site(app, board, &dispatch) }
                }
                <Toast />
            </ContextProvider<Rc<Workspace>>>
        </ContextProvider<Dispatch>>
    }
}
