use yew::prelude::*;

use super::exercise_view::ExerciseView;
use super::maker_view::MakerView;
use super::menu_view::MenuView;
use super::model::{PracticeTab, Screen};
use super::score_view::ScoreView;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub model: PracticeTab,
}

#[component]
pub(crate) fn PracticeView(Props { model }: &Props) -> Html {
    let settings = model.chooser.settings;
    match &model.screen {
        Screen::Menu | Screen::NoTour(_) => html! { <MenuView model={model.clone()} /> },
        Screen::Exercise => html! {
            if let Some(attempt) = model.attempt().cloned() {
                <ExerciseView
                    {attempt}
                    {settings}
                    place_in_set={model.place_in_set().map(|(set, index)| (set.clone(), index))}
                    streak={model.records.streak}
                />
            }
        },
        Screen::Score(set) => {
            let days =
                set.is_daily_for(model.today).then(|| model.records.days.current(model.today));
            html! { <ScoreView {set} card={model.sets.card(set)} {days} /> }
        }
        Screen::Maker => html! { <MakerView set={&model.maker.set} {settings} /> },
    }
}
