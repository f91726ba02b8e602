use stylist::yew::use_style;
use yew::prelude::*;

use super::pictures::{Award, mark};
use crate::app::actions::HomeworkAction;
use crate::app::browser::dom;
use crate::app::components::{Button, Emphasis, Icon};
use crate::app::document::link::SetPage;
use crate::app::hooks::use_dispatch;
use crate::app::persistence::scorecard::Scorecard;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub card: Scorecard,
    pub page: SetPage,
}

/// A button for each exercise, with its mark. They are a strip under the board, and take the
/// board's place on the score's page.
#[component]
pub(super) fn ProgressView(&Props { ref card, page }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        align-items: center;
        gap: 0.25rem;
        ol {
            display: flex;
            flex: 1;
            gap: 0.25rem;
            padding: 3px;
            overflow-x: auto;
            scroll-padding: 2.5rem;
        }
        .exercise {
            display: grid;
            place-items: center;
            width: 2.125rem;
            height: 2.125rem;
            border: 1px solid var(--edge);
            border-radius: 0.6rem;
            background: var(--card);
            font-weight: 600;
        }
        [aria-current] {
            border-color: var(--accent);
            box-shadow: 0 0 0 2px var(--accent);
        }
        .mark {
            width: 82%;
        }
        .score {
            gap: 0.25rem;
            min-height: 2.25rem;
        }
        &.stage {
            --across: 6;
            padding: 0 0 var(--gutter) var(--gutter);
        }
        &.stage ol {
            display: grid;
            grid-template-columns: repeat(auto-fit, calc(100% / var(--across) - 0.375rem));
            justify-content: center;
            gap: 0.375rem;
        }
        &.few {
            --across: 3.6;
        }
        &.stage .exercise {
            width: 100%;
            height: auto;
            aspect-ratio: 1;
            font-size: 1.5rem;
        }
        "#
    );
    let dispatch = use_dispatch();
    let go_to = |page| dispatch.on_click(HomeworkAction::GoTo(page));
    let current = use_node_ref();
    use_effect({
        let current = current.clone();
        move || dom::reveal(&current)
    });
    let is_score = page == SetPage::Score;
    let layout = match (is_score, card.entries.len()) {
        (false, _) => "tools",
        (true, ..=6) => "stage few",
        (true, _) => "stage",
    };
    let button = |index: usize, award: Option<Award>| {
        let is_current = page == SetPage::Exercise(index);
        let number = index + 1;
        html! {
            <button
                type="button"
                class="exercise"
                aria-label={format!("Exercise {number}: {}", award.map_or("not finished", Award::describe))}
                aria-current={is_current.then_some("step")}
                ref={if is_current { current.clone() } else { NodeRef::default() }}
                onclick={go_to(SetPage::Exercise(index))}
            >
                { award.map_or(number.into(), mark) }
            </button>
        }
    };

    html! {
        <div class={classes!(style, layout)}>
            <ol aria-label="Exercises">
                for (index, entry) in card.entries.iter().enumerate() {
                    <li>{ button(index, Award::of(entry)) }</li>
                }
            </ol>
            if !is_score {
                <Button
                    class="score"
                    label="Score"
                    icon={Icon::Cup}
                    emphasis={Emphasis::Quiet}
                    onclick={go_to(SetPage::Score)}
                />
            }
        </div>
    }
}
