//! What most visitors never need, folded away.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::TestTab;
use crate::app::actions::TestAction;
use crate::app::components::{Button, Checkbox, Choice, Field, FieldKind, FieldText, Select};
use crate::app::hooks::Dispatch;
use crate::app::panels::Endpoints;
use crate::app::persistence::draft::Counting;
use crate::checker::messages::{AppendedDriver, Report, TestResult};

/// They unfold by themselves when one of them is in force, or may be the way to a verdict.
pub(super) fn options(model: &TestTab, dispatch: &Dispatch) -> Html {
    let draft = &model.draft;
    let is_program = match model.report {
        Report::Runnable(..) => true,
        Report::Unreadable(_) | Report::Judged(_) | Report::Doubtful(..) => false,
        Report::Empty | Report::OtherLanguage(_) | Report::DriverOutput(_) => {
            return Html::default();
        }
    };
    let result = model.tested.as_ref().map(|tested| &tested.result);
    let open = !is_program
        || !draft.call.is_empty()
        || draft.counting != Counting::default()
        || matches!(result, Some(TestResult::Question(_)));

    html! {
        <details class="section" {open}>
            <summary>{ "Options" }</summary>
            <div class="stack">
                if is_program {
                    <Field
                        id="call"
                        label="Call"
                        kind={FieldKind::Code}
                        placeholder="knightMoves({from}, {to})"
                        text={FieldText::Accepted(draft.call.to_string())}
                        on_submit={dispatch.callback(TestAction::SetCall)}
                    />
                }
                <Select<Counting>
                    id="base"
                    label="Numbers count from"
                    options={Counting::VARIANTS.to_vec()}
                    chosen={draft.counting}
                    on_choose={dispatch.callback(TestAction::SetCounting)}
                />
                if !is_program {
                    <Checkbox
                        label="The route must have these ends:"
                        checked={draft.requires_ends}
                        onclick={dispatch.on_click(TestAction::ToggleRequiredEnds)}
                    />
                    <Endpoints />
                }
            </div>
        </details>
    }
}

pub(super) fn appended_driver(driver: &Rc<AppendedDriver>, dispatch: &Dispatch) -> Html {
    let step = format!("Add our driver to the end of {}, and run it yourself:", driver.file);
    let copy = dispatch.on_click(TestAction::CopyDriver(driver.clone()));
    html! {
        <details class="section">
            <summary>{ "If it needs a gem or a package" }</summary>
            <div class="stack">
                <p>{ step }</p>
                <p class="to-copy">{ &driver.command }</p>
                <p>{ "Then open out.txt with Files. Ctrl-C stops a run that does not end." }</p>
                <Button label="Copy the driver" onclick={copy} />
            </div>
        </details>
    }
}

impl Choice for Counting {
    fn label(&self) -> &str {
        match self {
            Self::WhicheverFits => "0, unless only 1 fits",
            Self::FromZero => "0",
            Self::FromOne => "1",
        }
    }

    fn value(&self) -> String {
        self.to_string()
    }
}
