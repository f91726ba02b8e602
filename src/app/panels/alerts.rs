use yew::prelude::*;

use crate::app::alert::Place;
use crate::app::components::AlertBox;
use crate::app::store::use_workspace;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub place: Place,
}

/// The workspace's alert, if it belongs beside this field.
#[component]
pub(crate) fn Alerts(&Props { place }: &Props) -> Html {
    let workspace = use_workspace();
    html! {
        if let Some(alert) = workspace.alert.as_ref().filter(|alert| alert.place == place) {
            <AlertBox
                message={alert.trouble.describe(workspace.preferences.notation)}
                scrolls_into_view=true
            />
        }
    }
}
