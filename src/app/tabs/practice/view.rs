use yew::prelude::*;

use super::exercise_view::exercise_view;
use super::maker_view::MakerView;
use super::menu_view::MenuView;
use super::model::{PracticeTab, Screen};
use crate::app::hooks::Dispatch;
use crate::app::workspace::Workspace;

pub(crate) fn practice_view(
    model: &PracticeTab,
    workspace: &Workspace,
    dispatch: &Dispatch,
) -> Html {
    let settings = model.chooser.settings;
    match &model.screen {
        Screen::Menu | Screen::NoTour(_) => html! { <MenuView model={model.clone()} /> },
        Screen::Exercise => html! {
            if let Some(attempt) = model.attempt() {
                { exercise_view(attempt, settings, workspace, dispatch) }
            }
        },
        Screen::Maker => html! { <MakerView maker={model.maker.clone()} {settings} /> },
    }
}
