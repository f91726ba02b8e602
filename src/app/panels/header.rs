use yew::prelude::*;

use super::appearance::Appearance;
use super::help::Help;
use super::share::Share;
use crate::app::action::Action;
use crate::app::components::Menu;
use crate::app::store::{use_dispatch, use_workspace};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub has_moves: bool,
    pub has_exercise: bool,
}

/// `index.html` has the same title, for before the app has loaded.
#[component]
pub(crate) fn Header(&Props { has_moves, has_exercise }: &Props) -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    html! {
        <header>
            <div class="title">
                <h1>{ "Knight's Travails" }</h1>
                <p>{ "The shortest way for a knight" }</p>
            </div>
            <Menu label="Share"><Share {has_moves} {has_exercise} is_worksheet={workspace.is_worksheet} /></Menu>
            <Menu label="Appearance"><Appearance preferences={workspace.preferences} /></Menu>
            <Menu label="Help"><Help /></Menu>
            <div aria-live="polite">
                if let Some(text) = workspace.confirmation {
                    <p class="toast" onanimationend={dispatch.callback(|_| Action::DismissConfirmation)}>{ text }</p>
                }
            </div>
        </header>
    }
}
