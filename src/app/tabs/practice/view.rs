use yew::prelude::*;

use super::exercise_view::ExerciseView;
use super::maker_view::MakerView;
use super::menu_view::MenuView;
use super::model::{PracticeTab, Screen};

pub(crate) fn practice_view(model: &PracticeTab) -> Html {
    let settings = model.chooser.settings;
    match &model.screen {
        Screen::Menu | Screen::NoTour(_) => html! { <MenuView model={model.clone()} /> },
        Screen::Exercise => html! {
            if let Some(attempt) = model.attempt().cloned() {
                <ExerciseView {attempt} {settings} />
            }
        },
        Screen::Maker => html! { <MakerView maker={model.maker.clone()} {settings} /> },
    }
}
