use yew::prelude::*;

use crate::app::alert::Place;
use crate::app::components::AlertBox;
use crate::app::store::use_workspace;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub place: Place,
}

/// The workspace's alert, if there is one and this is its place.
#[component]
pub(crate) fn Alerts(&Props { place }: &Props) -> Html {
    let workspace = use_workspace();
    html! {
        if let Some(alert) = workspace.alert.as_ref().filter(|alert| alert.place == place) {
            <AlertBox
                message={alert.trouble.to_string()}
                text_to_copy={alert.trouble.text_to_copy().map(String::from)}
                scrolls_into_view={place != Place::Answer}
            />
        }
    }
}
