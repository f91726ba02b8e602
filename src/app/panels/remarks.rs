//! What a reader has to know about the problem, on the screen or on paper.

use yew::prelude::*;

use crate::app::workspace::Workspace;
use crate::board::Safety;

pub(crate) fn pin_warning(workspace: &Workspace) -> Option<Html> {
    let caveat = workspace.problem().knight()?.caveat()?;
    Some(html! { <p class="remark warning leads">{ caveat.describe(workspace.spelling()) }</p> })
}

pub(crate) fn hatching_key(workspace: &Workspace) -> Option<Html> {
    let problem = workspace.problem();
    let key = match problem.safety.on(&problem.board) {
        Safety::Off => return None,
        Safety::EvenTrades => "On the hatched squares the knight would lose material.",
        Safety::NeverAttacked => "The hatched squares are attacked, so the knight keeps off them.",
    };
    Some(html! { <p class="remark">{ key }</p> })
}

/// For a tab that cannot show stars.
pub(crate) fn stars_left_out(workspace: &Workspace) -> Html {
    html! {
        if !workspace.problem().stars.is_empty() {
            <p class="remark leads">{ "This tab cannot show stars, and leaves them out." }</p>
        }
    }
}
