//! One list of what can be run: the searches, and then the ready boards.

use strum::VariantArray;
use yew::prelude::*;

use super::ready_boards::{READY_BOARDS, ReadyBoard};
use crate::app::actions::{Action, ExploreAction};
use crate::app::browser::dom;
use crate::app::components::{Choice, Select};
use crate::app::document::Method;
use crate::app::hooks::Dispatch;
use crate::search::{Algorithm, Heuristic};

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Method(Method),
    ReadyBoard(ReadyBoard),
}

pub(crate) fn chooser(
    method: Method,
    ready_board: Option<ReadyBoard>,
    dispatch: &Dispatch,
) -> Html {
    let on_choose = dispatch.callback(|offer| match offer {
        Offer::Method(method) => ExploreAction::Choose(method).into(),
        Offer::ReadyBoard(board) => Action::OpenExample(board.link),
    });
    let methods = Method::VARIANTS.iter().copied().map(Offer::Method);

    html! {
        <ClickerSafe>
            <Select<Offer>
                id="algorithm"
                label="Algorithm"
                hides_label=true
                fills_width=true
                options={methods.chain(READY_BOARDS.map(Offer::ReadyBoard)).collect::<Vec<_>>()}
                chosen={ready_board.map_or(Offer::Method(method), Offer::ReadyBoard)}
                {on_choose}
            />
        </ClickerSafe>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ClickerSafeProps {
    pub children: Html,
}

/// A select in here gives up the focus after a choice with a pointer. A clicker's arrows then step
/// the search, and do not make another choice.
#[component]
pub(super) fn ClickerSafe(props: &ClickerSafeProps) -> Html {
    let was_key_last = use_mut_ref(|| false);
    let onkeydown = {
        let was_key_last = was_key_last.clone();
        move |_| *was_key_last.borrow_mut() = true
    };
    let onpointerdown = {
        let was_key_last = was_key_last.clone();
        move |_| *was_key_last.borrow_mut() = false
    };
    let onchange = move |event: Event| {
        if !*was_key_last.borrow() {
            dom::blur(&event);
        }
    };
    html! { <div class="chooser" {onkeydown} {onpointerdown} {onchange}>{ props.children.clone() }</div> }
}

impl Choice for Offer {
    fn label(&self) -> &str {
        match self {
            Self::Method(method) => method.algorithm().map_or("Knight's tour", Algorithm::name),
            Self::ReadyBoard(board) => board.title,
        }
    }

    fn value(&self) -> String {
        match self {
            Self::Method(method) => method.to_string(),
            Self::ReadyBoard(board) => board.title.into(),
        }
    }

    fn group(&self) -> Option<&'static str> {
        matches!(self, Self::ReadyBoard(_)).then_some("Ready boards")
    }
}

impl Choice for Heuristic {
    fn label(&self) -> &str {
        match self {
            Self::Zero => "h: zero",
            Self::Rough => "h: rough",
            Self::Exact => "h: exact",
            Self::Manhattan => "h: Manhattan",
        }
    }

    fn value(&self) -> String {
        self.to_string()
    }
}
