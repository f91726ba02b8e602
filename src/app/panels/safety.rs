use strum::VariantArray;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::{Choice, Radios};
use crate::app::document::Edit;
use crate::app::hooks::Dispatch;
use crate::app::workspace::Workspace;
use crate::board::Safety;

pub(crate) fn safety_choice(workspace: &Workspace, dispatch: &Dispatch) -> Html {
    let chosen = workspace.problem().safety;
    let on_choose = dispatch.callback(|safety| Action::Edit(Edit::SetSafety(safety)));
    html! {
        <div class="screen-only">
            <Radios<Safety>
                label="Safety"
                fits_words=true
                options={Safety::VARIANTS.to_vec()}
                {chosen}
                {on_choose}
            />
        </div>
    }
}

impl Choice for Safety {
    fn label(&self) -> &str {
        match self {
            Self::Off => "Off",
            Self::EvenTrades => "Even trades",
            Self::NeverAttacked => "Never attacked",
        }
    }
}
