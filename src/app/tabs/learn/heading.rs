use strum::VariantArray;
use stylist::css;
use yew::prelude::*;

use super::LearnTab;
use super::explore::chooser;
use crate::app::actions::Action;
use crate::app::components::Button;
use crate::app::document::link::PartNumber;
use crate::app::hooks::Dispatch;
use crate::app::persistence::learn_place::Half;
use crate::app::workspace::Workspace;

/// What stands above the status: the two halves, and what the one in view is about.
pub(crate) fn learn_heading(model: &LearnTab, workspace: &Workspace, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        --control: 2rem;
        .top {
            flex-wrap: nowrap;
            justify-content: space-between;
            margin-top: var(--gap);
        }
        .switch {
            flex: none;
            gap: 2px;
            --button-padding: 0 0.5rem;
        }
        .chooser {
            flex: 1;
            min-width: 0;
            font-weight: 600;
        }
        h2 {
            color: var(--text);
            font-size: var(--learn-text);
            font-weight: 700;
            line-height: 1.15;
        }
        .place {
            margin-right: 0.2em;
            color: var(--muted);
            font-weight: 400;
        }
        .idea {
            min-height: var(--idea-height);
            margin-top: var(--gap);
            font-size: var(--status-size);
            line-height: 1.35;
        }
        "#
    );
    let is_embedded = workspace.is_embedded;
    let lesson = &model.lesson;
    if is_embedded && model.half == Half::Explore {
        return Html::default();
    }

    html! {
        <div class={classes!(style)}>
            <div class="row top">
                if !is_embedded {
                    <div class="row switch" role="group" aria-label="Learn">
                        for &half in Half::VARIANTS {
                            <Button
                                label={half.to_string()}
                                pressed={half == model.half}
                                onclick={dispatch.on_click(Action::ShowHalf(half))}
                            />
                        }
                    </div>
                }
                if model.half == Half::Lesson {
                    <h2 aria-live="polite" aria-atomic="true">
                        <span class="place">{ format!("{} of {}", lesson.part, PartNumber::LAST) }</span>
                        { " " }{ lesson.title() }
                    </h2>
                } else {
                    { chooser(model.explore.experiment.method, model.explore.ready_board, dispatch) }
                }
            </div>
            if model.half == Half::Lesson {
                <p class="idea" aria-live="polite">{ lesson.page().idea }</p>
            }
        </div>
    }
}
