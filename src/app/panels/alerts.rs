use yew::prelude::*;

use crate::app::components::AlertBox;
use crate::app::contexts::use_workspace;
use crate::app::workspace::AlertLocation;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub location: AlertLocation,
}

/// The workspace's alert, if it belongs beside this field.
#[component]
pub(crate) fn Alerts(&Props { location }: &Props) -> Html {
    let workspace = use_workspace();
    html! {
        if let Some(alert) = workspace.alert.as_ref().filter(|alert| alert.location == location) {
            <AlertBox
                message={alert.message.describe(workspace.spelling())}
                scrolls_into_view=true
            />
        }
    }
}
