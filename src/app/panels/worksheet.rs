use yew::prelude::*;

use super::PinWarning;
use crate::app::components::drawing;
use crate::app::store::use_workspace;
use crate::diagram::Subject;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub subject: Subject,
}

/// Printed in place of the board and the panel, either of which may be showing the answer.
#[component]
pub(crate) fn PrintedWorksheet(props: &Props) -> Html {
    let svg = use_workspace().diagram(props.subject.clone()).svg();
    html! { <div class="worksheet">{ drawing(svg) }<PinWarning /></div> }
}
