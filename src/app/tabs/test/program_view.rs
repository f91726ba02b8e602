//! What the tab shows about a whole program.

use stylist::css;
use yew::prelude::*;

use super::sentences::with_code;
use crate::app::actions::TestAction;
use crate::app::components::Button;
use crate::app::hooks::Dispatch;
use crate::board::Size;
use crate::check::program::{ProgramReport, Sample};

/// Maps of a few failures, or of nearly all the pairs, show no pattern.
const FEWEST_MAPPED: usize = 20;

/// `shown_sample` is the failure that is drawn. It is `None` once the program has been changed.
pub(super) fn program_details(
    report: &ProgramReport,
    shown_sample: Option<usize>,
    can_watch: bool,
    dispatch: &Dispatch,
) -> Html {
    let style = css!(
        r#"
        .row {
            --control: 2rem;
        }
        section {
            display: grid;
            gap: 0.35rem;
            padding-top: 0.6rem;
            border-top: 1px solid var(--line);
        }
        code, pre {
            font-family: monospace;
            font-size: 0.8125rem;
        }
        code {
            display: block;
            margin-top: 0.2rem;
        }
        dl {
            display: grid;
            grid-template-columns: auto 1fr;
            gap: 0.2rem 0.6rem;
            align-items: baseline;
            margin: 0;
        }
        dd {
            margin: 0;
            min-width: 0;
        }
        pre {
            margin: 0;
            padding: 0.3rem 0.5rem;
            border-radius: 0.3rem;
            background: var(--page);
            white-space: pre-wrap;
            overflow-wrap: anywhere;
        }
        .maps {
            display: grid;
            grid-template-columns: 1fr 1fr;
            gap: 1rem;
        }
        svg {
            display: block;
            max-width: 9rem;
            margin-top: 0.2rem;
            outline: 1px solid var(--line);
        }
        "#
    );
    let buttons = |index: usize, sample: &Sample| {
        html! {
            <div class="row">
                if can_watch {
                    <Button
                        label="Watch this call"
                        onclick={dispatch.on_click(TestAction::Watch(Some(sample.pair)))}
                    />
                }
                if shown_sample.is_some() {
                    <Button
                        label="Show on the board"
                        pressed={shown_sample == Some(index)}
                        onclick={dispatch.on_click(TestAction::ShowSample(index))}
                    />
                }
            </div>
        }
    };
    let failed = report.pairs - report.passed;
    let has_pattern = failed >= FEWEST_MAPPED && report.passed * 10 >= report.pairs;

    html! {
        <div class={classes!("stack", style)}>
            if shown_sample.is_none() {
                <p class="note">{ "The last run: " }{ &report.headline }</p>
            }
            for diagnosis in &report.diagnoses {
                <p>{ with_code(&diagnosis.explanation) }{ " " }<b>{ &diagnosis.where_to_look }</b></p>
            }
            for (index, sample) in report.samples.iter().enumerate() {
                { failing_call(sample, buttons(index, sample)) }
            }
            if has_pattern {
                <section class="maps">
                    { failure_map("Failures by start", &report.failures_by_start) }
                    { failure_map("Failures by target", &report.failures_by_target) }
                </section>
            }
            for note in &report.notes {
                <p class="note">{ note }</p>
            }
        </div>
    }
}

fn failing_call(sample: &Sample, buttons: Html) -> Html {
    let quotes = [("Printed", &sample.printed), ("Returned", &sample.returned)];
    let quotes: Vec<_> = quotes.into_iter().filter(|(_, text)| !text.is_empty()).collect();
    html! {
        <section>
            <h2>{ &sample.title }</h2>
            <p>{ "The smallest failing call: " }<code>{ &sample.call }</code></p>
            if !quotes.is_empty() {
                <dl>
                    for (label, text) in quotes {
                        <dt class="note">{ label }</dt>
                        <dd><pre>{ text }</pre></dd>
                    }
                </dl>
            }
            <p>{ &sample.fault }{ " " }{ with_code(&sample.state_of_loop) }</p>
            { buttons }
        </section>
    }
}

/// A small board, on which a square's dot grows with its count of `failures`.
fn failure_map(title: &'static str, failures: &[usize]) -> Html {
    let most = failures.iter().copied().max().unwrap_or(0).max(1);
    let touched = failures.iter().filter(|&&count| count > 0).count();
    let cells = Size::STANDARD.squares().zip(failures).map(|(square, count)| {
        let (x, y) = (square.x * 100, (7 - square.y) * 100);
        let radius = (count * 42 * 42 / most).isqrt();
        html! {
            <g transform={format!("translate({x} {y})")}>
                <rect
                    width="100"
                    height="100"
                    fill={if square.is_dark() { "var(--line)" } else { "var(--card)" }}
                />
                <circle cx="50" cy="50" r={radius.to_string()} fill="var(--danger)" />
            </g>
        }
    });

    html! {
        <div>
            <h2>{ title }</h2>
            <svg
                viewBox="0 0 800 800"
                role="img"
                aria-label={format!("{title}: {touched} of the 64 squares")}
            >
                { for cells }
            </svg>
        </div>
    }
}
