//! What the tab adds in a position that has enemy pieces.

use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::action::Action;
use crate::app::components::{Button, Choice, Radios};
use crate::app::document::{Edit, End, Selection};
use crate::app::store::{use_dispatch, use_workspace};
use crate::board::Safety;
use crate::notation::counted;
use crate::search::Idea;

const IDEAS_OF_A_KIND: usize = 3;

#[component]
pub(super) fn SafetyChoice() -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let document = &workspace.document;
    let losses = document.route().map_or(&[][..], |route| &route.losses);
    let on_choose = dispatch.callback(|safety| Action::Edit(Edit::SetSafety(safety)));

    html! {
        <>
            <div class="safety"><Radios<Safety> label="Safety" chosen={document.problem().safety} {on_choose} /></div>
            if let (Some(route), [(hop, taker), others @ ..]) = (document.route(), losses) {
                <p class="remark warning">
                    { workspace.respell(&format!("Hop {hop} loses the knight on {} to {taker}.", route.squares[*hop])) }
                    if !others.is_empty() {
                        { " So does each later hop with a question mark." }
                    }
                </p>
            }
        </>
    }
}

impl Choice for Safety {
    fn label(self) -> &'static str {
        match self {
            Self::Off => "Off",
            Self::EvenTrades => "Even trades",
            Self::NeverAttacked => "Never attacked",
        }
    }
}

/// Targets worth going to, each a click away.
#[component]
pub(super) fn Ideas() -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    let style = use_style!(
        r#"
        .row { display: grid; grid-template-columns: 4.3rem repeat(3, minmax(0, 1fr)); margin-bottom: 3px; }
        .button { min-height: 2rem; padding: 0; font-size: 0.8125rem; }
        .note { grid-column: span 3; }
        "#
    );
    let document = &workspace.document;
    let (Some(knight), Some(distances)) = (document.problem().knight(), document.solution().distances()) else {
        return Html::default();
    };
    let rows = Idea::VARIANTS.iter().map(|&idea| {
        let found = knight.ideas(idea, distances);
        html! {
            <div class="row" role="group" aria-label={idea.to_string()}>
                <h2>{ idea.to_string() }</h2>
                for &(square, moves) in found.iter().take(IDEAS_OF_A_KIND) {
                    <Button
                        label={workspace.respell(&format!("{square} in {moves}"))}
                        name={workspace.respell(&format!("{square} in {}", counted(moves, "move")))}
                        onclick={dispatch.on_click(Action::Select(Selection::Set(End::Target, Some(square))))}
                    />
                }
                if found.is_empty() {
                    <p class="note">{ "None in reach" }</p>
                }
            </div>
        }
    });
    html! { <div class={style}>{ for rows }</div> }
}
