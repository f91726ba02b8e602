use stylist::yew::use_style;
use yew::prelude::*;

use super::pin_warning;
use crate::app::components::drawing;
use crate::app::hooks::use_workspace;
use crate::diagram::{Diagram, Subject};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub subject: Option<Subject>,
}

/// Printed in place of the board and the panel, either of which may be showing the answer.
#[component]
pub(crate) fn PrintedWorksheet(props: &Props) -> Html {
    let style = use_style!(
        r#"
        display: none;
        svg {
            width: 100%;
            height: auto;
            max-height: 22cm;
        }
        @media print {
            display: block;
        }
        @media print and (orientation: landscape) {
            svg {
                max-height: 14cm;
            }
        }
        "#
    );
    let workspace = use_workspace();
    let theme = workspace.preferences.theme.for_worksheet();
    html! {
        if let Some(subject) = props.subject.clone() {
            <div class={style}>
                { drawing(Diagram { theme, ..workspace.diagram(subject) }.svg()) }
                { pin_warning(&workspace) }
            </div>
        }
    }
}
