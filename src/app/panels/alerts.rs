use yew::prelude::*;

use crate::app::components::AlertBox;
use crate::app::workspace::{AlertLocation, Workspace};

/// The workspace's alert, if it belongs beside this field.
pub(crate) fn alert_at(location: AlertLocation, workspace: &Workspace) -> Option<Html> {
    let alert = workspace.alert.as_ref().filter(|alert| alert.location == location)?;
    let message = alert.message.describe(workspace.spelling());
    Some(html! { <AlertBox {message} scrolls_into_view=true /> })
}
