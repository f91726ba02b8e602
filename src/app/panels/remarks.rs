//! What a reader has to know about the problem, on the screen or on paper.

use yew::prelude::*;

use crate::app::contexts::use_workspace;
use crate::board::Safety;

#[component]
pub(crate) fn PinWarning() -> Html {
    let workspace = use_workspace();
    let caveat = workspace.problem().knight().and_then(|knight| knight.caveat());
    html! {
        if let Some(caveat) = caveat {
            <p class="remark">{ caveat.describe(workspace.spelling()) }</p>
        }
    }
}

#[component]
pub(crate) fn HatchingKey() -> Html {
    let workspace = use_workspace();
    let problem = workspace.problem();
    match problem.safety.on(&problem.board) {
        Safety::Off => Html::default(),
        Safety::EvenTrades => {
            html! {
                <p class="remark">{ "On the hatched squares the knight would lose material." }</p>
            }
        }
        Safety::NeverAttacked => {
            html! {
                <p class="remark">
                    { "The hatched squares are attacked, so the knight keeps off them." }
                </p>
            }
        }
    }
}

/// For a tab that cannot show stars.
#[component]
pub(crate) fn StarsLeftOut() -> Html {
    let workspace = use_workspace();
    html! {
        if !workspace.problem().stars.is_empty() {
            <p class="remark leads">{ "This tab cannot show stars, and leaves them out." }</p>
        }
    }
}
